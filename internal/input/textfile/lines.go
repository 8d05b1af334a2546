package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

const (
	// MaxLine is the length of the longest line that is accepted, in bytes.
	MaxLine = 1 << 20
	// maxSkip is how many bytes of an overlong line are skipped in search of its end, before reading stops.
	maxSkip  = 64 * MaxLine
	readSize = 64 << 10
)

var errLongLine = fmt.Errorf("the line is over the limit of %d MiB", MaxLine>>20)

// Lines splits a source into lines of UTF-8, at LF, CRLF or CR.
type Lines struct {
	source Source
	// AroundRead, if set, is called in place of each read, and must call read. It lets the caller act before the
	// program waits for input. midLine is true if part of a line has already arrived.
	AroundRead func(read func(), midLine bool)

	reader io.Reader
	buffer []byte
	// pending is text that has been read but not yet returned. Its first searched bytes have no line break.
	pending  string
	searched int
	err      error

	number           int
	afterCR          bool // the last line ended in CR, so an LF that comes next is part of the same line break
	sawZeroByte      bool
	skipped          int // how many bytes of an overlong line have been dropped so far
	notedWindows1252 bool
}

// NewLines returns the lines of a source.
func NewLines(source Source) *Lines { return &Lines{source: source} }

// Number returns the number of the line that Next returned last. The first line is 1.
func (l *Lines) Number() int { return l.number }

// Next returns the next line, or io.EOF at the end, or an *Error. Reading can continue after the error for a line that
// is too long. The lines that came from one read share their memory.
func (l *Lines) Next() (string, error) {
	longest := max(MaxLine, l.source.LongestLine)
	for {
		line, found := l.cutLine()
		switch {
		case l.skipped > 0 && found:
			l.skipped = 0
		case l.skipped > 0:
			l.skipped += len(l.pending)
			l.pending, l.searched = "", 0
			if l.skipped > maxSkip || l.err != nil {
				return "", io.EOF
			}
			l.fill()
		case len(line) > longest || (!found && len(l.pending) > longest):
			l.number++
			if !found {
				l.skipped = 1
			}
			return "", &Error{l.source.Name, l.number, errLongLine}
		case found && l.sawZeroByte && utf16Letters().MatchString(line+"\n"):
			l.pending, l.searched, l.err = "", 0, io.EOF
			return "", &Error{l.source.Name, l.number + 1, errMixedEncodings}
		case found:
			l.number++
			return l.toUTF8(line), nil
		case l.err != nil:
			err := l.err
			l.pending, l.searched, l.err = "", 0, io.EOF
			return "", err
		default:
			l.fill()
		}
	}
}

// cutLine removes the first complete line from the pending text, and returns it.
func (l *Lines) cutLine() (line string, found bool) {
	if l.afterCR && l.pending != "" {
		l.pending, l.afterCR = strings.TrimPrefix(l.pending, "\n"), false
	}
	for i := l.searched; i < len(l.pending); i++ {
		if c := l.pending[i]; c <= '\r' && (c == '\n' || c == '\r') {
			line, l.pending, l.searched, l.afterCR = l.pending[:i], l.pending[i+1:], 0, c == '\r'
			return line, true
		}
	}
	if l.pending != "" && errors.Is(l.err, io.EOF) {
		line, l.pending, l.searched = l.pending, "", 0
		return line, true
	}
	l.searched = len(l.pending)
	return "", false
}

func (l *Lines) fill() {
	if l.AroundRead != nil {
		l.AroundRead(l.read, l.pending != "")
	} else {
		l.read()
	}
}

func (l *Lines) read() {
	var err error
	if l.reader == nil {
		l.buffer = make([]byte, readSize)
		l.reader, err = firstTab(l.source)
	}
	if err == nil {
		var n int
		n, err = l.reader.Read(l.buffer)
		l.pending += string(l.buffer[:n])
		l.sawZeroByte = l.sawZeroByte || bytes.IndexByte(l.buffer[:n], 0) >= 0
	}
	var pathErr *fs.PathError
	switch {
	case err == nil, errors.Is(err, io.EOF):
		l.err = err
		return
	case errors.Is(err, io.ErrUnexpectedEOF):
		err = errors.New("the file is cut short")
	case errors.As(err, &pathErr):
		err = pathErr.Err
	}
	l.err = &Error{File: l.source.Name, Err: err}
}

// toUTF8 returns a line unchanged if it is valid UTF-8, and otherwise decodes it as Windows-1252.
func (l *Lines) toUTF8(line string) string {
	// A byte order mark can start any line, because people concatenate files.
	line = strings.TrimPrefix(line, "\ufeff")
	if utf8.ValidString(line) {
		return line
	}
	if !l.notedWindows1252 {
		l.notedWindows1252 = true
		l.source.Notef(l.number, "this is not UTF-8, so it is read as Windows-1252")
	}
	var decoded strings.Builder
	for i := range len(line) {
		decoded.WriteRune(charmap.Windows1252.DecodeByte(line[i]))
	}
	return decoded.String()
}

// EachLine calls use with each line of a source and its number, and stops at the first error.
func EachLine(source Source, use func(line string, number int) error) error {
	lines := NewLines(source)
	for {
		line, err := lines.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if err := use(line, lines.Number()); err != nil {
			return &Error{source.Name, lines.Number(), err}
		}
	}
}

// ReadText returns a whole source of at most limit bytes, as UTF-8 with LF line ends.
func ReadText(source Source, limit int) (string, error) {
	var text strings.Builder
	err := EachLine(source, func(line string, _ int) error {
		if text.Len()+len(line) > limit {
			return fmt.Errorf("the file is over the limit of %d MiB", limit>>20)
		}
		text.WriteString(line)
		text.WriteByte('\n')
		return nil
	})
	return text.String(), err
}
