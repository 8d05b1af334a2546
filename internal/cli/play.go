package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"gobble/internal/board"
	"gobble/internal/config"
	"gobble/internal/console"
	"gobble/internal/lineplay"
	"gobble/internal/report"
	"gobble/internal/round"
	"gobble/internal/solver"
)

type playOptions struct {
	deal    dealFlags
	boards  boardFlags
	output  outputFlags
	untimed bool
	plain   bool
}

func newPlay(a *app) *cobra.Command {
	var opts playOptions
	cmd := &cobra.Command{
		Use:   "play [BOARD]",
		Short: "Play a timed round",
		Long: `Play a round on a given board, a seed's board or a fresh one. Type words and press
Enter; each is answered at once. -word takes one back, and /help lists the rest.`,
		Example: `  gobble play
  gobble play --lang fi --duration 90
  gobble play --daily
  gobble play en:pers/latg/sine/ters --untimed
  echo "tears plaster" | gobble play en:pers/latg/sine/ters --format json`,
		RunE: func(_ *cobra.Command, args []string) error { return opts.run(a, args) },
	}
	cmd.Flags().BoolVar(&opts.untimed, "untimed", false, "play with no clock")
	cmd.Flags().BoolVar(&opts.plain, "plain", false, "play line by line, as suits a screen reader")
	config.AddFlags(cmd.Flags(), config.Duration, config.Bell)
	addRuleFlags(cmd)
	opts.deal.add(cmd)
	opts.boards.addPlainQ(cmd)
	opts.output.addFormat(cmd, formats{report.Text, report.Text, []report.Format{report.JSON}})
	cmd.MarkFlagsMutuallyExclusive("duration", "untimed")
	return cmd
}

func (opts *playOptions) run(a *app, args []string) error {
	settings, err := a.settings()
	if err != nil {
		return err
	}
	return opts.output.write(a, func(out output) error {
		game, err := opts.newGame(a, settings, args)
		if err != nil {
			return err
		}
		game.Bell = settings.Switch(config.Bell) && console.IsTerminal(a.Out)
		ending, err := game.Play(a.CatchInterrupt(), a.stdin(), out, out.format, out.style)
		if err == nil && ending == lineplay.Interrupted {
			return console.Interrupted
		}
		return err
	})
}

func (opts *playOptions) newGame(a *app, settings *config.Settings, args []string) (game lineplay.Game, err error) {
	var b board.Board
	if len(args) > 0 {
		b, game.Terms, err = opts.givenBoard(a, settings, args)
	} else {
		b, game.Seed, game.Terms, err = opts.dealtBoard(a, settings)
	}
	if err != nil {
		return game, err
	}
	duration := settings.Duration()
	if opts.untimed {
		duration = round.Untimed
	}
	game.Round = round.New(game.Terms.List.Judge(&b, game.Terms.Rules), duration)
	game.Solution, err = solver.New(game.Terms.List.Words, game.Terms.Rules).Solve(b)
	return game, err
}

func (opts *playOptions) givenBoard(a *app, settings *config.Settings, args []string) (b board.Board, terms report.Terms, err error) {
	if i := slices.IndexFunc(dealFlagNames, a.flags.Changed); i >= 0 {
		return b, terms, console.Usagef("--%s is for dealing a board, but one is given; leave one out", dealFlagNames[i])
	}
	if slices.Contains(args, "-") && !console.IsTerminal(a.In) {
		return b, terms, console.Usagef(`standard input is for the words; give the board as an argument: gobble play "$(gobble generate)"`)
	}
	if b, err = opts.boards.oneBoard(a, settings, args); err != nil {
		return b, terms, err
	}
	terms, err = a.terms(settings, b.Language.Code, forJudging)
	return b, terms, err
}

func (opts *playOptions) dealtBoard(a *app, settings *config.Settings) (b board.Board, seed string, terms report.Terms, err error) {
	dealer, err := opts.deal.dealer(a, settings)
	if err != nil {
		return b, "", terms, err
	}
	if terms, err = a.terms(settings, dealer.series.Language.Code, forJudging); err != nil {
		return b, "", terms, err
	}
	dealt, err := dealer.toPlay(terms)
	return dealt.Board, dealt.Seed, terms, err
}
