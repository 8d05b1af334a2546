package deal

import (
	"slices"
	"sync/atomic"

	"gobble/internal/base/seeded"
	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/solver"
)

// A slot makes attempts, each with more effort than the last:
//
//	plant the words -> roll the other dice -> mend, if the board is large -> climb
//
// An easy order is met by rolling, and so by an honest board. The climb turns and
// swaps the same dice, so what it finds could have been rolled too. Only the last
// efforts let a cell show a face of another die.

// effort is how hard one attempt tries.
type effort struct {
	// memory is how many steps back the climb looks for a cost to match. More is slower and goes further.
	memory int
	// anyFace frees the cells from their dice.
	anyFace bool
}

func effortOf(attempt int) effort {
	efforts := [...]effort{{1, false}, {1, false}, {4, false}, {16, false}, {16, true}, {48, true}}
	return efforts[attempt%len(efforts)]
}

// search fills slots, one at a time.
type search struct {
	*Maker
	series  Series
	seeds   seeded.Random
	stopped *atomic.Bool
	solver  *solver.Solver
	planter *planter
	// blockedFinder is nil if no words are blocked.
	blockedFinder *blockedFinder
	lineFinder    *lineFinder
	// checksLines is set while forbidden words in straight lines count against a board. See fill.
	checksLines bool
	// forbidden holds the paths that the last call of countBlockedFrom counted.
	forbidden []board.Path

	slot   *slot
	random seeded.Random
	board  board.Board
	// cubes has the die in each cell, and free lists the cells that are not planted.
	cubes []*language.Die
	free  []int
	layout
	// live and dead are the cells that were in a word, and that were not, when last looked at.
	live []bool
	dead []int
}

func (m *Maker) newSearch(series Series, stopped *atomic.Bool) *search {
	cells := m.size.Cells()
	s := &search{
		Maker: m, series: series, stopped: stopped,
		seeds: seeded.New("boards to order", series.Seed, m.lang.Code, m.size.String(), m.dice.Name),
		board: board.Board{Language: m.lang, Size: m.size, Tiles: make([]language.Tile, cells)},
		cubes: make([]*language.Die, cells), live: make([]bool, cells),
		lineFinder: newLineFinder(m.order.Blocked, m.order.Unfit),
	}
	s.planter = &planter{grid: m.grid, random: &s.random, tiles: make([]language.Tile, cells)}
	if m.order.SimplePaths {
		s.planter.simple = m.size
	}
	if m.order.NeedsList() {
		s.solver = solver.New(m.words, m.table)
	}
	if m.order.Blocked != nil {
		s.blockedFinder = &blockedFinder{blocked: m.order.Blocked, neighbours: m.neighbours}
	}
	return s
}

// fill searches for the board of a slot. The result must not depend on the slots that this search filled before.
//
// Few boards have a forbidden word in a straight line, so the first search ignores that rule, and the search is
// repeated with the rule only if the result breaks it. As a result, the rule changes only the boards that break it.
func (s *search) fill(job *slot) {
	s.checksLines = false
	s.findBest(job)
	if job.best.met && len(s.lineFinder.scan(nil, job.best.board, s.allCells, job.best.plantedPaths)) > 0 {
		s.checksLines, job.best, job.work = true, candidate{}, 0
		s.findBest(job)
	}
	if job.best.met {
		job.fingerprint = fingerprint(job.best.board)
	}
}

func (s *search) findBest(job *slot) {
	// Little is spent on bettering a board that already meets the order.
	const attemptsForWish, workForWish = 4, slotWork / 20
	s.slot, s.random = job, s.seeds.Fork(job.number)
	s.layout, s.dead = layout{}, s.dead[:0]
	if s.perBoard == 0 {
		// An order keeps those boards of the plain series that meet it.
		s.series.BoardIn(s.board.Tiles, job.number)
		s.inspect(0)
	}
	for attempt := 0; !s.spent(); attempt++ {
		if job.best.met && (job.best.cost == 0 || attempt >= attemptsForWish || job.work >= workForWish) {
			break
		}
		s.attempt(attempt)
	}
}

func (s *search) spent() bool { return s.slot.work >= slotWork || s.slot.exploded || s.stopped.Load() }

