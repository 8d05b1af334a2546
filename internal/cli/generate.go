package cli

import (
	"bufio"
	"cmp"
	"slices"

	"github.com/spf13/cobra"

	"gobble/internal/config"
	"gobble/internal/game/deal"
	"gobble/internal/output/report"
	"gobble/internal/term/console"
)

type generateOptions struct {
	deal   dealFlags
	search maximizeFlags
	pages  puzzleFlags
	output outputFlags
	count  int64
}

func newGenerate(a *app) *cobra.Command {
	var opts generateOptions
	cmd := &cobra.Command{
		Use:   "generate",
		Short: "Deal boards from a seed and a language",
		Long: `Deal boards. A seed, a language, a size and a set of dice fix an endless series,
which is the same on every computer and in every release.

With -o FILE.pdf the boards become worksheets or cards, with the answers on pages of
their own. With -o FILE.svg each becomes a picture.`,
		Example: `  gobble generate
  gobble generate --seed friday --count 10
  gobble generate --lang fi --size 5
  gobble generate --dice superbig --format json
  gobble generate -n 30 --difficulty easy --family --include winter,snow,sled --title "Class 3B" -o monday.pdf
  gobble generate -n 12 --per-page 6 --answers none -o cards.pdf
  gobble generate --maximize points --rules classic --time 20s
  gobble generate --seed 42 --skip 1000000 -n 1000000 | gobble solve -f summary`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return opts.run(a) },
	}
	cmd.Flags().Int64VarP(&opts.count, "count", "n", 1, "deal `N` boards")
	addRuleFlags(cmd)
	opts.deal.add(cmd)
	opts.search.add(cmd)
	opts.pages.add(cmd)
	opts.output.add(cmd, formats{report.Grid, report.Code, []report.Format{report.Letters, report.JSON, report.PDF, report.SVG}})
	return cmd
}

func (opts *generateOptions) run(a *app) error {
	if opts.count < 1 || opts.count > maxIndex {
		return console.Usagef("--count: %d is not a number of boards; give 1 or more", opts.count)
	}
	if err := opts.search.check(a); err != nil {
		return err
	}
	format, err := opts.pages.chooseFormat(a, &opts.output)
	if err != nil {
		return err
	}
	settings, err := a.settings()
	if err != nil {
		return err
	}
	dealer, err := opts.deal.dealer(a, settings)
	if err != nil {
		return err
	}
	if isDrawn(format) {
		err = opts.print(a, settings, dealer, format)
	} else {
		err = opts.output.write(a, func(out output) error { return opts.writeBoards(a, out, dealer) })
	}
	if err == nil && opts.search.interrupted {
		return console.Interrupted
	}
	return err
}

// each hands the boards to use: the dealer's, or the one that a search finds.
func (opts *generateOptions) each(a *app, dealer *dealer, use func(deal.Dealt) error) error {
	if opts.search.goal == "" {
		return dealer.each(opts.count, use)
	}
	best, err := opts.search.run(a, dealer)
	if err != nil {
		return err
	}
	return use(best)
}

func (opts *generateOptions) print(a *app, settings *config.Settings, dealer *dealer, format report.Format) error {
	if err := checkPrintable(opts.count, opts.count*int64(dealer.series.Size().Cells())); err != nil {
		return console.Usagef("--count %d: %w, with --seed and --skip", opts.count, err)
	}
	choice, err := a.wordChoice(settings, dealer.series.Language.Code, forSolving)
	if err != nil {
		return err
	}
	job := printJob{puzzleFlags: &opts.pages, app: a, settings: settings, output: &opts.output}
	if !choice.Family {
		job.blockedAdvice = "add --family for boards that hide none"
	}
	job.terms = func(string) (report.Terms, error) { return dealer.terms(forSolving) }
	job.boards = func() (boards []deal.Dealt, err error) {
		if opts.deal.isFresh() {
			a.Notef("seed %s", dealer.series.Seed)
		}
		err = opts.each(a, dealer, func(dealt deal.Dealt) error {
			dealt.Board.Tiles = slices.Clone(dealt.Board.Tiles)
			boards = append(boards, dealt)
			return nil
		})
		return boards, err
	}
	return job.run(format)
}

func (opts *generateOptions) writeBoards(a *app, out output, dealer *dealer) error {
	if captioned := out.format == report.Grid && console.IsTerminal(out.Writer); opts.deal.isFresh() && !captioned {
		a.Notef("seed %s", dealer.series.Seed)
	}
	const bufferSize = 64 << 10
	buffer := bufio.NewWriterSize(out, bufferSize)
	writer := report.NewBoards(out.format, out.style, dealer.series.Seed)
	err := opts.each(a, dealer, func(dealt deal.Dealt) error {
		text, err := writer.Append(buffer.AvailableBuffer(), dealt.Board, dealt.Index)
		if err == nil {
			_, err = buffer.Write(text)
		}
		return err
	})
	return cmp.Or(err, buffer.Flush())
}
