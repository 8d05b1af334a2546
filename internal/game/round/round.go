// Package round is one player's timed round, as a state machine:
//
//	Ready --Start--> Playing <--Pause, Resume--> Paused
//	                    |                          |
//	                    +--time is up, or Stop-----+--Stop--> Over
//
// It has no clock: every call is told the time. A view sends it what the player
// wants and draws what it reports.
package round

import (
	"errors"
	"slices"
	"time"

	"gobble/internal/game/scoring"
)

// The length of a timed round.
const (
	MinDuration = 15 * time.Second
	MaxDuration = 6 * time.Minute
)

// Untimed is the duration of a round that ends only when it is stopped.
const Untimed time.Duration = 0

// State is where a round stands.
type State int

// The states of a round.
const (
	Ready State = iota
	Playing
	Paused
	Over
)

// Ending is why a round ended. Its values appear in machine formats.
type Ending string

// The ways a round ends.
const (
	TimeUp      Ending = "time_up"
	Stopped     Ending = "stopped"
	Interrupted Ending = "interrupted"
)

// ErrNotPlaying refuses a word or a hint when the round takes none.
var ErrNotPlaying = errors.New("the round is not running")

// Allows is what a round lets its player do besides finding words. The round enforces it, and a view asks only to know
// what to offer. The zero value suits a board that others have yet to play.
type Allows struct {
	Hints, LateWords, HouseWords bool
	// Answers lets the player learn of the words that they have not found.
	Answers bool
	// OpenPause is a pause with the board in sight. Any round can pause while the board is hidden.
	OpenPause bool
}

// Casual allows everything.
func Casual() Allows { return Allows{true, true, true, true, true} }

// Round is one player's round on one board.
type Round struct {
	judge    scoring.Judge
	duration time.Duration
	allows   Allows

	state State
	// played is the time used up to since, when the clock last started.
	played time.Duration
	since  time.Time
	words  []scoring.Verdict

	interrupted, revealed bool
	refused               []refusal
	hint                  hinting
}

// New returns a round that is Ready. One whose judge has no board is only a clock.
func New(judge scoring.Judge, duration time.Duration, allows Allows) *Round {
	return &Round{judge: judge, duration: duration, allows: allows}
}

// Duration returns the length of the round, or Untimed.
func (r *Round) Duration() time.Duration { return r.duration }

// Allows returns what the round lets its player do.
func (r *Round) Allows() Allows { return r.allows }

// State returns where the round stands.
func (r *Round) State(now time.Time) State {
	if r.state == Playing && r.duration != Untimed && r.Remaining(now) == 0 {
		return Over
	}
	return r.state
}

// Elapsed returns the time played, pauses left out.
func (r *Round) Elapsed(now time.Time) time.Duration {
	elapsed := r.played
	if r.state == Playing {
		elapsed += max(now.Sub(r.since), 0)
	}
	if r.duration != Untimed {
		return min(elapsed, r.duration)
	}
	return elapsed
}

// Remaining returns the time left in a timed round.
func (r *Round) Remaining(now time.Time) time.Duration { return max(r.duration-r.Elapsed(now), 0) }

// Start starts the clock of a round that is Ready.
func (r *Round) Start(now time.Time) { r.move(now, Playing, Ready) }

// Pause stops the clock of a round that is Playing.
func (r *Round) Pause(now time.Time) { r.move(now, Paused, Playing) }

// Resume restarts the clock of a round that is Paused.
func (r *Round) Resume(now time.Time) { r.move(now, Playing, Paused) }

// Stop ends the round.
func (r *Round) Stop(now time.Time) { r.move(now, Over, r.State(now)) }

// Interrupt ends a round that is not over yet as unfinished.
func (r *Round) Interrupt(now time.Time) {
	if r.State(now) != Over {
		r.Stop(now)
		r.interrupted = true
	}
}

// Ending returns why a round that is Over ended.
func (r *Round) Ending(now time.Time) Ending {
	switch {
	case r.interrupted:
		return Interrupted
	case r.duration != Untimed && r.Remaining(now) == 0:
		return TimeUp
	}
	return Stopped
}

// Reveal notes that the answers to a round that is Over are shown. No more words are taken.
func (r *Round) Reveal(now time.Time) { r.revealed = r.allows.Answers && r.State(now) == Over }

// Revealed reports whether the answers have been shown.
func (r *Round) Revealed() bool { return r.revealed }

func (r *Round) move(now time.Time, to, from State) {
	if r.State(now) == from {
		r.played, r.since, r.state = r.Elapsed(now), now, to
	}
}

// TakesWords reports whether a word can be added now.
func (r *Round) TakesWords(now time.Time) bool {
	return r.State(now) == Playing || (r.State(now) == Over && r.allows.LateWords && !r.revealed)
}

// Add judges a word and keeps it if it is good. A good word after the end is kept as Late.
func (r *Round) Add(now time.Time, word string) (scoring.Verdict, error) {
	if !r.TakesWords(now) {
		return scoring.Verdict{}, ErrNotPlaying
	}
	state := r.State(now)
	v, err := r.judge.Check(word)
	switch {
	case err != nil:
	case r.find(v.Key) >= 0:
		v.Status, v.Points = scoring.Duplicate, 0
	case v.Status == scoring.OK:
		v = r.keep(v, state == Over)
	case v.Status == scoring.NotAWord:
		r.refuse(v, state == Over)
	}
	return v, err
}

func (r *Round) keep(v scoring.Verdict, late bool) scoring.Verdict {
	if late {
		v.Status, v.Points = scoring.Late, 0
	}
	r.words = append(r.words, v)
	return v
}

// Remove takes a kept word back, and returns it if there was one. Once the
// round is over its score is final, and only late words can go.
func (r *Round) Remove(now time.Time, word string) (scoring.Verdict, bool) {
	i := r.find(r.judge.Language.Fold(word))
	if i < 0 || (r.State(now) == Over && r.words[i].Status != scoring.Late) {
		return scoring.Verdict{}, false
	}
	removed := r.words[i]
	r.words = slices.Delete(r.words, i, i+1)
	return removed, true
}

func (r *Round) find(word string) int {
	return slices.IndexFunc(r.words, func(v scoring.Verdict) bool { return v.Key == word })
}

// Words returns the kept words in the order they came.
func (r *Round) Words() []scoring.Verdict { return slices.Clone(r.words) }

// Found returns the words that were found in time.
func (r *Round) Found() []scoring.Verdict { return r.with(scoring.OK) }

// Late returns the words that came after the end.
func (r *Round) Late() []scoring.Verdict { return r.with(scoring.Late) }

func (r *Round) with(status scoring.Status) []scoring.Verdict {
	return slices.DeleteFunc(r.Words(), func(v scoring.Verdict) bool { return v.Status != status })
}

// Worth returns what a word scores if it is good and in time.
func (r *Round) Worth(v scoring.Verdict) int { return r.judge.Rules.Points(r.judge.Board, v.Word) }

// LateScore returns the points that the late words would have had.
func (r *Round) LateScore() (points int) {
	for _, v := range r.Late() {
		points += r.Worth(v)
	}
	return points
}

// Score returns the points of the words found in time.
func (r *Round) Score() (points int) {
	for _, v := range r.words {
		points += v.Points
	}
	return points
}
