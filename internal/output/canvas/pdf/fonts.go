package pdf

import (
	"encoding/hex"
	"fmt"
	"maps"
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"gobble/internal/output/canvas"
)

// embeddedFonts embeds the whole font file of each face that the document uses. Text is written as glyph numbers, and
// each font has a table from glyphs back to characters, so that the text can be searched and copied.
type embeddedFonts struct {
	*canvas.Fonts
	used [canvas.FaceCount]map[sfnt.GlyphIndex]rune
}

func newEmbeddedFonts(fonts *canvas.Fonts) *embeddedFonts {
	e := &embeddedFonts{Fonts: fonts}
	for face := range canvas.FaceCount {
		e.used[face] = map[sfnt.GlyphIndex]rune{}
	}
	return e
}

// appendString appends text as a PDF string of glyph numbers, and records that those glyphs are used.
func (e *embeddedFonts) appendString(dst []byte, face canvas.Face, text string) []byte {
	dst = append(dst, '<')
	for _, r := range text {
		index := e.Glyph(face, r).Index
		e.used[face][index] = r
		dst = hex.AppendEncode(dst, []byte{byte(index >> 8), byte(index)})
	}
	return append(dst, '>')
}

// write writes the fonts that were used, and returns the dictionary entries that name them.
func (e *embeddedFonts) write(f *file) (entries []byte) {
	for face := range canvas.FaceCount {
		glyphs := slices.Sorted(maps.Keys(e.used[face]))
		if len(glyphs) == 0 {
			continue
		}
		var widths []byte
		for _, index := range glyphs {
			widths = fmt.Appendf(widths, "%d[%.1f]\n", index, e.Glyph(face, e.used[face][index]).Advance*1000)
		}
		outlines := f.add("/Type/Font/Subtype/CIDFontType2/BaseFont/%s/FontDescriptor %s/CIDToGIDMap/Identity/W[%s]"+
			"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>",
			face.Name(), e.writeDescriptor(f, face), widths)
		characters := f.addStream("", e.characterMap(face, glyphs))
		whole := f.add("/Type/Font/Subtype/Type0/BaseFont/%s/Encoding/Identity-H/DescendantFonts[%s]/ToUnicode %s",
			face.Name(), outlines, characters)
		entries = fmt.Appendf(entries, "/%s %s", face.Name(), whole)
	}
	return entries
}

// writeDescriptor writes a face's font file and its measurements, which are in thousandths of the font size.
func (e *embeddedFonts) writeDescriptor(f *file, face canvas.Face) object {
	// The format requires these two values, but a viewer only uses them to choose a substitute for a missing font.
	const flags, stemWidth = 4, 80
	// The fonts are part of the program and have these tables, so there are no errors to handle.
	bounds, _ := e.Font(face).Bounds(nil, fixed.I(1000), font.HintingNone)
	metrics, _ := e.Font(face).Metrics(nil, fixed.I(1000), font.HintingNone)
	data := f.addStream(fmt.Sprintf("/Length1 %d", len(face.TrueType())), face.TrueType())
	return f.add("/Type/FontDescriptor/FontName/%s/FontFile2 %s/Flags %d/StemV %d/ItalicAngle %g"+
		"/FontBBox[%d %d %d %d]/Ascent %d/Descent %d/CapHeight %g",
		face.Name(), data, flags, stemWidth, e.Font(face).PostTable().ItalicAngle,
		bounds.Min.X.Floor(), -bounds.Max.Y.Ceil(), bounds.Max.X.Ceil(), -bounds.Min.Y.Floor(),
		metrics.Ascent.Round(), -metrics.Descent.Round(), canvas.CapHeight*1000)
}

// characterMap returns the table from glyphs back to characters.
func (e *embeddedFonts) characterMap(face canvas.Face, glyphs []sfnt.GlyphIndex) []byte {
	const maxPerSection = 100
	text := []byte("/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n" +
		"/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def\n" +
		"/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n" +
		"1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n")
	for section := range slices.Chunk(glyphs, maxPerSection) {
		text = fmt.Appendf(text, "%d beginbfchar\n", len(section))
		for _, index := range section {
			text = fmt.Appendf(text, "<%04X> <%s>\n", index, utf16Hex(string(e.used[face][index])))
		}
		text = append(text, "endbfchar\n"...)
	}
	return append(text, "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n"...)
}
