package table_test

import (
	"fmt"
	"strings"
	"testing"

	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
	"gobble/internal/testutil/savedtest"
)

func read(t *testing.T, text string) string {
	t.Helper()
	got, err := table.Read(textfile.Source{Name: "t", Reader: strings.NewReader(text)}, "\t;,", ',')
	if err == nil {
		err = got.CheckQuotes()
	}
	if err != nil {
		return err.Error()
	}
	var rows []string
	for _, r := range got.Records {
		rows = append(rows, fmt.Sprint(r.Line, ":", strings.Join(r.Cells, "|")))
	}
	return strings.Join(rows, " ")
}

func TestRead(t *testing.T) {
	for text, want := range map[string]string{
		"a,b\n\n,\nc, d\n":           "1:a|b 4:c|d",
		"a;b\nc,d;e\n":               "1:a|b 2:c,d|e",
		"sep=,\na;b,c\nd;e\n":        "2:a;b|c 3:d;e",
		"# a remark\na\t\tb\n":       "2:a||b",
		"#,name\n1,Äijä\n":           "1:#|name 2:1|Äijä",
		"a,\"b\nc\"\nd,\"e \"\"\"\n": "1:a|b\nc 3:d|e \"",
		"a,b\nc,\"d\ne,f\n":          "t, line 2: a quotation mark is opened here and never closed",
	} {
		for form, saved := range savedtest.Forms(t, text) {
			if got := read(t, saved); got != want {
				t.Errorf("%q, %s: got %q, want %q", text, form, got, want)
			}
		}
	}
}
