package session_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gobble/internal/config"
	"gobble/internal/game/board"
	"gobble/internal/game/challenge"
	"gobble/internal/game/deal"
	"gobble/internal/game/spec"
	"gobble/internal/play/history"
	"gobble/internal/play/session"
	"gobble/internal/system/styling"
	"gobble/internal/testutil/languagetest"
	"gobble/internal/words/wordlist"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// newSession starts a session whose files are in a folder of its own.
func newSession(t *testing.T, options session.Options, given ...spec.Value) (s *session.Session, dir string) {
	t.Helper()
	dir = t.TempDir()
	var stored []string
	for _, key := range config.Keys() {
		stored = append(stored, key.Name)
	}
	file := &config.File{Path: filepath.Join(dir, "config.yaml"), Languages: languagetest.Catalog}
	settings, err := config.Load(file, nil, stored...)
	must(t, err)
	options.Settings, options.Languages = settings.Override(given...), languagetest.Catalog
	options.Note = func(text string) { t.Errorf("note: %s", text) }
	options.Deal = func(game spec.Game, ruleset wordlist.Ruleset, _ func(string)) (deal.Dealt, error) {
		dealer, err := deal.NewDealer(game.Dealing, ruleset.List.Language, game.Size)
		must(t, err)
		must(t, dealer.UseLists(ruleset.ForDealing()))
		return dealer.ToPlay()
	}
	options.OwnSettings = func() (*config.Settings, error) { return settings, nil }
	options.History = func() (history.File, error) {
		return history.FileAt(filepath.Join(dir, "history.jsonl")), nil
	}
	s, err = session.New(options)
	must(t, err)
	return s, dir
}

// commands shows what a summary's commands are made of.
type commands struct{}

func (commands) Challenge(code string) string { return code }

func (commands) SameBoard(b board.Board, dailyDate string, game []spec.Value) string {
	return fmt.Sprint(cmp.Or(dailyDate, b.Code()), " ", game)
}

func choose(t *testing.T, s *session.Session, name, choice string) {
	t.Helper()
	row := slices.IndexFunc(s.Pane(), func(setting session.Setting) bool { return setting.Name == name })
	must(t, s.Change(row, slices.Index(s.Pane()[row].Choices, choice)))
}

func play(t *testing.T, s *session.Session, words ...string) {
	t.Helper()
	r := s.Game().Round
	r.Start(time.Now())
	for _, word := range words {
		_, err := r.Add(time.Now(), word)
		must(t, err)
	}
	r.Stop(time.Now())
	must(t, s.Keep())
}

func TestTwoSessionsShareNothing(t *testing.T) {
	environment := os.Environ()
	one, oneDir := newSession(t, session.Options{}, spec.Text(spec.Seed, "1"))
	other, otherDir := newSession(t, session.Options{}, spec.Text(spec.Seed, "1"))
	before := other.Board.Code()
	choose(t, one, "Language", "Finnish")
	choose(t, one, "Size", "5x5")
	choose(t, one, "Time", "1:00")
	if b := one.Board; b.Language.Code != "fi" || b.Rows != 5 || one.Game().Round.Duration() != time.Minute {
		t.Errorf("the changed session has %s for %s", b, one.Game().Round.Duration())
	}
	must(t, other.SameBoard())
	if other.Board.Code() != before || other.Game().Round.Duration() != 3*time.Minute ||
		!slices.Equal(os.Environ(), environment) {
		t.Errorf("the change reached the other session or the environment: %s for %s",
			other.Board, other.Game().Round.Duration())
	}
	stored, _ := os.ReadFile(filepath.Join(oneDir, "config.yaml"))
	_, err := os.Stat(filepath.Join(otherDir, "config.yaml"))
	if err == nil || !strings.Contains(string(stored), "language: fi") {
		t.Errorf("stored %q, and the other file gives %v", stored, err)
	}
}

func TestDailySummaryGivesNothingAway(t *testing.T) {
	s, _ := newSession(t, session.Options{}, spec.Text(spec.Daily, "2026-01-02"))
	word := s.Game().Solution.List[0].Key
	play(t, s, word)
	summary := s.Result(styling.Style{Width: 80}) + s.Footnotes(styling.Style{Width: 80}, commands{})
	if strings.Contains(summary, word) || strings.Contains(summary, "en:") ||
		!strings.Contains(summary, "with 1 of") ||
		!strings.Contains(summary, "Same board: 2026-01-02 [{language [en]}]\n") {
		t.Errorf("after %q the summary is:\n%s", word, summary)
	}
	canChange := func(row session.Setting) bool { return len(row.Choices) > 1 }
	if s.Game().Round.Permissions().HouseWords || slices.ContainsFunc(s.Pane(), canChange) {
		t.Error("the daily game can be changed")
	}
}

func TestAHouseWordCountsForThePlayerAndTheBoard(t *testing.T) {
	s, dir := newSession(t, session.Options{Board: languagetest.Board(t, "en:pers/latg/sine/ters")})
	before := s.Game().Solution.Tally
	play(t, s, "plas", "lpe")
	must(t, s.Allow("lpe"))
	rounds, _, err := history.FileAt(filepath.Join(dir, "history.jsonl")).Read()
	must(t, err)
	if len(rounds) != 1 || !slices.Contains(rounds[0].Words, "lpe") || rounds[0].BoardPoints != before.Points+1 {
		t.Errorf("the board had %d points, and the history is %+v", before.Points, rounds)
	}
	must(t, s.SameBoard())
	if got := s.Game().Solution.Words; got != before.Words+1 {
		t.Errorf("the next round has %d words, want %d", got, before.Words+1)
	}
}

func TestLettingThePlayersDecideKeepsTheirOwnList(t *testing.T) {
	s, dir := newSession(t, session.Options{Board: languagetest.Board(t, "en:pers/latg/sine/ters")})
	own := filepath.Join(dir, "own.txt")
	must(t, os.WriteFile(own, []byte("tears\n"), 0o600))
	s.Settings = s.Settings.Override(spec.Text(spec.Dict, own))
	choose(t, s, "Words", "players decide")
	decided := s.Game().Ruleset.List.PlayersDecide
	choose(t, s, "Words", "word list")
	if _, err := os.Stat(filepath.Join(dir, "config.yaml")); err == nil || !decided || s.Game().Solution.Words != 1 {
		t.Errorf("decided: %v; the board has %d words; the config file gives %v",
			decided, s.Game().Solution.Words, err)
	}
}

func TestTheBoardAfterAChallengeHasThePlayersOwnRules(t *testing.T) {
	big, err := spec.Default().With(spec.Text(spec.Rules, "big"))
	must(t, err)
	b := languagetest.Board(t, "en:pers/latg/sine/ters")
	sent := &challenge.Challenge{Board: b, Game: big, Lists: [][]board.Word{nil}}
	s, _ := newSession(t, session.Options{Challenge: sent})
	during := s.Game().Ruleset.Rules.Name
	play(t, s, "tears")
	search, err := s.NewBoard()
	must(t, err)
	must(t, search()())
	if after := s.Game().Ruleset.Rules.Name; during != "big" || after != "gobble" {
		t.Errorf("the rules are %s in the challenge and %s after it", during, after)
	}
}
