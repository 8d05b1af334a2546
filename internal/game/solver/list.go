package solver

import (
	"math/bits"
	"slices"
	"strings"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
)

// This file makes a list of the nodes that a search has found. The order of nodes is by length and then by alphabet, and
// a node alone gives its word, so a search need carry nothing along.

// spellings remembers the words of nodes, as a stream of boards has the same ones over and over. It is two flat arrays
// and no map, so that the cache misses of a board's words overlap.
type spellings struct {
	// at has, for each node that has been spelled, where its text lies in all. A byte for each letter follows the text.
	at  []span
	all strings.Builder
}

type span struct{ start, end uint32 }

// spell puts the word of so many letters at a node in spellings, and its prefixes before it.
func (s *Solver) spell(lang *language.Language, node uint32, length int) {
	if length == 0 || s.spelled.at[node].end != 0 {
		return
	}
	parent, letter := s.lexicon.Parent(node)
	s.spell(lang, parent, length-1)
	all, at := &s.spelled.all, &s.spelled.at[node]
	text, letters := s.spelled.word(parent, length-1)
	at.start = uint32(all.Len())
	all.WriteString(text)
	all.WriteRune(lang.Alphabet()[letter])
	at.end = uint32(all.Len())
	all.WriteString(letters)
	all.WriteByte(letter)
}

func (s *spellings) word(node uint32, length int) (text, letters string) {
	all, at := s.all.String(), s.at[node]
	return all[at.start:at.end], all[at.end:][:length]
}

// add lists the words of one length, which are shorter than any listed so far. The tracer may be nil.
func (s *Solver) add(lang *language.Language, found []uint32, length int, paths tracing) {
	nodes, points := s.lexicon.Nodes(), s.rules.Points(length)
	if s.spelled.at == nil {
		s.spelled.at = make([]span, len(nodes))
	}
	for _, node := range found {
		if s.spelled.at[node].end == 0 {
			s.spell(lang, node, length)
		}
	}
	sortNodes(found)
	first := len(s.list)
	s.list = s.list[:first+len(found)]
	for i, node := range found {
		word := &s.list[first+i]
		text, letters := s.spelled.word(node, length)
		word.Text, word.Length, word.Points, word.Common, word.Path = text, length, points, nodes[node].IsCommon(), nil
		if paths != nil {
			start := len(s.cells)
			s.cells = paths.appendPath(s.cells, node, letters)
			word.Path = s.cells[start:len(s.cells):len(s.cells)]
		}
	}
}

// tracing gives the first path of a word that a search has found.
type tracing interface {
	appendPath(dst board.Path, node uint32, letters string) board.Path
}

// sortNodes sorts the few dozen different nodes of a level by counting, for each, those below it. That takes no branch
// that could be guessed wrong, which is most of what any other sort costs here.
func sortNodes(nodes []uint32) {
	const few = 48
	if len(nodes) > few {
		slices.Sort(nodes)
		return
	}
	var buffer [few + 1]uint32
	unsorted := buffer[:copy(buffer[:], nodes)]
	for i := 0; i < len(unsorted); i += 2 {
		a, b := buffer[i], buffer[i+1]
		var belowA, belowB uint32
		for _, other := range unsorted {
			belowA, belowB = belowA+(other-a)>>31, belowB+(other-b)>>31
		}
		if nodes[belowA] = a; i+1 < len(unsorted) {
			nodes[belowB] = b
		}
	}
}

// appendPath searches depth first, taking cells in rising order. A word that is known to be there seldom leads it astray.
func (f *frontier[S]) appendPath(dst board.Path, _ uint32, letters string) board.Path {
	var (
		path    [maxCells]uint8
		untried [maxCells]S
		used    S
	)
	choices := f.starts & f.cellsOf[letters[0]%lexicon.NarrowLetters]
	for depth := 0; ; {
		if choices == 0 {
			depth--
			used, choices = used&^(1<<path[depth]), untried[depth]
			continue
		}
		cell := bits.TrailingZeros64(uint64(choices)) % maxCells
		path[depth], untried[depth], used = uint8(cell), choices&(choices-1), used|1<<cell
		reach := f.neighbours[cell] &^ used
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
