package table

import (
	"slices"
	"strings"
	"unicode"
)

// Kind is the meaning of a label. Its values are the keys of a language's file of labels.
type Kind string

// The kinds of label. The English file explains them.
const (
	Name      Kind = "name"
	Qualifier Kind = "qualifier"
	Person    Kind = "person"
	StandIn   Kind = "stand-in"
	Word      Kind = "word"
	Round     Kind = "round"
	Board     Kind = "board"
	Seat      Kind = "table"
	Time      Kind = "time"
	Total     Kind = "total"
	Points    Kind = "points"
	Other     Kind = "other"

	// These head a table of puzzles. The name of a level, such as "easy", is a kind too.
	Topic    Kind = "topic"
	WordList Kind = "word-list"
	Clue     Kind = "clue"
	Level    Kind = "level"
	Size     Kind = "size"
	Count    Kind = "count"
)

// Labels has the words that a header may use for each kind of column.
type Labels map[Kind][]string

// Contains reports whether a cell contains a label of one of the kinds, as "Your name" does.
func (l Labels) Contains(cell string, kinds ...Kind) bool {
	return slices.ContainsFunc(labelWords(cell), func(word string) bool { return l.has(word, kinds) })
}

// Only reports whether every word in a cell is a label of one of the kinds. Numbers are allowed, as in "Word 1".
func (l Labels) Only(cell string, kinds ...Kind) bool {
	return !slices.ContainsFunc(labelWords(cell), func(word string) bool { return !l.has(word, kinds) })
}

// IsExactly reports whether a cell is one label of the kinds and no more: "Player", but not "Player 1".
func (l Labels) IsExactly(cell string, kinds ...Kind) bool {
	return len(labelWords(cell)) == 1 && !strings.ContainsFunc(cell, unicode.IsDigit) && l.Contains(cell, kinds...)
}

func (l Labels) has(word string, kinds []Kind) bool {
	return slices.ContainsFunc(kinds, func(kind Kind) bool { return slices.Contains(l[kind], word) })
}

func labelWords(cell string) []string {
	return strings.FieldsFunc(strings.ToLower(cell), func(r rune) bool { return !unicode.IsLetter(r) })
}
