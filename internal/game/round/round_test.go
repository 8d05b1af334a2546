package round_test

import (
	"errors"
	"flag"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"gobble/internal/game/round"
	"gobble/internal/game/rules"
	"gobble/internal/game/scoring"
	"gobble/internal/game/solver"
	"gobble/internal/testutil/languagetest"
)

func at(seconds int) time.Time { return time.Unix(int64(seconds), 0) }

func newJudge(t *testing.T) scoring.Judge {
	t.Helper()
	b := languagetest.Board(t, "en:pers/latg/sine/ters")
	return scoring.Judge{
		Language: b.Language, Rules: rules.Sets()[0], Board: &b,
		Words:   languagetest.Words(t, b.Language, "plaster", "tears*", "rat*", "sin"),
		Denied:  languagetest.Words(t, b.Language, "net"),
		Blocked: languagetest.Words(t, b.Language, "tit"),
	}
}

// started returns a round that started at second 0.
func started(t *testing.T, duration time.Duration) (*round.Round, solver.Solution) {
	t.Helper()
	judge := newJudge(t)
	solution, err := solver.New(judge.Words, judge.Rules).Solve(*judge.Board)
	if err != nil {
		t.Fatal(err)
	}
	r := round.New(judge, duration, round.Casual())
	r.Start(at(0))
	return r, solution
}

func add(t *testing.T, r *round.Round, second int, word string, want scoring.Status) {
	t.Helper()
	if v, err := r.Add(at(second), word); err != nil || v.Status != want {
		t.Errorf("%s at %d s is %q (%v), want %q", word, second, v.Status, err, want)
	}
}

func TestVerdictsAndScore(t *testing.T) {
	r, _ := started(t, time.Minute)
	add(t, r, 1, "TEARS", scoring.OK)
	add(t, r, 2, "tears", scoring.Duplicate)
	add(t, r, 3, "at", scoring.TooShort)
	add(t, r, 4, "zebra", scoring.NotOnBoard)
	add(t, r, 5, "lat", scoring.NotAWord)
	add(t, r, 59, "rat", scoring.OK)
	add(t, r, 60, "plaster", scoring.Late)
	add(t, r, 61, "plaster", scoring.Duplicate)
	if r.Score() != 3 || r.LateScore() != 5 || len(r.Found()) != 2 || len(r.Late()) != 1 {
		t.Errorf("score %d and %d late, from %v", r.Score(), r.LateScore(), r.Words())
	}
}

func TestRemove(t *testing.T) {
	r, _ := started(t, time.Minute)
	add(t, r, 1, "tears", scoring.OK)
	if _, ok := r.Remove(at(2), "Tears"); !ok || r.Score() != 0 {
		t.Errorf("removed is %v, and the score %d", ok, r.Score())
	}
	add(t, r, 3, "tears", scoring.OK)
	add(t, r, 70, "rat", scoring.Late)
	for word, want := range map[string]bool{"tears": false, "rat": true, "sin": false} {
		if _, ok := r.Remove(at(71), word); ok != want {
			t.Errorf("after the end, removing %s is %v", word, ok)
		}
	}
}

func TestNoWordsWhileHiddenOrOnceRevealed(t *testing.T) {
	r, _ := started(t, time.Minute)
	ready := round.New(scoring.Judge{}, time.Minute, round.Casual())
	if _, err := ready.Add(at(0), "rat"); !errors.Is(err, round.ErrNotPlaying) {
		t.Errorf("before the start: %v", err)
	}
	r.Pause(at(1))
	if _, err := r.Add(at(2), "rat"); !errors.Is(err, round.ErrNotPlaying) {
		t.Errorf("in a pause: %v", err)
	}
	if r.Reveal(at(3)); r.Revealed() {
		t.Error("revealed before the end")
	}
	r.Stop(at(4))
	r.Reveal(at(5))
	if _, err := r.Add(at(6), "rat"); !errors.Is(err, round.ErrNotPlaying) {
		t.Errorf("once revealed: %v", err)
	}
}

func TestEndings(t *testing.T) {
	for _, c := range []struct {
		duration time.Duration
		end      func(*round.Round, time.Time)
		second   int
		want     round.Ending
	}{
		{time.Minute, (*round.Round).Stop, 59, round.Stopped},
		{time.Minute, (*round.Round).Stop, 60, round.TimeUp},
		{time.Minute, (*round.Round).Interrupt, 59, round.Interrupted},
		{time.Minute, (*round.Round).Interrupt, 60, round.TimeUp},
		{round.Untimed, (*round.Round).Stop, 9999, round.Stopped},
	} {
		r, _ := started(t, c.duration)
		c.end(r, at(c.second))
		if got := r.Ending(at(99999)); got != c.want {
			t.Errorf("%v ended at %d s is %s, want %s", c.duration, c.second, got, c.want)
		}
	}
}

