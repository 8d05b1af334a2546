package folder

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gobble/internal/input/textfile"
	"gobble/internal/system/storage"
	"gobble/internal/words/langpack"
)

// This file keeps output from going over the files of a tournament or a language, or through their links.

var roundFile = textfile.LazyPattern(`^round-\d+(\.|$)`)

// isPack reports whether a folder is a tournament's or a language's, and so may have come from anybody.
func isPack(dir string) bool {
	return slices.ContainsFunc([]string{manifestFile, languageFile}, func(name string) bool {
		_, err := os.Lstat(filepath.Join(dir, name))
		return err == nil
	})
}

// Owner returns the tournament's or language's folder that would read a file at path, or "".
func Owner(path string) string {
	dir, name := filepath.Split(storage.Target(path))
	dir, _ = filepath.EvalSymlinks(cmp.Or(dir, ".")) // a folder that is not there has no owner
	if dir == "" {
		return ""
	}
	_, err := os.Lstat(filepath.Join(dir, languageFile))
	own := append(wordFiles(err == nil), manifestFile, turnsFile)
	if err == nil {
		own = append(own, langpack.NoticeFile, langpack.LexiconFile)
	}
	isOwn := slices.ContainsFunc(own, func(file string) bool { return strings.EqualFold(file, name) })
	if isPack(dir) && (isOwn || roundFile().MatchString(strings.ToLower(name)) || isEvening(filepath.Join(dir, name))) {
		return dir
	}
	if isRoundDir(dir) {
		return filepath.Join(dir, "..")
	}
	return ""
}

func isRoundDir(dir string) bool {
	whole, err := filepath.Abs(dir)
	return err == nil && roundFile().MatchString(strings.ToLower(filepath.Base(whole))) && isPack(filepath.Dir(whole))
}

// CheckNoLink refuses a path that leads through a link or a special file in a tournament's or a language's folder.
func CheckNoLink(path string) error {
	for _, step := range storage.Links(path) {
		for ; step != filepath.Dir(step); step = filepath.Dir(step) {
			info, err := os.Lstat(step)
			if dir := filepath.Dir(step); err == nil && !info.IsDir() && !storage.IsOrdinary(info) && (isPack(dir) || isRoundDir(dir)) {
				return fmt.Errorf("%s is a link or a special file, and none is followed in a folder that may have come from somebody else; "+
					"remove it, or choose another name", step)
			}
		}
	}
	return nil
}
