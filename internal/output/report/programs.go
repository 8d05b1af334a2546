package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/game/board"
	"gobble/internal/game/scoring"
	"gobble/internal/game/tournament"
	"gobble/internal/system/styling"
)

// This file shows how exact and how fast the programs of a tournament are.

// program sums up one program's turns.
type program struct {
	name string
	tournament.Accuracy
	seconds float64
	// faults lists, for each of faultKinds, the rounds in which it happened.
	faults [len(faultKinds)][]string
}

var faultKinds = [...]string{"failed", "out of time", "wrong", "missed", "files changed"}

func (s Standings) programs() (programs []program) {
	for _, player := range s.Players {
		p, played := program{name: phrase.Clean(player.Name)}, false
		for i, outcome := range player.Rounds {
			if outcome.Turn == nil {
				continue
			}
			accuracy := cmp.Or(outcome.Accuracy, &tournament.Accuracy{})
			p.Wrong += accuracy.Wrong
			p.Missed += accuracy.Missed
			p.seconds += outcome.Turn.Seconds
			played = true
			ended := outcome.Turn.Ended
			// A turn that was cut short is bound to miss words, so its missed words are not a second fault.
			for kind, has := range []bool{
				ended == tournament.Failed, ended == tournament.TimedOut, accuracy.Wrong > 0,
				accuracy.Missed > 0 && ended == tournament.EndedOK, len(outcome.Turn.Changed) > 0,
			} {
				if has {
					p.faults[kind] = append(p.faults[kind], "R"+strconv.Itoa(i+1))
				}
			}
		}
		if played {
			programs = append(programs, p)
		}
	}
	return programs
}

func (p program) cells() []string {
	return []string{p.name, strconv.Itoa(p.Wrong), strconv.Itoa(p.Missed), strconv.FormatFloat(p.seconds, 'f', 3, 64)}
}

func (p program) verdict(style styling.Style) string {
	const mostRounds = 5
	var faults []string
	for kind, rounds := range p.faults {
		if len(rounds) > 0 {
			faults = append(faults, faultKinds[kind]+" in "+phrase.JoinAtMost(rounds, mostRounds))
		}
	}
	if len(faults) == 0 {
		return style.Good("exact")
	}
	return style.Bad(strings.Join(faults, "; "))
}

func (s Standings) programsText(style styling.Style) string {
	say := english()
	rows := [][]string{style.Header(say.Program, say.Wrong, say.Missed, say.Seconds, "Verdict")}
	for _, p := range s.programs() {
		rows = append(rows, append(p.cells(), p.verdict(style)))
	}
	if len(rows) == 1 {
		return ""
	}
	return "\n" + styling.Table("", "lrrrl", rows) + warningsText(style, s.ChangedFiles())
}

// missedBy returns the words of a table's board that a list lacks.
func missedBy(table tournament.Table, result scoring.Result) []board.Word {
	if table.Answers == nil {
		return nil
	}
	return scoring.Missed(table.Answers.Solution, result.Words)
}

func keys(words []board.Word) []string {
	return each(words, func(w board.Word) string { return w.Key })
}

func spellings(words []board.Word) []string {
	return each(words, func(w board.Word) string { return w.Spelling })
}

// turnText shows only the words that a program missed or got wrong, because its list may have thousands of words.
func turnText(style styling.Style, table tournament.Table, result scoring.Result, turn tournament.Turn) string {
	const mostWords = 60
	text := "\n" + style.Bold(phrase.Clean(result.Name)+": "+phrase.Count(result.Points, "point")) +
		fmt.Sprintf(", %s in %.3f s", phrase.Count(len(result.Words), "word"), turn.Seconds)
	switch turn.Ended {
	case tournament.TimedOut:
		text += style.Bad(", out of time")
	case tournament.Failed:
		text += style.Bad(", failed")
	case tournament.EndedOK:
	}
	faults := map[string][]string{"missed": spellings(missedBy(table, result))}
	for _, v := range result.Words {
		if v.Status.IsWrong() {
			faults[Reason(v, "")] = append(faults[Reason(v, "")], phrase.Clean(v.Spelling))
		}
	}
	var lines strings.Builder
	if len(turn.Changed) > 0 {
		lines.WriteString(style.WrapAfter(style.Bad("  changed during this turn: "), each(turn.Changed, phrase.Clean)))
	}
	for _, reason := range slices.Sorted(maps.Keys(faults)) {
		words := faults[reason]
		label := style.Bad(fmt.Sprintf("  %s (%d): ", reason, len(words)))
		if len(words) > mostWords {
			words = append(words[:mostWords], "…")
		}
		if len(words) > 0 {
			lines.WriteString(style.WrapAfter(label, words))
		}
	}
	return text + "\n" + handicapLine(style, result) + cmp.Or(lines.String(), "  "+style.Good("exact")+"\n")
}
