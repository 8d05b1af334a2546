package jigsaw

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"gobble/internal/base/seeded"
)

func fittedPuzzle(t *testing.T, count, width, height int) *Puzzle {
	t.Helper()
	p := New(count, 2, seeded.New("test"))
	if !p.Fit(image.Pt(width, height)) {
		t.Fatalf("%d pieces do not fit %dx%d", count, width, height)
	}
	return p
}

// middleOf returns a cell of the table that a piece covers.
func middleOf(p *Puzzle, i int) image.Point {
	return p.pieces[i].at.Min.Add(p.pieces[i].at.Size().Div(2))
}

// dragNearHome drags a piece to an offset from its home, and does not release it.
func dragNearHome(p *Puzzle, i int, off image.Point) {
	from := middleOf(p, i)
	p.Grab(from)
	p.Drag(from.Add(p.pieces[i].home.Min.Sub(p.pieces[i].at.Min)).Add(off))
}

// countRegions counts the connected regions of the cut.
func countRegions(c cut) int {
	seen := map[image.Point]bool{}
	var visit func(cell image.Point, piece int)
	visit = func(cell image.Point, piece int) {
		if c.owner(cell) == piece && !seen[cell] {
			seen[cell] = true
			for _, step := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
				visit(cell.Add(step), piece)
			}
		}
	}
	count := 0
	for i, piece := range c.owners {
		if cell := image.Pt(i%c.size.X, i/c.size.X); !seen[cell] {
			count++
			visit(cell, piece)
		}
	}
	return count
}

func TestAnyTableSizeGivesAValidLayoutOrIsRefused(t *testing.T) {
	random := seeded.New("tables")
	fitted, refused := 0, 0
	for range 200 {
		count, aspect := 2+random.Below(1+random.Below(99)), 0.5+float64(random.Below(36))/10
		size := image.Pt(random.Below(220), random.Below(60))
		p := New(count, aspect, random.Fork(random.Uint64()))
		if !p.Fit(size) {
			refused++
			continue
		}
		fitted++
		name := fmt.Sprintf("%d pieces, aspect %.1f, table %v", count, aspect, size)
		if got := countRegions(p.cut); got != count || !p.target.Inset(-1).In(p.table) {
			t.Fatalf("%s: %d parts, target %v", name, got, p.target)
		}
		for i, piece := range p.pieces {
			if piece.at.Empty() || !piece.at.In(p.table) || piece.at.Overlaps(p.target.Inset(-1)) {
				t.Fatalf("%s: piece %d is at %v", name, i, piece.at)
			}
			for _, other := range p.pieces[:i] {
				if other.at.Inset(-1).Overlaps(piece.at) {
					t.Fatalf("%s: %v touches %v", name, piece.at, other.at)
				}
			}
		}
	}
	if fitted < 100 || refused < 10 {
		t.Errorf("%d tables fitted and %d were refused", fitted, refused)
	}
}

func TestAnOrdinaryWindowHoldsFiftyPieces(t *testing.T) {
	for count := 2; count <= 50; count++ {
		fittedPuzzle(t, count, 80, 23)
	}
}

func TestTheSeedDecidesTheScatter(t *testing.T) {
	other := New(12, 2, seeded.New("other"))
	other.Fit(image.Pt(80, 23))
	first, again := fittedPuzzle(t, 12, 80, 23).pieces, fittedPuzzle(t, 12, 80, 23).pieces
	if !slices.Equal(first, again) || slices.Equal(first, other.pieces) {
		t.Error("the seed does not decide where the pieces are")
	}
}

func TestTheHeldPieceIsOnTopAndFollowsThePointer(t *testing.T) {
	p := fittedPuzzle(t, 12, 80, 23)
	from, to := middleOf(p, 0).Add(image.Pt(1, 0)), image.Pt(40, 11)
	p.Grab(middleOf(p, 11))
	p.Drag(to)
	before, _ := p.At(from)
	p.Grab(from)
	p.Drag(image.Pt(-50, 500))
	if box, _ := p.Held(); !box.In(p.table) {
		t.Errorf("the piece left the table: %v", box)
	}
	p.Drag(to)
	if got, _ := p.At(to); got.Source != before.Source || !got.Lifted {
		t.Errorf("under the pointer is %+v, want %+v lifted", got, before)
	}
	p.Grab(p.target.Min)
	if _, holding := p.Held(); holding {
		t.Error("the bare table gave a piece")
	}
}

