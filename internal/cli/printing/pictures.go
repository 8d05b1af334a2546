package printing

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"gobble/internal/cli/options"
	"gobble/internal/output/pages"
	"gobble/internal/output/report"
	"gobble/internal/system/console"
	"gobble/internal/system/storage"
)

// pictureFile is a picture that is still to be drawn, and where it goes.
type pictureFile struct {
	to   options.Output
	draw func() pages.Picture
}

// writePictures writes one board to the output, or several to numbered files. Answers go beside their board.
func (j Job) writePictures() error {
	puzzles, err := j.puzzles(j.Terms)
	if err != nil {
		return err
	}
	pictures := pages.NewPictures(j.Design)
	files, err := j.pictureFiles(pictures, puzzles)
	if err != nil {
		return err
	}
	progress := j.App.StartProgress("drawing boards", int64(len(files)))
	defer progress.Stop()
	for _, file := range files {
		if err := file.to.Write(j.App, file.write); err != nil {
			return err
		}
		progress.Add(1)
	}
	if len(files) > 1 {
		between := map[bool]string{true: "and", false: "to"}[len(files) == 2 && len(puzzles) == 1]
		j.App.Notef("wrote %d files, %s %s %s", len(files), files[0].to.Path, between, files[len(files)-1].to.Path)
	}
	for _, note := range pictures.Notes() {
		j.App.Note(note)
	}
	return nil
}

func (f pictureFile) write(out report.Output) (err error) {
	var data []byte
	if out.Format == report.SVG {
		data, err = f.draw().SVG()
	} else if err = checkNoTerminal(&f.to, out); err == nil {
		data, err = f.draw().PNG()
	}
	if err == nil {
		_, err = out.Write(data)
	}
	return err
}

func (j Job) pictureFiles(pictures *pages.Pictures, puzzles []pages.Puzzle) (files []pictureFile, err error) {
	extension, digits := filepath.Ext(j.Output.Path), len(strconv.FormatUint(puzzles[len(puzzles)-1].Number, 10))
	add := func(suffix string, draw func() pages.Picture) {
		files = append(files, pictureFile{*j.Output, draw})
		files[len(files)-1].to.Path = strings.TrimSuffix(j.Output.Path, extension) + suffix + extension
	}
	for _, puzzle := range puzzles {
		number := ""
		if len(puzzles) > 1 {
			number = fmt.Sprintf("-%0*d", digits, puzzle.Number)
		}
		add(number, func() pages.Picture { return pictures.Board(puzzle) })
		if j.Layout == pages.Plain && j.Answers != pages.NoAnswers {
			add(number+"-answers", func() pages.Picture { return pictures.Answers(puzzle, j.Answers) })
		}
	}
	if len(files) == 1 {
		return files, nil
	}
	// A device or a folder has no name to put a number in.
	info, err := os.Stat(j.Output.Path)
	if !j.Output.ToFile() || err == nil && !storage.IsOrdinary(info) || strings.HasPrefix(j.Output.Path, "/dev/std") {
		format, _ := j.Output.Choose(j.App)
		return nil, console.Usagef("a file holds one picture, and there are %d; add -o FILE.%s for numbered files", len(files), format)
	}
	for _, file := range files {
		// No file is replaced until all are known to be writable.
		if err := cmp.Or(file.to.Check(j.App), storage.CheckWritable(file.to.Path)); err != nil {
			return nil, err
		}
	}
	return files, nil
}
