package referee

import (
	"os"
	"path/filepath"
	"slices"

	"gobble/internal/club/folder"
	"gobble/internal/play/history"
	"gobble/internal/system/storage"
)

// Remember notes where a game is kept, so that GameDirs finds it even outside the data folder.
func Remember(dir string) error {
	dir, err := filepath.Abs(dir)
	isSame := func(other string) bool { return storage.SameFile(other, dir) }
	if err != nil || slices.ContainsFunc(GameDirs(func(string) {}), isSame) {
		return err
	}
	file, err := history.GameFolders()
	if err != nil {
		return err
	}
	return file.Append(history.GameFolder{Version: history.Version, Dir: dir})
}

// GameDirs returns the folders of all the games that the referee has run, except those that were moved or deleted.
func GameDirs(note func(string)) (dirs []string) {
	games, err := gamesDir()
	if err != nil {
		return nil
	}
	entries, _ := os.ReadDir(games) // the folder need not exist
	for _, entry := range entries {
		dirs = append(dirs, filepath.Join(games, entry.Name()))
	}
	file, _ := history.GameFolders() // it fails only if gamesDir does
	elsewhere, err := file.ReadWithNote(note)
	if err != nil {
		note(err.Error())
	}
	for _, game := range elsewhere {
		dirs = append(dirs, game.Dir)
	}
	return slices.DeleteFunc(dirs, func(dir string) bool { return !folder.Exists(dir) })
}
