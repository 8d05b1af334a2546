package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/system/styling"
)

// ChangedFiles returns warnings about the tournament's files that changed while bots were running. Files that changed
// during the same turns share a warning: "allow.txt changed during the turns of ann in round 1 and bob in round 1".
func (s Standings) ChangedFiles() (warnings []string) {
	const mostNamed = 10
	turnsByFile := map[string][]string{}
	for i, outcomes := range s.Rounds {
		for _, player := range s.Event.Players {
			if turn := outcomes[player].Turn; turn != nil {
				for _, file := range turn.Changed {
					turnsByFile[file] = append(turnsByFile[file], fmt.Sprintf("%s in round %d", player, i+1))
				}
			}
		}
	}
	filesByTurns := map[string][]string{}
	for _, file := range slices.Sorted(maps.Keys(turnsByFile)) {
		turns := "the turn of " + turnsByFile[file][0]
		if len(turnsByFile[file]) > 1 {
			turns = "the turns of " + phrase.JoinAtMost(turnsByFile[file], mostNamed)
		}
		filesByTurns[turns] = append(filesByTurns[turns], file)
	}
	for turns, files := range filesByTurns {
		warning := phrase.JoinAtMost(files, mostNamed) + " changed during " + turns + ", so the scores may be wrong"
		warnings = append(warnings, phrase.Clean(warning))
	}
	slices.Sort(warnings)
	return warnings
}

// ChangedFiles returns the warnings of all the events, each after the title of its event.
func (s Season) ChangedFiles() (warnings []string) {
	for _, event := range s.Events {
		for _, warning := range event.ChangedFiles() {
			warnings = append(warnings, phrase.Clean(event.Title)+": "+warning)
		}
	}
	return warnings
}

func warningsText(style styling.Style, warnings []string) (text string) {
	for _, warning := range warnings {
		text += "\n" + style.WrapAfter(style.Bad("Warning: "), strings.Fields(warning+"."))
	}
	return text
}
