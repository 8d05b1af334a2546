package report

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"gobble/internal/base/phrase"
	"gobble/internal/game/board"
	"gobble/internal/term/styling"
)

// BlockedFace is how a blocked cell is drawn.
const BlockedFace = "■"

// DrawGrid draws a board under a caption that starts with its code. The caption is
// a comment to the board reader, which takes the language from it, so a grid
// reads back as the same board. The cells of path, if any, get numbered steps.
func DrawGrid(s styling.Style, b board.Board, caption string, path board.Path) string {
	stepWidth := 0
	if len(path) > 0 {
		stepWidth = len(strconv.Itoa(len(path))) + 1
	}
	rule := func(left, middle, right string) string {
		bar := strings.Repeat("─", 4+stepWidth)
		return s.Dim(left+strings.Repeat(bar+middle, b.Cols-1)+bar+right) + "\n"
	}
	var text strings.Builder
	text.WriteString(strings.TrimSpace(s.Dim("# ")+b.Code()+"  "+s.Dim(phrase.Clean(caption))) + "\n" + rule("┌", "┬", "┐"))
	wall, between := s.Dim("│"), rule("├", "┼", "┤")
	for cell, tile := range b.Tiles {
		face := cmp.Or(b.Language.TileFace(tile), BlockedFace)
		face += strings.Repeat(" ", max(2-ansi.StringWidth(face), 0))
		switch step := slices.Index(path, cell) + 1; {
		case step > 0:
			number := strconv.Itoa(step)
			face = s.Good(face + strings.Repeat(" ", stepWidth-len(number)) + number)
		case len(path) > 0:
			face = s.Dim(face) + strings.Repeat(" ", stepWidth)
		default:
			face = s.Bold(face)
		}
		text.WriteString(wall + " " + face + " ")
		if (cell+1)%b.Cols == 0 {
			text.WriteString(wall + "\n")
			if cell+1 < len(b.Tiles) {
				text.WriteString(between)
			}
		}
	}
	return text.String() + rule("└", "┴", "┘")
}

// Rows returns a board's tiles spelled out, as JSON gives them.
func Rows(b board.Board) [][]string {
	rows := make([][]string, b.Rows)
	for i := range rows {
		for _, tile := range b.Row(i) {
			rows[i] = append(rows[i], b.Language.TileText(tile))
		}
	}
	return rows
}

// appendPath appends a path as JSON: a list of [row, column] from 0.
func appendPath(dst []byte, size board.Size, path board.Path) []byte {
	dst = append(dst, '[')
	for i, cell := range path {
		if i > 0 {
			dst = append(dst, ',')
		}
		row, col := size.Position(cell)
		if row < 10 && col < 10 {
			dst = append(dst, '[', '0'+byte(row), ',', '0'+byte(col), ']')
			continue
		}
		dst = strconv.AppendInt(append(dst, '['), int64(row), 10)
		dst = append(strconv.AppendInt(append(dst, ','), int64(col), 10), ']')
	}
	return append(dst, ']')
}
