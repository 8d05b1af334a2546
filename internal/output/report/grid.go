package report

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"gobble/internal/base/phrase"
	"gobble/internal/game/board"
	"gobble/internal/game/rules"
	"gobble/internal/system/styling"
)

// DrawGrid draws a board under a caption that starts with the board's code. The board reader treats the caption as a
// comment and takes the language from it, so a grid can be read back as the same board. Bonuses and values, if there
// are any, have a line above the letters. The cells of path, if there is one, are numbered.
func DrawGrid(s styling.Style, b board.Board, scoring rules.Rules, caption string, path board.Path) string {
	stepWidth := 0
	if len(path) > 0 {
		stepWidth = len(strconv.Itoa(len(path))) + 1
	}
	faces, width := make([]rules.Face, len(b.Tiles)), 2+stepWidth
	for cell := range faces {
		face := gridFace(b, cell, scoring)
		faces[cell] = face
		width = max(width, ansi.StringWidth(face.Text)+stepWidth, len(strings.TrimSpace(face.Bonus+" "+face.Value)))
	}
	border := func(left, middle, right string) string {
		bar := strings.Repeat("─", width+2)
		return s.Dim(left+strings.Repeat(bar+middle, b.Cols-1)+bar+right) + "\n"
	}
	side, hasMarkLines := s.Dim("│"), scoring.ByValue() || b.HasMarks()
	rows := make([]string, b.Rows)
	for row := range rows {
		marks, letters := side, side
		for cell := row * b.Cols; cell < (row+1)*b.Cols; cell++ {
			face := faces[cell]
			marks += " " + justify(paintBonus(s, face), s.Dim(face.Value), width) + " " + side
			switch step := slices.Index(path, cell) + 1; {
			case step > 0:
				letters += " " + s.Good(justify(face.Text, strconv.Itoa(step), width))
			case len(path) > 0:
				letters += " " + s.Dim(justify(face.Text, "", width))
			default:
				letters += " " + s.Bold(justify(face.Text, "", width))
			}
			letters += " " + side
		}
		if rows[row] = letters + "\n"; hasMarkLines {
			rows[row] = marks + "\n" + rows[row]
		}
	}
	return strings.TrimSpace(s.Dim("# ")+b.Code()+"  "+s.Dim(phrase.Clean(caption))) + "\n" +
		border("┌", "┬", "┐") + strings.Join(rows, border("├", "┼", "┤")) + border("└", "┴", "┘")
}

// gridFace gives a tile its marks even under rules that ignore them, because a grid must hold the whole board.
func gridFace(b board.Board, cell int, scoring rules.Rules) rules.Face {
	face, mark := scoring.Face(b, cell), b.Mark(cell)
	face.Text, face.Bonus, face.OnWord = cmp.Or(face.Text, BlockedFace), mark.Bonus(), mark.Word > 0
	if mark.HasValue {
		face.Value = strconv.Itoa(mark.Value)
	}
	return face
}

func paintBonus(s styling.Style, face rules.Face) string {
	if face.OnWord {
		return s.Bad(face.Bonus)
	}
	return s.Accent(face.Bonus)
}

// justify puts two texts at the two ends of a width.
func justify(left, right string, width int) string {
	return left + strings.Repeat(" ", width-ansi.StringWidth(left)-ansi.StringWidth(right)) + right
}

// FaceInLine returns a tile for running text, with its value and bonus in brackets if the rules use them: "R(1,3L)".
func FaceInLine(face rules.Face) string {
	if face.Value == "" {
		return face.Text
	}
	return face.Text + "(" + strings.TrimSuffix(face.Value+","+face.Bonus, ",") + ")"
}
