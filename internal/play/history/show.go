package history

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"gobble/internal/base/phrase"
	"gobble/internal/game/round"
	"gobble/internal/output/report"
	"gobble/internal/system/styling"
)

const noRounds = "No rounds yet. Play one with: gobble play\n"

// Forms returns the stats in each format. The tsv and csv formats have a row for each high score.
// dailyCommand is the command that plays the daily board, for a player who has no streak yet.
func (s Stats) Forms(dailyCommand string) report.Forms {
	const header = settingsHeader + ",rounds,points,board,time,average,average_words"
	forms := report.List(s.HighScores, header, HighScore.record, func(style styling.Style) string {
		return s.text(style, dailyCommand)
	})
	forms.JSON = func() []any { return []any{s} }
	return forms
}

func (h HighScore) record() []string {
	return append(h.cells(), strconv.Itoa(h.Rounds), strconv.Itoa(h.Points), h.Board, h.Time.Format(time.RFC3339),
		oneDecimal(h.Average), oneDecimal(h.AverageWords))
}

func (s Stats) text(style styling.Style, dailyCommand string) string {
	if s.Rounds == 0 {
		return noRounds
	}
	streak := fmt.Sprintf("%s (best %d)", phrase.Count(s.Streak, "day"), s.BestStreak)
	if s.BestStreak == 0 {
		streak = "none yet; start one with: " + dailyCommand
	}
	facts := [][]string{{style.Accent("Rounds"), strconv.Itoa(s.Rounds)}, {style.Accent("Daily streak"), streak}}
	if s.LongestWord != "" {
		facts = append(facts, []string{style.Accent("Longest word"), phrase.Clean(s.LongestSpelling)})
	}
	text := styling.Table("", "ll", facts)
	if len(s.HighScores) > 0 {
		text += "\n" + s.highScoresText(style)
	}
	if s.Progress != nil {
		text += "\n" + s.Progress.Text(style)
	}
	return text
}

func (s Stats) highScoresText(style styling.Style) string {
	rows := [][]string{style.Header("Settings", "Best", "On", "Average", "Rounds", "Trend")}
	for _, h := range s.HighScores {
		rows = append(rows, []string{
			h.label(), style.Good(strconv.Itoa(h.Points)), h.Time.Format(time.DateOnly), oneDecimal(h.Average),
			strconv.Itoa(h.Rounds), chart(h.Trend),
		})
	}
	return styling.Table("", "lrlrrl", rows)
}

// chart draws scores as bars that start from zero.
func chart(scores []int) string {
	bars, top := []rune("▁▂▃▄▅▆▇█"), float64(max(slices.Max(scores), 1))
	var text strings.Builder
	for _, score := range scores {
		text.WriteRune(bars[int(float64(score)/top*float64(len(bars)-1))])
	}
	return text.String()
}

// ListRounds returns a list of rounds in each format. The json format is the same as the history file's.
func ListRounds(rounds []Round) report.Forms {
	const header = "time,board,points,board_points," + settingsHeader + ",daily,reason,hints,replay,words"
	return report.List(rounds, header, Round.record, func(style styling.Style) string {
		return roundsText(rounds, style)
	})
}

func (r Round) record() []string {
	return slices.Concat(
		[]string{r.Time.Format(time.RFC3339), r.Board, strconv.Itoa(r.Points), strconv.Itoa(r.BoardPoints)},
		r.cells(),
		[]string{r.Daily, string(r.Reason), strconv.Itoa(r.Hints), strconv.FormatBool(r.Replay)},
		[]string{strings.Join(r.Words, " ")},
	)
}

func roundsText(rounds []Round, style styling.Style) string {
	if len(rounds) == 0 {
		return noRounds
	}
	rows := [][]string{append(style.Header("When", "Points", "Of", "Board", "Settings"), "")}
	for _, r := range rounds {
		rows = append(rows, []string{
			r.Time.Format("2006-01-02 15:04"), style.Bold(strconv.Itoa(r.Points)), strconv.Itoa(r.BoardPoints),
			phrase.Clean(r.Board), r.label(), style.Dim(r.remarks()),
		})
	}
	return styling.Table("", "lrrlll", rows)
}

func (r Round) remarks() string {
	var remarks []string
	add := func(applies bool, remark string) {
		if applies {
			remarks = append(remarks, remark)
		}
	}
	add(r.Daily != "", "daily")
	add(r.Refereed, "referee")
	add(r.Replay, "replay")
	add(r.Hints > 0, phrase.Count(r.Hints, "hint"))
	add(r.Reason == round.Stopped && r.Duration > 0, "stopped")
	add(len(r.Late) > 0, fmt.Sprintf("%d late", len(r.Late)))
	return strings.Join(remarks, ", ")
}

const settingsHeader = "language,size,duration,rules,min_length,house_table,dictionary,chosen"

func (s Settings) cells() []string {
	return []string{
		s.Language, s.Size, strconv.FormatFloat(s.Duration, 'f', -1, 64), s.Rules, strconv.Itoa(s.MinLength),
		s.HouseTable, s.Dictionary, strconv.FormatBool(s.Chosen),
	}
}

func oneDecimal(x float64) string { return strconv.FormatFloat(x, 'f', 1, 64) }
