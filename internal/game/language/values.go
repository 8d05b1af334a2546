package language

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// MaxValue is the most that a letter or a tile can be worth.
const MaxValue = 999

// Values holds what each letter of the alphabet is worth under one set of rules.
type Values struct {
	// Of is indexed by Letter.
	Of [MaxLetters]int
	// Derived has a bit for each letter whose value comes from its frequency, because no table gives it.
	Derived uint64
}

// Values returns the letters' values under the rules with a name. The caller must not change them.
func (l *Language) Values(rules string) *Values {
	if values, found := l.values[rules]; found {
		return values
	}
	return &l.derivedValues
}

func (l *Language) setValues(tables map[string]string) error {
	l.deriveValues()
	l.values = make(map[string]*Values, len(tables))
	for rules, table := range tables {
		values := l.derivedValues
		for entry := range strings.FieldsSeq(table) {
			name, number, _ := strings.Cut(entry, "=")
			tile, ok := l.ParseTile(name)
			value, err := strconv.Atoi(number)
			if !ok || tile.Len() != 1 || err != nil || value < 0 || value > MaxValue {
				return fmt.Errorf("values for %s: %q is not a letter and a value from 0 to %d, such as b=4",
					rules, entry, MaxValue)
			}
			values.Of[tile.First()] = value
			values.Derived &^= 1 << tile.First()
		}
		l.values[rules] = &values
	}
	return nil
}

// deriveValues gives each letter a value from 1 to 10 that is inversely proportional to its weight. A letter that is a
// third as frequent as the most frequent letter is worth 2. Stored games are scored again with these values, so the
// result must never change.
func (l *Language) deriveValues() {
	const highestValue = 10
	var weights [MaxLetters]int64
	for _, face := range slices.Concat(l.vowels, l.consonants) {
		weights[face.tile.First()] += face.weight
	}
	most := slices.Max(weights[:])
	for letter, weight := range weights[:len(l.alphabet)] {
		value := int64(highestValue)
		if weight > 0 {
			value = min((4*most+3*weight)/(6*weight), highestValue) // 2*most / 3*weight, rounded
		}
		l.derivedValues.Of[letter] = int(value)
		l.derivedValues.Derived |= 1 << letter
	}
}
