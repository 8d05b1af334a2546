package config

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"

	"gobble/internal/storage"
)

// With returns the settings with one value replaced.
func (s *Settings) With(value Value) *Settings {
	changed := &Settings{s.file, maps.Clone(s.values), s.block}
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
	if err := storage.AppendLine(path, word); err != nil {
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
