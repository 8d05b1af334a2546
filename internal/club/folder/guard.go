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

// This file stops a command's output from overwriting the files of a tournament or a language, and from following links
// in their folders.

// isSharedFolder reports whether a folder holds a tournament or a language. Such a folder may come from anybody.
func isSharedFolder(dir string) bool {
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
	if isSharedFolder(dir) && ReadsFile(dir, name) {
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
	return isOwnFile || handin.IsRoundName(name) || isMultiRoundSheet(filepath.Join(dir, name))
}

func isRoundDir(dir string) bool {
	whole, err := filepath.Abs(dir)
	return err == nil && handin.IsRoundName(filepath.Base(whole)) && isSharedFolder(filepath.Dir(whole))
}

// CheckNoLink returns an error if a path leads through a link or a special file in the folder of a tournament or a
// language.
func CheckNoLink(path string) error {
	for _, step := range storage.Links(path) {
		for ; step != filepath.Dir(step); step = filepath.Dir(step) {
			info, err := os.Lstat(step)
			isSpecial := err == nil && !info.IsDir() && !storage.IsOrdinary(info)
			if dir := filepath.Dir(step); isSpecial && (isSharedFolder(dir) || isRoundDir(dir)) {
				return fmt.Errorf("%s is a link or a special file, and none is followed in a folder that may "+
					"have come from somebody else; remove it, or choose another name", step)
			}
		}
	}
	return nil
}
