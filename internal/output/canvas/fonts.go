package canvas

import (
	_ "embed"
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
)

// These are the Latin, Greek and Cyrillic parts of Noto Sans. fonts/README.md says how they were made.
var (
	//go:embed fonts/NotoSans-Regular.ttf
	notoRegular []byte
	//go:embed fonts/NotoSans-Bold.ttf
	notoBold []byte
)

// Face is a font. Pages use the Go fonts, which have the letters of most European languages.
type Face int

// The faces.
const (
	Regular Face = iota
	Bold
	Italic
	Mono
	// School has the letter shapes that children learn, such as a round a. It is the bold italic, drawn upright.
	School
	// These two are Noto Sans. They draw a text that has a letter which the Go fonts lack, such as the name Nguyễn.
	fallbackRegular
	fallbackBold
	// FaceCount is the number of faces.
	FaceCount
)

// Name returns the PostScript name of the face.
func (f Face) Name() string {
	return [...]string{
		"GoRegular", "Go-Bold", "Go-Italic", "GoMono", "Go-BoldItalic", "NotoSans-Regular", "NotoSans-Bold",
	}[f]
}

// TrueType returns the font file of the face.
func (f Face) TrueType() []byte {
	return [...][]byte{goregular.TTF, gobold.TTF, goitalic.TTF, gomono.TTF, gobolditalic.TTF, notoRegular, notoBold}[f]
}

// Shear returns how far to the right a point of a glyph is moved for each unit of its height.
func (f Face) Shear() float64 {
	if f == School {
		return -0.194 // This undoes the italic's slant: it is the tangent of 11 degrees.
	}
	return 0
}

// These hold for all the faces.
const (
	// unitsPerEm is the scale at which glyphs are loaded. It is the Go fonts' own.
	unitsPerEm = 2048
	// CapHeight is the height of a capital letter as a fraction of the font size.
	CapHeight = 0.723
	// Placeholder is printed for a character that the font lacks.
	Placeholder = '□'
)

// Fonts measures text, and remembers the characters that could not be drawn. It is not safe for concurrent use.
type Fonts struct {
	// MinSize is the smallest font size that is wrapped or drawn. Text that asks for less gets this size.
	MinSize float64

	fonts   [FaceCount]*sfnt.Font
	glyphs  [FaceCount]map[rune]Glyph
	buffer  sfnt.Buffer
	missing []rune
}

// Glyph is a character in one face.
type Glyph struct {
	// Index is 0 if the font lacks the character.
	Index sfnt.GlyphIndex
	// Advance is the width as a fraction of the font size.
	Advance float64
}

// NewFonts loads the faces.
func NewFonts() *Fonts {
	f := new(Fonts)
	for face := range FaceCount {
		f.fonts[face], _ = sfnt.Parse(face.TrueType()) // The fonts are part of the program, so they always parse.
		f.glyphs[face] = map[rune]Glyph{}
	}
	return f
}

// Font returns the parsed font of a face.
func (f *Fonts) Font(face Face) *sfnt.Font { return f.fonts[face] }

// Missing returns the characters that were drawn as the Placeholder, in the order in which they first appeared.
func (f *Fonts) Missing() []rune { return f.missing }

// Glyph looks a character up. A missing character is as wide as the Placeholder.
func (f *Fonts) Glyph(face Face, r rune) Glyph {
	glyph, cached := f.glyphs[face][r]
	if cached {
		return glyph
	}
	// If the lookup fails, the index is 0 and the character counts as missing.
	glyph.Index, _ = f.fonts[face].GlyphIndex(&f.buffer, r)
	if r == '0' && face != Mono && face < fallbackRegular {
		// The Go fonts slash their zero for programmers. Each font's last glyph is a plain zero.
		glyph.Index = sfnt.GlyphIndex(f.fonts[face].NumGlyphs() - 1)
	}
	// Noto Sans lacks the Placeholder, but its glyph 0 is a box too.
	if glyph.Index == 0 && r != Placeholder {
		glyph.Advance = f.Glyph(face, Placeholder).Advance
	} else {
		advance, _ := f.fonts[face].GlyphAdvance(&f.buffer, glyph.Index, fixed.I(unitsPerEm), font.HintingNone)
		glyph.Advance = float64(advance.Round()) / unitsPerEm
	}
	f.glyphs[face][r] = glyph
	return glyph
}

// Has reports whether every character of a text can be drawn in a face or in its fallback.
func (f *Fonts) Has(face Face, text string) bool { return f.Covers(f.faceFor(face, text), text) }

// Covers reports whether a face itself has every character of a text.
func (f *Fonts) Covers(face Face, text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return f.Glyph(face, r).Index == 0 })
}

// faceFor returns the fallback of a face if the text has a character that only the fallback has. The whole text then
// changes its face, because a single letter in another font would stand out.
func (f *Fonts) faceFor(face Face, text string) Face {
	fallback := fallbackRegular
	if face == Bold || face == School {
		fallback = fallbackBold
	}
	for _, r := range text {
		if r > unicode.MaxASCII && f.Glyph(face, r).Index == 0 && f.Glyph(fallback, r).Index != 0 {
			return fallback
		}
	}
	return face
}

// replaceMissing replaces each character that the face lacks by the Placeholder, and records the character.
func (f *Fonts) replaceMissing(face Face, text string) string {
	if f.Covers(face, text) {
		return text
	}
	return strings.Map(func(r rune) rune {
		if f.Glyph(face, r).Index != 0 {
			return r
		}
		if !slices.Contains(f.missing, r) {
			f.missing = append(f.missing, r)
		}
		return Placeholder
	}, text)
}

// Point is a position on the page.
type Point struct{ X, Y float64 }

// Outline calls visit for each segment in the outlines of a text's letters. A move or a line uses the first of the
// points, a quadratic curve the first two, and a cubic curve all three.
func (f *Fonts) Outline(text Text, visit func(op sfnt.SegmentOp, points [3]Point)) error {
	// A glyph's coordinates are fixed-point numbers, in 64ths of a font unit.
	x, scale := text.X, text.Size/unitsPerEm/64
	for _, r := range text.Text {
		glyph := f.Glyph(text.Face, r)
		segments, err := f.fonts[text.Face].LoadGlyph(&f.buffer, glyph.Index, fixed.I(unitsPerEm), nil)
		if err != nil {
			return err
		}
		for _, segment := range segments {
			var points [3]Point
			for i, point := range segment.Args {
				point.X -= fixed.Int26_6(text.Face.Shear() * float64(point.Y))
				points[i] = Point{x + float64(point.X)*scale, text.Y + float64(point.Y)*scale}
			}
			visit(segment.Op, points)
		}
		x += glyph.Advance * text.Size
	}
	return nil
}
