package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"gobble/internal/game/board"
	"gobble/internal/game/deal"
	"gobble/internal/input"
	"gobble/internal/output/report"
	"gobble/internal/term/console"
)

type printOptions struct {
	boards boardFlags
	pages  puzzleFlags
	output outputFlags
}

func newPrint(a *app) *cobra.Command {
	var opts printOptions
	cmd := &cobra.Command{
		Use:   "print [BOARD or FILE ...]",
		Short: "Lay given boards out on pages",
		Long: `Lay boards out as worksheets or cards in a PDF, with the answers on pages of their
own, or draw each as an SVG picture. Boards come from the arguments, from files or
from standard input. To deal and print in one step, give generate the same flags.`,
		Example: `  gobble print en:pers/latg/sine/ters -o sheet.pdf
  gobble print boards.txt --per-page 6 --title "Word club" -o cards.pdf
  gobble print snrt oiel eqtt rsat -o board.svg
  gobble generate -n 12 | gobble print --per-page 12 --answers none -f pdf | lp`,
		RunE: func(_ *cobra.Command, args []string) error { return opts.run(a, args) },
	}
	addRuleFlags(cmd)
	opts.boards.add(cmd)
	opts.pages.add(cmd)
	opts.output.add(cmd, formats{report.Grid, report.Grid, []report.Format{report.PDF, report.SVG}})
	return cmd
}

func (opts *printOptions) run(a *app, args []string) error {
	format, err := opts.pages.chooseFormat(a, &opts.output)
	if err != nil {
		return err
	}
	settings, err := a.settings()
	if err != nil {
		return err
	}
	reader, err := opts.boards.reader(a, settings)
	if err != nil {
		return err
	}
	if !isDrawn(format) {
		return opts.writeGrids(a, reader, args)
	}
	if err := a.checkWordFiles(settings, reader.Language.Code, forSolving); err != nil {
		return err
	}
	job := printJob{puzzleFlags: &opts.pages, app: a, settings: settings, output: &opts.output}
	job.blockedAdvice = "gobble generate --family deals boards that hide none"
	job.terms = func(code string) (report.Terms, error) { return a.terms(settings, code, forSolving) }
	job.boards = func() ([]deal.Dealt, error) { return a.allBoards(reader, args) }
	return job.run(format)
}

// writeGrids draws each board as it is read.
func (opts *printOptions) writeGrids(a *app, reader *input.BoardReader, args []string) error {
	faults := 0
	err := opts.output.write(a, func(out output) (err error) {
		writer := report.NewBoards(report.Grid, out.style, "")
		faults, err = a.eachBoard(reader, args, func(b board.Board) error {
			text, err := writer.Append(nil, b, 0)
			if err == nil {
				_, err = out.Write(text)
			}
			return err
		})
		return err
	})
	if err == nil && faults > 0 {
		return console.Failed
	}
	return err
}

// allBoards reads boards for pages. One bad board fails them all: a gap would
// go unnoticed until the sheets were handed out.
func (a *app) allBoards(reader *input.BoardReader, args []string) ([]deal.Dealt, error) {
	var boards []deal.Dealt
	var tiles int64
	faults, err := a.eachBoard(reader, args, func(b board.Board) error {
		b.Tiles = slices.Clone(b.Tiles)
		boards = append(boards, deal.Dealt{Board: b, Index: uint64(len(boards) + 1)})
		tiles += int64(len(b.Tiles))
		return checkPrintable(int64(len(boards)), tiles)
	})
	if err == nil && faults > 0 {
		err = fmt.Errorf("nothing was printed, as %s could not be read", report.Count(faults, "board"))
	}
	return boards, err
}

// eachBoard hands every good board to use, and reports and counts the bad ones. It fails if none is good.
func (a *app) eachBoard(reader *input.BoardReader, args []string, use func(board.Board) error) (faults int, err error) {
	// A person who types boards sees each mistake, and has another go.
	typed := a.asksForBoards(args)
	found := false
	reader.Emit = func(entry input.Entry) bool {
		if entry.Err == nil && err == nil {
			found, err = true, use(entry.Board)
		} else if err == nil {
			a.Complain(entry.Fault())
			if !typed {
				faults++
			}
		}
		return err == nil
	}
	a.readBoards(reader, args)
	switch {
	case found:
		return faults, err
	case faults > 0:
		return faults, console.Failed
	}
	return 0, errNoBoard
}
