package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"gobble/internal/config"
	"gobble/internal/game/deal"
	"gobble/internal/output/pages"
	"gobble/internal/output/report"
	"gobble/internal/storage"
	"gobble/internal/term/console"
)

// A run's pages are all laid out in memory at once, so its boards and their tiles are bounded.
const (
	maxPrinted      = 10_000
	maxPrintedTiles = 400_000
)

// checkPrintable refuses more than one run can print.
func checkPrintable(boards, tiles int64) error {
	if boards > maxPrinted || tiles > maxPrintedTiles {
		return fmt.Errorf("one run prints at most %d boards, of %d tiles in all; print them in parts", maxPrinted, maxPrintedTiles)
	}
	return nil
}

// puzzleFlags are what generate and print share: pageFlags and --per-page.
type puzzleFlags struct {
	pageFlags
	perPage int
}

func (f *puzzleFlags) add(cmd *cobra.Command) {
	f.pageFlags.add(cmd)
	cmd.Flags().IntVar(&f.perPage, "per-page", 1, "`N` boards to a page: 1 is a worksheet; 2, 4, 6 or 12 are cards")
	offer(cmd, "per-page", perPageChoices)
}

func perPageChoices() []string {
	var choices []string
	for _, count := range pages.PerPage() {
		choices = append(choices, strconv.Itoa(count))
	}
	return choices
}

func isDrawn(format report.Format) bool { return format == report.PDF || format == report.SVG }

// chooseFormat returns the output's format, if the flags suit it.
func (f *puzzleFlags) chooseFormat(a *app, to *outputFlags) (report.Format, error) {
	format, err := to.choose(a)
	if err != nil {
		return "", err
	}
	return format, f.checkFor(a, format)
}

// checkFor refuses bad flags, and those that would do nothing in a format.
func (f *puzzleFlags) checkFor(a *app, format report.Format) error {
	if !slices.Contains(pages.PerPage(), f.perPage) {
		return console.Usagef("--per-page: a page cannot hold %d boards; choose from %s", f.perPage, strings.Join(perPageChoices(), ", "))
	}
	if err := f.check(); err != nil {
		return err
	}
	for _, name := range []string{"title", "per-page", "answers", config.Paper} {
		switch {
		case !a.flags.Changed(name), format == report.PDF:
		case format != report.SVG:
			return console.Usagef("--%s is for pages, but the format is %s; add -o FILE.pdf", name, format)
		case name != "title" && (name != "answers" || f.which() != pages.NoAnswers):
			a.Notef("--%s is for a PDF; an SVG is one board alone", name)
		}
	}
	return nil
}

// printJob is one run of generate or print in the format pdf or svg.
type printJob struct {
	*puzzleFlags
	app      *app
	settings *config.Settings
	output   *outputFlags
	// boards deals or reads the boards, once the output is known to be usable.
	boards func() ([]deal.Dealt, error)
	terms  func(code string) (report.Terms, error)
	// blockedAdvice ends the note on boards that hide a blocked word. With none, there is no note.
	blockedAdvice string
}

func (j printJob) run(format report.Format) error {
	if format == report.SVG {
		return j.writeSVG()
	}
	return j.app.writePDF(j.output, func() (*pages.Document, error) {
		puzzles, err := j.puzzles(j.noteNoCommon)
		if err != nil {
			return nil, err
		}
		defer j.app.StartProgress("laying out pages", 0).Stop()
		document := j.document(j.settings)
		document.AddPuzzles(puzzles, j.perPage)
		document.AddAnswers(puzzles, j.which())
		return document, nil
	})
}

func (j printJob) noteNoCommon(terms report.Terms) {
	if terms.List.Words.CommonLen() == 0 && j.which() == pages.CommonAnswers {
		j.app.Notef("no word of %s is marked as common, so the answers and targets count every word", terms.List.Description)
	}
}

// puzzles solves the boards. It shows review the terms of each language, once.
func (j printJob) puzzles(review func(report.Terms)) ([]pages.Puzzle, error) {
	boards, err := j.boards()
	if err != nil {
		return nil, err
	}
	progress := j.app.StartProgress("solving boards", int64(len(boards)))
	defer progress.Stop()
	puzzles := make([]pages.Puzzle, len(boards))
	setters := map[string]*pages.Setter{}
	for i, dealt := range boards {
		code := dealt.Board.Language.Code
		if setters[code] == nil {
			terms, err := j.terms(code)
			if err != nil {
				return nil, err
			}
			if setters[code], err = j.app.setter(terms); err != nil {
				return nil, err
			}
			review(terms)
		}
		if puzzles[i], err = setters[code].Puzzle(dealt); err != nil {
			return nil, err
		}
		progress.Add(1)
	}
	if j.blockedAdvice != "" {
		j.app.noteBlocked(puzzles, j.blockedAdvice)
	}
	return puzzles, nil
}

// writeSVG writes one board to the output, or several to numbered files.
func (j printJob) writeSVG() error {
	puzzles, err := j.puzzles(func(report.Terms) {})
	if err != nil {
		return err
	}
	pictures := pages.NewPictures(j.title)
	write := func(to *outputFlags, puzzle pages.Puzzle) error {
		return to.write(j.app, func(out output) error {
			data, err := pictures.SVG(puzzle)
			if err == nil {
				_, err = out.Write(data)
			}
			return err
		})
	}
	if len(puzzles) == 1 {
		err = write(j.output, puzzles[0])
	} else {
		err = j.writeNumbered(puzzles, write)
	}
	for _, note := range pictures.Notes() {
		j.app.Note(note)
	}
	return err
}

func (j printJob) writeNumbered(puzzles []pages.Puzzle, write func(*outputFlags, pages.Puzzle) error) error {
	// A device or a folder has no name to put a number in.
	info, err := os.Stat(j.output.path)
	if !j.output.toFile() || err == nil && !info.Mode().IsRegular() || strings.HasPrefix(j.output.path, "/dev/std") {
		return console.Usagef("an SVG holds one board, and there are %d; add -o FILE.svg for numbered files", len(puzzles))
	}
	extension := filepath.Ext(j.output.path)
	digits := len(strconv.FormatUint(puzzles[len(puzzles)-1].Number, 10))
	files := make([]outputFlags, len(puzzles))
	for i, puzzle := range puzzles {
		files[i] = *j.output
		files[i].path = fmt.Sprintf("%s-%0*d%s", strings.TrimSuffix(j.output.path, extension), digits, puzzle.Number, extension)
		// No file is replaced until all are known to be writable.
		if err := storage.CheckWritable(files[i].path); err != nil {
			return err
		}
	}
	progress := j.app.StartProgress("drawing boards", int64(len(puzzles)))
	defer progress.Stop()
	for i, puzzle := range puzzles {
		if err := write(&files[i], puzzle); err != nil {
			return err
		}
		progress.Add(1)
	}
	j.app.Notef("wrote %d files, %s to %s", len(files), files[0].path, files[len(files)-1].path)
	return nil
}
