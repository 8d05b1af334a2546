package deal

import (
	"slices"

	"gobble/internal/base/seeded"
	"gobble/internal/game/board"
	"gobble/internal/game/language"
)

// planter places words on an empty board by backtracking. It restarts the search at intervals, because that is quicker
// than undoing a bad start.
//
// It knows how many tiles of each kind the words need at least, and reserves cells for those tiles. Only the remaining
// cells can hold extra copies of a tile, which cuts off most dead ends early. If the words still do not fit, it uses
// the method in negotiate.go.
type planter struct {
	grid
	random *seeded.Random
	// findForbidden is called with each finished layout in tiles. It rejects the layout by returning any paths.
	findForbidden func() []board.Path

	// tiles is the layout, with language.Blocked in each empty cell. paths has the path of each of the words.
	tiles []language.Tile
	words []*plantable
	paths []board.Path

	// reserved counts the tiles that the words need and that are not placed yet.
	reserved   tileCounts
	spareCells int
	stepsLeft  int
	// fitted is the largest number of words that were on the board together.
	fitted int

	// demand and routes are used only by negotiate.
	demand []cellDemand
	routes []route

	// simpleSize is the size of the board if paths must be simple, and otherwise zero. See simple.go.
	simpleSize board.Size
	pathLevel  int
}

// plant searches until findForbidden accepts a layout or about the given number of steps are taken. It returns the
// number of steps taken.
func (p *planter) plant(words []*plantable, steps int) (taken int) {
	// Backtracking either succeeds quickly or not at all, except with words that fill the board, so it gets only
	// a tenth of the steps.
	const backtrackingShare = 10
	p.words, p.fitted = append(p.words[:0], words...), 0
	p.paths = slices.Grow(p.paths[:0], len(words))[:len(words)]
	if p.simpleSize != (board.Size{}) {
		return p.plantSimply(steps)
	}
	ok, taken := p.backtrack(steps / backtrackingShare)
	if ok || taken >= steps {
		return taken
	}
	return taken + p.negotiate(steps-taken)
}

// layout returns a copy of the finished layout.
func (p *planter) layout() layout {
	l := layout{pinned: slices.Clone(p.tiles)}
	for i, word := range p.words {
		// A word that is planted for Constraints.Longest has no text. It is not announced to the user, so a forbidden
		// word inside it is not allowed.
		if word.text != "" {
			l.planted = append(l.planted, word.text)
			l.plantedPaths = append(l.plantedPaths, slices.Clone(p.paths[i]))
		}
	}
	slices.Sort(l.planted)
	return l
}

func (p *planter) backtrack(steps int) (ok bool, taken int) {
	const stepsPerTile = 100
	tiles := 0
	for _, word := range p.words {
		tiles += len(word.tiles)
	}
	for {
		clear(p.tiles)
		p.orderWords()
		for i := range p.paths {
			p.paths[i] = p.paths[i][:0]
		}
		allowed := stepsPerTile*tiles + len(p.words)*len(p.tiles)/cellsPerStep
		p.stepsLeft = allowed
		ok = p.placeFrom(0) && len(p.findForbidden()) == 0
		// A step here costs about two units of work.
		taken += 2*(allowed-p.stepsLeft) + tiles*min(len(p.words), orderLookAhead) + len(p.tiles)
		if ok || taken >= steps {
			return ok, taken
		}
	}
}

const (
	// orderLookAhead is how many words orderWords considers for each position.
	orderLookAhead = 32
	// cellsPerStep is how many cells count as one step when they are examined for the start of a word.
	cellsPerStep = 8
)

// orderWords sorts the words so that each shares many tiles with the words before it. It also reserves tiles for as
// many words as the board can hold.
func (p *planter) orderWords() {
	shuffle(p.words, p.random)
	p.reserved, p.spareCells = tileCounts{}, len(p.tiles)
	var have tileCounts
	for i := range p.words {
		next, bestShared := i, -NoLimit
		for j := i; j < min(len(p.words), i+orderLookAhead) && i > 0; j++ {
			if shared := len(p.words[j].tiles) - 2*have.missingFor(p.words[j]); shared > bestShared {
				next, bestShared = j, shared
			}
		}
		p.words[i], p.words[next] = p.words[next], p.words[i]
		have.addMissing(p.words[i])
		if p.reserved.missingFor(p.words[i]) <= p.spareCells {
			p.spareCells -= p.reserved.addMissing(p.words[i])
		}
	}
}

// placeFrom places the word with this index and all the words after it.
func (p *planter) placeFrom(word int) bool {
	p.fitted = max(p.fitted, word)
	p.stepsLeft -= len(p.tiles) / cellsPerStep
	return word == len(p.words) || p.extend(word, p.allCells)
}

// extend puts the next tile of a word in one of the cells. It tries the cells that already have that tile before the
// empty cells.
func (p *planter) extend(word int, cells []int) bool {
	tile := p.words[word].tiles[len(p.paths[word])]
	reserved := &p.reserved[tileKind(tile)]
	if *reserved == 0 {
		reserved = nil
	}
	first := p.random.Below(len(cells))
	for _, wanted := range [...]language.Tile{tile, language.Blocked} {
		isNew := wanted == language.Blocked
		if isNew && reserved == nil && p.spareCells == 0 {
			break
		}
		for i := range cells {
			cell := cells[(first+i)%len(cells)]
			if p.tiles[cell] != wanted || slices.Contains(p.paths[word], cell) {
				continue
			}
			p.stepsLeft--
			if p.stepsLeft < 0 {
				return false
			}
			if isNew {
				p.tiles[cell] = tile
				p.takeCells(reserved, 1)
			}
			if p.enter(word, cell) {
				return true
			}
			if isNew {
				p.tiles[cell] = language.Blocked
				p.takeCells(reserved, -1)
			}
		}
	}
	return false
}

// takeCells subtracts new tiles from their reserved count, or from the spare cells if reserved is nil.
func (p *planter) takeCells(reserved *int16, tiles int) {
	if reserved != nil {
		*reserved -= int16(tiles)
	} else {
		p.spareCells -= tiles
	}
}

// enter adds a cell to a word's path and continues the search. It removes the cell again if the search fails.
func (p *planter) enter(word, cell int) (ok bool) {
	p.paths[word] = append(p.paths[word], cell)
	switch {
	case p.simpleSize != (board.Size{}) && !p.isSimple(word):
	case len(p.paths[word]) == len(p.words[word].tiles):
		ok = p.placeFrom(word + 1)
	default:
		ok = p.extend(word, p.neighbours[cell])
	}
	if !ok {
		p.paths[word] = p.paths[word][:len(p.paths[word])-1]
	}
	return ok
}
