package deal

import (
	"slices"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
)

// plantFor starts an attempt: it plants the words, and puts a die in every cell.
func (s *search) plantFor(attempt int) bool {
	const (
		// firstSteps is how long the first attempt looks for a layout; later ones look longer.
		firstSteps = 200_000
		// longWordDraws grows too, since included words leave room for few long ones.
		longWordDraws = 8
	)
	growth := min(attempt, 6)
	if s.perBoard < len(s.toPlant) {
		// Other words are likelier to help than a longer look.
		growth = min(attempt/attemptsPerWord, 6)
	}
	group, steps := s.groupFor(attempt), firstSteps<<growth
	ok := false
	// The first attempt of each round does without, in case the dice or the included words give one.
	if s.order.Longest > 0 && attempt%4 != 0 {
		long := thriftiest(s.longWords, group, longWordDraws<<growth, &s.random)
		if all := append(slices.Clip(group), long); s.hasRoom(all) {
			ok = s.layOut(all, firstSteps)
		}
	}
	if !ok {
		ok = s.layOut(group, steps)
		s.slot.fitted = max(s.slot.fitted, s.planter.fitted)
	}
	if !ok || len(group) < s.perBoard {
		return false
	}
	s.dropDice()
	return true
}

func (s *search) hasRoom(words []*plantable) bool {
	_, tiles := stockFor(words)
	return tiles <= s.size.Cells()
}

// attemptsPerWord is how many attempts fail before another word of a group gives way.
const attemptsPerWord = 3

// groupFor returns the included words for an attempt. At first they are those
// whose turn it is; after failures, more and more give way to words that share more letters.
// They are too few only if the slot's work ran out.
func (s *search) groupFor(attempt int) []*plantable {
	const attemptsForFirstWord, mostDraws = 12, 64
	group := s.slot.group
	if s.perBoard == len(s.toPlant) {
		return group
	}
	keep := 0
	if attempt < attemptsForFirstWord {
		keep = max(len(group)-attempt/attemptsPerWord, 1)
	}
	group = slices.Clone(group[:keep])
	for len(group) < s.perBoard && !s.spent() {
		draws := 1
		if len(group) > 0 {
			draws = min(4+2*attempt, mostDraws)
		}
		s.slot.work += draws + 2*len(group)
		if word := thriftiest(s.toPlant, group, draws, &s.random); word != nil {
			group = append(group, word)
		}
	}
	return group
}

// layout is words on an otherwise empty board.
type layout struct {
	// pinned has a blocked tile for each empty cell.
	pinned []language.Tile
	// planted holds the included words, which run along plantedPaths.
	planted      []string
	plantedPaths []board.Path
}

// layOut puts words on the empty board. If they spell a blocked word between them
// every time, it leaves the best such layout, which shows how near the order came.
func (s *search) layOut(words []*plantable, steps int) bool {
	if !s.hasRoom(words) {
		// This only learns how many do fit.
		steps = 0
	}
	best, fewest := layout{}, NoLimit
	s.planter.review = func() []board.Path {
		s.adopt(s.planter.layout())
		blocked := s.countBlocked()
		if blocked < fewest {
			best, fewest = s.layout, blocked
		}
		if blocked == 0 {
			return nil
		}
		return s.forbidden
	}
	s.slot.work += s.planter.plant(words, steps)
	s.adopt(best)
	return best.pinned != nil
}

func (s *search) adopt(l layout) {
	s.layout = l
	copy(s.board.Tiles, l.pinned)
}

// dropDice gives each planted tile a die that shows it, where one is left, so
// that the other dice make up the usual mix of letters.
func (s *search) dropDice() {
	left := make([]*language.Die, len(s.dice.Cubes))
	for i := range left {
		left[i] = &s.dice.Cubes[i]
	}
	shuffle(left, &s.random)
	s.free = s.free[:0]
	for cell, tile := range s.board.Tiles {
		if s.isFree(cell) {
			s.free = append(s.free, cell)
		} else if i := slices.IndexFunc(left, func(die *language.Die) bool { return slices.Contains(die[:], tile) }); i >= 0 {
			left = slices.Delete(left, i, i+1)
		}
	}
	for i, cell := range s.free {
		s.cubes[cell] = left[i]
	}
}
