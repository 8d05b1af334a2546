package pages

import (
	"fmt"
	"strings"
	"testing"

	"gobble/internal/base/paper"
	"gobble/internal/testutil/puzzletest"
	"gobble/internal/words/puzzle"
)

// class returns two weeks of puzzles for two pupils. Each theme word has the given clue.
func class(t *testing.T, clue string, words ...string) (puzzles []puzzle.Puzzle) {
	t.Helper()
	for i := range 4 {
		p := puzzletest.FromCode(t, puzzletest.RichBoard, words...)
		p.Title, p.Topic, p.Player = fmt.Sprint("Week ", i/2+1), i/2+1, []string{"Nguyễn", "Bob"}[i%2]
		for _, word := range p.ThemeWords() {
			word.Entry.Clue, word.Entry.Article = clue, "the "
		}
		puzzles = append(puzzles, p)
	}
	return puzzles
}

func TestAClassGetsCluesBookmarksAndAPageOfAnswersForEachWeek(t *testing.T) {
	d := New(paper.A4, Design{Bank: puzzle.CluesBank})
	d.Add(class(t, "a dish", "plate"), 1, ThemeAnswers)
	wantText(t, d.pages[0], "Week 1", "Name Nguyễn", "1 a dish\u00a0(5) the")
	if sheet := strings.Join(texts(d.pages[0]), " "); strings.Contains(sheet, "plate") {
		t.Errorf("the sheet gives the answer away: %s", sheet)
	}
	wantText(t, d.pages[5], "Answers Week 2 1 plate a dish", "Nguyễn", "Bob", "A1 plate")
	want := "[{Week 1 1 [{Nguyễn 1 []} {Bob 2 []}]} {Week 2 3 [{Nguyễn 3 []} {Bob 4 []}]} " +
		"{Answers 5 [{Week 1 5 []} {Week 2 6 []}]}]"
	if got := fmt.Sprint(d.bookmarks); got != want || d.Pages() != 6 {
		t.Errorf("%d pages have the bookmarks %s", d.Pages(), got)
	}
}

func TestCluesOfAnyLengthFitEveryLayout(t *testing.T) {
	words := strings.Fields("plate rat sine tears late pear seat line nest rest tire sing gnat lint pale tale star tin")
	for _, clue := range []string{"", "dog", strings.Repeat("a long clue ", 30)} {
		for _, count := range []int{1, 8, len(words)} {
			puzzles := class(t, clue, words[:count]...)[:2]
			for _, layout := range []Layout{Worksheets, Book, Plain} {
				for _, perPage := range PerPage() {
					d := New(paper.Letter, Design{Layout: layout, Bank: puzzle.CluesBank})
					d.Add(puzzles, perPage, CommonAnswers)
					t.Run(fmt.Sprint(len(clue), count, layout, perPage), func(t *testing.T) { checkLayout(t, d) })
				}
			}
		}
	}
}