func (s *search) attempt(number int) {
	if !s.plantFor(number) {
		return
	}
	cost := s.roll()
	if cost > 0 && len(s.board.Tiles) > smallBoard {
		cost = s.mend()
	}
	// A long word is planted by the next attempt far sooner than it is climbed to.
	if number > 0 || s.slot.best.measure.Longest >= s.order.Longest {
		s.climb(cost, effortOf(number))
	}
}

// roll leaves the best of some rolls of the free dice in hand, and returns its cost.
func (s *search) roll() int {
	const cellsToRoll, mostRolls = 1600, 64
	best, tiles, cubes := unusable, slices.Clone(s.board.Tiles), slices.Clone(s.cubes)
	for range min(1+cellsToRoll/len(tiles), 1+len(s.free)*len(s.free), mostRolls) {
		for i, cell := range s.free {
			s.swap(cell, s.free[s.random.Below(i+1)])
		}
		for _, cell := range s.free {
			s.turn(cell)
		}
		cost := s.inspect(best - 1)
		if cost == 0 || s.slot.exploded {
			return cost
		}
		if cost < best {
			best = cost
			copy(tiles, s.board.Tiles)
			copy(cubes, s.cubes)
		}
	}
	s.board.Tiles, s.cubes = tiles, cubes
	return best
}

// climb is late-acceptance hill climbing: a change stays if it leaves the board
// no worse than it is, or than it was some steps ago. That needs no temperature
// to suit the order, and no floating point, which differs between processors.
func (s *search) climb(cost int, how effort) {
	const idleStepsPerCell = 20
	history := slices.Repeat([]int{cost}, how.memory)
	best, patience := cost, (idleStepsPerCell+2*how.memory)*len(s.free)
	for step, idle := 0, 0; cost > 0 && idle < patience && !s.spent(); step, idle = step+1, idle+1 {
		a, b := s.pickCell(), s.free[s.random.Below(len(s.free))]
		tileA, tileB, cubeA, cubeB := s.board.Tiles[a], s.board.Tiles[b], s.cubes[a], s.cubes[b]
		s.change(a, b, how)
		if s.board.Tiles[a] == tileA && s.board.Tiles[b] == tileB {
			continue
		}
		past := &history[step%len(history)]
		if changed := s.inspect(max(cost, *past)); changed <= max(cost, *past) {
			cost = changed
		} else {
			s.board.Tiles[a], s.board.Tiles[b], s.cubes[a], s.cubes[b] = tileA, tileB, cubeA, cubeB
		}
		*past = cost
		if cost < best {
			best, idle = cost, 0
		}
	}
}

// pickCell returns a free cell, half the time one that was lately dead.
func (s *search) pickCell() int {
	if len(s.dead) > 0 && s.random.Below(2) == 0 {
		if cell := s.dead[s.random.Below(len(s.dead))]; s.isFree(cell) {
			return cell
		}
	}
	return s.free[s.random.Below(len(s.free))]
}

// change turns the die in cell a, swaps it with that in b, or does both.
func (s *search) change(a, b int, how effort) {
	switch move := s.random.Below(4); {
	case move == 0:
		s.swap(a, b)
	case how.anyFace:
		s.board.Tiles[a] = s.anyLetter(s.board.Tiles[a])
	case move == 1:
		s.swap(a, b)
		s.turn(a)
	default:
		s.turn(a)
	}
}

// anyLetter returns a face of any die, or else the fallback: blanks and two-letter tiles stay as rare as the dice make them.
func (s *search) anyLetter(fallback language.Tile) language.Tile {
	if face := s.dice.Cubes[s.random.Below(len(s.dice.Cubes))][s.random.Below(language.Faces)]; face.Len() == 1 {
		return face
	}
	return fallback
}

func (s *search) isFree(cell int) bool { return s.pinned[cell] == language.Blocked }

func (s *search) turn(cell int) { s.board.Tiles[cell] = s.cubes[cell][s.random.Below(language.Faces)] }

func (s *search) swap(a, b int) {
	s.board.Tiles[a], s.board.Tiles[b] = s.board.Tiles[b], s.board.Tiles[a]
	s.cubes[a], s.cubes[b] = s.cubes[b], s.cubes[a]
}
