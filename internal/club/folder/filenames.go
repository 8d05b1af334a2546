package folder

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"gobble/internal/game/scoring"
	"gobble/internal/game/tournament"
	"gobble/internal/input/lists"
	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
)

func roundName(round tournament.Round) string { return fmt.Sprintf("round-%02d", round.Number) }

// RoundDir returns the folder of a round's lists.
func (t *Tournament) RoundDir(round tournament.Round) string { return t.path(roundName(round)) }

// ListPath returns where a player's list for a round is filed.
func (t *Tournament) ListPath(round tournament.Round, player string) string {
	return filepath.Join(t.RoundDir(round), ListName(player))
}

// ListName returns the name of a player's file. Whatever could make it a path,
// hide it or upset a file system is written as in a URL: a/b is a%2Fb.txt.
func ListName(player string) string {
	var name strings.Builder
	for i, r := range player {
		plain := unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) || r == '_' || (i > 0 && strings.ContainsRune(" .-'", r))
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

// isDevice reports whether Windows would take a file of this name for a device.
func isDevice(name string) bool {
	name, _, _ = strings.Cut(name, ".")
	name = scoring.FoldName(name)
	if len(name) == 4 && unicode.IsDigit(rune(name[3])) {
		return name[:3] == "com" || name[:3] == "lpt"
	}
	return slices.Contains([]string{"con", "prn", "aux", "nul"}, name)
}

// isLitter reports whether a file is one that systems and editors leave about.
func isLitter(name string) bool {
	return strings.IndexAny(name, ".~") == 0 || strings.HasSuffix(name, "~") || (name[0] == '#' && strings.HasSuffix(name, "#")) ||
		strings.EqualFold(name, "thumbs.db") || strings.EqualFold(name, "desktop.ini")
}

// roster finds players by their names and by those of their files.
type roster struct {
	byName, byFile scoring.Roster
	// labels are what the headers of their sheets may say.
	labels table.Labels
}

func (t *Tournament) roster() roster {
	r := roster{t.Roster(), scoring.Roster{}, t.List.Labels()}
	for _, player := range t.Players {
		r.byFile.Add(lists.PlayerName(ListName(player)), player)
	}
	return r
}

func (r roster) named(name string) (player string, ok bool) {
	if player, ok := r.byName.Find(name); ok {
		return player, true
	}
	// A spreadsheet keeps =x from being a formula as '=x.
	return r.byName.Find(strings.TrimPrefix(name, "'"))
}

// otherHeading returns somebody else whose name heads words in a player's own
// file: before a colon, or beside the owner's name on the first line.
func (r roster) otherHeading(text, owner string) (other string, ok bool) {
	first, _, _ := strings.Cut(text, "\n")
	headings := strings.FieldsFunc(textfile.Tidy(first), func(c rune) bool { return strings.ContainsRune(",;\t\"", c) })
	if !slices.ContainsFunc(headings, func(cell string) bool { return scoring.NameKey(cell) == scoring.NameKey(owner) }) {
		headings = nil
	}
	for line := range strings.Lines(text) {
		if label, _, found := strings.Cut(line, ":"); found {
			headings = append(headings, label)
		}
	}
	for _, heading := range headings {
		if other, ok := r.named(heading); ok && other != owner {
			return other, true
		}
	}
	return "", false
}

// owner returns the player whose list a file is. A photo or a backup under a player's name is none.
func (r roster) owner(file string) (player string, ok bool) {
	if !slices.Contains([]string{"", ".txt", ".csv", ".tsv"}, strings.ToLower(filepath.Ext(strings.TrimSuffix(file, ".gz")))) {
		return "", false
	}
	name := lists.PlayerName(file)
	if player, ok := r.byFile.Find(name); ok {
		return player, true
	}
	return r.named(name)
}
