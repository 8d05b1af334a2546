// Package app is what every command is given: the streams, the languages and the settings.
package app

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gobble/internal/config"
	"gobble/internal/game/language"
	"gobble/internal/input/textfile"
	"gobble/internal/system/console"
	"gobble/internal/words/catalog"
	"gobble/internal/words/wordlist"
)

// App is one run of gobble. Nothing in it does any work until it is asked.
type App struct {
	*console.Console
	Languages *catalog.Catalog
	// ConfigPath is the value of --config.
	ConfigPath string
	// Flags are those of the running command, and nil until it starts.
	Flags *pflag.FlagSet

	// taken is standard input once the word list has the use of it, and stdin reads that.
	taken io.Reader
	stdin func() ([]byte, error)
}

// Given reports whether a flag is on the command line.
func (a *App) Given(flag string) bool { return a.Flags.Changed(flag) }

// FirstGiven returns the first of some flags that is on the command line, or "".
func (a *App) FirstGiven(flags ...string) string {
	if i := slices.IndexFunc(flags, a.Given); i >= 0 {
		return flags[i]
	}
	return ""
}

// Files opens the files that the user names.
func (a *App) Files() textfile.Opener { return textfile.Opener{In: a.In, Note: a.Note} }

// Settings settles the settings for the running command.
func (a *App) Settings() (*config.Settings, error) {
	if daily, _ := a.Flags.GetBool("daily"); daily {
		// Everybody gets the same game, whatever they have stored.
		return a.OwnSettings(config.Duration, config.Size, config.Rules, config.MinLength, config.Points,
			config.Dict, config.Allow, config.Deny, config.Family, config.Vocabulary)
	}
	return a.OwnSettings()
}

// OwnSettings is Settings with no regard to --daily. Those named in defaulted come only from flags.
func (a *App) OwnSettings(defaulted ...string) (*config.Settings, error) {
	path, err := config.ToRead(a.ConfigPath)
	if err != nil {
		return nil, err
	}
	settings, err := config.Load(&config.File{Path: path, Languages: a.Languages}, a.Flags, defaulted...)
	if err == nil && slices.Contains(settings.Get(config.Dict).Items, wordlist.Stdin) {
		settings.Stdin = a.takeStdin()
	}
	return settings, err
}

// Stdin returns standard input, even if the word list has taken it.
func (a *App) Stdin() io.Reader { return cmp.Or(a.taken, a.In) }

// takeStdin gives standard input over to the word list, which may be compiled for several languages.
func (a *App) takeStdin() func() ([]byte, error) {
	if a.stdin == nil {
		a.taken = a.In
		a.stdin = sync.OnceValues(func() ([]byte, error) { return textfile.ReadStdin(a.taken) })
		a.In = textfile.Taken{Err: console.Usagef("it holds the word list, for --dict -; give the rest as arguments or files")}
	}
	return a.stdin
}

// SettingsAndLanguage returns the settings with the language that they choose.
func (a *App) SettingsAndLanguage() (*config.Settings, *language.Language, error) {
	settings, err := a.Settings()
	if err != nil {
		return nil, nil, err
	}
	pack, err := settings.Pack()
	if err != nil {
		return nil, nil, err
	}
	return settings, pack.Language, nil
}

// SettingsOrFlags is for a command that takes only details from the settings, and so can do without broken ones.
func (a *App) SettingsOrFlags() (*config.Settings, error) {
	settings, broken := a.Settings()
	if broken == nil {
		return settings, nil
	}
	var all []string
	for _, key := range config.Keys() {
		all = append(all, key.Name)
	}
	settings, err := config.Load(&config.File{Languages: a.Languages}, a.Flags, all...)
	if err == nil {
		a.Notef("%v; the default settings are used", broken)
	}
	return settings, err
}

// NeedArgs checks the number of arguments, and says what they are. A negative most means any number.
func NeedArgs(least, most int, what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least {
			return fmt.Errorf("%s needs %s", cmd.Name(), what)
		}
		if most >= 0 && len(args) > most {
			return fmt.Errorf("%s takes only %s, not also %q", cmd.Name(), what, strings.Join(args[most:], " "))
		}
		return nil
	}
}
