package folder

import (
	"cmp"
	"fmt"
	"slices"

	"gobble/internal/base/phrase"
	"gobble/internal/game/tournament"
)

// Reseating is a change to who plays, and where.
type Reseating struct {
	// Round is the first that changes, or 0 for the next.
	Round     int
	Add, Drop []string
	// Force pairs a Swiss round although lists are missing, or pairs a round again.
	Force bool
}

// Reseat makes and stores a change, pairs the round if that is due, and returns it.
func (t *Tournament) Reseat(change Reseating) (round tournament.Round, err error) {
	err = t.change(func() error {
		number, err := t.reseat(change)
		if err == nil {
			round = t.Rounds[number-1]
		}
		return err
	})
	return round, err
}

func (t *Tournament) reseat(c Reseating) (number int, err error) {
	playersChange, scored := len(c.Add)+len(c.Drop) > 0, *t
	if playersChange && !t.Pairing.HeadToHead() {
		scored.note = quiet // the change may make a list count, or not
	}
	rounds, err := scored.Score()
	if err != nil {
		return 0, err
	}
	next := tournament.NextRound(rounds)
	number = cmp.Or(c.Round, next)
	changesTables := t.Pairing.HeadToHead() && (playersChange || c.Force)
	switch {
	case changesTables && (number < next || number > len(t.Rounds)):
		return 0, t.tablesAreFixed(next - 1)
	case number > len(t.Rounds):
		return 0, fmt.Errorf("the last round has begun, so there is no next one; "+
			"name a round with --round, or add a board under rounds in %s", t.ManifestPath())
	}
	before := t.Rounds[number-1].Clone()
	for _, name := range c.Add {
		if err := t.Join(name, number); err != nil {
			return 0, err
		}
	}
	for _, name := range c.Drop {
		if err := t.Withdraw(name, number); err != nil {
			return 0, err
		}
	}

	wasPaired, wait := t.IsPaired(t.Rounds[number-1]), t.CanPair(number, rounds, c.Force)
	switch {
	case wasPaired && !playersChange && !c.Force:
	case wasPaired && !c.Force:
		t.Mend(number)
	case t.Pairing == tournament.RoundRobin:
		t.Pair(number, nil)
	case wasPaired, wait == nil:
		t.Pair(number, t.Standings(rounds))
	case playersChange:
		t.notef("the change of players is stored; %v", wait)
	default:
		return 0, wait
	}
	if changesTables || (t.Pairing == tournament.RoundRobin && !wasPaired) {
		t.noteChanges(before)
	}
	return number, nil
}

// tablesAreFixed refuses to change who sits where up to the last round that has begun, and says what can be done.
func (t *Tournament) tablesAreFixed(begun int) error {
	later := "give a later --round, or none"
	if begun == len(t.Rounds) {
		later = "add a round in " + t.ManifestPath()
	}
	return fmt.Errorf("round %d has lists or totals already, so the tables up to it cannot change; "+
		"move its lists aside and take its totals back (NAME=) until you have made the change, or else %s", begun, later)
}

// noteNextIsPaired follows an entry for a round, which may change the standings that a Swiss was paired by.
func (t *Tournament) noteNextIsPaired(number int) {
	if t.Pairing == tournament.Swiss && number < len(t.Rounds) && t.IsPaired(t.Rounds[number]) {
		t.notef("round %d keeps its tables; if it has not begun, gobble tournament pair %s --round %d --force pairs it afresh",
			number+1, t.Dir, number+1)
	}
}

// noteChanges says what has become of the tables of a round, if it had any, and of those after it.
func (t *Tournament) noteChanges(before tournament.Round) {
	const most = 12
	switch changes := t.Changes(before, t.Rounds[before.Number-1]); {
	case len(before.Tables) == 0:
	case len(changes) == 0:
		t.notef("round %d: no table changes", before.Number)
	case len(changes) > most:
		t.notef("round %d: %d tables change", before.Number, len(changes))
	default:
		for _, change := range changes {
			t.notef("round %d: %s", before.Number, change)
		}
	}
	if t.Pairing != tournament.RoundRobin {
		return
	}
	t.notef("the tables are redrawn from round %d on; print again any sheets for those rounds", before.Number)
	if pairs := t.NeverMeeting(); pairs > 0 {
		t.notef("%s of players will not meet; for more rounds, add boards under rounds in %s", phrase.Count(pairs, "pair"), t.ManifestPath())
	}
}

// PairNext pairs the first round that has no tables, if there is one and it is due.
func (t *Tournament) PairNext() (paired bool, err error) {
	unpaired := func(round tournament.Round) bool { return !t.IsPaired(round) }
	if !slices.ContainsFunc(t.Rounds, unpaired) {
		return false, nil
	}
	err = t.change(func() error {
		rounds, err := t.Score()
		number := slices.IndexFunc(t.Rounds, unpaired) + 1
		switch {
		case err != nil, number == 0:
		case t.CanPair(number, rounds, false) == nil:
			t.Pair(number, t.Standings(rounds))
			paired = true
		default:
			t.notef("round %d cannot be paired until the other lists of round %d are in; run again then", number, number-1)
		}
		return err
	})
	return paired, err
}

// CheckPaired refuses a round whose tables are not known yet.
func (t *Tournament) CheckPaired(round tournament.Round) error {
	if t.IsPaired(round) {
		return nil
	}
	return fmt.Errorf("round %d is not paired yet; when the lists before it are in, run gobble tournament pair %s", round.Number, t.Dir)
}
