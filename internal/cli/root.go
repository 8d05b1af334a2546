// Package cli is the gobble command. Each command has a file: flags in, core, report out.
package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gobble/internal/buildinfo"
	"gobble/internal/catalog"
	"gobble/internal/console"
	"gobble/internal/storage"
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
	root.SetArgs(args)
	root.SetIn(a.In)
	root.SetOut(a.Out)
	root.SetErr(a.Err)
	cmd, err := root.ExecuteC()
	// Until a command starts, every error is cobra's, about flags or arguments.
	if err != nil && a.flags == nil && !errors.As(err, new(*console.UsageError)) {
		return console.Usagef("%w\nSee '%s --help'.", err, cmd.CommandPath())
	}
	return err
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
		Version:       buildinfo.Version(),
		SilenceErrors: true,
		SilenceUsage:  true,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error {
			if err := errors.Join(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups()); err != nil {
				return err
			}
			a.flags = cmd.Flags()
			return nil
		},
	}
	root.PersistentFlags().StringVar(&a.configPath, "config", "", "settings `FILE` to use instead of the usual one")
	root.PersistentFlags().Var(&a.Colour, "color", "when to use colour: auto, always or never")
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
	root.SetGlobalNormalizationFunc(flagAliases)
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		if !cmd.Runnable() {
			refuseUnknownCommands(cmd)
		}
	}
	return root
}

func flagAliases(_ *pflag.FlagSet, name string) pflag.NormalizedName {
	switch name {
	case "language":
		return "lang"
	case "colour":
		return "color"
	}
	return pflag.NormalizedName(name)
}

// refuseUnknownCommands makes a mistyped subcommand an error; cobra would show the help and succeed.
func refuseUnknownCommands(group *cobra.Command) {
	group.SuggestionsMinimumDistance = 2
	group.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	group.Args = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return nil
		}
		err := fmt.Errorf("unknown command %q for %q", args[0], cmd.CommandPath())
		if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
			err = fmt.Errorf("%w; did you mean %s?", err, strings.Join(near, " or "))
		}
		return err
	}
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
