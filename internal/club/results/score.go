// Package results scores a tournament from the files in its folder. No score is ever stored.
package results

import (
	"cmp"
	"fmt"

	"gobble/internal/base/ordered"
	"gobble/internal/club/folder"
	"gobble/internal/club/handin"
	"gobble/internal/club/turns"
	"gobble/internal/game/tournament"
)

// scorer holds the files that are read once for all rounds.
type scorer struct {
	*folder.Tournament
	files *handin.Files
	turns turns.Log
}

// newScorer reads the top of the folder, and notes everything there that is not counted.
func newScorer(t *folder.Tournament) (scorer, error) {
	files, filesErr := t.HandIns().Scan(t.Warn)
	log, turnsErr := t.Turns()
	for _, problem := range files.Unused() {
		t.Warn(problem)
	}
	return scorer{t, files, log}, cmp.Or(filesErr, turnsErr)
}

func (s scorer) judge(round tournament.Round, warn func(error)) ([]tournament.Table, error) {
	found, err := s.files.Find(round, warn)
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
func Tables(t *folder.Tournament, round tournament.Round) ([]tournament.Table, error) {
	s, err := newScorer(t)
	if err != nil {
		return nil, err
	}
	tables, err := s.judge(round, t.Warn)
	if err != nil {
		return nil, err
	}
	if err := tournament.Solve(tables, t.Solver()); err != nil {
		return nil, fmt.Errorf("round %d: %w", round.Number, err)
	}
	return tables, nil
}

// JudgeAll reads and judges the tables of every round. It does not solve their boards.
func JudgeAll(t *folder.Tournament) (rounds [][]tournament.Table, err error) {
	s, err := newScorer(t)
	for i := 0; err == nil && i < len(t.Rounds); i++ {
		var tables []tournament.Table
		tables, err = s.judge(t.Rounds[i], t.Warn)
		rounds = append(rounds, tables)
	}
	return rounds, err
}

// Score reads and judges every round, on all cores.
func Score(t *folder.Tournament) ([]tournament.Outcomes, error) {
	// A job keeps its notes, so that they come out in the order of the rounds.
	type job struct {
		round    tournament.Round
		outcomes tournament.Outcomes
		notes    []error
		err      error
	}
	s, err := newScorer(t)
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
			tables, j.err = s.judge(j.round, func(problem error) { j.notes = append(j.notes, problem) })
			// A board that is too much work to solve still has scores. It lacks only the count of missed words.
			_ = tournament.Solve(tables, search)
			j.outcomes = t.Outcomes(j.round, tables)
		}
	}
	var rounds []tournament.Outcomes
	err = ordered.Run(produce, newWorker, func(j *job) error {
		for _, problem := range j.notes {
			t.Warn(problem)
		}
		rounds = append(rounds, j.outcomes)
		return j.err
	})
	return rounds, err
}
