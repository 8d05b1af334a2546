// Package coach works out what a player should learn next.
//
// Experience is what the player has found and missed in past rounds. Rank combines that with many rolls of the dice, to
// order the words by the points that learning them would gain. Deck is the practice schedule for those words.
package coach

import (
	"strings"

	"gobble/internal/game/board"
	"gobble/internal/game/solver"
)

// Round is a round that the player has played.
type Round struct {
	Board board.Board
	// MinLength is the length of the shortest word that counted. Shorter words were not missed.
	MinLength int
	// Found holds the keys of the player's words.
	Found []string
}

// Count says how many times words were on the player's boards, and how many of those times the player missed them.
type Count struct{ Seen, Missed int }

func (c *Count) add(isMissed bool) {
	c.Seen++
	if isMissed {
		c.Missed++
	}
}

// fadingCount is a Count in which older observations weigh less, because a player improves.
type fadingCount struct{ seen, missed float64 }

// add multiplies the weight of the earlier observations by keep, and then adds a new one.
func (c *fadingCount) add(isMissed bool, keep float64) {
	c.seen, c.missed = c.seen*keep+1, c.missed*keep
	if isMissed {
		c.missed++
	}
}

// missRate estimates the chance of a miss. It starts from a guess, which weighs as much as guessWeight observations.
func (c fadingCount) missRate(guess, guessWeight float64) float64 {
	return (c.missed + guess*guessWeight) / (c.seen + guessWeight)
}

// The estimate for a word rests on about the last 10 times that it was on a board, and the estimate for a kind of word
// on about the last 1,000 words of that kind.
const (
	wordKeep, wordGuessWeight = 0.9, 1
	kindKeep, kindGuessWeight = 0.999, 10
)

// LongWord is the length from which words are counted together, because there are few of each length.
const LongWord = 7

func lengthClass(word board.Word) int { return min(word.Length, LongWord) }

type wordExperience struct {
	Count
	recent fadingCount
}

// Experience is what a player has found and missed.
type Experience struct {
	words map[string]*wordExperience
	// rare and common are indexed by lengthClass.
	rare, common [LongWord + 1]fadingCount
	// rounds has the counts of each round's common words, the oldest round first.
	rounds  []ByLength
	endings map[string]Ending
}

// Review solves the boards of past rounds again, to see what the player missed. The oldest round must come first.
func Review(rounds []Round, search *solver.Solver) *Experience {
	e := &Experience{words: map[string]*wordExperience{}, endings: map[string]Ending{}}
	for _, r := range rounds {
		// A board that is too much work to solve with today's word list is left out.
		if solution, err := search.SolveInPlace(r.Board, false); err == nil {
			e.addRound(r, solution.List)
		}
	}
	return e
}

func (e *Experience) addRound(r Round, onBoard []board.Word) {
	found := make(map[string]bool, len(r.Found))
	for _, key := range r.Found {
		found[key] = true
	}
	var common ByLength
	for _, word := range onBoard {
		if word.Length < r.MinLength {
			continue
		}
		isMissed, ofWord := !found[word.Key], e.words[word.Key]
		if ofWord == nil {
			ofWord = new(wordExperience)
			e.words[strings.Clone(word.Key)] = ofWord // the solver reuses its memory, so the key must be copied
		}
		ofWord.add(isMissed)
		ofWord.recent.add(isMissed, wordKeep)
		e.ofKind(word).add(isMissed, kindKeep)
		if word.Common {
			common[lengthClass(word)].add(isMissed)
			e.addEndings(word.Key, found)
		}
	}
	e.rounds = append(e.rounds, common)
}

// ofKind returns the count of the words that are about as hard to find as a word: as long, and as common.
func (e *Experience) ofKind(word board.Word) *fadingCount {
	if word.Common {
		return &e.common[lengthClass(word)]
	}
	return &e.rare[lengthClass(word)]
}

func (e *Experience) ofWord(word board.Word) wordExperience {
	if known := e.words[word.Key]; known != nil {
		return *known
	}
	return wordExperience{}
}

// missRate estimates the chance that the player misses a word. With few observations of the word itself, the estimate
// is close to the player's rate for similar words. With no rounds at all, it is 0 if isAssumedKnown, and otherwise 1.
func (e *Experience) missRate(word board.Word, isAssumedKnown bool) float64 {
	guess := 1.0
	if isAssumedKnown {
		guess = 0
	}
	guess = e.ofKind(word).missRate(guess, kindGuessWeight)
	return e.ofWord(word).recent.missRate(guess, wordGuessWeight)
}
