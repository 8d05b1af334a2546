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

// stride is how many steps an arrow goes with Shift.
const stride = 4

// Jigsaw is the view of that game.
type Jigsaw struct {
	Picture *picture.Picture
	Pieces  int
	// Random cuts and scatters the pieces. Each puzzle takes a fork of it.
	Random seeded.Random

	puzzle  *jigsaw.Puzzle
	puzzles uint64
	// fits is false while the window is too small.
	fits bool
	// art is the picture at the size of the target, or as large as it goes once it is solved.
	art     artwork
	hinting bool
	started time.Time
	taken   time.Duration
	timer   timer
}

// tableIn returns the room for the puzzle, which is all but the last line.
func tableIn(w *window) image.Point { return image.Pt(w.size.X, max(w.size.Y-1, 0)) }

func (j *Jigsaw) update(w *window, msg tea.Msg) tea.Cmd {
	_, resized := msg.(tea.WindowSizeMsg)
	switch {
	case j.puzzle == nil || keyOf(msg) == "r":
		j.puzzles++
		j.puzzle = jigsaw.New(j.Pieces, j.Picture.Aspect(), j.Random.Fork(j.puzzles))
		j.started, j.taken = time.Now(), 0
		j.fit(w)
		return j.timer.start(time.Second)
	case resized:
		j.fit(w)
	case j.puzzle.Solved():
	case j.timer.sent(msg):
		j.taken = time.Since(j.started)
		return j.timer.start(time.Second - j.taken%time.Second)
	case j.fits:
		j.handle(msg)
		if j.puzzle.Solved() {
			j.taken = time.Since(j.started)
			j.fit(w)
			return w.ring()
		}
	}
	return nil
}

func (j *Jigsaw) fit(w *window) {
	table := tableIn(w)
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
		j.puzzle.Nudge(step, stride)
	case isArrow:
		j.puzzle.Nudge(step, 1)
	}
}

func (j *Jigsaw) leave() error { return nil }
