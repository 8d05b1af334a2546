// Package rules holds the tables that say what a word is worth.
package rules

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
)

// House is the name of the rules when the players give their own table of points.
const House = "house"

// Limits on the rules. They keep every total well within the range of an int.
const (
	ShortestWord = 2
	maxLength    = 100
	maxPoints    = 1_000_000
)

// Step gives the points for words of at least Length letters, up to the length of the next step.
type Step struct {
	Length, Points int
	// PerExtraLetter is the points added for each letter beyond Length.
	PerExtraLetter int
}

// Rules say which words are long enough and what they are worth.
type Rules struct {
	Name      string
	MinLength int
	// Table is sorted by ascending length. Under rules that score ByValue, it only gives the usual minimum length.
	Table []Step
	// HouseValues replace the values of some letters under rules that score ByValue. The letters are in lower case.
	HouseValues map[rune]int
	// Penalty is subtracted from a player's points for each word that is not on the board or not in the word list.
	Penalty int
}

// Sets returns the named rules, the default first.
func Sets() []Rules {
	upToSeven := func(shortest int, longer ...Step) []Step {
		return append([]Step{{shortest, 1, 0}, {5, 2, 0}, {6, 3, 0}, {7, 5, 0}}, longer...)
	}
	return []Rules{
		{Name: "gobble", MinLength: 3, Table: upToSeven(3, Step{Length: 8, Points: 10}, Step{Length: 9, Points: 14})},
		{Name: "classic", MinLength: 3, Table: upToSeven(3, Step{Length: 8, Points: 11})},
		{Name: "big", MinLength: 4, Table: upToSeven(4, Step{Length: 8, Points: 11})},
		{Name: "superbig", MinLength: 4, Table: upToSeven(4,
			Step{Length: 8, Points: 11}, Step{Length: 9, Points: 18, PerExtraLetter: 2})},
		{Name: "wordhunt", MinLength: 3, Table: []Step{
			{3, 100, 0}, {4, 400, 0}, {5, 800, 0}, {6, 1400, 0}, {7, 1800, 0}, {8, 2200, 400},
		}},
		{Name: Ruzzle, MinLength: 2, Table: []Step{{Length: 2}}},
		{Name: WordBlitz, MinLength: 2, Table: []Step{{Length: 2}}},
		{Name: Wordament, MinLength: 3, Table: []Step{{Length: 3}}},
	}
}

// Names returns the names of Sets.
func Names() []string {
	var names []string
	for _, rules := range Sets() {
		names = append(names, rules.Name)
	}
	return names
}

// Named finds a rule set.
func Named(name string) (Rules, error) {
	for _, rules := range Sets() {
		if strings.EqualFold(rules.Name, name) {
			return rules, nil
		}
	}
	return Rules{}, fmt.Errorf("there are no rules called %q; choose from %s", name, strings.Join(Names(), ", "))
}

// ParseTable reads a house table such as "2=1,4=2,6=5". Its smallest length becomes the minimum word length.
func ParseTable(text string) (Rules, error) {
	var table []Step
	for entry := range entries(text) {
		left, right, _ := strings.Cut(entry, "=")
		length, lengthErr := strconv.Atoi(left)
		points, pointsErr := strconv.Atoi(right)
		switch {
		case lengthErr != nil || pointsErr != nil:
			return Rules{}, fmt.Errorf("%q is not LENGTH=POINTS; write a table such as 2=1,4=2,6=5", entry)
		case length < ShortestWord || length > maxLength:
			return Rules{}, fmt.Errorf("%q: a length is from %d to %d", entry, ShortestWord, maxLength)
		case points < 0 || points > maxPoints:
			return Rules{}, fmt.Errorf("%q: points are from 0 to %d", entry, maxPoints)
		case slices.ContainsFunc(table, func(s Step) bool { return s.Length == length }):
			return Rules{}, fmt.Errorf("the table gives length %d twice", length)
		}
		table = append(table, Step{Length: length, Points: points})
	}
	if len(table) == 0 {
		return Rules{}, errors.New("the table is empty; write one such as 2=1,4=2,6=5")
	}
	slices.SortFunc(table, func(a, b Step) int { return cmp.Compare(a.Length, b.Length) })
	return Rules{Name: House, MinLength: table[0].Length, Table: table}, nil
}

// entries yields the parts of a list such as "2=1, 4 = 2".
func entries(text string) iter.Seq[string] {
	text = strings.Join(strings.Fields(text), " ")
	text = strings.NewReplacer(" = ", "=", " =", "=", "= ", "=").Replace(text)
	return strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",; ", r) })
}

// ParseMinLength reads the length of the shortest word that counts.
func ParseMinLength(text string) (int, error) {
	length, err := strconv.Atoi(text)
	if err != nil || length < ShortestWord || length > maxLength {
		return 0, fmt.Errorf("%q is not a whole number from %d to %d", text, ShortestWord, maxLength)
	}
	return length, nil
}

// CheckPenalty returns an error if points is not a valid Penalty.
func CheckPenalty(points int) error {
	if points < 0 || points > maxPoints {
		return fmt.Errorf("%d is not a number of points to take off; give one from 0 to %d", points, maxPoints)
	}
	return nil
}

// PointsForLength looks a length up in the table. A length that counts but is below the table's first step scores 1.
// It is for showing the table and for the solver, which counts words by length. To score a word, use Points.
func (r Rules) PointsForLength(length int) int {
	if length < r.MinLength {
		return 0
	}
	for i := len(r.Table); i > 0; i-- {
		if step := &r.Table[i-1]; length >= step.Length {
			return step.Points + step.PerExtraLetter*(length-step.Length)
		}
	}
	return 1
}

// HouseTable returns a house table as ParseTable reads it, or "" for named rules.
func (r Rules) HouseTable() string {
	if r.Name != House {
		return ""
	}
	entries := make([]string, len(r.Table))
	for i, step := range r.Table {
		entries[i] = fmt.Sprintf("%d=%d", step.Length, step.Points)
	}
	return strings.Join(entries, ",")
}

// HasCustomMinLength reports whether the minimum word length differs from the length of the table's first step.
func (r Rules) HasCustomMinLength() bool { return r.MinLength != r.Table[0].Length }

// String describes the rules in full, such as "classic rules, words of 4+ letters".
func (r Rules) String() string {
	text := r.Name + " rules"
	if r.Name == House {
		text += " (" + r.HouseTable() + ")"
	}
	if values := r.HouseValuesText(); values != "" {
		text += " (" + values + ")"
	}
	if r.HasCustomMinLength() {
		text += fmt.Sprintf(", words of %d+ letters", r.MinLength)
	}
	if r.Penalty > 0 {
		text += fmt.Sprintf(", %d off for each wrong word", r.Penalty)
	}
	return text
}
