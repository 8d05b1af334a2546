package folder

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"gobble/internal/club/handin"
	"gobble/internal/game/scoring"
	"gobble/internal/game/tournament"
)

// RoundDir returns the folder of a round's lists.
func (t *Tournament) RoundDir(round tournament.Round) string { return t.path(handin.RoundName(round)) }

// ListPath returns the path at which a player's list for a round is saved.
func (t *Tournament) ListPath(round tournament.Round, player string) string {
	return filepath.Join(t.RoundDir(round), ListName(player))
}

// ListName returns the name of a player's file. Characters that would make it a path, hide it or be refused by a file
// system are escaped as in a URL, so the file of a/b is a%2Fb.txt.
func ListName(player string) string {
	var name strings.Builder
	for i, r := range player {
		plain := unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) || r == '_' ||
			(i > 0 && strings.ContainsRune(" .-'", r))
		if plain && (i > 0 || !isDevice(player)) {
			name.WriteRune(r)
			continue
		}
		for _, octet := range []byte(string(r)) {
			fmt.Fprintf(&name, "%%%02X", octet)
		}
	}
	return name.String() + ".txt"
}

// isDevice reports whether Windows reserves a file name for a device.
func isDevice(name string) bool {
	name, _, _ = strings.Cut(name, ".")
	name = scoring.FoldName(name)
	if len(name) == 4 && unicode.IsDigit(rune(name[3])) {
		return name[:3] == "com" || name[:3] == "lpt"
	}
	return slices.Contains([]string{"con", "prn", "aux", "nul"}, name)
}
