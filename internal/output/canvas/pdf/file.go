package pdf

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"fmt"
	"io"
)

// object is the number of a PDF object, counted from 1.
type object int

// String returns a reference to the object.
func (o object) String() string { return fmt.Sprintf("%d 0 R", int(o)) }

// file writes objects and remembers where each one starts. It keeps its first error in err and then writes no more.
type file struct {
	out     *bufio.Writer
	err     error
	written int
	offsets []int

	compressor *zlib.Writer
	compressed bytes.Buffer
}

func newFile(out io.Writer) *file {
	f := &file{out: bufio.NewWriterSize(out, 64<<10), compressor: zlib.NewWriter(nil)}
	// The second line is a comment whose high bytes tell other programs that the file is binary.
	f.printf("%%PDF-1.4\n%%\xe2\xe3\xcf\xd3\n")
	return f
}

func (f *file) printf(format string, args ...any) {
	if f.err == nil {
		var n int
		n, f.err = fmt.Fprintf(f.out, format, args...)
		f.written += n
	}
}

// reserve gives out the next object number, so that other objects can refer to the object before it is written.
func (f *file) reserve() object {
	f.offsets = append(f.offsets, 0)
	return object(len(f.offsets))
}

// put writes a reserved object as a dictionary with the given entries.
func (f *file) put(o object, entries string, args ...any) {
	f.offsets[o-1] = f.written
	f.printf("%d 0 obj\n<<%s>>\nendobj\n", int(o), fmt.Sprintf(entries, args...))
}

// add writes a new object as a dictionary with the given entries.
func (f *file) add(entries string, args ...any) object {
	o := f.reserve()
	f.put(o, entries, args...)
	return o
}

// addStream writes compressed data as a new object. The entries are added to the stream's dictionary.
func (f *file) addStream(entries string, data []byte) object {
	f.compressed.Reset()
	f.compressor.Reset(&f.compressed)
	_, _ = f.compressor.Write(data) // Writing to a buffer cannot fail.
	_ = f.compressor.Close()
	o := f.reserve()
	f.offsets[o-1] = f.written
	f.printf("%d 0 obj\n<<%s/Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream\nendobj\n",
		int(o), entries, f.compressed.Len(), f.compressed.Bytes())
	return o
}

// finish writes the table of where each object starts, and the trailer that points to the table.
func (f *file) finish(catalog, info object) error {
	tableOffset, size := f.written, len(f.offsets)+1
	f.printf("xref\n0 %d\n0000000000 65535 f \n", size)
	for _, offset := range f.offsets {
		f.printf("%010d 00000 n \n", offset)
	}
	f.printf("trailer\n<</Size %d/Root %s/Info %s>>\nstartxref\n%d\n%%%%EOF\n", size, catalog, info, tableOffset)
	if f.err != nil {
		return f.err
	}
	return f.out.Flush()
}
