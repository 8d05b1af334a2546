package session

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"gobble/internal/game/round"
	"gobble/internal/game/scoring"
	"gobble/internal/game/spec"
	"gobble/internal/play/history"
	"gobble/internal/system/storage"
)

// Keep stores a round that is over in the history, the Save file and the tournament. It may be called again for
// the same round after its words have changed.
func (s *Session) Keep() error {
	now, r := time.Now(), s.game.Round
	isNew := s.last.Round != r
	if !isNew && s.historyErr == nil && s.saveErr == nil && s.last.isUpToDate() {
		return nil
	}
	if isNew {
		s.last.sameGame = s.sameGame()
		s.last.record = history.Round{
			Time: now.Round(time.Millisecond), Board: s.Board.Code(), Settings: s.historySettings(),
			Reason: r.Ending(now), Elapsed: round.Seconds(r.Elapsed(now)), Hints: r.Hints(), Replay: s.game.Replay,
			Player: s.Player,
		}
		if !s.Board.IsPlain() || s.last.record.Values != "" {
			s.last.record.Version = history.ValuesVersion
		}
		// A daily board that is played on a later day does not count for the streak.
		if s.last.date = s.dailyDate(); s.last.date == s.today {
			s.last.record.Daily = s.today
		}
		if s.Challenge != nil {
			s.answered, s.Challenge = s.game, nil
		}
	}
	record := &s.last.record
	record.Points, record.BoardPoints = r.Score(), s.game.Solution.Points
	record.Words, record.Late = wordKeys(r.Found()), wordKeys(r.Late())
	if isNew && s.Seat != nil {
		// The refused words go in too, since a later ruling may let them score.
		s.handInErr = s.Seat.HandIn(wordKeys(r.Claimed()))
	}
	if record.Reason != round.Interrupted {
		s.remember(*record, isNew)
	}
	s.last.Game = s.game
	if s.Save != "" {
		s.saveErr = s.last.save(s.Save)
	}
	return errors.Join(s.handInErr, s.saveErr, s.historyErr)
}

// keepLateWords stores the words that were entered after the time was up, before the session leaves the round.
func (s *Session) keepLateWords() {
	if s.game.Round != nil && s.game.Round == s.last.Round && len(s.game.Round.Late()) != len(s.last.record.Late) {
		_ = s.Keep() // Finish reports it
	}
}

func (s *Session) remember(record history.Round, isNew bool) {
	if !isNew {
		s.past = s.past[:len(s.past)-1]
	}
	s.past = append(s.past, record)
	if record.Daily != "" {
		s.game.Streak = history.Sum(s.past, record.Time).Streak
	}
	if s.NoHistory {
		return
	}
	file, err := s.History()
	if err == nil {
		err = file.Put(record)
	}
	s.historyErr = nil
	if err != nil {
		s.historyErr = fmt.Errorf("the round was not added to the history: %w", err)
	}
}

// historySettings returns the settings that two rounds must share for their scores to be compared.
func (s *Session) historySettings() history.Settings {
	settings := history.SettingsOf(s.ruleset, s.description().Words, s.Board.Size, s.duration())
	if s.Seat != nil {
		settings.Dictionary = s.ruleset.List.Name
	}
	settings.BonusTiles = s.dealing.BonusTiles
	settings.Chosen = s.seed == "" || s.dealing.NeedsList()
	return settings
}

// Finish stores the current round if it has begun, as unfinished if it is not over. It returns an error if the words
// could not be saved or handed in. A failure to add to the history only gives a note.
func (s *Session) Finish() error {
	if now := time.Now(); s.game.Round.State(now) != round.Ready {
		s.game.Round.Interrupt(now)
		_ = s.Keep() // its errors are handled one by one below
	}
	if s.historyErr != nil {
		s.Note(s.historyErr.Error())
	}
	return errors.Join(s.saveErr, s.handInErr)
}

// played is a round that has ended. Its zero value means that no round has ended yet.
type played struct {
	Game
	record history.Round
	// sameGame has the fields that somebody needs, besides the board, to play the same game.
	sameGame []spec.Value
	// date is set only for a daily board.
	date string
}

func wordKeys(verdicts []scoring.Verdict) []string {
	words := make([]string, len(verdicts))
	for i, v := range verdicts {
		words[i] = v.Key
	}
	return words
}

func (p played) isUpToDate() bool {
	return slices.Equal(p.record.Words, wordKeys(p.Round.Found())) &&
		slices.Equal(p.record.Late, wordKeys(p.Round.Late()))
}

// save writes the words as a list for gobble score. The board and the late words are written as comments.
func (p played) save(path string) error {
	lines := append([]string{"# " + p.record.Board}, p.record.Words...)
	for _, word := range p.record.Late {
		lines = append(lines, "# late "+word)
	}
	if err := storage.WriteFile(path, []byte(strings.Join(lines, "\n")+"\n")); err != nil {
		return fmt.Errorf("%w\nThe words were: %s", err, strings.Join(p.record.Words, " "))
	}
	return nil
}
