// Package lang is the command "gobble lang".
package lang

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"gobble/internal/cli/advice"
	"gobble/internal/cli/app"
	"gobble/internal/cli/flags"
	"gobble/internal/cli/options"
	"gobble/internal/config"
	"gobble/internal/game/scoring"
	"gobble/internal/game/spec"
	"gobble/internal/output/report"
	"gobble/internal/system/console"
	"gobble/internal/words/catalog"
	"gobble/internal/words/wordlist"
)

// Command returns the command.
func Command(a *app.App) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lang",
		Short: "Add and list languages, and look words up",
		Long: `Add and list languages, and look words up. Six languages are built in, and any
other takes only a word list or a Hunspell dictionary.`,
		Example: `  gobble lang list
  gobble lang add sv /usr/share/dict/swedish
  gobble lang check qi za
  gobble lang words --lang fi --common`,
	}
	cmd.AddCommand(newList(a), newAdd(a), newRemove(a), newWords(a), newCheck(a))
	return cmd
}

func newList(a *app.App) *cobra.Command {
	var output options.Output
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List the languages with their words, source, licence and fingerprint",
		Long: `List the languages with their words, source, licence and fingerprint. A change of any
word changes the fingerprint. Each added language is checked on the way.`,
		Example: "  gobble lang list\n  gobble lang list --format json",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			return output.Write(a, func(out report.Output) error {
				var all []catalog.Summary
				for _, code := range a.Languages.Codes() {
					summary, err := a.Languages.Summary(code)
					if err != nil {
						summary.Error = advice.Explain(err).Error()
					}
					if err != nil && (out.Format == report.TSV || out.Format == report.CSV) {
						a.Warn(err) // these formats have no column for it
					}
					all = append(all, summary)
				}
				dir, _ := a.Languages.Dir() // without a home folder it is not shown
				return out.Show(report.Languages(all, dir))
			})
		},
	}
	output.Add(cmd, report.Text, report.TSV, report.CSV, report.JSON)
	return cmd
}

func newRemove(a *app.App) *cobra.Command {
	return &cobra.Command{
		Use:     "remove CODE",
		Short:   "Delete an added language",
		Example: "  gobble lang remove sv",
		Args:    app.NeedArgs(1, 1, "the code of an added language"),
		RunE:    func(_ *cobra.Command, args []string) error { return remove(a, args[0]) },
	}
}

func remove(a *app.App, name string) error {
	code, err := a.Languages.CodeToRemove(name)
	if err != nil {
		return err
	}
	if err := a.Languages.Remove(code); err != nil {
		return err
	}
	_, err = fmt.Fprintf(a.Out, "Removed %s.\n", code)
	// If the settings are broken, the next command that needs them reports it.
	if settings, broken := a.Settings(); broken == nil {
		if _, err := settings.Pack(); errors.As(err, new(*catalog.UnknownError)) {
			chosen := settings.Get(spec.Language)
			a.Notef("%s still chooses %s; choose another, as with: gobble config set language en",
				chosen.Origin, chosen.Text())
		}
	}
	return err
}

// listOptions choose the word list for "lang words" and "lang check".
type listOptions struct{ commonOnly bool }

func (o *listOptions) add(cmd *cobra.Command) {
	group := flags.AddLookup(cmd, "leave blocked words out of the list")
	group.Add(&o.commonOnly, "common", "use only the common words")
}

func (o *listOptions) load(a *app.App) (wordlist.List, error) {
	settings, lang, err := a.SettingsAndLanguage()
	if err != nil {
		return wordlist.List{}, err
	}
	use := config.ForSolving
	if o.commonOnly {
		use = config.ForSolvingCommon
	}
	ruleset, err := settings.Ruleset(lang.Code, use, a.Note)
	return ruleset.List, err
}

func newWords(a *app.App) *cobra.Command {
	var chosen listOptions
	var output options.Output
	cmd := &cobra.Command{
		Use:   "words [CODE]",
		Short: "Print the word list in use, in alphabetical order",
		Example: `  gobble lang words | grep -c '^q'
  gobble lang words fi --common
  gobble lang words --allow house.txt --family -o club.txt`,
		Args: app.NeedArgs(0, 1, "a language"),
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				if a.Flags.Has(spec.Language) {
					return console.Usagef("give the language once: as %s, or with --lang", args[0])
				}
				a.Flags = append(a.Flags, config.Value{Key: spec.Language, Items: args, Source: config.FromFlag})
			}
			list, err := chosen.load(a)
			if err != nil {
				return err
			}
			output.OverwritableInputs = list.Sources
			return output.Write(a, func(out report.Output) error { return report.WriteWordList(out, list) })
		},
	}
	chosen.add(cmd)
	output.Add(cmd, report.Words, report.Words, report.CSV, report.JSON)
	return cmd
}

func newCheck(a *app.App) *cobra.Command {
	var chosen listOptions
	var output options.Output
	cmd := &cobra.Command{
		Use:   "check WORD...",
		Short: "Say whether words are in the word list (exit status 3 if any is not)",
		Long: `Say whether words are in the word list in use, house words included. The exit status
is 0 if all are, and 3 if any is not. Length is left to the rules of a game. A lone -
reads words from standard input, and answers each line as it arrives.`,
		Example: `  gobble lang check qi zzz
  gobble lang check --lang fi kädet
  gobble lang check - < ann.txt`,
		Args: app.NeedArgs(1, -1, "a word, or - to read words from standard input"),
		RunE: func(_ *cobra.Command, args []string) error {
			list, err := chosen.load(a)
			if err != nil {
				return err
			}
			if slices.Contains(args, "-") {
				output.Inputs = []string{"-"}
			}
			allListed := true
			lookUp := func(word string) wordlist.Lookup {
				lookup := list.LookUp(word)
				allListed = allListed && lookup.Status == scoring.OK
				return lookup
			}
			err = output.Write(a, func(out report.Output) error {
				return options.LookUp(a, args, lookUp, report.Lookups(out, list))
			})
			if err == nil && !allListed {
				return console.AnswerIsNo
			}
			return err
		},
	}
	chosen.add(cmd)
	output.Add(cmd, report.Text, report.TSV, report.CSV, report.JSON)
	return cmd
}
