package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"gobble/internal/club/bot"
	"gobble/internal/club/folder"
	"gobble/internal/game/tournament"
	"gobble/internal/output/report"
	"gobble/internal/term/console"
)

type tournamentRunOptions struct {
	output outputFlags
	bots   []string
}

func newTournamentRun(a *app) *cobra.Command {
	var opts tournamentRunOptions
	cmd := &cobra.Command{
		Use:   "run DIR --bot NAME=COMMAND ...",
		Short: "Have programs play their rounds",
		Long: `Have programs play every round that they have no list for, then show the standings.

A command runs in the shell, once for each round. It gets the board's code on standard
input, the rules and word list as GOBBLE_* variables, and the seconds allowed as
GOBBLE_DURATION. It prints words until it exits or the time is up. One that hangs,
crashes or floods is stopped, and keeps the words that it gave in time.
Run again after an interruption to go on where it stopped.`,
		Example: `  gobble tournament new match --players perfect,mine --pairing round-robin --rounds 10
  gobble tournament run match --bot perfect='gobble solve' --bot mine='python3 bot.py'`,
		Args: needFolder(),
		RunE: func(_ *cobra.Command, args []string) error { return opts.run(a, args[0]) },
	}
	cmd.Flags().StringArrayVar(&opts.bots, "bot", nil, "a player and the command that plays for them, as `NAME=COMMAND`; repeat for each")
	opts.output.add(cmd, standingsFormats())
	return cmd
}

func (opts *tournamentRunOptions) run(a *app, dir string) error {
	if len(opts.bots) == 0 {
		return console.Usagef("name a program to play, such as --bot perfect='gobble solve'")
	}
	if _, err := opts.output.choose(a); err != nil {
		return err
	}
	book, err := a.openBook(dir)
	if err != nil {
		return err
	}
	if err := checkApart(book, opts.output); err != nil {
		return err
	}
	m := &match{app: a, book: book}
	if m.commands, err = parseBots(book, opts.bots); err != nil {
		return err
	}
	if m.env, err = botEnvironment(book); err != nil {
		return err
	}
	ctx := a.CatchInterrupt()
	stopped := make(chan struct{})
	// A second signal ends the program at once, which must not leave the bots running.
	a.OnInterrupt(func() {
		select {
		case <-stopped:
		case <-time.After(time.Second):
		}
	})
	err = m.play(ctx)
	close(stopped)
	if ctx.Err() != nil {
		a.Note("interrupted; the rounds that were finished are kept, and the same command plays the rest")
		return console.Interrupted
	}
	if err != nil {
		return err
	}
	if err := opts.output.write(a, func(out output) error { return a.writeStandings(book, out) }); err != nil || !m.failed.Load() {
		return err
	}
	return console.Failed
}

// parseBots returns the command of each player who has one.
func parseBots(book *folder.Book, bots []string) (map[string]string, error) {
	commands := map[string]string{}
	for _, text := range bots {
		player, command, found := cutBot(book, text)
		name, _, hasCommand := strings.Cut(text, "=")
		switch {
		case !found && hasCommand && name != "":
			return nil, console.Usagef("--bot: %w", notEntered(book, name))
		case strings.TrimSpace(command) == "":
			return nil, console.Usagef("--bot: %q is not NAME=COMMAND, such as perfect='gobble solve'", text)
		case commands[player] != "":
			return nil, console.Usagef("--bot: %q has two commands; give one", player)
		}
		commands[player] = command
	}
	return commands, nil
}

// cutBot splits at the first = that has a player's name before it, as a name may have one too.
func cutBot(book *folder.Book, text string) (player, command string, found bool) {
	for i, r := range text {
		if r != '=' {
			continue
		}
		if player, found = book.Find(text[:i]); found {
			return player, text[i+1:], true
		}
	}
	return "", "", false
}

func botEnvironment(book *folder.Book) ([]string, error) {
	terms, err := book.Environment()
	env := append(os.Environ(), terms...)
	// "gobble solve" must work for somebody who ran ./gobble.
	if self, err := os.Executable(); err == nil && os.Getenv("PATH") != "" {
		env = append(env, "PATH="+os.Getenv("PATH")+string(os.PathListSeparator)+filepath.Dir(self))
	}
	return env, err
}

// match is programs playing a tournament.
type match struct {
	app      *app
	book     *folder.Book
	commands map[string]string
	env      []string
	// failed tells that a program could not play a round.
	failed atomic.Bool
}

// play plays all that is paired, and then pairs a Swiss on, for as long as no list is awaited.
func (m *match) play(ctx context.Context) error {
	for {
		if err := m.playPaired(ctx); err != nil || ctx.Err() != nil || m.failed.Load() {
			return err
		}
		if paired, err := m.pairNext(); err != nil || !paired {
			return err
		}
	}
}

// playPaired runs the programs side by side. Each goes through its rounds at its own pace.
func (m *match) playPaired(ctx context.Context) error {
	todo, games := map[string][]tournament.Round{}, int64(0)
	for _, round := range m.book.Rounds {
		awaited, err := m.book.Awaited(round)
		if err != nil {
			return err
		}
		for _, player := range awaited {
			if m.commands[player] != "" {
				todo[player], games = append(todo[player], round), games+1
			}
		}
	}
	progress := m.app.StartProgress("playing", games)
	defer progress.Stop()
	var players sync.WaitGroup
	for player, rounds := range todo {
		players.Go(func() {
			for _, round := range rounds {
				if err := m.playRound(ctx, player, round); err != nil {
					if ctx.Err() == nil {
						m.app.Complain(fmt.Errorf("round %d: %s: %w", round.Number, player, err))
					}
					m.failed.Store(true)
					return
				}
				progress.Add(1)
			}
		})
	}
	players.Wait()
	return nil
}

func (m *match) playRound(ctx context.Context, player string, round tournament.Round) error {
	ctx, cancel := context.WithTimeout(ctx, m.book.Duration)
	defer cancel()
	env := append(slices.Clip(m.env), "GOBBLE_PLAYER="+player, "GOBBLE_ROUND="+strconv.Itoa(round.Number))
	turn, err := bot.Play(ctx, m.commands[player], env, round.Board.Code())
	if err != nil {
		return err
	}
	remark := turn.Remark()
	if remark != "" {
		m.app.Notef("round %d: %s %s, and keeps %s", round.Number, player, remark, report.Count(len(turn.Words), "word"))
		remark = "The program " + remark + "."
	}
	return m.book.File(round, player, remark, turn.Words)
}

func (m *match) pairNext() (paired bool, err error) {
	book := m.book
	unpaired := func(round tournament.Round) bool { return !book.IsPaired(round) }
	if !slices.ContainsFunc(book.Rounds, unpaired) {
		return false, nil
	}
	err = book.Change(func() error {
		rounds, err := book.Score()
		if err != nil {
			return err
		}
		number := slices.IndexFunc(book.Rounds, unpaired) + 1
		if paired = number == tournament.NextRound(rounds) && len(holdingUp(book, number, rounds)) == 0; paired {
			book.Pair(number, book.Standings(rounds))
		} else if number > 0 {
			m.app.Notef("round %d cannot be paired until the other lists of round %d are in; run again then", number, number-1)
		}
		return nil
	})
	return paired, err
}
