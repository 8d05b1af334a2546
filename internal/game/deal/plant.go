package deal

import (
	"slices"

	"gobble/internal/base/seeded"
	"gobble/internal/game/board"
	"gobble/internal/game/language"
)

// planter lays words on an empty board by a backtracking search, which it starts
// afresh every so often: a bad start is quicker left than undone.
//
// It knows the fewest tiles of each kind that the words need, and so how many
// cells it can spare for second copies. That ends most dead ends early. What it
// still cannot fit goes to the method in negotiate.go.
type planter struct {
	grid
	random *seeded.Random
	// review is shown each layout, and turns it down by returning paths that must not be there.
	review func() []board.Path

	// tiles is the layout, in which a blocked tile is an empty cell. Each of words has a path.
	tiles []language.Tile
	words []*plantable
	paths []board.Path

	owed      stock
	spare     int
	stepsLeft int
	// fitted is the most words that were on the board together.
	fitted int

	// claims and routes are the memory of negotiate.
	claims []claims
	routes []route

	// simple, unless it is zero, is the size of a board whose paths must keep to a leeway.
	simple board.Size
	leeway int
}

// plant lays the words out until review is content or about so many steps are taken, and returns how many were.
func (p *planter) plant(words []*plantable, steps int) (taken int) {
	// Backtracking that has not succeeded soon seldom does, but for words that fill the board.
	const backtrackingShare = 10
	p.words, p.fitted = append(p.words[:0], words...), 0
	p.paths = slices.Grow(p.paths[:0], len(words))[:len(words)]
	if p.simple != (board.Size{}) {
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
		// A long word from the list has no text: it is the board's secret, and excuses no blocked word.
		if word.text != "" {
			l.planted, l.plantedPaths = append(l.planted, word.text), append(l.plantedPaths, slices.Clone(p.paths[i]))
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
		p.arrange()
		for i := range p.paths {
			p.paths[i] = p.paths[i][:0]
		}
		allowed := stepsPerTile*tiles + len(p.words)*len(p.tiles)/cellsPerStep
		p.stepsLeft = allowed
		ok = p.placeFrom(0) && len(p.review()) == 0
		// A step here costs about two units of work.
		taken += 2*(allowed-p.stepsLeft) + tiles*min(len(p.words), arrangeAhead) + len(p.tiles)
		if ok || taken >= steps {
			return ok, taken
		}
	}
}

const (
	// arrangeAhead is how many words are weighed for each place in the order.
	arrangeAhead = 32
	// cellsPerStep can be looked at in a step, as they are to start a word.
	cellsPerStep = 8
)

// arrange orders the words so that each has much in common with those before
// it, and counts the tiles for as many as the board could hold.
func (p *planter) arrange() {
	shuffle(p.words, p.random)
	p.owed, p.spare = stock{}, len(p.tiles)
	var have stock
	for i := range p.words {
		next, most := i, -NoLimit
		for j := i; j < min(len(p.words), i+arrangeAhead) && i > 0; j++ {
			if shared := len(p.words[j].tiles) - 2*have.lacks(p.words[j]); shared > most {
				next, most = j, shared
			}
		}
		p.words[i], p.words[next] = p.words[next], p.words[i]
		have.cover(p.words[i])
		if p.owed.lacks(p.words[i]) <= p.spare {
			p.spare -= p.owed.cover(p.words[i])
		}
	}
}

// placeFrom places a word and all those after it.
func (p *planter) placeFrom(word int) bool {
	p.fitted = max(p.fitted, word)
	p.stepsLeft -= len(p.tiles) / cellsPerStep
	return word == len(p.words) || p.extend(word, p.allCells)
}

// extend puts a word's next tile on one of some cells: one that has it already, or else an empty one.
func (p *planter) extend(word int, cells []int) bool {
	tile := p.words[word].tiles[len(p.paths[word])]
	owed := &p.owed[kind(tile)]
	if *owed == 0 {
		owed = nil
	}
	first := p.random.Below(len(cells))
	for _, wanted := range [...]language.Tile{tile, language.Blocked} {
		isNew := wanted == language.Blocked
		if isNew && owed == nil && p.spare == 0 {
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
				p.charge(owed, 1)
			}
			if p.enter(word, cell) {
				return true
			}
			if isNew {
				p.tiles[cell] = language.Blocked
				p.charge(owed, -1)
			}
		}
	}
	return false
}

// charge counts a new tile against what is owed of its kind, or else against the spare cells.
func (p *planter) charge(owed *int16, tiles int) {
	if owed != nil {
		*owed -= int16(tiles)
	} else {
		p.spare -= tiles
	}
}

func (p *planter) enter(word, cell int) (ok bool) {
	p.paths[word] = append(p.paths[word], cell)
	switch {
	case p.simple != (board.Size{}) && !p.isSimple(word):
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
