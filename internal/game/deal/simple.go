package deal

import "gobble/internal/game/board"

// This file keeps planted words to paths that a beginner can follow.

// leeways is how many steps there are from the plainest paths to the least plain that will do.
const leeways = 4

// plantSimply takes the least leeway with which the words fit. It only backtracks, as negotiate knows nothing of turns.
func (p *planter) plantSimply(steps int) (taken int) {
	// Most paths are turned down, so a layout takes more looking for.
	const longer = 2
	for p.leeway = 0; p.leeway < leeways; p.leeway++ {
		ok, more := p.backtrack(longer * steps)
		if taken += more / (longer * leeways); ok {
			break
		}
	}
	return taken
}

// isSimple reports whether a word's path so far keeps to the leeway. No path has two diagonals, and so none crosses itself.
func (p *planter) isSimple(word int) bool {
	shape, steps := p.simple.ShapeOf(p.paths[word]), len(p.words[word].tiles)-1
	// A word that is longer than a row and a column must wind.
	needed := 2 * (steps / (p.simple.Rows + p.simple.Cols - 1))
	most := [leeways]board.Shape{
		{Turns: 1 + needed, Backward: needed * steps},
		{Turns: 2 + needed, Backward: steps/2 + needed*steps},
		{Turns: max(2, (steps+1)/2) + needed, Backward: steps},
		{Turns: max(2, (steps+1)/2) + 1 + needed, Backward: steps, Diagonals: min(steps/3, 1)},
	}[p.leeway]
	return shape.Diagonals <= most.Diagonals && shape.Turns <= most.Turns && shape.Backward <= most.Backward
}
