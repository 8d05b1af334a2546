package scoring_test

import (
	"strings"
	"testing"

	"gobble/internal/game/scoring"
	"gobble/internal/testutil/languagetest"
)

func TestHandicapsAtATable(t *testing.T) {
	judge := newJudge(t)
	judge.Board = new(languagetest.Board(t, "en:pers/latg/sine/ters"))
	judge.Words = languagetest.Builtin(t, "en")
	// Without handicaps, "tears" and "sit" cancel. That leaves amy 1 point for "net", and dad 5 for "plaster".
	for _, test := range []struct {
		given    string
		amy, dad int
	}{
		{"", 1, 5},
		{"amy=+5", 6, 5},
		{"DAD=-7", 1, -2},
		{"amy=x2", 2, 5},
		{"dad=X1.5", 1, 8},
		{"amy=+5 amy=×2", 7, 5},
		{"amy=keep", 4, 5},
		{"amy=keep,x3 dad=keep", 12, 8},
		{"dad=min4", 2, 5}, // his "sit" is too short, so it no longer cancels hers
		{"amy=min2", 2, 5}, // her "at" counts
		{"amy=none", 1, 5},
	} {
		handicaps, err := scoring.ParseHandicaps(strings.Fields(test.given), []string{"amy", "dad"})
		if err != nil {
			t.Fatal(err)
		}
		results, err := judge.Table([]scoring.List{
			{Name: "amy", Words: []string{"tears", "sit", "net", "at"}, Handicap: handicaps["amy"]},
			{Name: "dad", Words: []string{"tears", "sit", "plaster"}, Handicap: handicaps["dad"]},
		}, scoring.CancelShared)
		if err != nil {
			t.Fatal(err)
		}
		points := map[string]int{}
		for _, result := range results {
			points[result.Name] = result.HandicapPoints
			for _, word := range result.Words {
				points[result.Name] += word.Points
			}
			if points[result.Name] != result.Points {
				t.Errorf("%s: the parts of %+v do not add up", test.given, result)
			}
		}
		if points["amy"] != test.amy || points["dad"] != test.dad || results[0].Points < results[1].Points {
			t.Errorf("%s: got %v with %s first, want %d and %d",
				test.given, points, results[0].Name, test.amy, test.dad)
		}
	}
}

func TestAHandicapReadsBackFromItsText(t *testing.T) {
	for _, text := range []string{"+5", "-1000000", "x2", "x0.1", "x1.15", "min2", "keep", "x100,-3,min5,keep"} {
		if handicap, err := scoring.ParseHandicap(text); err != nil || handicap.String() != text {
			t.Errorf("%s: got %q, %v", text, handicap, err)
		}
	}
}

func TestABadHandicapIsRefusedWithItsCause(t *testing.T) {
	for text, want := range map[string]string{
		"amy": "is not NAME=WHAT", "=x2": "is not NAME=WHAT", "ami=x2": `(amy and dad); did you mean "amy"?`,
		"amy=": "choose from +5", "amy=5": "choose from +5", "amy=x": "choose from +5", "amy=x1,5": "choose from +5",
		"amy=x0": "is not from x0.1", "amy=xNaN": "is not from x0.1", "amy=+1000001": "over the limit",
		"amy=min1": "as in min4", "amy=x2,x3": "same kind",
	} {
		_, err := scoring.ParseHandicaps([]string{text}, []string{"amy", "dad"})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