func TestClockCountsOnlyPlayedTime(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		r := round.New(scoring.Judge{}, time.Minute, round.Casual())
		r.Start(at(0))
		now, played, running := 0, 0, true
		for _, wait := range rapid.SliceOf(rapid.IntRange(0, 25)).Draw(t, "waits") {
			if now += wait; running {
				played = min(played+wait, 60)
			}
			if running = rapid.Bool().Draw(t, "running"); running {
				r.Resume(at(now))
			} else {
				r.Pause(at(now))
			}
			isOver := r.State(at(now)) == round.Over
			if r.Elapsed(at(now)) != time.Duration(played)*time.Second || isOver != (played == 60) {
				t.Fatalf("elapsed %v in state %v, want %d s", r.Elapsed(at(now)), r.State(at(now)), played)
			}
		}
	})
}

func TestHouseWords(t *testing.T) {
	r, _ := started(t, time.Minute)
	for _, word := range []string{"late", "late", "net", "tit"} {
		add(t, r, 1, word, scoring.NotAWord)
	}
	if _, ok := r.Allow(at(2), "late"); ok {
		t.Error("allowed during the round")
	}
	add(t, r, 61, "plant", scoring.NotAWord)
	if refused := r.Refused(); len(refused) != 2 || refused[0].Key != "late" || refused[1].Key != "plant" {
		t.Fatalf("on offer: %v", refused)
	}
	if claimed := r.Claimed(); len(claimed) != 2 || claimed[0].Key != "late" || claimed[1].Key != "net" {
		t.Errorf("claimed: %v; want neither the blocked word nor the late one", claimed)
	}
	r.Allow(at(62), "net")
	r.Allow(at(62), "late")
	r.Allow(at(62), "plant")
	if r.Score() != 1 || r.LateScore() != 2 || len(r.Refused()) != 0 {
		t.Errorf("score %d and %d late, with %v left", r.Score(), r.LateScore(), r.Refused())
	}
	add(t, r, 63, "late", scoring.Duplicate)
}

func TestHintsGrowUntilTheWordIsFound(t *testing.T) {
	r, solution := started(t, round.Untimed)
	expect := func(start string, length int) {
		t.Helper()
		hint, err := r.Hint(at(1), solution)
		if err != nil || hint.Start != start || hint.Length != length || len(hint.Path) != len(start) {
			t.Errorf("hint %+v (%v), want %s of %d", hint, err, start, length)
		}
	}
	expect("t", 5)
	expect("te", 5)
	add(t, r, 1, "tears", scoring.OK)
	for _, start := range []string{"r", "ra", "rat", "rat"} {
		expect(start, 3)
	}
	wantProgress := []round.LengthCount{{3, 0, 2}, {5, 1, 1}, {7, 0, 1}}
	if got := r.Progress(solution); !slices.Equal(got, wantProgress) {
		t.Errorf("progress %v, want %v", got, wantProgress)
	}
	for _, word := range []string{"rat", "sin", "plaster"} {
		add(t, r, 1, word, scoring.OK)
	}
	if _, err := r.Hint(at(1), solution); !errors.Is(err, round.ErrAllFound) || r.Hints() != 6 {
		t.Errorf("with all found: %v, after %d hints", err, r.Hints())
	}
	timed, _ := started(t, time.Minute)
	if _, err := timed.Hint(at(1), solution); !errors.Is(err, round.ErrTimed) {
		t.Errorf("in a timed round: %v", err)
	}
}

func TestARoundRefusesWhatItDoesNotAllow(t *testing.T) {
	_, solution := started(t, round.Untimed)
	for _, permissions := range []round.Permissions{{}, round.Casual()} {
		r := round.New(newJudge(t), round.Untimed, permissions)
		r.Start(at(0))
		_, hintErr := r.Hint(at(1), solution)
		add(t, r, 2, "sing", scoring.NotAWord)
		r.Stop(at(3))
		_, lateErr := r.Add(at(4), "rat")
		_, allowed := r.Allow(at(5), "sing")
		if (hintErr == nil) != permissions.Hints || (lateErr == nil) != permissions.LateWords ||
			allowed != permissions.HouseWords {
			t.Errorf("%+v: a hint gives %v, a late word %v and a house word %v", permissions, hintErr, lateErr, allowed)
		}
	}
}
