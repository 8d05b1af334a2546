package history

import (
	"slices"
	"time"
	"unicode/utf8"

	"gobble/internal/game/deal"
	"gobble/internal/output/report"
)

// trendRounds is how many of the latest scores a trend shows.
const trendRounds = 16

// Stats summarise a history. Replays and rounds with hints count only towards Rounds and the streaks.
type Stats struct {
	Rounds      int    `json:"rounds"`
	LongestWord string `json:"longest_word"`
	// LongestLanguage is the language code of LongestWord. The caller may replace LongestSpelling with the real one.
	LongestLanguage string `json:"-"`
	LongestSpelling string `json:"-"`
	// Streak is the number of consecutive days, ending today or yesterday, on which the daily board was played.
	Streak     int `json:"daily_streak"`
	BestStreak int `json:"best_daily_streak"`
	// HighScores has one entry for each combination of settings, the most recently played first.
	HighScores []HighScore `json:"high_scores"`
	// Progress is not set by Sum, because it needs a word list.
	Progress *report.Progress `json:"common_words,omitempty"`
}

// HighScore summarises the eligible rounds that were played with one combination of settings.
type HighScore struct {
	Settings
	Rounds int `json:"rounds"`
	// Points, Board and Time describe the best round. If several rounds tie, they describe the earliest.
	Points       int       `json:"points"`
	Board        string    `json:"board"`
	Time         time.Time `json:"time"`
	Average      float64   `json:"average"`
	AverageWords float64   `json:"average_words"`
	// Trend holds the latest scores, the oldest first.
	Trend []int `json:"trend"`
}

// Sum computes the statistics of rounds, which must be in the order in which they were played.
func Sum(rounds []Round, now time.Time) Stats {
	stats := Stats{Rounds: len(rounds), HighScores: []HighScore{}}
	stats.Streak, stats.BestStreak = streaks(rounds, now)
	seen := map[Settings]bool{}
	for _, r := range slices.Backward(rounds) {
		if !r.Counts() {
			continue
		}
		if !seen[r.Settings] {
			seen[r.Settings] = true
			stats.HighScores = append(stats.HighScores, Best(rounds, r.Settings))
		}
		for _, word := range r.Words {
			if utf8.RuneCountInString(word) >= utf8.RuneCountInString(stats.LongestWord) {
				stats.LongestWord, stats.LongestSpelling, stats.LongestLanguage = word, word, r.Language
			}
		}
	}
	return stats
}

// Best returns the high score for the given settings. Its Rounds is 0 if no round is eligible.
func Best(rounds []Round, settings Settings) HighScore {
	best := HighScore{Settings: settings}
	points, words := 0, 0
	for _, r := range rounds {
		if r.Settings != settings || !r.Counts() {
			continue
		}
		best.Rounds++
		if best.Rounds == 1 || r.Points > best.Points {
			best.Points, best.Board, best.Time = r.Points, r.Board, r.Time
		}
		points, words = points+r.Points, words+len(r.Words)
		best.Trend = append(best.Trend, r.Points)
	}
	if best.Rounds > 0 {
		best.Average = float64(points) / float64(best.Rounds)
		best.AverageWords = float64(words) / float64(best.Rounds)
		best.Trend = best.Trend[max(len(best.Trend)-trendRounds, 0):]
	}
	return best
}

func streaks(rounds []Round, now time.Time) (current, best int) {
	played := map[string]bool{}
	for _, r := range rounds {
		played[r.Daily] = true
	}
	streakEndingOn := func(day time.Time) (days int) {
		for played[deal.DailySeed(day.AddDate(0, 0, -days))] {
			days++
		}
		return days
	}
	for date := range played {
		if day, err := time.Parse(time.DateOnly, date); err == nil && !played[deal.DailySeed(day.AddDate(0, 0, 1))] {
			best = max(best, streakEndingOn(day))
		}
	}
	// A streak that ended yesterday is still current, because today's board can still be played.
	return max(streakEndingOn(now.UTC()), streakEndingOn(now.UTC().AddDate(0, 0, -1))), best
}
