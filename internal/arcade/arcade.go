// Package arcade is the gobble-arcade command, which has three side games. Each game keeps its rules in a package of
// its own, and package view draws it.
package arcade

import (
	"cmp"
	"crypto/rand"
	"errors"

	"github.com/spf13/cobra"

	"gobble/internal/base/seeded"
	"gobble/internal/cli/flags"
	"gobble/internal/cli/program"
	"gobble/internal/config"
	"gobble/internal/system/console"
)

// app holds the state of one run of the program.
type app struct {
	*console.Console
	configPath, seed string

	// started is false while cobra still checks the flags and arguments.
	started  bool
	settings config.Arcade
	random   seeded.Random
}

// Main runs gobble-arcade on the process's own streams and returns its exit status.
func Main(args []string) int {
	// Otherwise cobra refuses to run when the program is started with a double click on Windows.
	cobra.MousetrapHelpText = ""
	a := &app{Console: console.System("gobble-arcade")}
	return a.Run(func() error { return program.Execute(a.Console, newRoot(a), args, func() bool { return a.started }) })
}

// Commands returns the command tree, for generating man pages and completions. It is not meant to be run.
func Commands() *cobra.Command { return newRoot(&app{Console: console.System("gobble-arcade")}) }

func newRoot(a *app) *cobra.Command {
	root := &cobra.Command{
		Use:   "gobble-arcade",
		Short: "Play Bricks, Four in a Row and Jigsaw",
		Long: `Three small games for the terminal. With no game named, a menu offers them all.

Their settings are in gobble's config file, under "arcade": see "gobble config show".`,
		Example: `  gobble-arcade
  gobble-arcade bricks
  gobble-arcade four --computer hard
  gobble-arcade jigsaw --image logo.png --pieces 20`,
		RunE: a.withSettings(a.showMenu),
	}
	root.PersistentFlags().StringVarP(&a.seed, "seed", "s", "",
		"any `TEXT`; the same seed gives the same game (default: a fresh one)")
	bell := flags.Inherited(root).AddGameFlag(config.Bell)
	bell.Usage = "ring the bell for a result or a refused move (--bell=off for silence)"
	root.AddCommand(newBricks(a), newFour(a), newJigsaw(a))
	root.CompletionOptions.HiddenDefaultCmd = true
	program.SetUpRoot(a.Console, root, &a.configPath)
	return root
}

// withSettings returns a cobra RunE function that loads the settings, seeds the random generator and then calls work.
func (a *app) withSettings(work func() error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, _ []string) (err error) {
		if a.seed == "" && cmd.Flags().Changed("seed") {
			return errors.New("--seed is empty; give any text, or leave the flag out for a fresh seed")
		}
		a.started, a.random = true, seeded.New(cmp.Or(a.seed, rand.Text()))
		if a.settings, err = config.LoadArcade(a.configPath, flags.Values(cmd.Flags())); err != nil {
			return err
		}
		return work()
	}
}
