package canvas

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"gobble/internal/base/phrase"
)

// Style is how text looks.
type Style struct {
	Face  Face
	Size  float64
	Shade Shade
}

// At returns the style of black text in this face at a font size.
func (f Face) At(size float64) Style { return Style{f, size, Black} }

// In returns the same style in another shade.
func (s Style) In(shade Shade) Style { return Style{s.Face, s.Size, shade} }

// LineHeight returns the distance from one baseline to the next.
func (s Style) LineHeight() float64 { return s.Size * 1.28 }

// BaselineFor returns the baseline that puts the middle of a capital letter at middleY.
func (s Style) BaselineFor(middleY float64) float64 { return middleY + s.Size*CapHeight/2 }

// Width measures one line of text.
func (f *Fonts) Width(style Style, text string) float64 {
	width, face := 0.0, f.faceFor(style.Face, text)
	for _, r := range text {
		width += f.Glyph(face, r).Advance
	}
	return width * style.Size
}

// Shorten cuts text off with "…" if it is wider than width.
func (f *Fonts) Shorten(style Style, width float64, text string) string {
	if f.Width(style, text) <= width {
		return text
	}
	style.Face = f.faceFor(style.Face, text)
	head, _ := f.splitAtWidth(style, width-f.Width(style, "…"), text)
	return head + "…"
}

// MaxUserText is the most characters that CleanText keeps.
const MaxUserText = 200

// CleanText prepares a user's text, such as a title or a name, for drawing. It removes invisible characters, makes the
// text a single line, joins accents to their letters, and cuts it off at MaxUserText characters.
func CleanText(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
			return -1
		}
		return r
	}, phrase.Clean(text))
	runes := []rune(norm.NFC.String(strings.Join(strings.Fields(text), " ")))
	if len(runes) > MaxUserText {
		runes = append(runes[:MaxUserText-1], '…')
	}
	return string(runes)
}

// Paragraph is text that has been broken into lines.
type Paragraph struct {
	Style
	Lines []string
}

// Height returns the height of all the lines.
func (p Paragraph) Height() float64 { return float64(len(p.Lines)) * p.LineHeight() }

// splitAtWidth splits text before the first character that does not fit. The head has at least one character.
func (f *Fonts) splitAtWidth(style Style, width float64, text string) (head, tail string) {
	const roundingError = 1e-6
	for i, r := range text {
		width -= f.Glyph(style.Face, r).Advance * style.Size
		if width < -roundingError && i > 0 {
			return text[:i], text[i:]
		}
	}
	return text, ""
}

// Wrap breaks text into lines that fit a width. It breaks at a space or after a slash or a hyphen if it can, and
// otherwise in the middle of a word.
func (f *Fonts) Wrap(style Style, width float64, text string) Paragraph {
	style.Face, style.Size = f.faceFor(style.Face, text), max(style.Size, f.MinSize)
	wrapped := Paragraph{Style: style}
	for text != "" {
		head, tail := f.splitAtWidth(style, width, text)
		// A hyphen that starts a word, as in "-ing", stays with it.
		end := strings.LastIndexAny(strings.ReplaceAll(head, " -", " _"), " /-") + 1
		if end > 0 && tail != "" && tail[0] != ' ' {
			head, tail = text[:end], text[end:]
		}
		wrapped.Lines = append(wrapped.Lines, strings.TrimSpace(head))
		text = strings.TrimSpace(tail)
	}
	return wrapped
}

// WrapToFit is like Wrap, but reduces the font size until the text takes at most maxLines. It stops at minSize, even if
// the text then takes more lines.
func (f *Fonts) WrapToFit(style Style, minSize float64, maxLines int, width float64, text string) Paragraph {
	for {
		wrapped := f.Wrap(style, width, text)
		if len(wrapped.Lines) <= maxLines || style.Size <= minSize {
			return wrapped
		}
		style.Size = max(style.Size-0.5, minSize)
	}
}
