// Package config resolves each setting from its flag, the environment, the config file and its default, in that
// order. It also edits the config file.
//
// Viper decides which source wins, but it only sees text. If it converted the values itself, it would read
// "duration: 180" as nanoseconds and "size: five" as 0.
package config

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/viper"

	"gobble/internal/base/paper"
	"gobble/internal/game/rules"
	"gobble/internal/game/spec"
)

// Settings are validated values. They never change: the methods that change a value return new Settings.
type Settings struct {
	file *File
	// stored has the config file's values. A list is under its name with a language code, such as "dict.fi".
	stored map[string]Value
	flags  Flags
	// withoutVariable names the settings whose environment variable is ignored.
	withoutVariable []string
	// Stdin returns all of standard input. The program sets it if a dictionary is to be read from there.
	Stdin func() ([]byte, error)
	// Warn, if it is set, is told about a problem with a word list that does not stop the command.
	Warn func(error)
}

// Load reads and validates the settings. For the settings named in flagsOnly, it ignores the config file and the
// environment.
func Load(file *File, flags Flags, flagsOnly ...string) (*Settings, error) {
	stored, err := file.values()
	if err != nil {
		return nil, err
	}
	maps.DeleteFunc(stored, func(name string, _ Value) bool {
		key, _, _ := findKey(name)
		return slices.Contains(flagsOnly, key.Name)
	})
	s := &Settings{file: file, stored: stored, flags: flags, withoutVariable: flagsOnly}
	// The config file's values have been validated already.
	for _, value := range s.inForce("") {
		if key, _ := FlagKey(value.Key); value.Source > FromFile {
			if err := key.validate(value); err != nil {
				return nil, err
			}
		}
	}
	return s, nil
}

// inForce returns the winning value of every setting for a language, followed by the other values that flags give.
func (s *Settings) inForce(code string) []Value {
	// The names of the arcade's settings have dots, which Viper must not read as nesting.
	layers := viper.NewWithOptions(viper.KeyDelimiter("/"))
	inFile := map[string]any{}
	for _, key := range Keys() {
		layers.SetDefault(key.Name, Value{Key: key.Name, Items: []string{key.Default}})
		if value, found := s.stored[key.nameFor(code)]; found {
			inFile[key.Name] = value
		}
		if !slices.Contains(s.withoutVariable, key.Name) {
			layers.MustBindEnv(key.Name, key.Variable())
		}
	}
	_ = layers.MergeConfigMap(inFile) // merging a map never fails
	var others []Value
	for _, value := range s.flags {
		if _, _, err := findKey(value.Key); err != nil {
			others = append(others, value)
		}
		layers.Set(value.Key, value)
	}

	var values []Value
	for _, key := range Keys() {
		// Every layer holds a Value, except the environment, which holds plain text.
		value, isValue := layers.Get(key.Name).(Value)
		if !isValue {
			text := strings.TrimSpace(layers.GetString(key.Name))
			value = Value{Items: []string{text}, Source: FromEnvironment, Origin: key.Variable()}
		}
		values = append(values, s.normalize(key, value))
	}
	return append(values, others...)
}

// normalize trims a value's text or, for a list of files, turns it into usable paths.
func (s *Settings) normalize(key Key, value Value) Value {
	items, dir := value.Items, ""
	if value.Source == FromFile {
		dir = filepath.Dir(s.file.Path)
	} else if key.isPerLanguage() && value.Source != FromDefault {
		items = splitPaths(items, "")
	}
	value.Key, value.Items = key.Name, make([]string, len(items))
	for i, item := range items {
		if value.Items[i] = strings.TrimSpace(item); spec.IsPath(key.Name, value.Items[i]) && item != "" {
			value.Items[i] = resolvePath(item, dir)
		}
	}
	return value
}

// Get returns a setting that does not depend on the language.
func (s *Settings) Get(name string) Value { return s.valueFor(name, "") }

func (s *Settings) valueFor(name, code string) Value {
	value, _ := Flags(s.inForce(code)).Find(name)
	return value
}

// IsGiven reports whether a flag, or a choice made during a session, sets a key.
func (s *Settings) IsGiven(name string) bool { return s.flags.Has(name) }

// Game returns the game that the settings and the flags describe, with the word lists of one language.
func (s *Settings) Game(code string) spec.Game {
	inForce := Flags(s.inForce(code))
	var chosen []Value
	for _, field := range spec.Fields() {
		if value, _ := inForce.Find(field.Name); value.Source > FromDefault {
			chosen = append(chosen, value)
		}
	}
	// Stronger sources are applied later. That is how rules from a flag reset the points from the config file.
	slices.SortStableFunc(chosen, func(a, b Value) int { return cmp.Compare(a.Source, b.Source) })
	var values []spec.Value
	for _, value := range chosen {
		values = append(values, spec.Value{Name: value.Key, Items: value.Items})
	}
	game, _ := spec.Default().With(values...) // Load has validated every value
	game.Language = code
	return game
}

// Paper returns the size of the paper to print on.
func (s *Settings) Paper() paper.Size {
	size, _ := paper.Parse(s.Get(Paper).Text()) // Load has validated it
	return size
}

// Bell reports whether to ring the terminal's bell.
func (s *Settings) Bell() bool {
	on, _ := spec.ParseSwitch(s.Get(Bell).Text()) // Load has validated it
	return on
}

// Lookup returns the value in force for any key, such as "size" or "dict.fi". If the key is a list and names no
// language, the value is the one for the given language.
func (s *Settings) Lookup(name, code string) (Value, error) {
	key, named, err := s.file.findKey(name)
	if err != nil {
		return Value{}, err
	}
	return s.shown(key, cmp.Or(named, code)), nil
}

// shown returns a value as "gobble config" shows it. Points and a minimum length that a stronger source has reset
// are shown as defaults.
func (s *Settings) shown(key Key, code string) Value {
	value, table := s.valueFor(key.Name, code), s.Game(code).Rules
	switch key.Name {
	case spec.Points:
		if table.Name != rules.House {
			value = Value{}
		}
	case spec.MinLength:
		if value.Source < max(FromFile, s.Get(spec.Rules).Source, s.Get(spec.Points).Source) {
			value = Value{Items: []string{strconv.Itoa(table.MinLength)}}
		}
	}
	value.Key = key.nameFor(code)
	return value
}

// All returns every value in force for a language, followed by the lists that are stored for other languages.
func (s *Settings) All(code string) []Value {
	var all []Value
	for _, key := range Keys() {
		all = append(all, s.shown(key, code))
	}
	for _, name := range slices.Sorted(maps.Keys(s.stored)) {
		if key, other, _ := findKey(name); other != "" && other != code {
			all = append(all, s.shown(key, other))
		}
	}
	return all
}

// Files returns the paths of the word lists that the settings name, for all languages.
func (s *Settings) Files() []string {
	files := s.Game("").Words.Files()
	for name := range s.stored {
		if _, code, _ := findKey(name); code != "" {
			files = append(files, s.Game(code).Words.Files()...)
		}
	}
	return files
}
