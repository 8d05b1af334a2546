package tournament

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"gobble/internal/base/phrase"
	"gobble/internal/game/scoring"
)

// MaxRounds is the most rounds in an event.
const MaxRounds = 999

// MaxSeats is the most players times rounds in an event, as in a round robin of 500.
const MaxSeats = 250_000

// CheckSize returns an error if an event would be over the limits. It is used when an event starts or grows. A stored
// event opens whatever its size.
func CheckSize(players, rounds int) error {
	switch {
	case players > scoring.MaxPlayers:
		return scoring.ErrTooManyPlayers
	case players*rounds > MaxSeats:
		return fmt.Errorf("%d players in %d rounds are over the limit of %d seats in all; "+
			"so many can play %d rounds, perhaps as a Swiss", players, rounds, MaxSeats, MaxSeats/players)
	}
	return nil
}

// CheckTableSize returns an error if a pairing cannot have tables of some size.
func CheckTableSize(size int, pairing Pairing) error {
	switch {
	case size < Pairs || size > MaxTableSize:
		return fmt.Errorf("a table seats from %d to %d players, not %d", Pairs, MaxTableSize, size)
	case size != Pairs && pairing != Swiss:
		return fmt.Errorf("tables of %d need the pairing %s, not %s", size, Swiss, pairing)
	}
	return nil
}

// Check returns an error if an event contradicts itself, as it may after somebody has edited its manifest.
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
	hasWrongSize := func(table []string) bool { return len(table) == 0 || len(table) > e.Seats() }
	if slices.ContainsFunc(round.Tables, hasWrongSize) {
		if e.Seats() > Pairs {
			return fmt.Errorf("a table has up to %d players, or one for a bye", e.Seats())
		}
		return errors.New("a table has two players, or one for a bye")
	}
	for _, table := range slices.Sorted(maps.Keys(round.Boards)) {
		if err := e.CheckTable(round, table); err != nil {
			return err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(round.Totals)) {
		if points := round.Totals[name]; !players[name] {
			return fmt.Errorf("%q has a total, but is not among the players", name)
		} else if points > MaxTotal || points < -MaxTotal {
			return fmt.Errorf("the total of %q is over the limit of %d points", name, MaxTotal)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(round.Handicaps)) {
		if !players[name] {
			return fmt.Errorf("handicaps: %w", e.NoSuchPlayer(name))
		}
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

// CheckTable returns an error if a round has no table with some number.
func (e *Event) CheckTable(round Round, table int) error {
	if tables, _ := e.Seating(round); table < 1 || table > len(tables) {
		return fmt.Errorf("there is no table %d; the round has %s", table, phrase.Count(len(tables), "table"))
	}
	return nil
}
