package printing

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"gobble/internal/cli/options"
	"gobble/internal/output/canvas"
	"gobble/internal/output/canvas/raster"
	"gobble/internal/output/canvas/svg"
	"gobble/internal/output/pages"
	"gobble/internal/output/report"
	"gobble/internal/system/console"
	"gobble/internal/system/storage"
	"gobble/internal/words/puzzle"
)

// pictureFile is a picture that has not been drawn yet, and the file that it will be written to.
type pictureFile struct {
	to   options.Output
	draw func() canvas.Picture
}

// writePictures writes one board to the output, or several boards to numbered files. A board's answers get a file of
// their own, whose name ends in -answers.
func (j Job) writePictures() error {
	puzzles, err := j.printablePuzzles()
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
		between := "to"
		if len(puzzles) == 1 {
			between = "and"
		}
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
		data, err = svg.Encode(f.draw())
	} else if err = checkNotTerminal(&f.to, out); err == nil {
		data, err = raster.PNG(f.draw())
	}
	if err == nil {
		_, err = out.Write(data)
	}
	return err
}

// pictureFiles chooses the name of each file. If there are several, it checks that they can all be written.
func (j Job) pictureFiles(pictures *pages.Pictures, puzzles []puzzle.Puzzle) (files []pictureFile, err error) {
	extension := filepath.Ext(j.Output.Path)
	digits := len(strconv.FormatUint(puzzles[len(puzzles)-1].Number, 10))
	add := func(suffix string, draw func() canvas.Picture) {
		files = append(files, pictureFile{*j.Output, draw})
		files[len(files)-1].to.Path = strings.TrimSuffix(j.Output.Path, extension) + suffix + extension
	}
	for _, p := range puzzles {
		number := ""
		if len(puzzles) > 1 {
			number = fmt.Sprintf("-%0*d", digits, p.Number)
		}
		add(number, func() canvas.Picture { return pictures.Board(p) })
		if j.Layout == pages.Plain && j.Answers != pages.NoAnswers {
			add(number+"-answers", func() canvas.Picture { return pictures.Answers(p, j.Answers) })
		}
	}
	if len(files) == 1 {
		return files, nil
	}
	// Numbered names can only be made from the name of an ordinary file, not from a device or a folder.
	info, err := os.Stat(j.Output.Path)
	if !j.Output.ToFile() || err == nil && !storage.IsOrdinary(info) || strings.HasPrefix(j.Output.Path, "/dev/std") {
		format, _ := j.Output.Choose(j.App)
		return nil, console.Usagef("a file holds one picture, and there are %d; add -o FILE.%s for numbered files",
			len(files), format)
	}
	for _, file := range files {
		// Check every file first, so that a failure does not leave only some of them replaced.
		if err := cmp.Or(file.to.Check(j.App), storage.CheckWritable(file.to.Path)); err != nil {
			return nil, err
		}
	}
	return files, nil
}
