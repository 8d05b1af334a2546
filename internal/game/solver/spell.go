package solver

import (
	"strings"

	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
)

// speller gives the words of nodes. It remembers them, as a stream of boards has the same ones over and over. A map
// would be the slowest part of listing, since its cache misses do not overlap, and one flat table would slow the start.
type speller struct {
	lexicon *lexicon.Lexicon
	// pages has, for each node that has been spelled, where its text lies in all. A byte for each letter follows the text.
	pages []*[pageNodes]span
	all   strings.Builder
}

const pageNodes = 64

type span struct{ start, end uint32 }

// learn spells those of some nodes that are new. Their words are of one length.
func (s *speller) learn(lang *language.Language, nodes []uint32, length int) {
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

// spell adds a letter to the word of the node's parent.
func (s *speller) spell(lang *language.Language, node uint32, length int) {
	parent, letter := s.lexicon.Parent(node)
	s.learn(lang, []uint32{parent}, length-1)
	if s.pages[node/pageNodes] == nil {
		s.pages[node/pageNodes] = new([pageNodes]span)
	}
	at := &s.pages[node/pageNodes][node%pageNodes]
	text, letters := s.word(parent, length-1)
	at.start = uint32(s.all.Len())
	s.all.WriteString(text)
	s.all.WriteRune(lang.Alphabet()[letter])
	at.end = uint32(s.all.Len())
	s.all.WriteString(letters)
	s.all.WriteByte(letter)
}

// word returns a word that has been learnt: as text, and as a byte for each letter.
func (s *speller) word(node uint32, length int) (text, letters string) {
	all, at := s.all.String(), s.pages[node/pageNodes][node%pageNodes]
	return all[at.start:at.end], all[at.end:][:length]
}
