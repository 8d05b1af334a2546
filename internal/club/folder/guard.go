package folder

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gobble/internal/club/handin"
	"gobble/internal/system/storage"
	"gobble/internal/words/langpack"
)

// This file keeps output from going over the files of a tournament or a language, or through their links.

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
	if isPack(dir) && ReadsFile(dir, name) {
		return dir
	}
	if isRoundDir(dir) {
		return filepath.Join(dir, "..")
	}
	return ""
}

// ReadsFile reports whether a tournament or a language reads the file of this name at the top of its folder.
func ReadsFile(dir, name string) bool {
	_, err := os.Lstat(filepath.Join(dir, languageFile))
	hasLanguage := err == nil
	ownFiles := append(wordFiles(hasLanguage), manifestFile, turnsFile)
	if hasLanguage {
		ownFiles = append(ownFiles, langpack.NoticeFile, langpack.LexiconFile)
	}
	isOwnFile := slices.ContainsFunc(ownFiles, func(file string) bool { return strings.EqualFold(file, name) })
	return isOwnFile || handin.IsRoundName(name) || isEvening(filepath.Join(dir, name))
}

func isRoundDir(dir string) bool {
	whole, err := filepath.Abs(dir)
	return err == nil && handin.IsRoundName(filepath.Base(whole)) && isPack(filepath.Dir(whole))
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
