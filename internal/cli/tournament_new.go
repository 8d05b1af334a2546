package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gobble/internal/club/folder"
	"gobble/internal/config"
	"gobble/internal/game/board"
	"gobble/internal/game/deal"
	"gobble/internal/game/tournament"
	"gobble/internal/input"
	"gobble/internal/output/report"
	"gobble/internal/term/console"
)

const usualRounds = 5

type tournamentNewOptions struct {
	deal       dealFlags
	reading    boardFlags
	lists      listFlags
	players    []string
	rounds     int
	pairing    string
	boardsPath string
	title      string
}

func newTournamentNew(a *app) *cobra.Command {
	var opts tournamentNewOptions
	cmd := &cobra.Command{
		Use:   "new DIR",
		Short: "Start a tournament in a folder",
		Long: `Start a tournament. Round k plays board k of those that generate deals for the same
flags. The boards, the rules and the word list are frozen in the folder, so it scores
the same on any computer. Nothing is ever overwritten.`,
		Example: `  gobble tournament new club --players ann,bob,cy --rounds 5
  gobble tournament new league --players names.txt --pairing round-robin --lang fi
  gobble tournament new open --players names.txt --pairing swiss --dice big --rules big
  gobble tournament new kitchen --players ann,bob --boards rolled.txt --dict none`,
		Args: needFolder(),
		RunE: func(_ *cobra.Command, args []string) error { return opts.run(a, args[0]) },
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&opts.players, "players", nil, "`NAMES` with commas between, or a file or spreadsheet of them")
	flags.IntVar(&opts.rounds, "rounds", 0, fmt.Sprintf("play `N` rounds (default: all of --boards, a whole round robin, or %d)", usualRounds))
	flags.StringVar(&opts.pairing, "pairing", string(tournament.OneTable), "`PAIRING`: all (everybody at one table), round-robin or swiss")
	flags.StringVar(&opts.boardsPath, "boards", "", "play the boards in `FILE` instead of dealing")
	flags.StringVar(&opts.title, "title", "", "`TEXT` that heads the standings and the pages (default: the folder's name)")
	opts.lists.addKeepShared(cmd)
	config.AddFlags(flags, config.Duration)
	addRuleFlags(cmd)
	opts.deal.add(cmd)
	opts.reading.addPlainQ(cmd)
	return cmd
}

