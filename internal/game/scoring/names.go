package scoring

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"gobble/internal/base/phrase"
	"gobble/internal/game/language"
)

// MaxPlayers is the most players on a sheet, or entered in a tournament.
const MaxPlayers = 10_000

// ErrTooManyPlayers refuses more than MaxPlayers.
var ErrTooManyPlayers = fmt.Errorf("there are more players than the limit of %d", MaxPlayers)

// NameKey is the same for all the ways that people write one player's name.
func NameKey(name string) string {
	folded := strings.Map(func(r rune) rune {
		if strings.ContainsRune("’‘ʼ´`′", r) {
			return '\''
		}
		return r
	}, name)
	folded = FoldName(folded)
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

// Suggest returns "; did you mean …?" if a name that is no player's is nearly that of one, or else "".
func (r Roster) Suggest(name string) string {
	given, best, least := looseWords(name), []string{}, math.MaxInt
	for _, player := range slices.Compact(slices.Sorted(maps.Values(r))) {
		switch distance := nameDistance(given, looseWords(player)); {
		case distance < least:
			best, least = []string{player}, distance
		case distance == least:
			best = append(best, player)
		}
	}
	if least == math.MaxInt || len(best) > 2 {
		return ""
	}
	return `; did you mean "` + strings.Join(best, `" or "`) + `"?`
}

// looseWords returns the words of a name without accents or signs.
func looseWords(name string) []string {
	bare := strings.Map(language.Bare, FoldName(name))
	return strings.FieldsFunc(bare, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// nameDistance is 1 for names of which one has all the other's words, and else counts the slips, if they are few.
func nameDistance(a, b []string) int {
	if len(a) > len(b) {
		a, b = b, a
	}
	const lettersToASlip = 3
	x, y := strings.Join(a, ""), strings.Join(b, "")
	switch slips := phrase.EditDistance(x, y); {
	case slips <= min(2, len(x)/lettersToASlip):
		return 2 * slips
	case len(a) > 0 && !slices.ContainsFunc(a, func(word string) bool { return !slices.Contains(b, word) }):
		return 1
	}
	return math.MaxInt
}
