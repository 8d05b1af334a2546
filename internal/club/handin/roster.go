package handin

import (
	"path/filepath"
	"slices"
	"strings"

	"gobble/internal/game/scoring"
	"gobble/internal/input/lists"
	"gobble/internal/input/textfile"
)

// roster finds players by their names and by the names of their files.
type roster struct{ byName, byFile scoring.Roster }

func (f Folder) roster() roster {
	r := roster{f.Roster(), scoring.Roster{}}
	for _, player := range f.Players {
		r.byFile.Add(lists.PlayerName(f.ListName(player)), player)
	}
	return r
}

// OwnerOf returns the player whose own list a file in a round's folder would be, or "".
func (f Folder) OwnerOf(file string) string {
	player, _ := f.roster().owner(file)
	return player
}

func (r roster) named(name string) (player string, ok bool) {
	if player, ok := r.byName.Find(name); ok {
		return player, true
	}
	// A spreadsheet writes the name =x as '=x, to keep it from being a formula.
	return r.byName.Find(strings.TrimPrefix(name, "'"))
}

func (r roster) has(name string) bool {
	_, ok := r.named(name)
	return ok
}

// owner returns the player whose own list a file is. A photo or a backup with a player's name is not a list.
func (r roster) owner(file string) (player string, ok bool) {
	extension := strings.ToLower(filepath.Ext(strings.TrimSuffix(file, ".gz")))
	if !slices.Contains([]string{"", ".txt", ".csv", ".tsv"}, extension) {
		return "", false
	}
	name := lists.PlayerName(file)
	if player, ok := r.byFile.Find(name); ok {
		return player, true
	}
	return r.named(name)
}

// otherHeading returns another player whose name heads words in a player's own list. Such a name comes before a
// colon, or beside the owner's name on the first line.
func (r roster) otherHeading(text, owner string) (other string, ok bool) {
	first, _, _ := strings.Cut(text, "\n")
	headings := strings.FieldsFunc(textfile.Tidy(first), func(c rune) bool { return strings.ContainsRune(",;\t\"", c) })
	isOwner := func(cell string) bool { return scoring.NameKey(cell) == scoring.NameKey(owner) }
	if !slices.ContainsFunc(headings, isOwner) {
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
