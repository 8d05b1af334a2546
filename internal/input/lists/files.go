package lists

import (
	"fmt"

	"gobble/internal/game/scoring"
	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
)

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
			if len(tabs) > 1 && tabs[0].TabRound() > 0 && tabs[1].TabRound() > 0 {
				return source.Faultf(0, "its tabs are different rounds; score one at a time, or put the file in a tournament's folder")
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

var savedBoard = textfile.LazyPattern(`^\s*"?# *([a-z]{2,3}(?:-[a-z0-9]+)?:[^\s,;"]+)[ \t,;"]*\n`)

// Board returns the code of the board that the lists were saved from, or "" if they name none or several.
// It notes each that is not from the given board, or else from the first one's.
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
	}
	if !agree {
		return given
	}
	return code
}

// Lists returns the lists in the files, of which no two may be one player's.
func (sheets Sheets) Lists(layout Layout, judge scoring.Judge) (all []scoring.List, err error) {
	fileOf := map[string]string{}
	for _, sheet := range sheets {
		lists, err := sheet.Lists(layout, judge)
		if err != nil {
			return nil, err
		}
		for _, list := range lists {
			if other, twice := fileOf[scoring.NameKey(list.Name)]; twice {
				return nil, fmt.Errorf("%s and %s both have a player called %q; rename one", other, sheet.Name, list.Name)
			}
			fileOf[scoring.NameKey(list.Name)], all = sheet.Name, append(all, list)
		}
	}
	return all, nil
}
