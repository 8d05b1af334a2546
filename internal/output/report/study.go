package report

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/game/board"
	"gobble/internal/game/coach"
	"gobble/internal/system/styling"
	"gobble/internal/words/wordlist"
)

// StudyList is the words that a player should learn next.
type StudyList struct {
	Ruleset wordlist.Ruleset
	Size    board.Size
	Rows    []coach.Row
	// Rounds is the number of the player's rounds that the list is based on.
	Rounds int
}

// Forms returns the list in each format.
func (l StudyList) Forms() Forms {
	return Forms{
		Text: l.text,
		JSON: func() []any { return each(l.Rows, l.object) },
		TSV:  func() [][]string { return each(l.Rows, l.record) },
		// Anki reads these two lines as settings. It would take an ordinary header for a card, and without them it
		// would guess the separator from the punctuation in the meanings.
		CSV: func() [][]string {
			return append([][]string{{"#separator:Comma"}, {"#html:false"}}, each(l.Rows, l.ankiCard)...)
		},
	}
}

// meaning returns a word's usual sense, or "" if it has none.
func (l StudyList) meaning(c coach.Candidate) string {
	if d := l.Ruleset.List.Define(c.Key); len(d.Senses) > 0 {
		return d.Senses[0].Text
	}
	return ""
}

func (l StudyList) spelling(c coach.Candidate) string { return l.Ruleset.List.Spelling(c.Key) }

func candidateKey(c coach.Candidate) string { return c.Key }

// roundedChance keeps the digits that the number of rolls can support.
func roundedChance(c coach.Candidate) float64 { return math.Round(c.Chance*1e5) / 1e5 }

func (l StudyList) record(row coach.Row) []string {
	first, anagrams := row.Words[0], strings.Join(each(row.Words[1:], candidateKey), " ")
	return []string{first.Key, anagrams, strconv.FormatFloat(roundedChance(first), 'f', -1, 64), l.meaning(first)}
}

func (l StudyList) object(row coach.Row) any {
	first := row.Words[0]
	return struct {
		Word          string   `json:"word"`
		Anagrams      []string `json:"anagrams"`
		KnownAnagrams []string `json:"known_anagrams"`
		Points        int      `json:"points"`
		Chance        float64  `json:"chance"`
		Seen          int      `json:"seen"`
		Missed        int      `json:"missed"`
		Meaning       string   `json:"meaning"`
	}{
		first.Key, each(row.Words[1:], candidateKey), each(row.Known, candidateKey),
		first.Points, roundedChance(first), first.Seen, first.Missed, l.meaning(first),
	}
}

// ankiCard returns the front of a card, which has the first word and the number of its anagrams, and the back, which
// has the meanings and the anagrams.
func (l StudyList) ankiCard(row coach.Row) []string {
	var back []string
	for _, c := range row.Words {
		back = append(back, strings.TrimSuffix(l.spelling(c)+": "+l.meaning(c), ": "))
	}
	if len(row.Known) > 0 {
		back = append(back, l.knownText(row))
	}
	front := l.spelling(row.Words[0])
	if anagrams := len(row.Words) - 1 + len(row.Known); anagrams > 0 {
		front += " (and " + phrase.Count(anagrams, "anagram") + ")"
	}
	return []string{front, strings.Join(back, " | ")}
}

func (l StudyList) knownText(row coach.Row) string {
	return "same letters as " + strings.Join(each(row.Known, l.spelling), ", ")
}

func (l StudyList) text(style styling.Style) string {
	if len(l.Rows) == 0 {
		return "There are no words to learn with these settings.\n"
	}
	const rollsMeaning = "Rolls is the share of rolls that hold the word."
	basis := "You have no rounds yet."
	if l.Rounds > 0 {
		basis = "Your misses come from " + phrase.Count(l.Rounds, "round") + "."
	}
	var text strings.Builder
	text.WriteString(style.Bold("Words to learn for "+l.Size.String()+" boards") + "\n")
	text.WriteString(style.DimLines(l.Ruleset.DescribeSolving()+". "+basis+" "+rollsMeaning) + "\n")

	// The meanings wrap, so they are added to each line after the other columns have been aligned.
	table, meanings := [][]string{style.Header("", "Word", "Rolls", "Points", "Missed")}, []string{"Meaning"}
	for i, row := range l.Rows {
		for j, c := range row.Words {
			number, missed := "", "-"
			if j == 0 {
				number = strconv.Itoa(i + 1)
			}
			if c.Seen > 0 {
				missed = fmt.Sprintf("%d/%d", c.Missed, c.Seen)
			}
			chance := fmt.Sprintf("%.1f%%", 100*c.Chance)
			table = append(table, []string{number, style.Bold(l.spelling(c)), chance, strconv.Itoa(c.Points), missed})
			meanings = append(meanings, l.meaning(c))
		}
		if len(row.Known) > 0 {
			meanings[len(meanings)-1] += " (" + l.knownText(row) + ")"
		}
	}
	lines := strings.Split(styling.Table("", "rlrrr", table), "\n")
	text.WriteString(lines[0] + "  " + style.Header(meanings[0])[0] + "\n")
	for i := 1; i < len(meanings); i++ {
		if meanings[i] == "" {
			text.WriteString(lines[i] + "\n")
		} else {
			text.WriteString(style.WrapAfter(lines[i]+"  ", strings.Fields(meanings[i])))
		}
	}
	return text.String()
}
