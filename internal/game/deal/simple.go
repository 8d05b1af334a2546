package deal

import "gobble/internal/game/board"

// This file keeps planted words to paths that a beginner can follow.

// pathLevels is the number of levels of strictness. Level 0 allows only the simplest paths.
const pathLevels = 4

// plantSimply uses the strictest level at which the words fit. It uses only backtracking, because negotiate cannot
// limit turns.
func (p *planter) plantSimply(steps int) (taken int) {
	// Most paths are rejected, so finding a layout takes more steps than usual.
	const extraEffort = 2
	for p.pathLevel = 0; p.pathLevel < pathLevels; p.pathLevel++ {
		ok, more := p.backtrack(extraEffort * steps)
		if taken += more / (extraEffort * pathLevels); ok {
			break
		}
	}
	return taken
}

// isSimple reports whether a word's path so far is allowed at the current level. No level allows two diagonal steps, so
// a path never crosses itself.
func (p *planter) isSimple(word int) bool {
	shape, steps := p.simpleSize.ShapeOf(p.paths[word]), len(p.words[word].tiles)-1
	// A word that is longer than a row plus a column needs extra turns.
	needed := 2 * (steps / (p.simpleSize.Rows + p.simpleSize.Cols - 1))
	limit := [pathLevels]board.Shape{
		{Turns: 1 + needed, Backward: needed * steps},
		{Turns: 2 + needed, Backward: steps/2 + needed*steps},
		{Turns: max(2, (steps+1)/2) + needed, Backward: steps},
		{Turns: max(2, (steps+1)/2) + 1 + needed, Backward: steps, Diagonals: min(steps/3, 1)},
	}[p.pathLevel]
	return shape.Diagonals <= limit.Diagonals && shape.Turns <= limit.Turns && shape.Backward <= limit.Backward
}
