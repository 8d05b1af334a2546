package plain

import (
	"time"

	"gobble/internal/game/round"
	"gobble/internal/game/scoring"
	"gobble/internal/output/report"
	"gobble/internal/play/session"
	"gobble/internal/words/wordlist"
)

// events is the view for programs: a line of JSON for each thing that happens.
type events struct {
	session.Game
	out  *checkedWriter
	note func(string)
}

func (e events) start() {
	e.out.json(struct {
		Event string `json:"event"`
		Board string `json:"board"`
		wordlist.JSONTerms
		Seed     string     `json:"seed,omitempty"`
		Rows     [][]string `json:"rows"`
		Duration float64    `json:"duration"`
	}{"start", e.Solution.Board.Code(), e.Terms.JSON(), e.Seed, report.Rows(e.Solution.Board), e.Round.Duration().Seconds()})
}

func (e events) word(now time.Time, v scoring.Verdict) { e.change("word", now, v) }

func (e events) removed(now time.Time, v scoring.Verdict) { e.change("removed", now, v) }

func (e events) change(event string, now time.Time, v scoring.Verdict) {
	e.out.json(struct {
		Event string `json:"event"`
		report.JSONWord
		Score   int     `json:"score"`
		Elapsed float64 `json:"elapsed"`
	}{event, report.JSONWord{Word: v.Word, Status: v.Status, Points: v.Points}, e.Round.Score(), e.elapsed(now)})
}

func (e events) say(text string) {
	if e.note != nil {
		e.note(text)
	}
}

func (e events) end(now time.Time) {
	words := e.Round.Words()
	e.out.json(struct {
		Event       string              `json:"event"`
		Reason      round.Ending        `json:"reason"`
		Board       string              `json:"board"`
		Points      int                 `json:"points"`
		BoardPoints int                 `json:"board_points"`
		Elapsed     float64             `json:"elapsed"`
		Words       []report.JSONWord   `json:"words"`
		Missed      []report.JSONMissed `json:"missed"`
	}{
		"end", e.Round.Ending(now), e.Solution.Board.Code(), e.Round.Score(), e.Solution.Points, e.elapsed(now),
		report.JSONWords(words), report.MissedForJSON(e.Missed()),
	})
}

func (e events) elapsed(now time.Time) float64 {
	return float64(e.Round.Elapsed(now).Milliseconds()) / 1000
}
