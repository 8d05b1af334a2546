package pages

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"gobble/internal/base/phrase"
)

// face is one of the Go fonts, which cover Latin, Greek and Cyrillic.
type face int

const (
	regular face = iota
	bold
	italic
	mono
	// school has the letters that children learn, with a round a. It is the bold italic, set upright.
	school
	faceCount
)

func (f face) name() string {
	return [...]string{"GoRegular", "Go-Bold", "Go-Italic", "GoMono", "Go-BoldItalic"}[f]
}

func (f face) data() []byte {
	return [...][]byte{goregular.TTF, gobold.TTF, goitalic.TTF, gomono.TTF, gobolditalic.TTF}[f]
}

// shear returns how far to the right a point of a glyph moves for each unit of its height.
func (f face) shear() float64 {
	if f == school {
		return -0.194 // the tangent of the italic's 11 degrees
	}
	return 0
}

// Measures that the faces share.
const (
	unitsPerEm = 2048
	// capHeight is the height of a capital as a share of the size.
	capHeight = 0.723
	// standIn is printed for a character that the font lacks.
	standIn = '□'
)

type style struct {
	face  face
	size  float64
	shade shade
}

func (s style) leading() float64 { return s.size * 1.28 }

// centredOn returns the baseline that puts the middle of a capital at y.
func (s style) centredOn(y float64) float64 { return y + s.size*capHeight/2 }

// metrics measures text, and remembers what could not be printed well.
type metrics struct {
	fonts  [faceCount]*sfnt.Font
	glyphs [faceCount]map[rune]glyph
	buffer sfnt.Buffer

	missing []rune
	// tinyTile is the side of the smallest tile that was too small to play on, or 0.
	tinyTile float64
	// lowered counts the puzzles that could not have the targets asked for.
	lowered int
	cutBank bool
}

type glyph struct {
	// index is 0 if the font lacks the character.
	index sfnt.GlyphIndex
	// advance is a share of the size.
	advance float64
}

func newMetrics() *metrics {
	m := new(metrics)
	for f := range faceCount {
		m.fonts[f], _ = sfnt.Parse(f.data()) // the fonts are part of the program
		m.glyphs[f] = map[rune]glyph{}
	}
	return m
}

func (m *metrics) glyph(f face, r rune) glyph {
	g, known := m.glyphs[f][r]
	if known {
		return g
	}
	// A character that cannot be looked up is as good as missing.
	g.index, _ = m.fonts[f].GlyphIndex(&m.buffer, r)
	if r == '0' && f != mono {
		// The usual zero is slashed, for programmers. A plain one is the font's last glyph.
		g.index = sfnt.GlyphIndex(m.fonts[f].NumGlyphs() - 1)
	}
	if g.index == 0 {
		g.advance = m.glyph(f, standIn).advance
	} else {
		advance, _ := m.fonts[f].GlyphAdvance(&m.buffer, g.index, fixed.I(unitsPerEm), font.HintingNone)
		g.advance = float64(advance.Round()) / unitsPerEm
	}
	m.glyphs[f][r] = g
	return g
}

func (m *metrics) has(f face, text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return m.glyph(f, r).index == 0 })
}

// printable returns text with a stand-in for each character that the font lacks.
func (m *metrics) printable(f face, text string) string {
	if m.has(f, text) {
		return text
	}
	return strings.Map(func(r rune) rune {
		if m.glyph(f, r).index != 0 {
			return r
		}
		if !slices.Contains(m.missing, r) {
			m.missing = append(m.missing, r)
		}
		return standIn
	}, text)
}

func (m *metrics) width(s style, text string) float64 {
	width := 0.0
	for _, r := range text {
		width += m.glyph(s.face, r).advance
	}
	return width * s.size
}

func (m *metrics) notes() []string {
	const mostNamed, pointsPerMM = 8, 72 / 25.4
	var notes, names []string
	for _, r := range m.missing {
		names = append(names, fmt.Sprintf("%c (%U)", r, r))
	}
	if len(names) > 0 {
		notes = append(notes, fmt.Sprintf("the font lacks %s; %c is printed instead", phrase.JoinSome(names, mostNamed), standIn))
	}
	if m.tinyTile > 0 {
		notes = append(notes, fmt.Sprintf("some tiles are only %.1f mm wide; smaller boards, or fewer to a page, are easier to read",
			m.tinyTile/pointsPerMM))
	}
	if m.lowered > 0 {
		notes = append(notes, fmt.Sprintf("the targets of %s are lowered, to the number of words on the board or of lines for them",
			phrase.Count(m.lowered, "puzzle")))
	}
	if m.cutBank {
		notes = append(notes, "a word bank has no room for all its words, and ends in …; put fewer boards on a page, or fewer words on a board")
	}
	return notes
}

// clip makes a user's text one composed line of bounded length, with nothing invisible in it.
func clip(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
			return -1
		}
		return r
	}, phrase.Clean(text))
	runes := []rune(norm.NFC.String(strings.Join(strings.Fields(text), " ")))
	if len(runes) > MaxTitle {
		runes = append(runes[:MaxTitle-1], '…')
	}
	return string(runes)
}

// paragraph is text broken into lines.
type paragraph struct {
	style
	lines []string
}

func (p paragraph) height() float64 { return float64(len(p.lines)) * p.leading() }

// cut splits text where it outgrows a width. The head has at least one character.
func (m *metrics) cut(s style, width float64, text string) (head, tail string) {
	const rounding = 1e-6
	for i, r := range text {
		width -= m.glyph(s.face, r).advance * s.size
		if width < -rounding && i > 0 {
			return text[:i], text[i:]
		}
	}
	return text, ""
}

// wrap breaks text at a space, or after a slash or a hyphen, or failing that anywhere.
func (m *metrics) wrap(s style, width float64, text string) paragraph {
	wrapped := paragraph{style: s}
	for text != "" {
		head, tail := m.cut(s, width, text)
		if end := strings.LastIndexAny(head, " /-") + 1; end > 0 && tail != "" && tail[0] != ' ' {
			head, tail = text[:end], text[end:]
		}
		wrapped.lines, text = append(wrapped.lines, strings.TrimSpace(head)), strings.TrimSpace(tail)
	}
	return wrapped
}

// shrunk wraps text at the largest size that needs no more than some lines, or else at the least size.
func (m *metrics) shrunk(s style, leastSize float64, lines int, width float64, text string) paragraph {
	for {
		wrapped := m.wrap(s, width, text)
		if len(wrapped.lines) <= lines || s.size <= leastSize {
			return wrapped
		}
		s.size = max(s.size-0.5, leastSize)
	}
}

// outline returns the shape of a glyph in units of unitsPerEm, with y downwards. The next call reuses its memory.
func (m *metrics) outline(f face, r rune) (sfnt.Segments, error) {
	segments, err := m.fonts[f].LoadGlyph(&m.buffer, m.glyph(f, r).index, fixed.I(unitsPerEm), nil)
	for i := range segments {
		for k := range segments[i].Args {
			point := &segments[i].Args[k]
			point.X -= fixed.Int26_6(f.shear() * float64(point.Y))
		}
	}
	return segments, err
}
