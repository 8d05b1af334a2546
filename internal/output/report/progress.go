package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/game/board"
	"gobble/internal/game/coach"
	"gobble/internal/system/styling"
	"gobble/internal/words/wordlist"
)

// Progress says how a player does on the common words of one language.
type Progress struct {
	coach.Progress
	List wordlist.List
}

// Text returns a table of the share of the common words that the player found, and a table of endings.
func (p Progress) Text(style styling.Style) string {
	header := []string{"Common " + p.List.Language.Name + " words found"}
	labels, periods := []string{"In " + phrase.Count(p.All.Rounds, "round")}, []coach.Period{p.All}
	if count := p.Recent.Rounds; count > 0 {
		labels = append(labels, fmt.Sprintf("In the last %d", count), fmt.Sprintf("In the %d before", count))
		periods = append(periods, p.Recent, p.Earlier)
	}
	rows := each(labels, func(label string) []string { return []string{label} })
	for length, all := range p.All.Words {
		if all.Seen == 0 {
			continue
		}
		name := strconv.Itoa(length)
		if length == coach.LongWord {
			name += "+"
		}
		if len(header) == 1 {
			name += " letters"
		}
		header = append(header, name)
		for i, period := range periods {
			share := "-"
			if count := period.Words[length]; count.Seen > 0 {
				share = phrase.Percent(count.Seen-count.Missed, count.Seen)
			}
			rows[i] = append(rows[i], share)
		}
	}
	rows = slices.Insert(rows, 0, style.Header(header...))
	text := styling.Table("", "l"+strings.Repeat("r", len(header)-1), rows)
	if len(p.Endings) == 0 {
		return text
	}
	rows = [][]string{style.Header("Endings left behind", "Missed", "Latest")}
	for _, ending := range p.Endings {
		stem := p.List.Spelling(strings.TrimSuffix(ending.Example, ending.Letters))
		rows = append(rows, []string{
			"-" + ending.Letters, fmt.Sprintf("%d of %d", ending.Missed, ending.Seen),
			"you had " + stem + ", but not " + p.List.Spelling(ending.Example),
		})
	}
	return text + "\n" + styling.Table("", "lrl", rows)
}

// MarshalJSON returns the counts behind the text.
func (p Progress) MarshalJSON() ([]byte, error) {
	type object = map[string]any
	period := func(period coach.Period) object {
		lengths := []object{}
		for length, count := range period.Words {
			if count.Seen > 0 {
				lengths = append(lengths, object{"length": length, "seen": count.Seen, "missed": count.Missed})
			}
		}
		return object{"rounds": period.Rounds, "lengths": lengths}
	}
	return jsonText(object{
		"language": p.List.Language.Code,
		"all":      period(p.All), "recent": period(p.Recent), "earlier": period(p.Earlier),
		"endings": each(p.Endings, func(e coach.Ending) object {
			return object{"ending": e.Letters, "seen": e.Seen, "missed": e.Missed}
		}),
	}), nil
}

// NearMisses lists, under each found word, the missed words that were one step from it.
func NearMisses(style styling.Style, misses []coach.NearMiss) (text string) {
	for _, near := range misses {
		words := each(near.Missed, func(word board.Word) string { return style.Bold(word.Spelling) })
		text += style.WrapAfter("  "+near.Found.Spelling+": ", words)
	}
	return text
}

// JSONNearMiss is a missed word, and the found word that it was one step from.
type JSONNearMiss struct {
	Word string `json:"word"`
	From string `json:"from"`
}

// NearMissesForJSON returns an element for each missed word.
func NearMissesForJSON(misses []coach.NearMiss) []JSONNearMiss {
	list := []JSONNearMiss{}
	for _, near := range misses {
		for _, word := range near.Missed {
			list = append(list, JSONNearMiss{word.Key, near.Found.Key})
		}
	}
	return list
}
