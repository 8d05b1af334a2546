package folder

import (
	"cmp"
	"fmt"

	"gobble/internal/base/ordered"
	"gobble/internal/game/tournament"
)

// Tables reads, judges and solves one round.
func (t *Tournament) Tables(round tournament.Round) ([]tournament.Table, error) {
	s, err := t.survey(t.note)
	turns, unreadable := t.readTurns()
	if err := cmp.Or(err, unreadable); err != nil {
		return nil, err
	}
	tables, err := s.judge(round, turns[round.Number], t.note)
	if err != nil {
		return nil, err
	}
	if err := tournament.Solve(tables, t.Solver()); err != nil {
		return nil, fmt.Errorf("round %d: %w", round.Number, err)
	}
	return tables, nil
}

// Settled returns a round with the boards and the totals that its sheets have.
func (t *Tournament) Settled(round tournament.Round) (tournament.Round, error) {
	f, err := t.find(round, t.note)
	if err != nil {
		return round, err
	}
	return f.round, nil
}

func (t *Tournament) find(round tournament.Round, note func(string)) (*finder, error) {
	s, err := t.survey(note)
	if err != nil {
		return nil, err
	}
	return s.find(round, note)
}

func quiet(string) {}

func (s *survey) judge(round tournament.Round, turns map[string]tournament.Turn, note func(string)) ([]tournament.Table, error) {
	f, err := s.find(round, note)
	if err != nil {
		return nil, err
	}
	lists, err := f.readLists()
	if err != nil {
		return nil, err
	}
	tables, err := s.club.Event.Judge(f.round, s.club.Terms.Judge(nil), lists)
	for i := range tables {
		tables[i].Turns = turns
	}
	return tables, err
}

// Score reads and judges every round, on all cores.
func (t *Tournament) Score() ([]tournament.Outcomes, error) {
	type job struct {
		round    tournament.Round
		outcomes tournament.Outcomes
		notes    []string
		err      error
	}
	s, err := t.survey(t.note)
	if err == nil {
		err = s.noteStrays()
	}
	turns, unreadable := t.readTurns()
	if err := cmp.Or(err, unreadable); err != nil {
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
			tables, j.err = s.judge(j.round, turns[j.round.Number], func(text string) { j.notes = append(j.notes, text) })
			_ = tournament.Solve(tables, search) // a board that is too much work has scores, only no count of missed words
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
