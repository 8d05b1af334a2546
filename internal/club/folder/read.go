package folder

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"gobble/internal/game/tournament"
	"gobble/internal/input/lists"
	"gobble/internal/input/textfile"
)

// This file reads the lists that a finder has found.

// readLists returns the lists of the round.
func (f *finder) readLists() (tournament.Lists, error) {
	lists := make(tournament.Lists, len(f.entries))
	var extra unpacked
	for _, player := range f.club.Playing(f.round) {
		if len(f.entries[player]) == 0 {
			continue
		}
		found := f.entries[player][0]
		words, err := f.wordsOf(player, found)
		if err == nil && !found.onSheet {
			err = extra.add(found.path, len(words))
		}
		if err != nil {
			return nil, err
		}
		lists[player] = words
		for _, other := range f.entries[player][1:] {
			if !slices.Equal(other.words, words) {
				f.note(fmt.Sprintf("%s: the list of %q in round %d gives way to the one in %s", other.path, player, f.round.Number, found.path))
			}
		}
	}
	return lists, nil
}

func (f *finder) wordsOf(player string, found entry) (words []string, err error) {
	if found.isBlank() {
		f.note(fmt.Sprintf("%s: %q has no words, and scores 0; if that list is still to come, take the name off the sheet", found.path, player))
	}
	if found.onSheet {
		return found.words, nil
	}
	err = textfile.ReadFile(found.path, f.note, func(source textfile.Source) (err error) {
		words, err = readList(source, player, f.roster)
		return err
	})
	if errors.As(err, new(*textfile.LimitError)) {
		f.note(fmt.Sprintf("%v; none of its words is counted", err))
		return nil, nil
	}
	return words, err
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
	if isOnlyRemark(text) || strings.TrimSpace(text) == noWords {
		return nil, nil
	}
	if other, ok := players.otherHeading(text, player); ok {
		source.Note(fmt.Sprintf("%s names %q, but all its words count for %q; "+
			"if it is a sheet of several players, give it a name that is no player's", source.Name, other, player))
	}
	source.Reader = io.MultiReader(strings.NewReader(text), source.Reader)
	sheets, err := lists.ReadSheets(source, players.labels)
	if err != nil {
		return nil, err
	}
	return sheets[0].Words(), nil
}
