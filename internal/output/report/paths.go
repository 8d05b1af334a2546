package report

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"gobble/internal/game/board"
	"gobble/internal/system/styling"
)

// drawPaths draws a small grid for each word, as many side by side as fit.
func drawPaths(s styling.Style, b board.Board, words []board.Word) string {
	const gap = 4
	drawings, widest := make([][]string, len(words)), 0
	for i, word := range words {
		heading := withPoints(s, s.Bold(word.Spelling), word.Points)
		drawings[i] = append([]string{heading}, drawPath(s, b, word.Path)...)
		widest = max(widest, ansi.StringWidth(drawings[i][0]), ansi.StringWidth(drawings[i][1]))
	}
	var text strings.Builder
	for beside := range slices.Chunk(drawings, max((s.Width+gap-1)/(widest+gap), 1)) {
		for line := range 1 + b.Rows {
			row := strings.Join(each(beside, func(drawing []string) string {
				return drawing[line] + strings.Repeat(" ", widest+gap-ansi.StringWidth(drawing[line]))
			}), "")
			text.WriteString(strings.TrimRight(row, " ") + "\n")
		}
		text.WriteString("\n")
	}
	return text.String()
}

// drawPath returns the rows of a grid in which each tile of a path has an arrow to the next tile. Only the first tile
// is in capitals.
func drawPath(s styling.Style, b board.Board, path board.Path) []string {
	arrows := []rune("↖↑↗← →↙↓↘")
	width := 3
	for _, tile := range b.Tiles {
		width = max(width, ansi.StringWidth(Face(b, tile))+2)
	}
	rows := make([]string, b.Rows)
	for cell, tile := range b.Tiles {
		row, col := b.Position(cell)
		face := s.Dim("·")
		if step := slices.Index(path, cell); step >= 0 {
			nextRow, nextCol := b.Position(path[min(step+1, len(path)-1)])
			arrow := string(arrows[3*(nextRow-row+1)+nextCol-col+1])
			if face = s.Bold(b.Language.TileText(tile)) + s.Accent(arrow); step == 0 {
				face = s.Good(Face(b, tile) + arrow)
			}
		}
		rows[row] += face + strings.Repeat(" ", width-ansi.StringWidth(face))
	}
	return rows
}
