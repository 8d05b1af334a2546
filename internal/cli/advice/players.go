package advice

import (
	"gobble/internal/base/phrase"
	"gobble/internal/play/records"
)

func playerRules() []rule {
	return []rule{forType(func(e *records.UnknownPlayerError) string {
		return "--player: " + e.Error() +
			"\nA new player starts with: gobble play --player " + phrase.ShellQuote(e.Name)
	})}
}
