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
	"compress/flate"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"sort"
	"strings"
	"sync"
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
	// unpacked holds the text of each block that has been read, by its index.
	unpacked sync.Map
}

// Open reads only a book's index. The file must stay readable for as long as the book is used.
func Open(file io.ReaderAt, size int64) (*Book, error) {
	archive, err := zip.NewReader(file, size)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	if archive.Comment != format {
		return nil, fmt.Errorf("%w, or from a newer gobble: their format is %q", ErrDamaged, archive.Comment)
	}
	return &Book{blocks: archive.File}, nil
}

// Lookup returns a key's spellings, the most frequent first. The key itself is among them if it is one of several
// spellings. Lookup returns nil if the key has no entry.
func (b *Book) Lookup(key string) ([]string, error) {
	if b == nil {
		return nil, nil
	}
	index := sort.Search(len(b.blocks), func(i int) bool { return b.blocks[i].Name > key }) - 1
	if index < 0 {
		return nil, nil
	}
	text, err := b.block(index)
	if err != nil {
		return nil, err
	}
	lineKey, spellings := make([]byte, 0, 64), make([]byte, 0, 128)
	for line := range strings.Lines(text) {
		packedKey, packedSpellings, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		var keyOK, spellingsOK bool
		lineKey, keyOK = expand(lineKey, packedKey)
		spellings, spellingsOK = expand(spellings, packedSpellings)
		switch {
		case !keyOK || !spellingsOK:
			return nil, fmt.Errorf("%w near %q", ErrDamaged, key)
		case string(lineKey) == key:
			return strings.Split(string(spellings), "\t"), nil
		case string(lineKey) > key:
			return nil, nil
		}
	}
	return nil, nil
}

func (b *Book) block(index int) (string, error) {
	if text, ok := b.unpacked.Load(index); ok {
		return text.(string), nil
	}
	file, err := b.blocks[index].Open()
	if err != nil {
		return "", fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxBlockBytes))
	if err != nil {
		return "", fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	text := string(data)
	b.unpacked.Store(index, text)
	return text, nil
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
func expand(above []byte, packed string) (_ []byte, ok bool) {
	if packed == "" || packed[0] < '0' || int(packed[0]-'0') > len(above) {
		return nil, false
	}
	return append(above[:packed[0]-'0'], packed[1:]...), true
}
