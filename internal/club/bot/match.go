package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"gobble/internal/base/phrase"
	"gobble/internal/club/folder"
	"gobble/internal/club/organiser"
	"gobble/internal/game/tournament"
	"gobble/internal/output/report"
	"gobble/internal/system/console"
)

// Match lets programs play their rounds of a tournament.
type Match struct {
	// Timeout is a program's time for a board, or 0 for the tournament's.
	Timeout     time.Duration
	BoardFormat report.Format

	club *folder.Tournament
	// commands has the command of each player who has one.
	commands map[string]string
	console  *console.Console
	env      []string
	failed   atomic.Bool
	// tried has the turns that this run has started, and boardless has the rounds that are waiting for a board.
	tried     map[seat]bool
	boardless []int
}

type seat struct {
	player string
	round  int
}

type game struct {
	round tournament.Round
	// board is the text that the program gets on standard input.
	board string
}

// NewMatch takes each bot as NAME=COMMAND. It shows its progress on the console, with a note for each turn that goes
// wrong.
func NewMatch(club *folder.Tournament, bots []string, c *console.Console) (*Match, error) {
	m := &Match{club: club, commands: map[string]string{}, console: c, tried: map[seat]bool{}, BoardFormat: report.Code}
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

// cutName splits at the first = that follows a player's name, because a name may contain an = too.
func cutName(club *folder.Tournament, text string) (player, command string, unknown error) {
	for i, r := range text {
		if r == '=' && i > 0 {
			player, err := club.PlayerName(text[:i])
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

// Play plays every round that is paired. In a Swiss it then pairs and plays the next rounds, until a list is missing.
func (m *Match) Play(ctx context.Context) (err error) {
	if m.env, err = Environment(m.club.Game, m.timeLimit()); err != nil {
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
		if paired, err := organiser.PairNext(m.club); err != nil || !paired {
			m.noteUnplayed()
			return err
		}
	}
}

func (m *Match) timeLimit() time.Duration { return cmp.Or(m.Timeout, m.club.Game.Duration) }

// noteUnplayed says why a round was skipped, and why a program had nothing to play.
func (m *Match) noteUnplayed() {
	for _, round := range m.boardless {
		m.console.Notef("round %d is not played, as a board is missing; enter it with gobble tournament board", round)
	}
	idle := maps.Clone(m.commands)
	for played := range m.tried {
		delete(idle, played.player)
	}
	if len(idle) > 0 && len(m.boardless) == 0 {
		const mostNamed = 10
		m.console.Notef("there is nothing to play for %s: no round that is paired lacks their list; "+
			"to play one again, delete its list",
			phrase.JoinAtMost(slices.Sorted(maps.Keys(idle)), mostNamed))
	}
}

// due returns the games that each program has to play now.
func (m *Match) due() (todo map[string][]game, count int64, err error) {
	todo, m.boardless = map[string][]game{}, nil
	for _, round := range m.club.Rounds {
		unplayed, err := m.club.Unplayed(round)
		if err != nil {
			return nil, 0, err
		}
		for player, b := range unplayed {
			switch {
			case m.commands[player] == "", m.tried[seat{player, round.Number}]:
			case b.IsBlank():
				m.boardless = slices.Compact(append(m.boardless, round.Number))
			default:
				text, err := formatBoard(b, m.BoardFormat, round.Number)
				if err != nil {
					return nil, 0, err
				}
				m.tried[seat{player, round.Number}] = true
				todo[player], count = append(todo[player], game{round, text}), count+1
			}
		}
	}
	return todo, count, nil
}

// playPaired runs the programs side by side. Each goes through its rounds at its own pace.
func (m *Match) playPaired(ctx context.Context) error {
	todo, count, err := m.due()
	if err != nil {
		return err
	}
	progress := m.console.StartProgress("playing", count)
	defer progress.Stop()
	// With a timeout, speed is being graded. So no more programs run at once than there are cores.
	cores := make(chan struct{}, len(todo))
	if m.Timeout > 0 {
		cores = make(chan struct{}, runtime.GOMAXPROCS(0))
	}
	watch := NewWatch(m.club)
	var players sync.WaitGroup
	for player, games := range todo {
		players.Go(func() {
			for _, g := range games {
				cores <- struct{}{}
				err := m.playRound(ctx, watch, player, g)
				<-cores
				if err != nil {
					if ctx.Err() == nil {
						m.console.Complain(fmt.Errorf("round %d: %s: %w", g.round.Number, player, err))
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

func (m *Match) playRound(ctx context.Context, watch *Watch, player string, g game) error {
	watched := watch.BeginTurn(g.round, player)
	ctx, cancel := context.WithTimeout(ctx, m.timeLimit())
	defer cancel()
	env := append(slices.Clip(m.env), "GOBBLE_PLAYER="+player, "GOBBLE_ROUND="+strconv.Itoa(g.round.Number))
	if minLength := g.round.Handicaps[player].MinLength; minLength > 0 {
		env = append(env, "GOBBLE_MIN_LENGTH="+strconv.Itoa(minLength)) // the last value of a variable counts
	}
	turn, err := Play(ctx, m.commands[player], env, g.board)
	if err != nil {
		return errors.Join(err, watched.Abandon())
	}
	remark := turn.Remark()
	if remark != "" {
		m.console.Notef("round %d: %s %s, and keeps %s",
			g.round.Number, player, remark, phrase.Count(len(turn.Words), "word"))
	}
	return watched.Save(turn.Record(), remark, turn.Words)
}
