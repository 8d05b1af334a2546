package referee

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"gobble/internal/club/folder"
	"gobble/internal/system/storage"
)

// This file keeps the games that were given no folder of their own, in the data folder.

func gamesDir() (string, error) {
	dir, err := storage.DataDir()
	return filepath.Join(dir, "games"), err
}

// NoDataDirError says that there is no data folder in which to keep a game.
type NoDataDirError struct{ Err error }

func (e *NoDataDirError) Error() string { return e.Err.Error() }

// FreshDir returns a folder for a game that starts now. The names of these folders sort by time.
func FreshDir(now time.Time) (string, error) {
	games, err := gamesDir()
	for ; err == nil; now = now.Add(time.Second) {
		if dir := filepath.Join(games, now.Format("2006-01-02-150405")); !folder.Exists(dir) {
			return dir, nil
		}
	}
	return "", &NoDataDirError{err}
}

// LatestDir returns the folder of the game that was started last, or "".
func LatestDir() string {
	games, err := gamesDir()
	if err != nil {
		return ""
	}
	entries, _ := os.ReadDir(games) // a folder that cannot be read has no game to resume
	for _, entry := range slices.Backward(entries) {
		if dir := filepath.Join(games, entry.Name()); folder.Exists(dir) {
			return dir
		}
	}
	return ""
}

// CheckPlayers returns an error if a name matches none of the game's players.
func (g *Game) CheckPlayers(names []string) error {
	for _, name := range names {
		if _, ok := g.Club.Roster().Find(name); !ok {
			return fmt.Errorf("%w; leave the names out to go on with this game, and let somebody join with /add",
				g.Club.NoSuchPlayer(name))
		}
	}
	return nil
}
