package pages

import (
	"fmt"
	"slices"
	"strings"

	"gobble/internal/words/langpack"
)

// Answers says which words the answer pages list.
type Answers string

// The choices. Planted words are listed along with the common ones.
const (
	NoAnswers     Answers = "none"
	CommonAnswers Answers = "common"
	AllAnswers    Answers = "all"
)

const (
	thumbnailSide = 84
	// answersIndent clears the thumbnail, and lengthWidth the label of a run of words.
	answersIndent = thumbnailSide + 16
	lengthWidth   = 92
	answerSize    = 9
	answerLeading = 12.5
	wordGap       = 7
	runGap        = 5
	keyHeadHeight = 34
)

// answerRow is a line of words of one length.
type answerRow struct {
	words   []answer
	columns int
	// opens tells that it is the first row of its length.
	opens bool
	// samePoints is true if all the words of its length are worth the same. If not, each word shows its own points.
	samePoints bool
}

// AddAnswers adds the puzzles' words, by length, on as many pages as they need.
func (d *Document) AddAnswers(puzzles []Puzzle, which Answers) {
	if which == NoAnswers || len(puzzles) == 0 {
		return
	}
	f := d.newFlow(puzzles[0].wording().Answers, d.design.Title)
	for _, p := range puzzles {
		f.title = p.wording().Answers
		f.answerKey(p, p.listed(which))
	}
}

// answerKey draws one board's answers. They stay on one page unless they would fill over half of it.
func (f *flow) answerKey(p Puzzle, words []answer) {
	const fewRows = 140
	say := p.wording()
	anyCommon := slices.ContainsFunc(words, func(a answer) bool { return a.Common })
	rows := f.answerRows(words, anyCommon, f.rest.w-answersIndent-lengthWidth)
	code := f.document.caption(p, 7.5, f.rest.w-answersIndent, 4)
	height := keyHeadHeight + code.height()
	for _, row := range rows {
		height += row.height()
	}
	height = max(height, thumbnailSide)
	if len(p.theme()) > 0 {
		height += pathGrid(p).height() + pathCaption
	}
	if height > f.full.h/2 {
		height = fewRows
	}
	f.need(height + sectionGap)
	if f.rest != f.full {
		f.line(f.rest.x, f.rest.y, f.rest.right(), f.rest.y, pen{0.8, ink})
		f.take(12)
	}
	f.credit(p)

	firstPage, thumbnailEnd := f.page, f.rest.y
	if g := fitGrid(p.Board, thumbnailSide, thumbnailSide); g.cell >= leastCell {
		f.grid(f.rest.x, f.rest.y, g)
		thumbnailEnd += g.height()
	}
	head := f.take(keyHeadHeight + code.height()).from(f.rest.x + answersIndent)
	end := f.fitted(head.x, head.y+10, head.w/2, left, style{bold, 13, ink}, p.label())
	f.fitted(head.right(), head.y+10, head.right()-end-sectionGap, right, style{regular, 8, muted}, answerLegend(say, words, anyCommon))
	f.fitted(head.x, head.y+24, head.w, left, style{regular, answerSize, ink}, answerSummary(p, words))
	f.paragraph(head.x, head.y+28, left, code)

	for _, row := range rows {
		if f.need(row.height()) {
			f.credit(p)
			f.fitted(head.x, f.take(18).y+10, head.w, left, style{bold, 13, ink}, fmt.Sprintf(say.Continued, p.label()))
			row.opens = true
		}
		f.answerRow(f.take(row.height()).from(head.x), row, say, anyCommon)
	}
	if f.page == firstPage {
		f.take(max(thumbnailEnd-f.rest.y, 0))
	}
	f.paths(p)
	f.take(12)
}

const pathCaption = 22

func pathGrid(p Puzzle) grid { return grid{p.Board, 16} }

