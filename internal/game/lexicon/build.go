package lexicon

import (
	"bytes"
	"fmt"
	"slices"

	"gobble/internal/game/language"
)

// Limits on a list.
const (
	MaxWords = 5_000_000
	// maxLetters bounds the memory of a list of few but enormous words. The
	// letters of MaxWords real words are well below it.
	maxLetters = 1 << 27
)

// ErrTooLarge is returned for a list that exceeds the limits.
var ErrTooLarge = fmt.Errorf("the word list is over the limit of %d words or %d letters", MaxWords, maxLetters)

// Builder collects words, in any order and with repeats, for a Lexicon.
type Builder struct {
	letters []language.Letter
	entries []entry
}

type entry struct {
	start, end uint32
	// mark holds the node's flags in its low bits. measurePrefixes sets the bits above them to the length of the prefix
	// that the word shares with the previous word.
	mark uint32
}

func (e entry) shared() int { return int(e.mark >> LinkShift) }

func (e entry) flags() uint32 { return e.mark & (WordFlag | CommonFlag) }

// Reserve makes room for the words in a text of the given size.
func (b *Builder) Reserve(textBytes int64) {
	const bytesPerWord = 8
	letters := int(min(textBytes, maxLetters/4))
	b.letters = append(make([]language.Letter, 0, len(b.letters)+letters), b.letters...)
	b.entries = append(make([]entry, 0, len(b.entries)+letters/bytesPerWord), b.entries...)
}

// Add adds a word. A word is common if it is ever added as common.
func (b *Builder) Add(word []language.Letter, common bool) error {
	if len(b.entries) >= MaxWords || len(b.letters)+len(word) > maxLetters {
		return ErrTooLarge
	}
	if len(word) == 0 {
		return nil
	}
	added := entry{start: uint32(len(b.letters)), end: uint32(len(b.letters) + len(word)), mark: WordFlag}
	if common {
		added.mark |= CommonFlag
	}
	// Double the capacity explicitly. append grows a large slice by only a quarter, and so copies it
	// four times as often.
	if len(b.letters)+len(word) > cap(b.letters) {
		b.letters = slices.Grow(b.letters, len(b.letters)+len(word))
	}
	if len(b.entries) == cap(b.entries) {
		b.entries = slices.Grow(b.entries, len(b.entries))
	}
	b.letters, b.entries = append(b.letters, word...), append(b.entries, added)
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
	if !b.measurePrefixes() {
		slices.SortFunc(b.entries, func(x, y entry) int { return bytes.Compare(b.word(x), b.word(y)) })
		b.measurePrefixes()
	}

	// For each level, next is the index of the next free node, and last is the index of the node filled most recently.
	next, total := b.levelStarts()
	last := make([]uint32, len(next))
	x := &Lexicon{nodes: make([]Node, total)}
	x.nodes[Root].Link = next[1] << LinkShift
	if len(b.letters) > 0 && slices.Max(b.letters) >= NarrowLetters {
		x.wide = make([]uint32, total)
	}

	for _, e := range b.entries {
		word := b.word(e)
		for depth := e.shared(); depth < len(word); depth++ {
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
		x.nodes[last[len(word)]].Link |= e.flags()
	}
	return x
}

// levelStarts returns the index of the first node of each level, including an empty level below the last. It also
// returns the total number of nodes.
func (b *Builder) levelStarts() (starts []uint32, total uint32) {
	starts = []uint32{1, 0}
	// First record how many more nodes each level has than the level above. Summing these gives the levels' sizes.
	for _, e := range b.entries {
		length := int(e.end - e.start)
		for len(starts) < length+2 {
			starts = append(starts, 0)
		}
		starts[e.shared()+1]++
		starts[length+1]--
	}
	starts[1]-- // the root counts only on level 0
	var size uint32
	for level, more := range starts {
		size += more
		starts[level] = total
		total += size
	}
	return starts, total
}

// measurePrefixes stores in each entry the length of the prefix that it shares with the previous entry. It stops and
// returns false if the entries are not sorted.
func (b *Builder) measurePrefixes() (sorted bool) {
	var previous []language.Letter
	for i, e := range b.entries {
		word, n := b.word(e), 0
		for n < len(previous) && n < len(word) && previous[n] == word[n] {
			n++
		}
		if n < len(previous) && (n == len(word) || word[n] < previous[n]) {
			return false
		}
		b.entries[i].mark, previous = e.flags()|uint32(n)<<LinkShift, word
	}
	return true
}

// Union returns a list with the words of all the given lists.
func Union(lists []*Lexicon) (*Lexicon, error) {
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
