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

// spelling is the word at a node: as text, and as a byte for each of its letters.
type spelling struct{ text, letters string }

// spell remembers each word and prefix, as a stream of boards has the same ones over and over.
func (s *Solver) spell(lang *language.Language, node uint32) spelling {
	word, known := s.spellings[node]
	if !known && node != lexicon.Root {
		parent, letter := s.lexicon.Parent(node)
		before := s.spell(lang, parent)
		word = spelling{string(lang.AppendText([]byte(before.text), letter)), before.letters + string([]byte{letter})}
		s.spellings[node] = word
	}
	return word
}

// add lists the words of one length, which are shorter than any listed so far. The tracer may be nil.
func (s *Solver) add(lang *language.Language, found []uint32, length int, paths tracing) {
	sortNodes(found)
	nodes, points := s.lexicon.Nodes(), s.rules.Points(length)
	for _, node := range found {
		word := s.spell(lang, node)
		s.list = append(s.list, Word{Text: word.text, Length: length, Points: points, Common: nodes[node].IsCommon()})
		if paths != nil {
			start := len(s.cells)
			s.cells = paths.appendPath(s.cells, node, word.letters)
			s.list[len(s.list)-1].Path = s.cells[start:len(s.cells):len(s.cells)]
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
