// Package lexicon holds a word list as a trie in one flat array.
//
// Nodes are in breadth-first order with siblings in alphabetical order, so a
// node's children are next to each other. A node therefore needs only a set of
// letters and the index of its first child:
//
//	child = first + (number of the node's letters below the wanted one)
//
// It also follows that sorting words by node index sorts them by length and then
// alphabetically. A lexicon is immutable, so all workers can share one.
//
// Sharing the endings of words would need under a third of the nodes, but the search would be no faster, and a node
// would no longer identify its word.
package lexicon

import (
	"crypto/sha256"
	"encoding/hex"
	"iter"
	"math/bits"
	"sort"
	"sync"

	"gobble/internal/game/language"
)

// NarrowLetters is how many letters of the alphabet Node.Letters covers.
const NarrowLetters = 32

// The parts of Node.Link.
const (
	WordFlag   = 1 << 0
	CommonFlag = 1 << 1
	LinkShift  = 2
)

// Root is the node of the empty word.
const Root uint32 = 0

// Node is one prefix of the list's words.
type Node struct {
	// Letters has a bit for each of the first NarrowLetters letters that can follow.
	Letters uint32
	// Link is the first child's index shifted left by LinkShift, with the flags in the low bits.
	Link uint32
}

// IsWord reports whether a word ends at the node.
func (n Node) IsWord() bool { return n.Link&WordFlag != 0 }

// Lexicon is a compiled word list.
type Lexicon struct {
	nodes []Node
	// wide holds each node's letters beyond the first NarrowLetters. It is nil if no word uses such a letter.
	wide []uint32
	// These are nil except in a view; see view.go. onlyCommon, if it is not nil, replaces the nodes' CommonFlag.
	hidden, onlyCommon, rare NodeSet

	countOnce     sync.Once
	words, common int

	fingerprintOnce sync.Once
	fingerprint     [fingerprintBytes]byte
}

const fingerprintBytes = 8

// Nodes returns the array itself, for the solver's inner loops. The caller must not change it.
func (x *Lexicon) Nodes() []Node { return x.nodes }

// Wide returns each node's letters beyond the first NarrowLetters, or nil if no word has such a letter. The caller must
// not change the array.
func (x *Lexicon) Wide() []uint32 { return x.wide }

// Len returns the number of words.
func (x *Lexicon) Len() int {
	x.countOnce.Do(x.count)
	return x.words
}

// CommonLen returns the number of common words.
func (x *Lexicon) CommonLen() int {
	x.countOnce.Do(x.count)
	return x.common
}

func (x *Lexicon) count() {
	for node := range uint32(len(x.nodes)) {
		if x.IsWordAt(node) {
			x.words++
			if x.IsCommonAt(node) {
				x.common++
			}
		}
	}
}

// HasCommon reports whether any word is common. It is quicker than CommonLen, which may have to read every node.
func (x *Lexicon) HasCommon() bool {
	// The shortest words come first, and some of them are common in any real list.
	const nodesToTry = 1000
	for node := range uint32(min(len(x.nodes), nodesToTry)) {
		if x.IsWordAt(node) && x.IsCommonAt(node) {
			return true
		}
	}
	return x.CommonLen() > 0
}

// Letters returns the set of letters that can follow a node.
func (x *Lexicon) Letters(node uint32) uint64 {
	letters := uint64(x.nodes[node].Letters)
	if x.wide != nil {
		letters |= uint64(x.wide[node]) << NarrowLetters
	}
	return letters
}

// Child returns the node that letter leads to.
func (x *Lexicon) Child(node uint32, letter language.Letter) (uint32, bool) {
	letters, bit := x.Letters(node), uint64(1)<<letter
	return x.nodes[node].Link>>LinkShift + uint32(bits.OnesCount64(letters&(bit-1))), letters&bit != 0
}

// Parent returns a node's parent, and the letter that leads from the parent to the node. node must not be the root.
func (x *Lexicon) Parent(node uint32) (parent uint32, letter language.Letter) {
	// The index of the first child rises with the index of the parent, so a binary search finds the parent.
	parent = uint32(sort.Search(int(node), func(i int) bool { return x.nodes[i].Link>>LinkShift > node }) - 1)
	letters := x.Letters(parent)
	for range node - x.nodes[parent].Link>>LinkShift {
		letters &= letters - 1
	}
	return parent, language.Letter(bits.TrailingZeros64(letters))
}

func (x *Lexicon) find(word []language.Letter) (node uint32, ok bool) {
	for _, letter := range word {
		if node, ok = x.Child(node, letter); !ok {
			return Root, false
		}
	}
	return node, x.IsWordAt(node)
}

// Has reports whether word is in the list.
func (x *Lexicon) Has(word []language.Letter) bool {
	_, found := x.find(word)
	return found
}

// IsCommon reports whether word is one of the list's common words.
func (x *Lexicon) IsCommon(word []language.Letter) bool {
	node, found := x.find(word)
	return found && x.IsCommonAt(node)
}

// Words yields each word in alphabetical order, and whether it is common. The
// slice is reused for the next word.
func (x *Lexicon) Words() iter.Seq2[[]language.Letter, bool] {
	return func(yield func([]language.Letter, bool) bool) {
		x.wordsBelow(Root, make([]language.Letter, 0, 64), yield)
	}
}

func (x *Lexicon) wordsBelow(node uint32, prefix []language.Letter, yield func([]language.Letter, bool) bool) bool {
	if x.IsWordAt(node) && !yield(prefix, x.IsCommonAt(node)) {
		return false
	}
	child := x.nodes[node].Link >> LinkShift
	for letters := x.Letters(node); letters != 0; letters &= letters - 1 {
		if !x.wordsBelow(child, append(prefix, language.Letter(bits.TrailingZeros64(letters))), yield) {
			return false
		}
		child++
	}
	return true
}

// Fingerprint returns a hash that identifies the list. It depends only on the words and on which are common, so it
// stays the same if the storage format changes.
func (x *Lexicon) Fingerprint() string {
	x.fingerprintOnce.Do(func() {
		const endOfWord, endOfCommonWord = 0xfe, 0xff
		var listing []byte
		for word, common := range x.Words() {
			listing = append(append(listing, word...), endOfWord)
			if common {
				listing[len(listing)-1] = endOfCommonWord
			}
		}
		sum := sha256.Sum256(listing)
		copy(x.fingerprint[:], sum[:])
	})
	return hex.EncodeToString(x.fingerprint[:])
}
