package arcade

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"gobble/internal/system/storage"
)

// scoresVersion is the version of the high-score file's format.
const scoresVersion = 1

// scores is the content of the high-score file.
type scores struct {
	Version int `json:"version"`
	Bricks  int `json:"bricks"`
}

func scoresPath() (string, error) {
	dir, err := storage.DataDir()
	return filepath.Join(dir, "arcade.json"), err
}

// readScores returns the high scores, which are 0 if there is no file yet.
func readScores(path string) (scores, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return scores{Version: scoresVersion}, nil
	}
	if err != nil {
		return scores{}, fmt.Errorf("cannot read %s: %w", path, errors.Unwrap(err))
	}
	// Unmarshal fills in the version even if a newer format has changed the types of the other fields.
	var s scores
	err = json.Unmarshal(data, &s)
	switch {
	case s.Version > scoresVersion:
		return scores{}, fmt.Errorf(
			"%s is from a newer gobble-arcade: it has version %d, and this one reads version %d; "+
				"upgrade, or move the file away", path, s.Version, scoresVersion)
	case err != nil || s.Version < 1 || s.Bricks < 0:
		return scores{}, fmt.Errorf("%s is damaged; delete it to start the high score afresh", path)
	}
	return s, nil
}

// saveBricksScore stores a score, unless a game in another window has stored a better one.
func saveBricksScore(path string, score int) error {
	err := storage.Locked(path, func() error {
		s, err := readScores(path)
		if err != nil || s.Bricks >= score {
			return err
		}
		s.Bricks = score
		data, err := json.Marshal(s)
		if err != nil {
			return err
		}
		return storage.WriteFile(path, append(data, '\n'))
	})
	if err != nil {
		return fmt.Errorf("the high score of %d was not kept: %w", score, err)
	}
	return nil
}
