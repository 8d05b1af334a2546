package deal

import (
	"slices"
	"sync/atomic"

	"gobble/internal/base/seeded"
	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/solver"
)

// The search for a slot's board makes attempts, with increasing effort:
//
//	plant the words -> roll the other dice -> repair, if the board is large -> climb
//
// Easy constraints are met by rolling alone, so those boards are ordinary rolls. The climb rerolls and swaps the same
// dice, so its boards could have been rolled too. Only the last attempts of a cycle let a cell show a face of another
// die.

// climbSettings say how hard the climb of one attempt tries.
type climbSettings struct {
	// historyLength is how many steps back the climb looks for a cost to compare with. A longer history is slower, but
	// escapes more local minima.
	historyLength int
	// anyFace lets a cell show a face of any die.
	anyFace bool
}

func climbSettingsFor(attempt int) climbSettings {
	cycle := [...]climbSettings{{1, false}, {1, false}, {4, false}, {16, false}, {16, true}, {48, true}}
	return cycle[attempt%len(cycle)]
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
	// needsLongCommon is set while a board must have a long common word. See addLongCommonWord.
	needsLongCommon bool
	// forbidden holds the paths that the last call of countForbiddenFrom counted.
	forbidden []board.Path

	slot   *slot
	random seeded.Random
	board  board.Board
	// cubes has the die in each cell, and free lists the cells that are not planted.
	cubes []*language.Die
	free  []int
	layout
	// live marks the cells that were in some word at the last check, and dead lists the other cells.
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
		lineFinder: newLineFinder(m.constraints.Blocked, m.constraints.Unfit),
	}
	s.planter = &planter{grid: m.grid, random: &s.random, tiles: make([]language.Tile, cells)}
	if m.constraints.SimplePaths {
		s.planter.simpleSize = m.size
	}
	if m.constraints.NeedsList() {
		s.solver = solver.New(m.words, m.gameRules)
	}
	if m.constraints.Blocked != nil {
		s.blockedFinder = &blockedFinder{blocked: m.constraints.Blocked, neighbours: m.neighbours}
	}
	return s
}

// fill searches for the board of a slot. The result must not depend on the slots that this search filled before.
//
// Few boards have a forbidden word in a straight line, so the first search ignores that rule, and the search is
// repeated with the rule only if the result breaks it. As a result, the rule changes only the boards that break it.
// The large boards of a topic often break it, so they are searched with the rule from the start.
func (s *search) fill(job *slot) {
	s.checksLines = s.isForTopic
	s.findBest(job)
	if job.best.meetsConstraints && len(s.lineFinder.scan(nil, job.best.board, s.allCells, job.best.plantedPaths)) > 0 {
		s.checksLines, job.best, job.work = true, candidate{}, 0
		s.findBest(job)
	}
	s.addLongCommonWord(job)
	if job.best.meetsConstraints {
		job.fingerprint = fingerprint(job.best.board)
	}
}

func (s *search) findBest(job *slot) {
	// Only a little effort goes into improving a board that already meets the constraints.
	const maxImprovingAttempts, maxImprovingWork = 4, maxSlotWork / 20
	s.slot, s.random = job, s.seeds.Fork(job.number)
	s.layout, s.dead = layout{}, s.dead[:0]
	if s.perBoard == 0 {
		// If the board of the plain series meets the constraints, that board is used.
		s.series.BoardIn(s.board.Tiles, job.number)
		s.evaluate(0)
	}
	for attempt := 0; !s.mustStop(); attempt++ {
		isGoodEnough := job.best.cost == 0 || attempt >= maxImprovingAttempts || job.work >= maxImprovingWork
		if job.best.meetsConstraints && isGoodEnough {
			break
		}
		s.attempt(attempt)
	}
}

func (s *search) mustStop() bool {
	// A term has a thousand boards, so little work goes into improving each of them.
	const maxTopicWork = maxSlotWork / 80
	if s.isForTopic && (s.slot.best.meetsConstraints || s.needsLongCommon) && s.slot.work >= maxTopicWork {
		return true
	}
	if s.needsLongCommon && s.slot.work >= maxSlotWork/10 {
		return true
	}
	return s.slot.work >= maxSlotWork || s.slot.tooManyPaths || s.stopped.Load()
}