// paths draws the board once for each theme word, with its path. A board too large for that gets none.
func (f *flow) paths(p Puzzle) {
	const gap = 10
	g := pathGrid(p)
	across := int((f.rest.w - answersIndent + gap) / (g.width() + gap))
	if across == 0 || g.height() > f.full.h/2 {
		return
	}
	for words := range slices.Chunk(p.theme(), across) {
		if f.need(g.height() + pathCaption) {
			f.credit(p)
		}
		strip := f.take(g.height() + pathCaption)
		for i, word := range words {
			x := strip.x + answersIndent + float64(i)*(g.width()+gap)
			f.gridWithPath(x, strip.y+8, g, word.Path)
			f.fitted(x+g.width()/2, strip.bottom()-3, g.width(), centre, style{bold, answerSize, ink}, word.Spelling)
		}
	}
}

func (r answerRow) height() float64 {
	if r.opens {
		return answerLeading + runGap
	}
	return answerLeading
}

// answerRows deals each length's words into as many columns as its widest allows.
func (m *metrics) answerRows(words []answer, anyCommon bool, width float64) []answerRow {
	const mostColumns = 8
	var rows []answerRow
	for len(words) > 0 {
		count, widest, samePoints := 0, 0.0, true
		for ; count < len(words) && words[count].Length == words[0].Length; count++ {
			samePoints = samePoints && words[count].Points == words[0].Points
		}
		for _, word := range words[:count] {
			widest = max(widest, m.width(word.set(anyCommon, samePoints)))
		}
		columns := min(max(int((width+wordGap)/(widest+wordGap)), 1), mostColumns)
		first := len(rows)
		for row := range slices.Chunk(words[:count], columns) {
			rows = append(rows, answerRow{row, columns, len(rows) == first, samePoints})
		}
		words = words[count:]
	}
	return rows
}

// set returns how a word is printed. Nothing is rare where nothing is common.
func (a answer) set(anyCommon, samePoints bool) (style, string) {
	points := ""
	if !samePoints {
		points = fmt.Sprintf(" (%d)", a.Points)
	}
	switch {
	case a.planted:
		return style{bold, answerSize, ink}, a.Spelling + "*" + points
	case anyCommon && !a.Common:
		return style{italic, answerSize, muted}, a.Spelling + points
	}
	return style{regular, answerSize, ink}, a.Spelling + points
}

func (c *canvas) answerRow(area rect, row answerRow, say *langpack.Wording, anyCommon bool) {
	y := area.bottom() - 3
	if first := row.words[0]; row.opens {
		c.line(area.x, area.y+runGap/2, area.right(), area.y+runGap/2, pen{0.3, ruling})
		c.fitted(area.x, y, 46, left, style{bold, 8, ink}, say.Letters.Of(first.Length))
		if row.samePoints {
			c.fitted(area.x+48, y, lengthWidth-53, left, style{regular, 7.5, muted}, say.Points.Of(first.Points))
		}
	}
	area = area.from(area.x + lengthWidth)
	for i, word := range row.words {
		column := area.column(i, row.columns, wordGap)
		s, text := word.set(anyCommon, row.samePoints)
		// A word is never cut short, however long.
		s.size *= min(column.w/c.width(s, text), 1)
		if word.planted {
			c.box(rect{column.x - 2.5, y - 8.8, c.width(s, text) + 5, 11.6}, 3, tint, pen{0.5, ink})
		}
		c.text(column.x, y, left, s, text)
	}
}

// answerSummary counts the words that are listed, and all of them if there are more.
func answerSummary(p Puzzle, listed []answer) string {
	say := p.wording()
	sum := func(count langpack.Plural, words []answer) string {
		points := 0
		for _, word := range words {
			points += word.Points
		}
		return count.Of(len(words)) + ", " + say.Points.Of(points)
	}
	switch len(p.answers) {
	case 0:
		return say.NoWords
	case len(listed):
		return sum(say.Words, listed)
	}
	return fmt.Sprintf(say.InAll, sum(say.CommonWords, listed), sum(say.Words, p.answers))
}

// answerLegend explains the marks that are in use.
func answerLegend(say *langpack.Wording, words []answer, anyCommon bool) string {
	var keys []string
	if slices.ContainsFunc(words, func(a answer) bool { return a.planted }) {
		keys = append(keys, say.PlantedKey)
	}
	if anyCommon && slices.ContainsFunc(words, func(a answer) bool { return !a.Common && !a.planted }) {
		keys = append(keys, say.RarerKey)
	}
	return strings.Join(keys, "; ")
}
