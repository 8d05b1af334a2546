package deal

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"gobble/internal/base/seeded"
	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/solver"
)

// annealer carries out the runs of a Maximizer on one core.
type annealer struct {
	Maximizer
	solver, blockedSolver *solver.Solver
	lineFinder            *lineFinder
	allCells              []int
	// faces are the tiles to try.
	faces []language.Tile
	// box is nil unless OnlyRolls is set.
	box *box
	// report is called with each board that is the best of its run so far.
	report func(Record)
	// tallyCache holds the tallies of recent boards by their hash, because a run at a low temperature tries the same
	// changes again and again.
	tallyCache map[uint64]solver.Tally
}

func (m Maximizer) newAnnealer(report func(Record)) *annealer {
	a := &annealer{
		Maximizer: m, solver: solver.New(m.Words, m.Rules), report: report, tallyCache: map[uint64]solver.Tally{},
	}
	a.lineFinder, a.allCells = newLineFinder(m.Blocked, m.Unfit), newGrid(m.Series.Size()).allCells
	if m.Blocked != nil {
		a.blockedSolver = solver.ForBlocked(m.Blocked)
	}
	if m.OnlyRolls {
		a.faces, a.box = facesOf(m.Series.Dice), newBox(m.Series.Dice)
	} else {
		a.faces = usualFaces(m.Series.Language)
	}
	return a
}

// usualFaces returns each letter of the alphabet once, and then every face of the 4x4 dice that is not blank.
func usualFaces(lang *language.Language) (faces []language.Tile) {
	for letter := range lang.Alphabet() {
		faces = append(faces, language.Single(language.Letter(letter)))
	}
	if qu, hasQu := lang.Qu(); hasQu {
		faces[qu.First()] = qu
	}
	faces = append(faces, facesOf(lang.DiceFor(4, 4))...)
	return slices.DeleteFunc(faces, func(t language.Tile) bool { return t == language.Blocked })
}

func facesOf(dice language.Dice) (faces []language.Tile) {
	for _, cube := range dice.Cubes {
		faces = append(faces, cube[:]...)
	}
	return faces
}

// anneal makes one run. Even if ctx has ended, the first run tries one board, so that there is a result.
func (a *annealer) anneal(ctx context.Context, run *annealRun) {
	random := seeded.New("climb", a.Series.Seed)
	random = random.Fork(uint64(run.number))
	b := a.Series.Board(uint64(run.number))
	// A record may only have tiles from faces, so any other tile of the starting board is replaced.
	for i, tile := range b.Tiles {
		if !slices.Contains(a.faces, tile) {
			b.Tiles[i] = a.faces[random.Below(len(a.faces))]
		}
	}
	before := slices.Clone(b.Tiles)
	scale := 16 / float64(b.Cells())
	temperature := firstTemperature * scale
	cooling := math.Pow(lastTemperature/firstTemperature, 1/float64(run.steps))
	current, best := 0.0, -1
	for ; run.stepsTaken < run.steps; run.stepsTaken++ {
		if (run.stepsTaken > 0 || run.number > 1) && ctx.Err() != nil {
			break
		}
		copy(before, b.Tiles)
		a.mutate(b, &random)
		// This loop ends, because the dice can always show a board in which two tiles have been swapped.
		for a.box != nil && !a.box.canShow(b.Tiles) {
			copy(b.Tiles, before)
			a.mutate(b, &random)
		}
		// This is the Metropolis rule, applied to the logarithm of the score.
		chance := float64(random.Uint64()>>11) / (1 << 53)
		threshold := current * math.Pow(chance, temperature)
		temperature *= cooling
		record, fitness, clean := a.evaluate(b, threshold)
		if fitness < threshold {
			copy(b.Tiles, before)
			continue
		}
		current = fitness
		if clean && record.score > best {
			best, record.run = record.score, run.number
			record.Board.Tiles = slices.Clone(b.Tiles)
			a.report(record)
		}
	}
}

// mutate replaces a tile, swaps two neighbours, or pushes a new tile into a row or a column. Pushing lets the search
// move from one local maximum to another, because rich boards often differ only by one shifted line.
func (a *annealer) mutate(b board.Board, random *seeded.Random) {
	cell, face := random.Below(len(b.Tiles)), a.faces[random.Below(len(a.faces))]
	row, col := b.Position(cell)
	switch kind := random.Below(10); {
	case kind < 4:
		b.Tiles[cell] = face
	case kind < 8:
		touching := slices.AppendSeq(make([]int, 0, 8), b.Neighbours(cell))
		other := touching[random.Below(len(touching))]
		b.Tiles[cell], b.Tiles[other] = b.Tiles[other], b.Tiles[cell]
	default:
		lines := [...]struct{ first, stride, length int }{
			{row * b.Cols, 1, b.Cols},
			{(row+1)*b.Cols - 1, -1, b.Cols},
			{col, b.Cols, b.Rows},
			{(b.Rows-1)*b.Cols + col, -b.Cols, b.Rows},
		}
		line := lines[random.Below(len(lines))]
		for i := range line.length {
			at := line.first + i*line.stride
			b.Tiles[at], face = face, b.Tiles[at]
		}
	}
}

// evaluate returns a board's score and its fitness, which is the score reduced for each forbidden word. It skips the
// search for forbidden words if the fitness is below threshold anyway.
func (a *annealer) evaluate(b board.Board, threshold float64) (record Record, fitness float64, clean bool) {
	tally, err := a.tally(b)
	if err != nil {
		return record, -1, false
	}
	record = Record{Board: b, Tally: tally, score: tally.Points}
	if a.Goal == MostWords {
		record.score = tally.Words
	}
	fitness = float64(record.score + 1)
	if fitness < threshold {
		return record, fitness, true
	}
	var hidden solver.Tally
	if a.blockedSolver != nil {
		hidden, err = a.blockedSolver.Tally(b)
	}
	forbidden := hidden.Words + len(a.lineFinder.scan(nil, b, a.allCells, nil))
	return record, fitness / float64(1+forbidden), err == nil && forbidden == 0
}

func (a *annealer) tally(b board.Board) (tally solver.Tally, err error) {
	const maxCached, mixer = 1 << 14, 0x9e3779b97f4a7c15
	var hash uint64
	for _, tile := range b.Tiles {
		hash = bits.RotateLeft64((hash+uint64(tile)+1)*mixer, 29)
	}
	tally, known := a.tallyCache[hash]
	if known {
		return tally, nil
	}
	if tally, err = a.solver.Tally(b); err == nil {
		if len(a.tallyCache) == maxCached {
			clear(a.tallyCache)
		}
		a.tallyCache[hash] = tally
	}
	return tally, err
}
