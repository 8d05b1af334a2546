package coach

import (
	"cmp"
	"slices"
	"strings"

	"gobble/internal/game/board"
	"gobble/internal/game/lexicon"
	"gobble/internal/game/rules"
	"gobble/internal/game/solver"
)

// Candidate is a word that the player could learn.
type Candidate struct {
	// Word has no path. Its Points are the average over the rolls that hold it, since points may depend on the path.
	board.Word
	// Chance is the share of the rolls that hold the word.
	Chance float64
	// Count is about this player's rounds.
	Count

	missRate float64
	// gain is the points per round that the player would gain by never missing the word.
	gain float64
}

// Row is a set of anagrams, which are learnt together.
type Row struct {
	// Words are the words to learn, the most valuable first. There is at least one.
	Words []Candidate
	// Known are the other anagrams, which the player is much more likely to find already.
	Known []Candidate
}

// Letters returns the letters of a word in sorted order, which are the same for all its anagrams.
func Letters(key string) string {
	letters := []rune(key)
	slices.Sort(letters)
	return string(letters)
}

// RollsNeeded returns how many rolls to give to Rank. Larger boards take longer to solve, but they hold each word more
// often, so fewer of them give the same precision.
func RollsNeeded(size board.Size) int {
	const for4x4, fewest = 10_000, 10
	cells := max(size.Cells(), 16)
	return max(for4x4*16/cells*16/cells, fewest)
}

// Rank returns the words on some rolls, in rows that are sorted by the gain of their first word. A word's gain is the
// chance that a roll holds it, times its points, times the chance that the player misses it.
//
// Until the player's rounds show otherwise, the common words are assumed to be known. That is not so if the list has
// only common words, as a children's list does, because nothing would be left to learn.
func Rank(rolls []board.Board, words *lexicon.Lexicon, scoring rules.Rules, e *Experience, deck Deck) ([]Row, error) {
	candidates, err := survey(rolls, solver.New(words, scoring))
	if err != nil {
		return nil, err
	}
	hasRareWords, anagrams := words.CommonLen() < words.Len(), map[string][]Candidate{}
	for _, c := range candidates {
		letters := Letters(c.Key)
		c.Count = e.ofWord(c.Word).Count
		// Each box that a card has moved up in practice halves the chance of a miss.
		c.missRate = e.missRate(c.Word, c.Common && hasRareWords) / float64(int(1)<<deck[letters].Box)
		c.gain = c.Chance * float64(c.Points) * c.missRate
		anagrams[letters] = append(anagrams[letters], c)
	}
	var rows []Row
	for _, group := range anagrams {
		if slices.SortFunc(group, byGain); group[0].gain > 0 {
			rows = append(rows, newRow(group))
		}
	}
	slices.SortFunc(rows, func(a, b Row) int { return byGain(a.Words[0], b.Words[0]) })
	return rows, nil
}

func byGain(a, b Candidate) int {
	return cmp.Or(cmp.Compare(b.gain, a.gain), strings.Compare(a.Key, b.Key))
}

// newRow splits sorted anagrams into the words to learn and the words that are missed less than half as often.
func newRow(anagrams []Candidate) (row Row) {
	for _, c := range anagrams {
		if c.missRate >= anagrams[0].missRate/2 {
			row.Words = append(row.Words, c)
		} else {
			row.Known = append(row.Known, c)
		}
	}
	return row
}

// survey solves the rolls, and returns each word on them with its Chance and its average points.
func survey(rolls []board.Board, search *solver.Solver) ([]Candidate, error) {
	type total struct {
		word          board.Word
		rolls, points int
	}
	totals := map[string]*total{}
	for _, roll := range rolls {
		solution, err := search.SolveInPlace(roll, false)
		if err != nil {
			return nil, err
		}
		for _, word := range solution.List {
			t := totals[word.Key]
			if t == nil {
				// The solver reuses its memory, so the key must be copied.
				t = &total{word: board.NewWord(strings.Clone(word.Key))}
				t.word.Common, totals[t.word.Key] = word.Common, t
			}
			t.rolls++
			t.points += word.Points
		}
	}
	candidates := make([]Candidate, 0, len(totals))
	for _, t := range totals {
		t.word.Points = (t.points + t.rolls/2) / t.rolls
		candidates = append(candidates, Candidate{Word: t.word, Chance: float64(t.rolls) / float64(len(rolls))})
	}
	return candidates, nil
}
