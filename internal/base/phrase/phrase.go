// Package phrase formats counts, times, lists and users' text for messages and pages.
package phrase

import (
	"fmt"
	"strings"
	"time"
	"unicode"
)

// Clean makes a user's text safe to show on one line of a terminal.
func Clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, text)
}

// CleanLines applies Clean to each line of a text, and keeps the line breaks.
func CleanLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = Clean(line)
	}
	return strings.Join(lines, "\n")
}

// Count returns "1 word" or "2 words".
func Count(n int, noun string) string {
	if n == 1 || n == -1 {
		return fmt.Sprintf("%d %s", n, noun)
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Percent formats part as a percentage of whole, such as "12%". It never rounds down to 0% or up to 100%.
func Percent(part, whole int) string {
	switch {
	case whole == 0:
		return "-"
	case part < 0:
		return "0%"
	case part > 0 && part*100 < whole:
		return "<1%"
	case part < whole:
		return fmt.Sprintf("%d%%", min((part*200+whole)/(2*whole), 99))
	}
	return fmt.Sprintf("%d%%", part*100/whole)
}

// Clock formats a duration as "2:59". It rounds up, so 0:00 is shown only when no time is left.
func Clock(d time.Duration) string {
	seconds := int((d + time.Second - 1) / time.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// JoinAnd returns "Ann", "Ann and Bob", or "Ann, Bob and Cy".
func JoinAnd(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}

// JoinAtMost is like JoinAnd, but it names at most limit items and counts the rest: "Ann, Bob and 7 more".
func JoinAtMost(items []string, limit int) string {
	if len(items) > limit {
		items = append(items[:limit:limit], fmt.Sprintf("%d more", len(items)-limit))
	}
	return JoinAnd(items)
}

// EditDistance returns the Levenshtein distance: the number of bytes to insert, delete or change to turn a into b.
func EditDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}

// ShellQuote quotes a path, if necessary, so that it can be pasted into a shell command.
func ShellQuote(path string) string {
	if !strings.ContainsFunc(path, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit) && !strings.ContainsRune(`/\:._-=,`, r)
	}) {
		return path
	}
	// Windows's cmd knows only double quotes. They suit every shell, unless the text has something that they expand.
	if path = Clean(path); !strings.ContainsAny(path, "\"$`!") && !strings.Contains(path+`\`, `\\`) {
		return `"` + path + `"`
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
