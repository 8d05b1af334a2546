// Package tournament pairs players over many rounds and ranks them.
//
// Nothing here depends on the order in which players or words are given.
package tournament

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/game/board"
	"gobble/internal/game/scoring"
)

// Pairing is the way that players are seated. Its values appear in the manifest.
type Pairing string

// The pairings.
const (
	// OneTable seats everybody together.
	OneTable   Pairing = "all"
	RoundRobin Pairing = "round-robin"
	Swiss      Pairing = "swiss"
)

// ParsePairing reads the name of a pairing.
func ParsePairing(text string) (Pairing, error) {
	pairing := Pairing(strings.ToLower(text))
	if pairing != OneTable && !pairing.HeadToHead() {
		return "", fmt.Errorf("there is no pairing %q; choose from %s, %s, %s", text, OneTable, RoundRobin, Swiss)
	}
	return pairing, nil
}

// HeadToHead reports whether players meet at small tables, and win or lose there.
func (p Pairing) HeadToHead() bool { return p == RoundRobin || p == Swiss }

// The sizes of a head-to-head table.
const (
	Pairs        = 2
	MaxTableSize = 8
)

// Event is a tournament without its word lists.
type Event struct {
	Pairing Pairing
	// TableSize is the most players at a table of a Swiss. 0 means Pairs.
	TableSize int
	Sharing   scoring.Sharing
	// Rolled says that the players shake real dice, so the boards are not known in advance. Seed then breaks ties in
	// pairing; it does not affect the boards.
	Rolled  bool
	Seed    string
	Players []string
	Rounds  []Round
}

// Seats returns the most players at a head-to-head table.
func (e *Event) Seats() int { return max(e.TableSize, Pairs) }

// Start gives an event a round for each board. A round robin is paired to its end, and a Swiss for its first round.
func (e *Event) Start(boards []board.Board) error {
	for i, b := range boards {
		e.Rounds = append(e.Rounds, Round{Number: i + 1, Board: b})
	}
	if err := cmp.Or(CheckSize(len(e.Players), len(boards)), e.Check()); err != nil {
		return err
	}
	if e.Pairing.HeadToHead() && len(e.Players) < 2 {
		return fmt.Errorf("the pairing %s needs two players or more", e.Pairing)
	}
	e.Pair(1, nil)
	return nil
}

// IsPaired reports whether it is known who sits where in a round.
func (e *Event) IsPaired(round Round) bool { return !e.Pairing.HeadToHead() || len(round.Tables) > 0 }

// Seating returns the tables at which a round is played, and who has a bye.
func (e *Event) Seating(round Round) (tables [][]string, byes []string) {
	if !e.Pairing.HeadToHead() {
		if present := e.present(round); len(present) > 0 {
			tables = append(tables, present)
		}
		return tables, nil
	}
	for _, table := range round.Tables {
		if len(table) == 1 {
			byes = append(byes, table[0])
		} else {
			tables = append(tables, table)
		}
	}
	return tables, byes
}

// SharesBoard reports whether all the tables of a round have the same board, which may be blank.
func (e *Event) SharesBoard(round Round) bool {
	tables, _ := e.Seating(round)
	for i := range tables {
		if !round.BoardAt(i + 1).Equal(round.BoardAt(1)) {
			return false
		}
	}
	return true
}

// TableNumbers returns the number of each player's table in a round.
func (e *Event) TableNumbers(round Round) map[string]int {
	tables, _ := e.Seating(round)
	numbers := map[string]int{}
	for i, table := range tables {
		for _, name := range table {
			numbers[name] = i + 1
		}
	}
	return numbers
}

// Playing returns everybody who is to hand in a list for a round.
func (e *Event) Playing(round Round) []string {
	tables, _ := e.Seating(round)
	return slices.Concat(tables...)
}

// present returns the players who are not absent from a round, sorted by name.
func (e *Event) present(round Round) []string {
	absent := setOf(round.Absent)
	return slices.DeleteFunc(sortedNames(e.Players), func(name string) bool { return absent[name] })
}

// Join adds a player from a round on, or brings back a player who has withdrawn. In a head-to-head event, call
// UpdateTables afterwards.
func (e *Event) Join(name string, from int) error {
	if known, ok := e.Roster().Find(name); ok {
		name = known
		if !slices.Contains(e.Rounds[from-1].Absent, name) {
			return fmt.Errorf("%q plays round %d already", name, from)
		}
	} else {
		if err := cmp.Or(checkName(name), CheckSize(len(e.Players)+1, len(e.Rounds))); err != nil {
			return err
		}
		e.Players = append(slices.Clip(e.Players), name)
		e.setAbsent(name, 1, true)
	}
	e.setAbsent(name, from, false)
	return nil
}

// Withdraw removes a player from a round on. Their earlier results still count. In a head-to-head event, call
// UpdateTables afterwards.
func (e *Event) Withdraw(name string, from int) error {
	known, ok := e.Roster().Find(name)
	if !ok {
		return e.NoSuchPlayer(name)
	}
	e.setAbsent(known, from, true)
	for _, round := range e.Rounds[from-1:] {
		if left := len(e.Players) - len(round.Absent); left == 0 || (left == 1 && e.Pairing.HeadToHead()) {
			return fmt.Errorf("without %q too few are left to play round %d", known, round.Number)
		}
	}
	return nil
}

func (e *Event) setAbsent(name string, from int, absent bool) {
	for i := from - 1; i < len(e.Rounds); i++ {
		round := &e.Rounds[i]
		round.Absent = slices.DeleteFunc(round.Absent, func(other string) bool { return other == name })
		if absent {
			round.Absent = append(round.Absent, name)
		}
	}
}

// SetHandicaps changes some players' handicaps from a round on. The zero Handicap removes a player's handicap.
func (e *Event) SetHandicaps(handicaps scoring.Handicaps, from int) {
	for i := from - 1; i < len(e.Rounds); i++ {
		round := &e.Rounds[i]
		for player, handicap := range handicaps {
			if handicap.IsZero() {
				delete(round.Handicaps, player)
			} else {
				round.Handicaps = with(round.Handicaps, player, handicap)
			}
		}
	}
}

// Describe returns a heading for a table and its players or, for table 0, for the whole round.
func (e *Event) Describe(round Round, table int) string {
	if tables, _ := e.Seating(round); table > 0 {
		return fmt.Sprintf("round %d, table %d: %s", round.Number, table, phrase.JoinAtMost(tables[table-1], mostNamed))
	}
	return fmt.Sprintf("round %d", round.Number)
}

// AddRound adds a round with the same players and handicaps as the last one. Its board may be blank only if the event
// is rolled.
func (e *Event) AddRound(b board.Board) error {
	if b.IsBlank() && !e.Rolled {
		return errors.New("a new round needs its board first")
	}
	last := e.Rounds[len(e.Rounds)-1]
	e.Rounds = append(e.Rounds, Round{
		Number: last.Number + 1, Board: b, Absent: slices.Clone(last.Absent), Handicaps: maps.Clone(last.Handicaps),
	})
	return cmp.Or(CheckSize(len(e.Players), len(e.Rounds)), e.Check())
}
