package lists

import (
	"errors"
	"slices"
	"strings"

	"gobble/internal/game/scoring"
	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
)

// This file reads a sheet when the players are known, as they are in a tournament. Then nobody needs to be asked
// about the layout: the right one is the one that finds the most players.

// ReadKnownPlayers is like Read, for hints that have IsPlayer. The contents may still have names that are not players'.
// They are empty if no layout finds a player or a board.
func (s Sheet) ReadKnownPlayers(hints Hints) (best Contents, err error) {
	s.Note, s.hints = nil, hints
	if s.Tab != "" && hints.IsPlayer(s.Player) {
		return s.readOnePlayer()
	}
	s.Player = ""
	var most found
	for _, layout := range []Layout{InferLayout, InColumns, InRows} {
		hints.Layout = layout
		contents, layoutErr := s.Read(hints)
		got := s.count(contents)
		// A layout that the sheet itself does not suggest must find two players, as a word may be somebody's name.
		isPlausible := layout == InferLayout || got.totals+len(contents.Boards) > 0 ||
			(got.players > 1 && got.words > 0)
		switch {
		case got.players > most.players && isPlausible:
			best, most, err = contents, got, layoutErr
		case most.players > 0:
		case errors.Is(layoutErr, ErrTooManyWords),
			layout == InferLayout && errors.Is(layoutErr, scoring.ErrTooManyPlayers):
			return Contents{}, layoutErr
		case layout == InColumns && len(contents.Boards) > 0 && len(contents.Players) == 0:
			best = contents
		case layout == InColumns && layoutErr != nil && s.startsWithPlayer():
			err = layoutErr
		}
		if most.players > 0 && layout == InferLayout && (s.exported != nil || s.hasLabelledNames()) {
			return best, err
		}
	}
	messages, messagesErr := s.readMessages()
	if got := s.count(messages); got.players >= most.players && got.words > most.words && most.totals == 0 {
		return messages, messagesErr
	}
	return best, err
}

// found counts what one way of reading a sheet finds for known players.
type found struct{ players, words, totals int }

func (s Sheet) count(contents Contents) (got found) {
	isPlayer := map[string]bool{}
	for _, name := range contents.Players {
		if isPlayer[name] = s.hints.IsPlayer(name); isPlayer[name] {
			got.players++
		}
	}
	for _, entry := range contents.Entries {
		if isPlayer[entry.Player] {
			got.words, got.totals = got.words+len(entry.Words), got.totals+len(entry.Totals)
		}
	}
	return got
}

// startsWithPlayer reports whether one of the first rows starts with a player's name. If so, the file is a score sheet
// with a mistake in it, and not some other kind of file.
func (s Sheet) startsWithPlayer() bool {
	return slices.ContainsFunc(s.Records[:min(len(s.Records), maxTitles)], func(row table.Record) bool {
		return s.hints.IsPlayer(row.Cell(0))
	})
}

func (s Sheet) hasLabelledNames() bool {
	grid := s.withoutTitles()
	return s.Separator != ' ' && len(grid.Records) > 0 && grid.labelledHeader(grid.Records[0]).hasNamesAndWords()
}

// HasOnlyNames reports whether a sheet has nothing but players' names and labels, as a list of members or a form
// that is still blank does.
func (s Sheet) HasOnlyNames(isPlayer func(name string) bool) bool {
	isKnown := func(cell string) bool { return isPlayer(cell) || s.labels.Only(cell, allKinds...) }
	return !slices.ContainsFunc(s.Records, func(row table.Record) bool {
		if isPlayer(strings.Join(wordCells(row), " ")) && !slices.ContainsFunc(row.Cells[1:], isNumber) {
			return false
		}
		return slices.ContainsFunc(row.Cells, func(cell string) bool { return !isKnown(cell) || isNumber(cell) })
	})
}

// readMessages reads the text as pasted messages, in which a name and a colon start each list. After an empty line
// or a round's heading, the name of a known player needs no colon.
func (s Sheet) readMessages() (Contents, error) {
	c := s.newCollector()
	c.contents.IsPasted = true
	var (
		sender            string
		number, unclaimed int
		anyColon          bool
	)
	afterGap := true
	for line := range strings.SplitSeq(s.Text, "\n") {
		if number++; s.isRoundHeading(number) || c.err != nil {
			afterGap = true
			continue
		}
		label, words, hasColon := strings.Cut(textfile.Tidy(line), ":")
		label = TidyName(strings.Trim(label, `*_>"- `))
		if !hasColon && (!afterGap || !s.hints.IsPlayer(label)) {
			words = line
		} else if holdsWords(label) && !s.isWordsHeader(label) && !timeOfDay().MatchString(line) {
			sender, anyColon = c.player(label), anyColon || hasColon
			if !s.isRoundHeading(number + 1) {
				c.entry(sender, s.roundAt(number), number)
			}
		}
		if afterGap = strings.TrimSpace(line) == ""; !holdsWords(words) {
			continue
		}
		if sender != "" {
			c.addWords(c.entry(sender, s.roundAt(number), number), words)
		} else if unclaimed++; unclaimed > 1 { // one line is a title
			c.notef(number, "the lines above the first name are not counted")
		}
	}
	// A single list that starts with a name and no colon may be anybody's list, with that name as its first word.
	if !anyColon && len(c.contents.Players) < 2 {
		return Contents{}, nil
	}
	return c.result()
}
