// Package print is the command "gobble print".
package print

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"gobble/internal/base/phrase"
	"gobble/internal/cli/app"
	"gobble/internal/cli/dealing"
	"gobble/internal/cli/flags"
	"gobble/internal/cli/options"
	"gobble/internal/cli/printing"
	"gobble/internal/config"
	"gobble/internal/game/board"
	"gobble/internal/game/deal"
	"gobble/internal/game/spec"
	"gobble/internal/input/boards"
	"gobble/internal/output/report"
	"gobble/internal/system/console"
	"gobble/internal/words/puzzle"
	"gobble/internal/words/wordlist"
)

type printOptions struct {
	boards  options.Boards
	pages   printing.PuzzleFlags
	output  options.Output
	include flags.Optional[[]string]
}

// Command returns the command.
func Command(a *app.App) *cobra.Command {
	var o printOptions
	cmd := &cobra.Command{
		Use:   "print [BOARD or FILE ...]",
		Short: "Make sheets, pictures or a web page of boards that you have",
		Long: `Lay boards out as worksheets, cards or a book in a PDF, with the answers on pages of their
own; or draw each as a PNG or SVG picture; or make one playable web page of them. Boards come
from the arguments, from files or from standard input. To deal and print in one step, give
generate the same flags.`,
		Example: `  gobble print en:pers/latg/sine/ters -o sheet.pdf
  gobble print boards.txt --per-page 6 --title "Word club" -o cards.pdf
  gobble print snrt oiel eqtt rsat -o board.svg
  gobble print IMG_2041.jpg --format code
  gobble generate -n 12 | gobble print --per-page 12 --answers none -f pdf | lp`,
		RunE: func(_ *cobra.Command, args []string) error { return o.run(a, options.Paths(args)) },
	}
	o.include.AddTo(o.pages.Add(cmd), "include",
		"`WORDS` to mark as theme words on the boards that have them, or a file of them")
	reading := flags.Under(cmd, "Reading the boards")
	reading.AddGame(spec.Language)
	o.boards.Add(reading)
	flags.AddWordList(cmd)
	flags.AddScoring(cmd)
	o.output.Add(cmd,
		report.Grid, report.Grid, report.PDF, report.HTML, report.SVG, report.PNG,
		report.Code, report.Letters, report.JSON)
	return cmd
}

func (o *printOptions) run(a *app.App, args []string) error {
	o.output.Inputs, o.output.OverwritableInputs = slices.Concat(args, o.include.Value), args
	drawn, err := o.pages.IsDrawn(a, &o.output, o.include.Given())
	if err != nil {
		return err
	}
	reader, settings, err := o.boards.Reader(a)
	if err != nil {
		return err
	}
	if !drawn {
		return o.writeBoards(a, reader, args)
	}
	if err := settings.CheckWords(reader.Language.Code, config.ForSolving); err != nil {
		return err
	}
	theme, err := dealing.ReadIncluded(o.include.Value, reader.Language, a.Files())
	if err != nil {
		return err
	}
	return printing.Job{
		PuzzleFlags: o.pages, App: a, Settings: settings, Output: &o.output,
		BlockedAdvice: "gobble generate --family deals boards that hide none",
		Ruleset: func(code string) (wordlist.Ruleset, error) {
			return settings.Ruleset(code, config.ForSolving, a.Note)
		},
		Drafts: func() ([]puzzle.Draft, error) {
			all, err := o.allBoards(a, reader, args)
			return puzzle.Drafts(all, puzzle.PlainTheme(theme)), err
		},
	}.Run()
}

// writeBoards writes each board as it is read.
func (o *printOptions) writeBoards(a *app.App, reader *boards.Reader, args []string) error {
	badBoards, scoring := 0, *reader.Rules
	reader.KeepsMarks = true // these formats keep the marks under any rules
	err := o.output.Write(a, func(out report.Output) (err error) {
		writer, index := report.NewBoards(out.Format, out.Style, ""), uint64(0)
		writer.Rules = scoring
		badBoards, err = eachBoard(a, reader, args, func(b board.Board) error {
			index++
			text, err := writer.Append(nil, b, index)
			if err == nil {
				_, err = out.Write(text)
			}
			return err
		})
		if err == nil && badBoards > 0 && o.output.ReplacesInput(a) {
			return fmt.Errorf("%s is left as it is, as %s in it could not be read and would be lost",
				o.output.Path, phrase.Count(badBoards, "board"))
		}
		return err
	})
	if err == nil && badBoards > 0 {
		return console.Failed
	}
	return err
}

// allBoards reads boards for pages. One bad board fails them all: a gap would
// go unnoticed until the pages were handed out.
func (o *printOptions) allBoards(a *app.App, reader *boards.Reader, args []string) ([]deal.Dealt, error) {
	var all []deal.Dealt
	var tiles int64
	badBoards, err := eachBoard(a, reader, args, func(b board.Board) error {
		b.Tiles = slices.Clone(b.Tiles)
		all = append(all, deal.Dealt{Board: b, Index: uint64(len(all) + 1)})
		tiles += int64(len(b.Tiles))
		return o.pages.CheckSize(int64(len(all)), tiles)
	})
	if err == nil && badBoards > 0 {
		err = fmt.Errorf("nothing was printed, as %s could not be read", phrase.Count(badBoards, "board"))
	}
	return all, err
}

// eachBoard calls use with every good board, and reports and counts the bad ones. It fails if none is good.
func eachBoard(a *app.App, reader *boards.Reader, args []string, use func(board.Board) error) (
	badBoards int, err error) {
	found := false
	reader.Emit = func(entry boards.Entry) bool {
		if entry.Err == nil && err == nil {
			found, err = true, use(entry.Board)
		} else if err == nil {
			a.Complain(entry.LocatedError())
			if !reader.Asks(args) {
				badBoards++
			}
		}
		return err == nil
	}
	reader.ReadAll(args)
	switch {
	case found:
		return badBoards, err
	case badBoards > 0:
		return badBoards, console.Failed
	}
	return 0, boards.ErrNoBoard
}
