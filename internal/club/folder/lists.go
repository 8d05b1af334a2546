package folder

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"gobble/internal/game/scoring"
	"gobble/internal/game/tournament"
	"gobble/internal/input/lists"
	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
	"gobble/internal/words/catalog"
)

// entry is where a player's list is. One on a sheet has been read; one in a file of its own has not.
type entry struct {
	path    string
	onSheet bool
	words   []string
}

// isBlank reports whether this is only a name on a sheet, which gives way to a list from elsewhere.
func (e entry) isBlank() bool { return e.onSheet && len(e.words) == 0 }

// unpacked counts the words in a round's files beyond their size on disk, which only packed files can have.
type unpacked int64

func (u *unpacked) add(path string, found ...scoring.List) error {
	var words int64
	for _, list := range found {
		words += int64(len(list.Words))
	}
	const fewWords = 1000
	if words < fewWords {
		return nil
	}
	if info, err := os.Stat(path); err == nil {
		*u += unpacked(max(words-info.Size(), 0))
	}
	if *u > lists.MaxWords {
		return fmt.Errorf("%s: with this file, the packed lists of the round are over the limit of %d words", path, lists.MaxWords)
	}
	return nil
}

// finder finds the lists of one round.
type finder struct {
	club    *Tournament
	round   tournament.Round
	roster  roster
	note    func(string)
	playing map[string]bool
	entries map[string]entry
	// strangers counts the names that are no player's.
	strangers int
	unpacked  unpacked
}

// findLists returns where the list of each player of a round is, if there is one.
func (t *Tournament) findLists(round tournament.Round, players roster, note func(string)) (map[string]entry, error) {
	f := finder{club: t, round: round, roster: players, note: note, playing: map[string]bool{}, entries: map[string]entry{}}
	for _, player := range t.Playing(round) {
		f.playing[player] = true
	}
	// A sheet may also lie beside the round's folder, as round-01.csv.
	err := eachFile(t.Dir, func(path string, file fs.DirEntry) error {
		if !strings.HasPrefix(strings.ToLower(file.Name()), roundName(round)+".") {
			return nil
		}
		return f.addSheet(path, file)
	})
	found, dirErr := t.hasRoundDir(round)
	if err = cmp.Or(err, dirErr); err != nil || !found {
		return f.entries, err
	}
	return f.entries, eachFile(t.RoundDir(round), func(path string, file fs.DirEntry) error {
		player, ok := players.owner(file.Name())
		switch {
		case !ok:
			return f.addSheet(path, file)
		case !file.Type().IsRegular():
			return &textfile.Error{File: path, Err: errNotPlain}
		}
		return f.add(player, entry{path: path})
	})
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
	return has(t.RoundDir(round), fs.ModeDir, errNotFolder)
}

func (f *finder) add(player string, found entry) error {
	other, twice := f.entries[player]
	switch {
	case found.isBlank() && (twice || !f.playing[player]):
	case !f.playing[player]:
		f.note(fmt.Sprintf("%s: the list of %q is not counted, as %s", found.path, player, f.whyNotPlaying(player)))
	case twice && !other.isBlank():
		return fmt.Errorf("%s and %s both have a list for %q; remove one", other.path, found.path, player)
	default:
		f.entries[player] = found
	}
	return nil
}

func (f *finder) whyNotPlaying(player string) string {
	switch _, byes := f.club.Seating(f.round); {
	case !f.club.IsPaired(f.round):
		return fmt.Sprintf("round %d is not paired yet", f.round.Number)
	case slices.Contains(byes, player):
		return fmt.Sprintf("they have a bye in round %d", f.round.Number)
	}
	absent := fmt.Sprintf("they are absent from round %d", f.round.Number)
	if f.club.Pairing.HeadToHead() {
		return absent
	}
	return fmt.Sprintf("%s; to count it, run gobble tournament pair %s --add NAME --round %d", absent, f.club.Dir, f.round.Number)
}

