// Package meaning keeps what words mean, in a form that is read a small block at a time.
//
// A book is a zip archive of text files. Each has the lines of a run of words, and is named after the first:
//
//	word ⇥ part of speech ⇥ marks ⇥ base ⇥ text
package meaning

import (
	"archive/zip"
	"compress/flate"
	"fmt"
	"io"
	"maps"
	"slices"
	"sort"
	"strings"
	"sync"
)

// Sense is what a word means as one part of speech.
type Sense struct {
	Part string `json:"part"`
	// Text names only the form, such as "plural", if there is a Base. Explain completes it.
	Text string `json:"text"`
	// Base is the word that this one is an inflection of, or "".
	Base string `json:"-"`
	// Unfit marks a sense that is not for children.
	Unfit        bool `json:"-"`
	ModelWritten bool `json:"model_written,omitempty"`
}

const (
	unfitMark = "u"
	modelMark = "m"
	// blockBytes weighs the size of a book against the time to unpack a block.
	blockBytes = 48 << 10
)

// Book is the meanings of one language. It is safe for concurrent use.
type Book struct {
	archive *zip.Reader
	// unpacked holds the text of each block that has been read, by its index.
	unpacked sync.Map
}

// Open reads only a book's index.
func Open(file io.ReaderAt, size int64) (*Book, error) {
	archive, err := zip.NewReader(file, size)
	if err != nil {
		return nil, fmt.Errorf("the meanings are damaged: %w", err)
	}
	return &Book{archive: archive}, nil
}

// Explain returns a word's senses, the usual one first. That of an inflection goes on with its base's: "plural of cat: a feline".
func (b *Book) Explain(word string) ([]Sense, error) {
	senses, err := b.find(word)
	for i := range senses {
		sense := &senses[i]
		if sense.Base == "" {
			continue
		}
		ofBase, err := b.find(sense.Base)
		if err != nil {
			return nil, err
		}
		sense.Text += " of " + sense.Base
		if at := slices.IndexFunc(ofBase, func(s Sense) bool { return s.Part == sense.Part && s.Base == "" }); at >= 0 {
			sense.Text += ": " + ofBase[at].Text
			sense.Unfit, sense.ModelWritten = sense.Unfit || ofBase[at].Unfit, sense.ModelWritten || ofBase[at].ModelWritten
		}
	}
	return senses, err
}

func (b *Book) find(word string) (senses []Sense, err error) {
	blocks := b.archive.File
	index := sort.Search(len(blocks), func(i int) bool { return blocks[i].Name > word }) - 1
	if index < 0 {
		return nil, nil
	}
	text, err := b.block(index)
	start := strings.Index(text, "\n"+word+"\t")
	if start < 0 {
		return nil, err
	}
	for line := range strings.SplitSeq(text[start+1:], "\n") {
		fields := strings.Split(line, "\t")
		if len(fields) != 5 || fields[0] != word {
			break
		}
		senses = append(senses, Sense{
			Part: fields[1], Base: fields[3], Text: fields[4],
			Unfit: strings.Contains(fields[2], unfitMark), ModelWritten: strings.Contains(fields[2], modelMark),
		})
	}
	return senses, nil
}

// block returns a block's text, with a line break before its first line too.
func (b *Book) block(index int) (string, error) {
	if text, ok := b.unpacked.Load(index); ok {
		return text.(string), nil
	}
	file, err := b.archive.File[index].Open()
	if err != nil {
		return "", fmt.Errorf("the meanings are damaged: %w", err)
	}
	defer file.Close()
	var text strings.Builder
	text.Grow(2 * blockBytes)
	text.WriteByte('\n')
	if _, err := io.Copy(&text, file); err != nil {
		return "", fmt.Errorf("the meanings are damaged: %w", err)
	}
	b.unpacked.Store(index, text.String())
	return text.String(), nil
}

// Write writes a book of words' senses, whose texts have no tab or line break.
func Write(w io.Writer, senses map[string][]Sense) (err error) {
	archive := zip.NewWriter(w)
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.BestCompression) })
	var block io.Writer
	size := blockBytes
	for _, word := range slices.Sorted(maps.Keys(senses)) {
		if size >= blockBytes {
			if block, err = archive.Create(word); err != nil {
				return err
			}
			size = 0
		}
		for _, s := range senses[word] {
			written, err := fmt.Fprintf(block, "%s\t%s\t%s\t%s\t%s\n", word, s.Part, s.marks(), s.Base, s.Text)
			if err != nil {
				return err
			}
			size += written
		}
	}
	return archive.Close()
}

func (s Sense) marks() (marks string) {
	if s.Unfit {
		marks += unfitMark
	}
	if s.ModelWritten {
		marks += modelMark
	}
	return marks
}
