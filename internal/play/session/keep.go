package session

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"gobble/internal/game/round"
	"gobble/internal/play/history"
)

// Keep stores the round, which is over: in the history, the --save file and the tournament.
func (s *Session) Keep() error {
	now, r := time.Now(), s.game.Round
	isNew := s.last.Round != r
	if !isNew && s.historyErr == nil && s.saveErr == nil && s.last.isUpToDate() {
		return nil
	}
	if isNew {
		s.last.command = s.command()
		s.last.record = history.Round{
			Time: now.Round(time.Millisecond), Board: s.Board.Code(), Settings: s.comparable(), Daily: s.daily(), Reason: r.Ending(now),
			Elapsed: float64(r.Elapsed(now).Milliseconds()) / 1000, Hints: r.Hints(), Replay: s.game.Replay,
		}
	}
	record := &s.last.record
	record.Points, record.BoardPoints = r.Score(), s.game.Solution.Points
	record.Words, record.Late = spellings(r.Found()), spellings(r.Late())
	if isNew && s.Seat != nil {
		// The refused words go in too, since a later ruling may let them score.
		s.filingErr = s.Seat.HandIn(spellings(r.Claimed()))
	}
	if record.Reason != round.Interrupted {
		s.remember(*record, isNew)
	}
	s.last.Game = s.game
	if s.Save != "" {
		s.saveErr = s.last.save(s.Save)
	}
	return errors.Join(s.filingErr, s.saveErr, s.historyErr)
}

// keepLateWords brings a round up to date before it is left.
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

func (s *Session) comparable() history.Settings {
	terms := s.terms.JSON()
	if s.Seat == nil {
		var names []string
		for _, source := range s.Settings.Words(terms.Language).Sources {
			names = append(names, filepath.Base(source))
		}
		terms.Dictionary = strings.Join(names, "+")
	}
	return history.Settings{
		Language: terms.Language, Size: s.Board.Size.String(), Duration: s.duration().Seconds(),
		Rules: terms.Rules, MinLength: terms.MinLength, HouseTable: terms.HouseTable, Dictionary: terms.Dictionary,
		Chosen: s.seed == "" || s.Deal.Order.NeedsList(),
	}
}

// Finish keeps a round that has begun, as unfinished if it is not over, and returns an error for what could not be kept.
// A lost line of history is only worth a note.
func (s *Session) Finish() error {
	if now := time.Now(); s.game.Round.State(now) != round.Ready {
		s.game.Round.Interrupt(now)
		_ = s.Keep() // its errors are told apart below
	}
	if s.historyErr != nil {
		s.Note(s.historyErr.Error())
	}
	return errors.Join(s.saveErr, s.filingErr)
}
