// Package program is what the commands of gobble and gobble-arcade have in common.
package program

import (
	"errors"
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gobble/internal/config"
	"gobble/internal/system/console"
)

// SetUpRoot adds what both programs have to a finished tree of commands: --version, --config, --color, other
// spellings of flags, and shell completion.
func SetUpRoot(c *console.Console, root *cobra.Command, configPath *string) {
	root.Version, root.SilenceErrors, root.SilenceUsage = Version(), true, true
	root.PersistentFlags().StringVar(configPath, "config", "", "settings `FILE` to use instead of the usual one")
	root.PersistentFlags().Var(&c.Colour, "color", "when to use colour: auto, always or never")
	root.SetGlobalNormalizationFunc(flagAliases)
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		if !cmd.Runnable() && cmd.HasSubCommands() {
			refuseUnknownCommands(cmd)
		}
	}
}

// Execute runs the command that args name. An error that occurs before started reports true comes from cobra's
// check of the flags and arguments, so it is a usage error.
func Execute(c *console.Console, root *cobra.Command, args []string, started func() bool) error {
	root.SetArgs(args)
	root.SetIn(c.In)
	root.SetOut(c.Out)
	root.SetErr(c.Err)
	cmd, err := root.ExecuteC()
	switch {
	case errors.As(err, new(*config.Error)):
		return &console.UsageError{Err: err}
	case err != nil && !started() && !errors.As(err, new(*console.UsageError)):
		return console.Usagef("%w\nSee '%s --help'.", err, cmd.CommandPath())
	}
	return err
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

// release is set by the linker.
var release string

// Version returns the release, or else the version that the Go tool recorded when it built the program.
func Version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
