package practice

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"gobble/internal/base/phrase"
	"gobble/internal/base/seeded"
	"gobble/internal/game/board"
	"gobble/internal/game/coach"
	"gobble/internal/game/round"
	"gobble/internal/game/scoring"
	"gobble/internal/game/solver"
	"gobble/internal/play/session"
)

// Card is a board with some anagrams to find. It is an untimed game whose solution holds only those words, so that the
// views of a game can show it.
type Card struct {
	session.Game
	// Clue is the meaning of one of the words, or "" if none has a meaning.
	Clue string
	// IsNew says that the player has not seen the card before.
	IsNew bool
	// Known and Wait are set when the round is over. Known says that every word was found without a hint, and Wait is
	// the number of days until the card comes back.
	Known bool
	Wait  int

	row coach.Row
	// askedForLetters is set by the first hint on a card with a clue.
	askedForLetters bool
}

// newCard puts a row on a board, which is another one each time that the card is answered.
func (p *Plan) newCard(row coach.Row, now time.Time) *Card {
	answers := p.deck.CardOf(row).Answers
	random := seeded.New("card", row.Words[0].Key, strconv.Itoa(answers))
	solution := p.findBoard(row, random.Below(len(p.Rolls)))
	card := &Card{row: row, IsNew: answers == 0}
	card.Title, card.Ruleset, card.Solution = strings.TrimSpace("Practice "+phrase.Clean(p.Player)), p.Ruleset, solution
	permissions := round.Permissions{Hints: true, Answers: true}
	card.Round = round.New(p.Ruleset.Judge(&solution.Board), round.Untimed, permissions)
	card.Round.Start(now)
	for _, word := range solution.List {
		if card.Clue == "" {
			card.Clue = p.Ruleset.List.Clue(word.Key)
		}
	}
	return card
}

// findBoard returns a roll that holds a row's first word, with the row's words that are on it. Among the next such
// rolls from a starting point, it takes the one with the most of them. There always is one, because the row was made
// from the same rolls.
func (p *Plan) findBoard(row coach.Row, start int) (best solver.Solution) {
	const rollsToCompare = 30
	for i, compared := 0, 0; i < len(p.Rolls) && compared < rollsToCompare; i++ {
		roll := p.Rolls[(start+i)%len(p.Rolls)]
		judge, solution := p.Ruleset.Judge(&roll), solver.Solution{Board: roll}
		for at, candidate := range row.Words {
			v, _ := judge.Check(candidate.Key) // it cannot fail, because the roll has been solved before
			if v.Status == scoring.OK {
				v.Common = true // the views count the common words, and here every word counts
				solution.List = append(solution.List, v.Word)
			} else if at == 0 {
				break
			}
		}
		if len(solution.List) > 0 {
			compared++
		}
		if len(solution.List) > len(best.List) {
			best = solution
		}
	}
	return best
}

// Task says what to find, as in "Find 2 anagrams of 4 letters."
func (c *Card) Task() string {
	words := c.Solution.List
	if len(words) == 1 {
		return fmt.Sprintf("Find a word of %d letters.", words[0].Length)
	}
	return fmt.Sprintf("Find %d anagrams of %d letters.", len(words), words[0].Length)
}

// Help returns the lines that say which words are meant. The letters are given after a hint, or if there is no clue.
func (c *Card) Help() (lines []string) {
	switch {
	case c.Clue != "" && len(c.Solution.List) > 1:
		lines = append(lines, "One means: "+c.Clue)
	case c.Clue != "":
		lines = append(lines, "It means: "+c.Clue)
	}
	if c.showsLetters() {
		lines = append(lines, c.lettersText())
	}
	return lines
}

func (c *Card) showsLetters() bool { return c.Clue == "" || c.askedForLetters }

func (c *Card) lettersText() string {
	letters := c.Solution.Board.Language.Capitals(coach.Letters(c.Solution.List[0].Key))
	return "Letters: " + strings.Join(strings.Split(letters, ""), " ")
}

// Hint gives the letters if they are not shown yet. After that, each hint shows one more cube of a word.
func (c *Card) Hint(now time.Time) (text string, path board.Path) {
	if !c.showsLetters() {
		c.askedForLetters = true
		return c.lettersText(), nil
	}
	hint, err := c.Round.Hint(now, c.Solution)
	if err != nil {
		return err.Error(), nil
	}
	return "A word starts with " + c.Solution.Board.Language.Capitals(hint.Start), hint.Path
}

// IsOver reports whether the card has been answered or given up.
func (c *Card) IsOver() bool { return c.Round.Revealed() }

// Outcome says how a card that is over went, and when it comes back.
func (c *Card) Outcome() (result, comesBack string) {
	result = "Missed."
	switch {
	case c.Known:
		result = "Known!"
	case len(c.Missed()) == 0:
		result = "Found with a hint."
	}
	if c.Wait == 0 {
		return result, "It comes back soon."
	}
	return result, "It comes back " + inDays(c.Wait) + "."
}

func (c *Card) asksFor(key string) bool {
	return slices.ContainsFunc(c.Solution.List, func(word board.Word) bool { return word.Key == key })
}

func inDays(days int) string {
	switch days {
	case 0:
		return "now"
	case 1:
		return "tomorrow"
	}
	return fmt.Sprintf("in %d days", days)
}
