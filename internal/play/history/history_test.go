package history_test

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"gobble/internal/play/history"
)

var defaults = history.Settings{
	Language: "en", Size: "4x4", Duration: 180, Rules: "gobble", MinLength: 3, Dictionary: "builtin",
}

// scored returns a round whose time is derived from its points, so that different scores are different rounds.
func scored(points int, words ...string) history.Round {
	return history.Round{
		Time: time.Unix(int64(points), 0).UTC(), Board: "en:ab/cd", Settings: defaults, Points: points, Words: words,
	}
}

func newFile(t *testing.T) history.File {
	return history.FileAt(filepath.Join(t.TempDir(), "data", "history.jsonl"))
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Error(err)
	}
}

func read(t *testing.T, file history.File) (points, damaged []int) {
	t.Helper()
	rounds, damaged, err := file.Read()
	check(t, err)
	for _, r := range rounds {
		points = append(points, r.Points)
	}
	return points, damaged
}

func TestVersion1StillOpens(t *testing.T) {
	rounds, damaged, err := history.FileAt("../../../testdata/stored/history-v1/history.jsonl").Read()
	if err != nil || len(damaged) > 0 || len(rounds) != 6 {
		t.Fatalf("%d rounds, damaged %v, %v", len(rounds), damaged, err)
	}
	if best := history.Best(rounds, defaults); best.Points != 9 || best.Rounds != 3 {
		t.Errorf("the best is %+v", best)
	}
}

func TestGamesEndingTogetherLoseNothing(t *testing.T) {
	file := newFile(t)
	var games sync.WaitGroup
	for i := range 8 {
		games.Go(func() {
			r := scored(i)
			check(t, file.Put(r))
			r.Points += 100
			check(t, file.Put(r))
		})
	}
	games.Wait()
	points, damaged := read(t, file)
	if slices.Sort(points); !slices.Equal(points, []int{100, 101, 102, 103, 104, 105, 106, 107}) || damaged != nil {
		t.Errorf("points %v, damaged %v", points, damaged)
	}
}

func TestATruncatedLineLosesOnlyItsOwnRound(t *testing.T) {
	file := newFile(t)
	check(t, file.Put(scored(1)))
	check(t, file.Put(scored(2)))
	whole, _ := os.ReadFile(file.Path)
	for cut := len(whole)/2 + 1; cut < len(whole)-1; cut++ {
		check(t, os.WriteFile(file.Path, whole[:cut], 0o666))
		check(t, file.Put(scored(3)))
		if points, damaged := read(t, file); !slices.Equal(points, []int{1, 3}) || !slices.Equal(damaged, []int{2}) {
			t.Fatalf("cut at %d: points %v, damaged %v", cut, points, damaged)
		}
	}
}

func TestAFileThatWasEditedOnWindowsIsReadWhole(t *testing.T) {
	file := newFile(t)
	check(t, file.Put(scored(1)))
	text, _ := os.ReadFile(file.Path)
	check(t, os.WriteFile(file.Path, []byte("\ufeff"+strings.ReplaceAll(string(text), "\n", "\r\n")), 0o666))
	check(t, file.Put(scored(2)))
	if points, damaged := read(t, file); !slices.Equal(points, []int{1, 2}) || damaged != nil {
		t.Errorf("points %v, damaged %v", points, damaged)
	}
}

func TestANewerFileIsLeftAlone(t *testing.T) {
	file := history.FileAt(filepath.Join(t.TempDir(), "history.jsonl"))
	const newer = `{"time":{"unix":1},"points":"many","version":3}` + "\n"
	check(t, os.WriteFile(file.Path, []byte(newer), 0o666))
	_, _, readErr := file.Read()
	for _, err := range []error{readErr, file.Put(scored(1))} {
		if err == nil || !strings.Contains(err.Error(), "newer gobble") {
			t.Errorf("the error is %v", err)
		}
	}
	if text, _ := os.ReadFile(file.Path); string(text) != newer {
		t.Errorf("the file is now %s", text)
	}
}

func TestOnlyEligibleRoundsWithTheSameSettingsAreCompared(t *testing.T) {
	replay, hinted := scored(90, "unbeatable"), scored(80, "unbeatable")
	late, big := scored(3, "sea"), scored(50, "ääni")
	replay.Replay, hinted.Hints, late.Late, big.Size = true, 1, []string{"unbeatable"}, "5x5"
	stats := history.Sum([]history.Round{scored(6, "tears", "rat"), replay, hinted, late, big}, time.Now())
	want := history.HighScore{
		Settings: defaults, Rounds: 2, Points: 6, Board: "en:ab/cd", Time: scored(6).Time,
		Average: 4.5, AverageWords: 1.5, Trend: []int{6, 3},
	}
	if stats.Rounds != 5 || stats.LongestWord != "tears" || len(stats.HighScores) != 2 ||
		!reflect.DeepEqual(stats.HighScores[1], want) {
		t.Errorf("got %+v", stats)
	}
}

func TestStreaks(t *testing.T) {
	var rounds []history.Round
	for _, date := range []string{
		"2026-02-20", "2026-02-21", "2026-02-22", "", "2026-02-28", "2026-03-01", "2026-03-01",
	} {
		rounds = append(rounds, history.Round{Daily: date})
	}
	for now, want := range map[string]int{
		"2026-03-01T12:00:00Z":      2,
		"2026-03-02T23:59:59Z":      2,
		"2026-03-03T01:00:00+02:00": 2,
		"2026-03-03T00:00:00Z":      0,
	} {
		at, _ := time.Parse(time.RFC3339, now)
		if stats := history.Sum(rounds, at); stats.Streak != want || stats.BestStreak != 3 {
			t.Errorf("at %s the streak is %d (best %d), want %d (3)", now, stats.Streak, stats.BestStreak, want)
		}
	}
}
