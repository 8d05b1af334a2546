package gamescreen

import (
	"fmt"
	"image"
	"slices"

	"gobble/internal/game/board"
	"gobble/internal/game/coach"
	"gobble/internal/game/round"
	"gobble/internal/game/scoring"
	"gobble/internal/play/tui"
	"gobble/internal/system/terminal"
)

// itemKind says what the player can do with a word in the list.
type itemKind int

const (
	readOnly itemKind = iota
	removable
	refused
)

type item struct {
	board.Word
	kind itemKind
	tone tui.Tone
}

type section struct {
	heading string
	items   []item
}

// row is a line of the list. It has either a heading or some words side by side.
type row section

// listPosition is the selection and the scroll position in the list of words.
type listPosition struct {
	// selected is the key of the selected word, or "". top is the index of the first visible row.
	selected string
	top      int
	// scrolled is set when the mouse wheel has moved the list. The selected word may then be out of sight.
	scrolled bool
}

// sections returns the contents of the list, which depend on whether the round is over.
func (m *model) sections() []section {
	if m.practice != nil {
		return m.cardSections()
	}
	newSection := func(heading string, words []scoring.Verdict, k itemKind) section {
		s := section{heading: heading}
		for _, v := range words {
			v.Points = m.Round.PointsFor(v)
			s.items = append(s.items, item{Word: v.Word, kind: k})
		}
		return s
	}
	if m.state() == round.Playing {
		found := newSection("", m.Round.Found(), removable)
		slices.Reverse(found.items)
		return []section{found}
	}
	if m.duel != nil {
		var sections []section
		for _, part := range m.duel.Parts() {
			s := newSection(part.Heading, part.Words, readOnly)
			for i, v := range part.Words {
				s.items[i].Points = v.Points
			}
			sections = append(sections, s)
		}
		return append(sections, m.missed...)
	}
	found, late := newSection("Your words", m.Round.Found(), readOnly), newSection("Late", m.Round.Late(), removable)
	slices.SortStableFunc(found.items, func(a, b item) int { return b.Points - a.Points })
	slices.Reverse(late.items)
	refusedWords := newSection("Refused: + allows a house word", m.Round.Refused(), refused)
	return append([]section{late, refusedWords, found}, m.missed...)
}

// missedSections puts the near misses first, and groups the other words by length. In each section the common words
// come first, and the rare ones are dimmed.
func missedSections(missed, all []board.Word, nearMisses []coach.NearMiss) []section {
	isCommon := scoring.CommonAmong(all)
	var sections []section
	add := func(heading string, words []board.Word) {
		s := section{heading: heading}
		for _, word := range scoring.Best(words, len(words)) {
			it := item{Word: word}
			if !isCommon(word) {
				it.tone = tui.Quiet
			}
			s.items = append(s.items, it)
		}
		sections = append(sections, s)
	}
	for _, near := range nearMisses {
		add("One step from "+near.Found.Spelling, near.Missed)
		missed = slices.DeleteFunc(slices.Clone(missed), func(word board.Word) bool {
			return slices.ContainsFunc(near.Missed, func(other board.Word) bool { return other.Key == word.Key })
		})
	}
	for _, group := range scoring.ByLength(missed) {
		add(fmt.Sprintf("%d letters: %d missed", group[0].Length, len(group)), group)
	}
	return sections
}

// listColumns returns how many words fit side by side, and the width of each.
func (m *model) listColumns() (count, width int) {
	const marginWidth, scrollBarWidth = 8, 1
	l, _ := m.layout()
	// Only visible words may set the width. Otherwise it would give away the length of the board's longest word.
	longest := 9
	for _, v := range slices.Concat(m.Round.Words(), m.Round.Refused()) {
		longest = max(longest, v.Length)
	}
	if m.Round.Revealed() || m.duel != nil {
		longest = max(longest, m.Solution.Longest)
	}
	room := l.panel.Dx() - scrollBarWidth
	count = max(room/(longest+marginWidth), 1)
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

func (s *listPosition) find(rows []row) (y, x int, found bool) {
	for y, r := range rows {
		if x := slices.IndexFunc(r.items, func(it item) bool { return it.Key == s.selected }); x >= 0 {
			return y, x, true
		}
	}
	return 0, 0, false
}

func (s *listPosition) selectedItem(rows []row) (item, bool) {
	y, x, found := s.find(rows)
	if !found {
		return item{}, false
	}
	return rows[y].items[x], true
}

// neighbour returns the word that is some columns across and some rows down from the selected word. If no word is
// selected, it returns the first.
func (s *listPosition) neighbour(rows []row, across, down int) item {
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

func (s *listPosition) scroll(by int) { s.top, s.scrolled = s.top+by, true }

func (m *model) drawList(c *terminal.Canvas, area image.Rectangle) {
	rows, s, height := m.listRows(), &m.list, area.Dy()
	if height <= 0 {
		return
	}
	if y, _, found := s.find(rows); found && !s.scrolled {
		// Keep the row above the selection in sight, because it may be the heading.
		s.top = max(min(s.top, y-1), y-height+1)
	}
	s.top = max(min(s.top, len(rows)-height), 0)
	_, width := m.listColumns()
	for y, r := range rows[s.top:min(s.top+height, len(rows))] {
		c.Put(area.Min.X, area.Min.Y+y, r.heading, tui.Accent.Style())
		for x, it := range r.items {
			m.drawItem(c, image.Rect(0, 0, width-1, 1).Add(area.Min).Add(image.Pt(x*width, y)), it)
		}
	}
	if len(rows) > height {
		scrollBar := image.Rect(area.Max.X-1, area.Min.Y, area.Max.X, area.Max.Y)
		c.Fill(scrollBar, '│', tui.Quiet.Style())
		thumb := max(height*height/len(rows), 1)
		scrollBar.Min.Y += s.top * (height - thumb) / (len(rows) - height)
		scrollBar.Max.Y = scrollBar.Min.Y + thumb
		c.Fill(scrollBar, '┃', tui.Accent.Style())
	}
}

// drawItem draws a word's points, the word, and the button that removes or allows it.
func (m *model) drawItem(c *terminal.Canvas, area image.Rectangle, it item) {
	style, points := it.tone.Style(), tui.Quiet.Style()
	if it.Key == m.list.selected {
		style = terminal.Style{Reverse: true, Bold: true}
		points = style
	}
	y := area.Min.Y
	x := c.Put(area.Min.X, y, fmt.Sprintf("%2d ", it.Points), points)
	x = c.Put(x, y, it.Spelling+" ", style)
	m.buttons = append(m.buttons, button{area, tui.Do(func() { m.selectItem(it) })})
	switch it.kind {
	case removable:
		m.drawButton(c, x, y, "× ", tui.Quiet.Style(), tui.Do(func() { m.remove(it.Word) }))
	case refused:
		m.drawButton(c, x, y, "+ ", tui.Good.Style(), tui.Do(func() { m.allow(it.Word) }))
	case readOnly:
	}
}
