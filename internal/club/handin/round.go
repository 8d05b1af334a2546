package handin

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"gobble/internal/game/tournament"
	"gobble/internal/input/lists"
	"gobble/internal/input/textfile"
	"gobble/internal/system/storage"
)

// Round is what has been handed in for one round.
type Round struct {
	// Round is the stored round, with the boards and the totals from the sheets added.
	tournament.Round
	// TableOf has the table of each player who plays in the round.
	TableOf map[string]int

	files *Files
	warn  func(error)
	// lists has each player's lists. The first is the one that counts.
	lists  map[string][]list
	totals map[string]total
	boards map[int][]writtenBoard
	// unknownNames has the names that match no player.
	unknownNames map[string]bool
	unpacked     unpackedWords
}

// precedence decides which of a player's lists counts: the lowest. Two lists of the same precedence are an error.
type precedence int

const (
	// inText is a player's own file or a text sheet, in the round's folder.
	inText precedence = iota
	// inWorkbookOrMessages is a workbook or a file of pasted messages, in the round's folder.
	inWorkbookOrMessages
	// inSharedSheet is a part of a file at the top, which may hold several rounds.
	inSharedSheet
)

// list is where a player's words are. A list on a sheet has been read already. A player's own file is read only
// when its words are needed.
type list struct {
	path    string
	onSheet bool
	words   []string
	precedence
}

// isBlank reports whether the list is only a name on a sheet. Any other list of the player replaces it.
func (l list) isBlank() bool { return l.onSheet && len(l.words) == 0 }

// Find looks through the files of a round. It calls warn about whatever it does not count.
func (f *Files) Find(round tournament.Round, warn func(error)) (*Round, error) {
	r := &Round{
		Round: round.Clone(), TableOf: f.TableNumbers(round), files: f, warn: warn,
		lists: map[string][]list{}, totals: map[string]total{}, boards: map[int][]writtenBoard{},
		unknownNames: map[string]bool{},
	}
	if err := r.addFiles(); err != nil {
		return nil, err
	}
	for _, s := range f.shared[round.Number] {
		r.addSheet(s, inSharedSheet)
	}
	r.resolveBoards()
	r.resolveTotals()
	for _, player := range f.Playing(round) {
		found := r.lists[player]
		slices.SortStableFunc(found, func(a, b list) int { return cmp.Compare(a.precedence, b.precedence) })
		if len(found) > 1 && found[0].precedence == found[1].precedence {
			return nil, fmt.Errorf("%s and %s both have a list for %q; remove one",
				found[0].path, found[1].path, player)
		}
	}
	return r, nil
}

// ListPath returns the file or the tab that has a player's list, or "" if the player has handed in no list.
func (r *Round) ListPath(player string) string {
	if found := r.lists[player]; len(found) > 0 && !found[0].isBlank() {
		return found[0].path
	}
	return ""
}

// HasHandedIn reports whether a player has a list or a total.
func (r *Round) HasHandedIn(player string) bool {
	_, hasTotal := r.Totals[player]
	return hasTotal || r.ListPath(player) != ""
}

func (r *Round) warnf(format string, args ...any) { r.warn(fmt.Errorf(format, args...)) }

func (r *Round) addFiles() error {
	// A sheet may also be beside the round's folder, as round-01.csv.
	prefix := RoundName(r.Round) + "."
	err := eachFile(r.files.Dir, func(path string, file fs.DirEntry) error {
		if !strings.HasPrefix(strings.ToLower(file.Name()), prefix) {
			return nil
		}
		return r.addSheetFile(path, file)
	})
	dir := r.files.roundDir(r.Round)
	switch info, dirErr := os.Lstat(dir); {
	case err != nil, errors.Is(dirErr, fs.ErrNotExist): // Git and some archives drop empty folders
		return err
	case dirErr == nil && !info.IsDir():
		return &textfile.Error{File: dir, Err: ErrNotFolder}
	}
	return eachFile(dir, func(path string, file fs.DirEntry) error {
		player, isOwn := r.files.players.owner(file.Name())
		switch {
		case !isOwn:
			return r.addSheetFile(path, file)
		case !storage.IsOrdinaryEntry(file):
			return &textfile.Error{File: path, Err: ErrNotPlain}
		}
		r.addList(player, list{path: path})
		return nil
	})
}

