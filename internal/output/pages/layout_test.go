package pages

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"gobble/internal/base/paper"
	"gobble/internal/game/board"
	"gobble/internal/game/rules"
	"gobble/internal/words/catalog"
)

// checkTidy fails if any text runs into other text, or anything nears the paper's edge.
func checkTidy(t *testing.T, d *Document) {
	t.Helper()
	d.addLongCodes()
	printable := rect{0, 0, d.paper.Width, d.paper.Height}.inset(18)
	type inked struct {
		rect
		text string
	}
	for i, p := range d.pages {
		var lines []inked
		for _, m := range slices.Concat(p.marks, d.footer(i)) {
			var area rect
			switch m := m.(type) {
			case textMark:
				area = rect{m.x, m.y - m.size*capHeight, d.metrics.width(m.style, m.text), m.size * capHeight}
				lines = append(lines, inked{area, m.text})
			case boxMark:
				area = m.rect
			case lineMark:
				area = rect{min(m.x1, m.x2), min(m.y1, m.y2), max(m.x1-m.x2, m.x2-m.x1), max(m.y1-m.y2, m.y2-m.y1)}
			}
			if area.w < 0 || area.h < 0 || area.x < printable.x || area.y < printable.y || area.right() > printable.right() || area.bottom() > printable.bottom() {
				t.Fatalf("page %d: %+v is off the page", i+1, m)
			}
		}
		slices.SortFunc(lines, func(a, b inked) int { return cmp.Compare(a.y, b.y) })
		for k, a := range lines {
			for _, b := range lines[k+1:] {
				if b.y >= a.bottom() {
					break
				}
				if a.x < b.right() && b.x < a.right() {
					t.Fatalf("page %d: %q runs into %q", i+1, a.text, b.text)
				}
			}
		}
	}
}

func TestEveryLayoutIsTidy(t *testing.T) {
	titles := []string{"", "Class 3B", strings.Repeat("Winter words ", 15), strings.Repeat("W", MaxTitle)}
	sizes := []board.Size{{Rows: 3, Cols: 3}, {Rows: 4, Cols: 4}, {Rows: 6, Cols: 6}, {Rows: 3, Cols: 9}, {Rows: 12, Cols: 3}, {Rows: 13, Cols: 13}, {Rows: 3, Cols: 90}}
	if testing.Short() {
		sizes = sizes[1:3]
	}
	for _, code := range []string{"en", "fi"} {
		for _, size := range sizes {
			puzzles := dealPuzzles(t, code, size, 2)
			puzzles[1].Number = 1 << 53
			for _, sheet := range []paper.Size{paper.A4, paper.Letter} {
				for i, title := range titles {
					t.Run(fmt.Sprint(code, " ", size, " ", sheet, " title ", i), func(t *testing.T) {
						d := New(sheet, Design{Title: title})
						for _, perPage := range PerPage() {
							d.AddPuzzles(slices.Repeat(puzzles, 6)[:max(perPage, 2)], perPage)
						}
						d.AddAnswers(puzzles, CommonAnswers)
						checkTidy(t, d)
					})
				}
			}
		}
	}
}

func TestACrowdedWorksheetIsTidy(t *testing.T) {
	long := strings.Repeat("Mmmm wwww ", 30)
	for _, steps := range []int{1, 12, 99} {
		table := rules.Rules{Name: rules.House, MinLength: 2}
		for i := range steps {
			table.Table = append(table.Table, rules.Step{Length: 2 + i, Points: 1_000_000 - i})
		}
		for _, code := range []string{"fi:q+ua.t/talo/kisa/mies", "en:a", "en:" + strings.Repeat("/"+strings.Repeat("z", 25), 25)[1:]} {
			t.Run(fmt.Sprint(steps, " ", code[:4]), func(t *testing.T) {
				p := puzzleOf(t, code)
				p.Terms.Rules, p.Label = table, long
				d := New(paper.Letter, Design{Title: long})
				d.AddWorksheet(Worksheet{Puzzle: p, Player: long, Subtitle: long, Rule: long})
				checkTidy(t, d)
			})
		}
	}
}

func TestWorksheet(t *testing.T) {
	d := a4("Spring Cup")
	p := puzzleOf(t, "en:qite/t+has./mwnz/rest", "quite", "rest")
	p.Label = "Round 2"
	d.AddWorksheet(Worksheet{Puzzle: p, Player: "Ann", Subtitle: "Table 3, against Bob", Rule: "Shared words score nothing."})
	wantText(t, d.pages[0], "Spring Cup", "Round 2", "Name Ann", "Date", "Table 3, against Bob", "Qu I T E Th A S M W N Z", p.Board.Code(),
		"Qu counts as two letters.", "dark tile", "Shared words score nothing.", "Good", "2 theme words")

	d.AddWorksheet(Worksheet{Puzzle: p, NoTargets: true})
	if slices.Contains(texts(d.pages[1]), "Good") {
		t.Error("NoTargets left the targets in")
	}
}

func TestOnlyTurnableLettersAreUnderlined(t *testing.T) {
	for code, want := range map[string]int{"en:mwnz": 4, "en:aqt+hi+n.": 0} {
		c := canvas{metrics: newMetrics()}
		c.grid(0, 0, grid{puzzleOf(t, code).Board, 50})
		lines := slices.DeleteFunc(c.marks, func(m mark) bool { _, isLine := m.(lineMark); return !isLine })
		if len(lines) != want {
			t.Errorf("%s has %d underlines, want %d", code, len(lines), want)
		}
	}
}

