package cli

import (
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gobble/internal/config"
	"gobble/internal/input"
	"gobble/internal/term/console"
)

// offer has the shell complete a flag's value from what choices returns.
func offer(cmd *cobra.Command, flag string, choices func() []string) {
	// It fails only for a flag that does not exist or has its completion already.
	_ = cmd.RegisterFlagCompletionFunc(flag, func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return choices(), cobra.ShellCompDirectiveNoFileComp
	})
}

func fixed(choices ...string) func() []string { return func() []string { return choices } }

// addCompletions offers values for the flags that many commands share. It
// visits every flag, so it runs only when the shell asks.
func (a *app) addCompletions(cmd *cobra.Command) {
	shared := map[string]func() []string{
		"lang":       a.languages.Codes,
		"dice":       a.diceNames,
		"color":      fixed(string(console.AutoColour), string(console.AlwaysColour), string(console.NeverColour)),
		"players-in": fixed(string(input.InColumns), string(input.InRows), string(input.OnePlayer)),
	}
	for _, key := range config.Keys() {
		if key.Choices != nil {
			shared[key.Flag()] = fixed(key.Choices...)
		}
	}
	cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		if choices := shared[flag.Name]; choices != nil {
			offer(cmd, flag.Name, choices)
		}
	})
	for _, child := range cmd.Commands() {
		a.addCompletions(child)
	}
}

func (a *app) diceNames() []string {
	var names []string
	for _, code := range a.languages.Codes() {
		if lang, err := a.languages.Language(code); err == nil {
			for _, set := range lang.DiceSets() {
				names = append(names, set.Name)
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

// completeSetting offers the name of a setting, and after it, for "config set", its values.
func (a *app) completeSetting(cmd *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	var choices []string
	for _, key := range config.Keys() {
		switch {
		case len(args) == 0:
			choices = append(choices, key.Name)
		case cmd.Name() != "set" || args[0] != key.Name:
		case key.Name == config.Language:
			choices = a.languages.Codes()
		default:
			choices = key.Choices
		}
	}
	if choices == nil && cmd.Name() == "set" {
		return nil, cobra.ShellCompDirectiveDefault
	}
	return choices, cobra.ShellCompDirectiveNoFileComp
}