// addSheetFile takes what it can from a file that is for this round, and notes why it cannot take the rest.
func (r *Round) addSheetFile(path string, file fs.DirEntry) error {
	tabs, err := loadSheets(path, file, r.files.Labels, r.warn)
	var sheets []sheet
	if err == nil {
		sheets, err = r.files.readSheets(tabs, r.warn)
	}
	if err != nil {
		r.warnf("%v; it is not counted%s", err, r.suggest(lists.PlayerName(path)))
	}
	for _, s := range sheets {
		if s.err == nil && len(s.Players) == 0 && !s.hasResults() {
			r.warnf("%s: this matches no player, by its name or as a sheet of their words; it is not counted%s",
				s.name, r.suggest(s.player))
		} else if problem := s.problem(); problem != nil {
			r.warn(problem)
		}
	}
	r.files.keepRound(sheets, r.Number, r.warn)
	for _, s := range sheets {
		if s.isTab || s.IsPasted {
			r.addSheet(s, inWorkbookOrMessages)
		} else {
			r.addSheet(s, inText)
		}
	}
	return r.unpacked.addSheets(path, sheets)
}

// addSheet takes the lists, the totals and the boards from a sheet that has only this round's entries.
func (r *Round) addSheet(s sheet, rank precedence) {
	entries := r.entriesOfPlayers(s)
	if len(s.GuessedColumns) > 0 {
		r.checkGuessedWords(s, entries)
	}
	hasWords := slices.ContainsFunc(entries, func(entry lists.Entry) bool { return len(entry.Words) > 0 })
	// A name without words is an empty list only on a sheet of lists. Elsewhere it is a form that is not filled in yet.
	isSheetOfLists := hasWords || (rank == inText && !s.hasResults())
	var listed []string
	for _, entry := range entries {
		if len(entry.Words) > 0 || (isSheetOfLists && len(entry.Totals) == 0) {
			r.addList(entry.Player, list{s.name, true, entry.Words, rank})
		}
		if isSheetOfLists {
			listed = append(listed, entry.Player)
		}
	}
	r.addTotals(s.name, entries)
	r.addBoards(s, listed)
}

// entriesOfPlayers returns one entry for each player on a sheet, under the player's proper name. It notes the names
// that match no player.
func (r *Round) entriesOfPlayers(s sheet) (entries []lists.Entry) {
	index := map[string]int{}
	for _, entry := range s.Entries {
		player, ok := r.files.players.named(entry.Player)
		if !ok {
			r.warnf("%s: %q matches no player; that list is not counted%s",
				s.name, entry.Player, r.suggest(entry.Player))
			continue
		}
		at, again := index[player]
		if !again {
			entry.Player = player
			index[player], entries = len(entries), append(entries, entry)
			continue
		}
		first := &entries[at]
		if len(first.Words) > 0 && len(entry.Words) > 0 {
			r.warnf("%s, line %d: %q has words on line %d too, and all of them count for round %d",
				s.name, entry.Line, player, first.Line, r.Number)
		}
		first.Words, first.Totals = slices.Concat(first.Words, entry.Words), slices.Concat(first.Totals, entry.Totals)
	}
	return entries
}

// checkGuessedWords decides about a column with an unknown label beside a column of totals. It holds words if most of
// them score on the round's board. Otherwise it holds something else, such as clubs, and its words are removed.
func (r *Round) checkGuessedWords(s sheet, entries []lists.Entry) {
	words, scoring := 0, 0
	for _, entry := range entries {
		b := r.BoardAt(max(r.TableOf[entry.Player], 1))
		judge := r.files.Judge(&b)
		for _, word := range entry.Words {
			if words++; !b.IsBlank() && scores(judge, word) {
				scoring++
			}
		}
	}
	labels := textfile.Excerpt(strings.Join(s.GuessedColumns, ", "))
	if 2*scoring > words {
		r.warnf("%s: the column %s is read as words; if that is wrong, call it Notes", s.name, labels)
		return
	}
	r.warnf("%s: the column %s is not read; if it has the players' words, call it Words", s.name, labels)
	for i := range entries {
		entries[i].Words = nil
	}
}

func (r *Round) addList(player string, found list) {
	others, plays := r.lists[player], r.TableOf[player] > 0
	switch {
	case found.isBlank() && (len(others) > 0 || !plays):
	case !plays:
		r.warnf("%s: the list of %q is not counted, as %w", found.path, player, r.files.WhyNotPlaying(r.Round, player))
	default:
		r.lists[player] = append(slices.DeleteFunc(others, list.isBlank), found)
	}
}

// suggest names the player who is probably meant by an unknown name. It does so only for the first few such names in
// a round, because each is compared with every player.
func (r *Round) suggest(name string) string {
	const most = 20
	if r.unknownNames[name] = true; len(r.unknownNames) > most || r.files.players.has(name) {
		return ""
	}
	return r.files.players.byName.Suggest(name)
}
