// Package generate is gobble generate.
package generate

import (
	"bufio"
	"cmp"

	"github.com/spf13/cobra"

	"gobble/internal/cli/app"
	"gobble/internal/cli/options"
	"gobble/internal/cli/printing"
	"gobble/internal/config"
	"gobble/internal/dealer"
	"gobble/internal/game/deal"
	"gobble/internal/output/pages"
	"gobble/internal/output/report"
	"gobble/internal/system/console"
	"gobble/internal/words/wordlist"
)

type flags struct {
	deal   options.Deal
	search maximizeFlags
	pages  printing.PuzzleFlags
	output options.Output
	count  int64
}

// Command returns the command.
func Command(a *app.App) *cobra.Command {
	var f flags
	cmd := &cobra.Command{
		Use:   "generate",
		Short: "Deal boards, as text or as sheets, books and pictures",
		Long: `Deal boards. A seed, a language, a size and a set of dice fix an endless series,
which is the same on every computer and in every release.

With -o FILE.pdf the boards become worksheets, cards or a book, with the answers on
pages of their own. With -o FILE.png or FILE.svg each becomes a picture.`,
		Example: `  gobble generate
  gobble generate --seed friday --count 10
  gobble generate --lang fi --size 5
  gobble generate --dice superbig --format json
  gobble generate -n 30 --difficulty easy --family --include winter,snow,sled --title "Class 3B" -o monday.pdf
  gobble generate -n 12 --per-page 6 --answers none -o cards.pdf
  gobble generate -n 100 --difficulty easy..hard --family --layout book --paper 6x9 -o book.pdf
  gobble generate --maximize points --rules classic --time 20s
  gobble generate --seed 42 --skip 1000000 -n 1000000 | gobble solve -f summary`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return f.run(a) },
	}
	cmd.Flags().Int64VarP(&f.count, "count", "n", 1, "deal `N` boards")
	options.AddRules(cmd)
	f.deal.Add(cmd)
	f.search.add(cmd)
	f.pages.Add(cmd)
	f.output.Add(cmd, report.Grid, report.Code, report.Letters, report.JSON, report.PDF, report.SVG, report.PNG)
	return cmd
}

func (f *flags) run(a *app.App) error {
	if f.count < 1 || f.count > options.MaxIndex {
		return console.Usagef("--count: %d is not a number of boards; give 1 or more", f.count)
	}
	if err := f.search.check(a); err != nil {
		return err
	}
	drawn, err := f.pages.IsDrawn(a, &f.output)
	if err != nil {
		return err
	}
	d, err := f.deal.Dealer(a)
	if err != nil {
		return err
	}
	if drawn {
		err = f.print(a, d)
	} else {
		err = f.output.Write(a, func(out report.Output) error { return f.write(a, d, out) })
	}
	if err == nil && f.search.interrupted {
		return console.Interrupted
	}
	return err
}

func (f *flags) print(a *app.App, d *dealer.Dealer) error {
	if err := pages.CheckPrintable(f.count, f.count*int64(d.Series.Size().Cells())); err != nil {
		return console.Usagef("--count %d: %w, with --seed and --skip", f.count, err)
	}
	terms, err := d.Terms(config.ForSolving)
	if err != nil {
		return err
	}
	job := printing.Job{PuzzleFlags: f.pages, App: a, Settings: d.Settings, Output: &f.output, Theme: d.Order.Include}
	if !d.Settings.Words(d.Series.Language.Code).Family {
		job.BlockedAdvice = "add --family for boards that hide none"
	}
	job.Terms = func(string) (wordlist.Terms, error) { return terms, nil }
	job.Boards = func() ([]deal.Dealt, error) {
		if d.Seed == "" {
			a.Notef("seed %s", d.Series.Seed)
		}
		if f.search.goal != "" {
			best, err := f.search.run(a, d)
			return []deal.Dealt{best}, err
		}
		defer options.ShowDealing(a, d, uint64(f.count))()
		return d.All(uint64(f.count))
	}
	return job.Run()
}

func (f *flags) write(a *app.App, d *dealer.Dealer, out report.Output) error {
	onTerminal := console.IsTerminal(out.Writer)
	// A grid on a terminal has the seed in its caption.
	if d.Seed == "" && (out.Format != report.Grid || !onTerminal) {
		a.Notef("seed %s", d.Series.Seed)
	}
	const bufferSize = 64 << 10
	buffer, writer := bufio.NewWriterSize(out, bufferSize), report.NewBoards(out.Format, out.Style, d.Series.Seed)
	stopBar := func() {}
	write := func(dealt deal.Dealt) error {
		text, err := writer.Append(buffer.AvailableBuffer(), dealt.Board, dealt.Index)
		if err != nil {
			return err
		}
		if onTerminal && len(text) > buffer.Available() {
			stopBar() // the boards are about to be shown where it is drawn
		}
		_, err = buffer.Write(text)
		return err
	}
	if f.search.goal != "" {
		best, err := f.search.run(a, d)
		if err != nil {
			return err
		}
		return cmp.Or(write(best), buffer.Flush())
	}
	stopBar = options.ShowDealing(a, d, uint64(f.count))
	err := d.Each(uint64(f.count), write)
	stopBar()
	return cmp.Or(err, buffer.Flush())
}
