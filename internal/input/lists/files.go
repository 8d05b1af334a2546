package lists

import (
	"fmt"
	"slices"

	"gobble/internal/game/scoring"
	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
)

// This file reads sheets that are all scored as one round.

// Sheets are the files of one round, or the tabs of one file.
type Sheets []Sheet

// ReadFiles reads the files of players' words at some paths.
func ReadFiles(files textfile.Opener, paths []string, labels table.Labels) (sheets Sheets, err error) {
	for _, path := range paths {
		err := files.Read(path, func(source textfile.Source) error {
			tabs, err := ReadSheets(source, labels)
			if path == "-" && len(tabs) == 1 {
				tabs[0].Player = "player"
			}
			if len(tabs) > 1 && tabs[0].tabRound().Number > 0 && tabs[1].tabRound().Number > 0 {
				return source.Errorf(0,
					"its tabs are different rounds; score one at a time, or put the file in a tournament's folder")
			}
			sheets = append(sheets, tabs...)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return sheets, nil
}

// savedBoard matches the comment at the top of a saved list, which has the board's code.
var savedBoard = textfile.LazyPattern(`^\s*"?# *([a-z]{2,3}(?:-[a-z0-9]+)?:[^\s,;"]+)[ \t,;"]*\n`)

// pastedBoard is like savedBoard, for a list that has been pasted below another one.
var pastedBoard = textfile.LazyPattern(`\n# *([a-z]{2,3}(?:-[a-z0-9]+)?:[^\s,;"]+/[^\s,;"]+)`)

// Board returns the code of the board that the lists were saved from, or "" if they name none or several.
// It notes each list that is from another board than the given one or, if none is given, than the first list's.
func (sheets Sheets) Board(given string) (code string) {
	code, other, agree := given, "the board is", true
	for _, s := range sheets {
		match := savedBoard().FindStringSubmatch(s.Text)
		switch {
		case match == nil:
		case code == "":
			code, other = match[1], s.Name+" is from"
		case match[1] != code:
			agree = false
			s.Notef(0, "this list is from the board %s, but %s %s", match[1], other, code)
		}
		for _, pasted := range pastedBoard().FindAllStringSubmatch(s.Text, -1) {
			if code != "" && pasted[1] != code && (match == nil || pasted[1] != match[1]) {
				s.Notef(0, "this file also has a list from the board %s, which is judged on %s; "+
					"score each board's lists in a run of their own", pasted[1], code)
				break
			}
		}
	}
	if !agree {
		return given
	}
	return code
}

// Lists returns one list for each player on the sheets. A player may be on only one sheet. The layout is the one that
// the user has chosen with the option, or InferLayout.
func (sheets Sheets) Lists(layout Layout, option string, judge scoring.Judge) (all []scoring.List, err error) {
	hints := Hints{Layout: layout, LayoutOption: option, Scores: func(word string) bool {
		verdict, err := judge.Check(word)
		return err == nil && verdict.Status == scoring.OK
	}}
	sheetOf, wordsInTabs := map[string]string{}, 0
	for _, sheet := range sheets {
		contents, err := sheet.Read(hints)
		if err != nil {
			return nil, err
		}
		// A text file holds no more than MaxWords, and a workbook's tabs must not hold more either.
		if sheet.Tab != "" {
			if wordsInTabs += contents.WordCount(); wordsInTabs > MaxWords {
				return nil, &textfile.Error{File: sheet.Name, Err: ErrTooManyWords}
			}
		}
		lists, err := sheet.asOneRound(contents)
		if err != nil {
			return nil, err
		}
		for _, list := range lists {
			key := scoring.NameKey(list.Name)
			if other, twice := sheetOf[key]; twice {
				return nil, fmt.Errorf("%s and %s both have a player called %q; rename one",
					other, sheet.Name, list.Name)
			}
			sheetOf[key], all = sheet.Name, append(all, list)
		}
	}
	return all, nil
}

// asOneRound merges each player's entries into one list. It notes if that mixes rounds or leaves out a total.
func (s Sheet) asOneRound(contents Contents) ([]scoring.List, error) {
	for _, note := range contents.Notes {
		if s.Note != nil {
			s.Note(note)
		}
	}
	switch {
	case len(contents.Players) == 0:
		return nil, s.Errorf(0, "the sheet has no players")
	case contents.WordCount() == 0 && contents.HasTotals():
		return nil, s.Errorf(0, "the sheet has totals but no words; totals count only in a tournament's folder")
	}
	words := map[string][]string{}
	for _, entry := range contents.Entries {
		words[entry.Player] = append(words[entry.Player], entry.Words...)
		if len(entry.Words) == 0 && len(entry.Totals) > 0 && entry.Totals[0].Text != "0" {
			s.Notef(entry.Totals[0].Line, "%q has no words, and the total %s is not counted",
				entry.Player, excerptOf(entry.Totals[0].Text))
		}
	}
	s.noteMixedRounds(contents)
	var lists []scoring.List
	for _, player := range contents.Players {
		lists = append(lists, scoring.List{Name: player, Words: append([]string{}, words[player]...)})
	}
	return lists, nil
}

func (s Sheet) noteMixedRounds(contents Contents) {
	const advice = "the whole sheet is scored as one; save each round as its own file"
	lists := slices.DeleteFunc(slices.Clone(contents.Entries), func(entry Entry) bool { return len(entry.Words) == 0 })
	slices.SortStableFunc(lists, func(a, b Entry) int { return a.Line - b.Line })
	boards := contents.Boards
	otherRound := slices.IndexFunc(lists, func(entry Entry) bool { return entry.Round != lists[0].Round })
	otherBoard := slices.IndexFunc(boards, func(board BoardCell) bool { return board.Text != boards[0].Text })
	switch {
	case otherRound >= 0 && lists[otherRound].Line == lists[0].Line:
		s.Notef(lists[0].Line, "these columns are different rounds, but %s", advice)
	case otherRound >= 0:
		s.Notef(lists[otherRound].Line, "another round starts here, but %s", advice)
	case otherBoard >= 0:
		s.Notef(boards[otherBoard].Line, "another round starts here, but %s", advice)
	}
}
