package handin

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

// This file reads the words of the lists that count.

// Lists returns the words of every player who has a list.
func (r *Round) Lists() (tournament.Lists, error) {
	all := make(tournament.Lists, len(r.lists))
	var unpacked unpackedWords
	for _, player := range r.files.Playing(r.Round) {
		found := r.lists[player]
		if len(found) == 0 {
			continue
		}
		if found[0].isBlank() {
			r.warnf("%s: %q has no words, and scores 0; if that list is still to come, take the name off the sheet",
				found[0].path, player)
		}
		words, err := r.WordsOf(player)
		if err == nil && !found[0].onSheet {
			err = unpacked.add(found[0].path, len(words))
		}
		if err != nil {
			return nil, err
		}
		all[player] = words
		for _, other := range found[1:] {
			if !slices.Equal(other.words, words) {
				r.warnf("%s: the list of %q in round %d gives way to the one in %s",
					other.path, player, r.Number, found[0].path)
			}
		}
	}
	return all, nil
}

// WordsOf returns the words on a player's list, or nil if there is no list.
func (r *Round) WordsOf(player string) (words []string, err error) {
	if len(r.lists[player]) == 0 {
		return nil, nil
	}
	found := r.lists[player][0]
	if found.onSheet {
		return found.words, nil
	}
	err = textfile.ReadFile(found.path, asNotes(r.warn), func(source textfile.Source) (err error) {
		words, err = r.readOwnFile(source, player)
		return err
	})
	if errors.As(err, new(*textfile.LimitError)) {
		r.warnf("%v; none of its words is counted", err)
		return nil, nil
	}
	return words, err
}

func (r *Round) readOwnFile(source textfile.Source, player string) (words []string, err error) {
	const longestPlain = 64 << 10
	head, err := io.ReadAll(io.LimitReader(source.Reader, longestPlain))
	text := string(head)
	if err == nil && len(text) < longestPlain {
		if words := plainWords(text); len(words) > 0 && strings.HasSuffix(source.Name, ".txt") {
			return words, nil
		}
		// A list that is a single comment, such as "# No words.", is empty on purpose and needs no note.
		if strings.HasPrefix(text, "# ") && !strings.ContainsAny(strings.TrimSpace(text), "\r\n") {
			return nil, nil
		}
	}
	r.files.noteOtherPlayer(source.Name, text, player, r.warn)
	source.Reader = io.MultiReader(strings.NewReader(text), source.Reader)
	tabs, err := lists.ReadSheets(source, r.files.Labels)
	if err != nil {
		return nil, err
	}
	sheets := make([]sheet, len(tabs))
	for i, tab := range tabs {
		tab.Player, sheets[i].name = player, tab.Name
		if sheets[i].Contents, err = tab.Read(lists.Hints{Layout: lists.OnePlayer}); err != nil {
			return nil, err
		}
		for _, text := range sheets[i].Notes {
			r.warn(errors.New(text))
		}
	}
	r.files.keepRound(sheets, r.Number, r.warn)
	for _, s := range sheets {
		for _, entry := range r.entriesOfPlayers(s) {
			words = append(words, entry.Words...)
		}
	}
	return words, nil
}

// plainWords returns the words of a text that has one bare word on each line, or else nil. Nearly all lists are like
// that, and for them the full reader would take as long as the judging.
func plainWords(text string) (words []string) {
	if strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && !unicode.IsLetter(r) }) {
		return nil
	}
	for word := range strings.FieldsSeq(text) {
		words = lists.AppendWords(words, word)
	}
	return words
}

// noteOtherPlayer points out a player's own file or tab that seems to hold another player's words too.
func (f *Files) noteOtherPlayer(name, text, owner string, warn func(error)) {
	if other, ok := f.players.otherHeading(text, owner); ok {
		warn(fmt.Errorf("%s names %q, but all its words count for %q; "+
			"if it is a sheet of several players, give it a name that is no player's", name, other, owner))
	}
}
