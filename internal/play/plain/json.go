package plain

import (
	"strings"
	"time"

	"gobble/internal/game/round"
	"gobble/internal/game/scoring"
	"gobble/internal/output/report"
	"gobble/internal/play/session"
	"gobble/internal/words/wordlist"
)

// jsonView is the view for programs. It writes a line of JSON for each event.
type jsonView struct {
	session.Game
	out  *errorWriter
	note func(string)
}

func (e jsonView) start() {
	b := e.Solution.Board
	e.out.json(struct {
		Event string `json:"event"`
		Board string `json:"board"`
		report.JSONUnsure
		wordlist.JSONRuleset
		Seed     string            `json:"seed,omitempty"`
		Rows     [][]string        `json:"rows"`
		Marks    []report.JSONMark `json:"marks,omitempty"`
		Duration float64           `json:"duration"`
	}{
		"start", b.Code(), report.UnsureOf(b), e.Ruleset.JSON(), e.Seed, report.Rows(b), report.Marks(b),
		e.Round.Duration().Seconds(),
	})
}

func (e jsonView) word(now time.Time, v scoring.Verdict) { e.change("word", now, v) }

func (e jsonView) removed(now time.Time, v scoring.Verdict) { e.change("removed", now, v) }

func (e jsonView) change(event string, now time.Time, v scoring.Verdict) {
	e.out.json(struct {
		Event string `json:"event"`
		report.JSONWord
		Score   int     `json:"score"`
		Elapsed float64 `json:"elapsed"`
	}{event, report.NewJSONWord(v), e.Round.Score(), e.elapsed(now)})
}

func (e jsonView) say(text string) {
	if e.note != nil {
		e.note(text)
	}
}

func (e jsonView) end(now time.Time) {
	words, missed, coverage := e.Round.Words(), e.Missed(), e.Coverage()
	var players []report.JSONPlayer
	if duel, ok := e.Duel(now); ok {
		players = duel.Players()
	}
	e.out.json(struct {
		Event       string                `json:"event"`
		Reason      round.Ending          `json:"reason"`
		Board       string                `json:"board"`
		Points      int                   `json:"points"`
		BoardPoints int                   `json:"board_points"`
		Elapsed     float64               `json:"elapsed"`
		Words       []report.JSONWord     `json:"words"`
		Missed      []report.JSONMissed   `json:"missed"`
		NearMisses  []report.JSONNearMiss `json:"near_misses"`
		CommonFound int                   `json:"common_found"`
		CommonWords int                   `json:"common_words"`
		RareFound   int                   `json:"rare_found"`
		Rank        string                `json:"rank,omitempty"`
		Challenge   string                `json:"challenge,omitempty"`
		Players     []report.JSONPlayer   `json:"players,omitempty"`
	}{
		"end", e.Round.Ending(now), e.Solution.Board.Code(), e.Round.Score(), e.Solution.Points, e.elapsed(now),
		report.JSONWords(words), report.MissedForJSON(missed), report.NearMissesForJSON(e.NearMisses(missed)),
		coverage.Found, coverage.Common, coverage.Rare, strings.ToLower(report.Rank(coverage)), e.Code(now), players,
	})
}

func (e jsonView) elapsed(now time.Time) float64 {
	return round.Seconds(e.Round.Elapsed(now))
}
