package handin

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"

	"gobble/internal/game/scoring"
	"gobble/internal/input/lists"
	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
	"gobble/internal/system/storage"
)

// This file reads the files that are not simply one player's list. Nothing here depends on where the file is.

// sheet is a file or a tab that has been read.
type sheet struct {
	lists.Contents
	name string
	// player is who the file or the tab is named after, which need not be a player.
	player string
	isTab  bool
	// hasOnlyNames is true for a list of members or a blank form.
	hasOnlyNames bool
	// err says why all or a part of the sheet could not be read.
	err error
}

func loadSheets(path string, file fs.DirEntry, labels table.Labels, warn func(error)) (all lists.Sheets, err error) {
	if file.IsDir() {
		return nil, &textfile.Error{File: path, Err: errors.New("this is a folder; move its lists out of it")}
	}
	if !storage.IsOrdinaryEntry(file) {
		return nil, &textfile.Error{File: path, Err: ErrNotPlain}
	}
	err = textfile.ReadFile(path, asNotes(warn), func(source textfile.Source) (err error) {
		all, err = lists.ReadSheets(source, labels)
		return err
	})
	return all, err
}

// readSheets reads the tabs of a file, and passes on what there is to note about their cells.
func (f *Files) readSheets(tabs lists.Sheets, warn func(error)) (sheets []sheet, err error) {
	// The judge has no board, so that the sheet is read in the same way for every round.
	judge := f.Judge(nil)
	hints := lists.Hints{IsPlayer: f.players.has, Scores: func(word string) bool {
		return scores(judge, word) && !f.players.has(word)
	}}
	words := 0
	for _, tab := range tabs {
		s := sheet{name: tab.Name, player: tab.Player, isTab: tab.Tab != ""}
		s.hasOnlyNames = tab.HasOnlyNames(f.players.has)
		s.Contents, s.err = tab.ReadKnownPlayers(hints)
		if words += s.WordCount(); words > lists.MaxWords {
			return nil, &textfile.Error{File: tab.Name, Err: lists.ErrTooManyWords}
		}
		if owner, isOwn := f.players.named(tab.Player); isOwn && s.isTab {
			f.noteOtherPlayer(tab.Name, tab.Text, owner, warn)
		}
		for _, text := range s.Notes {
			warn(errors.New(text))
		}
		sheets = append(sheets, s)
	}
	return sheets, nil
}

func scores(judge scoring.Judge, word string) bool {
	verdict, err := judge.Check(word)
	return err == nil && verdict.Status == scoring.OK
}

// hasResults reports whether a sheet has anything but names.
func (s sheet) hasResults() bool {
	isBoard := func(cell lists.BoardCell) bool { return !cell.IsNumber }
	return s.WordCount() > 0 || s.HasTotals() || slices.ContainsFunc(s.Boards, isBoard)
}

// problem returns a note about why all or a part of a sheet is not counted, or nil.
func (s sheet) problem() error {
	switch {
	case s.err != nil && s.hasResults():
		return fmt.Errorf("%w; that part is not counted", s.err)
	case s.err != nil:
		return fmt.Errorf("%w; it is not counted", s.err)
	case !s.hasResults() && !s.hasOnlyNames:
		return fmt.Errorf("%s is not counted, as no player's words or totals were found in it", s.name)
	}
	return nil
}

// byRound splits a sheet into a part for each round that it has entries or boards for.
func (s sheet) byRound() map[lists.Round]*sheet {
	parts := map[lists.Round]*sheet{}
	partFor := func(round lists.Round) *sheet {
		if parts[round] == nil {
			part := s
			part.Entries, part.Boards = nil, nil
			parts[round] = &part
		}
		return parts[round]
	}
	for _, entry := range s.Entries {
		part := partFor(entry.Round)
		part.Entries = append(part.Entries, entry)
	}
	for _, cell := range s.Boards {
		part := partFor(cell.Round)
		part.Boards = append(part.Boards, cell)
	}
	return parts
}

// keepRound leaves in the sheets of a file in a round's folder only what counts for that round: the entries that
// name it, and those that name no round. If the whole file is about one round, it counts whichever round it names,
// because a club may number its rounds across a season.
func (f *Files) keepRound(sheets []sheet, number int, warn func(error)) {
	named := map[lists.Round]bool{}
	for _, s := range sheets {
		maps.Copy(named, s.Rounds)
	}
	isOther := func(round lists.Round) bool { return round != lists.Round{} && round.Number != number }
	for i := range sheets {
		s := &sheets[i]
		if len(named) == 1 {
			for round := range s.Rounds {
				if isOther(round) && round.Number > 0 {
					warn(fmt.Errorf("%s: its rows say %s, but are counted for round %d, where the file is",
						s.name, round, number))
				}
			}
			continue
		}
		leftOut := map[lists.Round]bool{}
		for _, entry := range s.Entries {
			if !isOther(entry.Round) || len(entry.Words)+len(entry.Totals) == 0 {
				continue
			}
			// All numbered rounds share one note.
			switch key := (lists.Round{Name: entry.Round.Name}); {
			case leftOut[key]:
			case key.Name != "":
				leftOut[key] = true
				warn(noNumber(s.name, key))
			default:
				leftOut[key] = true
				warn(fmt.Errorf("%s: only the rows of round %d are counted here; "+
					"to count every round, put the file beside %s", s.name, number, f.Manifest))
			}
		}
		s.Entries = slices.DeleteFunc(s.Entries, func(entry lists.Entry) bool { return isOther(entry.Round) })
		s.Boards = slices.DeleteFunc(s.Boards, func(cell lists.BoardCell) bool { return isOther(cell.Round) })
	}
}

func noNumber(sheetName string, round lists.Round) error {
	return fmt.Errorf("%s: its %s is not counted; give the round's number", sheetName, round)
}

// unpackedWords counts the words that files hold beyond their size on disk, which only compressed files can. Limiting
// that sum keeps a folder of many small files from filling the memory.
type unpackedWords int64

func (u *unpackedWords) add(path string, words int) error {
	const fewWords = 1000
	if words < fewWords {
		return nil
	}
	if info, err := os.Stat(path); err == nil {
		*u += unpackedWords(max(int64(words)-info.Size(), 0))
	}
	if *u > lists.MaxWords {
		return fmt.Errorf("%s: with this file, the packed lists of the round are over the limit of %d words",
			path, lists.MaxWords)
	}
	return nil
}

func (u *unpackedWords) addSheets(path string, sheets []sheet) error {
	words := 0
	for _, s := range sheets {
		words += s.WordCount()
	}
	return u.add(path, words)
}
