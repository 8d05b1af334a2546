package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"gobble/internal/config"
	"gobble/internal/output/report"
)

func newConfig(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "config",
		Short: "Show and change the settings",
		Long: `Show and change the settings. Each comes from its flag, or else from GOBBLE_<KEY> in
the environment, or else from the config file, or else it has its default.
The file keeps dict, allow and deny for each language, as in dict.fi.`,
		Example: `  gobble config show
  gobble config set language fi
  gobble config set allow.en house-words.txt
  gobble config unset duration`,
	}
	cmd.AddCommand(newConfigShow(a), newConfigGet(a), newConfigSet(a), newConfigUnset(a), newConfigPath(a))
	return cmd
}

func newConfigShow(a *app) *cobra.Command {
	var flags outputFlags
	cmd := &cobra.Command{
		Use:     "show",
		Short:   "List each setting, its value and where that came from",
		Example: "  gobble config show\n  gobble config show --lang fi --format json",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			settings, err := a.settings()
			if err != nil {
				return err
			}
			pack, err := a.language(settings)
			if err != nil {
				return err
			}
			return flags.write(a, func(out output) error { return writeSettings(out, settings.All(pack.Language.Code)) })
		},
	}
	for _, key := range config.Keys() {
		config.AddFlags(cmd.Flags(), key.Name)
	}
	flags.add(cmd, formats{report.Text, report.TSV, []report.Format{report.JSON}})
	return cmd
}

func writeSettings(out output, values []config.Value) error {
	rows := [][]string{out.style.Header("Setting", "Value", "From")}
	var records [][]string
	for _, v := range values {
		if out.format == report.JSON {
			err := report.WriteJSON(out, struct {
				Key    string `json:"key"`
				Value  string `json:"value"`
				Source string `json:"source"`
				Origin string `json:"origin"`
			}{v.Key, v.Text(), v.Source.String(), v.Origin})
			if err != nil {
				return err
			}
		}
		from := out.style.Dim(v.Source.String())
		if v.Source != config.FromDefault {
			from = fmt.Sprintf("%s (%s)", v.Source, report.Clean(v.Origin))
		}
		rows = append(rows, []string{report.Clean(v.Key), cmp.Or(report.Clean(v.Text()), "the rules'"), from})
		records = append(records, []string{v.Key, v.Text(), v.Source.String(), v.Origin})
	}
	switch out.format {
	case report.JSON:
		return nil
	case report.TSV:
		return report.WriteTSV(out, records)
	default:
		_, err := io.WriteString(out, report.Table("", "lll", rows))
		return err
	}
}

func newConfigGet(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:               "get KEY",
		Short:             "Print the value of one setting",
		Example:           "  gobble config get duration\n  gobble config get dict.fi",
		Args:              needArgs(1, 1, "the name of a setting"),
		ValidArgsFunction: a.completeSetting,
		RunE: func(_ *cobra.Command, args []string) error {
			settings, err := a.settings()
			if err != nil {
				return err
			}
			pack, err := a.language(settings)
			if err != nil {
				return err
			}
			value, err := settings.Lookup(args[0], pack.Language.Code)
			if err != nil {
				return err
			}
			_, err = fmt.Fprintln(a.Out, report.Clean(value.Text()))
			return err
		},
	}
	config.AddFlags(cmd.Flags(), config.Language)
	return cmd
}

func newConfigSet(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "set KEY VALUE...",
		Short: "Store a setting",
		Example: `  gobble config set duration 1:30
  gobble config set points 2=1,4=2,6=5
  gobble config set dict.fi builtin murresanat.txt`,
		Args:              needArgs(2, -1, "the name of a setting and its value"),
		ValidArgsFunction: a.completeSetting,
		RunE: func(_ *cobra.Command, args []string) error {
			file, code, err := a.configToEdit()
			if err != nil {
				return err
			}
			if err := file.Set(args[0], code, args[1:]); err != nil {
				return err
			}
			a.noteOverrides(args[0], code)
			return nil
		},
	}
	config.AddFlags(cmd.Flags(), config.Language)
	return cmd
}

// configToEdit returns the file, and the language of a list whose key names none.
func (a *app) configToEdit() (*config.File, string, error) {
	file, err := a.configFile()
	if err != nil {
		return nil, "", err
	}
	name := os.Getenv("GOBBLE_LANGUAGE")
	if flag := a.flags.Lookup("lang"); flag.Changed {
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
func (a *app) noteOverrides(name, code string) {
	settings, err := a.settings()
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

func newConfigUnset(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:               "unset KEY",
		Short:             "Remove a setting from the file, even from a broken one",
		Example:           "  gobble config unset duration\n  gobble config unset allow.fi",
		Args:              needArgs(1, 1, "the name of a setting"),
		ValidArgsFunction: a.completeSetting,
		RunE: func(_ *cobra.Command, args []string) error {
			file, code, err := a.configToEdit()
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

func newConfigPath(a *app) *cobra.Command {
	return &cobra.Command{
		Use:     "path",
		Short:   "Print the path of the config file",
		Example: `  $EDITOR "$(gobble config path)"`,
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			file, err := a.configFile()
			if err != nil {
				return err
			}
			_, err = fmt.Fprintln(a.Out, file.Path)
			return err
		},
	}
}
