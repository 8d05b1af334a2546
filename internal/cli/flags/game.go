package flags

// This file makes flags from the table of a game's fields and from the other settings, and turns a
// game back into flags.

import (
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gobble/internal/base/phrase"
	"gobble/internal/config"
	"gobble/internal/game/deal"
	"gobble/internal/game/spec"
)

// Name returns the flag for a field of a game or a setting, without its dashes.
func Name(key string) string {
	if key == spec.Language {
		return "lang"
	}
	// A setting of the arcade, such as arcade.four.size, is a flag of that one game.
	return key[strings.LastIndex(key, ".")+1:]
}

// AddGame adds the flags for some fields of a game or other settings. Values collects what the user gives for them.
func (g *Group) AddGame(names ...string) {
	for _, name := range names {
		g.AddGameFlag(name)
	}
}

// AddGameFlag is AddGame for one flag. It returns the flag, so that a command can describe it in its own words.
func (g *Group) AddGameFlag(name string) *pflag.Flag {
	key, _ := config.FlagKey(name)
	short, help := "", key.Help
	switch name {
	case spec.Language, spec.Duration, spec.Seed:
		short = "," + name[:1]
	case spec.Daily:
		help += "; --daily=2026-01-31 deals that day's"
	case config.Bell:
		help += " (--bell=off for silence)"
	}
	value := &gameValue{key: key}
	flag := g.Add(value, Name(name)+short, help)
	if value.IsBoolFlag() {
		flag.NoOptDefVal = "true"
	}
	return flag
}

// AddWordList adds the flags that say which words count, under a heading of their own.
func AddWordList(cmd *cobra.Command) {
	Under(cmd, "Which words count").AddGame(spec.Names(spec.WordsPart)...)
}

// AddLookup is AddWordList for a command that only looks words up. It adds the language too. familyHelp says what
// --family does in that command.
func AddLookup(cmd *cobra.Command, familyHelp string) *Group {
	group := Under(cmd, "Which word list")
	group.AddGame(spec.Language)
	for _, name := range spec.Names(spec.WordsPart) {
		if flag := group.AddGameFlag(name); name == spec.Family {
			flag.Usage = familyHelp
		}
	}
	return group
}

// AddScoring adds the flags that say what a word is worth, and any more fields, under a heading of their own.
func AddScoring(cmd *cobra.Command, more ...string) {
	Under(cmd, "Scoring").AddGame(append([]string{spec.Rules, spec.Points, spec.Values, spec.MinLength}, more...)...)
}

// gameValue collects the text of a flag. It is validated later, together with the other sources of settings.
type gameValue struct {
	key   config.Key
	items []string
}

func (v *gameValue) Set(text string) error {
	if !v.key.Kind.IsList() {
		v.items = nil
	}
	if on, err := strconv.ParseBool(text); err == nil && v.key.Name == spec.Daily {
		if !on {
			return nil
		}
		text = deal.DailySeed(time.Now())
	}
	v.items = append(v.items, text)
	return nil
}

// String returns the default that the help shows.
func (v *gameValue) String() string {
	if v.key.Kind != spec.TextKind {
		return ""
	}
	return v.key.Default
}

func (v *gameValue) Type() string {
	if v.IsBoolFlag() {
		return "bool"
	}
	return "string"
}

// IsBoolFlag reports whether the flag may be given without a value.
func (v *gameValue) IsBoolFlag() bool {
	return v.key.Kind == spec.SwitchKind || v.key.Name == spec.Daily
}

// Values returns what a parsed command line gives for the flags of AddGame.
func Values(set *pflag.FlagSet) (values config.Flags) {
	set.VisitAll(func(flag *pflag.Flag) {
		if v, ok := flag.Value.(*gameValue); ok && len(v.items) > 0 {
			value := config.Value{Key: v.key.Name, Items: v.items, Source: config.FromFlag, Origin: "--" + flag.Name}
			values = append(values, value)
		}
	})
	return values
}

// Choices returns the values to offer in shell completion for a flag of AddGame, and nil for any other flag.
func Choices(flag *pflag.Flag) []string {
	if v, ok := flag.Value.(*gameValue); ok {
		return v.key.Choices
	}
	return nil
}

// CommandLine returns the flags that give some fields of a game, quoted so that they can be pasted into a shell.
func CommandLine(values []spec.Value) (args []string) {
	for _, value := range values {
		field, _ := spec.Find(value.Name)
		for _, item := range value.Items {
			switch flag := "--" + Name(value.Name); {
			case field.Kind == spec.SwitchKind:
				args = append(args, flag)
			case value.Name == spec.Daily:
				args = append(args, flag+"="+item) // its value is optional, so it cannot be a separate argument
			default:
				args = append(args, flag, phrase.ShellQuote(item))
			}
		}
	}
	return args
}
