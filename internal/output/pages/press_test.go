package pages

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gobble/internal/base/paper"
	"gobble/internal/game/board"
	"gobble/internal/game/deal"
	"gobble/internal/game/rules"
	"gobble/internal/output/canvas"
	"gobble/internal/output/pages/parts"
	"gobble/internal/testutil/puzzletest"
	"gobble/internal/words/puzzle"
)

func textMarks(marks []canvas.Mark) (texts []canvas.Text) {
	for _, mark := range marks {
		if text, ok := mark.(canvas.Text); ok {
			texts = append(texts, text)
		}
	}
	return texts
}

func joinedText(p *page) (joined string) {
	for _, text := range textMarks(p.Marks) {
		joined += text.Text + " "
	}
	return joined
}

func TestNoTextOfABookIsUnderSevenPoints(t *testing.T) {
	fiveByEight := paper.Size{Width: 5 * paper.Inch, Height: 8 * paper.Inch}
	for code, sheet := range map[string]paper.Size{"en": fiveByEight, "fr": fiveByEight, "de": sixByNine} {
		size := map[paper.Size]board.Size{fiveByEight: fourByFour, sixByNine: {Rows: 5, Cols: 5}}[sheet]
		puzzles := puzzletest.Deal(t, code, size, 24)
		for _, perPage := range PerPage() {
			d := New(sheet, Design{Layout: Book})
			d.Add(puzzles, perPage, CommonAnswers)
			for number, p := range d.pages {
				for _, text := range textMarks(p.Marks) {
					if text.Size*d.scale < 7 || strings.Contains(text.Text, "…") {
						t.Fatalf("%s, %d to a page, page %d: %q at %g pt",
							code, perPage, number+1, text.Text, text.Size)
					}
				}
			}
		}
	}
}

func TestABookCountsTheWordsOfEachLength(t *testing.T) {
	p := puzzletest.FromCode(t, "en:pers/latg/sine/ters")
	word := func(length int) puzzle.Answer { return puzzle.Answer{Word: board.Word{Length: length, Common: true}} }
	p.Answers = []puzzle.Answer{word(6), word(4), word(4), word(3)}
	d := New(sixByNine, Design{Layout: Book})
	d.Add([]puzzle.Puzzle{p}, 1, NoAnswers)
	// Each length is followed by its count.
	if text := joinedText(d.pages[3]); !strings.Contains(text, "Letters Words 3 1 4 2 5 0 6 1 ") {
		t.Errorf("the page says %q", text)
	}
}

func TestTargetsNeverFallAsTheLevelsRise(t *testing.T) {
	puzzles := puzzletest.Deal(t, "en", fourByFour, 6)
	for i := range puzzles {
		puzzles[i].Level, puzzles[i].FewestWords = deal.Difficulties()[i/2], 30
	}
	// One hard board has fewer words than its level promises, as when planted words get priority.
	puzzles[5].Answers = puzzles[5].ExpectedAnswers()[:9]
	d := New(sixByNine, Design{Layout: Book})
	d.Add(puzzles, 2, NoAnswers)
	var before [3]int
	seen := 0
	for _, p := range d.pages {
		words := strings.Fields(joinedText(p))
		for i, word := range words {
			target := strings.Replace(word, "All", "Super", 1)
			if at := slices.Index([]string{"Good", "Great", "Super"}, target); at >= 0 {
				if count, err := strconv.Atoi(words[i+1]); err == nil {
					if seen++; count < before[at] {
						t.Errorf("%s falls from %d to %d", word, before[at], count)
					}
					before[at] = count
				}
			}
		}
	}
	if seen != 3*len(puzzles) || before[2] != 9 {
		t.Errorf("found %d targets, and the highest is %d", seen, before[2])
	}
}

func TestTheCoverFitsTheBook(t *testing.T) {
	puzzles := puzzletest.Deal(t, "en", fourByFour, 2)
	for _, pageCount := range []int{24, 78, 80, 828} {
		title, author := strings.Repeat("A long title ", 8), strings.Repeat("Ann ", 20)
		c := cover{parts.NewContext(parts.Options{ForPress: true}).NewCanvas(), title, author, puzzles}
		size := c.draw(sixByNine, pageCount)
		spine := float64(pageCount) * 0.002252 * paper.Inch
		if math.Abs(size.Width-12.25*paper.Inch-spine) > 0.001 || size.Height != 9.25*paper.Inch {
			t.Errorf("%d pages give a cover of %v", pageCount, size)
		}
		spineStart, hasSpineText := 6.125*paper.Inch, false
		for _, text := range textMarks(c.Marks) {
			end := text.X + c.Width(text.Style, text.Text)
			if text.Downwards {
				hasSpineText, end = true, text.X+text.Size*canvas.CapHeight
			}
			isOnSpine := text.X >= spineStart && end <= spineStart+spine
			touchesSpine := text.X < spineStart+spine && end > spineStart
			isOnBarcode := end < spineStart && text.Y > (9.125-1.45)*paper.Inch
			if text.Size < 7 || isOnBarcode || isOnSpine != text.Downwards || touchesSpine != text.Downwards {
				t.Errorf("%d pages: %+v is too small or out of place", pageCount, text)
			}
		}
		if hasSpineText != (pageCount >= 80) {
			t.Errorf("%d pages: text on the spine is %t", pageCount, hasSpineText)
		}
	}
}

func TestASheetShowsValuesAndBonuses(t *testing.T) {
	p := puzzletest.FromCode(t, "en:jers/latg/sine/ters:2l=1:3w=2")
	p.Ruleset.Rules, _ = rules.Named("ruzzle")
	d := a4("")
	d.AddWorksheet(Worksheet{Puzzle: p})
	for _, want := range []string{"J 10 2L E 1 3W R 1 ", "2–4 sum 5 sum + 5 ", "Add up the values"} {
		if text := joinedText(d.pages[0]); !strings.Contains(text, want) {
			t.Errorf("the sheet lacks %q: %s", want, text)
		}
	}
}
