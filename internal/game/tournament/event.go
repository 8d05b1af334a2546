// Package tournament pairs players over many rounds and ranks them.
//
// Nothing here depends on the order in which players or words are given.
package tournament

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gobble/internal/game/board"
	"gobble/internal/game/scoring"
)

// Pairing is the way that players are seated. Its values are those of --pairing.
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

// HeadToHead reports whether players meet in pairs.
func (p Pairing) HeadToHead() bool { return p == RoundRobin || p == Swiss }

// MaxRounds is the most rounds in an event.
const MaxRounds = 999

// MaxSeats is the most players times rounds in an event, as in a round robin of 500.
const MaxSeats = 250_000

// CheckSize refuses to start an event, or to add to one, past the limits. A stored one opens whatever its size.
func CheckSize(players, rounds int) error {
	switch {
	case players > scoring.MaxPlayers:
		return scoring.ErrTooManyPlayers
	case players*rounds > MaxSeats:
		return fmt.Errorf("%d players in %d rounds are over the limit of %d seats in all; so many can play %d rounds, perhaps as a Swiss",
			players, rounds, MaxSeats, MaxSeats/players)
	}
	return nil
}

// Round is one board and who plays it.
type Round struct {
	// Number counts from 1.
	Number int
	Board  board.Board
	// Absent names those who have not joined yet, or have withdrawn.
	Absent []string
	// Tables are the pairs of a head-to-head round, once it is paired. A table of one is a bye.
	Tables [][]string
}

// Event is a tournament without its word lists.
type Event struct {
	Pairing Pairing
	Sharing scoring.Sharing
	Players []string
	Rounds  []Round
}

// New returns an event with a round for each board. A round robin is paired to
// its end, and a Swiss for its first round.
func New(pairing Pairing, sharing scoring.Sharing, players []string, boards []board.Board) (*Event, error) {
	e := &Event{Pairing: pairing, Sharing: sharing, Players: players}
	for i, b := range boards {
		e.Rounds = append(e.Rounds, Round{Number: i + 1, Board: b})
	}
	if err := cmp.Or(CheckSize(len(players), len(boards)), e.Check()); err != nil {
		return nil, err
	}
	if pairing.HeadToHead() && len(players) < 2 {
		return nil, fmt.Errorf("the pairing %s needs two players or more", pairing)
	}
	e.Pair(1, nil)
	return e, nil
}

// Check refuses an event that contradicts itself, as one edited by hand may.
func (e *Event) Check() error {
	if len(e.Rounds) == 0 || len(e.Rounds) > MaxRounds {
		return fmt.Errorf("a tournament has from 1 to %d rounds, not %d", MaxRounds, len(e.Rounds))
	}
	if err := CheckNames(e.Players); err != nil {
		return err
	}
	players := setOf(e.Players)
	for _, round := range e.Rounds {
		if err := e.checkRound(round, players); err != nil {
			return fmt.Errorf("round %d: %w", round.Number, err)
		}
	}
	return nil
}

func (e *Event) checkRound(round Round, players map[string]bool) error {
	if len(round.Tables) > 0 && !e.Pairing.HeadToHead() {
		return fmt.Errorf("it has tables, but the pairing %s seats everybody together", e.Pairing)
	}
	if slices.ContainsFunc(round.Tables, func(table []string) bool { return len(table) != 1 && len(table) != 2 }) {
		return errors.New("a table has two players, or one for a bye")
	}
	placed := map[string]bool{}
	for _, name := range append(slices.Concat(round.Tables...), round.Absent...) {
		switch {
		case !players[name]:
			return fmt.Errorf("%q is not among the players", name)
		case placed[name]:
			return fmt.Errorf("%q is there twice; a player is at one table, or absent", name)
		}
		placed[name] = true
	}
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

// Playing returns everybody who is to hand in a list for a round.
func (e *Event) Playing(round Round) []string {
	tables, _ := e.Seating(round)
	return slices.Concat(tables...)
}

// present returns those who are not absent from a round, in order of name.
func (e *Event) present(round Round) []string {
	absent := setOf(round.Absent)
	return slices.DeleteFunc(sortedNames(e.Players), func(name string) bool { return absent[name] })
}

// Join enters a player from a round on. One who has withdrawn comes back.
// A head-to-head event must then be paired again from that round.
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

// Withdraw takes a player out from a round on. Their earlier results stand.
// A head-to-head event must then be paired again from that round.
func (e *Event) Withdraw(name string, from int) error {
	known, ok := e.Roster().Find(name)
	if !ok {
		return e.Unknown(name)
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

func setOf(names []string) map[string]bool {
	set := make(map[string]bool, len(names))
	for _, name := range names {
		set[name] = true
	}
	return set
}

// maxName is in bytes. Even with each one escaped, a name fits a file's.
const maxName = 80

// CheckNames refuses players who could not be told apart, or shown.
func CheckNames(names []string) error {
	if len(names) == 0 {
		return errors.New("there are no players")
	}
	first := make(map[string]string, len(names))
	for _, name := range names {
		if err := checkName(name); err != nil {
			return err
		}
		key := scoring.FoldName(name)
		if other, twice := first[key]; twice {
			return fmt.Errorf("%q and %q would be taken for one player; add an initial or a number to one", other, name)
		}
		first[key] = name
	}
	return nil
}

func checkName(name string) error {
	switch {
	case scoring.FoldName(name) == "":
		return errors.New("a player's name is empty")
	case !utf8.ValidString(name), strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsGraphic(r) }):
		return fmt.Errorf("the name %q has a character that cannot be shown; take it out", name)
	case len(name) > maxName:
		return fmt.Errorf("the name %.20q… is over the limit of %d bytes; shorten it", name, maxName)
	}
	return nil
}

// Roster returns the index of the event's players.
func (e *Event) Roster() scoring.Roster {
	roster := make(scoring.Roster, len(e.Players))
	for _, player := range e.Players {
		roster.Add(player, player)
	}
	return roster
}

// Unknown returns the error for a name that is no player's.
func (e *Event) Unknown(name string) error {
	const mostNames = 12
	if len(e.Players) > mostNames {
		return fmt.Errorf("%q is not among the %d players%s", name, len(e.Players), e.Roster().Suggest(name))
	}
	return fmt.Errorf("%q is not among the players (%s)", name, strings.Join(e.Players, ", "))
}

func sortedNames(names []string) []string {
	keys := make(map[string]string, len(names))
	for _, name := range names {
		keys[name] = scoring.FoldName(name)
	}
	return slices.SortedFunc(slices.Values(names), func(a, b string) int { return strings.Compare(keys[a], keys[b]) })
}
