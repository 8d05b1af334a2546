package solver

import (
	"math/bits"
	"slices"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
)

// This file makes a list of the nodes that a search has found. The order of nodes is by length and then by alphabet, and
// a node alone gives its word, so a search need carry nothing along.

// listFound lists the words of the last search, with their paths unless that is nil.
func (s *Solver) listFound(lang *language.Language, paths searcher) []board.Word {
	const usualPath = 6
	s.list, s.cells = slices.Grow(s.list[:0], len(s.found)+1), s.cells[:0]
	if paths != nil {
		s.cells = slices.Grow(s.cells, usualPath*len(s.found))
	}
	s.sortFound()
	for length, end := len(s.ofLength)-1, len(s.found); end > 0; length-- {
		s.add(lang, s.found[end-s.ofLength[length]:end], length, paths)
		end -= s.ofLength[length]
	}
	return s.list
}

// add lists the words of one length, which are shorter than any listed so far.
func (s *Solver) add(lang *language.Language, found []uint32, length int, paths searcher) {
	s.speller.learn(lang, found, length)
	nodes, points, first := s.lexicon.Nodes(), s.rules.PointsForLength(length), len(s.list)
	s.list = s.list[:first+len(found)]
	for i, node := range found {
		word := &s.list[first+i]
		key, letters := s.speller.word(node, length)
		word.Key, word.Spelling, word.Path = key, key, nil
		word.Length, word.Points, word.Common = length, points, nodes[node].IsCommon()
		if paths != nil {
			start := len(s.cells)
			s.cells = paths.appendPath(s.cells, node, letters)
			word.Path = s.cells[start:len(s.cells):len(s.cells)]
		}
	}
}

// sortFound is a radix sort. It takes no branch that could be guessed wrong, which is most of what other sorts cost here.
func (s *Solver) sortFound() {
	const digitBits = 7
	from, to := s.found, slices.Grow(s.spare[:0], len(s.found))[:len(s.found)]
	for shift := 0; len(s.lexicon.Nodes())>>shift > 0; shift += digitBits {
		var next [1 << digitBits]uint32
		for _, node := range from {
			next[node>>(shift%32)%(1<<digitBits)]++
		}
		var sum uint32
		for digit := range next {
			next[digit], sum = sum, sum+next[digit]
		}
		for _, node := range from {
			place := &next[node>>(shift%32)%(1<<digitBits)]
			to[*place] = node
			*place++
		}
		from, to = to, from
	}
	s.found, s.spare = from, to
}

// appendPath searches depth first, taking cells in rising order. A word that is known to be there seldom leads it astray.
func (f *frontier[S]) appendPath(dst board.Path, _ uint32, letters string) board.Path {
	var used S
	path, untried := &f.path, &f.untried
	choices := f.starts & f.cellsOf[letters[0]%lexicon.NarrowLetters]
	for depth := 0; ; {
		if choices == 0 {
			depth--
			used, choices = used&^(1<<path[depth]), untried[depth]
			continue
		}
		cell := bits.TrailingZeros64(uint64(choices)) % maxCells
		path[depth], untried[depth], used = uint8(cell), choices&(choices-1), used|1<<cell
		reach := f.cells[cell].neighbours &^ used
		if depth++; depth < len(letters) {
			choices = reach & f.cellsOf[letters[depth]%lexicon.NarrowLetters]
		} else if choices = 0; reach&f.tails == 0 { // no word ends halfway through a tile
			break
		}
	}
	for _, cell := range path[:len(letters)] {
		if f.tails>>cell&1 == 0 {
			dst = append(dst, int(cell))
		}
	}
	return dst
}
