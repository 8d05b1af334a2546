// Package app is what a command needs from the program around it: the streams, the languages and the settings.
package app

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"gobble/internal/cli/advice"
	"gobble/internal/config"
	"gobble/internal/game/language"
	"gobble/internal/game/spec"
	"gobble/internal/input/textfile"
	"gobble/internal/system/console"
	"gobble/internal/words/catalog"
)

// App is one run of gobble. Nothing in it does any work until it is needed.
type App struct {
	*console.Console
	Languages *catalog.Catalog
	// ConfigPath is the value of --config.
	ConfigPath string
	// Flags are what the command line gives for the settings and for the fields of the game.
	Flags config.Flags

	// reservedStdin is standard input after --dict - has reserved it, and readStdin returns its content.
	reservedStdin io.Reader
	readStdin     func() ([]byte, error)
}

// Files returns the opener for the files that the user names.
func (a *App) Files() textfile.Opener { return textfile.Opener{In: a.In, Note: a.Note} }

// Warn reports a problem that does not stop the command as a note, with advice on what to do about it.
func (a *App) Warn(problem error) { a.Note(advice.Explain(problem).Error()) }

// Settings loads the settings for the running command. With --daily it ignores every stored setting of the game
// except the language, so that everybody gets the same game.
func (a *App) Settings() (*config.Settings, error) {
	if !a.Flags.Has(spec.Daily) {
		return a.OwnSettings()
	}
	isLanguage := func(name string) bool { return name == spec.Language }
	return a.OwnSettings(slices.DeleteFunc(spec.CarriedBy(spec.Settings), isLanguage)...)
}

// OwnSettings loads the settings without regard to --daily. The settings named in flagsOnly come only from flags.
func (a *App) OwnSettings(flagsOnly ...string) (*config.Settings, error) {
	path, err := config.PathToRead(a.ConfigPath)
	if err != nil {
		return nil, err
	}
	settings, err := config.Load(&config.File{Path: path, Languages: a.Languages}, a.Flags, flagsOnly...)
	if err != nil {
		return nil, err
	}
	settings.Warn = a.Warn
	if slices.Contains(settings.Get(spec.Dict).Items, spec.Stdin) {
		settings.Stdin = a.reserveStdin()
	}
	return settings, nil
}

// Stdin returns standard input, even if it is reserved for the word list.
func (a *App) Stdin() io.Reader { return cmp.Or(a.reservedStdin, a.In) }

// reserveStdin reserves standard input for the word list. The content is kept, because the list may be compiled for
// several languages. Any other attempt to read standard input then gets an error that says why.
func (a *App) reserveStdin() func() ([]byte, error) {
	if a.readStdin == nil {
		a.reservedStdin = a.In
		a.readStdin = sync.OnceValues(func() ([]byte, error) { return textfile.ReadStdin(a.reservedStdin) })
		reason := console.Usagef("it holds the word list, for --dict -; give the rest as arguments or files")
		a.In = textfile.Taken{Err: reason}
	}
	return a.readStdin
}

// SettingsAndLanguage returns the settings and the language that they choose.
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

// SettingsOrDefaults is for a command that takes only minor details from the settings. If the stored settings are
// broken, it gives a note and uses the defaults and the flags.
func (a *App) SettingsOrDefaults() (*config.Settings, error) {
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

// NeedArgs checks the number of arguments. what describes them for the error. A negative most allows any number.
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
