package folder

import (
	"io/fs"
	"os"
	"slices"
	"strings"

	"gobble/internal/base/ordered"
	"gobble/internal/game/tournament"
)

// Tables reads and judges the lists of one round.
func (t *Tournament) Tables(round tournament.Round) ([]tournament.Table, error) {
	return t.tables(round, t.roster(), t.note)
}

func (t *Tournament) tables(round tournament.Round, players roster, note func(string)) ([]tournament.Table, error) {
	lists, err := t.readLists(round, players, note)
	if err != nil {
		return nil, err
	}
	return t.Event.Judge(round, t.Terms.Judge(&round.Board), lists)
}

// Score reads and judges every round, on all cores.
func (t *Tournament) Score() ([]tournament.Outcomes, error) {
	type job struct {
		round    tournament.Round
		outcomes tournament.Outcomes
		notes    []string
		err      error
	}
	if err := t.noteStrays(); err != nil {
		return nil, err
	}
	players := t.roster()
	produce := func(submit func(*job) bool) {
		for _, round := range t.Rounds {
			if !submit(&job{round: round}) {
				return
			}
		}
	}
	score := func(j *job) {
		var tables []tournament.Table
		tables, j.err = t.tables(j.round, players, func(text string) { j.notes = append(j.notes, text) })
		j.outcomes = t.Outcomes(j.round, tables)
	}
	var rounds []tournament.Outcomes
	err := ordered.Run(produce, func() func(*job) { return score }, func(j *job) error {
		for _, text := range j.notes {
			t.note(text)
		}
		rounds = append(rounds, j.outcomes)
		return j.err
	})
	return rounds, err
}

// noteStrays names what looks like a round, a list or rulings at the top of the folder, but is not read.
func (t *Tournament) noteStrays() error {
	players := t.roster()
	return eachFile(t.Dir, func(path string, file fs.DirEntry) error {
		name := strings.ToLower(file.Name())
		stem, _, _ := strings.Cut(name, ".")
		_, isList := players.owner(name)
		isRound := slices.ContainsFunc(t.Rounds, func(round tournament.Round) bool { return roundName(round) == stem })
		switch {
		case name == wordsFile, name == blockedFile:
		case stem+".txt" == allowFile, stem+".txt" == denyFile:
			t.noteMisnamed(path, stem+".txt")
		case isList && !file.IsDir():
			t.notef("%s is not counted; a list goes in the folder of its round, such as %s", path, t.RoundDir(t.Rounds[0]))
		case isRound && name == stem:
			t.noteMisnamed(path, stem)
		case strings.HasPrefix(name, "round") && !isRound:
			t.notef("%s is not counted; the rounds are %s to %s", path, roundName(t.Rounds[0]), roundName(t.Rounds[len(t.Rounds)-1]))
		}
		return nil
	})
}

// noteMisnamed notes a file unless its proper name leads to it, as Deny.txt's does only on some systems.
func (t *Tournament) noteMisnamed(path, proper string) {
	found, foundErr := os.Lstat(path)
	read, readErr := os.Lstat(t.path(proper))
	if foundErr == nil && (readErr != nil || !os.SameFile(found, read)) {
		t.notef("%s is not counted; what it holds belongs in %s", path, t.path(proper))
	}
}
