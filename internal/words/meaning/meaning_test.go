package meaning

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestEveryWordIsFoundAcrossBlocks(t *testing.T) {
	senses := map[string][]Sense{"ääs": {{Part: "noun", Text: "plural of", Base: "b7"}}}
	for i := range 3000 {
		senses[fmt.Sprint("b", i)] = []Sense{
			{Part: "verb", Text: strings.Repeat("x", 50)},
			{Part: "noun", Text: fmt.Sprint(i), Unfit: i%2 == 1, ModelWritten: i%3 == 0},
		}
	}
	var data bytes.Buffer
	if err := Write(&data, senses); err != nil {
		t.Fatal(err)
	}
	book, err := Open(bytes.NewReader(data.Bytes()), int64(data.Len()))
	if err != nil || len(book.archive.File) < 3 {
		t.Fatalf("got %v, %v", book, err)
	}
	senses["ääs"] = []Sense{{Part: "noun", Text: "plural of b7: 7", Base: "b7", Unfit: true}}
	senses["a"], senses["b"], senses["c"] = nil, nil, nil
	for word, want := range senses {
		if got, err := book.Explain(word); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %v, %v; want %v", word, got, err, want)
		}
	}
}
