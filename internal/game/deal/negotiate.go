package deal

import (
	"slices"

	"gobble/internal/game/language"
)

// Backtracking cannot fit a long list of words on a large board, because it fills the space early and then only ever
// undoes its last words. So the planter has a second method, negotiated congestion, which comes from the routing of
// wires in circuits.
//
// Every word always has a path, even if another word wants a different tile in one of its cells. That is a conflict. In
// each round, every word is removed and placed again along its cheapest path. A cell becomes more expensive in each
// round in which it has a conflict, until one of the words moves away.

// These are the costs of placing a tile in a cell. They were tuned on spelling lists.
const (
	// newTileCost is paid unless another word already has the same tile in the cell.
	newTileCost = 10
	// conflictCost is paid for each word that wants a different tile in the cell. It grows by conflictHistoryStep with
	// each conflict there.
	conflictCost         = 10
	conflictHistoryStep  = 2
	forbiddenHistoryStep = 4
	// costNoise is a random addition that breaks ties, and keeps the words from repeating the same moves.
	costNoise = 4
	// Both histories are halved after this many rounds.
	roundsPerDecay = 20
)

// cellDemand records which tiles the words want in one cell.
type cellDemand struct {
	words  int
	byKind tileCounts
	// These are extra costs for each kind of tile: for its past conflicts in this cell, and for the forbidden words
	// that it has been a part of.
	conflictHistory, forbiddenHistory [len(tileCounts{})]int32
}

// route is the cheapest way found so far to reach one cell with one tile of a word. from is the previous cell.
type route struct{ cost, from int }

// negotiate does the job of plant by negotiated congestion.
func (p *planter) negotiate(steps int) (taken int) {
	if p.demand == nil {
		p.demand = make([]cellDemand, len(p.tiles))
	}
	clear(p.demand)
	for word := range p.paths {
		p.paths[word] = p.paths[word][:0]
	}
	for round := 1; ; round++ {
		for word := range p.words {
			p.addDemand(word, -1)
			routed := p.reroute(word)
			p.addDemand(word, 1)
			taken += 2 * len(p.words[word].tiles) * len(p.tiles)
			if !routed || taken > steps {
				return taken
			}
		}
		if p.checkConflicts() && p.checkForbidden() {
			return taken
		}
		if round%roundsPerDecay == 0 {
			p.decayHistory()
		}
	}
}

// checkForbidden reports whether the layout is free of forbidden words. If not, it raises the cost of their tiles.
func (p *planter) checkForbidden() bool {
	forbidden := p.findForbidden()
	for _, path := range forbidden {
		for _, cell := range path {
			p.demand[cell].forbiddenHistory[tileKind(p.tiles[cell])] += forbiddenHistoryStep
		}
	}
	return len(forbidden) == 0
}

func (p *planter) decayHistory() {
	for cell := range p.demand {
		c := &p.demand[cell]
		for k := range c.conflictHistory {
			c.conflictHistory[k] /= 2
			c.forbiddenHistory[k] /= 2
		}
	}
}

// addDemand adds a word's path to the demand if change is 1, and removes the path if change is -1.
func (p *planter) addDemand(word, change int) {
	for i, cell := range p.paths[word] {
		p.demand[cell].words += change
		p.demand[cell].byKind[tileKind(p.words[word].tiles[i])] += int16(change)
	}
}

// checkConflicts writes the layout to p.tiles, and reports whether it is free of conflicts. If not, it raises the cost
// of the tiles that are in conflict.
func (p *planter) checkConflicts() bool {
	clear(p.tiles)
	withoutConflict := 0
	for word, path := range p.paths {
		hasConflict := false
		for i, cell := range path {
			tile, c := p.words[word].tiles[i], &p.demand[cell]
			p.tiles[cell] = tile
			if int(c.byKind[tileKind(tile)]) < c.words {
				c.conflictHistory[tileKind(tile)] += conflictHistoryStep
				hasConflict = true
			}
		}
		if !hasConflict {
			withoutConflict++
		}
	}
	p.fitted = max(p.fitted, withoutConflict)
	return withoutConflict == len(p.words)
}

// reroute finds the cheapest path for a word, one tile at a time. It remembers only one route to each cell, so it may
// find no path for a word that nearly fills the board, and that word then keeps its old path. It reports whether the
// word has a path.
func (p *planter) reroute(word int) bool {
	tiles, cells := p.words[word].tiles, len(p.tiles)
	p.routes = slices.Grow(p.routes[:0], len(tiles)*cells)[:len(tiles)*cells]
	for i, tile := range tiles {
		for cell := range cells {
			best := route{}
			if i > 0 {
				best = p.cheapestTo(i, cell)
			}
			if best.cost != NoLimit {
				best.cost += p.tileCost(cell, tile)
			}
			p.routes[i*cells+cell] = best
		}
	}
	last, end := p.routes[(len(tiles)-1)*cells:], 0
	for cell := range last {
		if last[cell].cost < last[end].cost {
			end = cell
		}
	}
	if last[end].cost == NoLimit {
		return len(p.paths[word]) > 0
	}
	path := slices.Grow(p.paths[word][:0], len(tiles))[:len(tiles)]
	for i := range slices.Backward(tiles) {
		path[i], end = end, p.routes[i*cells+end].from
	}
	p.paths[word] = path
	return true
}

// cheapestTo returns the cheapest route that can be extended to put tile i of the word in the cell.
func (p *planter) cheapestTo(i, cell int) route {
	best, before := route{cost: NoLimit}, p.routes[(i-1)*len(p.tiles):]
	for _, from := range p.neighbours[cell] {
		if cost := before[from].cost; cost < best.cost && !p.routeVisits(i-1, from, cell) {
			best = route{cost, from}
		}
	}
	return best
}

// routeVisits reports whether the route that ends with tile i in the cell end passes through cell.
func (p *planter) routeVisits(i, end, cell int) bool {
	for ; i > 0 && end != cell; i-- {
		end = p.routes[i*len(p.tiles)+end].from
	}
	return end == cell
}

func (p *planter) tileCost(cell int, tile language.Tile) int {
	c, k := &p.demand[cell], tileKind(tile)
	cost := p.random.Below(costNoise) + int(c.forbiddenHistory[k])
	if c.byKind[k] == 0 {
		cost += newTileCost
	}
	return cost + (c.words-int(c.byKind[k]))*(conflictCost+int(c.conflictHistory[k]))
}