func (opts *tournamentNewOptions) run(a *app, dir string) error {
	pairing, err := tournament.ParsePairing(opts.pairing)
	switch {
	case err != nil:
		return console.Usagef("--pairing: %w", err)
	case dir == "":
		return console.Usagef("the folder's name is empty")
	case len(opts.players) == 0:
		return console.Usagef("name the players: --players ann,bob,cy, or --players FILE")
	case a.flags.Changed("rounds") && (opts.rounds < 1 || opts.rounds > tournament.MaxRounds):
		return console.Usagef("--rounds: %d is not from 1 to %d", opts.rounds, tournament.MaxRounds)
	case opts.boardsPath == "-" && slices.Contains(opts.players, "-"):
		return console.Usagef("standard input cannot hold both the players and the boards")
	}
	if err := folder.CheckFree(dir); err != nil {
		return err
	}
	players, err := opts.readPlayers(a)
	if err != nil {
		return err
	}
	plan, err := opts.plan(a, pairing, players)
	if err != nil {
		return err
	}
	if err := folder.Create(dir, plan, a.Note); err != nil {
		return err
	}
	rounds := len(plan.Event.Rounds)
	if cycle := tournament.CycleLength(len(players)); pairing == tournament.RoundRobin && rounds%cycle != 0 {
		a.Notef("some pairs will meet more often than others: a round robin of %d players takes %d rounds", len(players), cycle)
	}
	if len(players) == 1 && strings.ContainsAny(players[0], ` ;/\`) {
		a.Notef("%q is the only player; --players takes names with commas between, or a file that exists", players[0])
	}
	summary := report.Count(len(players), "player") + ", " + report.Count(rounds, "round")
	if plan.Seed != "" {
		summary += ", seed " + plan.Seed
	}
	example := filepath.Join(dir, "round-01", folder.ListName(plan.Event.Playing(plan.Event.Rounds[0])[0]))
	_, err = fmt.Fprintf(a.Out, "%s\nLists go in files such as %s.\n", report.Clean("Started "+dir+": "+summary+"."), report.Clean(example))
	return err
}

func (opts *tournamentNewOptions) plan(a *app, pairing tournament.Pairing, players []string) (plan folder.Plan, err error) {
	settings, err := a.settings()
	if err != nil {
		return plan, err
	}
	plan = folder.Plan{Title: opts.title, Rules: settings.Rules(), Duration: settings.Duration()}
	var boards []board.Board
	switch {
	case a.flags.Changed("boards"):
		boards, err = opts.givenBoards(a, settings)
	case pairing == tournament.RoundRobin:
		boards, plan.Seed, err = opts.dealBoards(a, settings, min(tournament.CycleLength(len(players)), tournament.MaxRounds))
	default:
		boards, plan.Seed, err = opts.dealBoards(a, settings, usualRounds)
	}
	if err != nil {
		return plan, err
	}
	code := boards[0].Language.Code
	if plan.Pack, err = a.languages.Open(code); err != nil {
		return plan, err
	}
	if plan.Words, err = a.wordChoice(settings, code, forJudging); err != nil {
		return plan, err
	}
	plan.Event, err = tournament.New(pairing, opts.lists.sharing(), players, boards)
	return plan, err
}

func (opts *tournamentNewOptions) dealBoards(a *app, settings *config.Settings, usual int) (boards []board.Board, seed string, err error) {
	dealer, err := opts.deal.dealer(a, settings)
	if err != nil {
		return nil, "", err
	}
	err = dealer.each(int64(cmp.Or(opts.rounds, usual)), func(dealt deal.Dealt) error {
		dealt.Board.Tiles = slices.Clone(dealt.Board.Tiles)
		boards, seed = append(boards, dealt.Board), dealt.Seed
		return nil
	})
	return boards, seed, err
}

func (opts *tournamentNewOptions) givenBoards(a *app, settings *config.Settings) (boards []board.Board, err error) {
	if i := slices.IndexFunc(dealFlagNames, a.flags.Changed); i >= 0 {
		return nil, console.Usagef("--%s is for dealing boards, but --boards gives them; leave one out", dealFlagNames[i])
	}
	reader, err := opts.reading.reader(a, settings)
	if err != nil {
		return nil, err
	}
	reader.Emit = func(entry input.Entry) bool {
		if entry.Err == nil && len(boards) > 0 && entry.Board.Language != boards[0].Language {
			entry.Err = fmt.Errorf("this board is in %s, but the first is in %s; a tournament has one language", entry.Board.Language.Name, boards[0].Language.Name)
		}
		err = cmp.Or(err, entry.Fault())
		boards = append(boards, entry.Board)
		return err == nil && len(boards) < cmp.Or(opts.rounds, tournament.MaxRounds+1)
	}
	a.readBoards(reader, []string{opts.boardsPath})
	switch {
	case err != nil:
		return nil, err
	case len(boards) == 0:
		return nil, fmt.Errorf("--boards: %w", errNoBoard)
	case len(boards) < opts.rounds:
		return nil, fmt.Errorf("--boards gives %s, too few for %d rounds; add boards, or leave --rounds out", report.Count(len(boards), "board"), opts.rounds)
	}
	return boards, nil
}

func (opts *tournamentNewOptions) readPlayers(a *app) (players []string, err error) {
	if len(opts.players) > 1 || !isPlayersFile(opts.players[0]) {
		players = splitNames(opts.players)
		if err := tournament.CheckNames(players); err != nil {
			return nil, console.Usagef("--players: %w", err)
		}
		return players, nil
	}
	err = a.read(opts.players[0], func(source input.Source) (err error) {
		players, err = input.ReadNames(source)
		if fault := tournament.CheckNames(players); err == nil && fault != nil {
			return &input.Error{File: source.Name, Err: fault}
		}
		return err
	})
	return players, err
}

// isPlayersFile reports whether the value of --players means a file, be it one that does not exist.
func isPlayersFile(value string) bool {
	info, err := os.Stat(value)
	if errors.Is(err, os.ErrNotExist) && !strings.Contains(value, ",") {
		return value == "-" || slices.Contains([]string{".txt", ".csv", ".tsv", ".xls", ".xlsx", ".ods"}, strings.ToLower(filepath.Ext(value)))
	}
	return err == nil && !info.IsDir()
}

// splitNames returns the names in values that have commas between them.
func splitNames(values []string) (names []string) {
	for name := range strings.SplitSeq(strings.Join(values, ","), ",") {
		if name = tidyName(name); name != "" {
			names = append(names, name)
		}
	}
	return names
}

func tidyName(name string) string { return strings.Join(strings.Fields(input.Tidy(name)), " ") }
