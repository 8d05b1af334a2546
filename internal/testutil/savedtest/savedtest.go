// Package savedtest converts a text into the forms in which other programs save it, for testing the readers.
package savedtest

import (
	"bytes"
	"compress/gzip"
	"io"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/unicode/norm"
)

// Forms returns a text in each encoding and with each kind of line ending. The keys describe the forms.
func Forms(t *testing.T, text string) map[string]string {
	windows := strings.ReplaceAll(text, "\n", "\r\n")
	return map[string]string{
		"as it is":         text,
		"CRLF":             windows,
		"CR":               strings.ReplaceAll(text, "\n", "\r"),
		"no final newline": strings.TrimSuffix(text, "\n"),
		"BOM":              "\ufeff" + windows,
		"decomposed":       norm.NFD.String(text),
		"no-break spaces":  strings.ReplaceAll(text, " ", "\u00a0"),
		"Windows-1252":     encode(t, charmap.Windows1252, windows),
		"UTF-16LE":         encode(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), windows),
		"UTF-16BE":         encode(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), windows),
		"UTF-16LE, no BOM": encode(t, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), windows),
		"UTF-16BE, no BOM": encode(t, unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), windows),
		"UTF-32":           encode(t, utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), windows),
		"gzip":             Zipped(t, "\ufeff"+windows),
	}
}

// Zipped compresses a text with gzip.
func Zipped(t *testing.T, text string) string {
	t.Helper()
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	if _, err := io.WriteString(w, text); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	return packed.String()
}

func encode(t *testing.T, e encoding.Encoding, text string) string {
	t.Helper()
	encoded, err := e.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}
