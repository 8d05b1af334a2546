package folder

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/game/tournament"
	"gobble/internal/input/lists"
	"gobble/internal/system/storage"
	"gobble/internal/words/catalog"
)

// survey is what all rounds share: the players, and the files at the top of the folder. It is only read once it is made.
type survey struct {
	club   *Tournament
	roster roster
	// evening has the parts of the files that hold several rounds, by round. What is in none is under 0.
	evening map[int][]lists.Sheet
}

func (t *Tournament) survey(note func(string)) (*survey, error) {
	s := &survey{club: t, roster: t.roster(), evening: map[int][]lists.Sheet{}}
	return s, eachFile(t.Dir, func(path string, file fs.DirEntry) error {
		if _, isList := s.roster.owner(file.Name()); isList || !mayBeEvening(file) {
			return nil
		}
		sheets, err := readSheets(path, file, s.roster.labels, note)
		if err != nil {
			note(fmt.Sprintf("%v; it is not counted", err))
		}
		for _, sheet := range slices.DeleteFunc(sheets, lists.Sheet.IsResults) {
			for round, part := range sheet.ByRound() {
				s.evening[round] = append(s.evening[round], part)
			}
		}
		return nil
	})
}

// mayBeEvening reports whether a file at the top of the folder is a sheet that has no other part to play.
func mayBeEvening(file fs.DirEntry) bool {
	name := strings.ToLower(file.Name())
	return storage.IsOrdinaryEntry(file) && slices.Contains([]string{".csv", ".tsv", ".txt", ".xlsx"}, filepath.Ext(name)) &&
		!roundFile().MatchString(name) && !slices.Contains(wordFiles(true), name) && !isLikeRulings(name)
}

// isLikeRulings reports whether a name in small letters is that of a file of rulings, whatever its extension.
func isLikeRulings(name string) bool {
	stem, _, _ := strings.Cut(name, ".")
	return stem+".txt" == allowFile || stem+".txt" == denyFile
}

// isEvening reports whether a tournament would take rounds from a file at its top.
func isEvening(path string) bool {
	info, err := os.Lstat(path)
	if err != nil || !mayBeEvening(fs.FileInfoToDirEntry(info)) {
		return false
	}
	code := ""
	if m, _, err := (&Tournament{Dir: filepath.Dir(path)}).readManifest(); err == nil {
		code = m.Language
	}
	// Nothing is taken from a file that cannot be read.
	sheets, _ := readSheets(path, fs.FileInfoToDirEntry(info), catalog.HeaderLabels(code), nil)
	return slices.ContainsFunc(sheets, func(sheet lists.Sheet) bool {
		parts := sheet.ByRound()
		delete(parts, 0)
		return len(parts) > 0 && !sheet.IsResults()
	})
}

// noteRoundless names the sheets that have players' words or points, but for no round that there is.
func (s *survey) noteRoundless() {
	for _, round := range slices.Sorted(maps.Keys(s.evening)) {
		if round >= 1 && round <= len(s.club.Rounds) {
			continue
		}
		for _, sheet := range s.evening[round] {
			f := finder{survey: s, round: s.club.Rounds[0], note: quiet}
			sheet.Note = nil
			found, _, _ := f.listsOn(sheet) // a sheet that has no lists needs no note
			switch {
			case wordsIn(found) == 0 && len(sheet.Totals()) == 0:
			case round == 0:
				s.club.notef("%s has lists that name no round, and they are not counted; give it a Round column, or put it in the folder of its round",
					sheet.Name)
			default:
				s.club.notef("%s: its round %d is not counted, as the tournament has %s", sheet.Name, round, phrase.Count(len(s.club.Rounds), "round"))
			}
		}
	}
}

// noteStrays names what looks like a round, a list or rulings at the top of the folder, but is not read.
func (s *survey) noteStrays() error {
	t, players := s.club, s.roster
	s.noteRoundless()
	return eachFile(t.Dir, func(path string, file fs.DirEntry) error {
		name := strings.ToLower(file.Name())
		stem, _, _ := strings.Cut(name, ".")
		_, isList := players.owner(name)
		isRound := slices.ContainsFunc(t.Rounds, func(round tournament.Round) bool { return roundName(round) == stem })
		switch {
		case name == wordsFile, name == blockedFile:
		case isLikeRulings(name):
			t.noteMisnamed(path, stem+".txt")
		case isList && !file.IsDir():
			t.notef("%s is not counted; a list goes in the folder of its round, such as %s", path, t.RoundDir(t.Rounds[0]))
		case isRound && name == stem:
			t.noteMisnamed(path, stem)
		case strings.HasPrefix(name, "round") && !isRound && !isEvening(path):
			t.notef("%s is not counted; the rounds are %s to %s", path, roundName(t.Rounds[0]), roundName(t.Rounds[len(t.Rounds)-1]))
		}
		return nil
	})
}

// noteMisnamed notes a file unless its proper name leads to it, as Deny.txt's does only on some systems.
func (t *Tournament) noteMisnamed(path, proper string) {
	found, foundErr := os.Lstat(path)
	read, readErr := os.Lstat(t.path(proper))
	if foundErr == nil && (readErr != nil || !os.SameFile(found, read)) {
		t.notef("%s is not counted; what it holds belongs in %s", path, t.path(proper))
	}
}
