package solver

import (
	"math"
	"strings"

	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
)

// speller returns the word that a node spells. It caches the words, because a stream of boards has the same words
// over and over. The cache is a table whose pages are allocated on demand. A map would be the slowest part of
// listing, since its cache misses do not overlap, and one flat table would slow down start-up.
type speller struct {
	lexicon *lexicon.Lexicon
	// pages holds, for each cached node, where its text is in buffer. In buffer, the text is followed by the word's
	// letters, one byte each. If lookUp is set, the length of the spelling and the spelling itself come next.
	pages  []*[pageNodes]span
	buffer strings.Builder
	lookUp func(key string) string
}

const pageNodes = 64

type span struct{ start, end uint32 }

// cache spells the nodes that are not cached yet. All their words must have the given length.
func (s *speller) cache(lang *language.Language, nodes []uint32, length int) {
	if s.pages == nil {
		s.pages = make([]*[pageNodes]span, len(s.lexicon.Nodes())/pageNodes+1)
		s.pages[0] = new([pageNodes]span)
	}
	for _, node := range nodes {
		if page := s.pages[node/pageNodes]; node != lexicon.Root && (page == nil || page[node%pageNodes].end == 0) {
			s.spell(lang, node, length)
		}
	}
}

// spell caches a node's word, which is its parent's word plus one letter.
func (s *speller) spell(lang *language.Language, node uint32, length int) {
	parent, letter := s.lexicon.Parent(node)
	s.cache(lang, []uint32{parent}, length-1)
	if s.pages[node/pageNodes] == nil {
		s.pages[node/pageNodes] = new([pageNodes]span)
	}
	at := &s.pages[node/pageNodes][node%pageNodes]
	text, letters := s.word(parent, length-1)
	at.start = uint32(s.buffer.Len())
	s.buffer.WriteString(text)
	s.buffer.WriteRune(lang.Alphabet()[letter])
	at.end = uint32(s.buffer.Len())
	s.buffer.WriteString(letters)
	s.buffer.WriteByte(letter)
	if s.lookUp != nil {
		// A length of 0 stands for the key itself.
		key, spelling := s.buffer.String()[at.start:at.end], ""
		if s.lexicon.IsWordAt(node) {
			spelling = s.lookUp(key)
		}
		if spelling == key || len(spelling) > math.MaxUint8 {
			spelling = ""
		}
		s.buffer.WriteByte(byte(len(spelling)))
		s.buffer.WriteString(spelling)
	}
}

// spelling returns how a cached word is shown to people. lookUp must be set.
func (s *speller) spelling(node uint32, length int) string {
	buffer, at := s.buffer.String(), s.pages[node/pageNodes][node%pageNodes]
	rest := buffer[at.end:][length:]
	if rest[0] == 0 {
		return buffer[at.start:at.end]
	}
	return rest[1:][:rest[0]]
}

// word returns a cached word in two forms: as text, and as one byte for each letter.
func (s *speller) word(node uint32, length int) (text, letters string) {
	buffer, at := s.buffer.String(), s.pages[node/pageNodes][node%pageNodes]
	return buffer[at.start:at.end], buffer[at.end:][:length]
}
