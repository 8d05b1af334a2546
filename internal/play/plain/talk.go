package plain

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"gobble/internal/base/phrase"
	"gobble/internal/game/board"
	"gobble/internal/game/round"
	"gobble/internal/game/scoring"
	"gobble/internal/output/report"
	"gobble/internal/play/session"
	"gobble/internal/system/styling"
)

// mostExplained is how many of the missed words get their meaning.
const mostExplained = 5

// talk is the view for people. It uses words and no drawings, which a screen reader would spell out.
type talk struct {
	session.Game
	out   *checkedWriter
	style styling.Style
}

func (t talk) start() {
	b := t.Solution.Board
	title := "Board " + b.Code()
	if t.Seed != "" {
		title += ", seed " + phrase.Clean(t.Seed)
	}
	clock := "There is no time limit."
	if t.Round.Duration() != round.Untimed {
		clock = "You have " + spoken(t.Round.Duration()) + ", starting now."
	}
	t.out.print(fmt.Sprintf("%s\n%s\nType words of %d letters or more. -word takes one back, /quit ends, /help tells more.\n\n%s\n%s\n",
		title, t.style.Dim(t.Ruleset.DescribeJudging()), t.Ruleset.Rules.MinLength, spokenBoard(b, t.style), clock))
}

func (t talk) word(_ time.Time, v scoring.Verdict) {
	if v.Status != scoring.OK {
		t.say(phrase.Clean(v.Spelling) + ": " + t.style.Bad(report.Reason(v, "")))
		return
	}
	t.say(fmt.Sprintf("%s: %s, %d in all", v.Spelling, t.style.Good(phrase.Count(v.Points, "point")), t.Round.Score()))
}

func (t talk) removed(_ time.Time, v scoring.Verdict) {
	t.say(fmt.Sprintf("%s: removed, %d in all", v.Spelling, t.Round.Score()))
}

func (t talk) say(text string) { t.out.print(text + "\n") }

func (t talk) end(now time.Time) {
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
		text += "\nYou missed " + phrase.Count(len(missed), "word") + ".\n" + report.WordsByLength(t.style, missed, t.Solution.List) + "\n"
		if meanings := report.Meanings(t.style, t.Dictionary(), scoring.Best(missed, mostExplained)); meanings != "" {
			text += "The best of them:\n" + meanings + "\n"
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

func spokenBoard(b board.Board, style styling.Style) string {
	var text strings.Builder
	for row := range b.Rows {
		var faces []string
		for _, tile := range b.Row(row) {
			faces = append(faces, fmt.Sprintf("%-2s", cmp.Or(b.Language.TileFace(tile), "#")))
		}
		text.WriteString("  " + style.Bold(strings.TrimSpace(strings.Join(faces, " "))) + "\n")
	}
	return text.String()
}

// spoken returns a time as "1 minute 30 seconds".
func spoken(d time.Duration) string {
	seconds := int(d.Round(time.Second) / time.Second)
	switch {
	case seconds < 60:
		return phrase.Count(seconds, "second")
	case seconds%60 == 0:
		return phrase.Count(seconds/60, "minute")
	}
	return phrase.Count(seconds/60, "minute") + " " + phrase.Count(seconds%60, "second")
}
