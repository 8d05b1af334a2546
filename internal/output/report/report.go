// Package report writes results as text for people and as formats for programs.
package report

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"time"
	"unicode"

	"gobble/internal/game/rules"
	"gobble/internal/words/wordlist"
)

// Format is a value of --format.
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
	PDF     Format = "pdf"
	SVG     Format = "svg"
)

// Terms are the rules and the word list that a result was reached under.
type Terms struct {
	Rules rules.Rules
	List  wordlist.List
}

// Solving describes the terms for people, where the list is used to find words.
func (t Terms) Solving() string { return Clean(fmt.Sprintf("%s; %s", t.Rules, t.List.Description)) }

// Judging describes the terms for people, where the list is used to accept words.
func (t Terms) Judging() string {
	if t.List.PlayersDecide {
		return fmt.Sprintf("%s; the players decide what is a word", t.Rules)
	}
	return t.Solving()
}

// JSONTerms are the keys that give the terms in a JSON object.
type JSONTerms struct {
	Language   string `json:"language"`
	Rules      string `json:"rules"`
	MinLength  int    `json:"min_length"`
	HouseTable string `json:"house_table,omitempty"`
	Dictionary string `json:"dictionary"`
}

// JSON returns the terms as keys to embed in an object.
func (t Terms) JSON() JSONTerms {
	return JSONTerms{t.List.Language.Code, t.Rules.Name, t.Rules.MinLength, t.Rules.HouseTable(), t.List.Name}
}

// WriteJSON writes a value as one line.
func WriteJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// jsonText returns a value that cannot fail to encode, with no line end.
func jsonText(value any) []byte {
	var text bytes.Buffer
	_ = WriteJSON(&text, value)
	return bytes.TrimSuffix(text.Bytes(), []byte("\n"))
}

// WriteCSV writes records, keeping every cell from being taken for a formula.
func WriteCSV(w io.Writer, records [][]string) error {
	for _, record := range records {
		for i, cell := range record {
			if cell = Clean(cell); strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0 {
				cell = "'" + cell
			}
			record[i] = cell
		}
	}
	return csv.NewWriter(w).WriteAll(records)
}

// WriteTSV writes records with tabs between the cells.
func WriteTSV(w io.Writer, records [][]string) error {
	var text strings.Builder
	for _, record := range records {
		for i, cell := range record {
			record[i] = Clean(cell)
		}
		text.WriteString(strings.Join(record, "\t") + "\n")
	}
	_, err := io.WriteString(w, text.String())
	return err
}

// Clean makes a user's text safe to show on one line of a terminal.
func Clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, text)
}

// Count returns "1 word" or "2 words".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Percent returns part's share of whole as "12%". Some is never 0%, and only all is 100%.
func Percent(part, whole int) string {
	switch {
	case whole == 0:
		return "-"
	case part > 0 && part*100 < whole:
		return "<1%"
	case part < whole:
		return fmt.Sprintf("%d%%", min((part*200+whole)/(2*whole), 99))
	}
	return fmt.Sprintf("%d%%", part*100/whole)
}

// Clock returns a time as "2:59", rounded up so that 0:00 means none.
func Clock(d time.Duration) string {
	seconds := int((d + time.Second - 1) / time.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// JoinAnd returns "Ann", "Ann and Bob", or "Ann, Bob and Cy".
func JoinAnd(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}
