package lists

import (
	"fmt"
	"slices"
	"strings"

	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
)

// This file finds where a sheet has its names. Labels settle it. Without them,
// names are the cells that are capitalised, repeat or do not score, beside words that are not so.

// Layout says where a file has its players. Its values are those of --players-in.
type Layout string

// The layouts of a file of players' words.
const (
	// InferLayout leaves it to the file.
	InferLayout Layout = ""
	// InColumns has a column for each player, with the names in the header.
	InColumns Layout = "columns"
	// InRows has a name and then words on each row.
	InRows Layout = "rows"
	// OnePlayer has only words.
	OnePlayer Layout = "none"
)

// Set takes the flag's value.
func (l *Layout) Set(text string) error {
	layout := Layout(strings.ToLower(text))
	if layout != InColumns && layout != InRows && layout != OnePlayer {
		return fmt.Errorf("choose from %s, %s, %s", InColumns, InRows, OnePlayer)
	}
	*l = layout
	return nil
}

func (l *Layout) String() string { return string(*l) }

// Type names the flag's value in the help.
func (l *Layout) Type() string { return "WHERE" }

// maxTitles is the most rows above a header.
const maxTitles = 3

// dropTitles drops the rows above the header: the first row of several cells, unless a likelier one follows.
func (s *Sheet) dropTitles() {
	top := slices.IndexFunc(s.Records[:min(len(s.Records), maxTitles+2)], func(r table.Record) bool { return len(filled(r)) > 1 })
	for i := top + 1; top >= 0 && i <= maxTitles && i+1 < len(s.Records) && !s.labelled(s.Records[top]).complete(); i++ {
		above, row, below := s.Records[i-1], s.Records[i], s.Records[i+1]
		title, names := strings.Join(above.Cells, "|"), filled(row)
		apart, wider := row.Line > above.Line+1 && below.Line == row.Line+1, len(names) > len(filled(above))
		spaced, scoring := strings.ContainsAny(title, " :"), s.countScoring(names)
		isProse := spaced && (strings.Contains(title, ":") || !areCapitalised(AppendWords(nil, title)))
		switch capitals := capitalsAbove(names, filled(below)); {
		case s.labelled(row).complete(), len(names) > 1 && (apart && wider || capitals && spaced && (apart || wider)):
			top = i
		case len(names) > 1 && !s.isCaption(names...) && (isProse && capitals && 2*scoring <= len(names) || spaced && apart && scoring == 0):
			s.Notef(row.Line, "%s is read as the header, and what is above it as a title", textfile.Excerpt(strings.Join(names, ", ")))
			top = i
		case !isProse:
			i = maxTitles
		}
	}
	s.Records = s.Records[max(top, 0):]
}

// capitalsAbove reports whether names are capitalised and the words beside them are not.
func capitalsAbove(names, words []string) bool {
	return areCapitalised(names) && !slices.ContainsFunc(words, textfile.IsCapitalised)
}

func areCapitalised(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool {
		if name, tagged := strings.CutPrefix(cell, "#"); tagged {
			cell = strings.TrimLeft(name, digits+" ")
		}
		first, _, _ := strings.Cut(cell, " ")
		return !textfile.IsCapitalised(first)
	})
}

// fields are the columns that hold names and words in a sheet with a row for each entry.
type fields struct {
	// names are the parts of one name: "First name", "Last name".
	names, words []int
}

func (f fields) complete() bool { return len(f.names) > 0 && len(f.words) > 0 }

// columnsOf returns the columns whose headers have a label of the kinds, and none that says they hold words.
func (s Sheet) columnsOf(header table.Record, kinds ...table.Kind) (columns []int) {
	for column, cell := range header.Cells {
		if s.labels.In(cell, kinds...) && (kinds[0] == table.Word || !s.labels.In(cell, table.Word)) {
			columns = append(columns, column)
		}
	}
	return columns
}

// labelled returns the columns that a header such as "Timestamp,Your name,Words" names.
func (s Sheet) labelled(r table.Record) fields {
	standIns := s.columnsOf(r, table.StandIn)
	names := slices.DeleteFunc(s.columnsOf(r, table.Name, table.Person), func(column int) bool { return slices.Contains(standIns, column) })
	if len(names) == 0 {
		names = standIns[:min(len(standIns), 1)]
	}
	return fields{names, s.columnsOf(r, table.Word)}
}

// fields returns the header's columns. Where only names or only words have a
// label, as in "Guest,Words", it looks for the others among the rest.
func (s Sheet) fields() fields {
	header := s.Records[0]
	f := s.labelled(header)
	// "Ann's words" and "Player 1" are players, and so are the columns beside a margin of "Word 1", "Word 2".
	only := slices.Concat(f.names, f.words)
	// A list that only starts with the word "name" has no table below it, or goes on with words that score.
	isTable := slices.ContainsFunc(s.Records[1:], func(r table.Record) bool { return len(filled(r)) > 1 }) &&
		(s.exported || 2*s.countScoring(header.Cells) < len(filled(header)))
	if len(only) != 1 || !isTable || s.isMargin(only[0]) {
		return f
	}
	var rest []int
	for column, cell := range header.Cells {
		if cell != "" && !s.labels.In(cell, columnKinds...) {
			rest = append(rest, column)
		}
	}
	if len(f.names) == 1 && s.isBareLabel(header.Cells[only[0]]) {
		f.words = rest
	} else if len(f.words) == 1 && len(rest) == 1 {
		f.names = rest
	}
	return f
}

