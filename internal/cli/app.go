package cli

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gobble/internal/config"
	"gobble/internal/input"
	"gobble/internal/output/report"
	"gobble/internal/term/console"
	"gobble/internal/words/catalog"
	"gobble/internal/words/wordlist"
)

// app is what every command is given. Nothing in it does any work until it is asked.
type app struct {
	*console.Console
	languages  *catalog.Catalog
	configPath string
	// flags are those of the running command, and nil until it starts.
	flags *pflag.FlagSet
}

// addRuleFlags adds the flags that say which words count and what they are worth.
func addRuleFlags(cmd *cobra.Command) {
	config.AddFlags(cmd.Flags(), config.Language, config.Rules, config.MinLength, config.Points, config.Dict, config.Allow, config.Deny, config.Family)
	cmd.Flags().StringArray("block", nil, "`FILE` of more words to block; it turns --family on")
}

// configFile returns the settings file, which need not exist.
func (a *app) configFile() (*config.File, error) {
	file := &config.File{Path: a.configPath, LanguageCode: func(name string) (string, error) {
		pack, err := a.languages.Find(name)
		if err != nil {
			return "", err
		}
		return pack.Language.Code, nil
	}}
	var err error
	if file.Path == "" {
		file.Path, err = config.DefaultPath()
	}
	return file, err
}

// settings settles the settings for the running command.
func (a *app) settings() (*config.Settings, error) {
	// With no home folder there is no file, which is no reason to fail.
	file, _ := a.configFile()
	if err := input.CheckExists(a.configPath); a.configPath != "" && err != nil {
		return nil, err
	}
	var defaulted []string
	if daily, _ := a.flags.GetBool("daily"); daily {
		// Everybody gets the same game, whatever they have stored.
		defaulted = []string{
			config.Duration, config.Size, config.Rules, config.MinLength, config.Points,
			config.Dict, config.Allow, config.Deny, config.Family,
		}
	}
	return config.Load(file, a.flags, defaulted...)
}

// language returns the language that the settings choose.
func (a *app) language(settings *config.Settings) (*catalog.Pack, error) {
	value := settings.Get(config.Language)
	pack, err := a.languages.Find(value.Text())
	if errors.As(err, new(*catalog.UnknownError)) {
		return nil, &config.Error{Origin: value.Origin, Err: err}
	}
	return pack, err
}

// wordUse is what a command does with its word list.
type wordUse int

const (
	// forJudging honours a choice to let the players decide.
	forJudging wordUse = iota
	// forSolving needs a list, and takes the built-in one if none is stored.
	forSolving
	// forSolvingCommon is forSolving with only the common words.
	forSolvingCommon
)

// terms loads the rules and the word list that the settings choose for a language.
func (a *app) terms(settings *config.Settings, code string, use wordUse) (report.Terms, error) {
	pack, err := a.languages.Open(code)
	if err != nil {
		return report.Terms{}, err
	}
	choice, err := a.wordChoice(settings, code, use)
	if err != nil {
		return report.Terms{}, err
	}
	list, err := wordlist.Load(pack, choice, a.Note)
	return report.Terms{Rules: settings.Rules(), List: list}, err
}

func (a *app) wordChoice(settings *config.Settings, code string, use wordUse) (wordlist.Choice, error) {
	choice := settings.Words(code)
	choice.CommonOnly = use == forSolvingCommon
	if choice.Block, _ = a.flags.GetStringArray("block"); len(choice.Block) > 0 {
		choice.Family = true
	}
	if use != forJudging && slices.Contains(choice.Sources, wordlist.None) {
		if a.flags.Changed(config.Dict) {
			return choice, console.Usagef("--dict none: finding words needs a word list; give builtin or a file")
		}
		choice.Sources = []string{wordlist.Builtin}
	}
	return choice, nil
}

// stdin returns standard input as a source.
func (a *app) stdin() input.Source {
	return input.Source{Name: input.Stdin, Reader: a.In, Note: a.Note}
}

// read hands a file to a reader, or standard input if the path is "-".
func (a *app) read(path string, read func(input.Source) error) error {
	if path == "-" {
		return read(a.stdin())
	}
	return input.ReadFile(path, a.Note, read)
}
