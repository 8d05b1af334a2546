package history

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"gobble/internal/game/round"
	"gobble/internal/output/report"
)

const noRounds = "No rounds yet. Play one with: gobble play\n"

// Write writes the stats. The tsv and csv formats have a row for each high score.
func (s Stats) Write(w io.Writer, format report.Format, style report.Style) error {
	switch format {
	case report.Text:
		_, err := io.WriteString(w, s.text(style))
		return err
	case report.JSON:
		return report.WriteJSON(w, s)
	}
	var rows [][]string
	for _, h := range s.HighScores {
		rows = append(rows, append(h.cells(), strconv.Itoa(h.Rounds), strconv.Itoa(h.Points), h.Board, h.Time.Format(time.RFC3339), tenths(h.Average), tenths(h.AverageWords)))
	}
	return writeRows(w, format, settingsHeader+",rounds,points,board,time,average,average_words", rows)
}

func (s Stats) text(style report.Style) string {
	if s.Rounds == 0 {
		return noRounds
	}
	streak := fmt.Sprintf("%s (best %d)", report.Count(s.Streak, "day"), s.BestStreak)
	if s.BestStreak == 0 {
		streak = "none yet; start one with: gobble play --daily"
	}
	facts := [][]string{{style.Accent("Rounds"), strconv.Itoa(s.Rounds)}, {style.Accent("Daily streak"), streak}}
	if s.LongestWord != "" {
		facts = append(facts, []string{style.Accent("Longest word"), report.Clean(s.LongestWord)})
	}
	text := report.Table("", "ll", facts)
	if len(s.HighScores) == 0 {
		return text
	}
	rows := [][]string{style.Header("Settings", "Best", "On", "Average", "Rounds", "Trend")}
	for _, h := range s.HighScores {
		rows = append(rows, []string{
			h.label(), style.Good(strconv.Itoa(h.Points)), h.Time.Format(time.DateOnly), tenths(h.Average), strconv.Itoa(h.Rounds), chart(h.Trend),
		})
	}
	return text + "\n" + report.Table("", "lrlrrl", rows)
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

// WriteRounds lists rounds. The json format has them as the file does.
func WriteRounds(w io.Writer, rounds []Round, format report.Format, style report.Style) error {
	switch format {
	case report.Text:
		_, err := io.WriteString(w, roundsText(rounds, style))
		return err
	case report.JSON:
		for _, r := range rounds {
			if err := report.WriteJSON(w, r); err != nil {
				return err
			}
		}
		return nil
	}
	var rows [][]string
	for _, r := range rounds {
		rows = append(rows, slices.Concat(
			[]string{r.Time.Format(time.RFC3339), r.Board, strconv.Itoa(r.Points), strconv.Itoa(r.BoardPoints)}, r.cells(),
			[]string{r.Daily, string(r.Reason), strconv.Itoa(r.Hints), strconv.FormatBool(r.Replay), strings.Join(r.Words, " ")},
		))
	}
	return writeRows(w, format, "time,board,points,board_points,"+settingsHeader+",daily,reason,hints,replay,words", rows)
}

func roundsText(rounds []Round, style report.Style) string {
	if len(rounds) == 0 {
		return noRounds
	}
	rows := [][]string{append(style.Header("When", "Points", "Of", "Board", "Settings"), "")}
	for _, r := range rounds {
		rows = append(rows, []string{
			r.Time.Format("2006-01-02 15:04"), style.Bold(strconv.Itoa(r.Points)), strconv.Itoa(r.BoardPoints), report.Clean(r.Board),
			r.label(), style.Dim(r.remarks()),
		})
	}
	return report.Table("", "lrrlll", rows)
}

func (r Round) remarks() string {
	var remarks []string
	add := func(holds bool, remark string) {
		if holds {
			remarks = append(remarks, remark)
		}
	}
	add(r.Daily != "", "daily")
	add(r.Replay, "replay")
	add(r.Hints > 0, report.Count(r.Hints, "hint"))
	add(r.Reason == round.Stopped && r.Duration > 0, "stopped")
	add(len(r.Late) > 0, fmt.Sprintf("%d late", len(r.Late)))
	return strings.Join(remarks, ", ")
}

const settingsHeader = "language,size,duration,rules,min_length,house_table,dictionary,chosen"

func (s Settings) cells() []string {
	return []string{
		s.Language, s.Size, strconv.FormatFloat(s.Duration, 'f', -1, 64), s.Rules, strconv.Itoa(s.MinLength), s.HouseTable, s.Dictionary, strconv.FormatBool(s.Chosen),
	}
}

func tenths(x float64) string { return strconv.FormatFloat(x, 'f', 1, 64) }

func writeRows(w io.Writer, format report.Format, header string, rows [][]string) error {
	if format == report.CSV {
		return report.WriteCSV(w, append([][]string{strings.Split(header, ",")}, rows...))
	}
	return report.WriteTSV(w, rows)
}
