package tui

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"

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
	case "Ü":
		return ".#.#. ..... #...# #...# #...# #...# .###."
	case "Ñ":
		return ".###. ..... #...# ##..# #.#.# #..## #...#"
	case "Qu":
		return ".###..... #...#.... #.#.#.#.# #..#..#.# .##.#.###"
	}
	return bigFigure(face)
}

func bigFigure(figure string) string {
	if figure == ":" {
		return ". # . # ."
	}
	at := strings.Index("0123456789", figure)
	if at < 0 || len(figure) != 1 {
		return ""
	}
	return [...]string{
		"### #.# #.# #.# ###", ".#. ##. .#. .#. ###", "### ..# ### #.. ###", "### ..# ### ..# ###", "#.# #.# ### ..# ..#",
		"### #.. ### ..# ###", "### #.. ### #.# ###", "### ..# ..# ..# ..#", "### #.# ### #.# ###", "### #.# ### ..# ###",
	}[at]
}

// hasBigLetters reports whether a whole alphabet has drawings.
func hasBigLetters(lang *language.Language) bool {
	return !slices.ContainsFunc(lang.Alphabet(), func(r rune) bool { return bigLetter(string(lang.Upper(r))) == "" })
}

const (
	// smallHeight is that of the drawings above.
	smallHeight = 5
	// leastOutline is the height of capitals from which a font's outlines are clearer than those drawings.
	leastOutline = 9
)

// write draws a text in the middle of an area, with capitals up to some height. It reports false if there is no room.
func (p pixels) write(area image.Rectangle, text string, height int, ink color.RGBA) bool {
	shape := lettering(text, height, area.Size())
	if shape == nil {
		return false
	}
	// A shape's origin is on its baseline. An accent may push it down, and a tail up.
	at := image.Pt(area.Min.X+(area.Dx()-shape.Rect.Dx())/2-shape.Rect.Min.X, area.Min.Y+(area.Dy()+shape.capitals+1)/2)
	at.Y = min(max(at.Y, area.Min.Y-shape.Rect.Min.Y), area.Max.Y-shape.Rect.Max.Y)
	for y := shape.Rect.Min.Y; y < shape.Rect.Max.Y; y++ {
		for x := shape.Rect.Min.X; x < shape.Rect.Max.X; x++ {
			if shape.AlphaAt(x, y).A >= 0x80 {
				p.SetRGBA(at.X+x, at.Y+y, ink)
			}
		}
	}
	return true
}

type shape struct {
	*image.Alpha
	capitals int
}

// lettering returns the largest shape of a text that fits, or nil.
func lettering(text string, height int, room image.Point) *shape {
	fits := func(s *shape) bool { return s != nil && s.Rect.Dx() <= room.X && s.Rect.Dy() <= room.Y }
	for height >= leastOutline {
		s := outlined(text, height)
		if s == nil {
			break
		} else if fits(s) {
			return s
		}
		height = min(height-1, height*(room.X+1)/s.Rect.Dx())
	}
	if s := drawn(text); fits(s) {
		return s
	}
	return nil
}

// drawn puts a text together from the drawings, or returns nil if one is lacking.
func drawn(text string) *shape {
	parts := []string{text}
	if bigLetter(text) == "" {
		parts = strings.Split(text, "")
	}
	width, height := -1, 0
	glyphs := make([][]string, len(parts))
	for i, part := range parts {
		if glyphs[i] = strings.Fields(bigLetter(part)); len(glyphs[i]) == 0 {
			return nil
		}
		width, height = width+len(glyphs[i][0])+1, max(height, len(glyphs[i]))
	}
	if height == 0 {
		return nil
	}
	s, left := &shape{image.NewAlpha(image.Rect(0, -height, width, 0)), smallHeight}, 0
	for _, rows := range glyphs {
		for y, row := range rows {
			for x, pixel := range row {
				if pixel == '#' {
					s.SetAlpha(left+x, y-len(rows), color.Alpha{A: 0xff})
				}
			}
		}
		left += len(rows[0]) + 1
	}
	return s
}

var boldFont = sync.OnceValue(func() *opentype.Font {
	parsed, _ := opentype.Parse(gobold.TTF) // it is part of the program
	return parsed
})

// outlined sets a text in a font, or returns nil if that lacks a letter of it.
func outlined(text string, height int) *shape {
	const capitalsPerSize = 0.723
	face, err := opentype.NewFace(boldFont(),
		&opentype.FaceOptions{Size: float64(height) / capitalsPerSize, DPI: 72, Hinting: font.HintingFull})
	if err != nil || text == "" || strings.ContainsFunc(text, func(r rune) bool { _, has := face.GlyphAdvance(r); return !has }) {
		return nil
	}
	bounds, _ := font.BoundString(face, text)
	area := image.Rect(bounds.Min.X.Floor(), bounds.Min.Y.Floor(), bounds.Max.X.Ceil(), bounds.Max.Y.Ceil())
	s := &shape{image.NewAlpha(area), height}
	(&font.Drawer{Dst: s.Alpha, Src: image.Opaque, Face: face}).DrawString(text)
	return s
}

// writeFigures fills an area with the drawings of a time, enlarged. A font's figures blur at this size, and its zero is slashed.
func (p pixels) writeFigures(area image.Rectangle, text string, ink color.RGBA) {
	s := drawn(text)
	wide, high := area.Dx()/s.Rect.Dx(), area.Dy()/s.Rect.Dy()
	wide, high = min(wide, high*3/2), min(high, wide*2)
	corner := area.Min.Add(area.Size().Sub(image.Pt(wide*s.Rect.Dx(), high*s.Rect.Dy())).Div(2))
	for y := range s.Rect.Dy() {
		for x := range s.Rect.Dx() {
			if s.AlphaAt(x, s.Rect.Min.Y+y).A > 0 {
				p.fill(image.Rect(x*wide, y*high, (x+1)*wide, (y+1)*high).Add(corner), ink)
			}
		}
	}
}
