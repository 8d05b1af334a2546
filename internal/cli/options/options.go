// Package options holds the groups of flags that several commands have, and turns each into typed values.
package options

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gobble/internal/config"
	"gobble/internal/game/rules"
	"gobble/internal/game/scoring"
	"gobble/internal/system/console"
)

// Offer has the shell complete a flag's value.
func Offer[T any](cmd *cobra.Command, flag string, choices []T) {
	// It fails only for a flag that does not exist or has its completion already.
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(texts(choices), cobra.ShellCompDirectiveNoFileComp))
}

// OneOf returns the choice that a flag's value names, in any case. noun says what a choice is.
func OneOf[T ~string](flag, noun, value string, choices []T) (T, error) {
	if choice := T(strings.ToLower(value)); slices.Contains(choices, choice) {
		return choice, nil
	}
	return "", console.Usagef("--%s: there is no %s %q; choose from %s", flag, noun, value, List(choices))
}

// List returns choices with commas between.
func List[T any](choices []T) string { return strings.Join(texts(choices), ", ") }

func texts[T any](choices []T) (names []string) {
	for _, choice := range choices {
		names = append(names, fmt.Sprint(choice))
	}
	return names
}

// AddWordList adds the flags that say which words count.
func AddWordList(cmd *cobra.Command) {
	config.AddFlags(cmd.Flags(), config.Language, config.Dict, config.Allow, config.Deny, config.Family, config.Vocabulary)
	cmd.Flags().StringArray("block", nil, "`FILE` of more words to block; it turns --family on")
}

// AddRules adds the flags that say which words count and what they are worth.
func AddRules(cmd *cobra.Command) {
	AddWordList(cmd)
	config.AddFlags(cmd.Flags(), config.Rules, config.MinLength, config.Points)
}

// RulesFlags names the flags that settle the board's language and size, the time and the points.
func RulesFlags() []string {
	return []string{"lang", "size", "rules", "min-length", "points", "duration"}
}

// WordListFlags names the flags that say which words count.
func WordListFlags() []string {
	return []string{"dict", "allow", "deny", "family", "vocabulary", "block"}
}

// Penalty is --penalty.
type Penalty struct{ points int }

// Add adds the flag.
func (f *Penalty) Add(cmd *cobra.Command) {
	cmd.Flags().IntVar(&f.points, "penalty", 0, "take `N` points off for each word that is not on the board or not in the list")
}

// Points returns the points to take off.
func (f *Penalty) Points() (int, error) {
	if err := rules.CheckPenalty(f.points); err != nil {
		return 0, console.Usagef("--penalty: %w", err)
	}
	return f.points, nil
}

// Sharing is --keep-shared.
type Sharing struct{ keep bool }

// Add adds the flag.
func (f *Sharing) Add(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.keep, "keep-shared", false, "let a word score for every player who has it")
}

// Rule returns what becomes of a word that several players have.
func (f *Sharing) Rule() scoring.Sharing {
	if f.keep {
		return scoring.KeepShared
	}
	return scoring.CancelShared
}
