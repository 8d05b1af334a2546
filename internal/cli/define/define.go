// Package define is the command "gobble define".
package define

import (
	"slices"

	"github.com/spf13/cobra"

	"gobble/internal/base/phrase"
	"gobble/internal/cli/app"
	"gobble/internal/cli/flags"
	"gobble/internal/cli/options"
	"gobble/internal/config"
	"gobble/internal/game/scoring"
	"gobble/internal/input/lists"
	"gobble/internal/output/report"
	"gobble/internal/system/console"
	"gobble/internal/words/wordlist"
)

// Command returns the command.
func Command(a *app.App) *cobra.Command {
	var output options.Output
	cmd := &cobra.Command{
		Use:   "define [WORD...]",
		Short: "Say what words mean",
		Long: `Say what words mean, with no network: a short meaning for each part of speech, the
usual one first. An inflected word is explained by its base form. With no argument,
the words come from standard input, and each line is answered as it arrives.`,
		Example: `  gobble define mice saw
  gobble define --lang fi kissat
  gobble define --vocabulary kids puppies
  gobble solve pers latg sine ters --common | gobble define --family`,
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				args = []string{"-"}
			}
			return run(a, &output, args)
		},
	}
	flags.AddLookup(cmd, "show no blocked word, and no meaning that is unfit for children")
	output.Add(cmd, report.Text, report.TSV, report.CSV, report.JSON)
	return cmd
}

func run(a *app.App, output *options.Output, args []string) error {
	words := lists.SplitAtCommas(args)
	if len(words) == 0 {
		return console.Usagef("a word is empty; give the word to look up")
	}
	if slices.Contains(words, "-") {
		output.Inputs = []string{"-"}
	}
	settings, lang, err := a.SettingsAndLanguage()
	if err != nil {
		return err
	}
	ruleset, err := settings.Ruleset(lang.Code, config.ForJudging, a.Note)
	if err != nil {
		return err
	}
	if !ruleset.List.HasMeanings() {
		a.Notef("%s has no meanings, only links to Wiktionary; only the built-in languages come with them", lang.Name)
	}
	var unlisted []string
	err = output.Write(a, func(out report.Output) error {
		define := func(word string) wordlist.Definition {
			definition := ruleset.List.Define(word)
			if definition.Status != scoring.OK {
				unlisted = append(unlisted, definition.Word)
			}
			return definition
		}
		err := options.LookUp(a, words, define, report.Definitions(out))
		// These two formats have no column for the status.
		if err == nil && len(unlisted) > 0 && (out.Format == report.TSV || out.Format == report.CSV) {
			a.Note("not in the word list: " + phrase.JoinAtMost(unlisted, mostNamed))
		}
		return err
	})
	if err == nil && len(unlisted) > 0 {
		return console.AnswerIsNo
	}
	return err
}

const mostNamed = 8
