package session

import (
	"fmt"
	"slices"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/game/round"
	"gobble/internal/game/rules"
	"gobble/internal/game/spec"
)

// Setting is a row of the settings pane.
type Setting struct {
	Name    string
	Choices []string
	// Chosen is an index of Choices. With only one choice the setting is locked.
	Chosen int
}

// paneRow is a row of the settings pane: a setting's values, and how each is shown.
type paneRow struct {
	name, key, current string
	values             []string
	show               func(value string) string
}

// untimed is a choice in the row for the time. It lasts only for the session, because it cannot be stored.
const untimed = "untimed"

func (s *Session) rows() []paneRow {
	unchanged := func(value string) string { return value }
	duration, words := untimed, spec.Builtin
	if s.duration() != round.Untimed {
		duration = phrase.Clock(s.duration())
	}
	if s.ruleset.List.PlayersDecide {
		words = spec.None
	}
	times := strings.Fields("0:15 0:30 1:00 1:30 2:00 2:30 3:00 4:00 5:00 6:00 " + untimed)
	rows := []paneRow{
		{"Time", spec.Duration, duration, times, unchanged},
		{"Language", spec.Language, s.Board.Language.Code, s.Languages.Codes(), s.languageName},
		{"Size", spec.Size, s.Board.Size.String(), []string{"3x3", "4x4", "5x5", "6x6"}, unchanged},
		{"Rules", spec.Rules, s.ruleset.Rules.Name, rules.Names(), unchanged},
		{"Words", spec.Dict, words, []string{spec.Builtin, spec.None}, func(value string) string {
			return map[string]string{spec.Builtin: "word list", spec.None: "players decide"}[value]
		}},
	}
	for i := range rows {
		row := &rows[i]
		if s.isLocked(row.key) {
			row.values = []string{row.current}
		} else if !slices.Contains(row.values, row.current) {
			// Sorting times and sizes as text puts them in the right order.
			row.values = slices.Sorted(slices.Values(append(row.values, row.current)))
		}
	}
	return rows
}

func (s *Session) languageName(code string) string {
	if lang, err := s.Languages.Language(code); err == nil {
		return lang.Name
	}
	return code
}

func (s *Session) isLocked(key string) bool {
	switch {
	case s.Seat != nil || s.dealing.Daily || s.Challenge != nil:
		return true
	case key == spec.Language || key == spec.Size:
		return s.seed == "" || s.dealing.Dice != "" || s.dealing.NeedsList()
	}
	// Choosing other rules would delete the player's own table of points from the config file.
	return key == spec.Rules && s.ruleset.Rules.Name == rules.House
}

// Pane returns the settings pane.
func (s *Session) Pane() []Setting {
	var settings []Setting
	for _, row := range s.rows() {
		setting := Setting{Name: row.name, Chosen: slices.Index(row.values, row.current)}
		for _, value := range row.values {
			setting.Choices = append(setting.Choices, row.show(value))
		}
		settings = append(settings, setting)
	}
	return settings
}

// Change applies a choice in the settings pane. It stores the choice only if a round can be set up with it.
func (s *Session) Change(row, choice int) error {
	changed := s.rows()[row]
	key, value, setUp := changed.key, changed.values[choice], s.reload
	switch {
	case key == spec.Language, key == spec.Size:
		setUp = s.redeal
	case key == spec.Duration && value == untimed:
		s.Settings = s.Settings.Override(spec.Text(spec.Untimed, spec.On))
		return s.SameBoard()
	case key == spec.Duration:
		s.Settings = s.Settings.Override(spec.Text(spec.Untimed, spec.Off))
	case key == spec.Dict && s.ownDict != nil:
		own := *s.ownDict
		s.ownDict = nil
		return s.reload(s.Settings.Restore(own))
	case key == spec.Dict && value == spec.None && s.historySettings().Dictionary != spec.Builtin:
		// Storing "none" would forget the player's own files, so the choice lasts only for the session.
		s.ownDict = new(s.Settings.Get(key))
		return s.reload(s.Settings.Override(spec.Text(key, value)))
	}
	if err := setUp(s.Settings.Override(spec.Text(key, value))); err != nil {
		return err
	}
	stored, err := s.Settings.Store(key, s.Board.Language.Code, value)
	if err != nil {
		return fmt.Errorf("the setting holds until you quit, but is not saved: %w", err)
	}
	// The stored value can interact with others in the config file, as rules do with points. Set the round up as it
	// will be the next time that the program starts.
	return s.reload(stored)
}