func (s *search) attempt(number int) {
	if !s.plantWords(number) {
		return
	}
	cost := s.roll()
	if cost > 0 && (len(s.board.Tiles) > maxSmallBoardCells || s.isForTopic) {
		cost = s.repair()
	}
	// If the first attempt lacks a long word, skip the climb. The next attempt plants one, which is much quicker.
	if number > 0 || s.slot.best.measure.Longest >= s.constraints.Longest {
		s.climb(cost, climbSettingsFor(number))
	}
}

// roll rolls the free dice several times, makes the best roll the current board, and returns its cost.
func (s *search) roll() int {
	const cellsToRoll, maxRolls = 1600, 64
	best, tiles, cubes := unusable, slices.Clone(s.board.Tiles), slices.Clone(s.cubes)
	for range min(1+cellsToRoll/len(tiles), 1+len(s.free)*len(s.free), maxRolls) {
		for i, cell := range s.free {
			s.swap(cell, s.free[s.random.Below(i+1)])
		}
		for _, cell := range s.free {
			s.rerollDie(cell)
		}
		cost := s.evaluate(best - 1)
		if cost == 0 || s.slot.tooManyPaths {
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

// climb improves the board by late-acceptance hill climbing. A change is kept if the cost is no higher than the current
// cost, or than the cost some steps ago. This method needs no temperature tuned to the constraints. It also needs no
// floating point, whose results differ between processors.
func (s *search) climb(cost int, settings climbSettings) {
	const idleStepsPerCell = 20
	history := slices.Repeat([]int{cost}, settings.historyLength)
	best := cost
	maxIdleSteps := (idleStepsPerCell + 2*settings.historyLength) * len(s.free)
	for step, idle := 0, 0; cost > 0 && idle < maxIdleSteps && !s.mustStop(); step, idle = step+1, idle+1 {
		a, b := s.pickCell(), s.free[s.random.Below(len(s.free))]
		tileA, tileB, cubeA, cubeB := s.board.Tiles[a], s.board.Tiles[b], s.cubes[a], s.cubes[b]
		s.change(a, b, settings)
		if s.board.Tiles[a] == tileA && s.board.Tiles[b] == tileB {
			continue
		}
		past := &history[step%len(history)]
		if changed := s.evaluate(max(cost, *past)); changed <= max(cost, *past) {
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

// pickCell returns a random free cell. Half of the time it tries a cell that was dead at the last check.
func (s *search) pickCell() int {
	if len(s.dead) > 0 && s.random.Below(2) == 0 {
		if cell := s.dead[s.random.Below(len(s.dead))]; s.isFree(cell) {
			return cell
		}
	}
	return s.free[s.random.Below(len(s.free))]
}

// change rerolls the die in cell a, swaps it with the die in cell b, or does both.
func (s *search) change(a, b int, settings climbSettings) {
	switch move := s.random.Below(4); {
	case move == 0:
		s.swap(a, b)
	case settings.anyFace:
		s.board.Tiles[a] = s.anyLetter(s.board.Tiles[a])
	case move == 1:
		s.swap(a, b)
		s.rerollDie(a)
	default:
		s.rerollDie(a)
	}
}

// anyLetter returns a random face of a random die. It returns fallback in place of a blank or a two-letter face, so
// that those tiles do not become more common than the dice make them.
func (s *search) anyLetter(fallback language.Tile) language.Tile {
	if face := s.dice.Cubes[s.random.Below(len(s.dice.Cubes))][s.random.Below(language.Faces)]; face.Len() == 1 {
		return face
	}
	return fallback
}

func (s *search) isFree(cell int) bool { return s.pinned[cell] == language.Blocked }

func (s *search) rerollDie(cell int) {
	s.board.Tiles[cell] = s.cubes[cell][s.random.Below(language.Faces)]
}

func (s *search) swap(a, b int) {
	s.board.Tiles[a], s.board.Tiles[b] = s.board.Tiles[b], s.board.Tiles[a]
	s.cubes[a], s.cubes[b] = s.cubes[b], s.cubes[a]
}
