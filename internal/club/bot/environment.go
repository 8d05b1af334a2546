package bot

import (
	"os"
	"path/filepath"
	"strconv"
	"time"

	"gobble/internal/club/folder"
	"gobble/internal/config"
	"gobble/internal/game/rules"
	"gobble/internal/words/wordlist"
)

// environment returns this process's variables, with those that put a gobble, or any program that reads them, under
// the tournament's terms. Every setting is there, if only as an empty value, so that none of the machine's is left.
func environment(t *folder.Tournament) ([]string, error) {
	dir, err := filepath.Abs(t.Dir)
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
		config.Language: t.List.Language.Code, config.Duration: strconv.Itoa(int(t.Duration / time.Second)),
		config.Points: t.Rules.HouseTable(), config.MinLength: strconv.Itoa(t.Rules.MinLength),
		config.Dict: place(t.Choice.Sources), config.Allow: place(t.Choice.Allow), config.Deny: place(t.Choice.Deny),
		config.Family: "off",
	}
	if t.Rules.Name != rules.House {
		values[config.Rules] = t.Rules.Name
	}
	if t.Choice.Family {
		values[config.Family] = "on"
	}
	env := append(os.Environ(), config.PathVariable+"="+os.DevNull)
	for _, key := range config.Keys() {
		env = append(env, key.Variable()+"="+values[key.Name])
	}
	// "gobble solve" must work for somebody who ran ./gobble.
	if self, err := os.Executable(); err == nil && os.Getenv("PATH") != "" {
		env = append(env, "PATH="+os.Getenv("PATH")+string(os.PathListSeparator)+filepath.Dir(self))
	}
	return env, nil
}
