// Package clubtest makes tournament folders for tests.
package clubtest

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"gobble/internal/club/folder"
	"gobble/internal/game/board"
	"gobble/internal/game/spec"
	"gobble/internal/game/tournament"
	"gobble/internal/testutil/languagetest"
)

// Must ends the test if there is an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// New returns a new tournament, and the notes that it gives from now on.
func New(t testing.TB, pairing tournament.Pairing, rounds int, players ...string) (*folder.Tournament, *[]error) {
	t.Helper()
	boards := slices.Repeat([]board.Board{languagetest.Board(t, "en:pers/latg/sine/ters")}, rounds)
	event := &tournament.Event{Pairing: pairing, Players: players}
	Must(t, event.Start(boards))
	pack, err := languagetest.Catalog.Open("en")
	Must(t, err)
	dir, notes := filepath.Join(t.TempDir(), "club"), new([]error)
	plan := folder.Plan{Event: event, Pack: pack, Game: spec.Default()}
	Must(t, folder.Create(dir, plan, func(note string) { t.Error(note) }))
	club, err := folder.Open(dir, languagetest.Catalog, func(note error) { *notes = append(*notes, note) })
	Must(t, err)
	return club, notes
}

// Write writes a text file.
func Write(t testing.TB, path, text string) {
	t.Helper()
	Must(t, os.WriteFile(path, []byte(text), 0o644))
}
