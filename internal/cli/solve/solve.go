// Package solve is the command "gobble solve".
package solve

import (
	"cmp"

	"github.com/spf13/cobra"

	"gobble/internal/cli/app"
	"gobble/internal/cli/flags"
	"gobble/internal/cli/options"
	"gobble/internal/cli/solve/stream"
	"gobble/internal/config"
	"gobble/internal/game/spec"
	"gobble/internal/input/lists"
	"gobble/internal/output/report"
	"gobble/internal/system/console"
	"gobble/internal/words/wordlist"
)

type solveOptions struct {
	boards        options.Boards
	output        options.Output
	words         flags.Optional[[]string]
	top           flags.Optional[int]
	common, paths bool
}

// Command returns the command.
func Command(a *app.App) *cobra.Command {
	var o solveOptions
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
		RunE: func(_ *cobra.Command, args []string) error { return o.run(a, options.Paths(args)) },
	}
	shown := flags.Under(cmd, "What to show")
	o.top.AddTo(shown, "top", "list only the `N` best words; the totals are still those of the whole board")
	shown.Add(&o.paths, "paths", "draw the path of each word that is listed")
	shown.Add(&o.common, "common", "count only common words")
	o.words.AddTo(shown, "word,w",
		"draw the path of a `WORD`, or say why it does not count (exit status 3); "+
			"repeat it, or use commas, for several")
	shown.Exclusive("word", "top")
	reading := flags.Under(cmd, "Reading the boards")
	reading.AddGame(spec.Language)
	o.boards.Add(reading)
	flags.AddScoring(cmd)
	flags.AddWordList(cmd)
	o.output.Add(cmd, report.Text, report.Words, report.Summary, report.CSV, report.JSON)
	return cmd
}

func (o *solveOptions) run(a *app.App, args []string) error {
	o.output.Inputs = args
	use, words := config.ForSolving, lists.SplitAtCommas(o.words.Value)
	if o.words.Given() {
		if len(words) == 0 {
			return console.Usagef("--word is empty; give the word to look for")
		}
		// A bare list of words could not say why one does not count.
		use, o.output.Pipe = config.ForJudging, report.Text
	}
	if o.top.Given() && o.top.Value < 1 {
		return console.Usagef("--top: %d is not a number of words; give 1 or more", o.top.Value)
	}
	if o.paths {
		o.output.Pipe = report.Text
	}
	if o.common {
		use = config.ForSolvingCommon
	}
	reader, settings, err := o.boards.Reader(a)
	if err != nil {
		return err
	}
	if err := settings.CheckWords(reader.Language.Code, use); err != nil {
		return err
	}
	answers := stream.Stream{Words: words, Top: o.top.Value, Paths: o.paths, Complain: a.Complain}
	answers.Ruleset = func(code string) (wordlist.Ruleset, error) { return settings.Ruleset(code, use, a.Note) }
	// A file of the good boards' answers is kept even if other boards were bad.
	err = o.output.Write(a, func(out report.Output) error { return answers.Run(reader, args, out) })
	return cmp.Or(err, answers.Status)
}
