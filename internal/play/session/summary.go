package session

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"gobble/internal/base/phrase"
	"gobble/internal/config"
	"gobble/internal/game/round"
	"gobble/internal/game/rules"
	"gobble/internal/game/scoring"
	"gobble/internal/output/report"
	"gobble/internal/system/styling"
)

// This file words what stays on the terminal after a session.

// command returns the command that gives somebody else this game. It spells out
// the time and the rules, as their settings may differ; the daily game ignores those.
func (s *Session) command() string {
	table, isDaily := s.terms.Rules, s.daily() != ""
	args := []string{"gobble play", s.Board.Code()}
	if isDaily {
		args[1] = "--daily=" + s.daily() + " --lang " + s.Board.Language.Code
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
	if table.HasOwnMinLength() {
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
		report.Achievement(style, r.Points, p.Measure())
	var facts []string
	if len(found) > 0 {
		longest := slices.MaxFunc(found, func(a, b scoring.Verdict) int { return a.Length - b.Length })
		if !p.Round.Allows().Answers || p.date != "" {
			longest.Spelling = phrase.Count(longest.Length, "letter")
		}
		facts = append(facts, "Longest word: "+longest.Spelling+".")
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
	now := time.Now()
	if duel, ok := s.answered.Duel(now); ok {
		text += "\n" + duel.Text(style) + sendLine(style, "Send this back:", s.answered.Code(now))
	}
	if p.Against == nil {
		text += sendLine(style, "Challenge a friend:", p.Code(now))
	}
	return text + "Same board: " + style.Bold(p.command) + "\n"
}

// sendLine gives the command a line of its own, to be copied whole.
func sendLine(style styling.Style, label, code string) string {
	if code == "" {
		return ""
	}
	return label + "\n" + style.Bold("gobble play --challenge "+code) + "\n"
}
