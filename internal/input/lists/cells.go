package lists

import (
	"slices"
	"strings"

	"gobble/internal/game/language"
	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
)

// This file answers small questions about the text in a cell.

var (
	timeOfDay = textfile.LazyPattern(`\d:\d\d`)
	// exponentNumber matches a number as a narrow column of a spreadsheet shows it: "1.2E+03".
	exponentNumber = textfile.LazyPattern(`^-?\d+([.,]\d+)?[eE][-+]\d+$`)
	// nameWithHash matches a name such as "#1 Fan", but not a comment or a formula's error such as "#NAME?".
	nameWithHash = textfile.LazyPattern(`^#(\d|\p{Ll}|\p{Lu}\p{Ll})`)
)

// holdsWords reports whether a cell has a word or a name, and not just a number, a tally, a time or a comment.
func holdsWords(cell string) bool {
	if strings.HasPrefix(cell, "#") && nameWithHash().MatchString(cell) {
		cell = cell[1:]
	}
	if strings.IndexAny(cell, digits) == 0 && timeOfDay().MatchString(cell) {
		return false
	}
	if strings.ContainsAny(cell, "+-") && exponentNumber().MatchString(cell) {
		return false
	}
	for line := range strings.SplitSeq(cell, "\n") {
		if len(AppendWords(nil, line)) > 0 {
			return true
		}
	}
	return false
}

// wordCells returns the cells of a row that hold words or names.
func wordCells(row table.Record) []string {
	return slices.DeleteFunc(slices.Clone(row.Cells), func(cell string) bool { return !holdsWords(cell) })
}

func hasLetterOrDigit(text string) bool {
	return strings.ContainsFunc(text, language.IsLetter) || hasDigit(text)
}

func hasDigit(text string) bool { return strings.ContainsAny(text, digits) }

// isNumber reports whether a cell has a number and no words. "12 points" is a number.
func isNumber(cell string) bool { return hasDigit(cell) && !holdsWords(cell) }

// countCellsThatScore returns how many of the cells have a word that scores.
func (s Sheet) countCellsThatScore(cells []string) (count int) {
	for _, cell := range cells {
		for word := range wordsIn(cell) {
			if s.hints.Scores(word) {
				count++
				break
			}
		}
	}
	return count
}

// columnKinds are the kinds of label that usually head a column of a list.
var columnKinds = []table.Kind{table.Name, table.Person, table.StandIn, table.Word, table.Total, table.Other}

// allKinds adds the labels that say when and where a list was played.
var allKinds = []table.Kind{
	table.Name, table.Person, table.StandIn, table.Word, table.Total, table.Other,
	table.Points, table.Round, table.Board, table.Seat, table.Time,
}

// isBareLabel reports whether a cell is one label and nothing more: "Player", but not "Player 1".
func (s Sheet) isBareLabel(cell string) bool { return s.labels.IsExactly(cell, columnKinds...) }

// isLabel reports whether a cell is one label of any kind, or a label for a name such as "First name".
func (s Sheet) isLabel(cell string) bool {
	isForName := s.labels.Contains(cell, table.Name) && s.labels.Only(cell, table.Name, table.Person, table.Qualifier)
	return s.labels.IsExactly(cell, allKinds...) || isForName && !hasDigit(cell)
}

// areCaptions reports whether cells have only numbers and the labels of a list's parts: "Word 1", "Total".
func (s Sheet) areCaptions(cells ...string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool {
		return !s.labels.Only(cell, table.Word, table.Total, table.Other)
	})
}

// isWordsHeader reports whether cells are only labels, one of which announces words: "word,points".
func (s Sheet) isWordsHeader(cells ...string) bool {
	text := strings.Join(cells, " ")
	return s.labels.Contains(text, table.Word) && s.labels.Only(text, allKinds...)
}

// areCapitalised reports whether every cell starts with a capitalised word, as names do.
func areCapitalised(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool {
		if name, hasHash := strings.CutPrefix(cell, "#"); hasHash {
			cell = strings.TrimLeft(name, digits+" ")
		}
		first, _, _ := strings.Cut(cell, " ")
		return !textfile.IsCapitalised(first)
	})
}

// onlyNamesAreCapitalised reports whether all the supposed names are capitalised and none of the supposed words is.
func onlyNamesAreCapitalised(names, words []string) bool {
	return areCapitalised(names) && !slices.ContainsFunc(words, textfile.IsCapitalised)
}

// excerptOf quotes some cells for a message.
func excerptOf(cells ...string) string { return textfile.Excerpt(strings.Join(cells, ", ")) }
