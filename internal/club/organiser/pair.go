package organiser

import (
	"cmp"
	"slices"

	"gobble/internal/base/phrase"
	"gobble/internal/club/folder"
	"gobble/internal/club/results"
	"gobble/internal/game/tournament"
)

// Reseating is a change to who plays, and where.
type Reseating struct {
	// Round is the first round that changes, or 0 for the next round to be played.
	Round     int
	Add, Drop []string
	// Force pairs a Swiss round although lists are missing, or pairs a round again.
	Force bool
}

// Reseat stores a change, pairs its round if that is possible, and returns the round.
func Reseat(t *folder.Tournament, change Reseating) (round tournament.Round, err error) {
	err = t.Change(func() error {
		number, err := reseat(t, change)
		if err == nil {
			round = t.Rounds[number-1]
		}
		return err
	})
	return round, err
}

func reseat(t *folder.Tournament, c Reseating) (number int, err error) {
	playersChange, scored := len(c.Add)+len(c.Drop) > 0, *t
	if playersChange && !t.Pairing.HeadToHead() {
		scored.Warn = folder.IgnoreWarning // the change may make a list count, or not
	}
	rounds, err := results.Score(&scored)
	if err != nil {
		return 0, err
	}
	next := tournament.NextRound(rounds)
	number = cmp.Or(c.Round, next)
	changesTables := t.Pairing.HeadToHead() && (playersChange || c.Force)
	switch {
	case changesTables && (number < next || number > len(t.Rounds)):
		return 0, &TablesFixedError{Begun: next - 1, IsLast: next > len(t.Rounds), Manifest: t.ManifestPath()}
	case number > len(t.Rounds):
		return 0, &NoNextRoundError{t.ManifestPath()}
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
		t.UpdateTables(number)
	case t.Pairing == tournament.RoundRobin:
		t.Pair(number, nil)
	case wasPaired, wait == nil:
		t.Pair(number, t.Standings(rounds))
	case playersChange:
		t.Warnf("the change of players is stored; %w", wait)
	default:
		return 0, wait
	}
	if changesTables || (t.Pairing == tournament.RoundRobin && !wasPaired) {
		noteChanges(t, before)
	}
	return number, nil
}

// noteNextIsPaired is called after a board or a total is entered. In a Swiss, that may change the standings by which
// the next round was paired.
func noteNextIsPaired(t *folder.Tournament, number int) {
	if t.Pairing == tournament.Swiss && number < len(t.Rounds) && t.IsPaired(t.Rounds[number]) {
		t.Warn(&AlreadyPairedWarning{t.Dir, number + 1})
	}
}

// noteChanges says how the tables of a round have changed, and whether later rounds have changed too.
func noteChanges(t *folder.Tournament, before tournament.Round) {
	const most = 12
	switch changes := t.Changes(before, t.Rounds[before.Number-1]); {
	case len(before.Tables) == 0:
	case len(changes) == 0:
		t.Warnf("round %d: no table changes", before.Number)
	case len(changes) > most:
		t.Warnf("round %d: %d tables change", before.Number, len(changes))
	default:
		for _, change := range changes {
			t.Warnf("round %d: %s", before.Number, change)
		}
	}
	if t.Pairing != tournament.RoundRobin {
		return
	}
	t.Warnf("the tables are redrawn from round %d on; print again any sheets for those rounds", before.Number)
	if pairs := t.NeverMeeting(); pairs > 0 {
		t.Warnf("%s of players will not meet; for more rounds, "+
			"add boards under rounds in %s", phrase.Count(pairs, "pair"), t.ManifestPath())
	}
}

// PairNext pairs the first round that has no tables, if the round before it is complete.
func PairNext(t *folder.Tournament) (paired bool, err error) {
	unpaired := func(round tournament.Round) bool { return !t.IsPaired(round) }
	if !slices.ContainsFunc(t.Rounds, unpaired) {
		return false, nil
	}
	err = t.Change(func() error {
		rounds, err := results.Score(t)
		number := slices.IndexFunc(t.Rounds, unpaired) + 1
		switch {
		case err != nil, number == 0:
		case t.CanPair(number, rounds, false) == nil:
			t.Pair(number, t.Standings(rounds))
			paired = true
		default:
			t.Warnf("round %d cannot be paired until the other lists of round %d are in; run again then",
				number, number-1)
		}
		return err
	})
	return paired, err
}
