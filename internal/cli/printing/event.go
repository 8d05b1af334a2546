package printing

import (
	"slices"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/club/folder"
	"gobble/internal/club/results"
	"gobble/internal/game/tournament"
	"gobble/internal/output/canvas"
	"gobble/internal/output/pages"
	"gobble/internal/output/pages/event"
	"gobble/internal/output/report"
	"gobble/internal/system/console"
)

const (
	tablesPart    = "tables"
	sheetsPart    = "sheets"
	answersPart   = "answers"
	standingsPart = "standings"
)

// maxSheets limits the time and the disk space that one PDF takes. A round robin of 200 players has 39,800 sheets.
const maxSheets = 100_000

// EventParts names the parts of a tournament's PDF, in the order in which they are printed.
func EventParts() []string { return []string{tablesPart, sheetsPart, answersPart, standingsPart} }

// Event says what to print of a tournament.
type Event struct {
	Club *folder.Tournament
	// Title heads each player's sheet.
	Title string
	// Round is nil to print every round that has been paired.
	Round *tournament.Round
	// Only lists some of EventParts, or is empty to print them all.
	Only    []string
	Answers pages.Answers
	Note    func(string)
}

func (e Event) wants(part string) bool { return len(e.Only) == 0 || slices.Contains(e.Only, part) }

// Prepare reads and checks everything that the pages need, and returns the PDF for WritePDF to draw.
func (e Event) Prepare(document *pages.Document) (PDF, error) {
	p := event.Pages{
		Document: document, Event: e.Club.Event, Rounds: e.rounds(),
		Duration: e.Club.Game.Duration, Wording: e.Club.List.Wording(), Title: e.Title,
	}
	var sheets, boards int
	var standings report.Standings
	var err error
	if e.wants(sheetsPart) {
		if sheets = p.CountSheets(); sheets > maxSheets {
			return PDF{}, console.Usagef("one PDF holds at most %d sheets, and these rounds have %d; "+
				"print them one at a time with --round", maxSheets, sheets)
		}
	}
	if e.wants(sheetsPart) || e.wants(answersPart) {
		if boards, err = e.preparePuzzles(&p); err != nil {
			return PDF{}, err
		}
	}
	if e.wants(standingsPart) {
		if standings, err = results.Report(e.Club, e.Note); err != nil {
			return PDF{}, err
		}
	}
	addPages := func() error { return e.addPages(p, standings) }
	return PDF{document, addPages, sheets + pages.EstimateAnswerPages(boards, e.Answers), nil}, nil
}

func (e Event) rounds() []tournament.Round {
	if e.Round != nil {
		return []tournament.Round{*e.Round}
	}
	isUnpaired := func(round tournament.Round) bool { return !e.Club.IsPaired(round) }
	paired := slices.DeleteFunc(slices.Clone(e.Club.Rounds), isUnpaired)
	if later := len(e.Club.Rounds) - len(paired); later > 0 && e.wants(sheetsPart) {
		e.Note(phrase.Count(later, "round") + " still to be paired will need printing later, with --round")
	}
	return paired
}

// preparePuzzles gives the pages their boards and their puzzle maker. It makes each puzzle once, to find any problem
// before the first page is written, and returns the number of puzzles.
func (e Event) preparePuzzles(p *event.Pages) (count int, err error) {
	for i := 0; i < len(p.Rounds) && e.Club.Rolled; i++ {
		if p.Rounds[i], err = e.Club.WithSheets(p.Rounds[i]); err != nil {
			return 0, err
		}
	}
	if p.Maker, err = newPuzzleMaker(e.Club.Ruleset, e.Note); err != nil {
		return 0, err
	}
	var blocked blockedBoards
	fonts := canvas.NewFonts()
	err = p.EachPuzzle(func(tp event.TablePuzzle) error {
		count++
		blocked.check(tp.Puzzle)
		return checkTiles(fonts, tp.Puzzle)
	})
	if err == nil && !e.Club.Rolled {
		blocked.report("gobble tournament new --family deals boards that hide none", e.Note)
	}
	return count, err
}

func (e Event) addPages(p event.Pages, standings report.Standings) error {
	if e.wants(tablesPart) && e.Club.Pairing.HeadToHead() {
		p.AddSeating()
	}
	if e.wants(sheetsPart) {
		if err := p.AddSheets(); err != nil {
			return err
		}
	}
	if e.wants(answersPart) {
		if err := p.AddAnswers(e.Answers); err != nil {
			return err
		}
	}
	if e.wants(standingsPart) {
		p.AddStandings(standings)
	}
	if p.Document.Pages() == 0 {
		return console.Usagef("--only %s leaves nothing to print for this tournament", strings.Join(e.Only, ","))
	}
	return nil
}
