package session

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"gobble/internal/base/phrase"
	"gobble/internal/game/board"
	"gobble/internal/game/round"
	"gobble/internal/game/scoring"
	"gobble/internal/game/spec"
	"gobble/internal/output/report"
	"gobble/internal/system/styling"
)

// This file makes the summary that stays on the terminal after a session.

// sameGame returns the fields that somebody needs, besides the board, to play the current game. The time and the rules
// are always among them, because the other person's settings may differ. A daily game ignores settings, so it needs
// only the fields that flags gave.
func (s *Session) sameGame() (values []spec.Value) {
	isDaily, game := s.dailyDate() != "", s.description()
	for _, value := range game.Values(spec.Command) {
		field, _ := spec.Find(value.Name)
		var isNeeded bool
		switch {
		case value.Name == spec.Language:
			isNeeded = isDaily // a board code names its language
		case field.Kind == spec.FileListKind && value.Items[0] != spec.None:
			// Lists that the settings name are private to this computer, where they apply anyway.
			isNeeded = s.Settings.IsGiven(value.Name) && !slices.Contains(value.Items, spec.Stdin)
		case value.Name == spec.Family && (game.Words.Kids || s.Settings.IsGiven(spec.Block)):
			isNeeded = false // it is implied
		default:
			isNeeded = !isDaily || s.Settings.IsGiven(value.Name)
		}
		if value.Name == spec.Duration && game.Duration%time.Second == 0 {
			value = spec.Text(spec.Duration, phrase.Clock(game.Duration))
		}
		if isNeeded {
			values = append(values, value)
		}
	}
	return values
}

// GivenWords returns the fields about scoring and word lists that flags have set for the current game.
func (s *Session) GivenWords() []spec.Value {
	return slices.DeleteFunc(s.sameGame(), func(value spec.Value) bool {
		return !s.Settings.IsGiven(value.Name) || value.Name == spec.Untimed || value.Name == spec.Language
	})
}

// Result is the text that stays on the terminal after the full-screen game. If other people will play the same
// board, it names none of the words.
func (s *Session) Result(style styling.Style) string {
	p := s.last
	if p.Round == nil {
		return ""
	}
	r, found := p.record, p.Round.Found()
	title := style.Accent(phrase.Clean(cmp.Or(p.Title, "Gobble")))
	text := title + "\n" + style.DimLines(p.Ruleset.DescribeJudging())
	text += report.Achievement(style, r.Points, p.Coverage())
	var facts []string
	if len(found) > 0 {
		longest := slices.MaxFunc(found, func(a, b scoring.Verdict) int { return a.Length - b.Length })
		if !p.Round.Permissions().Answers || p.date != "" {
			longest.Spelling = phrase.Count(longest.Length, "letter")
		}
		facts = append(facts, "Longest word: "+longest.Spelling+".")
	}
	if len(r.Late) > 0 {
		words, points := phrase.Count(len(r.Late), "word"), phrase.Count(p.Round.LateScore(), "point")
		facts = append(facts, fmt.Sprintf("Late: %s, %s.", words, points))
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

// Commands writes the commands that a summary offers. Only the command line knows their flags.
type Commands interface {
	// Challenge returns the command that plays a challenge code.
	Challenge(code string) string
	// SameBoard returns the command that plays a board again. dailyDate is "" except for a daily board.
	SameBoard(b board.Board, dailyDate string, game []spec.Value) string
}

// Footnotes follow the result, in both the full-screen and the line-by-line game.
func (s *Session) Footnotes(style styling.Style, commands Commands) (text string) {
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
	// A challenge's command has a line of its own, so that it is easy to copy.
	offer := func(label, code string) {
		if code != "" {
			text += label + "\n" + style.Bold(commands.Challenge(code)) + "\n"
		}
	}
	now := time.Now()
	if duel, ok := s.answered.Duel(now); ok {
		text += "\n" + duel.Text(style)
		offer("Send this back:", s.answered.Code(now))
	}
	if p.Against == nil {
		offer("Challenge a friend:", p.Code(now))
	}
	return text + "Same board: " + style.Bold(commands.SameBoard(p.Solution.Board, p.date, p.sameGame)) + "\n"
}
