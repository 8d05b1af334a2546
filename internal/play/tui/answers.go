package tui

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
func paginate(runs [][]board.Word, lang *language.Language, area image.Point) (pages []answerPage) {
	const leastForLarge, largeLetter, headingRows = 60, 6, 2
	isCommon := scoring.CommonAmong(slices.Concat(runs...))
	for _, run := range runs {
		length, samePoints := run[0].Length, scoring.SamePoints(run)
		heading := fmt.Sprintf("%d letters: %s", length, phrase.Count(len(run), "word"))
		if samePoints {
			points := phrase.Count(run[0].Points, "point")
			heading = fmt.Sprintf("%d letters, %s each: %s", length, points, phrase.Count(len(run), "word"))
		}
		var common, rare []string
		widest := 0
		for _, word := range run {
			text := word.Spelling
			if !samePoints {
				text += fmt.Sprintf(" (%d)", word.Points)
			}
			widest = max(widest, utf8.RuneCountInString(text))
			if isCommon(word) {
				common = append(common, lang.Capitals(text))
			} else {
				rare = append(rare, text)
			}
		}
		usual := answerLine{width: widest + 2, height: 1, tone: strong}
		drawable := hasBigLetters(lang) && !slices.ContainsFunc(common, func(text string) bool { return drawn(text) == nil })
		if drawable && area.X >= max(leastForLarge, largeLetter*widest) && area.Y >= 4*headingRows {
			usual = answerLine{width: min(largeLetter*(widest+1), area.X), height: 4, large: true}
		}
		free := 0
		for _, line := range append(usual.filled(common, area.X), answerLine{width: widest + 2, height: 1, tone: quiet}.filled(rare, area.X)...) {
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
