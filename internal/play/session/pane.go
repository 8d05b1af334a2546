package session

import (
	"fmt"
	"slices"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/config"
	"gobble/internal/game/round"
	"gobble/internal/game/rules"
	"gobble/internal/words/wordlist"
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

// untimed is a choice of duration that lasts for the session; the setting has no such value.
const untimed = "untimed"

func (s *Session) rows() []paneRow {
	asItIs := func(value string) string { return value }
	duration, words := untimed, wordlist.Builtin
	if s.duration() != round.Untimed {
		duration = phrase.Clock(s.duration())
	}
	if s.terms.List.PlayersDecide {
		words = wordlist.None
	}
	rows := []paneRow{
		{"Time", config.Duration, duration, strings.Fields("0:15 0:30 1:00 1:30 2:00 2:30 3:00 4:00 5:00 6:00 " + untimed), asItIs},
		{"Language", config.Language, s.Board.Language.Code, s.Languages.Codes(), s.languageName},
		{"Size", config.Size, s.Board.Size.String(), []string{"3x3", "4x4", "5x5", "6x6"}, asItIs},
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

func (s *Session) languageName(code string) string {
	if lang, err := s.Languages.Language(code); err == nil {
		return lang.Name
	}
	return code
}

func (s *Session) isLocked(key string) bool {
	switch {
	case s.Seat != nil || s.Deal.Daily || s.Challenge != nil:
		return true
	case key == config.Language || key == config.Size:
		return s.seed == "" || s.Deal.Dice != "" || s.Deal.Order.NeedsList()
	}
	// Other rules would have to delete the player's own table.
	return key == config.Rules && s.terms.Rules.Name == rules.House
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

// Change tries a choice of the pane, and stores it if a game can be set up with it.
func (s *Session) Change(row, choice int) error {
	changed := s.rows()[row]
	key, value, setUp := changed.key, changed.values[choice], s.reload
	switch {
	case key == config.Language, key == config.Size:
		setUp = s.redeal
	case key == config.Duration:
		s.Untimed = value == untimed
		if s.Untimed {
			return s.SameBoard()
		}
	case key == config.Dict && s.ownDict != nil:
		own := *s.ownDict
		s.ownDict = nil
		return s.reload(s.Settings.With(own))
	case key == config.Dict && value == wordlist.None && s.comparable().Dictionary != wordlist.Builtin:
		// Storing "none" would forget the player's own files, so the choice lasts only for the session.
		s.ownDict = new(s.Settings.Get(key))
		return s.reload(s.Settings.Override(key, value))
	}
	if err := setUp(s.Settings.Override(key, value)); err != nil {
		return err
	}
	stored, err := s.Settings.Store(key, s.Board.Language.Code, value)
	if err != nil {
		return fmt.Errorf("the setting holds until you quit, but is not saved: %w", err)
	}
	// A stored value can combine with others in the file, so the game is set up as it will be the next time.
	return s.reload(stored)
}
