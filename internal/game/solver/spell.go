package solver

import (
	"encoding/binary"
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
	// pages holds, for each node, where its entry starts in buffer, or 0 if it is not cached. An entry is a header, the
	// key, the spelling unless it is the same as the key, and the word's letters, one byte each.
	pages  []*[pageNodes]uint32
	buffer strings.Builder
	lookUp func(key string) string
}

const pageNodes = 64

// An entry's header is a 32-bit number. From the lowest bit up, it has 1 for a common word, the size of the spelling
// and the size of the key.
const headerSize, spellingShift, keyShift = 4, 1, 9

// find returns where the nodes' entries start, and spells the nodes that are not cached yet. It overwrites dst.
// Doing this for all the words of a board at once lets the cache misses overlap.
func (s *speller) find(dst []uint32, lang *language.Language, nodes []uint32) []uint32 {
	if s.pages == nil {
		s.pages = make([]*[pageNodes]uint32, len(s.lexicon.Nodes())/pageNodes+1)
		s.buffer.Write(make([]byte, headerSize)) // the entry of the empty word
	}
	dst = slices.Grow(dst[:0], len(nodes))[:len(nodes)]
	for i, node := range nodes {
		if dst[i] = s.cached(node); dst[i] == 0 {
			dst[i] = s.spell(lang, node)
		}
	}
	return dst
}

func (s *speller) cached(node uint32) uint32 {
	if page := s.pages[node/pageNodes]; page != nil {
		return page[node%pageNodes]
	}
	return 0
}

// spell caches a node's word, which is its parent's word plus one letter.
func (s *speller) spell(lang *language.Language, node uint32) (entry uint32) {
	if entry = s.cached(node); entry != 0 || node == lexicon.Root {
		return entry
	}
	parent, letter := s.lexicon.Parent(node)
	parentEntry := s.spell(lang, parent)
	header, text := readEntry(s.buffer.String(), parentEntry)
	prefix := text[:header>>keyShift]
	var room [64]byte
	key, spelling := lang.AppendText(append(room[:0], prefix...), letter), ""
	if s.lookUp != nil && s.lexicon.IsWordAt(node) {
		spelling = s.lookUp(string(key))
	}
	if spelling == string(key) || len(spelling) > math.MaxUint8 {
		spelling = ""
	}
	header = uint32(len(key)<<keyShift | len(spelling)<<spellingShift | oneIf(s.lexicon.IsCommonAt(node)))
	entry = uint32(s.buffer.Len())
	s.buffer.Write(binary.LittleEndian.AppendUint32(make([]byte, 0, headerSize), header))
	s.buffer.Write(key)
	s.buffer.WriteString(spelling)
	s.buffer.WriteString(s.letters(parentEntry, utf8.RuneCountInString(prefix)))
	s.buffer.WriteByte(letter)
	if s.pages[node/pageNodes] == nil {
		s.pages[node/pageNodes] = new([pageNodes]uint32)
	}
	s.pages[node/pageNodes][node%pageNodes] = entry
	return entry
}

// readEntry returns an entry's header, and all of the buffer after it.
func readEntry(buffer string, entry uint32) (header uint32, text string) {
	text = buffer[entry:]
	return binary.LittleEndian.Uint32([]byte(text[:headerSize])), text[headerSize:]
}

// describe fills in a word from each entry. All the words must have the given length and points.
func (s *speller) describe(words []board.Word, entries []uint32, length, points int) {
	buffer := s.buffer.String()
	for i, entry := range entries {
		header, text := readEntry(buffer, entry)
		word, key := &words[i], text[:header>>keyShift]
		word.Key, word.Spelling, word.Path = key, key, nil
		word.Length, word.Points, word.Common = length, points, header&1 != 0
		if size := uint8(header >> spellingShift); size != 0 {
			word.Spelling = text[len(key):][:size]
		}
	}
}

// letters returns a cached word as one byte for each letter.
func (s *speller) letters(entry uint32, length int) string {
	header, text := readEntry(s.buffer.String(), entry)
	return text[header>>keyShift+uint32(uint8(header>>spellingShift)):][:length]
}
