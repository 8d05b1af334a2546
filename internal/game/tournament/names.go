package tournament

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gobble/internal/game/scoring"
)

// maxName is in bytes. A name this long still fits in a file name if every byte is escaped.
const maxName = 80

// CheckNames returns an error if two names could be confused, or if a name cannot be displayed.
func CheckNames(names []string) error {
	if len(names) == 0 {
		return errors.New("there are no players")
	}
	first := make(map[string]string, len(names))
	for _, name := range names {
		if err := checkName(name); err != nil {
			return err
		}
		key := scoring.FoldName(name)
		if other, twice := first[key]; twice {
			return fmt.Errorf("%q and %q would be taken for one player; add an initial or a number to one", other, name)
		}
		first[key] = name
	}
	return nil
}

func checkName(name string) error {
	switch {
	case scoring.FoldName(name) == "":
		return errors.New("a player's name is empty")
	case !utf8.ValidString(name), strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsGraphic(r) }):
		return fmt.Errorf("the name %q has a character that cannot be shown; take it out", name)
	case len(name) > maxName:
		return fmt.Errorf("the name %.20q… is over the limit of %d bytes; shorten it", name, maxName)
	}
	return nil
}

// Roster returns the index of the event's players.
func (e *Event) Roster() scoring.Roster { return scoring.NewRoster(e.Players) }

// NoSuchPlayer returns the error for a name that matches no player.
func (e *Event) NoSuchPlayer(name string) error {
	const mostNames = 12
	if len(e.Players) > mostNames {
		return fmt.Errorf("%q is not among the %d players%s", name, len(e.Players), e.Roster().Suggest(name))
	}
	return fmt.Errorf("%q is not among the players (%s)", name, strings.Join(e.Players, ", "))
}

func sortedNames(names []string) []string {
	keys := make(map[string]string, len(names))
	for _, name := range names {
		keys[name] = scoring.FoldName(name)
	}
	return slices.SortedFunc(slices.Values(names), func(a, b string) int { return strings.Compare(keys[a], keys[b]) })
}

func setOf(names []string) map[string]bool {
	set := make(map[string]bool, len(names))
	for _, name := range names {
		set[name] = true
	}
	return set
}

// Rename gives a player another name in every round.
func (e *Event) Rename(player, name string) error {
	replace := func(names []string) []string {
		if at := slices.Index(names, player); at >= 0 {
			names[at] = name
		}
		return names
	}
	if err := CheckNames(replace(slices.Clone(e.Players))); err != nil {
		return err
	}
	replace(e.Players)
	for _, round := range e.Rounds {
		for _, names := range append([][]string{round.Absent}, round.Tables...) {
			replace(names)
		}
		renameKey(round.Totals, player, name)
		renameKey(round.Handicaps, player, name)
	}
	return nil
}

func renameKey[V any](m map[string]V, old, name string) {
	if value, ok := m[old]; ok {
		delete(m, old)
		m[name] = value
	}
}
