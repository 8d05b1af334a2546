package pixel

import (
	"image"
	"image/color"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
)

// minFontHeight is the smallest height of capitals, in pixels, at which the font is clearer than the bitmaps.
const minFontHeight = 9

// textImage is a rendered text. Its origin is on the baseline, so most of it has negative y.
type textImage struct {
	*image.Alpha
	capitalHeight int
}

// Write draws a text in the middle of an area, with capitals of at most maxHeight pixels.
// It returns false, and draws nothing, if the text does not fit or has a letter that cannot be drawn.
func (p Picture) Write(area image.Rectangle, text string, maxHeight int, ink color.RGBA) bool {
	rendered := renderToFit(text, maxHeight, area.Size())
	if rendered == nil {
		return false
	}
	bounds := rendered.Rect
	origin := area.Min.Add(image.Pt((area.Dx()-bounds.Dx())/2-bounds.Min.X, (area.Dy()+rendered.capitalHeight+1)/2))
	// Move the text down if an accent would stick out of the area, or up if a tail would.
	origin.Y = min(max(origin.Y, area.Min.Y-bounds.Min.Y), area.Max.Y-bounds.Max.Y)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			if rendered.AlphaAt(x, y).A >= 0x80 {
				p.SetRGBA(origin.X+x, origin.Y+y, ink)
			}
		}
	}
	return true
}

// WriteClock fills an area with a time such as "2:59". It enlarges the bitmaps, because the font's digits blur at this
// size and its zero has a slash.
func (p Picture) WriteClock(area image.Rectangle, text string, ink color.RGBA) {
	rendered := renderBitmaps(text)
	bounds := rendered.Rect
	scaleX, scaleY := area.Dx()/bounds.Dx(), area.Dy()/bounds.Dy()
	scaleX, scaleY = min(scaleX, scaleY*3/2), min(scaleY, scaleX*2) // limit how far the digits are stretched
	corner := area.Min.Add(area.Size().Sub(image.Pt(scaleX*bounds.Dx(), scaleY*bounds.Dy())).Div(2))
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			if rendered.AlphaAt(x, bounds.Min.Y+y).A > 0 {
				p.Fill(image.Rect(x*scaleX, y*scaleY, (x+1)*scaleX, (y+1)*scaleY).Add(corner), ink)
			}
		}
	}
}

// BitmapWidth returns the width in pixels of a text that is made of bitmaps, or 0 if one of its letters has no bitmap.
func BitmapWidth(text string) int {
	if rendered := renderBitmaps(text); rendered != nil {
		return rendered.Rect.Dx()
	}
	return 0
}

// renderToFit returns the largest rendering of a text that fits, or nil. It tries the font first and the bitmaps last.
func renderToFit(text string, height int, room image.Point) *textImage {
	fits := func(t *textImage) bool { return t != nil && t.Rect.Dx() <= room.X && t.Rect.Dy() <= room.Y }
	for height >= minFontHeight {
		rendered := renderFont(text, height)
		if rendered == nil {
			break
		} else if fits(rendered) {
			return rendered
		}
		height = min(height-1, height*(room.X+1)/rendered.Rect.Dx())
	}
	if rendered := renderBitmaps(text); fits(rendered) {
		return rendered
	}
	return nil
}

// renderBitmaps puts the bitmaps of a text side by side. It returns nil if a letter has no bitmap.
func renderBitmaps(text string) *textImage {
	parts := []string{text} // Qu has a bitmap of its own
	if bitmap(text) == "" {
		parts = strings.Split(text, "")
	}
	width, height := -1, 0
	glyphs := make([][]string, len(parts))
	for i, part := range parts {
		if glyphs[i] = strings.Fields(bitmap(part)); len(glyphs[i]) == 0 {
			return nil
		}
		width, height = width+len(glyphs[i][0])+1, max(height, len(glyphs[i]))
	}
	if height == 0 {
		return nil
	}
	rendered, left := &textImage{image.NewAlpha(image.Rect(0, -height, width, 0)), BitmapHeight}, 0
	for _, rows := range glyphs {
		for y, row := range rows {
			for x, pixel := range row {
				if pixel == '#' {
					rendered.SetAlpha(left+x, y-len(rows), color.Alpha{A: 0xff})
				}
			}
		}
		left += len(rows[0]) + 1
	}
	return rendered
}

var boldFont = sync.OnceValue(func() *opentype.Font {
	parsed, _ := opentype.Parse(gobold.TTF) // the font is compiled in, so it is known to be valid
	return parsed
})

// renderFont renders a text with capitals of the given height. It returns nil if the font lacks one of the letters.
func renderFont(text string, height int) *textImage {
	const capitalHeightPerFontSize = 0.723
	size := float64(height) / capitalHeightPerFontSize
	face, err := opentype.NewFace(boldFont(), &opentype.FaceOptions{Size: size, DPI: 72, Hinting: font.HintingFull})
	isMissing := func(r rune) bool {
		_, found := face.GlyphAdvance(r)
		return !found
	}
	if err != nil || text == "" || strings.ContainsFunc(text, isMissing) {
		return nil
	}
	bounds, _ := font.BoundString(face, text)
	area := image.Rect(bounds.Min.X.Floor(), bounds.Min.Y.Floor(), bounds.Max.X.Ceil(), bounds.Max.Y.Ceil())
	rendered := &textImage{image.NewAlpha(area), height}
	(&font.Drawer{Dst: rendered.Alpha, Src: image.Opaque, Face: face}).DrawString(text)
	return rendered
}
