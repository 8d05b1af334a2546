package pixel

import "strings"

// smallBitmap is like bitmap, for a small letter. A letter with a tail stands on the line, so that it fits on a cube.
func smallBitmap(letter string) string {
	at := strings.Index("abcdefghijklmnopqrstuvwxyz", letter)
	if at < 0 || len(letter) != 1 {
		return accentedSmallBitmap(letter)
	}
	return [...]string{
		".###. #..#. #..#. .####",       // a
		"#... #... ###. #..# #..# ###.", // b
		".### #... #... .###",           // c
		"...# ...# .### #..# #..# .###", // d
		".##. #### #... .###",           // e
		"..## .#.. ###. .#.. .#.. .#..", // f
		".### #..# .### ...# .##.",      // g
		"#... #... ###. #..# #..# #..#", // h
		"# . # # # #",                   // i
		"..# ... ..# ..# ..# ##.",       // j
		"#... #... #..# ###. #.#. #..#", // k
		"#. #. #. #. #. .#",             // l
		"####. #.#.# #.#.# #.#.#",       // m
		"###. #..# #..# #..#",           // n
		".##. #..# #..# .##.",           // o
		"###. #..# ###. #... #...",      // p
		".### #..# .### ...# ...#",      // q
		"#.## ##.. #... #...",           // r
		".### ##.. ..## ###.",           // s
		".#. ### .#. .#. .##",           // t
		"#..# #..# #..# .###",           // u
		"#...# #...# .#.#. ..#..",       // v
		"#...# #.#.# #.#.# .#.#.",       // w
		"#..# .##. .##. #..#",           // x
		"#..# #..# .### ...# .##.",      // y
		"#### ..#. .#.. ####",           // z
	}[at]
}

func accentedSmallBitmap(letter string) string {
	switch letter {
	case "å":
		return "..#.. ..... " + smallBitmap("a")
	case "ä":
		return ".#.#. ..... " + smallBitmap("a")
	case "ö":
		return "#..# .... " + smallBitmap("o")
	case "ü":
		return "#..# .... " + smallBitmap("u")
	case "ñ":
		return "#### .... " + smallBitmap("n")
	}
	return ""
}
