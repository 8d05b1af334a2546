// Package printing has what the commands that make pages share: their flags, and the writing of a PDF or of pictures.
package printing

import (
	"strings"

	"gobble/internal/cli/app"
	"gobble/internal/cli/options"
	"gobble/internal/output/pages"
	"gobble/internal/output/report"
	"gobble/internal/system/console"
)

// PDF is a document that is ready to be drawn. Pages are written as they are drawn and a pipe cannot take them back,
// so all the input must have been read and checked by now.
type PDF struct {
	document *pages.Document
	addPages func() error
	// estimatedPages is for the progress bar.
	estimatedPages int
	// afterPages, if it is set, runs before the file is put in place.
	afterPages func() error
}

// WritePDF calls prepare, and then draws the PDF into the output. An output file is written whole or not at all.
// If the output is a terminal, it is refused before prepare is called.
func WritePDF(a *app.App, to *options.Output, prepare func() (PDF, error)) error {
	return writeAndSay(a, to, func(out report.Output) error {
		if err := checkNotTerminal(to, out); err != nil {
			return err
		}
		pdf, err := prepare()
		if err != nil {
			return err
		}
		progress := a.StartProgress("drawing pages", int64(pdf.estimatedPages))
		defer progress.Stop()
		if err := pdf.document.WritePDF(out, pdf.addPages, func() { progress.Add(1) }); err != nil {
			return err
		}
		if pdf.afterPages != nil {
			if err := pdf.afterPages(); err != nil {
				return err
			}
		}
		for _, note := range pdf.document.Notes() {
			a.Note(note)
		}
		return nil
	})
}

// writeAndSay writes the output, and then tells a person at a terminal which file to open.
func writeAndSay(a *app.App, to *options.Output, work func(report.Output) error) error {
	err := to.Write(a, work)
	if err == nil && to.ToFile() && console.IsTerminal(a.Err) {
		a.Note("wrote " + to.Path)
	}
	return err
}

func checkNotTerminal(to *options.Output, out report.Output) error {
	if console.IsTerminal(out.Writer) || to.ToFile() && console.IsTerminalPath(to.Path) {
		return console.Usagef("a %s cannot be shown on a terminal; add -o FILE.%s, or pipe it to a program",
			strings.ToUpper(string(out.Format)), out.Format)
	}
	return nil
}
