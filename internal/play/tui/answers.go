package tui

import (
	"fmt"
	"image"
	"slices"

	"github.com/charmbracelet/x/ansi"

	"gobble/internal/base/phrase"
	"gobble/internal/game/language"
	"gobble/internal/game/scoring"
	"gobble/internal/game/solver"
	"gobble/internal/system/terminal"
)

// This file lays a board's words out for the wall.

// answerPage is words of one length, as many as there is room for.
type answerPage struct {
	heading string
	lines   []answerLine
}

type answerLine struct {
	words []string
	// width is the room for each word. A large line is in pixels.
	width, height int
	large         bool
	tone          tone
}

// paginate has the common words in large letters if the area is wide enough, and the rare ones after them.
func paginate(runs [][]solver.Word, lang *language.Language, area image.Point) (pages []answerPage) {
	const leastForLarge, largeLetter, headingRows = 60, 6, 2
	isCommon := scoring.CommonAmong(slices.Concat(runs...))
	for _, run := range runs {
		var common, rare []string
		for _, word := range run {
			if isCommon(word) {
				common = append(common, lang.Capitals(word.Text))
			} else {
				rare = append(rare, word.Text)
			}
		}
		length := run[0].Length
		usual := answerLine{width: length + 2, height: 1, tone: strong}
		if area.X >= max(leastForLarge, largeLetter*length) && area.Y >= 4*headingRows && hasBigLetters(lang) {
			usual = answerLine{width: min(largeLetter*(length+1), area.X), height: 4, large: true}
		}
		heading := fmt.Sprintf("%d letters, %s each: %s", length, phrase.Count(run[0].Points, "point"), phrase.Count(len(run), "word"))
		free := 0
		for _, line := range append(usual.filled(common, area.X), answerLine{width: length + 2, height: 1, tone: quiet}.filled(rare, area.X)...) {
			if free < line.height {
				pages, free = append(pages, answerPage{heading: heading}), area.Y-headingRows
			}
			last := &pages[len(pages)-1]
			last.lines, free = append(last.lines, line), free-line.height
		}
	}
	if len(runs) == 0 {
		return []answerPage{{heading: "This board has no words."}}
	}
	return pages
}

// filled returns lines like this one that hold some words.
func (l answerLine) filled(words []string, width int) (lines []answerLine) {
	for l.words = range slices.Chunk(words, max(width/l.width, 1)) {
		lines = append(lines, l)
	}
	return lines
}

func (p answerPage) draw(c *terminal.Canvas, area image.Rectangle, look terminal.Look) {
	c.Put(area.Min.X, area.Min.Y, ansi.Truncate(p.heading, area.Dx(), "…"), accent.text())
	picture, y := newPixels(area), area.Min.Y+2
	for _, line := range p.lines {
		for i, word := range line.words {
			x := area.Min.X + i*line.width
			if line.large {
				picture.write(image.Rect(x, 2*y, x+drawn(word).Rect.Dx(), 2*(y+line.height)), word, smallHeight, terminal.RGB(0))
			} else {
				c.Put(x, y, word, line.tone.text())
			}
		}
		y += line.height
	}
	// With no colour of their own, the letters suit any background.
	look.Colour = false
	picture.draw(c, look)
}
