package options

import (
	"bufio"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gobble/internal/cli/app"
	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/input/boards"
	"gobble/internal/input/photo"
	"gobble/internal/input/textfile"
	"gobble/internal/output/report"
)

// This file describes the doubtful tiles of a picture, and asks the user about them.

// describe returns a doubt as "row 2, column 3 (N, or else Z)" or "row 2, column 3 (N with the mark 2L, or else 3L)".
func describe(a *app.App, b board.Board, doubt photo.Doubt) string {
	row, col := b.Position(doubt.Cell)
	text := fmt.Sprintf("row %d, column %d (%s", row+1, col+1, report.Face(b, b.Tiles[doubt.Cell]))
	if other := doubt.RunnerUpMark; other != nil {
		return text + " with the mark " + describeMark(b.Mark(doubt.Cell)) + ", or else " + describeMark(*other) + ")"
	}
	text += ", or else " + report.Face(b, doubt.RunnerUp)
	if doubt.IsUnknown {
		text += "; it may be a letter that Gobble cannot read"
	}
	if doubt.Foreign != "" {
		text += "; it looks like " + strings.ToUpper(doubt.Foreign)
		if code := a.Languages.WithLetter([]rune(doubt.Foreign)[0]); code != "" && code != b.Language.Code {
			text += ", which takes --lang " + code
		}
	}
	return text + ")"
}

const noMark = "none"

// describeMark returns a mark as a user would type it: "2L", "12p", "2L 12p" or noMark.
func describeMark(mark board.Mark) string {
	text := mark.Bonus()
	if mark.HasValue {
		text += fmt.Sprintf(" %d%c", mark.Value, board.ValueUnit)
	}
	return cmp.Or(strings.TrimSpace(text), noMark)
}

// askAboutDoubts returns the board with the user's corrections. Tiles that get no answer stay marked as unsure.
func askAboutDoubts(a *app.App, reading photo.Reading) board.Board {
	b, answers, doubts := reading.Board, bufio.NewScanner(a.In), reading.Doubts
	a.Say("Press Enter if a marked tile is right, or type its letters, or . for a block.\n")
	if slices.ContainsFunc(doubts, func(d photo.Doubt) bool { return d.RunnerUpMark != nil }) {
		a.Say("Type a mark as 2L or 3W for a bonus, 12p for a value of its own, both, or " + noMark + ".\n")
	}
	for len(doubts) > 0 {
		a.Say(a.Style(a.Err).Accent(describe(a, b, doubts[0]) + "> "))
		if !answers.Scan() {
			a.Say("\n")
			break
		}
		if problem := correct(&b, doubts[0], strings.TrimSpace(textfile.Tidy(answers.Text()))); problem != "" {
			a.Say("  " + problem + "\n")
			continue
		}
		doubts = doubts[1:]
	}
	b.Unsure = slices.DeleteFunc(b.Unsure, func(cell int) bool { return len(doubts) == 0 || cell < doubts[0].Cell })
	return b
}

// correct applies the answer to a doubt. If it cannot, it returns a sentence that says why.
func correct(b *board.Board, doubt photo.Doubt, answer string) (problem string) {
	switch {
	case answer == "":
	case answer == "." || answer == "#":
		b.Tiles[doubt.Cell] = language.Blocked
	case doubt.RunnerUpMark == nil:
		tile, ok := b.Language.ParseAnyTile(b.Language.Fold(answer))
		if !ok {
			return "That is no " + b.Language.Name + " tile."
		}
		b.Tiles[doubt.Cell] = tile
	case strings.EqualFold(answer, noMark):
		b.SetMark(doubt.Cell, board.Mark{})
	default:
		mark, err := boards.ParseMarks(strings.Join(strings.Fields(answer), "&"))
		if err != nil {
			return "That is no mark. Type one such as 2L, 3W or 12p, or " + noMark + "."
		}
		b.SetMark(doubt.Cell, mark)
	}
	if b.Tiles[doubt.Cell] == language.Blocked {
		b.SetMark(doubt.Cell, board.Mark{})
	}
	return ""
}
