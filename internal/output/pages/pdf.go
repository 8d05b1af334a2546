package pages

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"unicode/utf16"

	"gobble/internal/base/paper"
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
		stream := file.addStream("", content.page(d.paper, d.scale, page.marks, d.footer(i)))
		kids = fmt.Appendf(kids, "%s\n", file.add("/Type/Page/Parent %s/Resources %s/MediaBox[0 0 %g %g]/Contents %s",
			tree, resources, d.sheet.Width, d.sheet.Height, stream))
		if file.err != nil {
			return file.err
		}
		pageDone()
	}
	file.put(resources, "/Font<<%s>>", fonts.embed(file))
	file.put(tree, "/Type/Pages/Count %d/Kids[%s]", len(d.pages), kids)
	info := "/Producer(Gobble)"
	if d.design.Title != "" {
		info += fmt.Sprintf("/Title<FEFF%s>", utf16Hex(d.design.Title))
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
	f.printf("%d 0 obj\n<<%s/Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream\nendobj\n",
		int(object), entries, f.packed.Len(), f.packed.Bytes())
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

// pdfContent turns the marks of a page into PDF's drawing operators. It tracks
// their state, to write only what changes.
type pdfContent struct {
	fonts *pdfFonts
	data  []byte

	// height turns y over: a PDF measures from the bottom.
	height float64
	font   style
	fill   shade
	stroke pen
}

// page returns the operators for some marks, in memory that the next page reuses.
func (c *pdfContent) page(size paper.Size, scale float64, layers ...[]mark) []byte {
	// Every page starts with black ink and a line of width 1.
	*c = pdfContent{fonts: c.fonts, data: c.data[:0], height: size.Height, fill: ink, stroke: pen{1, ink}}
	if scale != 1 {
		c.data = fmt.Appendf(c.data, "%.5f 0 0 %.5f 0 0 cm\n", scale, scale)
	}
	for _, marks := range layers {
		for _, m := range marks {
			switch m := m.(type) {
			case textMark:
				c.text(m)
			case boxMark:
				c.box(m)
			case lineMark:
				c.line(m)
			}
		}
	}
	return c.data
}

// op writes an operator after its operands.
func (c *pdfContent) op(name string, operands ...float64) {
	for _, value := range operands {
		c.data = append(appendNumber(c.data, value), ' ')
	}
	c.data = append(append(c.data, name...), '\n')
}

// appendNumber rounds to a hundredth of a point, which is finer than any printer.
func appendNumber(dst []byte, value float64) []byte {
	return strconv.AppendFloat(dst, math.Round(value*100)/100, 'f', -1, 64)
}

func (c *pdfContent) setFill(fill shade) {
	if fill != c.fill {
		c.op("g", float64(fill))
	}
	c.fill = fill
}

func (c *pdfContent) setStroke(stroke pen) {
	if stroke != c.stroke {
		c.op("w", stroke.width)
		c.op("G", float64(stroke.shade))
	}
	c.stroke = stroke
}

func (c *pdfContent) text(m textMark) {
	c.setFill(m.shade)
	c.op("BT")
	if font := (style{face: m.face, size: m.size}); font != c.font {
		c.op("/" + m.face.name())
		c.op("Tf", m.size)
		c.font = font
	}
	if shear := m.face.shear(); shear != 0 {
		c.op("Tm", 1, 0, shear, 1, m.x, c.height-m.y)
	} else {
		c.op("Td", m.x, c.height-m.y)
	}
	c.data = c.fonts.appendString(c.data, m.face, m.text)
	c.op("Tj ET")
}

func (c *pdfContent) line(m lineMark) {
	c.setStroke(m.pen)
	if m.dash > 0 {
		c.op("[")
		c.op("] 0 d", m.dash)
		defer c.op("[] 0 d")
	}
	c.op("m", m.x1, c.height-m.y1)
	c.op("l S", m.x2, c.height-m.y2)
}

// box draws from its own corner, so that equal boxes are equal text and compress well.
func (c *pdfContent) box(m boxMark) {
	paint := "f Q"
	c.setFill(m.fill)
	if m.border.width > 0 {
		c.setStroke(m.border)
		paint = "b Q"
	}
	w, h, r, k := m.w, m.h, m.radius, m.radius*cornerControl
	c.op("q")
	c.op("cm", 1, 0, 0, 1, m.x, c.height-m.bottom())
	c.op("m", r, 0)
	c.op("l", w-r, 0)
	c.op("c", w-k, 0, w, k, w, r)
	c.op("l", w, h-r)
	c.op("c", w, h-k, w-k, h, w-r, h)
	c.op("l", r, h)
	c.op("c", k, h, 0, h-k, 0, h-r)
	c.op("l", 0, r)
	c.op("c", 0, k, k, 0, r, 0)
	c.op(paint)
}
