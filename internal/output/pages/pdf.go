package pages

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"io"
	"unicode/utf16"
)

// A PDF is numbered objects, then a table of where each starts. It is written
// here and not by a library so that pages stream out: three kinds of mark need
// little of the format, and the libraries hold every page in memory.

// WritePDF writes the document, and calls pageDone as it goes. The same
// document always gives the same bytes: there is no date or identifier in them.
func (d *Document) WritePDF(w io.Writer, pageDone func()) error {
	d.addLongCodes()
	if len(d.pages) == 0 {
		return errors.New("there is nothing to print")
	}
	file := newPDFFile(w)
	tree, resources := file.reserve(), file.reserve()
	fonts := newPDFFonts(d.metrics)
	content := pdfContent{fonts: fonts}
	var kids []byte
	for i, page := range d.pages {
		stream := file.addStream("", content.page(d.paper, page.marks, d.footer(i)))
		kids = fmt.Appendf(kids, "%s\n", file.add("/Type/Page/Parent %s/Resources %s/MediaBox[0 0 %g %g]/Contents %s",
			tree, resources, d.paper.Width, d.paper.Height, stream))
		if file.err != nil {
			return file.err
		}
		pageDone()
	}
	file.put(resources, "/Font<<%s>>", fonts.embed(file))
	file.put(tree, "/Type/Pages/Count %d/Kids[%s]", len(d.pages), kids)
	info := "/Producer(Gobble)"
	if d.title != "" {
		info += fmt.Sprintf("/Title<FEFF%s>", utf16Hex(d.title))
	}
	return file.finish(file.add("/Type/Catalog/Pages %s", tree), file.add("%s", info))
}

// utf16Hex is how a user's text goes into a PDF: as digits, which need no escaping.
func utf16Hex(text string) (digits []byte) {
	for _, unit := range utf16.Encode([]rune(text)) {
		digits = fmt.Appendf(digits, "%04X", unit)
	}
	return digits
}

// pdfObject is the number of an object, from 1. It prints as a reference.
type pdfObject int

func (o pdfObject) String() string { return fmt.Sprintf("%d 0 R", int(o)) }

// pdfFile writes objects. Its first error stays in err.
type pdfFile struct {
	out     *bufio.Writer
	err     error
	written int
	offsets []int

	packer *zlib.Writer
	packed bytes.Buffer
}

func newPDFFile(w io.Writer) *pdfFile {
	f := &pdfFile{out: bufio.NewWriterSize(w, 64<<10), packer: zlib.NewWriter(nil)}
	// The comment's high bytes tell programs that the file is binary.
	f.printf("%%PDF-1.4\n%%\xe2\xe3\xcf\xd3\n")
	return f
}

func (f *pdfFile) printf(format string, args ...any) {
	if f.err == nil {
		var n int
		n, f.err = fmt.Fprintf(f.out, format, args...)
		f.written += n
	}
}

// reserve numbers an object that others refer to before it is put.
func (f *pdfFile) reserve() pdfObject {
	f.offsets = append(f.offsets, 0)
	return pdfObject(len(f.offsets))
}

// put writes a reserved object, a dictionary with the given entries.
func (f *pdfFile) put(object pdfObject, entries string, args ...any) {
	f.offsets[object-1] = f.written
	f.printf("%d 0 obj\n<<%s>>\nendobj\n", int(object), fmt.Sprintf(entries, args...))
}

func (f *pdfFile) add(entries string, args ...any) pdfObject {
	object := f.reserve()
	f.put(object, entries, args...)
	return object
}

// addStream writes data, compressed, with some more entries in its dictionary.
func (f *pdfFile) addStream(entries string, data []byte) pdfObject {
	f.packed.Reset()
	f.packer.Reset(&f.packed)
	_, _ = f.packer.Write(data) // a buffer takes everything
	_ = f.packer.Close()
	object := f.reserve()
	f.offsets[object-1] = f.written
	f.printf("%d 0 obj\n<<%s/Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream\nendobj\n", int(object), entries, f.packed.Len(), f.packed.Bytes())
	return object
}

func (f *pdfFile) finish(catalog, info pdfObject) error {
	table, size := f.written, len(f.offsets)+1
	f.printf("xref\n0 %d\n0000000000 65535 f \n", size)
	for _, offset := range f.offsets {
		f.printf("%010d 00000 n \n", offset)
	}
	f.printf("trailer\n<</Size %d/Root %s/Info %s>>\nstartxref\n%d\n%%%%EOF\n", size, catalog, info, table)
	if f.err != nil {
		return f.err
	}
	return f.out.Flush()
}
