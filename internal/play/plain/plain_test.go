package plain_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"gobble/internal/game/round"
	"gobble/internal/game/rules"
	"gobble/internal/game/solver"
	"gobble/internal/input/textfile"
	"gobble/internal/output/report"
	"gobble/internal/play/plain"
	"gobble/internal/play/session"
	"gobble/internal/system/styling"
	"gobble/internal/testutil/languagetest"
	"gobble/internal/words/wordlist"
)

func newGame(t *testing.T, duration time.Duration) session.Game {
	t.Helper()
	b := languagetest.Board(t, "en:pers/latg/sine/ters")
	words := languagetest.Words(t, b.Language, "plaster", "tears*", "rat*")
	list := wordlist.List{Language: b.Language, Words: words, Name: "test"}
	ruleset := wordlist.Ruleset{Rules: rules.Sets()[0], List: list}
	solution, err := solver.New(list.Words, ruleset.Rules).Solve(b)
	if err != nil {
		t.Fatal(err)
	}
	r := round.New(ruleset.Judge(&b), duration, round.Casual())
	return session.Game{Round: r, Solution: solution, Ruleset: ruleset, Bell: true}
}

// player types into a game and reads its output. The game runs on the fake clock of synctest.
type player struct {
	t         *testing.T
	keyboard  *io.PipeWriter
	interrupt context.CancelFunc
	done      chan error

	mutex  sync.Mutex
	unread strings.Builder
}

func play(t *testing.T, game session.Game, format report.Format, script func(*player)) {
	synctest.Test(t, func(t *testing.T) {
		lines, keyboard := io.Pipe()
		ctx, interrupt := context.WithCancel(t.Context())
		defer interrupt()
		p := &player{t: t, keyboard: keyboard, interrupt: interrupt, done: make(chan error, 1)}
		out := report.Output{Writer: p, Format: format, Style: styling.Style{Width: 80}}
		go func() { p.done <- plain.Play(ctx, game, textfile.Source{Reader: lines}, out) }()
		script(p)
		keyboard.Close()
		if err := <-p.done; err != nil {
			t.Error(err)
		}
	})
}

func (p *player) Write(data []byte) (int, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.unread.Write(data)
}

// after lets time pass, and returns what has been said since the last call.
func (p *player) after(wait time.Duration) string {
	<-time.After(wait)
	synctest.Wait()
	p.mutex.Lock()
	defer p.mutex.Unlock()
	defer p.unread.Reset()
	return p.unread.String()
}

func (p *player) answer(line string) string {
	p.after(0)
	fmt.Fprintln(p.keyboard, line)
	return p.after(0)
}

func (p *player) expectEqual(got, want string) {
	p.t.Helper()
	if got != want {
		p.t.Errorf("got %q, want %q", got, want)
	}
}

func (p *player) expectParts(got string, parts ...string) {
	p.t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			p.t.Errorf("no %q in %q", part, got)
		}
	}
}

func TestWarnsAndEndsOnTimeWhileWaiting(t *testing.T) {
	play(t, newGame(t, 90*time.Second), report.Text, func(p *player) {
		p.expectParts(p.after(0), "P  E  R  S", "You have 1 minute 30 seconds")
		p.expectEqual(p.after(30*time.Second-1), "")
		p.expectEqual(p.after(1), "1 minute left.\n")
		p.expectEqual(p.answer("tears"), "tears: 2 points, 2 in all\n")
		p.expectEqual(p.after(60*time.Second-1), "30 seconds left.\n10 seconds left.\n")
		p.expectParts(p.after(1), "\a", "Time is up.", "You missed 2 words.",
			"You scored 2 points, with 1 of 2 common words: Good!")
	})
}

func TestPauseStopsTheClock(t *testing.T) {
	play(t, newGame(t, 15*time.Second), report.Text, func(p *player) {
		p.after(time.Second)
		p.expectParts(p.answer("/pause"), "Paused")
		p.expectEqual(p.after(time.Hour), "")
		p.expectParts(p.answer("tears"), "paused")
		p.expectEqual(p.answer("/board"), "0 words, 0 points. 14 seconds left.\n")
		p.expectParts(p.answer("/resume"), "P  E  R  S")
		p.expectParts(p.after(14*time.Second), "Time is up.")
	})
}

