package tui

import (
	"image"
	"image/color"
	"slices"
	"strings"

	"gobble/internal/game/language"
)

// bigLetter returns the rows of pixels for a cube's face, or "" if it has no drawing.
func bigLetter(face string) string {
	switch face {
	case "A":
		return ".###. #...# ##### #...# #...#"
	case "B":
		return "####. #...# ####. #...# ####."
	case "C":
		return ".#### #.... #.... #.... .####"
	case "D":
		return "####. #...# #...# #...# ####."
	case "E":
		return "##### #.... ####. #.... #####"
	case "F":
		return "##### #.... ####. #.... #...."
	case "G":
		return ".#### #.... #..## #...# .###."
	case "H":
		return "#...# #...# ##### #...# #...#"
	case "I":
		return ".###. ..#.. ..#.. ..#.. .###."
	case "J":
		return "....# ....# ....# #...# .###."
	case "K":
		return "#...# #..#. ###.. #..#. #...#"
	case "L":
		return "#.... #.... #.... #.... #####"
	case "M":
		return "#...# ##.## #.#.# #...# #...#"
	case "N":
		return "#...# ##..# #.#.# #..## #...#"
	case "O":
		return ".###. #...# #...# #...# .###."
	case "P":
		return "####. #...# ####. #.... #...."
	case "Q":
		return ".###. #...# #.#.# #..#. .##.#"
	case "R":
		return "####. #...# ####. #..#. #...#"
	case "S":
		return ".#### #.... .###. ....# ####."
	case "T":
		return "##### ..#.. ..#.. ..#.. ..#.."
	case "U":
		return "#...# #...# #...# #...# .###."
	case "V":
		return "#...# #...# #...# .#.#. ..#.."
	case "W":
		return "#...# #...# #.#.# ##.## #...#"
	case "X":
		return "#...# .#.#. ..#.. .#.#. #...#"
	case "Y":
		return "#...# .#.#. ..#.. ..#.. ..#.."
	case "Z":
		return "##### ...#. ..#.. .#... #####"
	case "Å":
		return "..#.. ..... .###. #...# ##### #...# #...#"
	case "Ä":
		return ".#.#. ..... .###. #...# ##### #...# #...#"
	case "Ö":
		return ".#.#. ..... .###. #...# #...# #...# .###."
	case "Qu":
		return ".###..... #...#.... #.#.#.#.# #..#..#.# .##.#.###"
	}
	return ""
}

// hasBigLetters reports whether a whole alphabet has drawings.
func hasBigLetters(lang *language.Language) bool {
	return !slices.ContainsFunc(lang.Alphabet(), func(r rune) bool { return bigLetter(string(lang.Upper(r))) == "" })
}

// letter draws a face on a big cube.
func (p pixels) letter(cube image.Rectangle, face string, ink color.RGBA) {
	const belowLetter = 3
	rows := strings.Fields(bigLetter(face))
	for y, row := range rows {
		for x, pixel := range row {
			if pixel == '#' {
				p.SetRGBA(cube.Min.X+(cube.Dx()-len(row))/2+x, cube.Max.Y-belowLetter-len(rows)+y, ink)
			}
		}
	}
}
