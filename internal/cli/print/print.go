// Package print is gobble print.
package print

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"gobble/internal/base/phrase"
	"gobble/internal/cli/app"
	"gobble/internal/cli/options"
	"gobble/internal/cli/printing"
	"gobble/internal/config"
	"gobble/internal/dealer"
	"gobble/internal/game/board"
	"gobble/internal/game/deal"
	"gobble/internal/input/boards"
	"gobble/internal/output/pages"
	"gobble/internal/output/report"
	"gobble/internal/system/console"
	"gobble/internal/words/wordlist"
)

type flags struct {
	boards  options.Boards
	pages   printing.PuzzleFlags
	output  options.Output
	include []string
}

// Command returns the command.
func Command(a *app.App) *cobra.Command {
	var f flags
	cmd := &cobra.Command{
		Use:   "print [BOARD or FILE ...]",
		Short: "Make sheets or pictures of boards that you have",
		Long: `Lay boards out as worksheets, cards or a book in a PDF, with the answers on pages of their
own, or draw each as a PNG or SVG picture. Boards come from the arguments, from files or
from standard input. To deal and print in one step, give generate the same flags.`,
		Example: `  gobble print en:pers/latg/sine/ters -o sheet.pdf
  gobble print boards.txt --per-page 6 --title "Word club" -o cards.pdf
  gobble print snrt oiel eqtt rsat -o board.svg
  gobble print IMG_2041.jpg --format code
  gobble generate -n 12 | gobble print --per-page 12 --answers none -f pdf | lp`,
		RunE: func(_ *cobra.Command, args []string) error { return f.run(a, options.Paths(args)) },
	}
	cmd.Flags().StringArrayVar(&f.include, "include", nil, "`WORDS` to mark as theme words on the boards that have them, or a file of them")
	options.AddRules(cmd)
	f.boards.Add(cmd)
	f.pages.Add(cmd)
	f.output.Add(cmd, report.Grid, report.Grid, report.PDF, report.SVG, report.PNG, report.Code, report.Letters, report.JSON)
	return cmd
}

func (f *flags) run(a *app.App, args []string) error {
	f.output.Inputs, f.output.Tidies = args, args
	drawn, err := f.pages.IsDrawn(a, &f.output)
	if err != nil {
		return err
	}
	reader, settings, err := f.boards.Reader(a)
	if err != nil {
		return err
	}
	if !drawn && a.Given("include") {
		return console.Usagef("--include marks words on pages; add -o FILE.pdf")
	} else if !drawn {
		return f.writeBoards(a, reader, args)
	}
	if err := settings.CheckWords(reader.Language.Code, config.ForSolving); err != nil {
		return err
	}
	theme, err := dealer.Included(f.include, reader.Language, a.Files())
	if err != nil {
		return err
	}
	return printing.Job{
		PuzzleFlags: f.pages, App: a, Settings: settings, Output: &f.output, Theme: theme,
		BlockedAdvice: "gobble generate --family deals boards that hide none",
		Terms:         func(code string) (wordlist.Terms, error) { return settings.Terms(code, config.ForSolving, a.Note) },
		Boards:        func() ([]deal.Dealt, error) { return allBoards(a, reader, args) },
	}.Run()
}

// writeBoards writes each board as it is read.
func (f *flags) writeBoards(a *app.App, reader *boards.Reader, args []string) error {
	faults := 0
	err := f.output.Write(a, func(out report.Output) (err error) {
		writer, index := report.NewBoards(out.Format, out.Style, ""), uint64(0)
		faults, err = eachBoard(a, reader, args, func(b board.Board) error {
			index++
			text, err := writer.Append(nil, b, index)
			if err == nil {
				_, err = out.Write(text)
			}
			return err
		})
		if err == nil && faults > 0 && f.output.ReplacesInput(a) {
			return fmt.Errorf("%s is left as it is, as %s in it could not be read and would be lost", f.output.Path, phrase.Count(faults, "board"))
		}
		return err
	})
	if err == nil && faults > 0 {
		return console.Failed
	}
	return err
}

// allBoards reads boards for pages. One bad board fails them all: a gap would
// go unnoticed until the pages were handed out.
func allBoards(a *app.App, reader *boards.Reader, args []string) ([]deal.Dealt, error) {
	var all []deal.Dealt
	var tiles int64
	faults, err := eachBoard(a, reader, args, func(b board.Board) error {
		b.Tiles = slices.Clone(b.Tiles)
		all = append(all, deal.Dealt{Board: b, Index: uint64(len(all) + 1)})
		tiles += int64(len(b.Tiles))
		return pages.CheckPrintable(int64(len(all)), tiles)
	})
	if err == nil && faults > 0 {
		err = fmt.Errorf("nothing was printed, as %s could not be read", phrase.Count(faults, "board"))
	}
	return all, err
}

// eachBoard hands every good board to use, and reports and counts the bad ones. It fails if none is good.
func eachBoard(a *app.App, reader *boards.Reader, args []string, use func(board.Board) error) (faults int, err error) {
	found := false
	reader.Emit = func(entry boards.Entry) bool {
		if entry.Err == nil && err == nil {
			found, err = true, use(entry.Board)
		} else if err == nil {
			a.Complain(entry.Fault())
			if !reader.Asks(args) {
				faults++
			}
		}
		return err == nil
	}
	reader.ReadAll(args)
	switch {
	case found:
		return faults, err
	case faults > 0:
		return faults, console.Failed
	}
	return 0, boards.ErrNoBoard
}
