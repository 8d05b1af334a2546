package coach

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"
)

// ByLength counts words by their length. The last element also counts all longer words.
type ByLength [LongWord + 1]Count

// Period sums up the common words of some consecutive rounds.
type Period struct {
	Rounds int
	Words  ByLength
}

// Ending counts the common words that were a found word plus some letters, as "tears" is "tear" plus "s".
type Ending struct {
	Letters string
	Count
	// Example is the latest such word that the player missed.
	Example string
}

// Progress says how a player does on the common words.
type Progress struct {
	// Recent is the latest rounds, and Earlier is as many rounds before those. Both are empty if there are too few
	// rounds to compare.
	All, Recent, Earlier Period
	// Endings are the endings that the player has missed most often, in that order.
	Endings []Ending
}

const (
	minPeriod, maxPeriod = 2, 20
	longestEnding        = 3
	maxEndings           = 4
)

// Progress sums up the experience.
func (e *Experience) Progress() Progress {
	p, end := Progress{All: sumRounds(e.rounds)}, len(e.rounds)
	if size := min(end/2, maxPeriod); size >= minPeriod {
		p.Recent, p.Earlier = sumRounds(e.rounds[end-size:]), sumRounds(e.rounds[end-2*size:end-size])
	}
	endings := slices.SortedFunc(maps.Values(e.endings), func(a, b Ending) int {
		return cmp.Or(b.Missed-a.Missed, strings.Compare(a.Letters, b.Letters))
	})
	endings = slices.DeleteFunc(endings, func(ending Ending) bool { return ending.Missed == 0 })
	p.Endings = endings[:min(len(endings), maxEndings)]
	return p
}

func sumRounds(rounds []ByLength) Period {
	sum := Period{Rounds: len(rounds)}
	for _, counts := range rounds {
		for length, count := range counts {
			sum.Words[length].Seen += count.Seen
			sum.Words[length].Missed += count.Missed
		}
	}
	return sum
}

// addEndings counts each way in which a word on the board is a found word plus an ending.
func (e *Experience) addEndings(key string, found map[string]bool) {
	stem := key
	for range longestEnding {
		_, size := utf8.DecodeLastRuneInString(stem)
		if stem = stem[:len(stem)-size]; !found[stem] {
			continue
		}
		letters := strings.Clone(key[len(stem):])
		ending := e.endings[letters]
		ending.Letters = letters
		ending.add(!found[key])
		if !found[key] {
			ending.Example = strings.Clone(key)
		}
		e.endings[letters] = ending
	}
}
