package textfile

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// No shell on Windows expands a pattern such as *.txt, so the program does it, on every system. A pattern that matches
// nothing is left as it is, and is then reported as a file that does not exist.

// Expand replaces each pattern among arguments that may be either files or rows of a board. An argument with no dot
// and no slash is left alone, because its * or ? may be a typing mistake in a row.
func Expand(args []string) []string {
	return expand(args, func(pattern string) []string {
		if !strings.ContainsAny(pattern, `./\`) {
			return nil
		}
		return matchingFiles(pattern)
	})
}

// ExpandFiles replaces each pattern with the files that it matches.
func ExpandFiles(args []string) []string { return expand(args, matchingFiles) }

// ExpandFolders replaces each pattern with the folders that it matches. A pattern that matches none is an error.
func ExpandFolders(args []string) ([]string, error) {
	paths := expand(args, func(pattern string) []string {
		return slices.DeleteFunc(glob(pattern, ignoresCase), func(path string) bool { return !isFolder(path) })
	})
	if i := slices.IndexFunc(paths, isPattern); i >= 0 {
		return nil, &Error{File: paths[i], Err: missingError{}}
	}
	return paths, nil
}

const ignoresCase = runtime.GOOS == "windows"

func isPattern(arg string) bool { return strings.ContainsAny(arg, "*?") && !exists(arg) }

func matchingFiles(pattern string) []string {
	return slices.DeleteFunc(glob(pattern, ignoresCase), isFolder)
}

func expand(args []string, matching func(pattern string) []string) (paths []string) {
	for _, arg := range args {
		var matches []string
		if isPattern(arg) {
			matches = matching(arg)
		}
		if len(matches) == 0 {
			matches = []string{arg}
		}
		paths = append(paths, matches...)
	}
	return paths
}

// glob is like filepath.Glob, but it can ignore case, and it skips litter. A part of the pattern that names an existing
// folder is taken literally, so "Class [5B]/*.txt" works.
func glob(pattern string, ignoreCase bool) (matches []string) {
	if exists(pattern) {
		return []string{pattern}
	}
	if volume := filepath.VolumeName(pattern); !strings.ContainsAny(pattern[len(volume):], "*?[") {
		return nil
	}
	parent, last := filepath.Split(filepath.Clean(pattern))
	for _, dir := range glob(filepath.Clean(parent+"."), ignoreCase) {
		if path := filepath.Join(dir, last); exists(path) {
			matches = append(matches, path)
			continue
		}
		entries, _ := os.ReadDir(dir) // a folder that cannot be read has no matches
		for _, entry := range entries {
			if matchesName(last, entry, ignoreCase) {
				matches = append(matches, filepath.Join(dir, entry.Name()))
			}
		}
	}
	return matches
}

func matchesName(pattern string, entry fs.DirEntry, ignoreCase bool) bool {
	name := entry.Name()
	// As in a shell, a pattern that starts with a dot asks for hidden files.
	if IsLitter(name) && !IsLitter(pattern) {
		return false
	}
	if ignoreCase {
		pattern, name = strings.ToLower(pattern), strings.ToLower(name)
	}
	matched, _ := filepath.Match(pattern, name) // a malformed pattern matches nothing
	return matched
}

// IsLitter reports whether a file is hidden, or is one that a system or an office program leaves beside a person's own
// files: "._ann.txt" from macOS, "~$scores.xlsx" from Excel, "Thumbs.db" from Windows.
func IsLitter(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") ||
		slices.Contains([]string{"thumbs.db", "desktop.ini", "__macosx"}, strings.ToLower(name))
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
