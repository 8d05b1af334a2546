package deal_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gobble/internal/game/board"
	"gobble/internal/game/deal"
	"gobble/internal/game/lexicon"
	"gobble/internal/game/rules"
	"gobble/internal/game/solver"
	"gobble/internal/testutil/languagetest"
)

func dealTopic(t testing.TB, topic deal.Topic, blocked *lexicon.Lexicon) ([]deal.Part, error) {
	t.Helper()
	d, err := deal.NewDealer(deal.Request{Seed: "term"}, languagetest.Language(t, "en"), board.Size{Rows: 4, Cols: 4})
	if err == nil {
		lists := deal.Lists{Rules: rules.Sets()[0], Answers: languagetest.Builtin(t, "en"), Blocked: blocked}
		err = d.UseListsForTopics(lists)
	}
	if err != nil {
		t.Fatal(err)
	}
	return d.DealTopic(topic)
}

func TestEveryPupilGetsADifferentBoardWithAllTheWords(t *testing.T) {
	topic := deal.Topic{
		Words: strings.Fields(spellingList)[:8], Levels: []deal.Difficulty{deal.Hard, "", deal.Easy, deal.Hard, ""},
	}
	if _, err := dealTopic(t, topic, nil); err == nil {
		t.Error("the words fitted a board that may not grow")
	}
	topic.MayGrow = true
	parts, err := dealTopic(t, topic, nil)
	if err != nil || len(parts) != 1 {
		t.Fatalf("got %d parts, %v", len(parts), err)
	}
	misses := 0
	for i, dealt := range parts[0].Boards {
		isSame := func(other deal.Dealt) bool { return other.Board.Equal(dealt.Board) }
		if dealt.Level != topic.Levels[i] || slices.ContainsFunc(parts[0].Boards[:i], isSame) {
			t.Errorf("board %d, %s, is a repeat or has the level %q", i, dealt.Board, dealt.Level)
		}
		for _, word := range topic.Words {
			if letters, _ := dealt.Board.Language.Spell(nil, word); solver.SimplestPath(dealt.Board, letters) == nil {
				t.Errorf("%s lacks %s", dealt.Board, word)
			}
		}
		if dealt.Level == deal.Hard {
			words, lang := languagetest.Builtin(t, "en"), dealt.Board.Language
			dice := lang.DiceFor(dealt.Board.Rows, dealt.Board.Cols)
			band := deal.Calibrate(lang, dice, words, rules.Sets()[0]).Band(deal.Hard)
			tally, _ := solver.New(words, rules.Sets()[0]).Tally(dealt.Board)
			misses += min(band.Distance(tally.CommonWords), 1)
		}
	}
	if len(parts[0].Misses) != misses {
		t.Errorf("%d hard boards miss their level, but the part has %v", misses, parts[0].Misses)
	}
}

func TestBoardsThatShareASlowLayoutStillDifferAndHideNoBlockedWord(t *testing.T) {
	pack, _ := languagetest.Catalog.Open("en")
	blocked, _ := pack.Blocked()
	topic := deal.Topic{Words: strings.Fields(spellingList), MayGrow: true, Levels: make([]deal.Difficulty, 9)}
	parts, err := dealTopic(t, topic, blocked)
	if err != nil {
		t.Fatal(err)
	}
	for _, part := range parts {
		previous := ""
		for _, dealt := range part.Boards {
			var paths []board.Path
			for _, word := range part.Words {
				letters, _ := dealt.Board.Language.Spell(nil, word)
				paths = append(paths, solver.SimplestPath(dealt.Board, letters))
			}
			tally, _ := solver.ForBlocked(blocked).Tally(dealt.Board)
			lacksWord := slices.ContainsFunc(paths, func(path board.Path) bool { return path == nil })
			if lacksWord || tally.Words > 0 || fmt.Sprint(paths) == previous {
				t.Errorf("%s has %d blocked words, and its words at %v", dealt.Board, tally.Words, paths)
			}
			previous = fmt.Sprint(paths)
		}
	}
}

// BenchmarkAWeekForAClass deals fifteen words for thirty pupils of three levels.
func BenchmarkAWeekForAClass(b *testing.B) {
	topic := deal.Topic{Words: strings.Fields(spellingList), MayGrow: true}
	topic.Levels = slices.Repeat(deal.Difficulties(), 10)
	for b.Loop() {
		if _, err := dealTopic(b, topic, nil); err != nil {
			b.Fatal(err)
		}
	}
}
