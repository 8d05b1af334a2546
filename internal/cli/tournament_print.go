package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"gobble/internal/club/folder"
	"gobble/internal/config"
	"gobble/internal/game/deal"
	"gobble/internal/game/scoring"
	"gobble/internal/game/tournament"
	"gobble/internal/output/pages"
	"gobble/internal/output/report"
	"gobble/internal/term/console"
)

// The parts of a tournament's PDF. They are the values of --only.
const (
	tablesPart    = "tables"
	sheetsPart    = "sheets"
	answersPart   = "answers"
	standingsPart = "standings"
)

func printParts() []string { return []string{tablesPart, sheetsPart, answersPart, standingsPart} }

type tournamentPrintOptions struct {
	pages  pageFlags
	output outputFlags
	round  int
	only   []string
}

func newTournamentPrint(a *app) *cobra.Command {
	var opts tournamentPrintOptions
	cmd := &cobra.Command{
		Use:   "print DIR",
		Short: "Make a PDF of sheets, answers and standings",
		Long: `Make a PDF for the event: who sits where, a named sheet for each player and round,
the referee's answers, and the standings so far. Each part starts on a page of its own.`,
		Example: `  gobble tournament print club -o event.pdf
  gobble tournament print club --round 3 -o round-3.pdf
  gobble tournament print club --only standings -o results.pdf`,
		Args: needFolder(),
		RunE: func(_ *cobra.Command, args []string) error { return opts.run(a, args[0]) },
	}
	cmd.Flags().IntVar(&opts.round, "round", 0, "print round `N` alone (default: every round that is paired)")
	cmd.Flags().StringSliceVar(&opts.only, "only", nil, "print only these `PARTS`: "+strings.Join(printParts(), ", "))
	opts.pages.add(cmd)
	// A referee needs the rare words too.
	opts.pages.answers = string(pages.AllAnswers)
	cmd.Flags().Lookup("answers").DefValue = opts.pages.answers
	opts.output.add(cmd, formats{report.PDF, report.PDF, nil})
	return cmd
}

func (opts *tournamentPrintOptions) wants(part string) bool {
	return len(opts.only) == 0 || slices.Contains(opts.only, part)
}

func (opts *tournamentPrintOptions) run(a *app, dir string) error {
	if err := opts.pages.check(); err != nil {
		return err
	}
	for _, part := range opts.only {
		if !slices.Contains(printParts(), part) {
			return console.Usagef("--only: there is no part %q; choose from %s", part, strings.Join(printParts(), ", "))
		}
	}
	settings, err := a.settingsOrFlags()
	if err != nil {
		return err
	}
	return a.writePDF(&opts.output, func() (*pages.Document, error) {
		book, err := a.openBook(dir)
		if err != nil {
			return nil, err
		}
		opts.pages.title = cmp.Or(opts.pages.title, book.Title)
		p := eventPages{book, opts.pages.document(settings), eventWordingFor(book.List.Language.Code)}
		if err := opts.addParts(a, p); err != nil {
			return nil, err
		}
		if p.document.Pages() == 0 {
			return nil, console.Usagef("--only %s leaves nothing to print for this tournament", strings.Join(opts.only, ","))
		}
		return p.document, nil
	})
}

// settingsOrFlags is for a command that takes only details from the settings, and so can do without broken ones.
func (a *app) settingsOrFlags() (*config.Settings, error) {
	settings, broken := a.settings()
	if broken == nil {
		return settings, nil
	}
	var all []string
	for _, key := range config.Keys() {
		all = append(all, key.Name)
	}
	settings, err := config.Load(new(config.File), a.flags, all...)
	if err == nil {
		a.Notef("%v; the default settings are used", broken)
	}
	return settings, err
}

func (opts *tournamentPrintOptions) addParts(a *app, p eventPages) error {
	rounds, err := opts.chooseRounds(a, p.book)
	if err != nil {
		return err
	}
	if opts.wants(tablesPart) && p.book.Pairing.HeadToHead() {
		p.addTables(rounds)
	}
	if opts.wants(sheetsPart) || opts.wants(answersPart) {
		puzzles, err := p.puzzles(a, rounds)
		if err != nil {
			return err
		}
		if opts.wants(sheetsPart) {
			for i, round := range rounds {
				p.addSheets(round, puzzles[i])
			}
		}
		if opts.wants(answersPart) {
			p.document.AddAnswers(puzzles, opts.pages.which())
		}
	}
	if !opts.wants(standingsPart) {
		return nil
	}
	standings, err := a.standingsOf(p.book)
	if err == nil {
		p.addStandings(standings)
	}
	return err
}

func (opts *tournamentPrintOptions) chooseRounds(a *app, book *folder.Book) ([]tournament.Round, error) {
	if a.flags.Changed("round") {
		round, err := findRound(book, opts.round)
		if err == nil && !book.IsPaired(round) {
			err = notPaired(book, round)
		}
		return []tournament.Round{round}, err
	}
	paired := slices.DeleteFunc(slices.Clone(book.Rounds), func(round tournament.Round) bool { return !book.IsPaired(round) })
	if later := len(book.Rounds) - len(paired); later > 0 && opts.wants(sheetsPart) {
		a.Notef("%s still to be paired will need printing later, with --round", report.Count(later, "round"))
	}
	return paired, nil
}

