package boards_test

import (
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"gobble/internal/cli/advice"
	"gobble/internal/game/board"
	"gobble/internal/input/boards"
	"gobble/internal/input/textfile"
	"gobble/internal/testutil/languagetest"
	"gobble/internal/testutil/savedtest"
)

const sample = "en:snrt/oiel/eqtt/rsat"

// reading collects the output of a reader: a board code or an error message for each entry, and the notes.
type reading struct {
	*boards.Reader
	got, notes []string
}

// newReading takes flags such as "size=3x4 plain-q".
func newReading(t testing.TB, flags string) *reading {
	r := &reading{Reader: &boards.Reader{Languages: languagetest.Catalog, Language: languagetest.Language(t, "en")}}
	r.Explain = advice.Explain
	for flag := range strings.FieldsSeq(flags) {
		switch name, value, _ := strings.Cut(flag, "="); name {
		case "size":
			r.Size, _ = board.ParseSize(value)
		case "lang":
			r.Language, r.LanguageReason = languagetest.Language(t, value),
				"--lang asks for "+languagetest.Language(t, value).Name
		case "plain-q":
			r.PlainQ = true
		case "json":
			r.Converse = true
		}
	}
	r.Emit = func(entry boards.Entry) bool {
		if entry.Err != nil {
			r.got = append(r.got, entry.LocatedError().Error())
		} else {
			r.got = append(r.got, entry.Board.Code())
		}
		return true
	}
	return r
}

func (r *reading) note(text string) { r.notes = append(r.notes, text) }

func (r *reading) from(reader io.Reader) *reading {
	r.Read(textfile.Source{Name: "b", Reader: reader, Note: r.note})
	return r
}

// check compares the output with what is wanted. A code must match exactly, an error message must start with the wanted
// text, and the notes must contain the wanted note.
func (r *reading) check(t *testing.T, text string, want []string, note string) {
	t.Helper()
	matches := func(got, want string) bool {
		return got == want || (strings.Contains(want, " ") && strings.HasPrefix(got, want))
	}
	if !slices.EqualFunc(r.got, want, matches) {
		t.Errorf("%.200q\n got %.200q\nwant %.200q", text, r.got, want)
	}
	if notes := strings.Join(r.notes, "\n"); (note == "") != (notes == "") || !strings.Contains(notes, note) {
		t.Errorf("%.200q\n has notes %q, want %q", text, notes, note)
	}
}

func TestBoardsInEveryEncoding(t *testing.T) {
	for name, text := range savedtest.Forms(t, "Ä I T\nÖ Š Y\nA Å O\n\nfi:äit/ösy/aåo\n") {
		note := ""
		if name == "Windows-1252" {
			note = "Windows-1252"
		}
		for _, reader := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
			newReading(t, "lang=fi").from(reader).check(t, name, []string{"fi:äit/ösy/aåo", "fi:äit/ösy/aåo"}, note)
		}
	}
}

func TestGzipCutShortIsRefused(t *testing.T) {
	packed := savedtest.Zipped(t, sample+"\n")
	newReading(t, "").from(strings.NewReader(packed[:len(packed)-4])).check(t, "", []string{"b: the file is cut short"},
		"")
}

func FuzzBoards(f *testing.F) {
	for i, text := range sampleForms {
		f.Add(text, uint8(i))
	}
	modes := []string{"", "size=4", "size=1x3", "plain-q lang=fi", "json"}
	f.Fuzz(func(t *testing.T, text string, mode uint8) {
		r := newReading(t, modes[int(mode)%len(modes)])
		r.Emit = func(entry boards.Entry) bool {
			if entry.Err == nil && !languagetest.Board(t, entry.Board.Code()).Equal(entry.Board) {
				t.Errorf("%v does not read back", entry.Board)
			}
			return true
		}
		r.from(strings.NewReader(text))
		r.Ask(textfile.Source{Reader: strings.NewReader(text)}, func(int) {})
		r.ReadArguments(strings.Split(text, " "), 1, nil)
	})
}
