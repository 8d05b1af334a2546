package config

// This file changes the settings of a running session.

import (
	"maps"
	"path/filepath"
	"slices"

	"gobble/internal/game/spec"
	"gobble/internal/system/storage"
)

// Override returns the settings as they would be if flags gave some values. The values must be valid.
func (s *Settings) Override(values ...spec.Value) *Settings {
	changed := *s
	for _, value := range values {
		flag := Value{Key: value.Name, Items: value.Items, Source: FromFlag}
		changed.flags = append(changed.flags.without(value.Name), flag)
	}
	return &changed
}

// Restore undoes Override for one key. It takes the Value that Get returned before the override.
func (s *Settings) Restore(value Value) *Settings {
	changed := *s
	if changed.flags = s.flags.without(value.Key); value.Source == FromFlag {
		changed.flags = append(changed.flags, value)
	}
	return &changed
}

// Store writes a value to the config file. In the settings that it returns, no flag or variable overrides that value.
func (s *Settings) Store(name, code string, items ...string) (*Settings, error) {
	if err := s.file.Set(name, code, items); err != nil {
		return nil, err
	}
	stored, err := s.file.values()
	if err != nil {
		return nil, err
	}
	key, _, _ := findKey(name)
	changed := *s
	changed.flags, changed.withoutVariable = s.flags.without(name), append(slices.Clip(s.withoutVariable), name)
	changed.stored = maps.Clone(s.stored)
	changed.stored[key.nameFor(code)] = stored[key.nameFor(code)]
	return &changed, nil
}

// AddHouseWord appends a word to a file beside the config file, and adds that file to the language's allowed lists.
// It does not write to the player's other lists, because they may be shared, compressed or in any encoding.
func (s *Settings) AddHouseWord(code, word string) (*Settings, error) {
	configPath, err := Locate(s.file.Path)
	if err != nil {
		return nil, err
	}
	path := absolute(filepath.Join(filepath.Dir(configPath), "house-words-"+code+".txt"))
	if err := storage.Locked(path, func() error { return storage.AppendLine(path, []byte(word)) }); err != nil {
		return nil, err
	}
	allowedWithPath := func(s *Settings) []string {
		isSameFile := func(other string) bool { return absolute(other) == path }
		others := slices.DeleteFunc(s.Game(code).Words.Allow, isSameFile)
		return append(others, path)
	}
	// The config file keeps the lists that it had, whatever a flag or a variable has chosen for this session.
	stored, err := s.file.values()
	if err != nil {
		return nil, err
	}
	fileOnly := &Settings{file: s.file, stored: stored, withoutVariable: spec.CarriedBy(spec.Settings)}
	changed, err := s.Store(spec.Allow, code, allowedWithPath(fileOnly)...)
	if err == nil && s.Get(spec.Allow).Source > FromFile {
		changed = changed.Override(spec.Value{Name: spec.Allow, Items: allowedWithPath(s)})
	}
	return changed, err
}
