package pages

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gobble/internal/base/paper"
	"gobble/internal/game/board"
	"gobble/internal/game/rules"
	"gobble/internal/output/canvas"
	"gobble/internal/testutil/puzzletest"
	"gobble/internal/words/catalog"
	"gobble/internal/words/puzzle"
)

func TestNothingOverlapsInAnyLayout(t *testing.T) {
	titles := []string{"", "Class 3B", strings.Repeat("Winter words ", 15), strings.Repeat("W", MaxTitle)}
	sizes := []board.Size{
		{Rows: 3, Cols: 3}, {Rows: 4, Cols: 4}, {Rows: 6, Cols: 6}, {Rows: 3, Cols: 9},
		{Rows: 12, Cols: 3}, {Rows: 13, Cols: 13}, {Rows: 3, Cols: 90},
	}
	if testing.Short() {
		sizes = sizes[1:3]
	}
	for _, code := range []string{"en", "fi"} {
		for _, size := range sizes {
			puzzles := puzzletest.Deal(t, code, size, 2)
			puzzles[1].Number = 1 << 53
			for _, sheet := range []paper.Size{paper.A4, paper.Letter} {
				for i, title := range titles {
					t.Run(fmt.Sprint(code, " ", size, " ", sheet, " title ", i), func(t *testing.T) {
						d := New(sheet, Design{Title: title})
						for _, perPage := range PerPage() {
							d.AddPuzzles(slices.Repeat(titled(title, puzzles...), 6)[:max(perPage, 2)], perPage)
						}
						d.AddAnswers(puzzles, CommonAnswers)
						checkLayout(t, d)
					})
				}
			}
		}
	}
}

func TestNothingOverlapsOnACrowdedWorksheet(t *testing.T) {
	long := strings.Repeat("Mmmm wwww ", 30)
	hugeBoard := "en:" + strings.Repeat("/"+strings.Repeat("z", 25), 25)[1:]
	for _, steps := range []int{1, 12, 99} {
		table := rules.Rules{Name: rules.House, MinLength: 2}
		for i := range steps {
			table.Table = append(table.Table, rules.Step{Length: 2 + i, Points: 1_000_000 - i})
		}
		for _, code := range []string{"fi:q+ua.t/talo/kisa/mies", "en:a", hugeBoard} {
			t.Run(fmt.Sprint(steps, " ", code[:4]), func(t *testing.T) {
				p := puzzletest.FromCode(t, code)
				p.Ruleset.Rules, p.Label, p.Title = table, long, long
				d := New(paper.Letter, Design{Title: long})
				p.Player = long
				d.AddWorksheet(Worksheet{Puzzle: p, Subtitle: long, ExtraRule: long})
				checkLayout(t, d)
			})
		}
	}
}

func TestWorksheet(t *testing.T) {
	d := a4("")
	p := puzzletest.FromCode(t, "en:qite/t+has./mwnz/rest", "quite", "rest")
	p.Title, p.Label, p.Player = "Spring Cup", "Round 2", "Ann"
	d.AddWorksheet(Worksheet{
		Puzzle: p, Subtitle: "Table 3, against Bob", ExtraRule: "Shared words score nothing.",
	})
	wantText(t, d.pages[0], "Spring Cup", "Round 2", "Name Ann", "Date", "Table 3, against Bob",
		"Qu I T E Th A S M W N Z", p.Board.Code(),
		"Qu counts as two letters.", "dark tile", "Shared words score nothing.", "Good", "2 theme words")

	d.AddWorksheet(Worksheet{Puzzle: p, NoTargets: true})
	if slices.Contains(texts(d.pages[1]), "Good") {
		t.Error("NoTargets left the targets in")
	}
}

func TestEveryCardHasItsNumberAndCode(t *testing.T) {
	puzzles := puzzletest.Deal(t, "en", fourByFour, 13)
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
	p := puzzletest.FromCode(t, "en:"+strings.Repeat("/"+strings.Repeat("xz", 50), 100)[1:])
	d := a4("")
	d.AddPuzzles([]puzzle.Puzzle{p}, 1)
	d.AddAnswers([]puzzle.Puzzle{p}, AllAnswers)
	checkLayout(t, d)
	wantText(t, d.pages[0], catalog.Wording("en").CodeIsAtEnd)
	rows := slices.DeleteFunc(texts(d.pages...), func(line string) bool { return !strings.Contains(line, "xz") })
	if got := strings.Join(rows, ""); got != p.Board.Code() {
		t.Errorf("the pages hold %d characters of code, want %d", len(got), len(p.Board.Code()))
	}
	if notes := d.Notes(); len(notes) != 1 || !strings.Contains(notes[0], "mm wide") {
		t.Errorf("notes = %q, want one on the tiny tiles", notes)
	}
}

func TestATableRepeatsItsHeaderOnEachPage(t *testing.T) {
	table := Table{Title: "Standings", Header: []string{"Rank", "Name", "Against", "Points"}, Align: "rllc"}
	for i := range 100 {
		table.Rows = append(table.Rows, []string{fmt.Sprint(i + 1), fmt.Sprintf("player %d", i+1)})
	}
	wide := table
	wide.Rows = [][]string{{"1", strings.Repeat("W", 300), strings.Repeat("M", 300), "12345"}}
	d := a4("Spring Cup")
	d.AddTables("Results", table, wide)
	checkLayout(t, d)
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
	for _, m := range d.footer(p, 1) {
		line := m.(canvas.Text)
		printed.WriteString(line.Text)
		if line.Size != 7 {
			t.Errorf("%q has shrunk to %.1f points", line.Text, line.Size)
		}
	}
	for _, credit := range p.credits {
		if !strings.Contains(printed.String(), credit) {
			t.Errorf("the footer %q lacks %q", printed.String(), credit)
		}
	}
}

func TestEachPuzzleIsDrawnUnderItsOwnTitle(t *testing.T) {
	puzzles := puzzletest.Deal(t, "en", fourByFour, 2)
	puzzles[0].Title, puzzles[1].Title = "Week 1", "Week 2"
	for _, layout := range []Layout{Worksheets, Plain} {
		for _, perPage := range []int{1, 2} {
			d := New(paper.A4, Design{Layout: layout, Title: "Autumn term"})
			d.Add(puzzles, perPage, CommonAnswers)
			wantText(t, d.pages[0], "Week 1")
			wantText(t, d.pages[1/perPage], "Week 2")
			wantText(t, d.pages[d.Pages()-1], "Autumn term")
		}
	}
}
