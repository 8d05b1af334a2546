package cli

import (
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gobble/internal/cli/app"
	"gobble/internal/cli/options"
	"gobble/internal/config"
	"gobble/internal/input/lists"
	"gobble/internal/term/console"
	"gobble/internal/words/catalog"
)

// addCompletions offers values for the flags that many commands share. It
// visits every flag, so it runs only when the shell asks.
func addCompletions(a *app.App, root *cobra.Command) {
	shared := map[string][]string{
		"color":      {string(console.AutoColour), string(console.AlwaysColour), string(console.NeverColour)},
		"players-in": {string(lists.InColumns), string(lists.InRows), string(lists.OnePlayer)},
	}
	for _, key := range config.Keys() {
		shared[key.Flag()] = key.Choices
	}
	shared["lang"], shared["dice"] = a.Languages.Codes(), diceNames(a.Languages)
	offerBelow(root, shared)
}

func offerBelow(cmd *cobra.Command, shared map[string][]string) {
	cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		if choices := shared[flag.Name]; choices != nil {
			options.Offer(cmd, flag.Name, choices)
		}
	})
	for _, child := range cmd.Commands() {
		offerBelow(child, shared)
	}
}

func diceNames(languages *catalog.Catalog) []string {
	var names []string
	for _, code := range languages.Codes() {
		if lang, err := languages.Language(code); err == nil {
			for _, set := range lang.DiceSets() {
				names = append(names, set.Name)
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}
