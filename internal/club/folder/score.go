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
func (b *Book) Tables(round tournament.Round) ([]tournament.Table, error) {
	return b.tables(round, newRoster(b.Players), b.note)
}

func (b *Book) tables(round tournament.Round, players roster, note func(string)) ([]tournament.Table, error) {
	lists, err := b.readLists(round, players, note)
	if err != nil {
		return nil, err
	}
	return b.Judge(round, b.JudgeOf(round), lists)
}

// Score reads and judges every round, on all cores.
func (b *Book) Score() ([]tournament.Outcomes, error) {
	type job struct {
		round    tournament.Round
		outcomes tournament.Outcomes
		notes    []string
		err      error
	}
	if err := b.noteStrays(); err != nil {
		return nil, err
	}
	players := newRoster(b.Players)
	produce := func(submit func(*job) bool) {
		for _, round := range b.Rounds {
			if !submit(&job{round: round}) {
				return
			}
		}
	}
	score := func(j *job) {
		var tables []tournament.Table
		tables, j.err = b.tables(j.round, players, func(text string) { j.notes = append(j.notes, text) })
		j.outcomes = b.Outcomes(j.round, tables)
	}
	var rounds []tournament.Outcomes
	err := ordered.Run(produce, func() func(*job) { return score }, func(j *job) error {
		for _, text := range j.notes {
			b.note(text)
		}
		rounds = append(rounds, j.outcomes)
		return j.err
	})
	return rounds, err
}

// noteStrays names what looks like a round, a list or rulings at the top of the folder, but is not read.
func (b *Book) noteStrays() error {
	players := newRoster(b.Players)
	return eachFile(b.Dir, func(path string, file fs.DirEntry) error {
		name := strings.ToLower(file.Name())
		stem, _, _ := strings.Cut(name, ".")
		_, isList := players.owner(name)
		isRound := slices.ContainsFunc(b.Rounds, func(round tournament.Round) bool { return roundName(round) == stem })
		switch {
		case name == wordsFile, name == blockedFile:
		case stem+".txt" == allowFile, stem+".txt" == denyFile:
			b.noteMisnamed(path, stem+".txt")
		case isList && !file.IsDir():
			b.notef("%s is not counted; a list goes in the folder of its round, such as %s", path, b.RoundDir(b.Rounds[0]))
		case isRound && name == stem:
			b.noteMisnamed(path, stem)
		case strings.HasPrefix(name, "round") && !isRound:
			b.notef("%s is not counted; the rounds are %s to %s", path, roundName(b.Rounds[0]), roundName(b.Rounds[len(b.Rounds)-1]))
		}
		return nil
	})
}

// noteMisnamed notes a file unless its proper name leads to it, as Deny.txt's does only on some systems.
func (b *Book) noteMisnamed(path, proper string) {
	found, foundErr := os.Lstat(path)
	read, readErr := os.Lstat(b.path(proper))
	if foundErr == nil && (readErr != nil || !os.SameFile(found, read)) {
		b.notef("%s is not counted; what it holds belongs in %s", path, b.path(proper))
	}
}
