package hunspell

import (
	"fmt"
	"strconv"
	"strings"

	"gobble/internal/base/phrase"
)

// Both files of a dictionary say how much they contain, so a download that stopped early can be noticed. That is only
// worth a note, because the words that did arrive are usable, and a count may simply be out of date.

// noteMissingStems gives a note if a .dic file has clearly fewer entries than its first line says.
func noteMissingStems(name, text string, note func(string)) {
	// Hunspell uses the count only to size a table, so it is often a little off.
	const toleratedPercent = 1
	firstLine, rest, _ := strings.Cut(strings.TrimPrefix(text, byteOrderMark), "\n")
	announced, err := strconv.Atoi(append(fields(firstLine), "")[0])
	if err != nil {
		return
	}
	entries := 0
	for line := range strings.Lines(rest) {
		if strings.TrimSpace(line) != "" {
			entries++
		}
	}
	if announced-entries > announced/100*toleratedPercent {
		note(fmt.Sprintf("%s may be cut short: its first line says %s, but it has %d",
			name, phrase.Count(announced, "stem"), entries))
	}
}

// noteMissingAffixes gives a note if an .aff file lacks some of the rules that the headers of its classes announce.
func noteMissingAffixes(name string, missing int, note func(string)) {
	if missing > 0 {
		note(fmt.Sprintf("%s may be cut short: it lacks %s that it announces", name, phrase.Count(missing, "rule")))
	}
}
