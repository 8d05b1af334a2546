package solver

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
)

// speller returns the word that a node spells. It caches the words, because a stream of boards has the same words
// over and over. The cache is a table whose pages are allocated on demand. A map would be the slowest part of
// listing, since its cache misses do not overlap, and one flat table would slow down start-up.
type speller struct {
	lexicon *lexicon.Lexicon
	// pages holds, for each cached node, where its key is in buffer. In buffer, the key is followed by a byte that is 1
	// for a common word, a byte with the size of the spelling, the spelling, and the word's letters, one byte each.
	// The spelling is left out if it is the same as the key.
	pages  []*[pageNodes]span
	buffer strings.Builder
	lookUp func(key string) string
}

const pageNodes = 64

type span struct{ start, end uint32 }

// find returns where the nodes' keys are in buffer, and spells the nodes that are not cached yet. It overwrites dst.
// Doing this for all the words of a board at once lets the cache misses overlap.
func (s *speller) find(dst []span, lang *language.Language, nodes []uint32) []span {
	if s.pages == nil {
		s.pages = make([]*[pageNodes]span, len(s.lexicon.Nodes())/pageNodes+1)
	}
	dst = slices.Grow(dst[:0], len(nodes))[:len(nodes)]
	for i, node := range nodes {
		dst[i] = s.cached(node)
	}
	for i, at := range dst {
		if at.end == 0 {
			dst[i] = s.spell(lang, nodes[i])
		}
	}
	return dst
}

// cached returns an empty span for a node that is not cached.
func (s *speller) cached(node uint32) span {
	if page := s.pages[node/pageNodes]; page != nil {
		return page[node%pageNodes]
	}
	return span{}
}

// spell caches a node's word, which is its parent's word plus one letter.
func (s *speller) spell(lang *language.Language, node uint32) span {
	at := s.cached(node)
	if at.end != 0 {
		return at
	}
	var prefix, letters string
	parent, letter := s.lexicon.Parent(node)
	if parent != lexicon.Root {
		at := s.spell(lang, parent)
		prefix = s.buffer.String()[at.start:at.end]
		letters = s.letters(at, utf8.RuneCountInString(prefix))
	}
	at.start = uint32(s.buffer.Len())
	s.buffer.WriteString(prefix)
	s.buffer.WriteRune(lang.Alphabet()[letter])
	at.end = uint32(s.buffer.Len())
	key, spelling := s.buffer.String()[at.start:], ""
	if s.lookUp != nil && s.lexicon.IsWordAt(node) {
		spelling = s.lookUp(key)
	}
	if spelling == key || len(spelling) > math.MaxUint8 {
		spelling = ""
	}
	s.buffer.Write([]byte{byte(oneIf(s.lexicon.IsCommonAt(node))), byte(len(spelling))})
	s.buffer.WriteString(spelling)
	s.buffer.WriteString(letters)
	s.buffer.WriteByte(letter)
	if s.pages[node/pageNodes] == nil {
		s.pages[node/pageNodes] = new([pageNodes]span)
	}
	s.pages[node/pageNodes][node%pageNodes] = at
	return at
}

// describe fills in a word from each span. All the words must have the given length and points.
func (s *speller) describe(words []board.Word, spans []span, length, points int) {
	buffer := s.buffer.String()
	for i, at := range spans {
		word, key, rest := &words[i], buffer[at.start:at.end], buffer[at.end:]
		word.Key, word.Spelling, word.Path = key, key, nil
		word.Length, word.Points, word.Common = length, points, rest[0] != 0
		if rest[1] != 0 {
			word.Spelling = rest[2:][:rest[1]]
		}
	}
}

// letters returns a cached word as one byte for each letter.
func (s *speller) letters(at span, length int) string {
	rest := s.buffer.String()[at.end:]
	return rest[2+int(rest[1]):][:length]
}
