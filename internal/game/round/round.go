// Package round is one player's timed round, as a state machine:
//
//	Ready --Start--> Playing <--Pause, Resume--> Paused
//	                    |                          |
//	                    +--time is up, or Stop-----+--Stop--> Over
//
// The package has no clock: the caller passes the current time to each method. A user
// interface passes on the player's actions, and draws what the round reports.
package round

import (
	"errors"
	"slices"
	"time"

	"gobble/internal/game/scoring"
)

// The limits on the duration of a timed round.
const (
	MinDuration = 15 * time.Second
	MaxDuration = 6 * time.Minute
)

// Untimed is the duration of a round that ends only when it is stopped.
const Untimed time.Duration = 0

// State is the stage that a round is in.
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

// ErrNotPlaying is returned for a word or a hint request when the round does not accept one.
var ErrNotPlaying = errors.New("the round is not running")

// Permissions says what a round lets its player do besides finding words. The round enforces it, and a user interface
// reads it only to know what to offer. The zero value allows nothing, which suits a board
// that others have yet to play.
type Permissions struct {
	Hints, LateWords, HouseWords bool
	// Answers lets the player see the words that they have not found.
	Answers bool
	// OpenPause lets the player pause while the board stays visible. Any round can pause with the board hidden.
	OpenPause bool
}

// Casual allows everything.
func Casual() Permissions { return Permissions{true, true, true, true, true} }

// Round is one player's round on one board.
type Round struct {
	judge       scoring.Judge
	duration    time.Duration
	permissions Permissions

	state State
	// since is when the clock last started, and played is the time that had been used by then.
	played time.Duration
	since  time.Time
	words  []scoring.Verdict

	interrupted, revealed bool
	refused               []refusal
	hint                  hintState
}

// New returns a round that is Ready. If the judge has no board, the round serves only as a clock.
func New(judge scoring.Judge, duration time.Duration, permissions Permissions) *Round {
	return &Round{judge: judge, duration: duration, permissions: permissions}
}

// Duration returns the length of the round, or Untimed.
func (r *Round) Duration() time.Duration { return r.duration }

// Permissions returns what the round lets its player do.
func (r *Round) Permissions() Permissions { return r.permissions }

// State returns the round's state at the given time.
func (r *Round) State(now time.Time) State {
	if r.state == Playing && r.duration != Untimed && r.Remaining(now) == 0 {
		return Over
	}
	return r.state
}

// Elapsed returns the time played, not counting pauses.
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
func (r *Round) Start(now time.Time) { r.transition(now, Playing, Ready) }

// Pause stops the clock of a round that is Playing.
func (r *Round) Pause(now time.Time) { r.transition(now, Paused, Playing) }

// Resume restarts the clock of a round that is Paused.
func (r *Round) Resume(now time.Time) { r.transition(now, Playing, Paused) }

// Stop ends the round.
func (r *Round) Stop(now time.Time) { r.transition(now, Over, r.State(now)) }

// Interrupt ends the round and marks it as unfinished, unless it is already over.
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

// Reveal records that the answers have been shown, after which no more words are accepted. It has no effect unless
// the round is Over and allows answers.
func (r *Round) Reveal(now time.Time) { r.revealed = r.permissions.Answers && r.State(now) == Over }

// Revealed reports whether the answers have been shown.
func (r *Round) Revealed() bool { return r.revealed }

func (r *Round) transition(now time.Time, to, from State) {
	if r.State(now) == from {
		r.played, r.since, r.state = r.Elapsed(now), now, to
	}
}

// TakesWords reports whether a word can be added now.
func (r *Round) TakesWords(now time.Time) bool {
	return r.State(now) == Playing || (r.State(now) == Over && r.permissions.LateWords && !r.revealed)
}

// Add judges a word and keeps it if it is valid. A valid word that is entered after the end is kept as Late.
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
		v = r.addVerdict(v, state == Over)
	case v.Status == scoring.NotAWord:
		r.recordRefusal(v, state == Over)
	}
	return v, err
}

func (r *Round) addVerdict(v scoring.Verdict, late bool) scoring.Verdict {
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

// Words returns the kept words in the order they were entered.
func (r *Round) Words() []scoring.Verdict { return slices.Clone(r.words) }

// Found returns the words that were found in time.
func (r *Round) Found() []scoring.Verdict { return r.withStatus(scoring.OK) }

// Late returns the words that were entered after the end.
func (r *Round) Late() []scoring.Verdict { return r.withStatus(scoring.Late) }

func (r *Round) withStatus(status scoring.Status) []scoring.Verdict {
	return slices.DeleteFunc(r.Words(), func(v scoring.Verdict) bool { return v.Status != status })
}

// PointsFor returns what a word would score if it were valid and entered in time.
func (r *Round) PointsFor(v scoring.Verdict) int { return r.judge.Points(v.Word) }

// LateScore returns the points that the late words would have had.
func (r *Round) LateScore() (points int) {
	for _, v := range r.Late() {
		points += r.PointsFor(v)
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
