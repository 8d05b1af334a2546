package bot

import (
	"cmp"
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

	"gobble/internal/base/phrase"
	"gobble/internal/club/folder"
	"gobble/internal/config"
	"gobble/internal/game/rules"
	"gobble/internal/game/tournament"
	"gobble/internal/term/console"
	"gobble/internal/words/wordlist"
)

// Match is programs playing a tournament.
type Match struct {
	club *folder.Tournament
	// commands has the command of each player who has one.
	commands map[string]string
	console  *console.Console
	env      []string
	failed   atomic.Bool
}

// NewMatch takes each bot as NAME=COMMAND. The console is told how far the match is, and of each turn that went wrong.
func NewMatch(club *folder.Tournament, bots []string, c *console.Console) (*Match, error) {
	m := &Match{club: club, commands: map[string]string{}, console: c}
	for _, text := range bots {
		player, command, err := cutName(club, text)
		switch {
		case err != nil:
			return nil, err
		case strings.TrimSpace(command) == "":
			return nil, fmt.Errorf("%q is not NAME=COMMAND, such as perfect='gobble solve'", text)
		case m.commands[player] != "":
			return nil, fmt.Errorf("%q has two commands; give one", player)
		}
		m.commands[player] = command
	}
	return m, nil
}

// cutName splits at the first = that has a player's name before it, as a name may have one too.
func cutName(club *folder.Tournament, text string) (player, command string, unknown error) {
	for i, r := range text {
		if r == '=' && i > 0 {
			player, err := club.Find(text[:i])
			if err == nil {
				return player, text[i+1:], nil
			}
			unknown = cmp.Or(unknown, err)
		}
	}
	return "", "", unknown
}

// Failed reports whether a program could not play a round.
func (m *Match) Failed() bool { return m.failed.Load() }

// Play plays all that is paired, and then pairs a Swiss on, for as long as no list is awaited.
func (m *Match) Play(ctx context.Context) (err error) {
	if m.env, err = environment(m.club); err != nil {
		return err
	}
	stopped := make(chan struct{})
	defer close(stopped)
	// A second signal ends the program at once, which must not leave the bots running.
	m.console.OnInterrupt(func() {
		select {
		case <-stopped:
		case <-time.After(time.Second):
		}
	})
	for {
		if err := m.playPaired(ctx); err != nil || ctx.Err() != nil || m.Failed() {
			return err
		}
		if paired, err := m.club.PairNext(); err != nil || !paired {
			return err
		}
	}
}

// playPaired runs the programs side by side. Each goes through its rounds at its own pace.
func (m *Match) playPaired(ctx context.Context) error {
	todo, games := map[string][]tournament.Round{}, int64(0)
	for _, round := range m.club.Rounds {
		awaited, err := m.club.Awaited(round)
		if err != nil {
			return err
		}
		for _, player := range awaited {
			if m.commands[player] != "" {
				todo[player], games = append(todo[player], round), games+1
			}
		}
	}
	progress := m.console.StartProgress("playing", games)
	defer progress.Stop()
	var players sync.WaitGroup
	for player, rounds := range todo {
		players.Go(func() {
			for _, round := range rounds {
				if err := m.playRound(ctx, player, round); err != nil {
					if ctx.Err() == nil {
						m.console.Complain(fmt.Errorf("round %d: %s: %w", round.Number, player, err))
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

func (m *Match) playRound(ctx context.Context, player string, round tournament.Round) error {
	ctx, cancel := context.WithTimeout(ctx, m.club.Duration)
	defer cancel()
	env := append(slices.Clip(m.env), "GOBBLE_PLAYER="+player, "GOBBLE_ROUND="+strconv.Itoa(round.Number))
	turn, err := Play(ctx, m.commands[player], env, round.Board.Code())
	if err != nil {
		return err
	}
	remark := turn.Remark()
	if remark != "" {
		m.console.Notef("round %d: %s %s, and keeps %s", round.Number, player, remark, phrase.Count(len(turn.Words), "word"))
		remark = "The program " + remark + "."
	}
	return m.club.File(round, player, remark, turn.Words)
}

// environment returns this process's variables, with those that put a gobble, or any program that reads them, under
// the tournament's terms. Every setting is there, if only as an empty value, so that none of the machine's is left.
func environment(t *folder.Tournament) ([]string, error) {
	dir, err := filepath.Abs(t.Dir)
	if err != nil {
		return nil, err
	}
	// Each list is one file at most, so no comma in its path can split it.
	place := func(list []string) string {
		if len(list) == 0 || list[0] == wordlist.None {
			return wordlist.None
		}
		if list[0] == wordlist.Builtin {
			return wordlist.Builtin
		}
		return filepath.Join(dir, filepath.Base(list[0]))
	}
	values := map[string]string{
		config.Language: t.List.Language.Code, config.Duration: strconv.Itoa(int(t.Duration / time.Second)),
		config.Points: t.Rules.HouseTable(), config.MinLength: strconv.Itoa(t.Rules.MinLength),
		config.Dict: place(t.Choice.Sources), config.Allow: place(t.Choice.Allow), config.Deny: place(t.Choice.Deny),
		config.Family: "off",
	}
	if t.Rules.Name != rules.House {
		values[config.Rules] = t.Rules.Name
	}
	if t.Choice.Family {
		values[config.Family] = "on"
	}
	if t.Choice.Kids {
		values[config.Vocabulary] = config.KidsVocabulary
	}
	env := append(os.Environ(), config.PathVariable+"="+os.DevNull)
	for _, key := range config.Keys() {
		env = append(env, key.Variable()+"="+values[key.Name])
	}
	// "gobble solve" must work for somebody who ran ./gobble.
	if self, err := os.Executable(); err == nil && os.Getenv("PATH") != "" {
		env = append(env, "PATH="+os.Getenv("PATH")+string(os.PathListSeparator)+filepath.Dir(self))
	}
	return env, nil
}
