package parts

import (
	"slices"
	"strconv"
	"strings"

	"gobble/internal/output/canvas"
	"gobble/internal/words/puzzle"
)

// AnswerText returns how an answer is printed: a theme word is bold with a star, and a rare word is grey and italic.
// anyCommon says whether the list has a common word. If it has none, no word is shown as rare.
func AnswerText(answer puzzle.Answer, size float64, anyCommon bool) (canvas.Style, string) {
	switch {
	case answer.Theme:
		return canvas.Bold.At(size), answer.Spelling + "*"
	case anyCommon && !answer.Common:
		return canvas.Italic.At(size).In(canvas.DarkGrey), answer.Spelling
	}
	return canvas.Regular.At(size), answer.Spelling
}

// AnswerLine is one line of answers in running text.
type AnswerLine []span

// span is a part of a line that has one style. x is measured from the start of the line.
type span struct {
	x     float64
	style canvas.Style
	text  string
}

// WrapAnswers lays out answers as running text, which takes the least room. The shortest words come first, and each
// group starts with its length in bold: "3 pal, rat 4 late, sine".
func WrapAnswers(fonts *canvas.Fonts, answers []puzzle.Answer, size, width float64) []AnswerLine {
	answers = slices.Clone(answers)
	slices.SortStableFunc(answers, func(a, b puzzle.Answer) int { return a.Length - b.Length })
	anyCommon := puzzle.AnyCommon(answers)

	var lines []AnswerLine
	x := width // This makes the first text start a new line.
	// add appends text to the last line. It starts a new line unless there is room for the text and extraRoom after it.
	add := func(style canvas.Style, text string, extraRoom float64) {
		if x+fonts.Width(style, text)+extraRoom > width {
			lines, x = append(lines, nil), 0
		}
		if line := lines[len(lines)-1]; len(line) > 0 && line[len(line)-1].style == style {
			line[len(line)-1].text += " " + text
		} else {
			lines[len(lines)-1] = append(line, span{x, style, text})
		}
		x += fonts.Width(style, text+" ")
	}
	for i, answer := range answers {
		style, text := AnswerText(answer, size, anyCommon)
		if i+1 < len(answers) && answers[i+1].Length == answer.Length {
			text += ","
		}
		if i == 0 || answers[i-1].Length != answer.Length {
			// The length stays on the same line as the first word of its group.
			x += size / 2
			add(canvas.Bold.At(size), strconv.Itoa(answer.Length), fonts.Width(style, " "+text))
		}
		add(style, text, 0)
	}
	return lines
}

// WrapClueAnswers lays out the answers to a puzzle's clues by their numbers: "1. le chien  2. le chat".
func WrapClueAnswers(fonts *canvas.Fonts, p puzzle.Puzzle, size, width float64) (lines []AnswerLine) {
	var items []string
	for i, word := range p.ThemeWords() {
		items = append(items, strings.ReplaceAll(strconv.Itoa(i+1)+". "+word.Spelling, " ", "\u00a0"))
	}
	text := fonts.Wrap(canvas.Italic.At(size), width, strings.Join(items, "  "))
	for _, line := range text.Lines {
		lines = append(lines, AnswerLine{{0, text.Style, line}})
	}
	return lines
}

// AnswerLine draws a line from WrapAnswers on the baseline y.
func (c Canvas) AnswerLine(x, y, width float64, line AnswerLine) {
	const roundingError = 0.01
	for _, s := range line {
		c.FitText(x+s.x, y, width-s.x+roundingError, canvas.Left, s.style, s.text)
	}
}
