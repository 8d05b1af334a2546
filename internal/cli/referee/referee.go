// Package referee is gobble referee.
package referee

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"gobble/internal/base/phrase"
	"gobble/internal/cli/app"
	"gobble/internal/cli/options"
	"gobble/internal/club/folder"
	"gobble/internal/config"
	"gobble/internal/dealer"
	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/tournament"
	"gobble/internal/input/boards"
	"gobble/internal/input/lists"
	"gobble/internal/input/textfile"
	"gobble/internal/output/report"
	"gobble/internal/play/plain"
	"gobble/internal/play/referee"
	"gobble/internal/play/tui/refereescreen"
	"gobble/internal/system/console"
	"gobble/internal/system/terminal"
	"gobble/internal/words/wordlist"
)

type flags struct {
	deal    options.Deal
	boards  options.Boards
	sharing options.Sharing
	dir     string
	plain   bool
}

// Command returns the command.
func Command(a *app.App) *cobra.Command {
	f := flags{boards: options.Boards{Quiet: true}}
	cmd := &cobra.Command{
		Use:   "referee [NAME ...]",
		Short: "Keep the time and the score at a real table",
		Long: `Look after a game with real dice. Enter the board, let the clock run, and type in each
player's words: they are judged as they come, and shared words cancel. Everything is
saved as it is entered. With no names, the last game is taken up again.`,
		Example: `  gobble referee mum dad amy ben
  gobble referee
  gobble referee ann bob --tournament sunday --rules classic --duration 2m`,
		RunE: func(_ *cobra.Command, args []string) error { return f.run(a, lists.SplitAtCommas(args)) },
	}
	cmd.Flags().StringVar(&f.dir, "tournament", "", "keep the game in `DIR`, or go on with the one there (default: in the data folder)")
	cmd.Flags().BoolVar(&f.plain, "plain", false, "go line by line, as suits a screen reader")
	config.AddFlags(cmd.Flags(), config.Duration, config.Bell)
	f.sharing.Add(cmd)
	options.AddRules(cmd)
	f.deal.Add(cmd)
	f.boards.AddPlainQ(cmd)
	return cmd
}

func (f *flags) run(a *app.App, names []string) error {
	request, settings, err := f.deal.Request(a)
	if err != nil {
		return err
	}
	dir, err := f.folder(a, names)
	if err != nil {
		return err
	}
	g, err := referee.Open(dir, referee.Options{
		Languages: a.Languages,
		Reader:    func(lang *language.Language) (*boards.Reader, error) { return f.boards.ReaderOf(a, lang) },
		Deal: func(terms wordlist.Terms, size board.Size, round int) (board.Board, error) {
			return dealer.ForRound(request, settings, terms, size, round)
		},
	})
	if err == nil {
		err = g.CheckPlayers(names)
	}
	if err != nil {
		return err
	}
	out := report.Output{Writer: a.Out, Style: a.Style(a.Out)}
	if bell := settings.Switch(config.Bell); !f.plain && terminal.IsScreen(a.Console) {
		a.Hold(func() { err = refereescreen.Run(a.Console, g, bell) })
	} else {
		err = a.Files().Read("-", func(lines textfile.Source) error {
			return plain.Referee(a.CatchInterrupt(), g, lines, out, console.IsTerminal(a.In), bell && console.IsTerminal(a.Out))
		})
	}
	// The terminal may be gone, so a failure to print is ignored.
	_ = out.Print(fmt.Sprintf("Totals: %s.\nTo go on: gobble referee --tournament %s\n", g.Scores().Totals(), phrase.ForShell(dir)))
	return cmp.Or(g.SaveError(), err)
}

// folder returns that of the game to go on with, or of a new one.
func (f *flags) folder(a *app.App, names []string) (dir string, err error) {
	if dir = f.dir; dir == "" && len(names) == 0 {
		dir = referee.LatestDir()
	}
	switch fixed := a.FirstGiven(slices.Concat(options.RulesFlags(), options.WordListFlags(), []string{"keep-shared"})...); {
	case dir != "" && folder.Exists(dir) && fixed != "":
		return "", console.Usagef("--%s cannot change the game in %s; leave it out, or start a new game", fixed, dir)
	case dir != "" && folder.Exists(dir):
		return dir, nil
	case len(names) == 0:
		return "", console.Usagef("there is no game to go on with; name the players, as in gobble referee mum dad amy")
	case dir == "":
		dir, err = referee.FreshDir(time.Now())
	}
	if bad := tournament.CheckNames(names); bad != nil {
		return "", console.Usagef("%w", bad)
	}
	if err := cmp.Or(err, folder.CheckFree(dir)); err != nil {
		return "", err
	}
	return dir, f.create(a, dir, names)
}

func (f *flags) create(a *app.App, dir string, names []string) error {
	d, err := f.deal.Dealer(a)
	if err != nil {
		return err
	}
	lang := d.Series.Language
	plan := folder.Plan{
		Event: &tournament.Event{Pairing: tournament.OneTable, Sharing: f.sharing.Rule(), Rolled: true, Players: names},
		Rules: d.Settings.Rules(), Duration: d.Settings.Duration(), Words: d.Settings.Words(lang.Code),
	}
	if plan.Pack, err = d.Settings.Pack(); err == nil {
		err = plan.Event.Start([]board.Board{{Language: lang, Size: d.Series.Size()}})
	}
	if err != nil {
		return err
	}
	return folder.Create(dir, plan, a.Note)
}
