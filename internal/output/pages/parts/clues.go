package parts

import (
	"fmt"
	"strconv"

	"gobble/internal/output/canvas"
	"gobble/internal/words/puzzle"
)

// A list of clues is numbered down its columns. If there is room, each clue has a box for each letter of its answer:
//
//	1  dog (5)                  2  cat (4)
//	   le [ ][ ][ ][ ][ ]          le [ ][ ][ ][ ]

// These are multiples of the font size.
const (
	clueIndent      = 2
	clueColumnGap   = 1.4
	clueGap         = 0.55
	letterBoxSide   = 1.65
	signWidth       = 0.7
	answerLineWidth = 7.5
)

// clueList is a puzzle's clues, laid out in columns.
type clueList struct {
	words []puzzle.Answer
	texts []canvas.Paragraph
	// patterns has the boxes of each word, as puzzle.Puzzle.Boxes gives them.
	patterns []string
	size     float64
	columns  int
	// A clue has boxes under it, or a line beside it, or else nothing to write on.
	hasBoxes, hasLines bool
}

// fitClues lays out the clues at the largest font size that fits. It gives up the boxes before the text gets small. If
// the clues do not fit even at the smallest size, the longest are cut short, so that every word still has a clue.
func (c Canvas) fitClues(p puzzle.Puzzle, maxSize, width, height float64) *clueList {
	const minSize, maxClueSize = 7, 12
	l := &clueList{words: p.ThemeWords()}
	for _, word := range l.words {
		l.patterns = append(l.patterns, p.Boxes(word))
	}
	fits := func(maxLines int) bool {
		minColumnWidth := 11.0
		if l.hasLines {
			minColumnWidth += answerLineWidth
		}
		for l.columns = min(2, max(int(width/l.size/minColumnWidth), 1)); ; l.columns++ {
			hasRoomForBoxes := c.wrapClues(l, width, maxLines)
			if l.height() <= height && (hasRoomForBoxes || !l.hasBoxes) {
				return true
			}
			if float64(l.columns+1)*minColumnWidth*l.size > width {
				return false
			}
		}
	}
	for _, choice := range []struct {
		boxes, lines bool
		minSize      float64
	}{{true, false, 8.5}, {false, true, 8}, {false, false, minSize}} {
		l.hasBoxes, l.hasLines = choice.boxes, choice.lines
		for l.size = min(maxSize, maxClueSize); l.size >= choice.minSize; l.size -= 0.5 {
			if fits(canvas.MaxUserText) {
				return l
			}
		}
	}
	l.size, c.context.bankWasCut = minSize, true
	for maxLines := 4; !fits(maxLines) && len(l.words) > 1; {
		if maxLines > 1 {
			maxLines--
		} else {
			l.words = l.words[:len(l.words)-1]
		}
	}
	return l
}

// wrapClues breaks the clues into lines, and reports whether the boxes of every word fit in a column.
func (c Canvas) wrapClues(l *clueList, width float64, maxLines int) (hasRoomForBoxes bool) {
	style := canvas.Regular.At(l.size)
	room := l.column(canvas.NewRect(0, 0, width, 0), 0).W - clueIndent*l.size
	if l.hasLines {
		room -= (answerLineWidth + clueGap) * l.size
	}
	l.texts, hasRoomForBoxes = l.texts[:0], true
	for i, word := range l.words {
		clue := canvas.CleanText(word.ClueOrInitial(c.context.options.Lowercase))
		length := fmt.Sprintf("\u00a0(%d)", word.Length)
		text := c.Wrap(style, room, clue+length)
		for runes := []rune(clue); len(text.Lines) > maxLines && len(runes) > 1; {
			runes = runes[:len(runes)*9/10]
			text = c.Wrap(style, room, string(runes)+"…"+length)
		}
		l.texts = append(l.texts, text)
		boxesWidth := c.Width(style, word.Entry.Article)
		for _, r := range l.patterns[i] {
			boxesWidth += l.widthInPattern(r)
		}
		hasRoomForBoxes = hasRoomForBoxes && boxesWidth+l.size/4 <= room
	}
	return hasRoomForBoxes
}

func (l *clueList) widthInPattern(r rune) float64 {
	if r == puzzle.LetterBox {
		return letterBoxSide * l.size
	}
	return signWidth * l.size
}

func (l *clueList) column(area canvas.Rect, index int) canvas.Rect {
	return area.Column(index, l.columns, clueColumnGap*l.size)
}

func (l *clueList) rows() int { return (len(l.texts) + l.columns - 1) / l.columns }

// rowHeights returns the height of each row. The clues of a row start level with each other.
func (l *clueList) rowHeights() []float64 {
	heights := make([]float64, l.rows())
	for i, text := range l.texts {
		height := text.Height() + clueGap*l.size
		if l.hasBoxes {
			height += (letterBoxSide + clueGap/2) * l.size
		}
		if l.hasLines {
			height = max(height, 2*l.size)
		}
		heights[i%l.rows()] = max(heights[i%l.rows()], height)
	}
	return heights
}

func (l *clueList) height() float64 { return sum(l.rowHeights()) }

func sum(values []float64) (total float64) {
	for _, value := range values {
		total += value
	}
	return total
}

func (c Canvas) clues(area canvas.Rect, l *clueList) {
	heights, side := l.rowHeights(), letterBoxSide*l.size
	for i, text := range l.texts {
		column := l.column(area, i/l.rows())
		x, top := column.X+clueIndent*l.size, area.Y+sum(heights[:i%l.rows()])
		baseline := text.BaselineFor(top + text.LineHeight()/2)
		c.Text(x-l.size*0.6, baseline, canvas.Right, canvas.Bold.At(l.size), strconv.Itoa(i+1))
		y := c.Paragraph(x, top, canvas.Left, text) + clueGap*l.size/3
		if l.hasLines {
			c.Line(column.Right()-answerLineWidth*l.size, y, column.Right(), y, canvas.DarkGrey.Pen(0.6))
		}
		if !l.hasBoxes {
			continue
		}
		if article := canvas.CleanText(l.words[i].Entry.Article); article != "" {
			style := canvas.Italic.At(l.size)
			x = c.Text(x, style.BaselineFor(y+side/2), canvas.Left, style, article) + l.size*0.4
		}
		for _, r := range l.patterns[i] {
			if r == puzzle.LetterBox {
				c.Box(canvas.NewRect(x, y, side, side), 0, canvas.White, canvas.DarkGrey.Pen(0.6))
			} else {
				style := canvas.Bold.At(l.size * 1.3)
				c.Text(x+l.widthInPattern(r)/2, style.BaselineFor(y+side/2), canvas.Centre, style, string(r))
			}
			x += l.widthInPattern(r)
		}
	}
}
