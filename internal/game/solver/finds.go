package solver

import (
	"slices"

	"gobble/internal/game/board"
)

// finds collects the words of one board, each as it is first traced.
type finds struct {
	tally Tally
	hits  []hit
	paths board.Path // the hits' paths, end to end

	// These are only scratch memory.
	order []uint64
	text  []byte
	ends  []int
}

type hit struct {
	node     uint32
	length   int
	from, to int // its part of finds.paths
}

// isNew reports whether the word at a node counts and is not yet recorded.
func (s *Solver) isNew(node uint32, length int) bool {
	return length >= s.rules.MinLength && s.seen[node/64]>>(node%64)&1 == 0
}

func (s *Solver) record(node uint32, length int, path board.Path) {
	f := &s.finds
	s.seen[node/64] |= 1 << (node % 64)
	f.hits = append(f.hits, hit{node, length, len(f.paths), len(f.paths) + len(path)})
	f.paths = append(f.paths, path...)
	f.tally.Words++
	f.tally.CommonWords += oneIf(s.lexicon.Nodes()[node].IsCommon())
	f.tally.Points += s.rules.Points(length)
	f.tally.Longest = max(f.tally.Longest, length)
}

// forget readies the solver for another board.
func (s *Solver) forget() {
	f := &s.finds
	for _, h := range f.hits {
		s.seen[h.node/64] = 0
	}
	f.tally, f.hits, f.paths = Tally{}, f.hits[:0], f.paths[:0]
}

// list returns the recorded words. They share one text and one array of paths.
func (s *Solver) list(b board.Board) []Word {
	f := &s.finds
	// In the order of their nodes, words go by rising length, then by alphabet.
	f.order = f.order[:0]
	for i, h := range f.hits {
		f.order = append(f.order, uint64(h.node)<<32|uint64(i))
	}
	slices.Sort(f.order)

	words, paths, nodes := make([]Word, 0, len(f.hits)), slices.Clone(f.paths), s.lexicon.Nodes()
	f.text, f.ends = f.text[:0], f.ends[:0]
	for rest := f.order; len(rest) > 0; {
		start, length := len(rest)-1, f.hits[uint32(rest[len(rest)-1])].length
		for start > 0 && f.hits[uint32(rest[start-1])].length == length {
			start--
		}
		points := s.rules.Points(length)
		for _, key := range rest[start:] {
			h := f.hits[uint32(key)]
			path := paths[h.from:h.to:h.to]
			f.text = b.AppendSpelling(f.text, path)
			f.ends = append(f.ends, len(f.text))
			words = append(words, Word{Length: length, Points: points, Path: path, Common: nodes[h.node].IsCommon()})
		}
		rest = rest[:start]
	}
	text, start := string(f.text), 0
	for i, end := range f.ends {
		words[i].Text, start = text[start:end], end
	}
	return words
}
