package deal

import (
	"slices"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
)

// plantWords begins an attempt by planting the words and giving every other cell a die. It reports false if the words
// did not fit.
func (s *search) plantWords(attempt int) bool {
	const (
		// firstSteps is how long the first attempt searches for a layout. Later attempts search longer.
		firstSteps = 200_000
		// longWordDraws also grows with the attempts, because few long words fit beside the included words.
		longWordDraws = 8
	)
	growth := min(attempt, 6)
	if s.perBoard < len(s.toPlant) {
		// When there is a choice of words, trying other words helps more than searching longer.
		growth = min(attempt/attemptsPerWord, 6)
	}
	group, steps := s.groupFor(attempt), firstSteps<<growth
	ok := false
	// Every fourth attempt, starting with the first, plants no long word, in case the dice or the included
	// words already give one.
	longWords := s.longWords
	if s.needsLongCommon && (len(longWords) == 0 || attempt%2 == 0) {
		longWords = s.longCommonWords()
	}
	if len(longWords) > 0 && attempt%4 != 0 {
		long := pickCheapest(longWords, group, longWordDraws<<growth, &s.random)
		if all := append(slices.Clip(group), long); s.hasRoom(all) {
			ok = s.layOut(all, firstSteps)
		}
	}
	// The first attempts of a topic may use its stock. If they all fail, the stock does not suit the other constraints.
	const attemptsWithStock = 8
	if !ok && s.stock.isUsable() && attempt < attemptsWithStock {
		s.layOutWithStock(group, firstSteps)
		ok = true
	}
	if !ok {
		ok = s.layOut(group, steps)
		s.slot.fitted = max(s.slot.fitted, s.planter.fitted)
	}
	if !ok || len(group) < s.perBoard {
		return false
	}
	s.assignDice()
	return true
}

func (s *search) hasRoom(words []*plantable) bool {
	_, tiles := tilesNeededFor(words)
	return tiles <= s.size.Cells()
}

// attemptsPerWord is how many attempts must fail before one more word of a group is replaced.
const attemptsPerWord = 3

// groupFor returns the included words to plant in an attempt. The first attempts use the words whose turn it is. After
// failures, more and more of them are replaced with words that share more letters. The result has fewer than perBoard
// words only if the slot has used up its work.
func (s *search) groupFor(attempt int) []*plantable {
	const attemptsForFirstWord, maxDraws = 12, 64
	group := s.slot.group
	if s.perBoard == len(s.toPlant) {
		return group
	}
	keep := 0
	if attempt < attemptsForFirstWord {
		keep = max(len(group)-attempt/attemptsPerWord, 1)
	}
	group = slices.Clone(group[:keep])
	for len(group) < s.perBoard && !s.mustStop() {
		draws := 1
		if len(group) > 0 {
			draws = min(4+2*attempt, maxDraws)
		}
		s.slot.work += draws + 2*len(group)
		if word := pickCheapest(s.toPlant, group, draws, &s.random); word != nil {
			group = append(group, word)
		}
	}
	return group
}

// layout is a set of words placed on an otherwise empty board.
type layout struct {
	// pinned has the tiles of the words, and language.Blocked in each empty cell.
	pinned []language.Tile
	// planted holds the included words in alphabetical order. plantedPaths holds their paths in planting order.
	planted      []string
	plantedPaths []board.Path
}

// layOut places words on the empty board. If the words form a forbidden word in every layout that it finds, it uses the
// layout with the fewest, so that a refusal can say how close the search came.
func (s *search) layOut(words []*plantable, steps int) bool {
	if !s.hasRoom(words) {
		// The words cannot all fit, so make one short try, only to learn how many of them do.
		steps = 0
	}
	best, fewest := layout{}, NoLimit
	s.planter.findForbidden = func() []board.Path {
		s.useLayout(s.planter.layout())
		blocked := s.countForbidden()
		if blocked < fewest {
			best, fewest = s.layout, blocked
		}
		if blocked == 0 {
			return nil
		}
		return s.forbidden
	}
	s.slot.work += s.planter.plant(words, steps)
	s.useLayout(best)
	return best.pinned != nil
}

func (s *search) useLayout(l layout) {
	s.layout = l
	copy(s.board.Tiles, l.pinned)
}

// assignDice gives each free cell a die. It first sets aside, where possible, a die that shows each planted tile, so
// that the remaining dice complete the usual mix of letters.
func (s *search) assignDice() {
	unused := make([]*language.Die, len(s.dice.Cubes))
	for i := range unused {
		unused[i] = &s.dice.Cubes[i]
	}
	shuffle(unused, &s.random)
	s.free = s.free[:0]
	for cell, tile := range s.board.Tiles {
		showsTile := func(die *language.Die) bool { return slices.Contains(die[:], tile) }
		if s.isFree(cell) {
			s.free = append(s.free, cell)
		} else if i := slices.IndexFunc(unused, showsTile); i >= 0 {
			unused = slices.Delete(unused, i, i+1)
		}
	}
	for i, cell := range s.free {
		s.cubes[cell] = unused[i]
	}
}
