package textfile

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	unicodeenc "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/unicode/norm"

	"gobble/internal/input/workbook"
)

var (
	errNotText        = errors.New("this is not a text file")
	errMixedEncodings = errors.New("part of this file is UTF-16, as when PowerShell 5 adds to one with >>; " +
		"save it as UTF-8, and add to it with Add-Content -Encoding UTF8")

	// utf16Letters matches ASCII letters encoded as UTF-16, in text that should be 8-bit.
	utf16Letters = LazyPattern(`[ -~]\x00[ -~]\x00[ -~\r\n]`)
)

// decode unpacks gzip and converts UTF-16 and UTF-32 to UTF-8. Other text is left as it is. It looks only at the bytes
// that have already arrived, because a program that sends one line and waits must get its answer.
func decode(r io.Reader) (io.Reader, error) {
	head, r, err := Peek(r)
	if err == nil && bytes.HasPrefix(head, []byte("\x1f\x8b")) {
		if r, err = gzip.NewReader(r); err != nil {
			return nil, fmt.Errorf("this gzip file is damaged: %w", err)
		}
		head, r, err = Peek(r)
	}
	if err != nil {
		return nil, err
	}
	starts := func(prefix string) bool { return bytes.HasPrefix(head, []byte(prefix)) }
	even, odd := countZeros(head)
	firstLine, rest, _ := bytes.Cut(head, []byte("\n"))
	switch {
	case workbook.Starts(head), starts("\xd0\xcf\x11\xe0"), starts("%PDF-"), starts(`{\rtf`):
		return nil, workbook.ErrNotWorkbook
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM).NewDecoder().Reader(r), nil
	case even+odd > 1 && len(firstLine) > 1 && !bytes.Contains(firstLine, []byte{0}) && utf8.Valid(firstLine) &&
		utf16Letters().Match(rest):
		return nil, errMixedEncodings
	case starts("\xff\xfe"), starts("\xfe\xff"), even == 0 && odd > len(head)/4:
		return unicodeenc.UTF16(unicodeenc.LittleEndian, unicodeenc.UseBOM).NewDecoder().Reader(r), nil
	case odd == 0 && even > len(head)/4:
		return unicodeenc.UTF16(unicodeenc.BigEndian, unicodeenc.UseBOM).NewDecoder().Reader(r), nil
	case even+odd > 1:
		return nil, errNotText
	}
	return r, nil
}

// Peek returns the first bytes of r, and a reader of the whole stream, those bytes included.
func Peek(r io.Reader) ([]byte, io.Reader, error) {
	const longestSignature = 5
	head := make([]byte, 0, 512)
	for len(head) < longestSignature && !bytes.ContainsAny(head, "\r\n") {
		n, err := r.Read(head[len(head):cap(head)])
		head = head[:len(head)+n]
		if errors.Is(err, io.EOF) {
			return head, bytes.NewReader(head), nil
		}
		if err != nil {
			return nil, nil, err
		}
	}
	return head, io.MultiReader(bytes.NewReader(head), r), nil
}

// countZeros counts the zero bytes at even and at odd offsets. Latin text in UTF-16 has many of just one kind.
func countZeros(data []byte) (even, odd int) {
	for i, b := range data {
		if b == 0 && i%2 == 0 {
			even++
		} else if b == 0 {
			odd++
		}
	}
	return even, odd
}

var terminalEscape = LazyPattern(`\x1b\[[0-9;?]*[A-Za-z~]`)

// Tidy removes the differences that a person cannot see: colour codes, invisible characters, unusual spaces, and the
// different ways to encode one letter.
func Tidy(line string) string {
	if !strings.ContainsFunc(line, func(r rune) bool { return r >= utf8.RuneSelf || (r < ' ' && r != '\t') }) {
		return line
	}
	if strings.ContainsRune(line, '\x1b') {
		line = terminalEscape().ReplaceAllString(line, "")
	}
	const endOfDOSFile = '\x1a'
	return norm.NFKC.String(strings.Map(func(r rune) rune {
		switch {
		case r == endOfDOSFile, unicode.Is(unicode.Cf, r), unicode.Is(unicode.Variation_Selector, r):
			return -1
		case r != '\t' && unicode.IsSpace(r):
			return ' '
		}
		return r
	}, line))
}
