package view

import (
	"errors"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"gobble/internal/arcade/bricks"
	"gobble/internal/arcade/four"
	"gobble/internal/system/terminal"
)

func TestBricksTitleSlidesIntoPlace(t *testing.T) {
	simulate(t, &model{game: newBricks()}, func(p *player) {
		var columns []int
		for range 4 {
			p.wait(slideFrames * slideFrameTime / 3)
			columns = append(columns, strings.Index(strings.Split(p.screen(), "\n")[p.rowOf("█")], "█"))
		}
		if columns[0] <= columns[1] || columns[1] <= columns[2] || columns[2] != 12 || columns[3] != 12 {
			p.t.Errorf("the title starts at columns %v", columns)
		}
	})
}

func TestBricksFallOnceASecondUnlessPaused(t *testing.T) {
	b := newBricks()
	simulate(t, &model{game: b}, func(p *player) {
		p.press("space")
		p.sees("Next", "Score", "High score", "Lines", "Level")
		first, _ := b.game.Falling()
		fallen := func(want int) {
			p.t.Helper()
			if now, _ := b.game.Falling(); now.At.Y-first.At.Y != want {
				p.t.Fatalf("it has fallen %d squares, want %d", now.At.Y-first.At.Y, want)
			}
		}
		p.wait(2900 * time.Millisecond)
		fallen(2)
		p.press("down")
		p.wait(900 * time.Millisecond)
		fallen(3)
		for i, pause := range []tea.Msg{
			tea.KeyPressMsg{Text: "space"}, terminal.Suspending{}, tea.WindowSizeMsg{Width: 20, Height: 9},
		} {
			p.send(pause)
			p.press("down")
			p.wait(time.Minute)
			p.resize(80, 24)
			p.sees("PAUSED")
			p.press("space")
			p.wait(1500 * time.Millisecond)
			fallen(4 + i)
		}
	})
}

// placeLow plays the falling piece where it lies lowest and covers the fewest gaps.
func placeLow(p *player, game *bricks.Game) {
	best, bestKeys := -1000, ""
	for turns := range 4 {
		for shift := range bricks.Width {
			trial := *game
			for range turns {
				trial.Rotate()
			}
			for range bricks.Width {
				trial.Left()
			}
			for range shift {
				trial.Right()
			}
			worth, squares := 0, trial.Landing().Squares()
			for _, square := range squares {
				worth += square.Y
				below := square.Add(image.Pt(0, 1))
				if below.Y < bricks.Height && game.At(below) == bricks.None && !slices.Contains(squares[:], below) {
					worth -= 8
				}
			}
			if worth > best {
				best = worth
				bestKeys = strings.Repeat("up ", turns) + strings.Repeat("left ", bricks.Width) +
					strings.Repeat("right ", shift)
			}
		}
	}
	p.press(bestKeys + "enter")
	p.wait(250 * time.Millisecond)
}

func TestBricksKeepsOnlyANewHighScore(t *testing.T) {
	b, kept, full := newBricks(), []int{}, errors.New("the disk is full")
	b.HighScore = 20
	b.SaveHighScore = func(score int) error {
		if kept = append(kept, score); len(kept) < 3 {
			return full
		}
		return nil
	}
	simulate(t, &model{game: b}, func(p *player) {
		p.press("space")
		p.wait(time.Hour)
		p.sees("GAME OVER")
		if p.press("space"); len(kept) > 0 || p.bells != 1 {
			p.t.Errorf("kept %v with %d bells", kept, p.bells)
		}
		p.sees("Press Space to start", "High score 20")
		for p.press("space"); b.game.Level() == 1 && !b.game.Over(); {
			placeLow(p, b.game)
		}
		p.wait(time.Hour)
		p.sees("New high score!")
		score := b.game.Score()
		first, second, third := b.leave(), b.leave(), b.leave()
		if !errors.Is(first, full) || second != nil || third != nil {
			p.t.Errorf("leaving gives %v, %v, %v", first, second, third)
		}
		if score < 100 || !slices.Equal(kept, []int{score, score, score}) {
			p.t.Errorf("scored %d and tried to keep %v", score, kept)
		}
	})
}

