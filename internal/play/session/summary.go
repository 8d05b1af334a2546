package session

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/config"
	"gobble/internal/game/round"
	"gobble/internal/game/rules"
	"gobble/internal/game/scoring"
	"gobble/internal/play/history"
	"gobble/internal/storage"
	"gobble/internal/term/styling"
)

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