func TestReasonsRemovalAndHints(t *testing.T) {
	play(t, newGame(t, round.Untimed), report.Text, func(p *player) {
		p.expectEqual(p.answer("rat RAT at zoo lat"), "rat: 1 point, 1 in all\nrat: already found\n"+
			"at: too short\nzoo: not on the board\nlat: not in the word list\n")
		p.expectEqual(p.answer("-rat -rat"), "rat: removed, 0 in all\nrat: not among your words\n")
		p.expectEqual(p.after(time.Hour), "")
		p.expectParts(p.answer("/hint"), "3 letters: 0 of 1.", "A word of 5 letters starts with T.")
		end := p.answer("/quit")
		if p.expectParts(end, "The round is over."); strings.Contains(end, "\a") {
			p.t.Error("the bell rang before time was up")
		}
	})
}

func TestAWordTypedAsTheTimeRunsOutDoesNotCount(t *testing.T) {
	game, start := newGame(t, time.Minute), time.Unix(0, 0)
	game.Round.Start(start)
	_, _ = game.Round.Add(start, "rat")
	_, _ = game.Round.Add(start.Add(time.Minute), "tears")
	play(t, game, report.Text, func(p *player) {
		p.expectParts(p.after(0), "Your words: rat\n", "with 1 of 2 common")
	})
}

func TestATournamentGameHasNoPauseOrAnswers(t *testing.T) {
	game := newGame(t, time.Minute)
	game.Round = round.New(game.Ruleset.Judge(&game.Solution.Board), time.Minute, round.Permissions{})
	play(t, game, report.Text, func(p *player) {
		p.expectEqual(p.answer("/pause"), "This game has no /pause.\n")
		end := p.after(time.Minute)
		if p.expectParts(end, "Time is up."); strings.Contains(end, "plaster") {
			p.t.Errorf("an answer is shown: %s", end)
		}
	})
}

func TestEvents(t *testing.T) {
	play(t, newGame(t, time.Minute), report.JSON, func(p *player) {
		p.expectParts(p.after(1500*time.Millisecond), `{"event":"start","board":"en:pers/latg/sine/ters"`,
			`"duration":60}`)
		p.expectEqual(p.answer("tears"),
			`{"event":"word","word":"tears","status":"ok","points":2,"score":2,"elapsed":1.5}`+"\n")
		p.expectEqual(p.answer("-tears"),
			`{"event":"removed","word":"tears","status":"ok","points":2,"score":0,"elapsed":1.5}`+"\n")
		p.expectEqual(p.after(55*time.Second), "")
		p.interrupt()
		var end struct {
			Event, Reason string
			Missed        []report.JSONMissed
		}
		if err := json.Unmarshal([]byte(p.after(0)), &end); err != nil {
			p.t.Fatal(err)
		}
		isTears := func(word report.JSONMissed) bool { return word.Word == "tears" && word.Points == 2 && word.Common }
		if end.Event != "end" || end.Reason != "interrupted" || !slices.ContainsFunc(end.Missed, isTears) {
			p.t.Errorf("the end is %+v", end)
		}
	})
}

func TestAFailedWriteEndsTheRound(t *testing.T) {
	closed, out := io.Pipe()
	closed.Close()
	err := plain.Play(t.Context(), newGame(t, round.Untimed), textfile.Source{Reader: strings.NewReader("rat\n")},
		report.Output{Writer: out, Format: report.Text})
	if !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("the error is %v", err)
	}
}

func TestMissedWordsAreRareWhenEveryCommonOneWasFound(t *testing.T) {
	play(t, newGame(t, round.Untimed), report.Text, func(p *player) {
		p.answer("tears rat")
		p.expectParts(p.answer("/quit"), "rarer: plaster")
	})
}