// isMargin reports whether a column has no words below the header, only numbers and captions.
func (s Sheet) isMargin(column int) bool {
	return !slices.ContainsFunc(s.Records[1:], func(r table.Record) bool { return !s.isCaption(r.Cell(column)) })
}

// findLayout takes two signs of names as proof, and one as a guess to be noted.
func (s Sheet) findLayout() (Layout, error) {
	if len(s.Records) == 0 {
		return OnePlayer, nil
	}
	top := s.Records[0]
	if f := s.fields(); f.complete() {
		if !s.labelled(top).complete() {
			s.Notef(top.Line, "the column %s is read as the players' names; pass --players-in columns or none if that is wrong",
				textfile.Excerpt(top.Cell(f.names[0])))
		}
		return InRows, nil
	}
	header := slices.DeleteFunc(filled(top), func(cell string) bool { return s.labels.In(cell, table.Total, table.Other) })
	first, second, widest := s.body()
	if len(header) > 2 && len(s.Records) > 1 && s.isBareLabel(top.Cells[0]) && s.isMargin(0) {
		return InColumns, nil
	}
	if len(header) < 2 || widest == 0 || (widest < 2 && !s.exported && len(top.Cells) > len(s.Records[1].Cells)) ||
		s.isCaption(append(first, header[0])...) {
		return OnePlayer, nil
	}
	scoring, tabular, names := s.countScoring(header), s.exported || s.isRagged(), textfile.Excerpt(strings.Join(header, ", "))
	unscored := scoring == 0 && (s.exported || s.countScoring(first) > 0)
	capitals := capitalsAbove(header, filled(s.Records[1]))
	across := countTrue(capitals, capitals, unscored, unscored && (s.exported || areCapitalised(header)), tabular && scoring < len(header))
	switch down := s.signsDown(header, first, second); {
	case down == 1:
		s.Notef(top.Line, "each row is read as a name and words; pass --players-in columns or none if that is wrong")
		return InRows, nil
	case down > 1:
		return InRows, nil
	case widest > len(header) && !s.exported && 2*scoring >= len(header):
		return OnePlayer, nil
	case across == 1:
		s.Notef(top.Line, "%s are read as the players' names; pass --players-in none if they are words", names)
		return InColumns, nil
	case across > 1:
		return InColumns, nil
	case scoring == len(header) && !tabular:
		s.Notef(top.Line, "this is read as one player's list; pass --players-in columns if %s are names", names)
		return OnePlayer, nil
	}
	return InferLayout, s.Faultf(top.Line, "%s could be players' names or words; settle it with --players-in columns, rows or none", names)
}

// signsDown counts the signs that the first column holds names: that it repeats, and that it is unlike the second or ends in a colon.
func (s Sheet) signsDown(header, first, second []string) int {
	lower := strings.Split(strings.ToLower(strings.Join(append([]string{header[0]}, first...), "\x00")), "\x00")
	names := slices.Compact(slices.Sorted(slices.Values(lower)))
	pairs, scoring := len(second) == len(first), s.countScoring(names)
	repeats := pairs && (2*len(names) <= len(s.Records) || (slices.Contains(lower[1:], lower[0]) && !s.counts(header[0])))
	capitals := capitalsAbove(append(first, header[0]), slices.Concat(second, header[1:]))
	return countTrue(repeats, (pairs && scoring == 0 && (repeats || s.countScoring(header[1:]) > 0)) ||
		(capitals && (repeats || 2*scoring < len(names))) || (s.Separator == ':' && (scoring < len(names) || areCapitalised(first))))
}

func countTrue(signs ...bool) int {
	return len(slices.DeleteFunc(signs, func(sign bool) bool { return !sign }))
}

// body returns the first two filled cells of the rows below the top one, and the most that any has.
func (s Sheet) body() (first, second []string, widest int) {
	for _, r := range s.Records[1:] {
		cells := filled(r)
		widest = max(widest, len(cells))
		first, second = append(first, cells[:min(len(cells), 1)]...), append(second, cells[min(len(cells), 1):min(len(cells), 2)]...)
	}
	return slices.Clip(first), second, widest
}

// isRagged reports whether a cell is empty with a word to its right, as when one player's column ends early.
func (s Sheet) isRagged() bool {
	first := slices.IndexFunc(s.Records[0].Cells, func(cell string) bool { return cell != "" })
	return slices.ContainsFunc(s.Records[1:], func(r table.Record) bool {
		gap := slices.Index(r.Cells[min(first, len(r.Cells)):], "")
		return gap >= 0 && slices.ContainsFunc(r.Cells[first+gap:], holdsWords)
	})
}
