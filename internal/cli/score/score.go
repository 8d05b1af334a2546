// Package score is the command "gobble score".
package score

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"gobble/internal/cli/app"
	"gobble/internal/cli/flags"
	"gobble/internal/cli/options"
	"gobble/internal/config"
	"gobble/internal/game/board"
	"gobble/internal/game/scoring"
	"gobble/internal/game/spec"
	"gobble/internal/input/boards"
	"gobble/internal/input/lists"
	"gobble/internal/output/report"
	"gobble/internal/system/console"
	"gobble/internal/words/catalog"
)

type scoreOptions struct {
	boards    options.Boards
	output    options.Output
	layout    lists.Layout
	handicaps options.Handicaps
	board     flags.Optional[string]
}

// Command returns the command.
func Command(a *app.App) *cobra.Command {
	var o scoreOptions
	cmd := &cobra.Command{
		Use:   "score [FILE ...]",
		Short: "Judge word lists, of one player or many",
		Long: `Judge word lists: one from standard input, a file for each player, or a spreadsheet
(CSV or .xlsx) with a column for each player or a "player,word" row for each word.
A word that two or more players have scores for nobody. Lists that play has saved
name their board, and need no --board.`,
		Example: `  echo "tears plaster sing" | gobble score --board en:pers/latg/sine/ters
  gobble score -b "pers latg sine ters" ann.txt bob.txt
  gobble score -b board.txt club.csv --rules classic
  gobble score -b board.txt --dict none --keep-shared lists/*.txt
  gobble score -b board.txt dad.txt amy.txt --handicap dad=min4 --handicap amy=x2`,
		RunE: func(_ *cobra.Command, args []string) error { return o.run(a, options.FilePaths(args)) },
	}
	reading := flags.Under(cmd, "Reading the board and the lists")
	o.board.AddTo(reading, "board,b", "the `BOARD`: a code, letters, a file, or - for standard input")
	reading.Add(&o.layout, "players-in",
		"where a file has its players, if that is unclear: columns, rows, or none for one player's list")
	reading.AddGame(spec.Language)
	o.boards.Add(reading)
	flags.AddScoring(cmd, spec.KeepShared, spec.Penalty)
	o.handicaps.Add(cmd)
	flags.AddWordList(cmd)
	o.output.Add(cmd, report.Text, report.TSV, report.CSV, report.JSON)
	return cmd
}

func (o *scoreOptions) run(a *app.App, files []string) error {
	o.output.Inputs = append([]string{o.board.Value}, files...)
	if o.board.Value == "-" && slices.Contains(files, "-") {
		return console.Usagef("standard input cannot hold both the board and the words; name the players' files")
	}
	return o.output.Write(a, func(out report.Output) error {
		scores, err := o.judge(a, files)
		if err != nil {
			return err
		}
		for _, note := range scores.Handicaps().Notes(out.Format) {
			a.Note(note)
		}
		return out.Show(scores.Forms())
	})
}

func (o *scoreOptions) judge(a *app.App, files []string) (scores report.Scores, err error) {
	reader, settings, err := o.boards.Reader(a)
	if err != nil {
		return scores, err
	}
	lang, on, given := reader.Language, (*board.Board)(nil), ""
	if o.board.Given() {
		b, err := reader.ReadOne([]string{o.board.Value})
		if err != nil {
			return scores, o.badBoard(err, files[0])
		}
		lang, on, given = b.Language, &b, b.Code()
	}
	if err := settings.CheckWords(lang.Code, config.ForJudging); err != nil {
		return scores, err
	}
	if slices.Contains(files, "-") {
		options.AskForWords(a)
	}
	sheets, err := lists.ReadFiles(a.Files(), files, catalog.HeaderLabels(lang.Code))
	if err != nil {
		return scores, err
	}
	if code := sheets.Board(given); code != given {
		if b, err := reader.ReadText(code); err == nil {
			lang, on = b.Language, &b
			a.Notef("the board is %s, which the saved lists name", code)
		} else {
			a.Notef("the saved lists name the board %s, which cannot be used: %v", code, err)
		}
	}
	if scores.Ruleset, err = settings.Ruleset(lang.Code, config.ForJudging, a.Note); err != nil {
		return scores, err
	}
	err = o.score(a, &scores, sheets, on, settings.Game(lang.Code).Sharing)
	return scores, err
}

func (o *scoreOptions) score(a *app.App, scores *report.Scores, sheets lists.Sheets, on *board.Board,
	sharing scoring.Sharing) error {
	judge := scores.Ruleset.Judge(on)
	players, err := sheets.Lists(o.layout, "--players-in", judge)
	if err != nil {
		return err
	}
	if err := o.giveHandicaps(players); err != nil {
		return err
	}
	if scores.Results, err = judge.Table(players, sharing); err != nil {
		return err
	}
	if on == nil {
		a.Note("no word was checked against a board, only for length and spelling; give one with --board")
		return nil
	}
	solution, err := scores.Ruleset.Solver().Solve(*on)
	scores.Solution = &solution
	return err
}

func (o *scoreOptions) giveHandicaps(players []scoring.List) error {
	names := make([]string, len(players))
	for i, player := range players {
		names[i] = player.Name
	}
	handicaps, err := o.handicaps.For(names)
	for i, name := range names {
		players[i].Handicap = handicaps[name]
	}
	return err
}

// badBoard explains an error in --board. A common cause is that the shell has split the board into several arguments.
func (o *scoreOptions) badBoard(err error, next string) error {
	if next != "-" && !boards.IsFile(next) {
		return fmt.Errorf("--board: %q is not a whole board, and %q is not a file; "+
			"put quotes round a board with spaces in it",
			o.board.Value, next)
	}
	return fmt.Errorf("--board: %w", boards.Unplaced(err))
}
