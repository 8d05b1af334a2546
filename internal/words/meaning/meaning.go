// Package meaning stores the definitions of words, in a form that can be read one small block at a time.
//
// A book is a zip archive of text files, called blocks. Each block holds a range of words in sorted order, and is named
// after its first word, so a binary search of the names finds a word's block. A block has one line for each sense, with
// five fields separated by tabs:
//
//	word, part of speech, marks, base word, text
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
	// Text is the definition. If there is a Base, the stored text is only the name of the form, such as "plural of",
	// and Explain completes it.
	Text string `json:"text"`
	// Base is the word that this one is an inflection of, or "".
	Base string `json:"-"`
	// Unfit marks a sense that is not for children.
	Unfit        bool `json:"-"`
	ModelWritten bool `json:"model_written,omitempty"`
	// ForChildren marks a sense in children's words that does not give the word away. Its Text is complete even if it
	// has a Base. A word has at most one such sense, after the others.
	ForChildren bool `json:"-"`
	// Minor marks a sense that is seldom used. It is stored only to explain the word's inflections.
	Minor bool `json:"-"`
}

const (
	unfitMark = "u"
	modelMark = "m"
	childMark = "c"
	minorMark = "r"
	// blockBytes is a compromise: larger blocks compress better, but take longer to unpack.
	blockBytes = 48 << 10
)

// Book holds the definitions of one language. It is safe for concurrent use.
type Book struct {
	archive *zip.Reader
	// unpacked holds the text of each block that has been read, by its index.
	unpacked sync.Map
}

// Open opens a book. It reads only the index.
func Open(file io.ReaderAt, size int64) (*Book, error) {
	archive, err := zip.NewReader(file, size)
	if err != nil {
		return nil, fmt.Errorf("the meanings are damaged: %w", err)
	}
	return &Book{archive: archive}, nil
}

// Explain returns a word's senses, the most common first. The sense of an inflected form includes the definition of its
// base word: "plural of cat: a feline".
func (b *Book) Explain(word string) ([]Sense, error) {
	senses, err := b.find(word)
	senses = slices.DeleteFunc(senses, func(s Sense) bool { return s.Minor })
	for i := range senses {
		sense := &senses[i]
		if sense.Base == "" || sense.ForChildren {
			continue
		}
		baseSenses, err := b.find(sense.Base)
		if err != nil {
			return nil, err
		}
		sense.Text += " " + sense.Base
		at := slices.IndexFunc(baseSenses, func(s Sense) bool { return s.Part == sense.Part && s.Base == "" })
		if at >= 0 {
			sense.Text += ": " + baseSenses[at].Text
			sense.Unfit = sense.Unfit || baseSenses[at].Unfit
			sense.ModelWritten = sense.ModelWritten || baseSenses[at].ModelWritten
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
			ForChildren: strings.Contains(fields[2], childMark), Minor: strings.Contains(fields[2], minorMark),
		})
	}
	return senses, nil
}

// block returns a block's text. It adds a line break at the start, so that every line follows a line break.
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

// Write writes a book, given the senses of each word. Their texts must not contain a tab or a line break.
func Write(w io.Writer, senses map[string][]Sense) (err error) {
	archive := zip.NewWriter(w)
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) {
		return flate.NewWriter(w, flate.BestCompression)
	})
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
	if s.ForChildren {
		marks += childMark
	}
	if s.Minor {
		marks += minorMark
	}
	return marks
}
