package folder_test

import (
	"os"
	"path/filepath"
	"testing"

	"gobble/internal/club/folder"
	"gobble/internal/club/results"
	"gobble/internal/game/tournament"
	"gobble/internal/testutil/clubtest"
	"gobble/internal/testutil/languagetest"
)

// leader opens a folder afresh, and returns the player who is ranked first.
func leader(t *testing.T, dir string) tournament.Standing {
	t.Helper()
	club, err := folder.Open(dir, languagetest.Catalog, folder.IgnoreWarning)
	clubtest.Must(t, err)
	rounds, err := results.Score(club)
	clubtest.Must(t, err)
	return club.Standings(rounds)[0]
}

func TestRenameCanBeKilledAfterAnyWrite(t *testing.T) {
	for _, names := range [][2]string{
		{"mum", "Mary"}, {"mum", "Mum"}, {"mum", "mum"}, {"O'Neil", "O’Neil"}, {"O’Neil", "O'Neil"},
	} {
		oldName, newName := names[0], names[1]
		club, _ := clubtest.New(t, tournament.OneTable, 2, oldName, "dad")
		clubtest.Must(t, club.SaveList(club.Rounds[0], oldName, []string{"tears"}))
		clubtest.Must(t, club.SaveList(club.Rounds[1], oldName, []string{"plaster"}))
		check := func(dir, name string) {
			t.Helper()
			lists, _ := filepath.Glob(filepath.Join(dir, "round-*", "*.txt"))
			if got := leader(t, dir); got.Name != name || got.Points != 7 || len(lists) != 2 {
				t.Errorf("%q: %s has %d points, and the lists are %q", names, got.Name, got.Points, lists)
			}
		}
		var killed []string
		clubtest.Must(t, folder.RenameInSteps(club, oldName, newName, func() {
			dir := filepath.Join(t.TempDir(), "killed")
			clubtest.Must(t, os.CopyFS(dir, os.DirFS(club.Dir)))
			killed = append(killed, dir)
		}))
		check(club.Dir, newName)
		if len(killed) < 3 {
			t.Fatalf("%q: only %d writes were seen", names, len(killed))
		}
		for i, dir := range killed {
			got := leader(t, dir)
			if got.Points != 7 {
				t.Errorf("%q: after write %d, %s has %d points", names, i+1, got.Name, got.Points)
			}
			if got.Name == oldName { // the referee tries again
				again, err := folder.Open(dir, languagetest.Catalog, folder.IgnoreWarning)
				clubtest.Must(t, err)
				clubtest.Must(t, again.Rename(oldName, newName))
				check(dir, newName)
			}
		}
	}
}

func TestRenameReplacesNoOtherList(t *testing.T) {
	club, _ := clubtest.New(t, tournament.OneTable, 1, "mum", "dad")
	clubtest.Must(t, club.SaveList(club.Rounds[0], "mum", []string{"tears"}))
	inTheWay := club.ListPath(club.Rounds[0], "Mary")
	clubtest.Write(t, inTheWay, "plaster\n")
	err := club.Rename("mum", "Mary")
	if kept, _ := os.ReadFile(inTheWay); err == nil || string(kept) != "plaster\n" || club.Players[0] != "mum" {
		t.Errorf("got the error %v, the list %q and the players %q", err, kept, club.Players)
	}
}
