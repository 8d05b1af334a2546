package options

import (
	"bufio"
	"fmt"
	"slices"
	"strings"

	"gobble/internal/cli/app"
	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/input/photo"
	"gobble/internal/input/textfile"
	"gobble/internal/output/report"
)

// This file describes the doubtful tiles of a picture, and asks the user about them.

// describe returns a doubt as "row 2, column 3 (N, or else Z)".
func describe(a *app.App, b board.Board, doubt photo.Doubt) string {
	row, col := b.Position(doubt.Cell)
	text := fmt.Sprintf("row %d, column %d (%s, or else %s",
		row+1, col+1, report.Face(b, b.Tiles[doubt.Cell]), report.Face(b, doubt.RunnerUp))
	if doubt.Foreign != "" {
		text += "; it looks like " + strings.ToUpper(doubt.Foreign)
		if code := a.Languages.WithLetter([]rune(doubt.Foreign)[0]); code != "" && code != b.Language.Code {
			text += ", which takes --lang " + code
		}
	}
	return text + ")"
}

// askAboutDoubts returns the board with the user's corrections. Tiles that get no answer stay marked as unsure.
func askAboutDoubts(a *app.App, reading photo.Reading) board.Board {
	b, answers := reading.Board, bufio.NewScanner(a.In)
	a.Say("For each marked tile, press Enter if it is right, or type what it is: a letter, two, or . for a block.\n")
	for doubts := reading.Doubts; len(doubts) > 0; {
		a.Say(a.Style(a.Err).Accent(describe(a, b, doubts[0]) + "> "))
		if !answers.Scan() {
			a.Say("\n")
			break
		}
		tile, ok := typedTile(b, doubts[0], strings.TrimSpace(textfile.Tidy(answers.Text())))
		if !ok {
			a.Say("  That is no " + b.Language.Name + " tile.\n")
			continue
		}
		b.Tiles[doubts[0].Cell], b.Unsure, doubts = tile, b.Unsure[1:], doubts[1:]
	}
	return b
}

func typedTile(b board.Board, doubt photo.Doubt, text string) (language.Tile, bool) {
	switch {
	case text == "":
		return b.Tiles[doubt.Cell], true
	case slices.Contains([]string{".", "#"}, text):
		return language.Blocked, true
	}
	return b.Language.ParseTile(b.Language.Fold(text))
}