func TestSnapDistance(t *testing.T) {
	for width, reach := range map[int]image.Point{18: {1, 1}, 38: {1, 1}, 80: {2, 1}, 190: {5, 2}} {
		for off, want := range map[image.Point]bool{
			{}: true, reach: true, reach.Mul(-1): true,
			{reach.X + 1, 0}: false, {-reach.X - 1, 0}: false, {0, reach.Y + 1}: false, {0, -reach.Y - 1}: false,
		} {
			p := fittedPuzzle(t, 4, width, 40)
			if dragNearHome(p, 0, off); p.pieces[0].isHome() != want {
				t.Errorf("width %d, %v from home: snapped is %v", width, off, !want)
			}
		}
	}
}

func TestASnappedPieceComesOffAgain(t *testing.T) {
	p := fittedPuzzle(t, 12, 80, 23)
	dragNearHome(p, 2, image.Point{})
	p.Release()
	if dragNearHome(p, 2, image.Pt(3, 0)); p.pieces[2].isHome() {
		t.Error("the mouse cannot pull it off")
	}
	if p.Nudge(image.Pt(-1, 0), 8); !p.pieces[2].isHome() {
		t.Error("a long step passed its home")
	}
	if p.Nudge(image.Pt(0, 1), 1); p.pieces[2].isHome() {
		t.Error("a key cannot pull it off")
	}
}

func TestAPieceAtHomeHidesNoOther(t *testing.T) {
	p := fittedPuzzle(t, 12, 80, 23)
	spot := p.pieces[0].home.Min.Add(image.Pt(3, 2))
	p.Grab(middleOf(p, 9))
	p.Drag(spot)
	dragNearHome(p, 0, image.Point{})
	p.Release()
	if visible, _ := p.At(spot); visible.piece != 9 {
		t.Errorf("piece %d is on top", visible.piece)
	}
}

func TestTheKeyboardAloneSolvesIt(t *testing.T) {
	p := fittedPuzzle(t, 12, 80, 23)
	for _, direction := range []int{1, -1} {
		picked := map[int]bool{}
		for range 12 {
			p.Pick(direction)
			picked[p.held] = true
		}
		if len(picked) != 12 {
			t.Errorf("way %d reaches %d pieces", direction, len(picked))
		}
	}
	p.Release()
	for placed := range 12 {
		if home, _ := p.Progress(); home != placed || p.Solved() {
			t.Fatalf("%d are home after %d picks", home, placed)
		}
		p.Pick(1)
		for piece := &p.pieces[p.held]; !piece.isHome(); {
			direction := piece.home.Min.Sub(piece.at.Min)
			p.Nudge(image.Pt(min(max(direction.X, -1), 1), min(max(direction.Y, -1), 1)), 1)
		}
	}
	if !p.Solved() {
		t.Error("not solved")
	}
}

func TestResizingKeepsWhatIsHome(t *testing.T) {
	p := fittedPuzzle(t, 12, 80, 23)
	dragNearHome(p, 5, image.Point{})
	small := p.Target()
	if p.Fit(image.Pt(10, 3)) || p.Target() != small {
		t.Error("a tiny table was used")
	}
	if !p.Fit(image.Pt(160, 50)) || p.Target().Dx() <= small.Dx() {
		t.Errorf("the target went from %v to %v", small, p.Target())
	}
	if home, _ := p.Progress(); home != 1 || !p.pieces[5].isHome() {
		t.Errorf("%d are home", home)
	}
}

func BenchmarkFit(b *testing.B) {
	for b.Loop() {
		New(100, 2, seeded.New()).Fit(image.Pt(300, 80))
	}
}
