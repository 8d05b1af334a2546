package folder

import (
	"io/fs"
	"path/filepath"
	"slices"

	"gobble/internal/club/handin"
	"gobble/internal/game/board"
	"gobble/internal/game/tournament"
	"gobble/internal/input/boards"
	"gobble/internal/words/catalog"
)

// This file connects a tournament to package handin, which reads what the players have handed in.

// HandIns returns the reader of what the players have handed in.
func (t *Tournament) HandIns() handin.Folder {
	return handin.Folder{
		Dir: t.Dir, Event: t.Event, Manifest: manifestFile,
		OwnFiles: t.ownFiles(), Rulings: []string{allowFile, denyFile},
		ListName: ListName, Labels: t.List.Labels(), Judge: t.Ruleset.Judge,
		ReadBoard: func(text string) (board.Board, error) {
			reader := boards.Reader{Languages: t.languages}
			t.SetUpReader(&reader)
			return reader.ReadText(text)
		},
	}
}

// ownFiles returns the names of the files at the top of the folder that this tournament uses. A words.txt or a kids.txt
// that it does not use is like any other file, and so is counted or named in a note.
func (t *Tournament) ownFiles() []string {
	hasLanguage, _ := hasFile(t.path(languageFile)) // Open has reported any error
	isUnused := map[string]bool{
		wordsFile:      !hasLanguage && !slices.Contains(t.Game.Words.Dict, t.path(wordsFile)),
		blockedFile:    !hasLanguage && !t.Game.Words.Family,
		vocabularyFile: t.Game.Words.VocabularyFile == "",
	}
	names := append(wordFiles(hasLanguage), manifestFile, turnsFile)
	return slices.DeleteFunc(names, func(name string) bool { return isUnused[name] })
}

// readHandIns returns what has been handed in for a round.
func (t *Tournament) readHandIns(round tournament.Round, warn func(error)) (*handin.Round, error) {
	files, err := t.HandIns().Scan(warn)
	if err != nil {
		return nil, err
	}
	return files.Find(round, warn)
}

// IgnoreWarning discards a note.
func IgnoreWarning(error) {}

// WithSheets returns a round with the boards and the totals from its sheets added.
func (t *Tournament) WithSheets(round tournament.Round) (tournament.Round, error) {
	found, err := t.readHandIns(round, t.Warn)
	if err != nil {
		return round, err
	}
	return found.Round, nil
}

// SetUpReader makes a reader take boards in the tournament's language. If the boards are not square, it also gives the
// reader their shape, which a single line of letters could not show.
func (t *Tournament) SetUpReader(reader *boards.Reader) {
	first := t.Rounds[0].Board
	reader.Language, reader.LanguageReason = first.Language, "the tournament is in "+first.Language.Name
	reader.Rules = &t.Rules
	if first.Rows != first.Cols && reader.Size == (board.Size{}) {
		reader.Size = first.Size
	}
}

// hasRoundDir reports whether a round has its folder. Git and some archives drop empty folders.
func (t *Tournament) hasRoundDir(round tournament.Round) (bool, error) {
	return has(t.RoundDir(round), fs.FileInfo.IsDir, handin.ErrNotFolder)
}

// isMultiRoundSheet reports whether a file at the top of a tournament's folder is a sheet that names rounds.
func isMultiRoundSheet(path string) bool {
	code := ""
	if m, err := (&Tournament{Dir: filepath.Dir(path)}).readManifest(); err == nil {
		code = m.Game.Language
	}
	return handin.NamesRounds(path, catalog.HeaderLabels(code))
}
