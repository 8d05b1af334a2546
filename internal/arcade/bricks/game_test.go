package bricks

import (
	"slices"
	"strings"
	"testing"
	"time"

	"gobble/internal/base/seeded"
)

// gameWith returns a game in which shape is falling and the given rows are at the bottom of the well.
func gameWith(shape Shape, rows ...string) *Game {
	g := New(seeded.New("test"), 1)
	for i, text := range rows {
		for x, char := range text {
			if char == '#' {
				g.pile[len(g.pile)-len(rows)+i][x] = O
			}
		}
	}
	g.bag = append([]Shape{shape}, g.bag...)
	g.spawn()
	return g
}

// pileOf returns the rows of the pile from its top down.
func pileOf(g *Game) []string {
	var rows []string
	for _, r := range g.pile {
		var text strings.Builder
		for _, shape := range r {
			text.WriteByte(".#"[min(shape, 1)])
		}
		if r != (row{}) || rows != nil {
			rows = append(rows, text.String())
		}
	}
	return rows
}

func repeat(n int, do func()) {
	for range n {
		do()
	}
}

func TestShapesAndTheirQuarterTurn(t *testing.T) {
	for shape, want := range map[Shape][2]string{
		I: {"...####...", ".....#.... .....#.... .....#.... .....#...."},
		L: {".....#.... ...###....", "....#..... ....#..... ....##...."},
		J: {"...#...... ...###....", "....##.... ....#..... ....#....."},
		O: {"....##.... ....##....", "....##.... ....##...."},
		T: {"....#..... ...###....", "....#..... ....##.... ....#....."},
		S: {"....##.... ...##.....", "....#..... ....##.... .....#...."},
		Z: {"...##..... ....##....", ".....#.... ....##.... ....#....."},
	} {
		for _, turns := range []int{0, 1, 4, 5} {
			g := gameWith(shape)
			repeat(turns, g.Rotate)
			g.Drop()
			if got := strings.Join(pileOf(g), " "); got != want[turns%4] {
				t.Errorf("shape %d after %d turns: %s, want %s", shape, turns, got, want[turns%4])
			}
		}
	}
}

func TestEveryShapeTurnsAtEitherWall(t *testing.T) {
	for shape := I; shape <= Z; shape++ {
		for turns := range 4 {
			for _, move := range []func(*Game){(*Game).Left, (*Game).Right} {
				g := gameWith(shape)
				repeat(turns, g.Rotate)
				repeat(Width, func() { move(g) })
				if g.Rotate(); g.piece.turns != (turns+1)%4 {
					t.Errorf("shape %d is stuck at %v after %d turns", shape, g.piece.At, turns)
				}
			}
		}
	}
}

func TestFullRowsShowThenClearAndScore(t *testing.T) {
	g := gameWith(I, "#.........", "#####.####", "###.#.####", "#####.####", "#####.####")
	g.lines = 18
	g.Rotate()
	g.Drop()
	if _, falling := g.Falling(); falling || !g.IsFull(Height-1) || g.IsFull(Height-3) || g.Interval() != clearingTime {
		t.Errorf("the full rows are not held for a moment: %v", pileOf(g))
	}
	// The rows score at the level on which they were filled.
	if g.Score() != 3*10*2 || g.Lines() != 21 || g.Level() != 3 {
		t.Errorf("score %d, lines %d, level %d; want 60, 21, 3", g.Score(), g.Lines(), g.Level())
	}
	next := g.Next()
	g.Step()
	if want := []string{"#.........", "###.######"}; !slices.Equal(pileOf(g), want) || g.piece.Shape != next {
		t.Errorf("pile %v and shape %d, want %v and %d", pileOf(g), g.piece.Shape, want, next)
	}
}

func TestInterval(t *testing.T) {
	for level, want := range map[int]time.Duration{
		1: time.Second, 2: 800 * time.Millisecond, 3: 640 * time.Millisecond, 15: fastestFall, 500: fastestFall,
	} {
		if got := New(seeded.New(), level).Interval(); got != want {
			t.Errorf("level %d: %s, want %s", level, got, want)
		}
	}
}

func TestGameEndsWhenThePileReachesTheTop(t *testing.T) {
	tower := func(height int) []string { return slices.Repeat([]string{"...####..."}, height) }
	g := gameWith(I, tower(Height-2)...)
	if g.Drop(); g.Over() {
		t.Fatal("over with a row to spare")
	}
	if g.Drop(); !g.Over() {
		t.Fatalf("not over: %v", pileOf(g))
	}
	before := g.pile
	for _, do := range []func(){g.Left, g.Rotate, g.Step, g.Drop} {
		if do(); g.pile != before || !g.Over() {
			t.Fatal("the game went on")
		}
	}

	g = gameWith(O, append([]string{"####..####"}, tower(Height-2)...)...)
	g.Drop()
	if g.Step(); g.Over() {
		t.Error("over although a cleared row brought the pile down")
	}
}

func TestEverySevenPiecesIncludeEveryShape(t *testing.T) {
	dealt := func(seed string) []Shape {
		g := New(seeded.New(seed), 1)
		var shapes []Shape
		repeat(70, func() { shapes = append(shapes, g.piece.Shape); g.spawn() })
		return shapes
	}
	shapes := dealt("a")
	if !slices.Equal(shapes, dealt("a")) || slices.Equal(shapes, dealt("b")) {
		t.Error("the seed does not decide the shapes")
	}
	for seven := range slices.Chunk(shapes, 7) {
		if slices.Sort(seven); !slices.Equal(seven, []Shape{I, L, J, O, T, S, Z}) {
			t.Errorf("a run of seven has %v", seven)
		}
	}
}

func TestRandomPlayLosesNoSquare(t *testing.T) {
	random := seeded.New("play")
	for range 200 {
		g := gameWith(T, "####..####", "####..####")
		squares := 16
		for !g.Over() {
			piece, falling := g.Falling()
			if falling && !g.fits(piece) {
				t.Fatalf("%v overlaps the pile", piece)
			}
			lines, resting := g.Lines(), falling && g.Landing() == piece
			move := random.Below(4)
			[]func(){g.Left, g.Right, g.Rotate, g.Step}[move]()
			if move == 3 && resting {
				squares += 4 - (g.Lines()-lines)*Width
			}
		}
		if got := strings.Count(strings.Join(pileOf(g), ""), "#"); got != squares {
			t.Fatalf("%d squares, want %d", got, squares)
		}
	}
}
