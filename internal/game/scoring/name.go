package scoring

import (
	"cmp"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// NameKey is the same for all the ways that people write one player's name.
func NameKey(name string) string {
	folded := FoldName(name)
	return cmp.Or(strings.TrimRight(folded, ".:"), folded)
}

// FoldName returns a name without its case, its spacing and the way that its accents are encoded, which some file
// systems ignore too. Stored tournaments tell players apart, sort them and draw lots by this, so it must never change.
func FoldName(name string) string {
	return strings.ToLower(strings.ToUpper(strings.Join(strings.Fields(norm.NFKC.String(name)), " ")))
}

// Roster finds players by their names, however those are written.
type Roster map[string]string

// Add makes a name lead to a player. Of two names with one key, each still leads to its own.
func (r Roster) Add(name, player string) {
	r[FoldName(name)] = player
	r[NameKey(name)] = cmp.Or(r[NameKey(name)], player)
}

// Find returns the player that a name means.
func (r Roster) Find(name string) (player string, ok bool) {
	player = cmp.Or(r[FoldName(name)], r[NameKey(name)])
	return player, player != ""
}
