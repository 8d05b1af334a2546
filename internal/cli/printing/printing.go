// Package printing is what the commands that make pages share: their flags, and the writing of a PDF or of SVGs.
package printing

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"gobble/internal/cli/app"
	"gobble/internal/cli/options"
	"gobble/internal/config"
	"gobble/internal/game/deal"
	"gobble/internal/output/pages"
	"gobble/internal/output/report"
	"gobble/internal/storage"
	"gobble/internal/term/console"
	"gobble/internal/words/wordlist"
)

// Flags are for every command that makes a PDF.
type Flags struct {
	Title   string
	Answers pages.Answers
}

func answerChoices() []pages.Answers {
	return []pages.Answers{pages.NoAnswers, pages.CommonAnswers, pages.AllAnswers}
}

// Add adds the flags, with a default for --answers.
func (f *Flags) Add(cmd *cobra.Command, answers pages.Answers) {
	config.AddFlags(cmd.Flags(), config.Paper)
	cmd.Flags().StringVar(&f.Title, "title", "", "`TEXT` at the top of each page")
	cmd.Flags().StringVar((*string)(&f.Answers), "answers", string(answers), "`WORDS` on the answer pages: none, common or all")
	options.Offer(cmd, "answers", answerChoices())
}

// Check refuses bad flags. It comes before any work.
func (f *Flags) Check() (err error) {
	if length := utf8.RuneCountInString(f.Title); length > pages.MaxTitle {
		return console.Usagef("--title has %d characters; a page has room for %d", length, pages.MaxTitle)
	}
	f.Answers, err = options.OneOf("answers", "choice", string(f.Answers), answerChoices())
	return err
}

// Document returns an empty document with the chosen paper and title.
func (f *Flags) Document(settings *config.Settings) *pages.Document {
	return pages.New(pages.PaperNamed(settings.Get(config.Paper).Text()), f.Title)
}

// PuzzleFlags are what generate and print share: Flags and --per-page.
type PuzzleFlags struct {
	Flags
	perPage int
}

// Add adds the flags.
func (f *PuzzleFlags) Add(cmd *cobra.Command) {
	f.Flags.Add(cmd, pages.CommonAnswers)
	cmd.Flags().IntVar(&f.perPage, "per-page", 1, "`N` boards to a page: 1 is a worksheet; 2, 4, 6 or 12 are cards")
	options.Offer(cmd, "per-page", pages.PerPage())
}

// IsDrawn reports whether the output is a PDF or an SVG. It refuses bad flags, and those that the format has no use for.
func (f *PuzzleFlags) IsDrawn(a *app.App, to *options.Output) (bool, error) {
	format, err := to.Choose(a)
	if err == nil && !slices.Contains(pages.PerPage(), f.perPage) {
		err = console.Usagef("--per-page: a page cannot hold %d boards; choose from %s", f.perPage, options.List(pages.PerPage()))
	}
	if err := cmp.Or(err, f.Check()); err != nil {
		return false, err
	}
	for _, name := range []string{"title", "per-page", "answers", config.Paper} {
		switch {
		case !a.Given(name), format == report.PDF:
		case format != report.SVG:
			return false, console.Usagef("--%s is for pages, but the format is %s; add -o FILE.pdf", name, format)
		case name != "title" && (name != "answers" || f.Answers != pages.NoAnswers):
			a.Notef("--%s is for a PDF; an SVG is one board alone", name)
		}
	}
	return format == report.PDF || format == report.SVG, nil
}

// WritePDF has build make a document, and writes it to the output, whole or not
// at all. A terminal is refused before build runs.
func WritePDF(a *app.App, to *options.Output, build func() (*pages.Document, error)) error {
	return to.Write(a, func(out report.Output) error {
		if console.IsTerminal(out.Writer) || to.ToFile() && console.IsTerminalPath(to.Path) {
			return console.Usagef("a PDF cannot be shown on a terminal; add -o FILE.pdf, or pipe it to a program")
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

// Job is one run of generate or print in the format pdf or svg.
type Job struct {
	PuzzleFlags
	App      *app.App
	Settings *config.Settings
	Output   *options.Output
	// Boards deals or reads the boards, once the output is known to be usable.
	Boards func() ([]deal.Dealt, error)
	Terms  func(code string) (wordlist.Terms, error)
	// BlockedAdvice ends the note on boards that hide a blocked word.
	BlockedAdvice string
}

// Run makes the pages or the pictures.
func (j Job) Run() error {
	if format, _ := j.Output.Choose(j.App); format == report.SVG {
		return j.writeSVG()
	}
	return WritePDF(j.App, j.Output, func() (*pages.Document, error) {
		puzzles, err := j.puzzles(j.termsForAnswers)
		if err != nil {
			return nil, err
		}
		defer j.App.StartProgress("laying out pages", 0).Stop()
		document := j.Document(j.Settings)
		document.AddPuzzles(puzzles, j.perPage)
		document.AddAnswers(puzzles, j.Answers)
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
	puzzles, err := pages.Solve(dealt, terms, j.App.Note, func() { progress.Add(1) })
	if j.BlockedAdvice != "" {
		pages.NoteBlocked(puzzles, j.BlockedAdvice, j.App.Note)
	}
	return puzzles, err
}

// writeSVG writes one board to the output, or several to numbered files.
func (j Job) writeSVG() error {
	puzzles, err := j.puzzles(j.Terms)
	if err != nil {
		return err
	}
	pictures := pages.NewPictures(j.Title)
	write := func(to *options.Output, puzzle pages.Puzzle) error {
		return to.Write(j.App, func(out report.Output) error {
			data, err := pictures.SVG(puzzle)
			if err == nil {
				_, err = out.Write(data)
			}
			return err
		})
	}
	if len(puzzles) == 1 {
		err = write(j.Output, puzzles[0])
	} else {
		err = j.writeNumbered(puzzles, write)
	}
	for _, note := range pictures.Notes() {
		j.App.Note(note)
	}
	return err
}

func (j Job) writeNumbered(puzzles []pages.Puzzle, write func(*options.Output, pages.Puzzle) error) error {
	// A device or a folder has no name to put a number in.
	info, err := os.Stat(j.Output.Path)
	if !j.Output.ToFile() || err == nil && !info.Mode().IsRegular() || strings.HasPrefix(j.Output.Path, "/dev/std") {
		return console.Usagef("an SVG holds one board, and there are %d; add -o FILE.svg for numbered files", len(puzzles))
	}
	extension := filepath.Ext(j.Output.Path)
	digits := len(strconv.FormatUint(puzzles[len(puzzles)-1].Number, 10))
	files := make([]options.Output, len(puzzles))
	for i, puzzle := range puzzles {
		files[i] = *j.Output
		files[i].Path = fmt.Sprintf("%s-%0*d%s", strings.TrimSuffix(j.Output.Path, extension), digits, puzzle.Number, extension)
		// No file is replaced until all are known to be writable.
		if err := cmp.Or(files[i].Check(j.App), storage.CheckWritable(files[i].Path)); err != nil {
			return err
		}
	}
	progress := j.App.StartProgress("drawing boards", int64(len(puzzles)))
	defer progress.Stop()
	for i, puzzle := range puzzles {
		if err := write(&files[i], puzzle); err != nil {
			return err
		}
		progress.Add(1)
	}
	j.App.Notef("wrote %d files, %s to %s", len(files), files[0].Path, files[len(files)-1].Path)
	return nil
}
