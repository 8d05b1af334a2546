package deal

import "slices"

// repair removes forbidden words and dead tiles from a large board, and returns the board's cost. Such a board has
// hundreds of them, which is too many for climb, because climb solves the whole board after each change.
func (s *search) repair() int {
	const maxRounds = 50
	for round := 1; ; round++ {
		s.repairForbidden()
		s.dead = s.dead[:0]
		cost := s.evaluate(unusable)
		if len(s.dead) == 0 || round == maxRounds || s.mustStop() {
			return cost
		}
		// Changing a dead tile cannot remove any word.
		for _, cell := range s.dead {
			if s.isFree(cell) {
				s.board.Tiles[cell] = s.anyLetter(s.board.Tiles[cell])
			}
		}
	}
}

// repairForbidden changes one tile of each forbidden word, and keeps the change if it leaves fewer forbidden words
// nearby.
func (s *search) repairForbidden() {
	const maxRounds = 50
	for round := 0; round < maxRounds && s.countForbidden() > 0; round++ {
		for _, path := range slices.Clone(s.forbidden) {
			if s.mustStop() {
				return
			}
			cell := path[s.random.Below(len(path))]
			if !s.isFree(cell) {
				continue
			}
			starts := append(s.cellsAround(cell), path[0])
			before, tile := s.countForbiddenFrom(starts), s.board.Tiles[cell]
			if before == 0 {
				continue
			}
			s.board.Tiles[cell] = s.anyLetter(tile)
			if s.countForbiddenFrom(starts) >= before {
				s.board.Tiles[cell] = tile
			}
		}
	}
}

// cellsAround returns the cells on which a three-tile word that passes through cell can begin. Most forbidden words on
// a board are that short, and the next round finds any longer ones.
func (s *search) cellsAround(cell int) (cells []int) {
	const reach = 2
	row, col := s.size.Position(cell)
	for r := max(row-reach, 0); r <= min(row+reach, s.size.Rows-1); r++ {
		for c := max(col-reach, 0); c <= min(col+reach, s.size.Cols-1); c++ {
			cells = append(cells, r*s.size.Cols+c)
		}
	}
	return cells
}
