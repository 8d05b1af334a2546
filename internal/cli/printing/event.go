package printing

import (
	"fmt"
	"slices"

	"gobble/internal/base/phrase"
	"gobble/internal/club/folder"
	"gobble/internal/game/tournament"
	"gobble/internal/output/pages"
)

const (
	tablesPart    = "tables"
	sheetsPart    = "sheets"
	answersPart   = "answers"
	standingsPart = "standings"
)

// EventParts names the parts of a tournament's PDF, in their order.
func EventParts() []string { return []string{tablesPart, sheetsPart, answersPart, standingsPart} }

// Event says what to print of a tournament.
type Event struct {
	Club *folder.Tournament
	// Round is nil for every round that is paired.
	Round *tournament.Round
	// Only has some of EventParts, or is empty for all.
	Only    []string
	Answers pages.Answers
	Note    func(string)
}

func (e Event) wants(part string) bool { return len(e.Only) == 0 || slices.Contains(e.Only, part) }

// AddTo adds the pages to a document.
func (e Event) AddTo(document *pages.Document) error {
	p, rounds := document.Event(e.Club.Event, e.Club.List.Wording()), e.rounds()
	if e.wants(tablesPart) && e.Club.Pairing.HeadToHead() {
		p.AddSeating(rounds)
	}
	if e.wants(sheetsPart) || e.wants(answersPart) {
		if err := e.addPuzzles(p, rounds); err != nil {
			return err
		}
	}
	if !e.wants(standingsPart) {
		return nil
	}
	standings, err := e.Club.Report(e.Note)
	if err == nil {
		p.AddStandings(standings)
	}
	return err
}

func (e Event) rounds() []tournament.Round {
	if e.Round != nil {
		return []tournament.Round{*e.Round}
	}
	paired := slices.DeleteFunc(slices.Clone(e.Club.Rounds), func(round tournament.Round) bool { return !e.Club.IsPaired(round) })
	if later := len(e.Club.Rounds) - len(paired); later > 0 && e.wants(sheetsPart) {
		e.Note(fmt.Sprintf("%s still to be paired will need printing later, with --round", phrase.Count(later, "round")))
	}
	return paired
}

func (e Event) addPuzzles(p pages.EventPages, rounds []tournament.Round) (err error) {
	for i := 0; i < len(rounds) && e.Club.Rolled; i++ {
		if rounds[i], err = e.Club.Settled(rounds[i]); err != nil {
			return err
		}
	}
	puzzles, err := p.Puzzles(rounds, e.Club.Terms, e.Note)
	if err != nil {
		return err
	}
	if !e.Club.Rolled {
		pages.NoteBlocked(p.Solved(puzzles), "gobble tournament new --family deals boards that hide none", e.Note)
	}
	if e.wants(sheetsPart) {
		for _, puzzle := range puzzles {
			p.AddSheets(puzzle, e.Club.Game.Duration)
		}
	}
	if e.wants(answersPart) {
		p.AddAnswers(p.Solved(puzzles), e.Answers)
	}
	return nil
}
