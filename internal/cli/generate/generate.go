// Package generate is the command "gobble generate".
package generate

import (
	"bufio"
	"cmp"

	"github.com/spf13/cobra"

	"gobble/internal/cli/app"
	"gobble/internal/cli/dealing"
	"gobble/internal/cli/flags"
	"gobble/internal/cli/options"
	"gobble/internal/cli/printing"
	"gobble/internal/config"
	"gobble/internal/game/deal"
	"gobble/internal/game/spec"
	"gobble/internal/output/report"
	"gobble/internal/system/console"
	"gobble/internal/words/puzzle"
	"gobble/internal/words/wordlist"
)

type generateOptions struct {
	search maximizeOptions
	term   termOptions
	pages  printing.PuzzleFlags
	output options.Output
	count  flags.Optional[int64]
}

// Command returns the command.
func Command(a *app.App) *cobra.Command {
	o := generateOptions{count: flags.Optional[int64]{Value: 1}}
	cmd := &cobra.Command{
		Use:   "generate",
		Short: "Deal boards, as text or as sheets, books, pictures and web pages",
		Long: `Deal boards. A seed, a language, a size and a set of dice fix an endless series,
which is the same on every computer and in every release.

With -o FILE.pdf the boards become worksheets, cards or a book, with the answers on
pages of their own. With -o FILE.png or FILE.svg each becomes a picture, and with
-o FILE.html they become one web page that anybody can play.`,
		Example: `  gobble generate
  gobble generate --seed friday --count 10
  gobble generate --lang fi --size 5
  gobble generate --dice superbig --format json
  gobble generate -n 30 --difficulty easy --family --include winter,snow,sled --title "Class 3B" -o monday.pdf
  gobble generate --puzzles term.xlsx --players class.csv --word-bank clues --lowercase -o term.pdf
  gobble generate --daily=2027-01-01..2027-12-31 --family --title "Daily Hunt" -o index.html
  gobble generate -n 12 --per-page 6 --answers none -o cards.pdf
  gobble generate -n 100 --difficulty easy..hard --family --layout book --paper 6x9 -o book.pdf
  gobble generate --maximize points --rules classic --time 20s
  gobble generate --seed 42 --skip 1000000 -n 1000000 | gobble solve -f summary`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return o.run(a) },
	}
	series := flags.Under(cmd, "Which boards")
	o.count.AddTo(series, "count,n", "deal `N` boards")
	dealing.AddSeriesFlags(series)
	cmd.Flag(spec.Daily).Usage += ", and --daily=FROM..TO each day's"
	dealing.AddConstraintFlags(cmd)
	o.term.add(cmd)
	o.pages.Add(cmd)
	flags.AddWordList(cmd)
	flags.AddScoring(cmd)
	o.search.add(cmd)
	o.output.Add(cmd, report.Grid, report.Code, report.Letters, report.JSON, report.PDF, report.HTML,
		report.SVG, report.PNG)
	return cmd
}

func (o *generateOptions) run(a *app.App) error {
	if o.count.Value < 1 || o.count.Value > spec.MaxIndex {
		return console.Usagef("--count: %d is not a number of boards; give 1 or more", o.count.Value)
	}
	if err := o.search.check(a.Flags, o.count.Given()); err != nil {
		return err
	}
	if err := o.term.check(a, o.count.Given(), o.search.goal.Given()); err != nil {
		return err
	}
	o.output.Inputs = append(o.output.Inputs, o.term.inputs()...)
	drawn, err := o.pages.IsDrawn(a, &o.output, a.Flags.Has(spec.Include) || o.term.puzzles.Given())
	if err != nil {
		return err
	}
	newDealer := dealing.New
	if o.term.puzzles.Given() {
		newDealer = dealing.NewForTable
	}
	d, err := newDealer(a)
	if err != nil {
		return err
	}
	if drawn || o.term.isGiven() {
		err = o.print(a, d, drawn)
	} else {
		err = o.output.Write(a, func(out report.Output) error { return o.write(a, d, out) })
	}
	if err == nil && o.search.interrupted {
		return console.Interrupted
	}
	return err
}

// print makes each board a puzzle. drawn is false for a text format.
func (o *generateOptions) print(a *app.App, d *dealing.Dealer, drawn bool) error {
	if err := o.pages.CheckShape(d.Series.Size()); err != nil {
		return console.Usagef("--size: %w", err)
	}
	if err := o.pages.CheckSize(o.count.Value, o.count.Value*int64(d.Series.Size().Cells())); err != nil {
		return console.Usagef("--count %d: %w, with --seed and --skip", o.count.Value, err)
	}
	ruleset, err := d.Ruleset(config.ForSolving)
	if err != nil {
		return err
	}
	job := printing.Job{PuzzleFlags: o.pages, App: a, Settings: d.Settings, Output: &o.output, Seed: d.Series.Seed}
	if drawn && !d.Game.Words.Family {
		job.BlockedAdvice = "add --family for boards that hide none"
	}
	job.Ruleset = func(string) (wordlist.Ruleset, error) { return ruleset, nil }
	job.Drafts = func() ([]puzzle.Draft, error) {
		if d.Game.Dealing.Seed == "" {
			a.Notef("seed %s", d.Series.Seed)
		}
		if o.term.isGiven() {
			return o.term.drafts(a, d, o.count.Value, &o.pages)
		}
		if o.search.goal.Given() {
			best, err := o.search.run(a, d)
			return []puzzle.Draft{{Dealt: best}}, err
		}
		all, err := d.All(uint64(o.count.Value))
		return puzzle.Drafts(all, puzzle.PlainTheme(d.Planted())), err
	}
	return job.Run()
}

func (o *generateOptions) write(a *app.App, d *dealing.Dealer, out report.Output) error {
	onTerminal := console.IsTerminal(out.Writer)
	// A grid on a terminal has the seed in its caption.
	if d.Game.Dealing.Seed == "" && (out.Format != report.Grid || !onTerminal) {
		a.Notef("seed %s", d.Series.Seed)
	}
	const bufferSize = 64 << 10
	buffer, writer := bufio.NewWriterSize(out, bufferSize), report.NewBoards(out.Format, out.Style, d.Series.Seed)
	writer.Rules = d.Game.Rules
	stopBar := func() {}
	write := func(dealt deal.Dealt) error {
		text, err := writer.Append(buffer.AvailableBuffer(), dealt.Board, dealt.Index)
		if err != nil {
			return err
		}
		if onTerminal && len(text) > buffer.Available() {
			stopBar() // the boards are about to be written over the progress bar
		}
		_, err = buffer.Write(text)
		return err
	}
	if o.search.goal.Given() {
		best, err := o.search.run(a, d)
		if err != nil {
			return err
		}
		return cmp.Or(write(best), buffer.Flush())
	}
	stopBar = d.ShowProgress(uint64(o.count.Value))
	err := d.Each(uint64(o.count.Value), write)
	stopBar()
	return cmp.Or(err, buffer.Flush())
}
