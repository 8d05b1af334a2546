// Package define is gobble define.
package define

import (
	"slices"

	"github.com/spf13/cobra"

	"gobble/internal/base/phrase"
	"gobble/internal/cli/app"
	"gobble/internal/cli/options"
	"gobble/internal/config"
	"gobble/internal/game/scoring"
	"gobble/internal/input/lists"
	"gobble/internal/output/report"
	"gobble/internal/system/console"
)

// Command returns the command.
func Command(a *app.App) *cobra.Command {
	var output options.Output
	cmd := &cobra.Command{
		Use:   "define [WORD...]",
		Short: "Say what words mean",
		Long: `Say what words mean, with no network: a short meaning for each part of speech, the
usual one first. An inflection is led to its base. With no argument, the words come
from standard input.`,
		Example: `  gobble define mice saw
  gobble define --lang fi kissat
  gobble solve pers latg sine ters --common | gobble define --family`,
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				args = []string{"-"}
			}
			return run(a, &output, args)
		},
	}
	options.AddWordList(cmd)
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
	terms, err := settings.Terms(lang.Code, config.ForJudging, a.Note)
	if err != nil {
		return err
	}
	if !terms.List.HasMeanings() {
		a.Notef("%s has no meanings, only links to Wiktionary; so far, English and Finnish come with them", lang.Name)
	}
	var unlisted []string
	err = output.Write(a, func(out report.Output) error {
		definitions, err := options.LookUp(a, words, terms.List.Define)
		if err != nil {
			return err
		}
		for _, d := range definitions {
			if d.Status != scoring.OK {
				unlisted = append(unlisted, d.Word)
			}
		}
		if len(unlisted) > 0 && (out.Format == report.TSV || out.Format == report.CSV) {
			a.Note("not in the word list: " + phrase.JoinSome(unlisted, mostNamed)) // these formats have no column for it
		}
		return out.Show(report.Definitions(definitions))
	})
	if err == nil && len(unlisted) > 0 {
		return console.AnswerIsNo
	}
	return err
}

const mostNamed = 8