// addSheet takes the lists from a file that is not named after a player, or says why it cannot.
func (f *finder) addSheet(path string, file fs.DirEntry) error {
	stem := lists.PlayerName(path)
	var lists []scoring.List
	err := error(&textfile.Error{File: path, Err: errNotPlain})
	if file.Type().IsRegular() {
		err = textfile.ReadFile(path, f.note, func(source textfile.Source) (err error) {
			lists, err = f.readSheet(source)
			return err
		})
	}
	if err != nil {
		f.note(fmt.Sprintf("%v; it is not counted%s", err, f.suggest(stem)))
	}
	if err := f.unpacked.add(path, lists...); err != nil {
		return err
	}
	for _, list := range lists {
		player, ok := f.roster.named(list.Name)
		if !ok {
			f.note(fmt.Sprintf("%s: %q matches no player; that list is not counted%s", path, list.Name, f.suggest(list.Name)))
		} else if err := f.add(player, entry{path, true, list.Words}); err != nil {
			return err
		}
	}
	return nil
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

// readSheet reads a sheet in the layout that shows the most players. A layout
// that the file itself does not suggest must show two, as a word may be somebody's name.
func (f *finder) readSheet(source textfile.Source) (best []scoring.List, err error) {
	sheet, err := lists.ReadSheet(source, catalog.HeaderLabels())
	if err != nil {
		return nil, err
	}
	// The roster settles the layout, so that only what is said of the rows is worth a note.
	var notes, bestNotes []string
	sheet.Player, sheet.Round, sheet.Note = "", f.round.Number, nil
	sheet.Merging = func(text string) { notes = append(notes, text) }
	err = source.Faultf(0, "this matches no player, by its name or as a sheet of their words")
	most := 0
	for _, layout := range []lists.Layout{lists.InferLayout, lists.InColumns, lists.InRows} {
		notes = nil
		found, fault := sheet.Lists(layout, f.club.Terms.Judge(&f.round.Board))
		// A player's name in the first cell tells a faulty sheet from a file that is none.
		if layout == lists.InColumns && fault != nil && f.startsWithPlayer(sheet) {
			err = fault
		}
		players, words := 0, 0
		for _, list := range found {
			if _, ok := f.roster.named(list.Name); ok {
				players, words = players+1, words+len(list.Words)
			}
		}
		if players > most && (layout == lists.InferLayout || (players > 1 && words > 0)) {
			best, most, bestNotes = found, players, notes
		}
	}
	for _, text := range bestNotes {
		f.note(text)
	}
	if best == nil {
		return nil, err
	}
	return best, nil
}

func (f *finder) startsWithPlayer(sheet lists.Sheet) bool {
	return slices.ContainsFunc(sheet.Records[:min(len(sheet.Records), 3)], func(r table.Record) bool {
		_, ok := f.roster.named(r.Cell(0))
		return ok
	})
}

// readLists returns the lists of a round.
func (t *Tournament) readLists(round tournament.Round, players roster, note func(string)) (tournament.Lists, error) {
	entries, err := t.findLists(round, players, note)
	if err != nil {
		return nil, err
	}
	lists := make(tournament.Lists, len(entries))
	var extra unpacked
	for _, player := range t.Playing(round) {
		found, ok := entries[player]
		if !ok {
			continue
		}
		lists[player] = found.words
		if found.onSheet {
			if found.isBlank() {
				note(fmt.Sprintf("%s: %q has no words, and scores 0; if that list is still to come, take the name off the sheet", found.path, player))
			}
			continue
		}
		err := textfile.ReadFile(found.path, note, func(source textfile.Source) (err error) {
			lists[player], err = readList(source, player, players)
			return err
		})
		if err := extra.add(found.path, scoring.List{Words: lists[player]}); err != nil {
			return nil, err
		}
		if errors.As(err, new(*textfile.LimitError)) {
			note(fmt.Sprintf("%v; none of its words is counted", err))
		} else if err != nil {
			return nil, err
		}
	}
	return lists, nil
}

// readList reads one player's file. Nearly all are a bare word on each line, and
// for those the full reader would take as long as the judging.
func readList(source textfile.Source, player string, players roster) (words []string, err error) {
	const longestPlain = 64 << 10
	head, err := io.ReadAll(io.LimitReader(source.Reader, longestPlain))
	text := string(head)
	if err == nil && len(text) < longestPlain && strings.HasSuffix(source.Name, ".txt") &&
		!strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && !unicode.IsLetter(r) }) {
		for word := range strings.FieldsSeq(text) {
			words = lists.AppendWords(words, word)
		}
		if len(words) > 0 {
			return words, nil
		}
	}
	if other, ok := players.otherHeading(text, player); ok {
		source.Note(fmt.Sprintf("%s names %q, but all its words count for %q; "+
			"if it is a sheet of several players, give it a name that is no player's", source.Name, other, player))
	}
	source.Reader = io.MultiReader(strings.NewReader(text), source.Reader)
	sheet, err := lists.ReadSheet(source, catalog.HeaderLabels())
	if err != nil {
		return nil, err
	}
	return sheet.Words(), nil
}
