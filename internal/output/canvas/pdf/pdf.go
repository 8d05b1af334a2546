// Package pdf writes canvas marks as a PDF, one page at a time.
//
// A PDF is a series of numbered objects, followed by a table of where each object starts. A page can therefore be
// written as soon as it is drawn, and only its position in the file has to be remembered. The general PDF libraries
// keep every page in memory, and the three kinds of mark need little of the format, so no library is used.
//
// The same pages always give the same bytes, because the file holds no date or identifier.
package pdf

import (
	"errors"
	"fmt"
	"io"
	"unicode/utf16"

	"gobble/internal/base/paper"
	"gobble/internal/output/canvas"
)

// Writer writes the pages of one PDF.
type Writer struct {
	file    *file
	sheet   paper.Size
	content content

	// Every page refers to these two objects, which can only be written at the end.
	pageTree, resources object
	// pages are the pages that have been written.
	pages []object
}

// NewWriter starts a PDF whose pages have the size of sheet. Marks are multiplied by scale to fit it.
func NewWriter(out io.Writer, sheet paper.Size, scale float64, fonts *canvas.Fonts) *Writer {
	w := &Writer{file: newFile(out), sheet: sheet}
	w.content = content{fonts: newEmbeddedFonts(fonts), scale: scale, pageHeight: sheet.Height / scale}
	w.pageTree, w.resources = w.file.reserve(), w.file.reserve()
	return w
}

// SetInk replaces black by a colour, and the greys by its tints. The three numbers are from 0 to 1.
func (w *Writer) SetInk(red, green, blue float64) { w.content.ink = [3]float64{red, green, blue} }

// AddPage writes a page. After a failed write it does nothing, and Finish returns the error.
func (w *Writer) AddPage(marks []canvas.Mark) {
	if w.file.err != nil {
		return
	}
	stream := w.file.addStream("", w.content.encode(marks))
	page := w.file.add("/Type/Page/Parent %s/Resources %s/MediaBox[0 0 %g %g]/Contents %s",
		w.pageTree, w.resources, w.sheet.Width, w.sheet.Height, stream)
	w.pages = append(w.pages, page)
}

// Finish writes the fonts and the end of the file. The title and the author, which may be empty, go in its properties.
// If there are no pages, nothing is written at all.
func (w *Writer) Finish(title, author string, bookmarks ...Bookmark) error {
	if len(w.pages) == 0 {
		return errors.New("there is nothing to print")
	}
	w.file.put(w.resources, "/Font<<%s>>", w.content.fonts.write(w.file))
	w.file.put(w.pageTree, "/Type/Pages/Count %d/Kids%s", len(w.pages), w.pages)
	info := "/Producer(Gobble)"
	if title != "" {
		info += fmt.Sprintf("/Title<FEFF%s>", utf16Hex(title))
	}
	if author != "" {
		info += fmt.Sprintf("/Author<FEFF%s>", utf16Hex(author))
	}
	catalog := w.file.add("/Type/Catalog/Pages %s%s", w.pageTree, w.writeOutline(bookmarks))
	return w.file.finish(catalog, w.file.add("%s", info))
}

// utf16Hex encodes text as hexadecimal digits, so that a user's text needs no escaping.
func utf16Hex(text string) (digits []byte) {
	for _, unit := range utf16.Encode([]rune(text)) {
		digits = fmt.Appendf(digits, "%04X", unit)
	}
	return digits
}
