package deal

import "slices"

// mend clears a large board of blocked words and dead tiles, and returns its cost.
// Such a board has hundreds, too many for a climb that searches it all after each change.
func (s *search) mend() int {
	const mostRounds = 50
	for round := 1; ; round++ {
		s.mendBlocked()
		s.dead = s.dead[:0]
		cost := s.inspect(unusable)
		if len(s.dead) == 0 || round == mostRounds || s.spent() {
			return cost
		}
		// No word is lost by changing a dead tile.
		for _, cell := range s.dead {
			if s.isFree(cell) {
				s.board.Tiles[cell] = s.anyLetter(s.board.Tiles[cell])
			}
		}
	}
}

// mendBlocked changes a tile of each blocked word, and keeps the change if fewer are left round about.
func (s *search) mendBlocked() {
	const mostRounds = 50
	for round := 0; round < mostRounds && s.countBlocked() > 0; round++ {
		for _, path := range slices.Clone(s.forbidden) {
			if s.spent() {
				return
			}
			cell := path[s.random.Below(len(path))]
			if !s.isFree(cell) {
				continue
			}
			starts := append(s.cellsAround(cell), path[0])
			before, tile := s.countBlockedFrom(starts), s.board.Tiles[cell]
			if before == 0 {
				continue
			}
			s.board.Tiles[cell] = s.anyLetter(tile)
			if s.countBlockedFrom(starts) >= before {
				s.board.Tiles[cell] = tile
			}
		}
	}
}

// cellsAround returns the cells on which a word of three tiles through cell can start.
// Most blocked words on a board are as short as that; the next round sees the others.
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
