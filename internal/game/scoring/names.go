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

// ErrTooManyPlayers is returned when there are more than MaxPlayers.
var ErrTooManyPlayers = fmt.Errorf("there are more players than the limit of %d", MaxPlayers)

// NameKey returns a key that is the same for the different ways of writing one name. It is like FoldName, but also
// ignores the kind of apostrophe and a final full stop or colon.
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

// FoldName normalises a name's case, its spacing and the encoding of its accents, since some file systems ignore such
// differences too. Stored tournaments use the result to identify players, sort them and break ties at random, so it
// must never change.
func FoldName(name string) string {
	return strings.ToLower(strings.ToUpper(strings.Join(strings.Fields(norm.NFKC.String(name)), " ")))
}

// Roster finds players by their names, however those are written.
type Roster map[string]string

// NewRoster returns the roster of some players.
func NewRoster(players []string) Roster {
	roster := make(Roster, len(players))
	for _, player := range players {
		roster.Add(player, player)
	}
	return roster
}

// Add records that name refers to player. If two names have the same NameKey, such as "Bob" and "Bob.", each still
// finds its own player.
func (r Roster) Add(name, player string) {
	r[FoldName(name)] = player
	r[NameKey(name)] = cmp.Or(r[NameKey(name)], player)
}

// Find returns the player that a name means.
func (r Roster) Find(name string) (player string, ok bool) {
	player = cmp.Or(r[FoldName(name)], r[NameKey(name)])
	return player, player != ""
}

// Suggest returns "; did you mean …?" if an unknown name is close to the name of one or two players, and "" otherwise.
func (r Roster) Suggest(name string) string {
	given, best, bestDistance := looseWords(name), []string{}, math.MaxInt
	for _, player := range slices.Compact(slices.Sorted(maps.Values(r))) {
		switch distance := nameDistance(given, looseWords(player)); {
		case distance < bestDistance:
			best, bestDistance = []string{player}, distance
		case distance == bestDistance:
			best = append(best, player)
		}
	}
	if bestDistance == math.MaxInt || len(best) > 2 {
		return ""
	}
	return `; did you mean "` + strings.Join(best, `" or "`) + `"?`
}

// looseWords returns the words of a name without accents or punctuation.
func looseWords(name string) []string {
	bare := strings.Map(language.Bare, FoldName(name))
	return strings.FieldsFunc(bare, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// nameDistance measures how different two names are. It is twice the number of typos if there are only a few, 1 if
// one name contains all the words of the other, and otherwise math.MaxInt.
func nameDistance(a, b []string) int {
	if len(a) > len(b) {
		a, b = b, a
	}
	const lettersPerTypo = 3
	x, y := strings.Join(a, ""), strings.Join(b, "")
	switch typos := phrase.EditDistance(x, y); {
	case typos <= min(2, len(x)/lettersPerTypo):
		return 2 * typos
	case len(a) > 0 && !slices.ContainsFunc(a, func(word string) bool { return !slices.Contains(b, word) }):
		return 1
	}
	return math.MaxInt
}
