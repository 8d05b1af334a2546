package deal

import (
	"slices"

	"gobble/internal/game/language"
)

// Backtracking cannot fit a long list on a roomy board: it fills the space early
// and then undoes only its last words. So the planter has a second method,
// borrowed from the routing of circuits, where it is called negotiated congestion.
//
// Every word always has a path, even through cells where other words want another
// tile. One word after another is lifted and laid along its cheapest path, and a
// cell that is fought over costs more each time, until somebody gives way.

// The prices of laying a tile on a cell, found by trial on spelling lists. A cell that has the tile already is free.
const (
	emptyPrice = 10
	// clashPrice is paid for each word that wants another tile there, and grows by grudgeStep in each round of clashing.
	clashPrice = 10
	grudgeStep = 2
	tollStep   = 4
	// priceNoise breaks ties, and keeps words from going round in circles.
	priceNoise = 4
	// Grudges and tolls are halved after every so many rounds.
	roundsToFade = 20
)

// claims is what the words ask of one cell.
type claims struct {
	words int
	of    stock
	// Each kind of tile pays a grudge for its past clashes here, and a toll for the blocked words that it was in.
	grudge, toll [len(stock{})]int32
}

// route is the cheapest way found to put some tile of a word on some cell.
type route struct{ price, from int }

// negotiate is plant by the second method.
func (p *planter) negotiate(steps int) (taken int) {
	if p.claims == nil {
		p.claims = make([]claims, len(p.tiles))
	}
	clear(p.claims)
	for word := range p.paths {
		p.paths[word] = p.paths[word][:0]
	}
	for round := 1; ; round++ {
		for word := range p.words {
			p.claim(word, -1)
			routed := p.reroute(word)
			p.claim(word, 1)
			taken += 2 * len(p.words[word].tiles) * len(p.tiles)
			if !routed || taken > steps {
				return taken
			}
		}
		if p.settle() && p.passesReview() {
			return taken
		}
		if round%roundsToFade == 0 {
			p.fade()
		}
	}
}

// passesReview puts a toll on the tiles that review objects to.
func (p *planter) passesReview() bool {
	objections := p.review()
	for _, path := range objections {
		for _, cell := range path {
			p.claims[cell].toll[kind(p.tiles[cell])] += tollStep
		}
	}
	return len(objections) == 0
}

func (p *planter) fade() {
	for cell := range p.claims {
		c := &p.claims[cell]
		for k := range c.grudge {
			c.grudge[k] /= 2
			c.toll[k] /= 2
		}
	}
}

func (p *planter) claim(word, change int) {
	for i, cell := range p.paths[word] {
		p.claims[cell].words += change
		p.claims[cell].of[kind(p.words[word].tiles[i])] += int16(change)
	}
}

// settle reports whether no cell is fought over, and then writes the layout. Else it raises the prices.
func (p *planter) settle() bool {
	clear(p.tiles)
	atPeace := 0
	for word, path := range p.paths {
		clashes := false
		for i, cell := range path {
			tile, c := p.words[word].tiles[i], &p.claims[cell]
			p.tiles[cell] = tile
			if int(c.of[kind(tile)]) < c.words {
				c.grudge[kind(tile)] += grudgeStep
				clashes = true
			}
		}
		if !clashes {
			atPeace++
		}
	}
	p.fitted = max(p.fitted, atPeace)
	return atPeace == len(p.words)
}

// reroute gives a word its cheapest path, tile by tile. It keeps only one way to
// each cell, so a word that nearly fills the board may find none and keep its old path.
func (p *planter) reroute(word int) bool {
	tiles, cells := p.words[word].tiles, len(p.tiles)
	p.routes = slices.Grow(p.routes[:0], len(tiles)*cells)[:len(tiles)*cells]
	for i, tile := range tiles {
		for cell := range cells {
			best := route{}
			if i > 0 {
				best = p.cheapestTo(i, cell)
			}
			if best.price != NoLimit {
				best.price += p.price(cell, tile)
			}
			p.routes[i*cells+cell] = best
		}
	}
	last, end := p.routes[(len(tiles)-1)*cells:], 0
	for cell := range last {
		if last[cell].price < last[end].price {
			end = cell
		}
	}
	if last[end].price == NoLimit {
		return len(p.paths[word]) > 0
	}
	path := slices.Grow(p.paths[word][:0], len(tiles))[:len(tiles)]
	for i := range slices.Backward(tiles) {
		path[i], end = end, p.routes[i*cells+end].from
	}
	p.paths[word] = path
	return true
}

// cheapestTo returns the cheapest route that can go on to put tile i on a cell.
func (p *planter) cheapestTo(i, cell int) route {
	best, before := route{price: NoLimit}, p.routes[(i-1)*len(p.tiles):]
	for _, from := range p.neighbours[cell] {
		if price := before[from].price; price < best.price && !p.passes(i-1, from, cell) {
			best = route{price, from}
		}
	}
	return best
}

// passes reports whether the route that puts tile i on end has been through a cell.
func (p *planter) passes(i, end, cell int) bool {
	for ; i > 0 && end != cell; i-- {
		end = p.routes[i*len(p.tiles)+end].from
	}
	return end == cell
}

func (p *planter) price(cell int, tile language.Tile) int {
	c, k := &p.claims[cell], kind(tile)
	price := p.random.Below(priceNoise) + int(c.toll[k])
	if c.of[k] == 0 {
		price += emptyPrice
	}
	return price + (c.words-int(c.of[k]))*(clashPrice+int(c.grudge[k]))
}
