package lexicon

import (
	"bytes"
	"fmt"
	"math/bits"
	"slices"

	"gobble/internal/language"
)

// Limits on a list.
const (
	MaxWords = 5_000_000
	// maxLetters bounds the memory of a list of few but enormous words. The
	// letters of MaxWords real words are well below it.
	maxLetters = 1 << 27
)

// ErrTooLarge refuses a list past the limits.
var ErrTooLarge = fmt.Errorf("the word list is over the limit of %d words or %d letters", MaxWords, maxLetters)

// Builder collects words, in any order and with repeats, for a Lexicon.
type Builder struct {
	letters []language.Letter
	entries []entry
}

type entry struct {
	start, end uint32
	flags      uint32
}

// Add adds a word. A word is common if it is ever added as common.
func (b *Builder) Add(word []language.Letter, common bool) error {
	if len(b.entries) >= MaxWords || len(b.letters)+len(word) > maxLetters {
		return ErrTooLarge
	}
	if len(word) == 0 {
		return nil
	}
	added := entry{start: uint32(len(b.letters)), end: uint32(len(b.letters) + len(word)), flags: WordFlag}
	if common {
		added.flags |= CommonFlag
	}
	b.letters = append(b.letters, word...)
	b.entries = append(b.entries, added)
	return nil
}

// AddAll adds every word of a lexicon.
func (b *Builder) AddAll(x *Lexicon) error {
	for word, common := range x.Words() {
		if err := b.Add(word, common); err != nil {
			return err
		}
	}
	return nil
}

// Len returns the number of words added, repeats included.
func (b *Builder) Len() int { return len(b.entries) }

func (b *Builder) word(e entry) []language.Letter { return b.letters[e.start:e.end] }

// Build compiles the words. In sorted order, each word adds one node to every
// level below the prefix that it shares with the word before it. So one pass
// finds the size of each level, and a second puts every node in its place.
func (b *Builder) Build() *Lexicon {
	compare := func(x, y entry) int { return bytes.Compare(b.word(x), b.word(y)) }
	if !slices.IsSortedFunc(b.entries, compare) {
		slices.SortFunc(b.entries, compare)
	}

	// next is the index of the next free node on each level, and last of the one filled last.
	next, total := b.levelStarts()
	last := make([]uint32, len(next))
	x := &Lexicon{nodes: make([]Node, total)}
	x.nodes[Root].Link = next[1] << LinkShift
	if len(b.letters) > 0 && slices.Max(b.letters) >= NarrowLetters {
		x.wide = make([]uint32, total)
	}

	var previous []language.Letter
	for _, e := range b.entries {
		word := b.word(e)
		for depth := sharedPrefix(previous, word); depth < len(word); depth++ {
			if letter := word[depth]; letter < NarrowLetters {
				x.nodes[last[depth]].Letters |= 1 << letter
			} else {
				x.wide[last[depth]] |= 1 << (letter - NarrowLetters)
			}
			node := next[depth+1]
			next[depth+1]++
			last[depth+1] = node
			x.nodes[node].Link = next[depth+2] << LinkShift
		}
		x.nodes[last[len(word)]].Link |= e.flags
		previous = word
	}
	return x.recount()
}

// levelStarts returns the first index of each level, then of an empty level
// below the last, and the number of nodes.
func (b *Builder) levelStarts() (starts []uint32, total uint32) {
	starts = []uint32{1, 0}
	var previous []language.Letter
	for _, e := range b.entries {
		word := b.word(e)
		for len(starts) < len(word)+2 {
			starts = append(starts, 0)
		}
		for depth := sharedPrefix(previous, word); depth < len(word); depth++ {
			starts[depth+1]++
		}
		previous = word
	}
	for level, size := range starts {
		starts[level] = total
		total += size
	}
	return starts, total
}

func sharedPrefix(a, b []language.Letter) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

// Unite returns the words of several lists as one.
func Unite(lists []*Lexicon) (*Lexicon, error) {
	if len(lists) == 1 {
		return lists[0], nil
	}
	var builder Builder
	for _, list := range lists {
		if err := builder.AddAll(list); err != nil {
			return nil, err
		}
	}
	return builder.Build(), nil
}

// WithCommonOf returns the list with the words that are common in another marked common too.
func (x *Lexicon) WithCommonOf(other *Lexicon) *Lexicon {
	marked := x.clone()
	marked.markCommon(Root, other, Root)
	return marked.recount()
}

func (x *Lexicon) markCommon(node uint32, other *Lexicon, otherNode uint32) {
	if x.nodes[node].IsWord() && other.nodes[otherNode].IsCommon() {
		x.nodes[node].Link |= CommonFlag
	}
	for shared := x.Letters(node) & other.Letters(otherNode); shared != 0; shared &= shared - 1 {
		letter := language.Letter(bits.TrailingZeros64(shared))
		child, _ := x.Child(node, letter)
		otherChild, _ := other.Child(otherNode, letter)
		x.markCommon(child, other, otherChild)
	}
}