func TestFourPieceIsSeenToFall(t *testing.T) {
	simulate(t, &model{game: newFour(6, 7, "")}, func(p *player) {
		p.resize(40, 12)
		p.press("left enter")
		for row := 3; row < 9; row++ {
			if got := p.rowOf("│ · │ · │ ● │ ·"); got != row {
				p.t.Fatalf("the piece is on row %d, want %d:\n%s", got, row, p.screen())
			}
			p.sees("● Red to play")
			p.wait(fallTimePerRow)
		}
		p.sees("○ Yellow to play")
	})
}

func TestFourWinsDrawsAndRefusals(t *testing.T) {
	simulate(t, &model{game: newFour(4, 4, "")}, func(p *player) {
		p.resize(40, 12)
		p.press("1 1 2 2 4 4 3")
		p.wait(time.Second)
		p.sees("Red wins!", "│[●]│[●]│[●]│[●]│", "Red 1   ○ Yellow 0")
		p.press("3")
		p.wait(resultTime)
		p.sees("Yellow to play", "Red 1 ")
		p.press("1 2 1 2 2 1 2 1 1")
		p.sees("Yellow to play  Column 1 is full")
		p.press("9")
		p.sees("No column 9")
		p.press("3 4 3 4 4 3 4 3")
		p.wait(time.Second)
		p.sees("a draw", "Draws 1")
		if p.press("enter"); p.bells != 4 {
			p.t.Errorf("%d bells, want 4", p.bells)
		}
		p.sees("Red to play")
	})
}

func TestNoBrickIsPaleYellowOnWhite(t *testing.T) {
	w := &window{look: terminal.Look{Colour: true, Basic: true, Light: true}}
	if got := shapePaint(w, bricks.O).colour(w, 0); got != ansi.BrightBlack {
		t.Errorf("the O is %v", got)
	}
}

func TestFourComputerMovesOnlyForItself(t *testing.T) {
	f := newFour(6, 7, four.Easy)
	simulate(t, &model{game: f}, func(p *player) {
		p.press("4")
		// An early key press must not move for the computer, and neither must its move from an abandoned game.
		p.handle(tea.KeyPressMsg{Text: "1"})
		p.sees("Yellow is thinking")
		p.handle(tea.KeyPressMsg{Text: "n"})
		p.handle(tea.KeyPressMsg{Text: "n"})
		p.wait(time.Minute)
		p.sees("You 0", "Computer 0", "Red to play")
		if strings.Contains(p.screen(), "█") {
			p.t.Errorf("a piece was played:\n%s", p.screen())
		}
		p.press("n")
		p.sees("Yellow is thinking")
		p.wait(time.Second)
		p.sees("Red to play", "█")
	})
}

func TestJigsawByKeyboard(t *testing.T) {
	j := newJigsaw(4)
	simulate(t, &model{game: j}, func(p *player) {
		p.wait(65 * time.Second)
		p.sees("0/4 home  1:05")
		for range 4 {
			p.press("tab")
			p.sees("┏")
			for placed, _ := j.puzzle.Progress(); ; {
				if home, _ := j.puzzle.Progress(); home > placed {
					break
				}
				p.press(keyTowardsHome(j))
			}
		}
		p.wait(time.Minute)
		p.resize(30, 9)
		if p.sees("Solved: 4 pieces in 1:05"); p.bells != 1 {
			p.t.Errorf("%d bells, want 1", p.bells)
		}
		p.resize(80, 24)
		p.press("r")
		p.sees("0/4 home  0:00")
		if p.press("tab h"); p.rowOf("···") < 0 {
			p.t.Errorf("no hint:\n%s", p.screen())
		}
	})
}

// keyTowardsHome returns the key that moves the held piece towards its home.
func keyTowardsHome(j *Jigsaw) string {
	var home image.Rectangle
	eachCell(j.puzzle.Target(), func(cell image.Point) {
		if j.puzzle.IsHomeOfHeld(cell) {
			home = home.Union(image.Rectangle{cell, cell.Add(image.Pt(1, 1))})
		}
	})
	switch held, _ := j.puzzle.Held(); {
	case held.Min.Y < home.Min.Y:
		return "down"
	case held.Min.Y > home.Min.Y:
		return "up"
	case held.Min.X < home.Min.X:
		return "shift+right"
	}
	return "shift+left"
}
