package wallscreen

import (
	"fmt"
	"image"
	"slices"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"gobble/internal/base/phrase"
	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/scoring"
	"gobble/internal/play/tui"
	"gobble/internal/play/tui/pixel"
	"gobble/internal/system/terminal"
)

// headingRows is the height of a page's heading and the blank line under it.
const headingRows = 2

// answerPage holds as many words of one length as there is room for.
type answerPage struct {
	heading string
	lines   []answerLine
}

type answerLine struct {
	words []string
	// wordWidth is the columns that each word gets, and height is the rows of the line.
	wordWidth, height int
	// large says that the words are drawn in pixels.
	large bool
	tone  tui.Tone
}

// paginate divides groups of words of equal length into pages of the given size. Each group starts a new page.
func paginate(groups [][]board.Word, lang *language.Language, size image.Point) (pages []answerPage) {
	if len(groups) == 0 {
		return []answerPage{{heading: "This board has no words."}}
	}
	isCommon := scoring.CommonAmong(slices.Concat(groups...))
	for _, group := range groups {
		freeRows := 0
		for _, line := range layOutLines(group, isCommon, lang, size) {
			if freeRows < line.height {
				pages, freeRows = append(pages, answerPage{heading: headingOf(group)}), size.Y-headingRows
			}
			last := &pages[len(pages)-1]
			last.lines, freeRows = append(last.lines, line), freeRows-line.height
		}
	}
	return pages
}

func headingOf(group []board.Word) string {
	length, count := group[0].Length, phrase.Count(len(group), "word")
	if scoring.SamePoints(group) {
		return fmt.Sprintf("%d letters, %s each: %s", length, phrase.Count(group[0].Points, "point"), count)
	}
	return fmt.Sprintf("%d letters: %s", length, count)
}

// layOutLines puts the common words first, in large letters if there is room, and the rare words after them.
func layOutLines(
	group []board.Word, isCommon func(board.Word) bool, lang *language.Language, size image.Point,
) []answerLine {
	const largeLetterWidth, largeLineHeight = 6, 4
	const minWidthForLarge, minHeightForLarge = 60, 8
	var common, rare []string
	longest, samePoints := 0, scoring.SamePoints(group)
	for _, word := range group {
		text := word.Spelling
		if !samePoints {
			text += fmt.Sprintf(" (%d)", word.Points)
		}
		longest = max(longest, utf8.RuneCountInString(text))
		if isCommon(word) {
			common = append(common, lang.Capitals(text))
		} else {
			rare = append(rare, text)
		}
	}
	commonLine := answerLine{wordWidth: longest + 2, height: 1, tone: tui.Strong}
	rareLine := answerLine{wordWidth: longest + 2, height: 1, tone: tui.Quiet}
	lacksBitmap := func(text string) bool { return pixel.BitmapWidth(text) == 0 }
	canDraw := pixel.HasBitmaps(lang) && !slices.ContainsFunc(common, lacksBitmap)
	if canDraw && size.X >= max(minWidthForLarge, largeLetterWidth*longest) && size.Y >= minHeightForLarge {
		commonLine = answerLine{wordWidth: min(largeLetterWidth*(longest+1), size.X), height: largeLineHeight, large: true}
	}
	return append(wrapWords(common, commonLine, size.X), wrapWords(rare, rareLine, size.X)...)
}

// wrapWords spreads words over as many copies of an empty line as they need.
func wrapWords(words []string, line answerLine, width int) (lines []answerLine) {
	for chunk := range slices.Chunk(words, max(width/line.wordWidth, 1)) {
		line.words = chunk
		lines = append(lines, line)
	}
	return lines
}

func (p answerPage) draw(c *terminal.Canvas, area image.Rectangle, look terminal.Look) {
	c.Put(area.Min.X, area.Min.Y, ansi.Truncate(p.heading, area.Dx(), "…"), tui.Accent.Style())
	picture, y := pixel.NewPicture(area), area.Min.Y+headingRows
	for _, line := range p.lines {
		for i, word := range line.words {
			x := area.Min.X + i*line.wordWidth
			if line.large {
				wordArea := image.Rect(x, 2*y, x+pixel.BitmapWidth(word), 2*(y+line.height))
				picture.Write(wordArea, word, pixel.BitmapHeight, terminal.RGB(0))
			} else {
				c.Put(x, y, word, line.tone.Style())
			}
		}
		y += line.height
	}
	// Without colour the letters take the terminal's text colour, which is readable on its background.
	look.Colour = false
	picture.Draw(c, look)
}
