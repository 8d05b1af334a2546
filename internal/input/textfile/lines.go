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
	// MaxLine is the longest line in bytes.
	MaxLine = 1 << 20
	// maxSkip is how far a line that is too long is followed in search of its end.
	maxSkip  = 64 * MaxLine
	readSize = 64 << 10
)

var errLongLine = fmt.Errorf("the line is over the limit of %d MiB", MaxLine>>20)

// Lines splits a source into lines of UTF-8, at LF, CRLF or CR.
type Lines struct {
	source Source
	// AroundRead, if set, is given each read to run, as it may wait for input. midLine says that a line has begun.
	AroundRead func(read func(), midLine bool)

	reader io.Reader
	buffer []byte
	// pending is read but not yet handed out, and has no line break before searched.
	pending  string
	searched int
	err      error

	number      int
	afterCR     bool
	sawZero     bool
	skipped     int // bytes dropped of a line that is too long
	warnedOfOld bool
}

// NewLines returns the lines of a source.
func NewLines(source Source) *Lines { return &Lines{source: source} }

// Number returns the number of the last line, from 1.
func (l *Lines) Number() int { return l.number }

// Next returns the next line, io.EOF at the end, or an *Error. After a line
// that is too long, reading can go on. The lines of one read share its memory.
func (l *Lines) Next() (string, error) {
	longest := max(MaxLine, l.source.LongestLine)
	for {
		line, found := l.cut()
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
		case found && l.sawZero && wideLetters().MatchString(line+"\n"):
			l.pending, l.searched, l.err = "", 0, io.EOF
			return "", &Error{l.source.Name, l.number + 1, errMixed}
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

func (l *Lines) cut() (line string, found bool) {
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
		l.sawZero = l.sawZero || bytes.IndexByte(l.buffer[:n], 0) >= 0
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

func (l *Lines) toUTF8(line string) string {
	// Not only on line 1: files with byte order marks get concatenated.
	line = strings.TrimPrefix(line, "\ufeff")
	if utf8.ValidString(line) {
		return line
	}
	if !l.warnedOfOld {
		l.warnedOfOld = true
		l.source.Notef(l.number, "this is not UTF-8, so it is read as Windows-1252")
	}
	var decoded strings.Builder
	for i := range len(line) {
		decoded.WriteRune(charmap.Windows1252.DecodeByte(line[i]))
	}
	return decoded.String()
}

// EachLine calls use with every line of a source and its number, up to the first error.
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
