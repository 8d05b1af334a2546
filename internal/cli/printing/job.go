package printing

import (
	"strings"

	"gobble/internal/cli/app"
	"gobble/internal/cli/options"
	"gobble/internal/config"
	"gobble/internal/game/deal"
	"gobble/internal/output/pages"
	"gobble/internal/output/report"
	"gobble/internal/system/console"
	"gobble/internal/words/wordlist"
)

// WritePDF has build make a document, and writes it to the output, whole or not
// at all. A terminal is refused before build runs.
func WritePDF(a *app.App, to *options.Output, build func() (*pages.Document, error)) error {
	return to.Write(a, func(out report.Output) error {
		if err := checkNoTerminal(to, out); err != nil {
			return err
		}
		document, err := build()
		if err != nil {
			return err
		}
		progress := a.StartProgress("drawing pages", int64(document.Pages()))
		defer progress.Stop()
		if err := document.WritePDF(out, func() { progress.Add(1) }); err != nil {
			return err
		}
		for _, note := range document.Notes() {
			a.Note(note)
		}
		return nil
	})
}

func checkNoTerminal(to *options.Output, out report.Output) error {
	if console.IsTerminal(out.Writer) || to.ToFile() && console.IsTerminalPath(to.Path) {
		return console.Usagef("a %s cannot be shown on a terminal; add -o FILE.%s, or pipe it to a program",
			strings.ToUpper(string(out.Format)), out.Format)
	}
	return nil
}

// Job is one run of generate or print that makes a PDF or pictures.
type Job struct {
	PuzzleFlags
	App      *app.App
	Settings *config.Settings
	Output   *options.Output
	// Boards deals or reads the boards, once the output is known to be usable.
	Boards func() ([]deal.Dealt, error)
	Terms  func(code string) (wordlist.Terms, error)
	// Theme has the words to mark on the boards that have them.
	Theme []string
	// BlockedAdvice ends the note on boards that hide a blocked word.
	BlockedAdvice string
}

// Run makes the pages or the pictures.
func (j Job) Run() error {
	if format, _ := j.Output.Choose(j.App); format != report.PDF {
		return j.writePictures()
	}
	return WritePDF(j.App, j.Output, func() (*pages.Document, error) {
		puzzles, err := j.puzzles(j.termsForAnswers)
		if err != nil {
			return nil, err
		}
		defer j.App.StartProgress("laying out pages", 0).Stop()
		document := j.Document(j.Settings)
		document.Add(puzzles, j.perPage.Value, j.Answers)
		return document, nil
	})
}

func (j Job) termsForAnswers(code string) (wordlist.Terms, error) {
	terms, err := j.Terms(code)
	if err == nil && terms.List.Words.CommonLen() == 0 && j.Answers == pages.CommonAnswers {
		j.App.Notef("no word of %s is marked as common, so the answers and targets count every word", terms.List.Description)
	}
	return terms, err
}

func (j Job) puzzles(terms func(code string) (wordlist.Terms, error)) ([]pages.Puzzle, error) {
	dealt, err := j.Boards()
	if err != nil {
		return nil, err
	}
	progress := j.App.StartProgress("solving boards", int64(len(dealt)))
	defer progress.Stop()
	puzzles, err := pages.Solve(dealt, j.Theme, terms, j.App.Note, func() { progress.Add(1) })
	if err == nil && len(j.Theme) > 0 && !pages.HasTheme(puzzles) {
		j.App.Note("none of the words of --include is on any of the boards")
	}
	if j.BlockedAdvice != "" {
		pages.NoteBlocked(puzzles, j.BlockedAdvice, j.App.Note)
	}
	return puzzles, err
}
