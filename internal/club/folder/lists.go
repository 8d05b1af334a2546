package folder

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gobble/internal/game/tournament"
	"gobble/internal/input/lists"
	"gobble/internal/input/textfile"
	"gobble/internal/system/storage"
)

// precedence settles which of a player's lists counts: the first of these. Two of one kind are an error.
type precedence int

const (
	// asText is a file of the player's own or a sheet, in the round's folder.
	asText precedence = iota
	// asOther is a workbook or pasted messages there.
	asOther
	// inEvening is a part of a file that holds several rounds.
	inEvening
)

// entry is where a player's list is. One on a sheet has been read; one in a file of its own has not.
type entry struct {
	path    string
	onSheet bool
	words   []string
	precedence
}

// isBlank reports whether this is only a name on a sheet, which gives way to a list from elsewhere.
func (e entry) isBlank() bool { return e.onSheet && len(e.words) == 0 }

// unpacked counts the words in a round's files beyond their size on disk, which only packed files can have.
type unpacked int64

func (u *unpacked) add(path string, words int) error {
	const fewWords = 1000
	if words < fewWords {
		return nil
	}
	if info, err := os.Stat(path); err == nil {
		*u += unpacked(max(int64(words)-info.Size(), 0))
	}
	if *u > lists.MaxWords {
		return fmt.Errorf("%s: with this file, the packed lists of the round are over the limit of %d words", path, lists.MaxWords)
	}
	return nil
}

// finder finds what has been handed in for one round.
type finder struct {
	*survey
	// round gains the boards and the totals that sheets have.
	round tournament.Round
	note  func(string)
	// tables has the number of the table of each who plays.
	tables map[string]int
	// entries has each player's lists; in the end, the one that counts is the first.
	entries map[string][]entry
	totals  map[string]total
	boards  map[int][]writtenBoard
	// strangers counts the names that are no player's.
	strangers     int
	wordsOnSheets int
	unpacked      unpacked
}

// find looks through the files of a round.
func (s *survey) find(round tournament.Round, note func(string)) (*finder, error) {
	f := &finder{
		survey: s, round: round.Clone(), note: note, tables: s.club.TableNumbers(round),
		entries: map[string][]entry{}, totals: map[string]total{}, boards: map[int][]writtenBoard{},
	}
	if err := f.addFiles(); err != nil {
		return nil, err
	}
	for _, sheet := range s.evening[round.Number] {
		_ = f.addSheet(sheet, inEvening) // the rows of a round to come are often empty
	}
	f.settleBoards()
	f.settleTotals()
	for _, player := range s.club.Playing(round) {
		found := f.entries[player]
		slices.SortStableFunc(found, func(a, b entry) int { return cmp.Compare(a.precedence, b.precedence) })
		if len(found) > 1 && found[0].precedence == found[1].precedence {
			return nil, fmt.Errorf("%s and %s both have a list for %q; remove one", found[0].path, found[1].path, player)
		}
	}
	return f, nil
}

func (f *finder) addFiles() error {
	// A sheet may also lie beside the round's folder, as round-01.csv.
	err := eachFile(f.club.Dir, func(path string, file fs.DirEntry) error {
		if !strings.HasPrefix(strings.ToLower(file.Name()), roundName(f.round)+".") {
			return nil
		}
		return f.addSheets(path, file)
	})
	found, dirErr := f.club.hasRoundDir(f.round)
	if err = cmp.Or(err, dirErr); err != nil || !found {
		return err
	}
	return eachFile(f.club.RoundDir(f.round), func(path string, file fs.DirEntry) error {
		player, ok := f.roster.owner(file.Name())
		switch {
		case !ok:
			return f.addSheets(path, file)
		case !storage.IsOrdinaryEntry(file):
			return &textfile.Error{File: path, Err: errNotPlain}
		}
		f.add(player, entry{path: path})
		return nil
	})
}

// hasHandedIn reports whether a player has a list or a total.
func (f *finder) hasHandedIn(player string) bool {
	_, hasTotal := f.round.Totals[player]
	return hasTotal || (len(f.entries[player]) > 0 && !f.entries[player][0].isBlank())
}

func eachFile(dir string, use func(path string, file fs.DirEntry) error) error {
	files, err := os.ReadDir(dir)
	if err != nil {
		return &textfile.Error{File: dir, Err: errors.Unwrap(err)}
	}
	for _, file := range files {
		if isLitter(file.Name()) {
			continue
		}
		if err := use(filepath.Join(dir, file.Name()), file); err != nil {
			return err
		}
	}
	return nil
}

// hasRoundDir reports whether a round has its folder. Git and some archives drop empty ones.
func (t *Tournament) hasRoundDir(round tournament.Round) (bool, error) {
	return has(t.RoundDir(round), fs.FileInfo.IsDir, errNotFolder)
}

func (f *finder) add(player string, found entry) {
	others, plays := f.entries[player], f.tables[player] > 0
	switch {
	case found.isBlank() && (len(others) > 0 || !plays):
	case !plays:
		f.note(fmt.Sprintf("%s: the list of %q is not counted, as %s", found.path, player, f.club.whyNotPlaying(f.round, player)))
	default:
		f.entries[player] = append(slices.DeleteFunc(others, entry.isBlank), found)
	}
}

func (t *Tournament) whyNotPlaying(round tournament.Round, player string) string {
	switch _, byes := t.Seating(round); {
	case !t.IsPaired(round):
		return fmt.Sprintf("round %d is not paired yet", round.Number)
	case slices.Contains(byes, player):
		return fmt.Sprintf("they have a bye in round %d", round.Number)
	}
	return fmt.Sprintf("they are absent from round %d; to count it, run gobble tournament pair %s --add NAME --round %[1]d",
		round.Number, t.Dir)
}
