package cli

import (
	"fmt"
	"sync"

	"github.com/spf13/cobra"

	"gobble/internal/club/folder"
	"gobble/internal/game/tournament"
	"gobble/internal/output/report"
	"gobble/internal/term/console"
)

func newTournament(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "tournament",
		Short: "Run many rounds, for people or programs",
		Long: `Run a tournament. It is a folder of plain files: tournament.yaml has the boards, rules
and players, and round-01/ann.txt is a list. Standings are always computed from the
files, so to correct a result, edit the list, or rule on a word in allow.txt or deny.txt.`,
		Example: `  gobble tournament new club --players ann,bob,cy --rounds 5
  gobble tournament print club -o club.pdf
  gobble play --tournament club --player ann
  gobble tournament standings club`,
	}
	cmd.AddCommand(
		newTournamentNew(a),
		newTournamentPair(a),
		newTournamentRun(a),
		newTournamentStandings(a),
		newTournamentPrint(a),
	)
	return cmd
}

func needFolder() cobra.PositionalArgs { return needArgs(1, 1, "the tournament's folder") }

// openBook opens a tournament. It reads no settings: the folder is all that counts.
func (a *app) openBook(dir string) (*folder.Book, error) {
	// A command may read a round more than once.
	var said sync.Map
	return folder.Open(dir, a.languages, func(text string) {
		if _, again := said.LoadOrStore(text, true); !again {
			a.Note(text)
		}
	})
}

func termsOf(book *folder.Book) report.Terms {
	return report.Terms{Rules: book.Rules, List: book.List}
}

func notEntered(book *folder.Book, name string) error {
	return fmt.Errorf("%w; to enter a player, run gobble tournament pair %s --add NAME", book.Unknown(name), book.Dir)
}

func notPaired(book *folder.Book, round tournament.Round) error {
	return fmt.Errorf("round %d is not paired yet; when the lists before it are in, run gobble tournament pair %s", round.Number, book.Dir)
}

// findRound returns the round that --round names.
func findRound(book *folder.Book, number int) (tournament.Round, error) {
	if number < 1 || number > len(book.Rounds) {
		return tournament.Round{}, console.Usagef("--round: there is no round %d; the tournament has %s", number, report.Count(len(book.Rounds), "round"))
	}
	return book.Rounds[number-1], nil
}
