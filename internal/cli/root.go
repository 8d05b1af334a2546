// Package cli is the gobble command. Each command has a file: flags in, core, report out.
package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"gobble/internal/storage"
	"gobble/internal/term/console"
	"gobble/internal/words/catalog"
)

// Main runs gobble on the process's own streams and returns its exit status.
func Main(args []string) int {
	a := &app{Console: console.System("gobble")}
	a.languages = catalog.WithAdded(storage.DataDir, a.Note)
	return a.Run(func() error { return a.execute(args) })
}

// Commands returns the tree of commands, to be documented and not run.
func Commands() *cobra.Command { return newRoot(&app{Console: console.System("gobble")}, "") }

func (a *app) execute(args []string) error {
	first := ""
	if len(args) > 0 {
		first = args[0]
	}
	root := newRoot(a, first)
	if strings.HasPrefix(first, cobra.ShellCompRequestCmd) {
		a.addCompletions(root)
	}
	return a.Execute(root, args, func() bool { return a.flags != nil })
}

// newRoot returns the tree of commands, or only the part that the first argument names.
func newRoot(a *app, first string) *cobra.Command {
	root := &cobra.Command{
		Use:   "gobble",
		Short: "Deal, solve, score and play Boggle boards",
		Long: `Gobble deals, solves, scores and plays Boggle boards, in English and Finnish.

A board travels as a code, such as en:pers/latg/sine/ters: its language, then its
rows. Every command also takes a board the way you would type it.`,
		Example: `  gobble play
  gobble solve snrt oiel eqtt rsat
  gobble generate --seed 42 | gobble solve
  gobble score --board en:pers/latg/sine/ters ann.txt bob.txt`,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error {
			if err := errors.Join(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups()); err != nil {
				return err
			}
			a.flags = cmd.Flags()
			return nil
		},
	}
	commands := map[string]func(*app) *cobra.Command{
		"generate": newGenerate, "solve": newSolve, "score": newScore, "play": newPlay, "print": newPrint,
		"tournament": newTournament, "stats": newStats, "lang": newLang, "config": newConfig, "version": newVersion,
	}
	// Making the several hundred flags of all commands would be a tenth of a short run.
	for name, newCommand := range commands {
		if name == first || commands[first] == nil {
			root.AddCommand(newCommand(a))
		}
	}
	a.SetUpRoot(root, &a.configPath)
	return root
}

// needArgs checks the number of arguments, and says what they are. A negative most means any number.
func needArgs(least, most int, what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least {
			return fmt.Errorf("%s needs %s", cmd.Name(), what)
		}
		if most >= 0 && len(args) > most {
			return fmt.Errorf("%s takes only %s, not also %q", cmd.Name(), what, strings.Join(args[most:], " "))
		}
		return nil
	}
}
