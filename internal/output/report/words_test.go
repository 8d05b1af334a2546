package report

import (
	"strings"
	"testing"

	"gobble/internal/game/board"
	"gobble/internal/game/rules"
	"gobble/internal/game/scoring"
	"gobble/internal/game/solver"
	"gobble/internal/system/styling"
	"gobble/internal/testutil/languagetest"
	"gobble/internal/words/wordlist"
)

var plainStyle = styling.Style{Width: 80}

func TestWordsOfOneLengthShowTheirOwnPointsIfTheyDiffer(t *testing.T) {
	words := []board.Word{
		{Spelling: "plate", Length: 5, Points: 9, Common: true},
		{Spelling: "tepal", Length: 5, Points: 4},
		{Spelling: "pal", Length: 3, Points: 2, Common: true},
		{Spelling: "rat", Length: 3, Points: 2, Common: true},
	}
	want := "5 letters: 2 words, 13 points\n  plate (9)\n  rarer: tepal (4)\n" +
		"3 letters: 2 words at 2 points = 4\n  pal rat\n"
	if got := WordsByLength(plainStyle, words, words); got != want {
		t.Errorf("got:\n%swant:\n%s", got, want)
	}
}

func TestPeopleSeeTheSpellingAndMachineFormatsGiveTheKey(t *testing.T) {
	b := languagetest.Board(t, "en:eleve/xxxxx")
	ruleset := wordlist.Ruleset{
		Rules: rules.Sets()[0],
		List:  wordlist.List{Language: b.Language, Words: languagetest.Words(t, b.Language, "eleve")},
	}
	word := board.Word{Key: "eleve", Spelling: "élève", Length: 5, Points: 2, Path: board.Path{0, 1, 2, 3, 4}}
	solution := solver.Solution{Board: b, Tally: solver.Tally{Words: 1, Points: 2}, List: []board.Word{word}}
	verdicts := []scoring.Verdict{{Word: word, Status: scoring.OK}}

	check := func(what string, format Format, text string) {
		t.Helper()
		text = strings.ReplaceAll(text, b.Code(), "")
		if format == JSON {
			before, after, found := strings.Cut(text, `"word":"eleve","spellings":["élève"]`)
			if !found {
				t.Errorf("%s as JSON lacks the spellings:\n%s", what, text)
			}
			text = before + "eleve" + after
		}
		if forPeople := format == Text; strings.Contains(text, "élève") != forPeople {
			t.Errorf("%s as %s:\n%s", what, format, text)
		} else if !forPeople && !strings.Contains(text, "eleve") {
			t.Errorf("%s as %s lacks the key:\n%s", what, format, text)
		}
	}
	for _, format := range []Format{Text, Words, CSV, JSON} {
		writer := NewSolutions(format, plainStyle, ruleset)
		check("a solution", format, string(writer.Append(nil, &solution)))
		check("a ruling", format, string(writer.AppendRulings(nil, b, verdicts)))
	}
	scores := Scores{Ruleset: ruleset, Results: []scoring.Result{{Name: "Ann", Rank: 1, Points: 2, Words: verdicts}}}
	for _, format := range []Format{Text, CSV, JSON} {
		var text strings.Builder
		if err := (Output{Writer: &text, Format: format, Style: plainStyle}).Show(scores.Forms()); err != nil {
			t.Fatal(err)
		}
		check("a score", format, text.String())
	}
}
