package folder

import (
	"fmt"
	"io/fs"
	"slices"

	"gobble/internal/game/scoring"
	"gobble/internal/input/lists"
	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
	"gobble/internal/system/storage"
)

// This file takes players' lists from the files that are not simply one player's.

func readSheets(path string, file fs.DirEntry, labels table.Labels, note func(string)) (sheets lists.Sheets, err error) {
	if !storage.IsOrdinaryEntry(file) {
		return nil, &textfile.Error{File: path, Err: errNotPlain}
	}
	err = textfile.ReadFile(path, note, func(source textfile.Source) (err error) {
		sheets, err = lists.ReadSheets(source, labels)
		return err
	})
	return sheets, err
}

// addSheets takes what it can from a file, and says why it cannot take the rest.
func (f *finder) addSheets(path string, file fs.DirEntry) error {
	sheets, err := readSheets(path, file, f.roster.labels, f.note)
	if err != nil {
		f.note(fmt.Sprintf("%v; it is not counted%s", err, f.suggest(lists.PlayerName(path))))
	}
	before := f.wordsOnSheets
	for _, sheet := range sheets {
		kind := asText
		if sheet.Tab != "" {
			kind = asOther
		}
		if other := sheet.TabRound(); len(sheets) > 1 && other > 0 && other != f.round.Number {
			f.note(fmt.Sprintf("%s is not counted in round %d; to count every round, put the file beside %s",
				sheet.Name, f.round.Number, manifestFile))
		} else if err := f.addSheet(sheet, kind); err != nil {
			f.note(fmt.Sprintf("%v; it is not counted%s", err, f.suggest(sheet.Player)))
		}
	}
	return f.unpacked.add(path, f.wordsOnSheets-before)
}

// addSheet takes the lists, the totals and the boards of a sheet. Its error says why it has none of them.
func (f *finder) addSheet(sheet lists.Sheet, kind precedence) error {
	sheet.Round, sheet.Note = f.round.Number, nil
	found, pasted, err := f.listsOn(sheet)
	if pasted {
		kind = max(kind, asOther)
	}
	// Names with no word at all are a form that is still to be filled in, and a club's name beside a total is no list.
	if (kind != asText && wordsIn(found) == 0) || (sheet.IsOfTotals() && wordsIn(found) > 0 && !f.anyScores(found)) {
		found = nil
	}
	f.wordsOnSheets += wordsIn(found)
	words := map[string]int{}
	for _, list := range found {
		if player, ok := f.player(sheet, list.Name); ok {
			f.add(player, entry{sheet.Name, true, list.Words, kind})
			words[player] = len(list.Words)
		}
	}
	if totals, boards := f.addTotals(sheet, words), f.addBoards(sheet, words); totals+boards > 0 {
		return nil
	}
	return err
}

// player returns whom a name on a sheet stands for, or notes that it is nobody's.
func (f *finder) player(sheet lists.Sheet, name string) (string, bool) {
	player, ok := f.roster.named(name)
	if !ok {
		f.note(fmt.Sprintf("%s: %q matches no player; that list is not counted%s", sheet.Name, name, f.suggest(name)))
	}
	return player, ok
}

// anyScores reports whether any of the words counts on the round's board.
func (f *finder) anyScores(found []scoring.List) bool {
	judge := f.club.Terms.Judge(&f.round.Board)
	return !f.round.Board.IsBlank() && slices.ContainsFunc(found, func(list scoring.List) bool {
		return slices.ContainsFunc(list.Words, func(word string) bool {
			v, err := judge.Check(word)
			return err == nil && v.Status == scoring.OK
		})
	})
}

func wordsIn(found []scoring.List) (words int) {
	for _, list := range found {
		words += len(list.Words)
	}
	return words
}

// players counts the lists that are players', and their words.
func (r roster) players(found []scoring.List) (players, words int) {
	for _, list := range found {
		if _, ok := r.named(list.Name); ok {
			players, words = players+1, words+len(list.Words)
		}
	}
	return players, words
}

// listsOn reads a sheet in the layout that shows the most players. A layout
// that the file itself does not suggest must show two, as a word may be somebody's name.
func (f *finder) listsOn(sheet lists.Sheet) (best []scoring.List, pasted bool, err error) {
	if _, isOwn := f.roster.named(sheet.Player); isOwn && sheet.Tab != "" {
		return []scoring.List{{Name: sheet.Player, Words: sheet.Words()}}, false, nil
	}
	// The roster settles the layout, so that only what is said of the rows is worth a note.
	var notes, bestNotes []string
	sheet.Player, sheet.Merging = "", func(text string) { notes = append(notes, text) }
	err = sheet.Faultf(0, "this matches no player, by its name or as a sheet of their words")
	judge := f.club.Terms.Judge(nil)
	if len(f.round.Boards) == 0 && !f.round.Board.IsBlank() {
		judge.Board = &f.round.Board
	}
	most, mostWords := 0, 0
	for _, layout := range []lists.Layout{lists.InferLayout, lists.InColumns, lists.InRows} {
		notes = nil
		found, fault := sheet.Lists(layout, judge)
		// A player's name in the first cell tells a faulty sheet from a file that is none.
		if layout == lists.InColumns && fault != nil && f.startsWithPlayer(sheet) {
			err = fault
		}
		if players, words := f.roster.players(found); players > most && (layout == lists.InferLayout || (players > 1 && words > 0)) {
			best, most, mostWords, bestNotes = found, players, words, notes
		}
	}
	messages := sheet.UnderHeadings(func(name string) bool { _, ok := f.roster.named(name); return ok })
	if players, words := f.roster.players(messages); players >= most && words > mostWords {
		return messages, true, nil
	}
	for _, text := range bestNotes {
		f.note(text)
	}
	if best == nil {
		return nil, false, err
	}
	return best, false, nil
}

// suggest names the player who is likely meant, for the first few strangers of a round: each takes a look at every player.
func (f *finder) suggest(name string) string {
	const most = 20
	if f.strangers++; f.strangers > most {
		return ""
	}
	if _, exact := f.roster.named(name); exact {
		return "" // what is wrong is the kind of file
	}
	return f.roster.byName.Suggest(name)
}

func (f *finder) startsWithPlayer(sheet lists.Sheet) bool {
	return slices.ContainsFunc(sheet.Records[:min(len(sheet.Records), 3)], func(r table.Record) bool {
		_, ok := f.roster.named(r.Cell(0))
		return ok
	})
}
