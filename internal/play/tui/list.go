package tui

import (
	"fmt"
	"image"
	"slices"

	"gobble/internal/game/board"
	"gobble/internal/game/round"
	"gobble/internal/game/scoring"
	"gobble/internal/system/terminal"
)

// kind is what can be done with a word in the list.
type kind int

const (
	settled kind = iota
	removable
	refused
)

type item struct {
	board.Word
	kind kind
	tone tone
}

type section struct {
	heading string
	items   []item
}

// row is a line of the list: a heading, or words side by side.
type row section

// list is where the player is in the list of words.
type list struct {
	chosen string
	top    int
	// scrolled is set when the wheel has moved the list, which then need not show the chosen word.
	scrolled bool
}

func (m *model) sections() []section {
	of := func(heading string, words []scoring.Verdict, k kind) section {
		s := section{heading: heading}
		for _, v := range words {
			v.Points = m.Round.PointsFor(v)
			s.items = append(s.items, item{Word: v.Word, kind: k})
		}
		return s
	}
	if m.state() == round.Playing {
		found := of("", m.Round.Found(), removable)
		slices.Reverse(found.items)
		return []section{found}
	}
	if m.duel != nil {
		var sections []section
		for _, part := range m.duel.Parts() {
			s := of(part.Heading, part.Words, settled)
			for i, v := range part.Words {
				s.items[i].Points = v.Points
			}
			sections = append(sections, s)
		}
		return append(sections, m.missed...)
	}
	found, late := of("Your words", m.Round.Found(), settled), of("Late", m.Round.Late(), removable)
	slices.SortStableFunc(found.items, func(a, b item) int { return b.Points - a.Points })
	slices.Reverse(late.items)
	return append([]section{late, of("Refused: + allows a house word", m.Round.Refused(), refused), found}, m.missed...)
}

// missedSections groups words by length, the common ones first and the rare ones dim.
func missedSections(missed, all []board.Word) []section {
	isCommon := scoring.CommonAmong(all)
	var sections []section
	for _, run := range scoring.ByLength(missed) {
		s := section{heading: fmt.Sprintf("%d letters: %d missed", run[0].Length, len(run))}
		for _, word := range scoring.Best(run, len(run)) {
			it := item{Word: word}
			if !isCommon(word) {
				it.tone = quiet
			}
			s.items = append(s.items, it)
		}
		sections = append(sections, s)
	}
	return sections
}

// listColumns returns how many words fit side by side, and the width of each.
func (m *model) listColumns() (count, width int) {
	const besideWord, scrollBar = 8, 1
	l, _ := m.layout()
	// Only words that are on show set the width, which would else give away the longest.
	longest := 9
	for _, v := range slices.Concat(m.Round.Words(), m.Round.Refused()) {
		longest = max(longest, v.Length)
	}
	if m.Round.Revealed() || m.duel != nil {
		longest = max(longest, m.Solution.Longest)
	}
	room := l.panel.Dx() - scrollBar
	count = max(room/(longest+besideWord), 1)
	return count, room / count
}

func (m *model) listRows() []row {
	columns, _ := m.listColumns()
	var rows []row
	for _, s := range m.sections() {
		if s.heading != "" && len(s.items) > 0 {
			rows = append(rows, row{heading: s.heading})
		}
		for items := range slices.Chunk(s.items, columns) {
			rows = append(rows, row{items: items})
		}
	}
	return rows
}

func (s *list) find(rows []row) (y, x int, found bool) {
	for y, r := range rows {
		if x := slices.IndexFunc(r.items, func(it item) bool { return it.Key == s.chosen }); x >= 0 {
			return y, x, true
		}
	}
	return 0, 0, false
}

func (s *list) chosenItem(rows []row) (item, bool) {
	y, x, found := s.find(rows)
	if !found {
		return item{}, false
	}
	return rows[y].items[x], true
}

// neighbour returns the word some places across or some rows down from the chosen one, or the first if none is.
func (s *list) neighbour(rows []row, across, down int) item {
	rows = slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return len(r.items) == 0 })
	y, x, found := s.find(rows)
	x += across
	switch {
	case !found:
		return rows[0].items[0]
	case x < 0 && y > 0:
		y, x = y-1, len(rows[y-1].items)
	case x >= len(rows[y].items) && y+1 < len(rows):
		y, x = y+1, 0
	}
	items := rows[min(max(y+down, 0), len(rows)-1)].items
	return items[min(max(x, 0), len(items)-1)]
}

func (s *list) scroll(by int) { s.top, s.scrolled = s.top+by, true }

func (m *model) drawList(c *terminal.Canvas, area image.Rectangle) {
	rows, s, height := m.listRows(), &m.list, area.Dy()
	if height <= 0 {
		return
	}
	if y, _, found := s.find(rows); found && !s.scrolled {
		// The row above stays in sight, since it may be the heading.
		s.top = max(min(s.top, y-1), y-height+1)
	}
	s.top = max(min(s.top, len(rows)-height), 0)
	_, width := m.listColumns()
	for y, r := range rows[s.top:min(s.top+height, len(rows))] {
		c.Put(area.Min.X, area.Min.Y+y, r.heading, accent.text())
		for x, it := range r.items {
			m.drawItem(c, image.Rect(0, 0, width-1, 1).Add(area.Min).Add(image.Pt(x*width, y)), it)
		}
	}
	if len(rows) > height {
		bar := image.Rect(area.Max.X-1, area.Min.Y, area.Max.X, area.Max.Y)
		c.Fill(bar, '│', quiet.text())
		thumb := max(height*height/len(rows), 1)
		bar.Min.Y += s.top * (height - thumb) / (len(rows) - height)
		bar.Max.Y = bar.Min.Y + thumb
		c.Fill(bar, '┃', accent.text())
	}
}

// drawItem draws a word's points, the word, and the button that removes or allows it.
func (m *model) drawItem(c *terminal.Canvas, area image.Rectangle, it item) {
	style, points := it.tone.text(), quiet.text()
	if it.Key == m.list.chosen {
		style = terminal.Style{Reverse: true, Bold: true}
		points = style
	}
	y := area.Min.Y
	x := c.Put(area.Min.X, y, fmt.Sprintf("%2d ", it.Points), points)
	x = c.Put(x, y, it.Spelling+" ", style)
	m.targets = append(m.targets, target{area, do(func() { m.choose(it) })})
	switch it.kind {
	case removable:
		m.button(c, x, y, "× ", quiet.text(), do(func() { m.remove(it.Word) }))
	case refused:
		m.button(c, x, y, "+ ", good.text(), do(func() { m.allow(it.Word) }))
	case settled:
	}
}
