package config

// This file handles the paths in the settings that are lists of files.

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"gobble/internal/game/spec"
)

// splitPaths splits texts at commas and at the system's path separator. A text that names an existing file is not
// split. Relative names are looked for in dir.
func splitPaths(texts []string, dir string) []string {
	isSeparator := func(r rune) bool { return r == ',' || r == os.PathListSeparator }
	var items []string
	for _, text := range texts {
		if _, err := os.Stat(resolvePath(text, dir)); err == nil {
			items = append(items, text)
			continue
		}
		for item := range strings.FieldsFuncSeq(text, isSeparator) {
			items = append(items, strings.TrimSpace(item))
		}
	}
	return items
}

// resolvePath expands a leading ~/ and puts a relative path under dir. A keyword such as "none" is not changed.
func resolvePath(item, dir string) string {
	if rest, found := strings.CutPrefix(item, "~/"); found {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	if dir == "" || spec.IsKeyword(item) || filepath.IsAbs(item) {
		return item
	}
	return filepath.Join(dir, item)
}

// absolute returns the absolute form of a path, or the path unchanged if the working folder no longer exists.
func absolute(path string) string {
	full, _ := filepath.Abs(path)
	return cmp.Or(full, path)
}
