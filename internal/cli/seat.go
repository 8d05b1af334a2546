package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gobble/internal/club/folder"
	"gobble/internal/config"
	"gobble/internal/game/board"
	"gobble/internal/game/scoring"
	"gobble/internal/game/tournament"
	"gobble/internal/output/report"
	"gobble/internal/storage"
	"gobble/internal/term/console"
)

// seatFlags make a round of play one of a tournament's.
type seatFlags struct{ dir, player string }

// seat is a player's place in their next round.
type seat struct {
	board    board.Board
	terms    report.Terms
	duration time.Duration
	// label is such as "Round 2, ann".
	label string
	// file hands in the words of a round that is over, and
	// notes where they went. If it cannot, its error has the words.
	file func(words []scoring.Verdict) error
}

func (f *seatFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.dir, "tournament", "", "play your next round of the tournament in `DIR`, and hand in the list")
	cmd.Flags().StringVar(&f.player, "player", "", "your `NAME` in the tournament")
	cmd.MarkFlagsRequiredTogether("tournament", "player")
}

func (f *seatFlags) isSet() bool { return f.dir != "" || f.player != "" }

// take finds the player's next round. It refuses flags for what the tournament has fixed.
func (f *seatFlags) take(a *app) (seat, error) {
	if name := fixedFlag(a.flags); name != "" {
		return seat{}, console.Usagef("--%s cannot go with --tournament, which fixes the board, the rules and the time; leave it out", name)
	}
	book, err := a.openBook(f.dir)
	if err != nil {
		return seat{}, err
	}
	player, ok := book.Find(f.player)
	if !ok {
		return seat{}, notEntered(book, f.player)
	}
	round, err := nextRound(book, player)
	if err != nil {
		return seat{}, err
	}
	return seat{
		board: round.Board, terms: termsOf(book), duration: book.Duration,
		label: fmt.Sprintf("Round %d, %s", round.Number, player),
		file:  func(words []scoring.Verdict) error { return a.handIn(book, round, player, words) },
	}, nil
}

// fixedFlag returns the name of a given flag that says what to play, or "".
func fixedFlag(flags *pflag.FlagSet) (name string) {
	var fixing cobra.Command
	addRuleFlags(&fixing)
	new(dealFlags).add(&fixing)
	config.AddFlags(fixing.Flags(), config.Duration)
	flags.Visit(func(flag *pflag.Flag) {
		if flag.Name == "untimed" || fixing.Flags().Lookup(flag.Name) != nil {
			name = flag.Name
		}
	})
	return name
}

func nextRound(book *folder.Book, player string) (tournament.Round, error) {
	for _, round := range book.Rounds {
		if !book.IsPaired(round) && !slices.Contains(round.Absent, player) {
			return round, notPaired(book, round)
		}
		if awaited, err := book.Awaited(round); err != nil || slices.Contains(awaited, player) {
			return round, err
		}
	}
	return tournament.Round{}, fmt.Errorf("%s has no round left to play; see gobble tournament standings %s", player, book.Dir)
}

func (a *app) handIn(book *folder.Book, round tournament.Round, player string, verdicts []scoring.Verdict) error {
	var words []string
	for _, v := range verdicts {
		words = append(words, v.Word)
	}
	err := book.File(round, player, "", words)
	if err == nil {
		a.Notef("filed %s as %s", report.Count(len(words), "word"), book.ListPath(round, player))
		return nil
	}
	kept := ""
	if path, err := keepUnfiled(words); err == nil {
		kept = ", but kept in " + path
	}
	return fmt.Errorf("%w\nThe words were not handed in%s: %s", err, kept, strings.Join(words, " "))
}

// keepUnfiled saves words in the data folder.
func keepUnfiled(words []string) (path string, err error) {
	dir, err := storage.DataDir()
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", err
	}
	path = filepath.Join(dir, "unfiled-"+freshSeed()+".txt")
	return path, storage.WriteFile(path, []byte(strings.Join(words, "\n")+"\n"))
}
