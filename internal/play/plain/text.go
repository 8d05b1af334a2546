package plain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"gobble/internal/base/phrase"
	"gobble/internal/game/board"
	"gobble/internal/game/round"
	"gobble/internal/game/rules"
	"gobble/internal/game/scoring"
	"gobble/internal/output/report"
	"gobble/internal/play/session"
	"gobble/internal/system/styling"
)

// maxMeanings is how many of the missed words get their meaning.
const maxMeanings = 5

// textView is the view for people. It has no drawings, because a screen reader would spell them out.
type textView struct {
	session.Game
	out   *errorWriter
	style styling.Style
}

func (t textView) start() {
	b := t.Solution.Board
	title := "Board " + b.Code()
	if t.Seed != "" {
		title += ", seed " + phrase.Clean(t.Seed)
	}
	clock := "There is no time limit."
	if t.Round.Duration() != round.Untimed {
		clock = "You have " + timeInWords(t.Round.Duration()) + ", starting now."
	}
	t.out.print(t.style.Wrap("", strings.Fields(title)))
	t.out.print(t.style.DimLines(t.Ruleset.DescribeJudging()))
	t.say(fmt.Sprintf("Type words of %d letters or more.", t.Ruleset.Rules.MinLength))
	if t.Ruleset.Rules.ByValue() {
		t.say("After each tile come its value and its bonus: 2L doubles the letter, 3W triples the word.")
	}
	t.say("-word takes one back, /quit ends, /help tells more.")
	t.say("\n" + boardText(b, t.Ruleset.Rules, t.style) + "\n" + clock)
}

func (t textView) word(_ time.Time, v scoring.Verdict) {
	if v.Status != scoring.OK {
		t.say(phrase.Clean(v.Spelling) + ": " + t.style.Bad(report.Reason(v, "")))
		return
	}
	t.say(fmt.Sprintf("%s: %s, %d in all", v.Spelling, t.style.Good(phrase.Count(v.Points, "point")), t.Round.Score()))
}

func (t textView) removed(_ time.Time, v scoring.Verdict) {
	t.say(fmt.Sprintf("%s: removed, %d in all", v.Spelling, t.Round.Score()))
}

func (t textView) say(text string) { t.out.print(text + "\n") }

func (t textView) end(now time.Time) {
	headline := "The round is over."
	if t.Round.Ending(now) == round.TimeUp {
		headline = "Time is up."
		if t.Bell {
			t.out.print("\a")
		}
	}
	words, score := t.Round.Found(), t.Round.Score()
	text := "\n" + t.style.Bold(headline) + "\n"
	if missed := t.Missed(); len(missed) > 0 {
		text += "\nYou missed " + phrase.Count(len(missed), "word") + ".\n"
		text += report.WordsByLength(t.style, missed, t.Solution.List) + "\n"
		if meanings := report.Meanings(t.style, t.Dictionary(), scoring.Best(missed, maxMeanings)); meanings != "" {
			text += "The best of them:\n" + meanings + "\n"
		}
		if near := report.NearMisses(t.style, t.NearMisses(missed)); near != "" {
			text += "One step from your words:\n" + near + "\n"
		}
	}
	text += foundList(words, t.style)
	if t.Title != "" && !t.Entered {
		text += t.style.Accent(t.Title) + "\n"
	}
	t.out.print(text + report.Achievement(t.style, score, t.Coverage()))
}

func foundList(words []scoring.Verdict, style styling.Style) string {
	if len(words) == 0 {
		return ""
	}
	items := []string{"Your words:"}
	for _, v := range words {
		items = append(items, v.Spelling)
	}
	return style.Wrap("", items)
}

func boardText(b board.Board, scoring rules.Rules, style styling.Style) string {
	faces, width := make([]string, len(b.Tiles)), 2
	for cell := range faces {
		faces[cell] = cmp.Or(report.FaceInLine(scoring.Face(b, cell)), "#")
		width = max(width, utf8.RuneCountInString(faces[cell]))
	}
	var text strings.Builder
	for row := range slices.Chunk(faces, max(b.Cols, 1)) {
		var line strings.Builder
		for _, face := range row {
			fmt.Fprintf(&line, "%-*s ", width, face)
		}
		text.WriteString("  " + style.Bold(strings.TrimSpace(line.String())) + "\n")
	}
	return text.String()
}

// timeInWords returns a time such as "1 minute 30 seconds".
func timeInWords(d time.Duration) string {
	seconds := int(d.Round(time.Second) / time.Second)
	switch {
	case seconds < 60:
		return phrase.Count(seconds, "second")
	case seconds%60 == 0:
		return phrase.Count(seconds/60, "minute")
	}
	return phrase.Count(seconds/60, "minute") + " " + phrase.Count(seconds%60, "second")
}
