// Package dealing connects the commands to the dealer. It adds the flags that choose boards, gives the dealer its word
// lists, and puts the dealer's errors and remarks into words.
package dealing

import (
	"github.com/spf13/cobra"

	"gobble/internal/cli/app"
	"gobble/internal/cli/flags"
	"gobble/internal/config"
	"gobble/internal/game/deal"
	"gobble/internal/game/spec"
	"gobble/internal/system/console"
)

// AddSeriesFlags adds the flags that choose a series of boards.
func AddSeriesFlags(group *flags.Group) {
	group.AddGame(spec.Language, spec.Size, spec.Dice, spec.Seed, spec.Daily, spec.Skip, spec.BonusTiles)
	group.Exclusive(spec.Seed, spec.Daily)
}

// AddConstraintFlags adds the flags that order boards, and lists them in the command's help.
func AddConstraintFlags(cmd *cobra.Command) *flags.Group {
	group := flags.Under(cmd, "Boards to order")
	group.AddGame(spec.Names(spec.ConstraintPart)...)
	return group
}

// AddConstraintFlagsBriefly is AddConstraintFlags for a command whose help only points to the help topic.
func AddConstraintFlagsBriefly(cmd *cobra.Command) {
	AddConstraintFlags(cmd).Summarize("--difficulty, --include and more; see gobble help " + TopicName)
}

// TopicName is the name of the help topic about the flags that order boards.
const TopicName = "boards-to-order"

// Topic returns the help topic about the flags that order boards.
func Topic(*app.App) *cobra.Command {
	cmd := &cobra.Command{
		Use:   TopicName,
		Short: "How to ask for easy boards, or boards with your own words",
		Long: `Instead of taking what the dice roll, Gobble can search for boards that meet your
requirements. These flags work with generate, play, show, referee and tournament new.`,
		Example: `  gobble play --difficulty easy
  gobble show --include winter,snow,sled --simple-paths
  gobble tournament new club --players ann,bob --min-words 150 --max-words 200`,
	}
	AddConstraintFlags(cmd)
	return cmd
}

// Fields returns the names of the fields that only matter when a board is dealt, and so cannot go with a given board.
func Fields() []string { return spec.CarriedBy(spec.RefereeDealing) }

// Settings loads the settings for a command that deals. In the game that they describe, the words to plant have been
// read from their files.
func Settings(a *app.App) (*config.Settings, spec.Game, error) {
	settings, lang, err := a.SettingsAndLanguage()
	if err != nil {
		return nil, spec.Game{}, err
	}
	if include, isGiven := a.Flags.Find(spec.Include); isGiven {
		words, err := ReadIncluded(include.Items, lang, a.Files())
		if err != nil {
			return nil, spec.Game{}, err
		}
		settings = settings.Override(spec.Value{Name: spec.Include, Items: words})
	}
	return settings, settings.Game(lang.Code), nil
}

// checkConstraints refuses constraints that contradict each other.
func checkConstraints(c deal.Constraints, hasTable bool) error {
	words, plants := c.WordRange(), len(c.Include) > 0 || hasTable
	switch {
	case words.Min > words.Max:
		return console.Usagef("--min-words %d is more than --max-words %d; no board can have both",
			words.Min, words.Max)
	case c.IncludeAny > 0 && !plants:
		return console.Usagef("--include-any needs words to choose from; give them with --include")
	case c.SimplePaths && !plants:
		return console.Usagef("--simple-paths is for planted words; give them with --include")
	case words.Max == 0 && (c.Longest > 0 || c.Difficulty != deal.AnyDifficulty || (c.NoDeadTiles && !plants)):
		return console.Usagef(
			"--max-words 0 leaves no word for --longest, --difficulty or --no-dead-tiles; leave one out")
	}
	return nil
}
