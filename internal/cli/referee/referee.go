// Package referee is the command "gobble referee".
package referee

import (
	"cmp"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"gobble/internal/base/phrase"
	"gobble/internal/cli/advice"
	"gobble/internal/cli/app"
	"gobble/internal/cli/dealing"
	"gobble/internal/cli/flags"
	"gobble/internal/cli/options"
	"gobble/internal/club/folder"
	"gobble/internal/config"
	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/spec"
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
)

type refereeOptions struct {
	boards    options.Boards
	dir       string
	plain     bool
	handicaps options.Handicaps
}

// Command returns the command.
func Command(a *app.App) *cobra.Command {
	o := refereeOptions{boards: options.Boards{Quiet: true}}
	cmd := &cobra.Command{
		Use:   "referee [NAME ...]",
		Short: "Keep the time and the score at a real table",
		Long: `Look after a game with real dice. Enter the board, let the clock run, and type in each
player's words: they are judged as they come, and shared words cancel. Everything is
saved as it is entered. With no names, the last game is taken up again.`,
		Example: `  gobble referee mum dad amy ben
  gobble referee
  gobble referee mum amy --handicap mum=min4 --handicap amy=keep
  gobble referee ann bob --tournament sunday --rules classic --duration 2m`,
		RunE: func(_ *cobra.Command, args []string) error { return o.run(a, lists.SplitAtCommas(args)) },
	}
	game := flags.Under(cmd, "The game")
	game.Add(&o.dir, "tournament", "keep the game in `DIR`, or go on with the one there (default: in the data folder)")
	game.AddGame(spec.Duration, config.Bell)
	game.Add(&o.plain, "plain", "go line by line, as suits a screen reader")
	flags.AddScoring(cmd, spec.KeepShared, spec.Penalty)
	o.handicaps.Add(cmd)
	flags.AddWordList(cmd)
	which := flags.Under(cmd, "The boards that you enter, or that /deal deals")
	dealing.AddSeriesFlags(which)
	o.boards.AddPlainQ(which)
	dealing.AddConstraintFlagsBriefly(cmd)
	return cmd
}

func (o *refereeOptions) run(a *app.App, names []string) error {
	settings, game, err := dealing.Settings(a)
	if err != nil {
		return err
	}
	dir, err := o.folder(a, settings, game, names)
	if err != nil {
		return err
	}
	g, err := referee.Open(dir, referee.Options{
		Languages: a.Languages,
		Explain:   advice.Explain,
		Reader:    func(lang *language.Language) (*boards.Reader, error) { return o.boards.ReaderOf(a, lang) },
		Deal: func(club *folder.Tournament, size board.Size, round int) (board.Board, error) {
			roundGame := withDealing(club.Game, game).ForRound(round, size)
			dealt, err := dealing.ToPlay(a, roundGame, club.Ruleset, func(string) {})
			return dealt.Board, err
		},
	})
	if err == nil {
		err = g.CheckPlayers(names)
	}
	if err == nil {
		// A bad flag for dealing is reported now, and not at the first /deal.
		_, err = dealing.Size(a, withDealing(g.Club.Game, game), g.Club.List.Language)
	}
	if err == nil {
		err = o.giveHandicaps(g)
	}
	if err != nil {
		return err
	}
	if err := referee.Remember(dir); err != nil {
		a.Notef("this game will not count in the players' stats: %v", err)
	}
	out := report.Output{Writer: a.Out, Style: a.Style(a.Out)}
	if bell := settings.Bell(); !o.plain && terminal.IsScreen(a.Console) {
		a.Hold(func() { err = refereescreen.Run(a.Console, g, bell) })
	} else {
		err = a.Files().Read("-", func(lines textfile.Source) error {
			isTyped, rings := console.IsTerminal(a.In), bell && console.IsTerminal(a.Out)
			return plain.Referee(a.CatchInterrupt(), g, lines, out, isTyped, rings)
		})
	}
	// The terminal may be gone, so a failure to print is ignored.
	_ = out.Print(fmt.Sprintf("Totals: %s.\nTo go on: gobble referee --tournament %s\n",
		g.Scores().Totals(), phrase.ShellQuote(dir)))
	return cmp.Or(g.SaveError(), err)
}

func (o *refereeOptions) giveHandicaps(g *referee.Game) error {
	handicaps, err := o.handicaps.For(g.Club.Players)
	if err != nil || len(handicaps) == 0 {
		return err
	}
	return g.SetHandicaps(handicaps)
}

// withDealing returns a stored game with the flags for dealing that this run was given.
func withDealing(stored, given spec.Game) spec.Game {
	game, _ := stored.With(given.Values(spec.RefereeDealing)...) // the values come from a valid game
	return game
}

// folder returns the folder of the game to go on with, or creates a folder for a new game.
func (o *refereeOptions) folder(a *app.App, settings *config.Settings, game spec.Game, names []string) (
	dir string, err error) {
	if dir = o.dir; dir == "" && len(names) == 0 {
		dir = referee.LatestDir()
	}
	switch fixed := a.Flags.FirstOf(spec.CarriedBy(spec.Tournament)...); {
	case dir != "" && folder.Exists(dir) && fixed != "":
		return "", console.Usagef("%s cannot change the game in %s; leave it out, or start a new game", fixed, dir)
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
	_, badHandicap := o.handicaps.For(names) // checked now, so that a mistake leaves no folder behind
	if err := cmp.Or(badHandicap, err, folder.CheckFree(dir)); err != nil {
		return "", err
	}
	return dir, create(a, dir, settings, game, names)
}

func create(a *app.App, dir string, settings *config.Settings, game spec.Game, names []string) error {
	pack, err := settings.Pack()
	if err != nil {
		return err
	}
	size, err := dealing.Size(a, game, pack.Language)
	if err != nil {
		return err
	}
	event := &tournament.Event{Pairing: tournament.OneTable, Rolled: true, Players: names}
	if err := event.Start([]board.Board{{Language: pack.Language, Size: size}}); err != nil {
		return err
	}
	plan := folder.Plan{Event: event, Pack: pack, Game: game, Stdin: settings.Stdin, DealsLater: true}
	return folder.Create(dir, plan, a.Note)
}
