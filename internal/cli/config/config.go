// Package config is the command "gobble config".
package config

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"gobble/internal/base/phrase"
	"gobble/internal/cli/app"
	"gobble/internal/cli/flags"
	"gobble/internal/cli/options"
	"gobble/internal/config"
	"gobble/internal/game/spec"
	"gobble/internal/output/report"
	"gobble/internal/system/styling"
)

// Command returns the command.
func Command(a *app.App) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "config",
		Short: "Show and change the settings",
		Long: `Show and change the settings. Each comes from its flag, or else from GOBBLE_<KEY> in
the environment, or else from the config file, or else it has its default.
The file keeps dict, allow, deny and block for each language, as in dict.fi.`,
		Example: `  gobble config show
  gobble config set language fi
  gobble config set allow.en house-words.txt
  gobble config unset duration`,
	}
	cmd.AddCommand(newShow(a), newGet(a), newSet(a), newUnset(a), newPath(a))
	return cmd
}

func newShow(a *app.App) *cobra.Command {
	var output options.Output
	cmd := &cobra.Command{
		Use:     "show",
		Short:   "List each setting, its value and where that came from",
		Example: "  gobble config show\n  gobble config show --lang fi --format json",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			settings, lang, err := a.SettingsAndLanguage()
			if err != nil {
				return err
			}
			return output.Show(a, settingsForms(settings.All(lang.Code)))
		},
	}
	names := append(spec.CarriedBy(spec.Settings), config.Paper, config.Bell)
	flags.Under(cmd, "Try a setting without storing it").AddGame(names...)
	output.Add(cmd, report.Text, report.TSV, report.JSON)
	return cmd
}

func settingsForms(values []config.Value) report.Forms {
	type setting struct {
		Key    string `json:"key"`
		Value  string `json:"value"`
		Source string `json:"source"`
		Origin string `json:"origin"`
	}
	var settings []setting
	for _, v := range values {
		settings = append(settings, setting{v.Key, v.Text(), v.Source.String(), v.Origin})
	}
	record := func(s setting) []string { return []string{s.Key, s.Value, s.Source, s.Origin} }
	return report.List(settings, "key,value,source,origin", record, func(style styling.Style) string {
		rows := [][]string{style.Header("Setting", "Value", "From")}
		for _, v := range values {
			from := style.Dim(v.Source.String())
			if v.Source != config.FromDefault {
				from = fmt.Sprintf("%s (%s)", v.Source, phrase.Clean(v.Origin))
			}
			rows = append(rows, []string{phrase.Clean(v.Key), cmp.Or(phrase.Clean(v.Text()), "the rules'"), from})
		}
		return styling.Table("", "lll", rows)
	})
}

func newGet(a *app.App) *cobra.Command {
	cmd := &cobra.Command{
		Use:               "get KEY",
		Short:             "Print the value of one setting",
		Example:           "  gobble config get duration\n  gobble config get dict.fi",
		Args:              app.NeedArgs(1, 1, "the name of a setting"),
		ValidArgsFunction: completeSetting(a),
		RunE: func(_ *cobra.Command, args []string) error {
			settings, lang, err := a.SettingsAndLanguage()
			if err != nil {
				return err
			}
			value, err := settings.Lookup(args[0], lang.Code)
			if err != nil {
				return err
			}
			_, err = fmt.Fprintln(a.Out, phrase.Clean(value.Text()))
			return err
		},
	}
	flags.Of(cmd).AddGame(spec.Language)
	return cmd
}

func newPath(a *app.App) *cobra.Command {
	return &cobra.Command{
		Use:     "path",
		Short:   "Print the path of the config file",
		Example: `  $EDITOR "$(gobble config path)"`,
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			path, err := config.Locate(a.ConfigPath)
			if err != nil {
				return err
			}
			_, err = fmt.Fprintln(a.Out, path)
			return err
		},
	}
}

// completeSetting offers the name of a setting, and after it, for "config set", its values.
func completeSetting(a *app.App) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		var choices []string
		for _, key := range config.Keys() {
			switch {
			case len(args) == 0:
				choices = append(choices, key.Name)
			case cmd.Name() != "set" || args[0] != key.Name:
			case key.Name == spec.Language:
				choices = a.Languages.Codes()
			default:
				choices = key.Choices
			}
		}
		if choices == nil && cmd.Name() == "set" {
			return nil, cobra.ShellCompDirectiveDefault
		}
		return choices, cobra.ShellCompDirectiveNoFileComp
	}
}

func newSet(a *app.App) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "set KEY VALUE...",
		Short: "Store a setting",
		Example: `  gobble config set duration 1:30
  gobble config set points 2=1,4=2,6=5
  gobble config set dict.fi builtin murresanat.txt`,
		Args:              app.NeedArgs(2, -1, "the name of a setting and its value"),
		ValidArgsFunction: completeSetting(a),
		RunE: func(_ *cobra.Command, args []string) error {
			file, code, err := fileToEdit(a)
			if err != nil {
				return err
			}
			if err := file.Set(args[0], code, args[1:]); err != nil {
				return err
			}
			noteOverrides(a, args[0], code)
			return nil
		},
	}
	flags.Of(cmd).AddGame(spec.Language)
	return cmd
}

func newUnset(a *app.App) *cobra.Command {
	cmd := &cobra.Command{
		Use:               "unset KEY",
		Short:             "Remove a setting from the file, even from a broken one",
		Example:           "  gobble config unset duration\n  gobble config unset allow.fi",
		Args:              app.NeedArgs(1, 1, "the name of a setting"),
		ValidArgsFunction: completeSetting(a),
		RunE: func(_ *cobra.Command, args []string) error {
			file, code, err := fileToEdit(a)
			if err != nil {
				return err
			}
			found, err := file.Unset(args[0], code)
			if err == nil && !found {
				a.Notef("%s is not set in %s", args[0], file.Path)
			}
			return err
		},
	}
	flags.Of(cmd).AddGame(spec.Language)
	return cmd
}

// fileToEdit returns the config file, and the language code to use for a list whose key names no language.
func fileToEdit(a *app.App) (*config.File, string, error) {
	path, err := config.Locate(a.ConfigPath)
	if err != nil {
		return nil, "", err
	}
	file := &config.File{Path: path, Languages: a.Languages}
	code, err := file.OverridingLanguage(a.Flags)
	return file, code, err
}

// noteOverrides says so if a value that was just stored will have no effect.
func noteOverrides(a *app.App, name, code string) {
	settings, err := a.Settings()
	if err != nil {
		a.Notef("that is stored, but another setting is bad: %v", err)
		return
	}
	value, err := settings.Lookup(name, code)
	if err == nil && value.Source == config.FromEnvironment {
		a.Notef("that is stored, but %s overrides it", value.Origin)
	}
	for _, other := range []string{spec.Points, spec.MinLength} {
		if value, _ := settings.Lookup(other, code); name == spec.Rules && value.Source == config.FromFile {
			a.Notef("the stored %s (%s) still holds; drop it with: gobble config unset %s",
				other, value.Text(), other)
		}
	}
}
