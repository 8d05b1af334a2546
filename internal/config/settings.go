// Package config settles each setting from its flag, the environment, the
// config file and its default, in that order, and edits the file.
//
// Viper does the layering, but only on text: left to itself it reads
// "duration: 180" as nanoseconds and "size: five" as 0.
package config

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"
	"github.com/spf13/viper"

	"gobble/internal/game/board"
	"gobble/internal/game/deal"
	"gobble/internal/game/round"
	"gobble/internal/game/rules"
	"gobble/internal/system/storage"
)

// Source is where a value came from. A greater one wins.
type Source int

// The sources, the weakest first.
const (
	FromDefault Source = iota
	FromFile
	FromEnvironment
	FromFlag
)

func (s Source) String() string { return [...]string{"default", "file", "environment", "flag"}[s] }

// Error is a bad setting.
type Error struct {
	// Origin is a flag, a variable, or a place in the file.
	Origin string
	Err    error
}

func (e *Error) Error() string {
	if e.Origin == "" {
		return e.Err.Error()
	}
	return e.Origin + ": " + e.Err.Error()
}

func (e *Error) Unwrap() error { return e.Err }

// Value is a setting as it stands.
type Value struct {
	Key string
	// Items is the one text of most settings, or the files of a list.
	Items  []string
	Source Source
	// Origin names the flag, the variable or the place in the file.
	Origin string
}

// Text returns the value on one line.
func (v Value) Text() string { return strings.Join(v.Items, ",") }

// Settings are checked values. They never change: With and Store return others.
type Settings struct {
	file   *File
	values map[string]Value
	// block holds the files of --block, which is no setting but goes with Family.
	block []string
	// Stdin is set by the program if the word list is on standard input.
	Stdin func() ([]byte, error)
}

// Load settles the settings. flags are those of the running command alone.
// Settings in defaulted ignore the file and the environment.
func Load(file *File, flags *pflag.FlagSet, defaulted ...string) (*Settings, error) {
	stored, err := file.values()
	if err != nil {
		return nil, err
	}
	s := &Settings{file: file, values: map[string]Value{}}
	s.block, _ = flags.GetStringArray("block") // not every command has it
	layers := viper.New()
	for name, value := range stored {
		key, code, _ := findKey(name)
		switch {
		case slices.Contains(defaulted, key.Name):
		case code != "":
			s.values[name] = value
		default:
			if err := layers.MergeConfigMap(map[string]any{name: value.Text()}); err != nil {
				return nil, err
			}
		}
	}
	for _, key := range Keys() {
		value := Value{Key: key.Name}
		layers.SetDefault(key.Name, key.fallback)
		if layers.InConfig(key.Name) {
			value.Source, value.Origin = FromFile, stored[key.Name].Origin
		}
		if os.Getenv(key.Variable()) != "" && !slices.Contains(defaulted, key.Name) {
			value.Source, value.Origin = FromEnvironment, key.Variable()
			layers.MustBindEnv(key.Name, key.Variable())
		}
		if flag := flags.Lookup(key.Flag()); flag != nil && flag.Changed && flag.Annotations[settingMark] != nil {
			value.Source, value.Origin = FromFlag, "--"+key.Flag()
			if err := layers.BindPFlag(key.Name, flag); err != nil {
				return nil, err
			}
		}
		value.Items = []string{strings.TrimSpace(layers.GetString(key.Name))}
		if key.kind == listKind {
			if value.Source == FromFlag {
				value.Items = layers.GetStringSlice(key.Name)
			}
			value.Items = splitList(value.Items, "")
		}
		if err := key.validate(value); err != nil {
			return nil, err
		}
		s.values[key.Name] = value
	}
	return s, nil
}

func (k Key) validate(value Value) error {
	var err error
	switch {
	case value.Source == FromDefault:
	case k.kind == listKind:
		err = checkList(k, value.Items)
	case len(value.Items) != 1:
		err = fmt.Errorf("%s takes one value", k.Name)
	case k.check != nil:
		err = k.check(value.Items[0])
	}
	if err != nil {
		return &Error{value.Origin, err}
	}
	return nil
}

// Get returns a setting that does not depend on the language.
func (s *Settings) Get(name string) Value { return s.values[name] }

