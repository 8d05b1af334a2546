// Package photo reads a board from a picture of dice, a screen or a page.
//
// A small neural network, the finder, marks the centres of tiles (find.go). A grid is fitted to those marks
// (lattice.go), and a second network, the reader, identifies each tile (faces.go). On a screen or a page, two more
// networks read each tile as a short text (text.go), and read its value and its badge (marks.go).
package photo

import (
	"errors"
	"fmt"
	"image"
	"image/draw"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/rules"
)

// Side is the largest useful length of a picture's longer side, in pixels.
const Side = 1600

// Reading is the board that was found in a picture. Board.Unsure lists the cells of the Doubts.
type Reading struct {
	Board  board.Board
	Doubts []Doubt
	// MoreBoards is set if the picture also shows another board.
	MoreBoards bool
	// HasBadges is set if some tile has a badge, whether or not the rules have a use for it.
	HasBadges bool
}

// Doubt describes a tile whose text or mark may have been misread. A tile can have a doubt of each kind.
type Doubt struct {
	Cell int
	// RunnerUp is the next likeliest tile. For a doubt about the mark, RunnerUpMark is set instead.
	RunnerUp     language.Tile
	RunnerUpMark *board.Mark
	// Foreign is set if the tile looks most like a letter that the language does not have. It is that letter.
	Foreign string
	// IsUnknown is set if the tile looks most like a letter or a sign that cannot be read.
	IsUnknown bool
}

// Options says what is known about the board in a picture.
type Options struct {
	Language *language.Language
	// Size is the size that the board must have. It may be zero.
	Size board.Size
	// Rules give the usual values of the letters. Under rules that score by length, the board gets no marks.
	Rules rules.Rules
}

// ErrNoBoard reports that no board was found in a picture.
var ErrNoBoard = errors.New("no board was found in this picture; take it from above and close up, " +
	"with every tile in view, the lid off and no glare")

// ErrUnknownScript reports a board in letters that the networks do not know.
var ErrUnknownScript = errors.New("many tiles in this picture show letters that cannot be read; " +
	"only A to Z, Ä, Ö, Å, Ü and Ñ can, so type the board in")

// SizeError reports a board that does not have the Given size. If none was given, it reports dice that make no square.
type SizeError struct{ Found, Given board.Size }

func (e *SizeError) Error() string {
	if e.Given == (board.Size{}) {
		return fmt.Sprintf("%d by %d dice were found; take the picture from above with the whole board in view",
			e.Found.Rows, e.Found.Cols)
	}
	return fmt.Sprintf("the picture shows a %s board", e.Found)
}

// A tile with a probability below minCertainProbability is reported as a Doubt.
const minCertainProbability = 0.9

// Read finds the board in a picture.
func Read(picture *image.RGBA, o Options) (Reading, error) {
	m, err := loadModel()
	if err != nil {
		return Reading{}, fmt.Errorf("the model for pictures is damaged: %w", err)
	}
	if picture.Opaque() {
		return m.read(picture, o)
	}
	// A transparent picture was made for a background that it does not name. Dark letters need a light background,
	// and light letters a dark one, so both are tried unless the first gives a certain result.
	onWhite, whiteErr := m.read(withBackground(picture, image.White), o)
	if whiteErr == nil && len(onWhite.Doubts) == 0 {
		return onWhite, nil
	}
	onBlack, blackErr := m.read(withBackground(picture, image.Black), o)
	isBlackBetter := blackErr == nil && (whiteErr != nil || onBlack.certainTiles() > onWhite.certainTiles())
	if isBlackBetter || errors.Is(whiteErr, ErrNoBoard) {
		return onBlack, blackErr
	}
	return onWhite, whiteErr
}

func (r Reading) certainTiles() int { return r.Board.Cells() - len(r.Board.Unsure) }

// read is Read for an opaque picture.
func (m *model) read(picture *image.RGBA, o Options) (Reading, error) {
	size := o.Size
	g := m.findBoard(picture, size)
	if seen, _ := g.seen(g.area()); 3*len(seen) <= 2*g.Cells() {
		return Reading{}, ErrNoBoard
	}
	if size == (board.Size{}) {
		g = g.withoutSideFaces()
	} else if whole := m.straighten(picture, g, board.Size{}); 3*whole.score > 4*g.score {
		return Reading{}, &SizeError{Found: whole.Size, Given: size}
	}
	g = g.alignWithPicture()
	tiles := parallelMap(cellsOf(g.area()), func(cell image.Point) tileScores { return m.readDie(picture, g, cell) })
	var reading Reading
	var err error
	if s := m.likeliestStyle(tiles); s.turn == anyTurn {
		reading, err = m.readDice(picture, g, tiles, o)
	} else {
		for range s.turn {
			g = g.turned()
		}
		reading, err = flatBoard{m, g, picture, o.Language, s.lowerCase}.read(o)
	}
	reading.MoreBoards = 4*g.secondBestScore > 3*g.score
	return reading, err
}

// withBackground returns a copy of the picture in which the background shows through the transparent parts.
func withBackground(picture *image.RGBA, background *image.Uniform) *image.RGBA {
	opaque := image.NewRGBA(picture.Rect)
	draw.Draw(opaque, opaque.Rect, background, image.Point{}, draw.Src)
	draw.Draw(opaque, opaque.Rect, picture, picture.Rect.Min, draw.Over)
	return opaque
}
