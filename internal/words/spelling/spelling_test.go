package spelling

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"testing"
)

func TestEverySpellingComesBack(t *testing.T) {
	long := strings.Repeat("a", 200)
	want := map[string][]string{
		"eleve": {"élève", "élevé"}, "eleves": {"élèves", "élevés"}, "essen": {"essen", "Essen"},
		"icecream": {"ice cream"}, long: {long + "é"}, long + "s": {long + "és"},
	}
	for i := range 5000 {
		want[fmt.Sprint("mot", i*7)] = []string{fmt.Sprint("Môt", i*7)}
	}
	want["plain"] = []string{"plain"}
	var file bytes.Buffer
	if err := Write(&file, want); err != nil {
		t.Fatal(err)
	}
	book, err := Open(bytes.NewReader(file.Bytes()), int64(file.Len()))
	if err != nil || len(book.blocks) < 2 {
		t.Fatal("want several blocks:", err)
	}
	for _, absent := range []string{"plain", "", "a", "elev", "mot1", "zzz"} {
		want[absent] = nil
	}
	var readers sync.WaitGroup
	indexed, _ := Open(bytes.NewReader(file.Bytes()), int64(file.Len()))
	index, err := indexed.MarshalIndex()
	if err != nil || indexed.UseIndex(index[:len(index)-1]) || new(Book).UseIndex(index) || !indexed.UseIndex(index) {
		t.Fatal("a book must take only its own whole index:", err)
	}
	for _, book := range []*Book{book, book, indexed} {
		readers.Go(func() {
			for key, spellings := range want {
				if got, err := book.Lookup(key); err != nil || !slices.Equal(got, spellings) {
					t.Errorf("%q: got %q, %v; want %q", key, got, err, spellings)
				}
			}
		})
	}
	readers.Wait()
}

func TestWriteRefusesATab(t *testing.T) {
	if Write(io.Discard, map[string][]string{"ab": {"a\tb"}}) == nil {
		t.Error("a tab would be read as two spellings")
	}
}

func TestDamageIsReported(t *testing.T) {
	for _, c := range []struct{ comment, block string }{
		{"gobble spellings 2", "0a\t0á\n"}, {format, "9a\t0á\n"}, {format, "0a\n"}, {format, "\n"},
	} {
		var file bytes.Buffer
		archive := zip.NewWriter(&file)
		block, _ := archive.Create("a")
		_, err := io.WriteString(block, c.block)
		if err := errors.Join(err, archive.SetComment(c.comment), archive.Close()); err != nil {
			t.Fatal(err)
		}
		book, err := Open(bytes.NewReader(file.Bytes()), int64(file.Len()))
		if err == nil {
			_, err = book.Lookup("a")
		}
		if !errors.Is(err, ErrDamaged) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
