package challenge

import (
	"errors"
	"math/rand/v2"
	"os"
	"reflect"
	"regexp"
	"testing"
	"time"

	"gobble/internal/game/board"
	"gobble/internal/game/rules"
	"gobble/internal/game/solver"
	"gobble/internal/game/spec"
	"gobble/internal/testutil/languagetest"
)

func played(t *testing.T, code string, random *rand.Rand, lists, words int) Challenge {
	t.Helper()
	c := Challenge{Board: languagetest.Board(t, code), Lists: make([][]board.Word, lists)}
	c.Game = spec.Game{Language: c.Board.Language.Code, Duration: 3 * time.Minute, Rules: rules.Sets()[0]}
	solution, err := solver.New(languagetest.Builtin(t, c.Board.Language.Code), c.Game.Rules).Solve(c.Board)
	if err != nil {
		t.Fatal(err)
	}
	for i := range c.Lists {
		for _, at := range random.Perm(len(solution.List))[:min(words, len(solution.List))] {
			word := board.NewWord(solution.List[at].Key)
			word.Path = solution.List[at].Path
			c.Lists[i] = append(c.Lists[i], word)
		}
	}
	return c
}

func TestACodeGivesBackItsRound(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	house, err := rules.ParseTable("2=1,5=40")
	if err != nil {
		t.Fatal(err)
	}
	for range 20 {
		for _, code := range []string{
			"en:pers/latg/sine/ters", "fi:kast/nyoe/iutä/adrm", "en:sea.t/rtine", "en:a",
			"en:d+e+-a@/su=mt/-+e+ri+n+go:2l=2:3w=5:12p=1",
		} {
			want := played(t, code, random, 1+random.IntN(2), random.IntN(40))
			if random.IntN(2) == 0 {
				want.Game.Rules, want.Game.Duration, want.Game.Words.Dict = house, 0, []string{spec.None}
			} else if random.IntN(2) == 0 {
				want.Game, _ = want.Game.With(spec.Text(spec.Rules, rules.Ruzzle), spec.Text(spec.Values, "e=7,ä=0"))
			}
			got, err := Parse(" "+want.Code()+".\n", languagetest.Catalog.ParseCode)
			if err != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("got %+v, %v; want %+v", got, err, want)
			}
		}
	}
}

func TestACodeIsShortPlainAndRefusedIfChanged(t *testing.T) {
	code := played(t, "en:pers/latg/sine/ters", rand.New(rand.NewPCG(3, 4)), 1, 30).Code()
	if !regexp.MustCompile(`^1[0-9A-Za-z]{60,149}$`).MatchString(code) {
		t.Fatalf("got %q", code)
	}
	for i := range code {
		other := "a"
		if code[i] == 'a' {
			other = "A"
		}
		for _, changed := range []string{
			code[:i], code[i+1:], code[:i] + other + code[i+1:], code[:i] + code[i+1:], code[:i] + "0" + code[i:],
		} {
			if _, err := Parse(changed, languagetest.Catalog.ParseCode); !errors.Is(err, ErrDamaged) {
				t.Fatalf("%q: got %v", changed, err)
			}
		}
	}
}

func TestAnyNumberWithAValidChecksumIsReadSafely(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 500 {
		var w writer
		w.text("en:pers/latg/sine/ters")
		w.text("gobble")
		w.put(3, maxLength)
		for range random.IntN(60) {
			w.put(random.IntN(256), 256)
		}
		code := plainVersion + w.encode(plainVersion)
		if c, err := Parse(code, languagetest.Catalog.ParseCode); err == nil && c.Code() != code {
			t.Fatalf("%+v is not what the number holds", c)
		}
	}
}

func TestTheStoredCodeOfVersion2Opens(t *testing.T) {
	code, err := os.ReadFile("../../../testdata/stored/challenge-v2/code.txt")
	if err != nil {
		t.Fatal(err)
	}
	c, err := Parse(string(code), languagetest.Catalog.ParseCode)
	if err != nil {
		t.Fatal(err)
	}
	results, err := c.Results()
	if err != nil || c.Board.Code() != "en:st@re:2w=1" ||
		results[0].Words[0].Key != "stare" || results[0].Points != 15 {
		t.Errorf("got %+v, %v on %v", results, err, c.Board)
	}
}
