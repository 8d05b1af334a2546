package wallscreen

import (
	"fmt"
	"image"
	"slices"
	"unicode/utf8"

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
	words []answer
	// wordWidth is the columns that each word gets, and height is the rows of the line.
	wordWidth, height int
	// large says that the words are drawn in pixels.
	large bool
	tone  tui.Tone
}

// answer is a word as it is shown, and its path.
type answer struct {
	text string
	path board.Path
}

// answerLayout divides answers into pages.
type answerLayout struct {
	lang *language.Language
	size image.Point
	// letterCase returns a common word in the letters of the cubes.
	letterCase func(string) string
}

// paginate returns the pages of the theme words, if there are any, and then of each group of words of equal length.
func (l answerLayout) paginate(theme []board.Word, groups [][]board.Word) (pages []answerPage) {
	add := func(heading string, lines []answerLine) {
		freeRows := 0
		for _, line := range lines {
			if freeRows < line.height {
				pages, freeRows = append(pages, answerPage{heading: heading}), l.size.Y-headingRows
			}
			last := &pages[len(pages)-1]
			last.lines, freeRows = append(last.lines, line), freeRows-line.height
		}
	}
	add(phrase.Count(len(theme), "theme word"), l.lines(theme, isAnyWord, false))
	isCommon := scoring.CommonAmong(slices.Concat(groups...))
	for _, group := range groups {
		add(headingOf(group), l.lines(group, isCommon, !scoring.SamePoints(group)))
	}
	if len(pages) == 0 {
		return []answerPage{{heading: "This board has no words."}}
	}
	return pages
}

// answers returns the words of a page in reading order.
func (p answerPage) answers() (all []answer) {
	for _, line := range p.lines {
		all = append(all, line.words...)
	}
	return all
}

func headingOf(group []board.Word) string {
	length, count := group[0].Length, phrase.Count(len(group), "word")
	if scoring.SamePoints(group) {
		return fmt.Sprintf("%d letters, %s each: %s", length, phrase.Count(group[0].Points, "point"), count)
	}
	return fmt.Sprintf("%d letters: %s", length, count)
}

// lines puts the common words first, in large letters if there is room, and the rare words after them.
func (l answerLayout) lines(group []board.Word, isCommon func(board.Word) bool, withPoints bool) []answerLine {
	const largeLetterWidth, largeLineHeight = 6, 4
	const minWidthForLarge, minHeightForLarge = 60, 8
	var common, rare []answer
	longest, size := 0, l.size
	for _, word := range group {
		text := phrase.Clean(word.Spelling)
		if withPoints {
			text += fmt.Sprintf(" (%d)", word.Points)
		}
		longest = max(longest, utf8.RuneCountInString(text))
		if isCommon(word) {
			common = append(common, answer{l.letterCase(text), word.Path})
		} else {
			rare = append(rare, answer{text, word.Path})
		}
	}
	commonLine := answerLine{wordWidth: longest + 2, height: 1, tone: tui.Strong}
	rareLine := answerLine{wordWidth: longest + 2, height: 1, tone: tui.Quiet}
	lacksBitmap := func(a answer) bool { return pixel.BitmapWidth(a.text) == 0 }
	canDraw := pixel.HasBitmaps(l.lang) && !slices.ContainsFunc(common, lacksBitmap)
	if canDraw && size.X >= max(minWidthForLarge, largeLetterWidth*longest) && size.Y >= minHeightForLarge {
		wordWidth := min(largeLetterWidth*(longest+1), size.X)
		commonLine = answerLine{wordWidth: wordWidth, height: largeLineHeight, large: true}
	}
	return append(wrapWords(common, commonLine, size.X), wrapWords(rare, rareLine, size.X)...)
}

// wrapWords spreads words over as many copies of an empty line as they need.
func wrapWords(words []answer, line answerLine, width int) (lines []answerLine) {
	for chunk := range slices.Chunk(words, max(width/line.wordWidth, 1)) {
		line.words = chunk
		lines = append(lines, line)
	}
	return lines
}

// draw marks the chosen word, which is counted from 1, and names it in the heading. With 0 it marks none.
func (p answerPage) draw(c *terminal.Canvas, area image.Rectangle, look terminal.Look, chosen int) {
	heading := p.heading
	if chosen > 0 {
		heading = p.answers()[chosen-1].text + " · " + heading
	}
	c.Put(area.Min.X, area.Min.Y, tui.Shorten(heading, area.Dx()), tui.Accent.Style())
	picture, y := pixel.NewPicture(area), area.Min.Y+headingRows
	for _, line := range p.lines {
		for i, word := range line.words {
			x, style := area.Min.X+i*line.wordWidth, line.tone.Style()
			if chosen--; chosen == 0 {
				style = terminal.Style{Bold: true, Reverse: true}
				c.Put(x-1, y+line.height/2, "▶", tui.Good.Style())
			}
			if line.large {
				wordArea := image.Rect(x, 2*y, x+pixel.BitmapWidth(word.text), 2*(y+line.height))
				picture.Write(wordArea, word.text, pixel.BitmapHeight, terminal.RGB(0))
			} else {
				c.Put(x, y, tui.Shorten(word.text, area.Max.X-x), style)
			}
		}
		y += line.height
	}
	// Without colour the letters take the terminal's text colour, which is readable on its background.
	look.Colour = false
	picture.Draw(c, look)
}
