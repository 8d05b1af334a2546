// Package lang is gobble lang.
package lang

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"gobble/internal/cli/app"
	"gobble/internal/cli/options"
	"gobble/internal/config"
	"gobble/internal/output/report"
	"gobble/internal/words/catalog"
)

// Command returns the command.
func Command(a *app.App) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lang",
		Short: "Add and list languages, and look words up",
		Long: `Add and list languages, and look words up. English and Finnish are built in; any
other language takes only a word list.`,
		Example: `  gobble lang list
  gobble lang add sv /usr/share/dict/swedish
  gobble lang check qi za
  gobble lang words --lang fi --common`,
	}
	cmd.AddCommand(newList(a), newAdd(a), newRemove(a), newWords(a), newCheck(a))
	return cmd
}

func newList(a *app.App) *cobra.Command {
	var flags options.Output
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List the languages with their words, source, licence and fingerprint",
		Long: `List the languages with their words, source, licence and fingerprint. A change of any
word changes the fingerprint. Each added language is checked on the way.`,
		Example: "  gobble lang list\n  gobble lang list --format json",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			return flags.Write(a, func(out report.Output) error {
				var all []catalog.Summary
				for _, code := range a.Languages.Codes() {
					summary := a.Languages.Summary(code)
					if summary.Error != "" && (out.Format == report.TSV || out.Format == report.CSV) {
						a.Note(summary.Error) // these formats have no column for it
					}
					all = append(all, summary)
				}
				dir, _ := a.Languages.Dir() // without a home folder it is not shown
				return out.Show(report.Languages(all, dir))
			})
		},
	}
	flags.Add(cmd, report.Text, report.TSV, report.CSV, report.JSON)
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
	// Bad settings are for other commands to report.
	if settings, broken := a.Settings(); broken == nil {
		if _, err := settings.Pack(); errors.As(err, new(*catalog.UnknownError)) {
			chosen := settings.Get(config.Language)
			a.Notef("%s still chooses %s; choose another, as with: gobble config set language en", chosen.Origin, chosen.Text())
		}
	}
	return err
}
