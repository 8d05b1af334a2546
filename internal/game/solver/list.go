package solver

import (
	"math/bits"
	"slices"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
)

// This file turns the nodes that a search found into a list of words. A node's index identifies its word, and sorts
// it by length and then alphabetically, so the search only has to record indexes.

// listFound lists the words of the last search. It gets each word's path from paths, or omits paths if that is nil.
func (s *Solver) listFound(lang *language.Language, paths searcher) []board.Word {
	const typicalPathLength = 6
	s.list, s.cells = slices.Grow(s.list[:0], len(s.found)+1), s.cells[:0]
	if paths != nil {
		s.cells = slices.Grow(s.cells, typicalPathLength*len(s.found))
	}
	s.speller.lookUp = s.Spelling
	s.sortFound()
	for length, end := len(s.countByLength)-1, len(s.found); end > 0; length-- {
		s.appendWords(lang, s.found[end-s.countByLength[length]:end], length, paths)
		end -= s.countByLength[length]
	}
	return s.list
}

// appendWords lists the words of one length, which must be shorter than the words listed so far.
func (s *Solver) appendWords(lang *language.Language, found []uint32, length int, paths searcher) {
	s.speller.cache(lang, found, length)
	points, first := s.rules.PointsForLength(length), len(s.list)
	s.list = s.list[:first+len(found)]
	for i, node := range found {
		word := &s.list[first+i]
		key, letters := s.speller.word(node, length)
		word.Key, word.Spelling, word.Path = key, key, nil
		word.Length, word.Points, word.Common = length, points, s.lexicon.IsCommonAt(node)
		if paths != nil {
			start := len(s.cells)
			if s.scorer == nil {
				s.cells = paths.appendPath(s.cells, node, letters)
			} else {
				s.cells, word.Points = paths.appendBestPath(s.cells, node, letters, s.scorer)
			}
			word.Path = s.cells[start:len(s.cells):len(s.cells)]
		}
	}
	if s.Spelling != nil {
		for i, node := range found {
			s.list[first+i].Spelling = s.speller.spelling(node, length)
		}
	}
}

// sortFound sorts the found nodes. It is a radix sort, which avoids the branch mispredictions that are most of the
// cost of a comparison sort here.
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

// appendPath finds a word's path by a depth-first search, trying cells in ascending order. The word is known to be on
// the board, so the search seldom has to backtrack.
func (f *frontier[S]) appendPath(dst board.Path, _ uint32, letters string) board.Path {
	var used S
	path, untried := &f.path, &f.untried
	choices := f.starts & f.cellsOf[letters[0]%maxLetters]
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
			choices = reach & f.cellsOf[letters[depth]%maxLetters]
		} else if choices = 0; reach&f.tails == 0 { // no word ends halfway through a tile
			break
		}
	}
	return f.appendTiles(dst, len(letters))
}

// appendTiles appends the board's cells for the first letters of path. A two-letter tile is one cell on the board.
func (f *frontier[S]) appendTiles(dst board.Path, letters int) board.Path {
	for _, cell := range f.path[:letters] {
		if f.tails>>cell&1 == 0 {
			dst = append(dst, int(cell))
		}
	}
	return dst
}
