package session

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gobble/internal/base/phrase"
	"gobble/internal/config"
	"gobble/internal/game/round"
	"gobble/internal/game/rules"
	"gobble/internal/game/scoring"
	"gobble/internal/play/history"
	"gobble/internal/storage"
	"gobble/internal/term/styling"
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

// played is a round that has ended. Its zero value is none, and has nothing to say.
type played struct {
	Game
	record history.Round
	// command plays the same board.
	command string
}

func spellings(verdicts []scoring.Verdict) []string {
	words := make([]string, len(verdicts))
	for i, v := range verdicts {
		words[i] = v.Word
	}
	return words
}

func (p played) isUpToDate() bool {
	return slices.Equal(p.record.Words, spellings(p.Round.Found())) && slices.Equal(p.record.Late, spellings(p.Round.Late()))
}

// command returns the command that gives somebody else this game. It spells out
// the time and the rules, as their settings may differ; the daily game ignores those.
func (s *Session) command() string {
	table, isDaily := s.terms.Rules, s.daily() != ""
	args := []string{"gobble play", s.Board.Code()}
	if isDaily {
		args[1] = "--daily --lang " + s.Board.Language.Code
	}
	add := func(flag, value string) {
		if !isDaily || s.Settings.Get(flag).Source == config.FromFlag {
			args = append(args, "--"+flag, value)
		}
	}
	if s.duration() == round.Untimed {
		args = append(args, "--untimed")
	} else {
		add("duration", phrase.Clock(s.duration()))
	}
	if table.Name == rules.House {
		add("points", table.HouseTable())
	} else {
		add("rules", table.Name)
	}
	if table.MinLength != table.Table[0].Length {
		add("min-length", fmt.Sprint(table.MinLength))
	}
	if s.terms.List.PlayersDecide {
		add("dict", "none")
	}
	return strings.Join(args, " ")
}

// Result is what stays on the terminal after the full-screen game. It names no word of a board that others will play.
func (s *Session) Result(style styling.Style) string {
	p := s.last
	if p.Round == nil {
		return ""
	}
	r, found := p.record, p.Round.Found()
	text := style.Accent(phrase.Clean(cmp.Or(p.Title, "Gobble"))) + "  " + style.Dim(p.Terms.Judging()) + "\n" +
		fmt.Sprintf("%s of the board's %d (%s), with %s of %d.\n", style.Bold(phrase.Count(r.Points, "point")), r.BoardPoints,
			phrase.Percent(r.Points, r.BoardPoints), phrase.Count(len(found), "word"), p.Solution.Words)
	var facts []string
	if len(found) > 0 {
		longest := slices.MaxFunc(found, func(a, b scoring.Verdict) int { return a.Length() - b.Length() })
		if !p.Round.Allows().Answers || r.Daily != "" {
			longest.Word = phrase.Count(longest.Length(), "letter")
		}
		facts = append(facts, "Longest word: "+longest.Word+".")
	}
	if len(r.Late) > 0 {
		facts = append(facts, fmt.Sprintf("Late: %s, %s.", phrase.Count(len(r.Late), "word"), phrase.Count(p.Round.LateScore(), "point")))
	}
	if r.Hints > 0 {
		facts = append(facts, phrase.Count(r.Hints, "hint")+".")
	}
	if r.Replay && !p.Entered {
		facts = append(facts, "A replay.")
	}
	if r.Reason == round.Interrupted {
		facts = append(facts, "Not finished.")
	}
	if len(facts) > 0 {
		text += style.Wrap("", facts)
	}
	return text
}

// Footnotes follow the result in either mode.
func (s *Session) Footnotes(style styling.Style) (text string) {
	p := s.last
	if p.Round == nil || p.Entered {
		return ""
	}
	if p.Best > 0 && p.IsHighScore() && p.record.Reason != round.Interrupted {
		text += style.Good("A new high score!") + fmt.Sprintf(" The old one was %d.\n", p.Best)
	}
	if p.Streak > 0 {
		text += "Daily streak: " + phrase.Count(p.Streak, "day") + ".\n"
	}
	return text + "Same board: " + style.Bold(p.command) + "\n"
}

// save writes the words as a list for gobble score, to which the rest is comments.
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
