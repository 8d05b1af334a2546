package config

import (
	"slices"
	"strings"
)

// Source is where a value came from. A greater Source overrides a lesser one.
type Source int

// The sources, the weakest first.
const (
	FromDefault Source = iota
	FromFile
	FromEnvironment
	FromFlag
)

func (s Source) String() string { return [...]string{"default", "file", "environment", "flag"}[s] }

// Value is the text of a setting, or of another field of a game, and where it came from.
type Value struct {
	Key string
	// Items has one text for most keys, and any number for a list.
	Items  []string
	Source Source
	// Origin names the flag, the variable or the place in the file, for messages.
	Origin string
}

// Text returns the value on one line.
func (v Value) Text() string { return strings.Join(v.Items, ",") }

// Flags are the values that the command line gives, each with the Source FromFlag.
type Flags []Value

// Find returns the value for a key, if there is one.
func (f Flags) Find(name string) (value Value, found bool) {
	if at := slices.IndexFunc(f, func(v Value) bool { return v.Key == name }); at >= 0 {
		return f[at], true
	}
	return Value{}, false
}

// Has reports whether there is a value for a key.
func (f Flags) Has(name string) bool {
	_, found := f.Find(name)
	return found
}

// FirstOf returns the Origin of the first of some keys that has a value, or "" if none has.
func (f Flags) FirstOf(names ...string) string {
	for _, name := range names {
		if value, found := f.Find(name); found {
			return value.Origin
		}
	}
	return ""
}

// without returns a copy that has no value for a key.
func (f Flags) without(name string) Flags {
	return slices.DeleteFunc(slices.Clone(f), func(v Value) bool { return v.Key == name })
}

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
