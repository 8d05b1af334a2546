package boards_test

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"gobble/internal/input/boards"
	"gobble/internal/input/textfile"
)

func TestAsk(t *testing.T) {
	for _, c := range []struct {
		typed, prompts string
		want           []string
		note           string
	}{
		{"snrt\noiel\nequtt\nrsat\nabcdefghi\n", "123411", []string{sample, "en:abc/def/ghi"}, ""},
		{"snrt\noie\noiel\neqtt\nrsat\n", "122341", []string{sample}, "row 2 has 3 tiles, not 4. Type it again"},
		{"snrt\noiäl\noiel\neqtt\nrsat\n", "122341", []string{sample}, "--lang fi"},
		{"snr\n-\nsnrt\noiex\n-\noiel\neqtt\nrsat\n", "121232341", []string{sample}, ""},
		{"abcd\nefgh\n\n", "1231", []string{"en:abcd/efgh"}, ""},
		{"3x2\nab\ncd\nefg\nef\n", "112331", []string{"en:ab/cd/ef"}, "row 3 has 3 tiles, not 2"},
		{"snrt oie eqtt rsat\nsnrt oiel eqtt rsat\n", "111", []string{"b, line 1: row 2 has 3", sample}, ""},
	} {
		r, prompts := newReading(t, ""), ""
		r.Ask(textfile.Source{Name: "b", Reader: strings.NewReader(c.typed), Note: r.note},
			func(row int) { prompts += fmt.Sprint(row) })
		r.check(t, c.typed, c.want, c.note)
		if prompts != c.prompts {
			t.Errorf("%q: asked for rows %s, want %s", c.typed, prompts, c.prompts)
		}
	}
}

func TestAWaitingProgramGetsAnAnswerToEachLine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		reader, writer := io.Pipe()
		r, answers := newReading(t, "json"), make(chan bool, 10)
		r.Emit = func(entry boards.Entry) bool {
			answers <- entry.Err == nil
			return true
		}
		go r.from(reader)
		for _, c := range []struct {
			line string
			good bool
		}{
			{"abc", false}, {sample, true}, {"abcdefghi", true}, {"perslatgsineter", false}, {`{"board":`, false},
			{"snrt oiel eqtt rsat", true}, {"???", false}, {"12345", false}, {"42", false}, {"abcdefghi", true},
		} {
			if _, err := io.WriteString(writer, c.line+"\n"); err != nil {
				t.Fatal(err)
			}
			select {
			case good := <-answers:
				if good != c.good {
					t.Errorf("%q: good is %v", c.line, good)
				}
			case <-time.After(time.Second):
				t.Errorf("%q got no answer", c.line)
			}
		}
		writer.Close()
		synctest.Wait()
		if len(answers) > 0 {
			t.Errorf("%d answers too many", len(answers))
		}
	})
}
