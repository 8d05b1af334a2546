package scoring_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gobble/internal/game/board"
	"gobble/internal/game/rules"
	"gobble/internal/game/scoring"
	"gobble/internal/game/solver"
	"gobble/internal/testutil/languagetest"
)

func newJudge(t *testing.T) scoring.Judge {
	b := languagetest.Board(t, "en:snrt/oiel/eqtt/rsat")
	return scoring.Judge{
		Language: b.Language, Rules: rules.Sets()[0], Board: &b,
		Words: languagetest.Words(t, b.Language, "quit*", "quite*", "tie*", "let*", "lettre", "cafe*", "no*"),
	}
}

func TestStatusIsTheFirstThatApplies(t *testing.T) {
	full := newJudge(t)
	noBoard, noList, family := full, full, full
	noBoard.Board = nil
	noList.Words, noList.Denied = nil, languagetest.Words(t, full.Language, "tie")
	family.Blocked = languagetest.Words(t, full.Language, "tie", "zzz")
	for _, c := range []struct {
		judge      scoring.Judge
		word, want string
	}{
		{full, "QUITE", "quite ok 2"},
		{full, "no", "no too_short 0"},
		{full, "zz", "zz too_short 0"},
		{full, "zzz", "zzz not_on_board 0"},
		{full, "café", "cafe not_on_board 0"},
		{full, "qit", "qit not_on_board 0"},
		{full, "sns", "sns not_on_board 0"},
		{full, "don't", "don't not_on_board 0"},
		{full, "snr", "snr not_a_word 0"},
		{noBoard, "cafe\u0301", "cafe ok 1"},
		{noBoard, "don't", "don't not_a_word 0"},
		{noList, "snr", "snr ok 1"},
		{noList, "tie", "tie not_a_word 0"},
		{noList, "zzz", "zzz not_on_board 0"},
		{family, "tie", "t** not_a_word 0"},
		{family, "zzz", "z** not_on_board 0"},
	} {
		v, err := c.judge.Check(c.word)
		if got := fmt.Sprint(v.Key, " ", v.Status, " ", v.Points); got != c.want || err != nil {
			t.Errorf("%s: got %s, %v; want %s", c.word, got, err, c.want)
		}
	}
}

func TestTable(t *testing.T) {
	lists := []scoring.List{
		{Name: "dan"},
		{Name: "cy", Words: []string{"let", "LET", "snr"}},
		{Name: "bob", Words: []string{"Quite", "tie", "snr"}},
		{Name: "ann", Words: []string{"quite", "quit", "quite"}},
	}
	for sharing, want := range map[scoring.Sharing][]string{
		scoring.CancelShared: {
			"1 ann 1 shared ok duplicate", "1 bob 1 shared ok not_a_word", "1 cy 1 ok duplicate not_a_word", "4 dan 0",
		},
		scoring.KeepShared: {
			"1 ann 3 ok ok duplicate", "1 bob 3 ok ok not_a_word", "3 cy 1 ok duplicate not_a_word", "4 dan 0",
		},
	} {
		results, err := newJudge(t).Table(lists, sharing)
		var got []string
		for _, r := range results {
			fields := []string{fmt.Sprint(r.Rank), r.Name, fmt.Sprint(r.Points)}
			for _, v := range r.Words {
				fields = append(fields, string(v.Status))
			}
			got = append(got, strings.Join(fields, " "))
		}
		if err != nil || !slices.Equal(got, want) ||
			!slices.Equal(results[0].Words[0].SharedBy, []string{"ann", "bob"}) {
			t.Errorf("got %q, %v", got, err)
		}
	}
}

func TestBestMissedAreCommonFirst(t *testing.T) {
	solution := solver.Solution{List: []board.Word{
		{Key: "rarest"}, {Key: "found", Common: true}, {Key: "rare"}, {Key: "tie", Common: true},
	}}
	best := scoring.Best(scoring.Missed(solution, nil, []scoring.Verdict{{Word: board.NewWord("found")}}), 2)
	if len(best) != 2 || best[0].Key != "tie" || best[1].Key != "rarest" {
		t.Errorf("got %+v", best)
	}
}

func TestARosterFindsANameHoweverItIsWritten(t *testing.T) {
	roster := scoring.Roster{}
	for _, player := range []string{"Äijä Lee", "Bob.", "Bob"} {
		roster.Add(player, player)
	}
	for name, want := range map[string]string{
		" äijä  LEE:": "Äijä Lee", "A\u0308ija\u0308 Lee": "Äijä Lee", "bob": "Bob", "bob.": "Bob.", "Aija Lee": "",
	} {
		if got, _ := roster.Find(name); got != want {
			t.Errorf("%q is %q, want %q", name, got, want)
		}
	}
}
