package folder

import (
	"os"
	"path/filepath"
	"strconv"
	"time"

	"gobble/internal/config"
	"gobble/internal/game/rules"
	"gobble/internal/words/wordlist"
)

// Environment returns the variables that put a gobble, or any program that reads
// them, under the tournament's terms. Every setting is there, if only as an
// empty value, so that added to an environment they leave none of the machine's.
func (b *Book) Environment() ([]string, error) {
	dir, err := filepath.Abs(b.Dir)
	if err != nil {
		return nil, err
	}
	// Each list is one file at most, so no comma in its path can split it.
	place := func(list []string) string {
		if len(list) == 0 || list[0] == wordlist.None {
			return wordlist.None
		}
		if list[0] == wordlist.Builtin {
			return wordlist.Builtin
		}
		return filepath.Join(dir, filepath.Base(list[0]))
	}
	values := map[string]string{
		config.Language: b.List.Language.Code, config.Duration: strconv.Itoa(int(b.Duration / time.Second)),
		config.Points: b.Rules.HouseTable(), config.MinLength: strconv.Itoa(b.Rules.MinLength),
		config.Dict: place(b.Choice.Sources), config.Allow: place(b.Choice.Allow), config.Deny: place(b.Choice.Deny),
		config.Family: "off",
	}
	if b.Rules.Name != rules.House {
		values[config.Rules] = b.Rules.Name
	}
	if b.Choice.Family {
		values[config.Family] = "on"
	}
	env := []string{config.PathVariable + "=" + os.DevNull}
	for _, key := range config.Keys() {
		env = append(env, key.Variable()+"="+values[key.Name])
	}
	return env, nil
}
