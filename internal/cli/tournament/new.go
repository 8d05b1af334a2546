package tournament

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gobble/internal/base/phrase"
	"gobble/internal/cli/app"
	"gobble/internal/cli/dealing"
	"gobble/internal/cli/flags"
	"gobble/internal/cli/options"
	"gobble/internal/club/folder"
	"gobble/internal/config"
	"gobble/internal/game/board"
	"gobble/internal/game/spec"
	"gobble/internal/game/tournament"
	"gobble/internal/system/console"
)

const usualRounds = 5

type newOptions struct {
	reading    options.Boards
	players    []string
	rounds     flags.Optional[int]
	tableSize  int
	rolled     bool
	pairing    string
	boardsPath flags.Optional[string]
	title      string
	handicaps  options.Handicaps
}

func newNew(a *app.App) *cobra.Command {
	o := newOptions{pairing: string(tournament.OneTable), tableSize: tournament.Pairs}
	cmd := &cobra.Command{
		Use:   "new DIR",
		Short: "Start a tournament in a folder",
		Long: `Start a tournament. Round k plays board k of those that generate deals for the same
flags. The boards, the rules and the word list are stored in the folder, so it scores
the same on any computer. Nothing is ever overwritten.`,
		Example: `  gobble tournament new club --players ann,bob,cy --rounds 5
  gobble tournament new league --players names.txt --pairing round-robin --lang fi
  gobble tournament new open --players names.txt --pairing swiss --dice big --rules big
  gobble tournament new evening --players names.xlsx --pairing swiss --table-size 4 --rolled
  gobble tournament new course --players names.txt --keep-shared --penalty 1`,
		Args: needFolder(),
		RunE: func(_ *cobra.Command, args []string) error { return o.run(a, args[0]) },
	}
	event := flags.Under(cmd, "The event")
	event.Add(&o.players, "players", "`NAMES` with commas between, or a file or spreadsheet of them")
	o.rounds.AddTo(event, "rounds",
		fmt.Sprintf("play `N` rounds (default: all of --boards, a whole round robin, or %d)", usualRounds))
	event.Add(&o.pairing, "pairing", "`PAIRING`: all (everybody at one table), round-robin or swiss")
	event.Add(&o.tableSize, "table-size", "seat up to `N` players at a table of a Swiss")
	event.Add(&o.title, "title", "`TEXT` that heads the standings and the pages (default: the folder's name)")
	event.AddGame(spec.Duration)
	which := flags.Under(cmd, "Which boards")
	which.Add(&o.rolled, "rolled", "deal no boards: the tables shake their own, which are entered later")
	o.boardsPath.AddTo(which, "boards", "play the boards in `FILE` instead of dealing")
	o.reading.AddPlainQ(which)
	dealing.AddSeriesFlags(which)
	dealing.AddConstraintFlagsBriefly(cmd)
	flags.AddScoring(cmd, spec.KeepShared, spec.Penalty)
	o.handicaps.Add(cmd)
	flags.AddWordList(cmd)
	return cmd
}

func (o *newOptions) run(a *app.App, dir string) error {
	pairing, err := tournament.ParsePairing(o.pairing)
	switch {
	case err != nil:
		return console.Usagef("--pairing: %w", err)
	case dir == "":
		return console.Usagef("the folder's name is empty")
	case len(o.players) == 0:
		return console.Usagef("name the players: --players ann,bob,cy, or --players FILE")
	case o.rounds.Given() && (o.rounds.Value < 1 || o.rounds.Value > tournament.MaxRounds):
		return console.Usagef("--rounds: %d is not from 1 to %d", o.rounds.Value, tournament.MaxRounds)
	case o.boardsPath.Value == "-" && slices.Contains(o.players, "-"):
		return console.Usagef("standard input cannot hold both the players and the boards")
	}
	if err := tournament.CheckTableSize(o.tableSize, pairing); err != nil {
		return console.Usagef("--table-size: %w", err)
	}
	if err := folder.CheckFree(dir); err != nil {
		return err
	}
	// The settings are loaded first, because they may reserve standard input for the word list.
	settings, err := a.Settings()
	if err != nil {
		return err
	}
	players, err := o.readPlayers(a, settings)
	if err != nil {
		return err
	}
	handicaps, err := o.handicaps.For(players)
	if err != nil {
		return err
	}
	plan, err := o.plan(a, settings, pairing, players)
	if err != nil {
		return err
	}
	plan.Event.SetHandicaps(handicaps, 1)
	if err := folder.Create(dir, plan, a.Note); err != nil {
		return err
	}
	return announce(a, dir, plan.Event)
}

func announce(a *app.App, dir string, event *tournament.Event) error {
	players, rounds := event.Players, len(event.Rounds)
	cycle := tournament.CycleLength(len(players))
	if event.Pairing == tournament.RoundRobin && rounds%cycle != 0 {
		a.Notef("some pairs will meet more often than others: a round robin of %d players takes %d rounds",
			len(players), cycle)
	}
	if len(players) == 1 && strings.ContainsAny(players[0], ` ;/\`) {
		a.Notef("%q is the only player; --players takes names with commas between, or a file that exists", players[0])
	}
	summary, next := phrase.Count(len(players), "player")+", "+phrase.Count(rounds, "round"), ""
	if event.Seed != "" {
		summary += ", seed " + event.Seed
	}
	if event.Rolled {
		next = "Enter each board with gobble tournament board, or in a spreadsheet's Board column.\n"
	}
	example := filepath.Join(dir, "round-01", folder.ListName(event.Playing(event.Rounds[0])[0]))
	_, err := fmt.Fprintf(a.Out, "Started %s.\nLists go in files such as %s.\n%s",
		phrase.Clean(dir+": "+summary), phrase.Clean(example), next)
	return err
}

func (o *newOptions) plan(a *app.App, settings *config.Settings, pairing tournament.Pairing, players []string) (
	plan folder.Plan, err error) {
	event := &tournament.Event{Pairing: pairing, TableSize: o.tableSize, Rolled: o.rolled, Players: players}
	plan = folder.Plan{Event: event, Title: o.title, Stdin: settings.Stdin}
	usual := usualRounds
	if pairing == tournament.RoundRobin {
		usual = min(tournament.CycleLength(len(players)), tournament.MaxRounds)
	}
	var played []board.Board
	switch {
	case o.rolled:
		played, event.Seed, err = o.blankBoards(a, usual)
	case o.boardsPath.Given():
		played, err = o.givenBoards(a)
	default:
		played, event.Seed, err = o.dealBoards(a, len(players), usual)
	}
	if err != nil {
		return plan, err
	}
	code := played[0].Language.Code
	if plan.Pack, err = a.Languages.Open(code); err != nil {
		return plan, err
	}
	plan.Game = settings.Game(code)
	return plan, event.Start(played)
}
