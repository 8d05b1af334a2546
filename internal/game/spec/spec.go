// Package spec describes a game: its rules, which words count, and how its boards are dealt.
//
// A game is handed from place to place as text: in flags, the config file, a bot's environment, a tournament's
// manifest, a challenge code and the "Same board" command. All of them go through the one table in fields.go, which
// turns each field of a Game into text and back. To add a field, add it to Game and to that table.
package spec

import (
	"fmt"
	"slices"
	"time"

	"gobble/internal/game/board"
	"gobble/internal/game/deal"
	"gobble/internal/game/rules"
	"gobble/internal/game/scoring"
)

// Game is everything that two people must agree on to play the same game.
type Game struct {
	// Language is a language code, such as "en".
	Language string
	// Duration is the length of a round, or round.Untimed.
	Duration time.Duration
	Rules    rules.Rules
	Sharing  scoring.Sharing
	Words    Words
	// Size is the size of the boards that are dealt. A board that is given has its own size.
	Size    board.Size
	Dealing deal.Request
}

// Words says which words count. It only names the lists; package wordlist loads them.
type Words struct {
	// Dict holds Builtin and the paths of files, which are combined into one list, or else only None.
	Dict []string
	// Allow and Deny hold the paths of files of house words. A word that is in both is denied.
	Allow, Deny []string
	// Family leaves out the language's blocked words and the words in the Block files.
	// It is always set if there are Block files or if Kids is set.
	Family bool
	Block  []string
	// Kids makes the children's words the common words.
	Kids bool
	// VocabularyFile is the path of a learner's own words, which are then the common words. It is "" if Kids is set.
	VocabularyFile string
	// Region is US or UK if only that region's spellings are common, and "" if both are.
	Region string
}

// The items of a list of files that are not paths.
const (
	// Builtin is the language's own word list.
	Builtin = "builtin"
	// None is an empty list. As a dictionary, it lets the players decide what is a word.
	None = "none"
	// Stdin is a dictionary on standard input.
	Stdin = "-"
)

// PlayersDecide reports whether the players, and not a dictionary, decide what is a word.
func (w Words) PlayersDecide() bool { return slices.Contains(w.Dict, None) }

// Files returns the paths of all the files that the word lists are read from. Stdin may be among them.
func (w Words) Files() []string {
	files := slices.DeleteFunc(slices.Concat(w.Dict, w.Allow, w.Deny, w.Block), IsKeyword)
	if w.VocabularyFile != "" {
		files = append(files, w.VocabularyFile)
	}
	return files
}

// IsKeyword reports whether an item of a list of files is Builtin or None.
func IsKeyword(item string) bool { return item == Builtin || item == None }

// IsPath reports whether an item of a field's value is the path of a file.
func IsPath(name, item string) bool {
	if name == Vocabulary {
		return !isVocabularyKeyword(item)
	}
	field, _ := Find(name)
	return field.Kind == FileListKind && !IsKeyword(item)
}

// Value is one field of a game as text.
type Value struct {
	Name string
	// Items has one text for most fields, and any number for a list.
	Items []string
}

// Text returns a Value that has one text.
func Text(name, text string) Value { return Value{Name: name, Items: []string{text}} }

// Default returns the game in which every field has its default value.
func Default() Game {
	var game Game
	for _, field := range Fields() {
		if field.Default != "" {
			_ = field.set(&game, []string{field.Default}) // a test checks that every default is valid
		}
	}
	return game
}

// Values returns the fields that a carrier takes, in the order of the table. Fields with nothing to say, such as a
// switch that is off, are left out.
func (g Game) Values(carrier Carrier) []Value {
	var values []Value
	for _, field := range Fields() {
		if items := field.get(g); field.Carriers&carrier != 0 && len(items) > 0 {
			values = append(values, Value{Name: field.Name, Items: items})
		}
	}
	return values
}

// With returns the game with some fields changed. The values are applied in the order given. That matters for the
// rules: Rules resets Points and MinLength, and Points resets MinLength. An error is a *FieldError.
func (g Game) With(values ...Value) (Game, error) {
	for _, value := range values {
		field, found := Find(value.Name)
		if !found {
			return Game{}, &FieldError{value.Name, fmt.Errorf("a game has no field %q", value.Name)}
		}
		if err := field.apply(&g, value.Items); err != nil {
			return Game{}, &FieldError{value.Name, err}
		}
	}
	g.Words.Family = g.Words.Family || g.Words.Kids || len(g.Words.Block) > 0
	return g, nil
}

// ForRound returns the game that deals the board for one round, counted from 1. With a seed, round k gets board k of
// the series. The board has the given size, unless that is too small to deal.
func (g Game) ForRound(round int, size board.Size) Game {
	if g.Dealing.Seed != "" {
		g.Dealing.Skip += uint64(round - 1)
	}
	if min(size.Rows, size.Cols) >= deal.MinSide {
		g.Size = size
	}
	return g
}

// FieldError is a value that a field cannot have.
type FieldError struct {
	Name string
	Err  error
}

func (e *FieldError) Error() string { return e.Name + ": " + e.Err.Error() }

func (e *FieldError) Unwrap() error { return e.Err }
