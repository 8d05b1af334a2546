// Package spelling stores how words are really written. Words are matched by their folded letters, called the key, so
// the key "eleve" has the spellings "élève" and "élevé". A key that is written just as it is played has no entry.
//
// A book is a zip archive of small text files, called blocks, so that a lookup unpacks very little. Each block holds a
// run of keys in byte order and is named after its first key. A line is a key and its spellings, separated by tabs.
// The key and the first spelling each start with a character that counts the bytes shared with the line above:
//
//	0eleve ⇥ 0élève ⇥ élevé
//	5s ⇥ 7s ⇥ élevés
package spelling

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"sort"
	"strings"
	"sync/atomic"
)

const (
	// format is the archive's comment. It carries the version of the layout.
	format = "gobble spellings 1"
	// blockBytes balances the size of a book against the time that it takes to unpack a block.
	blockBytes = 8 << 10
	// maxBlockBytes limits what a damaged block can unpack to.
	maxBlockBytes = 1 << 20
	// maxShared keeps the character that counts shared bytes printable.
	maxShared = '~' - '0'
)

// ErrDamaged is wrapped by every error that comes from reading a book.
var ErrDamaged = errors.New("the spellings are damaged")

// Book holds the spellings of one language. It is safe for concurrent use. A nil Book has no entries.
type Book struct {
	blocks []*zip.File
	// unpacked holds each block that has been read.
	unpacked []atomic.Pointer[block]
	// index, if it is not nil, is used instead of the blocks.
	index *index
}

// Open reads only a book's list of blocks. The file must stay readable for as long as the book is used.
func Open(file io.ReaderAt, size int64) (*Book, error) {
	archive, err := zip.NewReader(file, size)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	if archive.Comment != format {
		return nil, fmt.Errorf("%w, or from a newer gobble: their format is %q", ErrDamaged, archive.Comment)
	}
	return &Book{blocks: archive.File, unpacked: make([]atomic.Pointer[block], len(archive.File))}, nil
}

// Lookup returns a key's spellings, the most frequent first. The key itself is among them if it is one of several
// spellings. Lookup returns nil if the key has no entry.
func (b *Book) Lookup(key string) ([]string, error) {
	if b == nil {
		return nil, nil
	}
	if b.index != nil {
		return b.index.lookup(key), nil
	}
	number := sort.Search(len(b.blocks), func(i int) bool { return b.blocks[i].Name > key }) - 1
	if number < 0 {
		return nil, nil
	}
	block, err := b.block(number)
	if err != nil {
		return nil, err
	}
	at, found := sort.Find(len(block.ends), func(i int) int {
		lineKey, _ := block.line(i)
		return strings.Compare(key, lineKey)
	})
	if !found {
		return nil, nil
	}
	_, spellings := block.line(at)
	return strings.Split(spellings, "\t"), nil
}

// block is an unpacked block. Its text has every key and its spellings written out in full, with nothing between them.
type block struct {
	text string
	ends []lineEnds
}

// lineEnds are the positions in a block's text at which a line's key and its spellings end.
type lineEnds struct{ key, spellings uint32 }

func (b *block) line(i int) (key, spellings string) {
	var start uint32
	if i > 0 {
		start = b.ends[i-1].spellings
	}
	end := b.ends[i]
	return b.text[start:end.key], b.text[end.key:end.spellings]
}

func (b *Book) block(number int) (*block, error) {
	if unpacked := b.unpacked[number].Load(); unpacked != nil {
		return unpacked, nil
	}
	unpacked, err := unpack(b.blocks[number])
	if err != nil {
		return nil, fmt.Errorf("%w near %q: %w", ErrDamaged, b.blocks[number].Name, err)
	}
	b.unpacked[number].Store(unpacked)
	return unpacked, nil
}

func unpack(packed *zip.File) (*block, error) {
	file, err := packed.Open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data := bytes.NewBuffer(make([]byte, 0, blockBytes+2*bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(file, maxBlockBytes)); err != nil {
		return nil, err
	}
	var (
		text           strings.Builder
		key, spellings []byte
	)
	text.Grow(3 * data.Len())
	ends := make([]lineEnds, 0, bytes.Count(data.Bytes(), []byte("\n")))
	for line := range bytes.Lines(data.Bytes()) {
		packedKey, packedSpellings, _ := bytes.Cut(bytes.TrimSuffix(line, []byte("\n")), []byte("\t"))
		var keyOK, spellingsOK bool
		key, keyOK = expand(key, packedKey)
		spellings, spellingsOK = expand(spellings, packedSpellings)
		if !keyOK || !spellingsOK {
			return nil, errors.New("a line cannot be read")
		}
		text.Write(key)
		text.Write(spellings)
		ends = append(ends, lineEnds{uint32(text.Len() - len(spellings)), uint32(text.Len())})
	}
	return &block{text.String(), ends}, nil
}

// Write writes a book of each key's spellings, which it keeps in the order given. It leaves out a key whose only
// spelling is the key itself. The same spellings always give the same bytes.
func Write(w io.Writer, spellings map[string][]string) error {
	archive := zip.NewWriter(w)
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) {
		return flate.NewWriter(w, flate.BestCompression)
	})
	var (
		block               io.Writer
		keyAbove, textAbove string
		err                 error
	)
	size := blockBytes
	for _, key := range slices.Sorted(maps.Keys(spellings)) {
		text := strings.Join(spellings[key], "\t")
		if text == "" || text == key {
			continue
		}
		if isUnstorable(key) || slices.ContainsFunc(spellings[key], isUnstorable) {
			return fmt.Errorf("the spellings %q of %q cannot be stored", spellings[key], key)
		}
		if size >= blockBytes {
			if block, err = archive.Create(key); err != nil {
				return err
			}
			size, keyAbove, textAbove = 0, "", ""
		}
		written, err := fmt.Fprintf(block, "%s\t%s\n", abbreviate(keyAbove, key), abbreviate(textAbove, text))
		if err != nil {
			return err
		}
		size, keyAbove, textAbove = size+written, key, text
	}
	return errors.Join(archive.SetComment(format), archive.Close())
}

func isUnstorable(text string) bool { return text == "" || strings.ContainsAny(text, "\t\n") }

// abbreviate replaces the bytes that text shares with the start of above by their count.
func abbreviate(above, text string) string {
	shared := 0
	for shared < min(len(above), len(text), maxShared) && above[shared] == text[shared] {
		shared++
	}
	return string(rune('0'+shared)) + text[shared:]
}

// expand reverses abbreviate. It overwrites above.
func expand(above []byte, packed []byte) (_ []byte, ok bool) {
	if len(packed) == 0 || packed[0] < '0' || int(packed[0]-'0') > len(above) {
		return nil, false
	}
	return append(above[:packed[0]-'0'], packed[1:]...), true
}