// eventPages adds a tournament's pages to a document.
type eventPages struct {
	book     *folder.Book
	document *pages.Document
	say      eventWording
}

func (p eventPages) puzzles(a *app, rounds []tournament.Round) ([]pages.Puzzle, error) {
	setter, err := a.setter(termsOf(p.book))
	if err != nil {
		return nil, err
	}
	puzzles := make([]pages.Puzzle, len(rounds))
	for i, round := range rounds {
		if puzzles[i], err = setter.Puzzle(deal.Dealt{Board: round.Board, Index: uint64(round.Number)}); err != nil {
			return nil, err
		}
		puzzles[i].Label = fmt.Sprintf(p.say.round, round.Number)
	}
	a.noteBlocked(puzzles, "gobble tournament new --family deals boards that hide none")
	return puzzles, nil
}

func (p eventPages) addTables(rounds []tournament.Round) {
	var tables []pages.Table
	for _, round := range rounds {
		table := pages.Table{Title: fmt.Sprintf(p.say.round, round.Number), Header: []string{p.say.table, p.say.standings.Player, p.say.opponent}, Align: "cll"}
		seating, byes := p.book.Seating(round)
		for i, players := range seating {
			table.Rows = append(table.Rows, append([]string{strconv.Itoa(i + 1)}, players...))
		}
		for _, name := range byes {
			table.Rows = append(table.Rows, []string{p.say.standings.Bye, name})
		}
		tables = append(tables, table)
	}
	p.document.AddTables(p.say.tables, tables...)
}

func (p eventPages) addSheets(round tournament.Round, puzzle pages.Puzzle) {
	page := pages.Worksheet{Puzzle: puzzle, NoTargets: true, Subtitle: fmt.Sprintf(p.say.time, report.Clock(p.book.Duration))}
	if p.book.Sharing == scoring.CancelShared {
		page.Rule = p.say.sharedRule
	}
	time := page.Subtitle
	tables, _ := p.book.Seating(round)
	for i, players := range tables {
		for k, player := range players {
			if page.Player = player; p.book.Pairing.HeadToHead() {
				page.Subtitle = fmt.Sprintf("%s %d  ·  %s: %s  ·  %s", p.say.table, i+1, p.say.opponent, players[1-k], time)
			}
			p.document.AddWorksheet(page)
		}
	}
}

func (p eventPages) addStandings(standings report.Standings) {
	rows, align := standings.Rows(p.say.standings, report.Style{})
	begun := standings.RoundsBegun()
	// The columns are rank and name, the totals, the rounds, and two about words.
	const nameEnd, mostBesideTotals, mostAlone = 2, 6, 8
	end := len(align) - 2
	start := end - begun
	columns := func(before, from, to int) pages.Table {
		table := pages.Table{Align: align[:before] + align[from:to]}
		for _, row := range rows {
			table.Rows = append(table.Rows, slices.Concat(row[:before], row[from:to]))
		}
		table.Header, table.Rows = table.Rows[0], table.Rows[1:]
		return table
	}
	tables := []pages.Table{columns(0, 0, len(align))}
	if begun > mostBesideTotals {
		tables[0] = columns(start, end, len(align))
		for from := start; from < end; from += mostAlone {
			tables = append(tables, columns(nameEnd, from, min(from+mostAlone, end)))
		}
	}
	p.document.AddTables(fmt.Sprintf(p.say.standingsAfter, begun, len(p.book.Rounds)), tables...)
}

// eventWording is the text that a tournament adds to the pages, which are in the language of its boards.
type eventWording struct {
	round, time, standingsAfter string // formats
	tables, table, opponent     string
	sharedRule                  string
	standings                   report.StandingsWording
}

func eventWordingFor(code string) eventWording {
	if code == "fi" {
		return eventWording{
			round: "Kierros %d", time: "Aikaa %s", standingsAfter: "Tilanne, %d/%d kierrosta pelattu",
			tables: "Pöytäjako", table: "Pöytä", opponent: "Vastustaja",
			sharedRule: "Sanasta ei saa pisteitä, jos se on myös toisella samassa pöydässä.",
			standings: report.StandingsWording{
				Rank: "Sija", Player: "Pelaaja", Wins: "Voitot", Points: "Pisteet", Words: "Sanat", BestWord: "Paras sana",
				Round: "K", Win: "V", Draw: "T", Loss: "H", Missing: "puuttuu", Bye: "vapaa",
			},
		}
	}
	return eventWording{
		round: "Round %d", time: "Time %s", standingsAfter: "Standings, %d of %d rounds played",
		tables: "Who sits where", table: "Table", opponent: "Opponent",
		sharedRule: "A word scores nothing if somebody else at your table has it too.",
		standings:  report.EnglishStandings(),
	}
}
