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

// Bricks is the view of the Bricks game.
type Bricks struct {
	// Random chooses the pieces. Each game uses its own fork of it.
	Random     seeded.Random
	FirstLevel int
	HighScore  int
	// SaveHighScore stores a new high score.
	SaveHighScore func(score int) error

	// game is nil on the splash screen.
	game         *bricks.Game
	gamesStarted uint64
	paused       bool
	frame        int
	timer        timer
	// unsavedScore is a high score that is not stored yet, or 0.
	unsavedScore int
	// isRecord is whether this game has beaten the high score.
	isRecord bool
}

func (b *Bricks) isRunning() bool { return b.game != nil && !b.game.Over() && !b.paused }

func (b *Bricks) update(w *window, msg tea.Msg) tea.Cmd {
	_, suspending := msg.(terminal.Suspending)
	if suspending || !w.hasRoomFor(bricksSize(1)) {
		// Nothing falls while the player cannot see it.
		b.pause()
		return nil
	}
	_, resized := msg.(tea.WindowSizeMsg)
	switch {
	case keyOf(msg) == "space":
		return b.pressSpace()
	case b.isRunning():
		return b.play(w, msg)
	case b.game == nil && b.frame < slideFrames && (resized || b.timer.fired(msg)):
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

func (b *Bricks) pressSpace() tea.Cmd {
	switch {
	case b.game == nil:
		b.gamesStarted++
		b.game, b.isRecord = bricks.New(b.Random.Fork(b.gamesStarted), b.FirstLevel), false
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
		b.game.Rotate()
	case key == "down" || b.timer.fired(msg):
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
		b.HighScore, b.unsavedScore, b.isRecord = score, score, true
	}
	if !b.game.Over() {
		return b.timer.start(b.game.Interval())
	}
	_ = b.leave() // if saving fails, it is retried and reported when the player leaves
	return w.ringBell()
}

func (b *Bricks) leave() error {
	if b.unsavedScore == 0 {
		return nil
	}
	err := b.SaveHighScore(b.unsavedScore)
	if err == nil {
		b.unsavedScore = 0
	}
	return err
}
