// Package solve is gobble solve.
package solve

import (
	"cmp"

	"github.com/spf13/cobra"

	"gobble/internal/cli/app"
	"gobble/internal/cli/options"
	"gobble/internal/cli/solve/stream"
	"gobble/internal/config"
	"gobble/internal/input/lists"
	"gobble/internal/output/report"
	"gobble/internal/system/console"
	"gobble/internal/words/wordlist"
)

type flags struct {
	boards        options.Boards
	output        options.Output
	words         []string
	top           int
	common, paths bool
}

// Command returns the command.
func Command(a *app.App) *cobra.Command {
	var f flags
	cmd := &cobra.Command{
		Use:   "solve [BOARD or FILE ...]",
		Short: "Find every word on each board",
		Long: `Find every word on each board. Boards come from the arguments, from files or from
standard input, as codes or written any usual way, or as a JPEG, PNG or WebP picture.
Alone at a terminal, solve asks for the rows. In English, Q is the Qu tile.`,
		Example: `  gobble solve
  gobble solve snrt oiel eqtt rsat
  gobble solve en:pers/latg/sine/ters --word plaster
  gobble solve IMG_2041.jpg --top 10 --paths
  gobble solve boards.txt --rules classic --common
  gobble generate -n 1000 | gobble solve -f summary | sort -k3nr | head`,
		RunE: func(_ *cobra.Command, args []string) error { return f.run(a, options.Paths(args)) },
	}
	cmd.Flags().StringArrayVarP(&f.words, "word", "w", nil,
		"draw the path of a `WORD`, or say why it does not count (exit status 3); repeat it, or use commas, for several")
	cmd.Flags().BoolVar(&f.common, "common", false, "count only common words")
	cmd.Flags().IntVar(&f.top, "top", 0, "list only the `N` best words; the totals stay the board's")
	cmd.Flags().BoolVar(&f.paths, "paths", false, "draw the path of each word that is listed")
	cmd.MarkFlagsMutuallyExclusive("word", "top")
	options.AddRules(cmd)
	f.boards.Add(cmd)
	f.output.Add(cmd, report.Text, report.Words, report.Summary, report.CSV, report.JSON)
	return cmd
}

func (f *flags) run(a *app.App, args []string) error {
	f.output.Inputs = args
	use, words := config.ForSolving, lists.SplitAtCommas(f.words)
	if a.Given("word") {
		if len(words) == 0 {
			return console.Usagef("--word is empty; give the word to look for")
		}
		// A bare list of words could not say why one does not count.
		use, f.output.Pipe = config.ForJudging, report.Text
	}
	if a.Given("top") && f.top < 1 {
		return console.Usagef("--top: %d is not a number of words; give 1 or more", f.top)
	}
	if f.paths {
		f.output.Pipe = report.Text
	}
	if f.common {
		use = config.ForSolvingCommon
	}
	reader, settings, err := f.boards.Reader(a)
	if err != nil {
		return err
	}
	if err := settings.CheckWords(reader.Language.Code, use); err != nil {
		return err
	}
	answers := stream.Stream{Words: words, Top: f.top, Paths: f.paths, Complain: a.Complain}
	answers.Terms = func(code string) (wordlist.Terms, error) { return settings.Terms(code, use, a.Note) }
	// A file of the good boards' answers is kept even if other boards were bad.
	err = f.output.Write(a, func(out report.Output) error { return answers.Run(reader, args, out) })
	return cmp.Or(err, answers.Status)
}
