package parts

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gobble/internal/game/rules"
	"gobble/internal/output/canvas"
	"gobble/internal/words/langpack"
	"gobble/internal/words/puzzle"
)

// pointsRow is a row of the points table, such as "3–4" letters and "1" point.
type pointsRow struct{ letters, points string }

// pointsRows returns the table from the shortest word that counts. Lengths that are worth the same share a row.
func pointsRows(scoring rules.Rules, wording *langpack.Wording) []pointsRow {
	if scoring.ByValue() {
		return valueRows(scoring, wording)
	}
	steps := []rules.Step{{Length: scoring.MinLength, Points: 1}}
	for _, step := range scoring.Table {
		last := &steps[len(steps)-1]
		if step.Length <= scoring.MinLength {
			last.Points, last.PerExtraLetter = scoring.PointsForLength(scoring.MinLength), step.PerExtraLetter
		} else if step.Points != last.Points || step.PerExtraLetter != last.PerExtraLetter {
			steps = append(steps, step)
		}
	}
	rows := make([]pointsRow, len(steps))
	for i, step := range steps {
		rows[i] = pointsRow{strconv.Itoa(step.Length), strconv.Itoa(step.Points)}
		if i == len(steps)-1 {
			rows[i].letters += "+"
		} else if longest := steps[i+1].Length - 1; longest > step.Length {
			rows[i].letters += "–" + strconv.Itoa(longest)
		}
		if step.PerExtraLetter == 0 {
			continue
		}
		perLetter := fmt.Sprintf(wording.PerLetter, step.PerExtraLetter)
		if step.Points == step.PerExtraLetter*step.Length {
			rows[i].points = perLetter
		} else {
			rows[i].letters = strconv.Itoa(step.Length)
			rows = append(rows, pointsRow{strconv.Itoa(step.Length+1) + "+", "+" + perLetter})
		}
	}
	return rows
}

// valueRows returns the table for rules that score by value, in which a word's length changes the sum of its tiles.
// It stops after a few rows, because the points may go on growing with every letter.
func valueRows(scoring rules.Rules, wording *langpack.Wording) (rows []pointsRow) {
	const maxRows, longestWord = 7, 16
	formula := func(length int) string {
		text := wording.Tiles.Sum
		factor, extra := scoring.ForLength(length)
		if factor != 1 {
			text += fmt.Sprint(" × ", factor)
		}
		if extra != 0 {
			text += fmt.Sprint(" + ", extra)
		}
		return text
	}
	for first, last := scoring.MinLength, scoring.MinLength; len(rows) < maxRows; last++ {
		switch letters := strconv.Itoa(first); {
		case last >= longestWord:
			return append(rows, pointsRow{letters + "+", formula(first)})
		case formula(last+1) != formula(first):
			if last > first {
				letters += "–" + strconv.Itoa(last)
			}
			rows, first = append(rows, pointsRow{letters, formula(first)}), last+1
		}
	}
	return rows
}

// PointsTableHeight returns the smallest height in which a puzzle's points table looks good.
func PointsTableHeight(p puzzle.Puzzle) float64 {
	const headingHeight, rowHeight = 25, 13
	return headingHeight + rowHeight*float64(1+len(pointsRows(p.Ruleset.Rules, p.Wording())))
}

// PointsTable draws the points for each word length, and returns the y at which it ends. To stay within the area, a
// long table has smaller text, and a very long table becomes a paragraph.
func (c Canvas) PointsTable(area canvas.Rect, p puzzle.Puzzle) (bottom float64) {
	const maxRowHeight, minHeight, maxRows = 21, 90, 12
	wording := p.Wording()
	area = c.SectionHeading(area, wording.Scoring)
	area.H = max(area.H, minHeight)
	rows := pointsRows(p.Ruleset.Rules, wording)
	if len(rows) > maxRows {
		text := c.WrapToFit(canvas.Regular.At(9), 4, 12, area.W, pointsText(rows, wording))
		return c.Paragraph(area.X, area.Y, canvas.Left, text)
	}
	rows = slices.Insert(rows, 0, pointsRow{wording.LettersRow, wording.PointsRow})
	height := min(area.H/float64(len(rows)), maxRowHeight)
	for i, row := range rows {
		strip := canvas.NewRect(area.X, area.Y+float64(i)*height, area.W, height)
		style := canvas.Regular.At(min(9.5, height*0.75))
		if i == 0 {
			style.Face = canvas.Bold
			c.Box(strip, min(4, height/2), canvas.LightGrey, canvas.Pen{})
		} else {
			c.Line(strip.X, strip.Bottom(), strip.Right(), strip.Bottom(), canvas.Grey.Pen(0.5))
		}
		baseline := style.BaselineFor(strip.MidY())
		for column, text := range []string{row.letters, row.points} {
			c.FitText(strip.Column(column, 2, 0).MidX(), baseline, strip.W/2, canvas.Centre, style, text)
		}
		bottom = strip.Bottom()
	}
	return bottom
}

// pointsText returns the table as a sentence. Non-breaking spaces keep each entry on one line.
func pointsText(rows []pointsRow, wording *langpack.Wording) string {
	var entries []string
	for _, row := range rows {
		entries = append(entries, row.letters+"\u00a0=\u00a0"+row.points)
	}
	return wording.LettersRow + " = " + wording.PointsRow + ": " + strings.Join(entries, ", ")
}
