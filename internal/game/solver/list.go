package solver

import (
	"slices"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
)

// This file turns the nodes that a search found into a list of words. A node's index identifies its word, and sorts
// it by length and then alphabetically, so the search only has to record indexes.

// listFound lists the words of the last search. It gets each word's path from paths, or omits paths if that is nil.
func (s *Solver) listFound(lang *language.Language, paths searcher) []board.Word {
	s.sortFound()
	s.speller.lookUp = s.Spelling
	s.entries = s.speller.find(s.entries, lang, s.found)
	s.list = slices.Grow(s.list[:0], len(s.found)+1)[:len(s.found)]
	// found has the shortest words first, and the list has the longest first.
	from := 0
	for length, count := range s.countByLength {
		words := s.list[len(s.list)-from-count:]
		s.speller.describe(words, s.entries[from:from+count], length, s.pointsByLength[length])
		from += count
	}
	if paths != nil {
		s.addPaths(paths)
	}
	return s.list
}

func (s *Solver) addPaths(paths searcher) {
	const typicalPathLength = 6
	cells, from := slices.Grow(s.cells[:0], typicalPathLength*len(s.found)), 0
	for length, count := range s.countByLength {
		words := s.list[len(s.list)-from-count:][:count]
		for i := range words {
			start, node, letters := len(cells), s.found[from+i], s.speller.letters(s.entries[from+i], length)
			if s.scorer == nil {
				cells = paths.appendPath(cells, node, letters)
			} else {
				cells, words[i].Points = paths.appendBestPath(cells, node, letters, s.scorer)
			}
			words[i].Path = cells[start:len(cells):len(cells)]
		}
		from += count
	}
	s.cells = cells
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
