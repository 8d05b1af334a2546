package pages

import (
	"slices"
	"strconv"
)

// This file sets a board's words as running text, which takes the least room.

// run is a stretch of a line in one style. x is from the start of the line.
type run struct {
	x float64
	style
	text string
}

// runningLines sets words by length, the shortest first. Each length starts with its number.
func (m *metrics) runningLines(words []answer, size, width float64) (lines [][]run) {
	words = slices.Clone(words)
	slices.SortStableFunc(words, func(a, b answer) int { return a.Length - b.Length })
	anyCommon, x := slices.ContainsFunc(words, func(a answer) bool { return a.Common }), width
	put := func(s style, text string, keepWith float64) {
		if s.size = size; x+m.width(s, text)+keepWith > width {
			lines, x = append(lines, nil), 0
		}
		if line := &lines[len(lines)-1]; len(*line) > 0 && (*line)[len(*line)-1].style == s {
			(*line)[len(*line)-1].text += " " + text
		} else {
			*line = append(*line, run{x, s, text})
		}
		x += m.width(s, text+" ")
	}
	for i, word := range words {
		s, text := word.set(anyCommon, true)
		if i+1 < len(words) && words[i+1].Length == word.Length {
			text += ","
		}
		if i == 0 || words[i-1].Length != word.Length {
			x += size / 2
			put(style{bold, size, ink}, strconv.Itoa(word.Length), m.width(style{s.face, size, ink}, " "+text))
		}
		put(s, text, 0)
	}
	return lines
}

func (c *canvas) runningLine(x, y, width float64, line []run) {
	for _, r := range line {
		c.fitted(x+r.x, y, width-r.x+0.01, left, r.style, r.text)
	}
}
