// Package tournament is the command "gobble tournament".
package tournament

import (
	"github.com/spf13/cobra"

	"gobble/internal/base/phrase"
	"gobble/internal/cli/app"
	"gobble/internal/club/folder"
	"gobble/internal/game/tournament"
	"gobble/internal/system/console"
)

// Command returns the command.
func Command(a *app.App) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "tournament",
		Short: "Run many rounds, for people or programs",
		Long: `Run a tournament. It is a folder of plain files: tournament.yaml has the boards, rules
and players, and round-01/ann.txt is a list. Standings are always computed from the
files, so to correct a result, edit the list, or rule on a word in allow.txt or deny.txt.

You can also save a spreadsheet in a round's folder. Give it a column of words under each
player's name, or the columns Player and Points for totals.`,
		Example: `  gobble tournament new club --players ann,bob,cy --rounds 5
  gobble tournament print club -o club.pdf
  gobble play --tournament club --player ann
  gobble tournament standings club`,
	}
	cmd.AddCommand(
		newNew(a), newPair(a), newBoard(a), newResult(a), newCheck(a), newRun(a), newStandings(a), newPrint(a))
	return cmd
}

func needFolder() cobra.PositionalArgs { return app.NeedArgs(1, 1, "the tournament's folder") }

// checkRound refuses a --round that the tournament does not have.
func checkRound(club *folder.Tournament, number int) error {
	if number < 1 || number > len(club.Rounds) {
		return console.Usagef("--round: there is no round %d; the tournament has %s",
			number, phrase.Count(len(club.Rounds), "round"))
	}
	return nil
}

// pairedRound returns the round that --round names, if its tables are known.
func pairedRound(club *folder.Tournament, number int) (tournament.Round, error) {
	if err := checkRound(club, number); err != nil {
		return tournament.Round{}, err
	}
	return club.Rounds[number-1], club.CheckPaired(club.Rounds[number-1])
}
