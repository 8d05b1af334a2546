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

// climber makes the runs of a Maximizer on one core.
type climber struct {
	Maximizer
	search, blocked *solver.Solver
	lineFinder      *lineFinder
	allCells        []int
	// faces are the tiles to try: those of the dice, and each letter once more.
	faces []language.Tile
	offer func(Record)
	// tried has the tallies of recent boards, by their hash. A cool run tries the same changes again and again.
	tried map[uint64]solver.Tally
}

func (c Maximizer) newClimber(offer func(Record)) *climber {
	k := &climber{Maximizer: c, search: solver.New(c.Words, c.Rules), offer: offer, tried: map[uint64]solver.Tally{}}
	k.lineFinder, k.allCells = newLineFinder(c.Blocked, c.Unfit), newGrid(c.Series.Size()).allCells
	if c.Blocked != nil {
		k.blocked = solver.ForBlocked(c.Blocked)
	}
	qu, hasQu := c.Series.Language.Qu()
	for letter := range c.Series.Language.Alphabet() {
		k.faces = append(k.faces, language.Single(language.Letter(letter)))
	}
	if hasQu {
		k.faces[qu.First()] = qu
	}
	for _, cube := range c.Series.Language.DiceFor(4, 4).Cubes {
		k.faces = append(k.faces, cube[:]...)
	}
	k.faces = slices.DeleteFunc(k.faces, func(t language.Tile) bool { return t == language.Blocked })
	return k
}

func (k *climber) anneal(ctx context.Context, run *climbRun) {
	random := seeded.New("climb", k.Series.Seed)
	random = random.Fork(uint64(run.number))
	b := k.Series.Board(uint64(run.number))
	// Only the faces on offer may end up in a record.
	for i, tile := range b.Tiles {
		if !slices.Contains(k.faces, tile) {
			b.Tiles[i] = k.faces[random.Below(len(k.faces))]
		}
	}
	before := slices.Clone(b.Tiles)
	scale := 16 / float64(b.Cells())
	temperature := firstTemperature * scale
	cooling := math.Pow(lastTemperature/firstTemperature, 1/float64(run.steps))
	current, best := 0.0, -1
	for ; run.taken < run.steps && ((run.taken == 0 && run.number == 1) || ctx.Err() == nil); run.taken++ {
		copy(before, b.Tiles)
		k.change(b, &random)
		// This is the Metropolis rule on the logarithm of the score.
		chance := float64(random.Uint64()>>11) / (1 << 53)
		least := current * math.Pow(chance, temperature)
		temperature *= cooling
		record, worth, clean := k.weigh(b, least)
		if worth < least {
			copy(b.Tiles, before)
			continue
		}
		current = worth
		if clean && record.score > best {
			best, record.run = record.score, run.number
			record.Board.Tiles = slices.Clone(b.Tiles)
			k.offer(record)
		}
	}
}

// change replaces a tile, swaps two that touch, or pushes a new one into a row or a column. The last leads from one
// peak to another, as rich boards often differ by a line that has slid along the rest.
func (k *climber) change(b board.Board, random *seeded.Random) {
	cell, face := random.Below(len(b.Tiles)), k.faces[random.Below(len(k.faces))]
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
			{row * b.Cols, 1, b.Cols}, {(row+1)*b.Cols - 1, -1, b.Cols}, {col, b.Cols, b.Rows}, {(b.Rows-1)*b.Cols + col, -b.Cols, b.Rows},
		}
		line := lines[random.Below(len(lines))]
		for i := range line.length {
			at := line.first + i*line.stride
			b.Tiles[at], face = face, b.Tiles[at]
		}
	}
}

// weigh returns a board's score, and its worth to the search, which each
// blocked word cuts. Those are looked for only if the worth can reach least.
func (k *climber) weigh(b board.Board, least float64) (record Record, worth float64, clean bool) {
	tally, err := k.tally(b)
	if err != nil {
		return record, -1, false
	}
	record = Record{Board: b, Tally: tally, score: tally.Points}
	if k.Goal == MostWords {
		record.score = tally.Words
	}
	worth = float64(record.score + 1)
	if worth < least {
		return record, worth, true
	}
	var hidden solver.Tally
	if k.blocked != nil {
		hidden, err = k.blocked.Tally(b)
	}
	forbidden := hidden.Words + len(k.lineFinder.scan(nil, b, k.allCells, nil))
	return record, worth / float64(1+forbidden), err == nil && forbidden == 0
}

func (k *climber) tally(b board.Board) (tally solver.Tally, err error) {
	const mostKept, mixer = 1 << 14, 0x9e3779b97f4a7c15
	var hash uint64
	for _, tile := range b.Tiles {
		hash = bits.RotateLeft64((hash+uint64(tile)+1)*mixer, 29)
	}
	tally, known := k.tried[hash]
	if known {
		return tally, nil
	}
	if tally, err = k.search.Tally(b); err == nil {
		if len(k.tried) == mostKept {
			clear(k.tried)
		}
		k.tried[hash] = tally
	}
	return tally, err
}
