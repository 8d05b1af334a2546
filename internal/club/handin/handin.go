// Package handin reads what the players of a tournament hand in: lists of words, totals and boards.
//
//	round-01/ann.txt    one player's list
//	round-01/form.csv   any other file in a round's folder is a sheet for that round, and so is round-01.csv
//	evening.xlsx        any other file at the top is a sheet that must name its rounds
//
// Package lists reads every sheet in the same way, wherever it is. This package decides what counts. Every file is
// either counted, known to need no counting, or named in a note. No link is followed.
package handin

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gobble/internal/game/board"
	"gobble/internal/game/scoring"
	"gobble/internal/game/tournament"
	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
)

// Folder describes a tournament's folder.
type Folder struct {
	Dir string
	*tournament.Event
	// Manifest is the name of the file that holds the Event, for messages.
	Manifest string
	// OwnFiles names the files at the top of the folder that the tournament keeps for itself, and Rulings names
	// those of them that people edit, and so may misname.
	OwnFiles, Rulings []string
	// ListName returns the name of the file in which a player's list is stored.
	ListName func(player string) string
	// Labels are what the headers of sheets may say.
	Labels table.Labels
	// Judge returns a judge of words for a board, which may be nil.
	Judge func(b *board.Board) scoring.Judge
	// ReadBoard reads a board that is written in a cell.
	ReadBoard func(text string) (board.Board, error)
}

// The errors for a link or a special file in a tournament's folder.
var (
	ErrNotPlain  = errors.New("this is not a plain file; a tournament follows no links, so put the file itself here")
	ErrNotFolder = errors.New("this is not a plain folder; a tournament follows no links, " +
		"so put the folder itself here")
)

// RoundName returns the name of a round's folder.
func RoundName(round tournament.Round) string { return fmt.Sprintf("round-%02d", round.Number) }

var roundName = textfile.LazyPattern(`(?i)^round-\d+(\.|$)`)

// IsRoundName reports whether a name has the form of a round's folder, or of a sheet beside it such as round-01.csv.
func IsRoundName(name string) bool { return roundName().MatchString(name) }

func (f Folder) roundDir(round tournament.Round) string {
	return filepath.Join(f.Dir, RoundName(round))
}

// WhyNotPlaying explains why a player has no table in a round.
func (f Folder) WhyNotPlaying(round tournament.Round, player string) error {
	switch _, byes := f.Seating(round); {
	case !f.IsPaired(round):
		return fmt.Errorf("round %d is not paired yet", round.Number)
	case slices.Contains(byes, player):
		return fmt.Errorf("they have a bye in round %d", round.Number)
	}
	return &AbsentError{f.Dir, round.Number}
}

// AbsentError says that a player is absent from a round of the tournament in Dir.
type AbsentError struct {
	Dir   string
	Round int
}

func (e *AbsentError) Error() string { return fmt.Sprintf("they are absent from round %d", e.Round) }

// asNotes lets the packages that give their notes as text call warn.
func asNotes(warn func(error)) func(string) { return func(text string) { warn(errors.New(text)) } }

// IsLitter reports whether a file is one that a system or an editor leaves behind, such as a backup.
func IsLitter(name string) bool {
	return textfile.IsLitter(name) || strings.HasPrefix(name, "~") || strings.HasSuffix(name, "~") ||
		(strings.HasPrefix(name, "#") && strings.HasSuffix(name, "#"))
}

// eachFile calls use for everything in a folder that is not litter.
func eachFile(dir string, use func(path string, file fs.DirEntry) error) error {
	files, err := os.ReadDir(dir)
	if err != nil {
		return &textfile.Error{File: dir, Err: errors.Unwrap(err)}
	}
	for _, file := range files {
		if IsLitter(file.Name()) {
			continue
		}
		if err := use(filepath.Join(dir, file.Name()), file); err != nil {
			return err
		}
	}
	return nil
}
