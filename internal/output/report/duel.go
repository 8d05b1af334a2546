package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/game/board"
	"gobble/internal/game/challenge"
	"gobble/internal/game/scoring"
	"gobble/internal/system/styling"
)

// Duel is a challenge that both the challenger and the friend have played.
type Duel struct {
	Board board.Board
	// Results holds the challenger's result and then the friend's result.
	Results []scoring.Result
	// You is the index in Results of the person who reads the report.
	You int
}

// NewDuel scores an answered challenge. The judge is used only to spell the words and to mask blocked ones.
func NewDuel(c challenge.Challenge, you int, judge scoring.Judge) (Duel, error) {
	results, err := c.Results()
	for _, result := range results {
		for i, v := range result.Words {
			word := &result.Words[i]
			if masked, blocked := judge.Mask(v.Key); blocked {
				word.Key, word.Spelling, word.Path = masked, masked, nil
			} else if judge.Spelling != nil {
				word.Spelling = judge.Spelling(v.Key)
			}
		}
	}
	return Duel{c.Board, results, you}, err
}

// Headline says who won.
func (d Duel) Headline() string {
	yours, theirs := d.Results[d.You].Points, d.Results[1-d.You].Points
	switch yourRank, theirRank := d.Results[d.You].Rank, d.Results[1-d.You].Rank; {
	case yourRank < theirRank:
		return fmt.Sprintf("You win, %d to %d!", yours, theirs)
	case yourRank > theirRank:
		return fmt.Sprintf("Your friend wins, %d to %d.", theirs, yours)
	}
	return fmt.Sprintf("A draw, %d each.", yours)
}

// Part is a group of a duel's words, with a heading.
type Part struct {
	Heading string
	Words   []scoring.Verdict
}

// Parts returns three groups: the reader's own words, the opponent's own words, and the shared words.
func (d Duel) Parts() []Part {
	wordsWith := func(player int, status scoring.Status) []scoring.Verdict {
		words := slices.Clone(d.Results[player].Words)
		words = slices.DeleteFunc(words, func(v scoring.Verdict) bool { return v.Status != status })
		slices.SortFunc(words, func(a, b scoring.Verdict) int {
			return cmp.Or(b.Length-a.Length, strings.Compare(a.Key, b.Key))
		})
		return words
	}
	return []Part{
		{"Only you: " + phrase.Count(d.Results[d.You].Points, "point"), wordsWith(d.You, scoring.OK)},
		{"Only your friend: " + phrase.Count(d.Results[1-d.You].Points, "point"), wordsWith(1-d.You, scoring.OK)},
		{"Both, so cancelled", wordsWith(d.You, scoring.Shared)},
	}
}

// Text compares the two lists and says who won.
func (d Duel) Text(style styling.Style) (text string) {
	for _, part := range d.Parts() {
		words := each(part.Words, func(v scoring.Verdict) string {
			if v.Status == scoring.Shared {
				return v.Spelling
			}
			return withPoints(style, v.Spelling, v.Points)
		})
		if len(words) == 0 {
			words = []string{"no words"}
		}
		text += style.Accent(part.Heading) + "\n" + style.Wrap("  ", words)
	}
	return text + style.Bold(d.Headline()) + "\n"
}

// Players returns both players for JSON, in the form that the score command uses.
func (d Duel) Players() []JSONPlayer { return each(d.Results, playerObject) }

// Forms returns the duel as text and json.
func (d Duel) Forms() Forms {
	return Forms{
		Text: func(style styling.Style) string { return "Board " + d.Board.Code() + "\n" + d.Text(style) },
		JSON: func() []any {
			return []any{struct {
				Event   string       `json:"event"`
				Board   string       `json:"board"`
				Players []JSONPlayer `json:"players"`
			}{"result", d.Board.Code(), d.Players()}}
		},
	}
}
