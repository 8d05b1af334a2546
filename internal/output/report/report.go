// Package report writes results as text for people and as formats for programs.
package report

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"encoding/json"
	"io"
	"strconv"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/system/styling"
)

// Format is the name of an output format.
type Format string

// The formats. Each command takes some of them.
const (
	Text    Format = "text"
	Grid    Format = "grid"
	Code    Format = "code"
	Letters Format = "letters"
	Words   Format = "words"
	Summary Format = "summary"
	TSV     Format = "tsv"
	CSV     Format = "csv"
	JSON    Format = "json"
	HTML    Format = "html"
	PDF     Format = "pdf"
	SVG     Format = "svg"
	PNG     Format = "png"
)

// WriteJSON writes a value as one line.
func WriteJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// jsonText encodes a value, with no line end. The value must be of a type that always encodes.
func jsonText(value any) []byte {
	var text bytes.Buffer
	_ = WriteJSON(&text, value)
	return bytes.TrimSuffix(text.Bytes(), []byte("\n"))
}

// writeCSV writes records. It puts an apostrophe before any cell that a spreadsheet would run as a formula.
func writeCSV(w io.Writer, records [][]string) error {
	for _, record := range records {
		for i, cell := range record {
			cell = phrase.Clean(cell)
			n, err := strconv.Atoi(cell)
			isNegativeNumber := err == nil && n < 0
			if !isNegativeNumber && strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0 {
				cell = "'" + cell
			}
			record[i] = cell
		}
	}
	return csv.NewWriter(w).WriteAll(records)
}

// writeTSV writes records with tabs between the cells.
func writeTSV(out Output, records [][]string) error {
	var text strings.Builder
	for _, record := range records {
		text.WriteString(strings.Join(each(record, phrase.Clean), "\t") + "\n")
	}
	return out.Print(text.String())
}

// Output is where a result goes, and in what form.
type Output struct {
	io.Writer
	Format Format
	Style  styling.Style
}

// Print writes text as it is.
func (out Output) Print(text string) error {
	_, err := io.WriteString(out, text)
	return err
}

// Forms holds a function for each format of a result, so that only the chosen format is built.
type Forms struct {
	Text func(styling.Style) string
	// JSON returns a value for each line.
	JSON func() []any
	// CSV starts with a header. If TSV is nil, that format has the records of CSV without the header.
	CSV, TSV func() [][]string
	HTML     func() string
}

// Show writes a result in the output's format.
func (out Output) Show(result Forms) error {
	switch {
	case out.Format == JSON:
		lines := bufio.NewWriter(out)
		for _, value := range result.JSON() {
			_ = WriteJSON(lines, value) // Flush reports it
		}
		return lines.Flush()
	case out.Format == HTML:
		return out.Print(result.HTML())
	case out.Format == CSV:
		return writeCSV(out, result.CSV())
	case out.Format == TSV && result.TSV != nil:
		return writeTSV(out, result.TSV())
	case out.Format == TSV:
		return writeTSV(out, result.CSV()[1:])
	}
	return out.Print(result.Text(out.Style))
}

// List returns the forms of a result that has a line for each item. The header has commas between its names.
func List[T any](items []T, header string, record func(T) []string, text func(styling.Style) string) Forms {
	return Forms{
		Text: text,
		JSON: func() []any { return each(items, func(item T) any { return item }) },
		CSV:  func() [][]string { return append([][]string{strings.Split(header, ",")}, each(items, record)...) },
	}
}

// each converts every item. It never returns nil, which JSON would write as null.
func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
