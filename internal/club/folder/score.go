package folder

import (
	"cmp"
	"fmt"

	"gobble/internal/base/ordered"
	"gobble/internal/club/handin"
	"gobble/internal/game/tournament"
)

// scorer has what is read once for all rounds.
type scorer struct {
	*Tournament
	files *handin.Files
	turns map[int]map[string]tournament.Turn
}

// newScorer reads the top of the folder, and notes whatever there is not counted.
func (t *Tournament) newScorer() (scorer, error) {
	files, filesErr := t.handIn().Scan(t.note)
	turns, turnsErr := t.readTurns()
	for _, text := range files.Unused() {
		t.note(text)
	}
	return scorer{t, files, turns}, cmp.Or(filesErr, turnsErr)
}

func (s scorer) judge(round tournament.Round, note func(string)) ([]tournament.Table, error) {
	found, err := s.files.Find(round, note)
	if err != nil {
		return nil, err
	}
	lists, err := found.Lists()
	if err != nil {
		return nil, err
	}
	tables, err := s.Event.Judge(found.Round, s.Ruleset.Judge(nil), lists)
	for i := range tables {
		tables[i].Turns = s.turns[round.Number]
	}
	return tables, err
}

// Tables reads, judges and solves one round.
func (t *Tournament) Tables(round tournament.Round) ([]tournament.Table, error) {
	s, err := t.newScorer()
	if err != nil {
		return nil, err
	}
	tables, err := s.judge(round, t.note)
	if err != nil {
		return nil, err
	}
	if err := tournament.Solve(tables, t.Solver()); err != nil {
		return nil, fmt.Errorf("round %d: %w", round.Number, err)
	}
	return tables, nil
}

// Score reads and judges every round, on all cores.
func (t *Tournament) Score() ([]tournament.Outcomes, error) {
	// A job keeps its notes, so that they come out in the order of the rounds.
	type job struct {
		round    tournament.Round
		outcomes tournament.Outcomes
		notes    []string
		err      error
	}
	s, err := t.newScorer()
	if err != nil {
		return nil, err
	}
	produce := func(submit func(*job) bool) {
		for _, round := range t.Rounds {
			if !submit(&job{round: round}) {
				return
			}
		}
	}
	newWorker := func() func(*job) {
		search := t.Solver()
		return func(j *job) {
			var tables []tournament.Table
			tables, j.err = s.judge(j.round, func(text string) { j.notes = append(j.notes, text) })
			// A board that is too much work to solve still has scores. It lacks only the count of missed words.
			_ = tournament.Solve(tables, search)
			j.outcomes = t.Outcomes(j.round, tables)
		}
	}
	var rounds []tournament.Outcomes
	err = ordered.Run(produce, newWorker, func(j *job) error {
		for _, text := range j.notes {
			t.note(text)
		}
		rounds = append(rounds, j.outcomes)
		return j.err
	})
	return rounds, err
}
