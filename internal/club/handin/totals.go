package handin

import (
	"fmt"
	"slices"

	"gobble/internal/game/tournament"
	"gobble/internal/input/lists"
	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
)

// This file takes totals from sheets. A total in the manifest counts before one on a sheet.

type total struct {
	points int
	place  string
}

func placeOf(sheetName string, cell lists.Cell) string {
	return fmt.Sprintf("%s, line %d", sheetName, cell.Line)
}

// wholeNumber matches the ways in which people and spreadsheets write a total: "12", "12.00", "12,0", "12 pts".
var wholeNumber = textfile.LazyPattern(`^([-−+]?\d+)(?:[.,]00?)?\s*(\pL*)\.?$`)

// hasDigitGroups matches "1,200", "1.200" and "1.2E+03". The first two mean different numbers in different countries,
// and the last one may have been rounded.
var hasDigitGroups = textfile.LazyPattern(`\d[., ]\d{3}|\d[eE][-+]\d`)

func (r *Round) parseTotal(text string) (int, error) {
	if match := wholeNumber().FindStringSubmatch(text); match != nil {
		unit := match[2]
		if unit == "" || len(lists.AppendWords(nil, text)) == 0 || r.files.Labels.IsExactly(unit, table.Points) {
			text = match[1]
		}
	}
	return tournament.ParseTotal(text)
}

// addTotals takes the totals from the entries of one sheet.
func (r *Round) addTotals(sheetName string, entries []lists.Entry) {
	// On a sheet with a row for each word, the points are those of single words.
	hasRowPerWord := slices.ContainsFunc(entries, func(entry lists.Entry) bool {
		return len(entry.Words) > 0 && len(entry.Totals) > 1
	})
	for _, entry := range entries {
		if hasRowPerWord && len(entry.Words) > 0 {
			continue
		}
		for _, cell := range entry.Totals {
			r.addTotal(entry.Player, cell.Text, placeOf(sheetName, cell))
		}
	}
}

func (r *Round) addTotal(player, text, place string) {
	points, err := r.parseTotal(text)
	switch other, twice := r.totals[player]; {
	case err != nil && hasDigitGroups().MatchString(text):
		r.warnf("%s: %q is not counted; write a total in plain digits, as in 1200", place, text)
	case err != nil:
		r.warnf("%s: %v; it is not counted", place, err)
	case r.TableOf[player] == 0:
		r.warnf("%s: the total of %q is not counted, as %w", place, player, r.files.WhyNotPlaying(r.Round, player))
	case twice && other.points != points:
		r.warnf("%s: this total of %q is not counted, as %s has another; remove one", place, player, other.place)
	default:
		r.totals[player] = total{points, place}
	}
}

// resolveTotals gives the round its totals, and points out each player who has a list as well.
func (r *Round) resolveTotals() {
	for _, player := range r.files.Playing(r.Round) {
		written, onSheet := r.totals[player]
		points, stored := r.Totals[player]
		switch {
		case stored && onSheet && written.points != points:
			r.warnf("%s: this total of %q gives way to the %d in %s", written.place, player, points, r.files.Manifest)
		case onSheet:
			points = written.points
			r.SetTotal(player, points)
		case !stored:
			continue
		}
		r.lists[player] = slices.DeleteFunc(r.lists[player], list.isBlank)
		if found := r.lists[player]; len(found) > 0 {
			counts := "the list counts"
			if r.BoardAt(r.TableOf[player]).IsBlank() {
				counts = "the total counts until the board is entered"
			}
			r.warnf("round %d: %q has both a total of %d and a list in %s; %s",
				r.Number, player, points, found[0].path, counts)
		}
	}
}
