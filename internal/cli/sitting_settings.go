package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"gobble/internal/config"
	"gobble/internal/game/round"
	"gobble/internal/game/rules"
	"gobble/internal/output/report"
	"gobble/internal/play/tui"
	"gobble/internal/storage"
	"gobble/internal/words/wordlist"
)

// paneRow is a row of the settings pane: a setting's values, and how each is shown.
type paneRow struct {
	name, key, current string
	values             []string
	show               func(value string) string
}

// untimed is a choice of duration that lasts for the sitting; the setting has no such value.
const untimed = "untimed"

func (s *sitting) pane() []paneRow {
	asItIs := func(value string) string { return value }
	duration, words := untimed, wordlist.Builtin
	if s.duration() != round.Untimed {
		duration = report.Clock(s.duration())
	}
	if s.terms.List.PlayersDecide {
		words = wordlist.None
	}
	rows := []paneRow{
		{"Time", config.Duration, duration, []string{"0:15", "0:30", "1:00", "1:30", "2:00", "2:30", "3:00", "4:00", "5:00", "6:00", untimed}, asItIs},
		{"Language", config.Language, s.board.Language.Code, s.app.languages.Codes(), s.languageName},
		{"Size", config.Size, s.board.Size.String(), []string{"3x3", "4x4", "5x5", "6x6"}, asItIs},
		{"Rules", config.Rules, s.terms.Rules.Name, rules.Names(), asItIs},
		{"Words", config.Dict, words, []string{wordlist.Builtin, wordlist.None}, func(value string) string {
			return map[string]string{wordlist.Builtin: "word list", wordlist.None: "players decide"}[value]
		}},
	}
	for i := range rows {
		row := &rows[i]
		if s.isLocked(row.key) {
			row.values = []string{row.current}
		} else if !slices.Contains(row.values, row.current) {
			// Times and sizes are in order as text too.
			row.values = slices.Sorted(slices.Values(append(row.values, row.current)))
		}
	}
	return rows
}

func (s *sitting) languageName(code string) string {
	if lang, err := s.app.languages.Language(code); err == nil {
		return lang.Name
	}
	return code
}

func (s *sitting) isLocked(key string) bool {
	switch {
	case s.seat != nil || s.opts.deal.daily:
		return true
	case key == config.Language || key == config.Size:
		return s.seed == "" || s.opts.deal.dice != "" || s.isOrdered()
	}
	// Other rules would have to delete the player's own table.
	return key == config.Rules && s.terms.Rules.Name == rules.House
}

// Settings returns the settings pane.
func (s *sitting) Settings() []tui.Setting {
	var settings []tui.Setting
	for _, row := range s.pane() {
		setting := tui.Setting{Name: row.name, Chosen: slices.Index(row.values, row.current)}
		for _, value := range row.values {
			setting.Choices = append(setting.Choices, row.show(value))
		}
		settings = append(settings, setting)
	}
	return settings
}

// Change tries a choice of the pane, and stores it if a game can be set up with it.
func (s *sitting) Change(row, choice int) error {
	changed := s.pane()[row]
	key, value, setUp := changed.key, changed.values[choice], s.reload
	switch key {
	case config.Language, config.Size:
		setUp = s.redeal
	case config.Duration:
		if s.opts.untimed = value == untimed; s.opts.untimed {
			return s.SameBoard()
		}
	case config.Dict:
		// Storing "none" would forget the player's own files, so with those the choice lasts for the sitting.
		if restore := s.restoreDict; restore != nil {
			restore()
			s.restoreDict = nil
			return s.reload()
		}
		if value == wordlist.None && s.comparable().Dictionary != wordlist.Builtin {
			s.restoreDict = s.override(key, value)
			return s.reload()
		}
	}
	undo := s.override(key, value)
	if err := setUp(); err != nil {
		undo()
		return err
	}
	if err := s.store(key, value); err != nil {
		return fmt.Errorf("the setting holds until you quit, but is not saved: %w", err)
	}
	// The file now speaks for it, as it will the next time.
	s.app.flags.Lookup(settingKey(key).Flag()).Changed = false
	return s.reload()
}

func (s *sitting) store(key string, values ...string) error {
	file, err := s.app.configFile()
	if err != nil {
		return err
	}
	return file.Set(key, s.board.Language.Code, values)
}

func settingKey(name string) config.Key {
	keys := config.Keys()
	return keys[slices.IndexFunc(keys, func(k config.Key) bool { return k.Name == name })]
}

// override gives a setting a value for the rest of the sitting, as its flag would. Its variable no longer speaks for it.
func (s *sitting) override(name string, values ...string) (undo func()) {
	key := settingKey(name)
	flag := s.app.flags.Lookup(key.Flag())
	// These flags take any text, which is checked when the settings are loaded.
	old, set := []string{flag.Value.String()}, func(values []string) error { return flag.Value.Set(values[0]) }
	if list, ok := flag.Value.(pflag.SliceValue); ok {
		old, set = list.GetSlice(), list.Replace
	}
	wasChanged, variable := flag.Changed, os.Getenv(key.Variable())
	_, _, flag.Changed = set(values), os.Unsetenv(key.Variable()), true
	return func() { _, _, flag.Changed = set(old), os.Setenv(key.Variable(), variable), wasChanged }
}

// Allow accepts a refused word in the round that is over, and in those to come.
func (s *sitting) Allow(word string) error {
	v, ok := s.game.Round.Allow(time.Now(), word)
	if !ok {
		return nil
	}
	s.game.Solution.Words++
	s.game.Solution.Points += s.game.Round.Worth(v)
	err := s.addHouseWord(word)
	if err != nil {
		err = fmt.Errorf("%s counts in this round, but is not remembered: %w", word, err)
	}
	return errors.Join(err, s.Keep())
}

// addHouseWord adds a word to a file beside the config file, and that file to the language's allow setting.
// The player's other files are left as they are, since they may be shared, compressed or in any encoding.
func (s *sitting) addHouseWord(word string) error {
	file, err := s.app.configFile()
	if err != nil {
		return err
	}
	code := s.board.Language.Code
	path, err := filepath.Abs(filepath.Join(filepath.Dir(file.Path), "house-words-"+code+".txt"))
	if err != nil {
		return err
	}
	if err := addLine(path, word); err != nil {
		return err
	}
	lacks := func(files []string) bool {
		return !slices.ContainsFunc(files, func(other string) bool {
			full, _ := filepath.Abs(other)
			return full == path
		})
	}
	if inForce, _ := s.settings.Lookup(config.Allow, code); inForce.Source > config.FromFile {
		// This also moves a variable's files out of the way of those that are stored.
		files := s.settings.Words(code).Allow
		if lacks(files) {
			files = append(files, path)
		}
		s.override(config.Allow, files...)
	}
	stored, err := config.Load(file, new(pflag.FlagSet))
	if err != nil {
		return err
	}
	if files := stored.Words(code).Allow; lacks(files) {
		if err := s.store(config.Allow, append(files, path)...); err != nil {
			return err
		}
	}
	return s.loadTerms()
}

func addLine(path, line string) error {
	return storage.Locked(path, func() error {
		old, err := os.ReadFile(path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		text := string(old)
		if text != "" && !strings.HasSuffix(text, "\n") {
			text += "\n"
		}
		return storage.WriteFile(path, []byte(text+line+"\n"))
	})
}
