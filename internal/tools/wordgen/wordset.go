package main

import (
	"maps"
	"os"
	"slices"
	"strings"
)

type wordSet map[string]bool

func (s wordSet) add(other wordSet) {
	maps.Copy(s, other)
}

func (s wordSet) remove(other wordSet) {
	for word := range other {
		delete(s, word)
	}
}

// sorted orders by code point, so that the result does not depend on a locale.
func (s wordSet) sorted() []string {
	return slices.Sorted(maps.Keys(s))
}

func (s wordSet) write(path string) error {
	return os.WriteFile(path, []byte(strings.Join(s.sorted(), "\n")+"\n"), 0o644)
}
