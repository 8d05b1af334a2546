package lexicon

// A view is a list that shares the nodes of another list, but hides some of its words or changes which are common. It
// holds only a bit for each node, so it is far quicker to make than a copy.

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"slices"

	"gobble/internal/game/language"
)

// NodeSet is a set of a list's words, with one bit for each node. A nil set is empty.
type NodeSet []uint64

// Has reports whether a node is in the set.
func (s NodeSet) Has(node uint32) bool { return s != nil && s[node/64]>>(node%64)&1 != 0 }

func (s NodeSet) add(node uint32) { s[node/64] |= 1 << (node % 64) }

func (s NodeSet) union(other NodeSet) NodeSet {
	if s == nil {
		return other
	}
	both := slices.Clone(s)
	for i, word := range other {
		both[i] |= word
	}
	return both
}

func (x *Lexicon) newSet() NodeSet { return make(NodeSet, len(x.nodes)/64+1) }

// Find returns the nodes of the words that another list has too. other may be nil.
func (x *Lexicon) Find(other *Lexicon) NodeSet {
	found := x.newSet()
	if other != nil {
		x.eachShared(Root, other, Root, func(node, _ uint32) { found.add(node) })
	}
	return found
}

// eachShared calls visit with the two nodes of each word that both lists have below the given nodes.
func (x *Lexicon) eachShared(node uint32, other *Lexicon, otherNode uint32, visit func(node, otherNode uint32)) {
	if x.IsWordAt(node) && other.IsWordAt(otherNode) {
		visit(node, otherNode)
	}
	for shared := x.Letters(node) & other.Letters(otherNode); shared != 0; shared &= shared - 1 {
		letter := language.Letter(bits.TrailingZeros64(shared))
		child, _ := x.Child(node, letter)
		otherChild, _ := other.Child(otherNode, letter)
		x.eachShared(child, other, otherChild, visit)
	}
}

// AppendSet appends the stored form of a set, which is the distance from each node to the next.
func AppendSet(dst []byte, set NodeSet) []byte {
	var previous uint32
	for node := range uint32(len(set) * 64) {
		if set.Has(node) {
			dst, previous = binary.AppendUvarint(dst, uint64(node-previous)), node
		}
	}
	return dst
}

// ParseSet reads a set of this list's nodes, as AppendSet wrote it.
func (x *Lexicon) ParseSet(data []byte) (NodeSet, error) {
	set := x.newSet()
	for node := uint64(0); len(data) > 0; {
		distance, size := binary.Uvarint(data)
		if size <= 0 || distance >= uint64(len(x.nodes))-node {
			return nil, fmt.Errorf("%w: a set of its words does not fit it", ErrDamaged)
		}
		node, data = node+distance, data[size:]
		set.add(uint32(node))
	}
	return set, nil
}

// SharesNodes reports whether one list is the other or a view of it, so that a NodeSet means the same words in both.
func (x *Lexicon) SharesNodes(other *Lexicon) bool { return &x.nodes[Root] == &other.nodes[Root] }

func (x *Lexicon) view() *Lexicon {
	return &Lexicon{nodes: x.nodes, wide: x.wide, hidden: x.hidden, onlyCommon: x.onlyCommon, rare: x.rare}
}

// Hiding returns a view without some words.
func (x *Lexicon) Hiding(words NodeSet) *Lexicon {
	view := x.view()
	view.hidden = x.hidden.union(words)
	return view
}

// Without returns a view without the words of another list.
func (x *Lexicon) Without(removed *Lexicon) *Lexicon { return x.Hiding(x.Find(removed)) }

// WithOnlyCommon returns a view in which exactly these words are common. The set must come from Find or ParseSet.
func (x *Lexicon) WithOnlyCommon(words NodeSet) *Lexicon {
	view := x.view()
	view.onlyCommon, view.rare = words, nil
	return view
}

// WithRare returns a view in which these words are not common.
func (x *Lexicon) WithRare(words NodeSet) *Lexicon {
	view := x.view()
	view.rare = x.rare.union(words)
	return view
}

// Hidden returns the nodes that have a WordFlag but are not words of this view. The caller must not change the set.
func (x *Lexicon) Hidden() NodeSet { return x.hidden }

// IsWordAt reports whether a word ends at a node. Unlike Node.IsWord, it is right for a view too.
func (x *Lexicon) IsWordAt(node uint32) bool { return x.nodes[node].IsWord() && !x.hidden.Has(node) }

// IsCommonAt reports whether the word that ends at a node is common.
func (x *Lexicon) IsCommonAt(node uint32) bool {
	isCommon := x.nodes[node].Link&CommonFlag != 0
	if x.onlyCommon != nil {
		isCommon = x.onlyCommon.Has(node)
	}
	return isCommon && !x.rare.Has(node)
}

// CountCommon counts the common words among some nodes.
func (x *Lexicon) CountCommon(nodes []uint32) (count int) {
	if x.onlyCommon == nil && x.rare == nil {
		// Counting boards spends time here, so the usual case has no branch for each word.
		for _, node := range nodes {
			count += int(x.nodes[node].Link & CommonFlag)
		}
		return count / CommonFlag
	}
	for _, node := range nodes {
		if x.IsCommonAt(node) {
			count++
		}
	}
	return count
}

// CommonOnly returns a list of only the common words.
func (x *Lexicon) CommonOnly() *Lexicon {
	common := x.clone()
	for i, node := range common.nodes {
		if node.Link&CommonFlag == 0 {
			common.nodes[i].Link &^= WordFlag
		}
	}
	return common
}

// WithCommonOf returns a copy of the list in which the words that are common in other are marked common too.
func (x *Lexicon) WithCommonOf(other *Lexicon) *Lexicon {
	marked := x.clone()
	x.eachShared(Root, other, Root, func(node, otherNode uint32) {
		if other.IsCommonAt(otherNode) {
			marked.nodes[node].Link |= CommonFlag
		}
	})
	return marked
}

func (x *Lexicon) isView() bool { return x.hidden != nil || x.onlyCommon != nil || x.rare != nil }

// clone returns a copy that is not a view: the flags in its nodes say which words it has and which are common.
func (x *Lexicon) clone() *Lexicon {
	copied := &Lexicon{nodes: slices.Clone(x.nodes), wide: x.wide}
	if !x.isView() {
		return copied
	}
	for i := range copied.nodes {
		switch link := &copied.nodes[i].Link; {
		case !x.IsWordAt(uint32(i)):
			*link &^= WordFlag | CommonFlag
		case x.IsCommonAt(uint32(i)):
			*link |= CommonFlag
		default:
			*link &^= CommonFlag
		}
	}
	return copied
}