func TestTwoLettersFitTheirTile(t *testing.T) {
	c := canvas{metrics: newMetrics()}
	c.grid(0, 0, grid{puzzleOf(t, "en:qt+hw+mm+w").Board, 50})
	var die boxMark
	for _, m := range c.marks {
		switch m := m.(type) {
		case boxMark:
			die = m
		case textMark:
			if m.x < die.x+2 || m.x+c.width(m.style, m.text) > die.right()-2 {
				t.Errorf("%s sticks out of its tile", m.text)
			}
		}
	}
}

func TestEveryCardHasItsNumberAndCode(t *testing.T) {
	puzzles := dealPuzzles(t, "en", board.Size{Rows: 4, Cols: 4}, 13)
	for perPage, pages := range map[int]int{1: 13, 2: 7, 4: 4, 6: 3, 12: 2} {
		d := a4("")
		if d.AddPuzzles(puzzles, perPage); d.Pages() != pages {
			t.Fatalf("%d to a page took %d pages, want %d", perPage, d.Pages(), pages)
		}
		for i, p := range puzzles {
			wantText(t, d.pages[i/perPage], fmt.Sprintf("Board %d ", i+1), p.Board.Code())
		}
	}
}

func TestALongCodeIsPrintedOnceAtTheEnd(t *testing.T) {
	p := puzzleOf(t, "en:"+strings.Repeat("/"+strings.Repeat("xz", 50), 100)[1:])
	d := a4("")
	d.AddPuzzles([]Puzzle{p}, 1)
	d.AddAnswers([]Puzzle{p}, AllAnswers)
	checkTidy(t, d)
	wantText(t, d.pages[0], catalog.Wording("en").CodeIsAtEnd)
	rows := slices.DeleteFunc(texts(d.pages...), func(line string) bool { return !strings.Contains(line, "xz") })
	if got := strings.Join(rows, ""); got != p.Board.Code() {
		t.Errorf("the pages hold %d characters of code, want %d", len(got), len(p.Board.Code()))
	}
	if notes := d.Notes(); len(notes) != 1 || !strings.Contains(notes[0], "mm wide") {
		t.Errorf("notes = %q, want one on the tiny tiles", notes)
	}
}

func TestPointsRows(t *testing.T) {
	sets := rules.Sets()
	shorter, longer := sets[0], sets[3]
	shorter.MinLength, longer.MinLength = 2, 10
	house, _ := rules.ParseTable("4=2,5=2,6=5")
	house.MinLength = 3
	for want, table := range map[string]rules.Rules{
		"[{3–4 1} {5 2} {6 3} {7 5} {8 10} {9+ 14}]":         sets[0],
		"[{4 1} {5 2} {6 3} {7 5} {8 11} {9+ 2 per letter}]": sets[3],
		"[{2–4 1} {5 2} {6 3} {7 5} {8 10} {9+ 14}]":         shorter,
		"[{10+ 2 per letter}]":                               longer,
		"[{3 1} {4–5 2} {6+ 5}]":                             house,
	} {
		if got := fmt.Sprint(pointsRows(table, catalog.Wording("en"))); got != want {
			t.Errorf("%s: got %s, want %s", table, got, want)
		}
	}
}

func TestTablesFlowUnderTheirHeader(t *testing.T) {
	table := Table{Title: "Standings", Header: []string{"Rank", "Name", "Against", "Points"}, Align: "rllc"}
	for i := range 100 {
		table.Rows = append(table.Rows, []string{fmt.Sprint(i + 1), fmt.Sprintf("player %d", i+1)})
	}
	wide := table
	wide.Rows = [][]string{{"1", strings.Repeat("W", 300), strings.Repeat("M", 300), "12345"}}
	d := a4("Spring Cup")
	d.AddTables("Results", table, wide)
	checkTidy(t, d)
	if d.Pages() < 3 {
		t.Fatalf("100 rows took %d pages", d.Pages())
	}
	for _, p := range d.pages {
		wantText(t, p, "Spring Cup Results", "Standings Rank Name Against Points")
	}
	wantText(t, d.pages[d.Pages()-1], "W…", "12345")
	names := slices.DeleteFunc(texts(d.pages...), func(line string) bool { return !strings.HasPrefix(line, "player") })
	if len(names) != 100 || names[99] != "player 100" {
		t.Errorf("the names are %q", names)
	}
}

func TestTheFooterOfAPageInSeveralLanguagesTakesTwoLines(t *testing.T) {
	d := a4("")
	p := d.newPage()
	for _, name := range []string{"English", "Swedish", "German", "Bulgarian"} {
		p.credits = append(p.credits, "house rules (3=1,5=2,7=9); the added "+name+" list")
	}
	var printed strings.Builder
	for _, m := range d.footer(0) {
		line := m.(textMark)
		printed.WriteString(line.text)
		if line.size != 7 {
			t.Errorf("%q has shrunk to %.1f points", line.text, line.size)
		}
	}
	for _, credit := range p.credits {
		if !strings.Contains(printed.String(), credit) {
			t.Errorf("the footer %q lacks %q", printed.String(), credit)
		}
	}
}
