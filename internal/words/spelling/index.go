package spelling

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"hash/fnv"
	"iter"
	"slices"
	"strings"
)

// An index is a book in a larger form that needs no unpacking, so that it can be mapped from a cache file. Unpacking
// the blocks for one board's words would take longer than all the rest of solving it.
//
// It has a heading, the number of slots, the slots of a hash table with linear probing, the entries, and the heading
// again. A slot holds the position of an entry, or 0 if it is empty. An entry is a line with a key and its spellings,
// separated by tabs. Short keys come first, because a board has mostly short words and these then share a few pages of
// memory. Numbers are 32-bit and little-endian.
type index struct {
	// data is the whole index, and slots is a part of it.
	data, slots []byte
}

const numberBytes = 4

// indexHeading identifies the format and the book's contents.
func (b *Book) indexHeading() []byte {
	var checksums []byte
	for _, block := range b.blocks {
		checksums = binary.LittleEndian.AppendUint32(checksums, block.CRC32)
	}
	return fmt.Appendf(nil, "gobble spelling index 1 %08x\n", crc32.ChecksumIEEE(checksums))
}

// MarshalIndex returns the book's index.
func (b *Book) MarshalIndex() ([]byte, error) {
	var entries [][2]string
	for _, packed := range b.blocks {
		block, err := unpack(packed)
		if err != nil {
			return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
		}
		for i := range block.ends {
			key, spellings := block.line(i)
			entries = append(entries, [2]string{key, spellings})
		}
	}
	slices.SortFunc(entries, func(a, b [2]string) int { return len(a[0]) - len(b[0]) })

	// Most words have no entry. In a sparse table, the search for such a word usually ends at its first slot.
	const slotsPerEntry = 3
	x := index{slots: make([]byte, (slotsPerEntry*len(entries)+1)*numberBytes)}
	heading := binary.LittleEndian.AppendUint32(b.indexHeading(), uint32(len(x.slots)/numberBytes))
	var text []byte
	for _, entry := range entries {
		for slot := range x.probe(entry[0]) {
			if binary.LittleEndian.Uint32(slot) == 0 {
				binary.LittleEndian.PutUint32(slot, uint32(len(heading)+len(x.slots)+len(text)))
				break
			}
		}
		text = append(append(append(append(text, entry[0]...), '\t'), entry[1]...), '\n')
	}
	return slices.Concat(heading, x.slots, text, b.indexHeading()), nil
}

// UseIndex makes the book look words up in an index, which must not change afterwards. It returns false, and changes
// nothing, if data is not a whole index of this book. It must be called before any lookup.
func (b *Book) UseIndex(data []byte) bool {
	heading := b.indexHeading()
	rest, matches := bytes.CutPrefix(data, heading)
	if !matches || !bytes.HasSuffix(rest, heading) {
		return false
	}
	slots := uint64(binary.LittleEndian.Uint32(rest))
	if slots == 0 || (slots+1)*numberBytes > uint64(len(rest)) {
		return false
	}
	b.index = &index{data, rest[numberBytes:][:slots*numberBytes]}
	return true
}

// probe yields the slots to try for a key, in order.
func (x *index) probe(key string) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		hash, count := fnv.New32a(), uint32(len(x.slots)/numberBytes)
		_, _ = hash.Write([]byte(key)) // writing to a hash cannot fail
		first := hash.Sum32() % count
		for i := range count {
			if !yield(x.slots[(first+i)%count*numberBytes:]) {
				return
			}
		}
	}
}

func (x *index) lookup(key string) []string {
	for slot := range x.probe(key) {
		position := uint64(binary.LittleEndian.Uint32(slot))
		if position == 0 || position >= uint64(len(x.data)) {
			break
		}
		line, _, _ := bytes.Cut(x.data[position:], []byte("\n"))
		if lineKey, spellings, _ := bytes.Cut(line, []byte("\t")); string(lineKey) == key {
			return strings.Split(string(spellings), "\t")
		}
	}
	return nil
}
