package config

import (
	"os"

	"github.com/spf13/cobra"

	"gobble/internal/cli/app"
	"gobble/internal/config"
)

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
	config.AddFlags(cmd.Flags(), config.Language)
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
	config.AddFlags(cmd.Flags(), config.Language)
	return cmd
}

// fileToEdit returns the file, and the language of a list whose key names none.
func fileToEdit(a *app.App) (*config.File, string, error) {
	path, err := config.Locate(a.ConfigPath)
	if err != nil {
		return nil, "", err
	}
	file, name := &config.File{Path: path, Languages: a.Languages}, os.Getenv("GOBBLE_LANGUAGE")
	if flag := a.Flags.Lookup("lang"); flag.Changed {
		name = flag.Value.String()
	}
	if name == "" {
		return file, "", nil
	}
	code, err := file.LanguageCode(name)
	if err != nil {
		return nil, "", &config.Error{Err: err}
	}
	return file, code, nil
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
	for _, other := range []string{config.Points, config.MinLength} {
		if value, _ := settings.Lookup(other, code); name == config.Rules && value.Source == config.FromFile {
			a.Notef("the stored %s (%s) still holds; drop it with: gobble config unset %s", other, value.Text(), other)
		}
	}
}
