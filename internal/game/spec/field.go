package spec

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Field describes one field of a Game, and converts it to and from text.
type Field struct {
	// Name is the field's name in flags, in the config file and in a manifest.
	Name string
	Part Part
	Kind Kind
	// Carriers are the places that the field travels to. Every field is also a flag.
	Carriers Carrier
	// Default is "" if the field is off or empty by default, or if another field decides it.
	Default string
	// Help describes the field. A word in backquotes is the placeholder for its value.
	Help string
	// Choices are values to offer in shell completion. Other values may be valid too.
	Choices []string

	// get returns no items if the field has nothing to say.
	get func(game Game) []string
	set func(game *Game, items []string) error
}

// Part is a group of related fields.
type Part int

// The parts of a game.
const (
	// BoardPart chooses a series of boards.
	BoardPart Part = iota
	// ConstraintPart says what every dealt board must be like.
	ConstraintPart
	// RulesPart is the time and the points.
	RulesPart
	// WordsPart says which words count.
	WordsPart
)

// Kind is the form of a field's value.
type Kind int

// The kinds of value.
const (
	TextKind Kind = iota
	// SwitchKind is On or Off.
	SwitchKind
	// WordListKind is any number of words.
	WordListKind
	// FileListKind is any number of paths, or a keyword such as None.
	FileListKind
)

// IsList reports whether a value of this kind can have several items.
func (k Kind) IsList() bool { return k == WordListKind || k == FileListKind }

// Carrier is a way in which a game is stored or handed on. Carriers can be combined with |.
type Carrier int

// The carriers.
const (
	// Settings are the config file and the GOBBLE_* variables.
	Settings Carrier = 1 << iota
	// Bots is the environment of a program that plays in a tournament.
	Bots
	// Tournament is the folder of any tournament.
	Tournament
	// RefereeDealing is the part of a referee's game that says how its later boards are dealt.
	RefereeDealing
	// Challenge is a challenge code.
	Challenge
	// Command is the "Same board" command that is printed after a round.
	Command
)

// Find returns the field with a name.
func Find(name string) (field Field, found bool) {
	for _, field := range Fields() {
		if field.Name == name {
			return field, true
		}
	}
	return Field{}, false
}

// Names returns the names of the fields in some parts.
func Names(parts ...Part) []string {
	return namesWhere(func(field Field) bool { return slices.Contains(parts, field.Part) })
}

// CarriedBy returns the names of the fields that a carrier takes.
func CarriedBy(carrier Carrier) []string {
	return namesWhere(func(field Field) bool { return field.Carriers&carrier != 0 })
}

func namesWhere(wanted func(Field) bool) []string {
	var names []string
	for _, field := range Fields() {
		if wanted(field) {
			names = append(names, field.Name)
		}
	}
	return names
}

// Check returns an error if the field cannot have a value.
func (f Field) Check(items []string) error { return f.apply(new(Game), items) }

func (f Field) apply(game *Game, items []string) error {
	if !f.Kind.IsList() && len(items) != 1 {
		return fmt.Errorf("%s takes one value", f.Name)
	}
	return f.set(game, items)
}

// The values of a switch.
const (
	On  = "on"
	Off = "off"
)

// ParseSwitch reads On, Off, or another usual way to write them.
func ParseSwitch(text string) (bool, error) {
	switch strings.ToLower(text) {
	case On, "true", "yes", "1", "t":
		return true, nil
	case Off, "false", "no", "0", "f":
		return false, nil
	}
	return false, fmt.Errorf("%q is neither on nor off", text)
}

// The methods below complete a row of the table with its kind and its two conversions.

// text is for a field with one text. get returns "" if the field has nothing to say.
func (f Field) text(get func(Game) string, set func(*Game, string) error) Field {
	f.get = func(game Game) []string {
		if text := get(game); text != "" {
			return []string{text}
		}
		return nil
	}
	f.set = func(game *Game, items []string) error { return set(game, items[0]) }
	return f
}

// onOff is for a switch.
func (f Field) onOff(get func(Game) bool, set func(*Game, bool)) Field {
	f.Kind, f.Choices = SwitchKind, []string{On, Off}
	return f.text(
		func(game Game) string { return textIf(get(game), On) },
		func(game *Game, text string) error {
			on, err := ParseSwitch(text)
			set(game, on)
			return err
		})
}

// boolean is for a switch that is stored in a bool.
func (f Field) boolean(at func(*Game) *bool) Field {
	return f.onOff(func(game Game) bool { return *at(&game) }, func(game *Game, on bool) { *at(game) = on })
}

// count is for a number of things, where 0 means that the field has nothing to say.
func (f Field) count(things string, least int, at func(*Game) *int) Field {
	return f.text(
		func(game Game) string { return numberIf(*at(&game) != 0, *at(&game)) },
		func(game *Game, text string) (err error) {
			*at(game), err = parseCount(text, things, least)
			return err
		})
}

// words is for a list of words.
func (f Field) words(at func(*Game) *[]string) Field {
	f.Kind = WordListKind
	f.get = func(game Game) []string { return *at(&game) }
	f.set = func(game *Game, items []string) error {
		*at(game) = items
		return nil
	}
	return f
}

// files is for a list of files. Only a dictionary keeps the keywords; for any other list, None means no files.
func (f Field) files(at func(*Game) *[]string) Field {
	f = f.words(at)
	f.Kind = FileListKind
	isDict := f.Name == Dict
	f.set = func(game *Game, items []string) error {
		switch {
		case len(items) == 0 || slices.Contains(items, ""):
			return errors.New("no file is named")
		case len(items) > 1 && slices.Contains(items, None):
			return errors.New("none cannot be combined with a word list")
		case !isDict && slices.Contains(items, Builtin):
			return errors.New("builtin is not a file of house words")
		case !isDict && items[0] == None:
			items = nil
		}
		*at(game) = items
		return nil
	}
	return f
}

func parseCount(text, things string, least int) (int, error) {
	n, err := parseNumber(text)
	if err == nil && n < least {
		err = fmt.Errorf("%d is not a number of %s; give %d or more", n, things, least)
	}
	return n, err
}

// parseNumber accepts what any other numeric flag accepts, such as 1_000.
func parseNumber(text string) (int, error) {
	n, err := strconv.ParseInt(text, 0, strconv.IntSize)
	if err != nil {
		return 0, fmt.Errorf("%q is not a whole number", text)
	}
	return int(n), nil
}

func textIf(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

func numberIf(condition bool, n int) string { return textIf(condition, strconv.Itoa(n)) }
