package handin

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/input/lists"
	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
	"gobble/internal/system/storage"
)

// This file accounts for everything at the top of the folder.

// Files is a folder whose top has been read. It does not change, so several rounds may be read from it at once.
type Files struct {
	Folder
	players roster
	// shared has the parts of the sheets at the top, by the number of their round.
	shared map[int][]sheet
	// unused has a note for everything at the top that counts in no round.
	unused []error
}

// Scan reads the top of the folder. It calls warn about problems in the sheets that it finds there.
func (f Folder) Scan(warn func(error)) (*Files, error) {
	files := &Files{Folder: f, players: f.roster(), shared: map[int][]sheet{}}
	rounds := map[string]bool{}
	for _, round := range f.Rounds {
		rounds[RoundName(round)] = true
	}
	var unpacked unpackedWords
	return files, eachFile(f.Dir, func(path string, file fs.DirEntry) error {
		name := strings.ToLower(file.Name())
		stem, _, _ := strings.Cut(name, ".")
		_, isList := files.players.owner(name)
		switch {
		case slices.Contains(f.Rulings, stem+".txt"):
			files.checkName(path, stem+".txt")
		case f.isOwnFile(name), rounds[stem] && name != stem:
		case rounds[stem]:
			files.checkName(path, stem)
		case IsRoundName(name), file.IsDir():
			files.unusedf("%s is not counted; the rounds are %s to %s",
				path, RoundName(f.Rounds[0]), RoundName(f.Rounds[len(f.Rounds)-1]))
		case isList:
			files.unusedf("%s is not counted; a list goes in the folder of its round, such as %s",
				path, f.roundDir(f.Rounds[0]))
		case !isPrintout(name):
			return unpacked.addSheets(path, files.addShared(path, file, warn))
		}
		return nil
	})
}

// Unused returns a note for each file, tab or round at the top of the folder that is not counted.
func (f *Files) Unused() []error { return f.unused }

func (f *Files) unusedf(format string, args ...any) {
	f.unused = append(f.unused, fmt.Errorf(format, args...))
}

func (f Folder) isOwnFile(name string) bool {
	return slices.ContainsFunc(f.OwnFiles, func(own string) bool { return strings.EqualFold(own, name) })
}

// isPrintout reports whether a file is in a format that Gobble writes for people to read.
func isPrintout(name string) bool {
	return slices.Contains([]string{".pdf", ".html", ".htm", ".svg"}, strings.ToLower(filepath.Ext(name)))
}

// resultsMark matches the standings and the scores that Gobble writes, as CSV, as JSON and as text.
var resultsMark = textfile.LazyPattern(
	`(?m)\A\W*(rank\W+name\W+points\W+(wins\W+words|events)|name\W+rank\W+word)|\A\{.*"rank":|^Rank  +Player  +Points`)

// isResults reports whether a sheet was written by Gobble. To count it would be to count the same words twice.
func isResults(s lists.Sheet) bool {
	return (strings.Contains(s.Text, "rank") || strings.Contains(s.Text, "Rank")) && resultsMark().MatchString(s.Text)
}

// checkName notes a file unless its proper name leads to it. For Deny.txt that depends on the file system.
func (f *Files) checkName(path, proper string) {
	proper = filepath.Join(f.Dir, proper)
	found, foundErr := os.Lstat(path)
	wanted, wantedErr := os.Lstat(proper)
	if foundErr == nil && (wantedErr != nil || !os.SameFile(found, wanted)) {
		f.unusedf("%s is not counted; what it holds belongs in %s", path, proper)
	}
}

// addShared reads a file at the top, shares its sheets out among the rounds, and returns them.
func (f *Files) addShared(path string, file fs.DirEntry, warn func(error)) []sheet {
	tabs, err := loadSheets(path, file, f.Labels, warn)
	var sheets []sheet
	if err == nil {
		sheets, err = f.readSheets(slices.DeleteFunc(tabs, isResults), warn)
	}
	if err != nil {
		f.unusedf("%v; it is not counted", err)
	}
	for _, s := range sheets {
		if problem := s.problem(); problem != nil {
			f.unused = append(f.unused, problem)
		}
		parts := s.byRound()
		for _, round := range slices.SortedFunc(maps.Keys(parts), compareRounds) {
			switch part := parts[round]; {
			case !part.hasResults(): // the rows of a round that is still to come
			case round == lists.Round{}:
				f.unusedf("%s has lists that name no round, and they are not counted; "+
					"give it a Round column, or put it in the folder of its round", s.name)
			case round.Number == 0:
				f.unused = append(f.unused, noNumber(s.name, round))
			case round.Number > len(f.Rounds):
				f.unusedf("%s: its %s is not counted, as the tournament has %s",
					s.name, round, phrase.Count(len(f.Rounds), "round"))
			default:
				f.shared[round.Number] = append(f.shared[round.Number], *part)
			}
		}
	}
	return sheets
}

func compareRounds(a, b lists.Round) int {
	return cmp.Or(cmp.Compare(a.Number, b.Number), cmp.Compare(a.Name, b.Name))
}

// NamesRounds reports whether the file at a path is a sheet that names rounds, so that it would be counted at the top
// of a tournament's folder. It does not need to know the players.
func NamesRounds(path string, labels table.Labels) bool {
	info, err := os.Lstat(path)
	if err != nil || !storage.IsOrdinary(info) || isPrintout(path) {
		return false
	}
	// A file that cannot be read would not be counted.
	tabs, _ := loadSheets(path, fs.FileInfoToDirEntry(info), labels, func(error) {})
	return slices.ContainsFunc(tabs, func(tab lists.Sheet) bool { return !isResults(tab) && tab.NamesRounds() })
}