// Lookup returns the value in force for any key, such as "size" or "dict.fi".
// A list with no language in its name is that of the given language.
func (s *Settings) Lookup(name, code string) (Value, error) {
	key, named, err := s.file.findKey(name)
	if err != nil {
		return Value{}, err
	}
	if named != "" {
		code = named
	}
	value := s.values[key.Name]
	switch key.Name {
	case Dict, Allow, Deny:
		value = s.list(key.Name, code)
	case MinLength:
		if !s.minLengthHolds() {
			value = Value{Key: MinLength, Items: []string{fmt.Sprint(s.Rules().MinLength)}}
		}
	case Points:
		if !s.pointsHold() {
			value = Value{Key: Points}
		}
	}
	return value, nil
}

// All returns every value in force for a language, then the lists stored for other languages.
func (s *Settings) All(code string) []Value {
	var all []Value
	for _, key := range Keys() {
		value, _ := s.Lookup(key.Name, code)
		all = append(all, value)
	}
	for _, name := range slices.Sorted(maps.Keys(s.values)) {
		if key, other, _ := findKey(name); other != "" && other != code {
			all = append(all, s.list(key.Name, other))
		}
	}
	return all
}

// Values were checked by Load, so the parsing below cannot fail.

// Switch returns a setting that is on or off.
func (s *Settings) Switch(name string) bool {
	on, _ := parseSwitch(s.Get(name).Text())
	return on
}

// Duration returns the length of a round.
func (s *Settings) Duration() time.Duration {
	duration, _ := round.ParseDuration(s.Get(Duration).Text())
	return duration
}

// Size returns the size of the boards to deal.
func (s *Settings) Size() board.Size {
	size, _ := deal.ParseSize(s.Get(Size).Text())
	return size
}

// Rules returns the rules in force. Of rules, points and min-length, each
// gives way to an earlier one from a stronger source.
func (s *Settings) Rules() rules.Rules {
	table, _ := rules.Named(s.Get(Rules).Text())
	if s.pointsHold() {
		table, _ = rules.ParseTable(s.Get(Points).Text())
	}
	if s.minLengthHolds() {
		table.MinLength, _ = rules.ParseMinLength(s.Get(MinLength).Text())
	}
	return table
}

func (s *Settings) pointsHold() bool {
	return s.Get(Points).Source >= max(s.Get(Rules).Source, FromFile)
}

func (s *Settings) minLengthHolds() bool {
	return s.Get(MinLength).Source >= max(s.Get(Rules).Source, s.Get(Points).Source, FromFile)
}

// With returns the settings with one value replaced.
func (s *Settings) With(value Value) *Settings {
	changed := &Settings{s.file, maps.Clone(s.values), s.block, s.Stdin}
	changed.values[value.Key] = value
	return changed
}

// Override returns the settings as they would be if a flag gave a value, which must be a good one.
func (s *Settings) Override(name string, items ...string) *Settings {
	key, _, _ := findKey(name)
	return s.With(Value{Key: name, Items: items, Source: FromFlag, Origin: "--" + key.Flag()})
}

// Store puts a value in the file. In the settings that it returns, no flag or variable overrides that value any more.
func (s *Settings) Store(name, code string, items ...string) (*Settings, error) {
	if err := s.file.Set(name, code, items); err != nil {
		return nil, err
	}
	stored, err := s.file.values()
	key, _, _ := findKey(name)
	return s.With(Value{Key: name, Items: []string{key.fallback}}).With(stored[key.nameFor(code)]), err
}

// AddHouseWord adds a word to a file beside the config file, and that file to the language's Allow setting.
// The player's other files are left as they are, since they may be shared, compressed or in any encoding.
func (s *Settings) AddHouseWord(code, word string) (*Settings, error) {
	beside, err := Locate(s.file.Path)
	if err != nil {
		return nil, err
	}
	path := absolute(filepath.Join(filepath.Dir(beside), "house-words-"+code+".txt"))
	if err := storage.Locked(path, func() error { return storage.AppendLine(path, []byte(word)) }); err != nil {
		return nil, err
	}
	filesWithPath := func(s *Settings) []string {
		others := slices.DeleteFunc(s.files(Allow, code), func(other string) bool { return absolute(other) == path })
		return append(others, path)
	}
	stored, err := s.file.values()
	if err != nil {
		return nil, err
	}
	changed, err := s.Store(Allow, code, filesWithPath(&Settings{file: s.file, values: stored})...)
	if err == nil && s.Get(Allow).Source > FromFile {
		changed = changed.Override(Allow, filesWithPath(s)...)
	}
	return changed, err
}

// absolute returns a path in full, or as it is if the working folder is gone.
func absolute(path string) string {
	full, _ := filepath.Abs(path)
	return cmp.Or(full, path)
}
