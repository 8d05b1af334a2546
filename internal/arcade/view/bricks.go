package view

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"gobble/internal/arcade/bricks"
	"gobble/internal/base/seeded"
	"gobble/internal/system/terminal"
)

// The title of the splash screen slides into place in this many frames.
const slideFrames, slideFrameTime = 24, 30 * time.Millisecond

// Bricks is the view of that game.
type Bricks struct {
	// Random deals the pieces. Each game takes a fork of it.
	Random     seeded.Random
	FirstLevel int
	HighScore  int
	// Keep stores a new high score.
	Keep func(score int) error

	// game is nil on the splash screen.
	game   *bricks.Game
	games  uint64
	paused bool
	frame  int
	timer  timer
	// unkept is a high score that is not stored yet, or 0.
	unkept int
	// record is whether this game has beaten the high score.
	record bool
}

func (b *Bricks) isRunning() bool { return b.game != nil && !b.game.Over() && !b.paused }

func (b *Bricks) update(w *window, msg tea.Msg) tea.Cmd {
	_, suspending := msg.(terminal.Suspending)
	if suspending || !w.holds(bricksSize(1)) {
		// Nothing falls while the player cannot see it.
		b.pause()
		return nil
	}
	_, resized := msg.(tea.WindowSizeMsg)
	switch {
	case keyOf(msg) == "space":
		return b.space()
	case b.isRunning():
		return b.play(w, msg)
	case b.game == nil && b.frame < slideFrames && (resized || b.timer.sent(msg)):
		b.frame++
		return b.timer.start(slideFrameTime)
	}
	return nil
}

func (b *Bricks) pause() {
	if b.isRunning() {
		b.paused = true
		b.timer.stop()
	}
}

func (b *Bricks) space() tea.Cmd {
	switch {
	case b.game == nil:
		b.games++
		b.game, b.record = bricks.New(b.Random.Fork(b.games), b.FirstLevel), false
	case b.game.Over():
		b.game, b.frame = nil, 0
		return b.timer.start(slideFrameTime)
	case b.paused:
		b.paused = false
	default:
		b.pause()
		return nil
	}
	return b.timer.start(b.game.Interval())
}

func (b *Bricks) play(w *window, msg tea.Msg) tea.Cmd {
	switch key := keyOf(msg); {
	case key == "left":
		b.game.Left()
	case key == "right":
		b.game.Right()
	case key == "up":
		b.game.Turn()
	case key == "down" || b.timer.sent(msg):
		b.game.Step()
		return b.afterFall(w)
	case key == "enter":
		b.game.Drop()
		return b.afterFall(w)
	}
	return nil
}

func (b *Bricks) afterFall(w *window) tea.Cmd {
	if score := b.game.Score(); score > b.HighScore {
		b.HighScore, b.unkept, b.record = score, score, true
	}
	if !b.game.Over() {
		return b.timer.start(b.game.Interval())
	}
	_ = b.leave() // a failure is tried again, and reported, when the player does leave
	return w.ring()
}

func (b *Bricks) leave() error {
	if b.unkept == 0 {
		return nil
	}
	err := b.Keep(b.unkept)
	if err == nil {
		b.unkept = 0
	}
	return err
}
