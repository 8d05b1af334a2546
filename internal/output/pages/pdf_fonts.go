package pages

import (
	"encoding/hex"
	"fmt"
	"maps"
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// pdfFonts embeds the faces that a document uses, whole. Text is written as
// glyph numbers, with a table that takes them back to characters for copying.
type pdfFonts struct {
	*metrics
	used [faceCount]map[sfnt.GlyphIndex]rune
}

func newPDFFonts(p *metrics) *pdfFonts {
	fonts := &pdfFonts{metrics: p}
	for f := range faceCount {
		fonts.used[f] = map[sfnt.GlyphIndex]rune{}
	}
	return fonts
}

func (p *pdfFonts) appendString(dst []byte, f face, text string) []byte {
	dst = append(dst, '<')
	for _, r := range text {
		index := p.glyph(f, r).index
		p.used[f][index] = r
		dst = hex.AppendEncode(dst, []byte{byte(index >> 8), byte(index)})
	}
	return append(dst, '>')
}

// embed writes the fonts, and returns the entries that name them.
func (p *pdfFonts) embed(file *pdfFile) (entries []byte) {
	for f := range faceCount {
		glyphs := slices.Sorted(maps.Keys(p.used[f]))
		if len(glyphs) == 0 {
			continue
		}
		var widths []byte
		for _, index := range glyphs {
			widths = fmt.Appendf(widths, "%d[%.1f]\n", index, p.glyph(f, p.used[f][index]).advance*1000)
		}
		outlines := file.add("/Type/Font/Subtype/CIDFontType2/BaseFont/%s/FontDescriptor %s/CIDToGIDMap/Identity/W[%s]"+
			"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>", f.name(), p.describe(file, f), widths)
		entries = fmt.Appendf(entries, "/%s %s", f.name(),
			file.add("/Type/Font/Subtype/Type0/BaseFont/%s/Encoding/Identity-H/DescendantFonts[%s]/ToUnicode %s",
				f.name(), outlines, file.addStream("", p.characterMap(f, glyphs))))
	}
	return entries
}

// describe writes a font's file, and its measures in thousandths of its size.
func (p *pdfFonts) describe(file *pdfFile, f face) pdfObject {
	// The format demands flags and a stem width, which only serve to pick a substitute font.
	const flags, stemWidth = 4, 80
	// The fonts are part of the program, and have these tables.
	bounds, _ := p.fonts[f].Bounds(&p.buffer, fixed.I(1000), font.HintingNone)
	metrics, _ := p.fonts[f].Metrics(&p.buffer, fixed.I(1000), font.HintingNone)
	data := file.addStream(fmt.Sprintf("/Length1 %d", len(f.data())), f.data())
	return file.add("/Type/FontDescriptor/FontName/%s/FontFile2 %s/Flags %d/StemV %d/ItalicAngle %g"+
		"/FontBBox[%d %d %d %d]/Ascent %d/Descent %d/CapHeight %g",
		f.name(), data, flags, stemWidth, p.fonts[f].PostTable().ItalicAngle,
		bounds.Min.X.Floor(), -bounds.Max.Y.Ceil(), bounds.Max.X.Ceil(), -bounds.Min.Y.Floor(),
		metrics.Ascent.Round(), -metrics.Descent.Round(), capHeight*1000)
}

func (p *pdfFonts) characterMap(f face, glyphs []sfnt.GlyphIndex) []byte {
	const mostInSection = 100
	text := []byte("/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n" +
		"/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def\n/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n" +
		"1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n")
	for section := range slices.Chunk(glyphs, mostInSection) {
		text = fmt.Appendf(text, "%d beginbfchar\n", len(section))
		for _, index := range section {
			text = fmt.Appendf(text, "<%04X> <%s>\n", index, utf16Hex(string(p.used[f][index])))
		}
		text = append(text, "endbfchar\n"...)
	}
	return append(text, "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n"...)
}
