package view

import (
	"image"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"gobble/internal/arcade/jigsaw"
	"gobble/internal/arcade/picture"
	"gobble/internal/base/seeded"
)

// shiftSteps is how many steps an arrow key moves a piece when Shift is held.
const shiftSteps = 4

// Jigsaw is the view of the Jigsaw game.
type Jigsaw struct {
	Picture *picture.Picture
	Pieces  int
	// Random cuts and scatters the pieces. Each puzzle uses its own fork of it.
	Random seeded.Random

	puzzle         *jigsaw.Puzzle
	puzzlesStarted uint64
	// fits is false while the window is too small.
	fits bool
	// art is the picture scaled to the size of the target. Once the puzzle is solved, it is scaled to fill the window.
	art     artwork
	hinting bool
	started time.Time
	elapsed time.Duration
	timer   timer
}

// tableSize returns the room for the puzzle, which is the whole window but the last line.
func tableSize(w *window) image.Point { return image.Pt(w.size.X, max(w.size.Y-1, 0)) }

func (j *Jigsaw) update(w *window, msg tea.Msg) tea.Cmd {
	_, resized := msg.(tea.WindowSizeMsg)
	switch {
	case j.puzzle == nil || keyOf(msg) == "r":
		j.puzzlesStarted++
		j.puzzle = jigsaw.New(j.Pieces, j.Picture.Aspect(), j.Random.Fork(j.puzzlesStarted))
		j.started, j.elapsed = time.Now(), 0
		j.fit(w)
		return j.timer.start(time.Second)
	case resized:
		j.fit(w)
	case j.puzzle.Solved():
	case j.timer.fired(msg):
		j.elapsed = time.Since(j.started)
		return j.timer.start(time.Second - j.elapsed%time.Second)
	case j.fits:
		j.handle(msg)
		if j.puzzle.Solved() {
			j.elapsed = time.Since(j.started)
			j.fit(w)
			return w.ringBell()
		}
	}
	return nil
}

func (j *Jigsaw) fit(w *window) {
	table := tableSize(w)
	if j.puzzle.Solved() {
		rows := max(min(table.Y-2, int(float64(table.X)/j.Picture.Aspect()/2)), 1)
		j.art, j.fits = newArtwork(j.Picture, image.Pt(max(int(float64(2*rows)*j.Picture.Aspect()), 1), rows)), true
		return
	}
	j.fits = j.puzzle.Fit(table)
	if j.fits {
		j.art = newArtwork(j.Picture, j.puzzle.Target().Size())
	}
}

func (j *Jigsaw) handle(msg tea.Msg) {
	if cell, ok := clickOf(msg); ok {
		j.puzzle.Grab(cell)
	}
	switch msg := msg.(type) {
	case tea.MouseMotionMsg:
		if msg.Button == tea.MouseLeft {
			j.puzzle.Drag(image.Pt(msg.X, msg.Y))
		}
	case tea.MouseReleaseMsg:
		j.puzzle.Release()
	case tea.KeyPressMsg:
		j.press(keyOf(msg))
	}
}

func (j *Jigsaw) press(key string) {
	_, holding := j.puzzle.Held()
	arrow, shifted := strings.CutPrefix(key, "shift+")
	step, isArrow := map[string]image.Point{"left": {-1, 0}, "right": {1, 0}, "up": {0, -1}, "down": {0, 1}}[arrow]
	switch {
	case key == "h":
		j.hinting = !j.hinting
	case key == "shift+tab":
		j.puzzle.Pick(-1)
	case key == "tab", !holding && (isArrow || key == "enter" || key == "space"):
		j.puzzle.Pick(1)
	case key == "enter" || key == "space":
		j.puzzle.Release()
	case isArrow && shifted:
		j.puzzle.Nudge(step, shiftSteps)
	case isArrow:
		j.puzzle.Nudge(step, 1)
	}
}

func (j *Jigsaw) leave() error { return nil }
