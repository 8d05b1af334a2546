package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gobble/internal/config"
	"gobble/internal/input"
	"gobble/internal/output/report"
	"gobble/internal/term/console"
	"gobble/internal/words/wordlist"
)

type solveOptions struct {
	boards boardFlags
	output outputFlags
	word   string
	common bool
}

func newSolve(a *app) *cobra.Command {
	var opts solveOptions
	cmd := &cobra.Command{
		Use:   "solve [BOARD or FILE ...]",
		Short: "Find every word on each board",
		Long: `Find every word on each board. Boards come from the arguments, from files or from
standard input, as codes or written any usual way. Alone at a terminal, solve asks
for the rows. In English, Q is the Qu tile.`,
		Example: `  gobble solve
  gobble solve snrt oiel eqtt rsat
  gobble solve en:pers/latg/sine/ters --word plaster
  gobble solve boards.txt --rules classic --common
  gobble generate -n 1000 | gobble solve -f summary | sort -k3nr | head`,
		RunE: func(_ *cobra.Command, args []string) error { return opts.run(a, args) },
	}
	cmd.Flags().StringVarP(&opts.word, "word", "w", "", "draw the path of one `WORD`, or say why it does not count (exit status 3)")
	cmd.Flags().BoolVar(&opts.common, "common", false, "count only common words")
	addRuleFlags(cmd)
	opts.boards.add(cmd)
	opts.output.add(cmd, formats{report.Text, report.Words, []report.Format{report.Summary, report.CSV, report.JSON}})
	return cmd
}

func (opts *solveOptions) run(a *app, args []string) error {
	use := forSolving
	if opts.common {
		use = forSolvingCommon
	}
	if a.flags.Changed("word") {
		if opts.word = strings.TrimSpace(input.Tidy(opts.word)); opts.word == "" {
			return console.Usagef("--word is empty; give the word to look for")
		}
		// A bare list of words could not say why one does not count.
		opts.output.formats.pipe = report.Text
		if !opts.common {
			use = forJudging
		}
	}
	settings, err := a.settings()
	if err != nil {
		return err
	}
	reader, err := opts.boards.reader(a, settings)
	if err != nil {
		return err
	}
	if err := a.checkWordFiles(settings, reader.Language.Code, use); err != nil {
		return err
	}
	stream := &solveStream{app: a, word: opts.word, terms: func(code string) (report.Terms, error) { return a.terms(settings, code, use) }}
	if err := opts.output.write(a, func(out output) error { return stream.run(reader, args, out) }); err != nil {
		return err
	}
	return stream.status
}

// checkWordFiles finds a mistyped name before anyone types a board. The lists
// themselves are read later, in the language of each board.
func (a *app) checkWordFiles(settings *config.Settings, code string, use wordUse) error {
	choice, err := a.wordChoice(settings, code, use)
	for _, path := range slices.Concat(choice.Sources, choice.Allow, choice.Deny, choice.Block) {
		if err == nil && path != wordlist.Builtin && path != wordlist.None {
			err = input.CheckExists(path)
		}
	}
	return err
}
