package pixel

import (
	"cmp"
	"slices"
	"strings"

	"gobble/internal/game/language"
)

// BitmapHeight is the height in pixels of a capital letter's bitmap, not counting any accent.
const BitmapHeight = 5

// HasBitmaps reports whether every letter of a language has a bitmap.
func HasBitmaps(lang *language.Language) bool {
	return !slices.ContainsFunc(lang.Alphabet(), func(r rune) bool { return bitmap(string(lang.Upper(r))) == "" })
}

// bitmap returns the hand-drawn pixels of a cube's face, a digit or a colon, or "" if there are none.
// Spaces separate the rows, and # is a pixel that is set. This is a switch because a map would be built at start-up.
func bitmap(face string) string {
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
	case "Ü":
		return ".#.#. ..... #...# #...# #...# #...# .###."
	case "Ñ":
		return ".###. ..... #...# ##..# #.#.# #..## #...#"
	case "Qu":
		return ".###..... #...#.... #.#.#.#.# #..#..#.# .##.#.###"
	}
	return cmp.Or(smallBitmap(face), clockBitmap(face))
}

func clockBitmap(symbol string) string {
	if symbol == " " {
		return ".."
	}
	if symbol == ":" {
		return ". # . # ."
	}
	digit := strings.Index("0123456789", symbol)
	if digit < 0 || len(symbol) != 1 {
		return ""
	}
	return [...]string{
		"### #.# #.# #.# ###", // 0
		".#. ##. .#. .#. ###", // 1
		"### ..# ### #.. ###", // 2
		"### ..# ### ..# ###", // 3
		"#.# #.# ### ..# ..#", // 4
		"### #.. ### ..# ###", // 5
		"### #.. ### #.# ###", // 6
		"### ..# ..# ..# ..#", // 7
		"### #.# ### #.# ###", // 8
		"### #.# ### ..# ###", // 9
	}[digit]
}
