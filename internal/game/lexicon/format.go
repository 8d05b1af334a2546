package lexicon

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"unsafe"
)

// The compiled form is a header, the nodes, and then the wide letters if there
// are any. Every number is little-endian.
type header struct {
	Magic   [8]byte
	Version uint32
	// Checksum is the CRC-32 (IEEE) of everything that follows it.
	Checksum    uint32
	Nodes       uint32
	WideNodes   uint32
	Words       uint32
	CommonWords uint32
	Fingerprint [fingerprintBytes]byte
}

const (
	formatVersion = 1
	headerBytes   = int(unsafe.Sizeof(header{}))
	checksumAt    = unsafe.Offsetof(header{}.Checksum)
	checkedFrom   = unsafe.Offsetof(header{}.Nodes)
	nodeBytes     = int(unsafe.Sizeof(Node{}))
)

var magic = [8]byte{'G', 'O', 'B', 'B', 'L', 'E', 'X', 0}

// ErrDamaged is returned for data that is not a complete compiled list in this format.
var ErrDamaged = errors.New("the compiled word list is damaged")

// Marshal returns the compiled form.
func (x *Lexicon) Marshal() []byte {
	if x.isView() {
		x = x.clone()
	}
	x.Fingerprint()
	order := binary.LittleEndian
	data := make([]byte, headerBytes, headerBytes+len(x.nodes)*nodeBytes+len(x.wide)*4)
	for _, node := range x.nodes {
		data = order.AppendUint32(order.AppendUint32(data, node.Letters), node.Link)
	}
	for _, letters := range x.wide {
		data = order.AppendUint32(data, letters)
	}
	// Encoding a fixed-size value into enough room cannot fail.
	_, _ = binary.Encode(data, order, header{
		Magic: magic, Version: formatVersion, Fingerprint: x.fingerprint,
		Nodes: uint32(len(x.nodes)), WideNodes: uint32(len(x.wide)),
		Words: uint32(x.Len()), CommonWords: uint32(x.CommonLen()),
	})
	order.PutUint32(data[checksumAt:], crc32.ChecksumIEEE(data[checkedFrom:]))
	return data
}

// Open uses a compiled list in place. It reads only the header, so that a run touches just the memory pages it needs.
// Neither Open nor the solver validates the nodes, so the caller must know that Marshal wrote data. A checksum is not
// enough, because whoever changes the data can change its checksum too. The caller must not change data afterwards.
func Open(data []byte) (*Lexicon, error) {
	var h header
	if _, err := binary.Decode(data, binary.LittleEndian, &h); err != nil || h.Magic != magic {
		return nil, fmt.Errorf("%w: it has no header", ErrDamaged)
	}
	if h.Version != formatVersion {
		return nil, fmt.Errorf("%w: its format is %d, not %d", ErrDamaged, h.Version, formatVersion)
	}
	wideFrom := int64(headerBytes) + int64(h.Nodes)*int64(nodeBytes)
	wantLength := wideFrom + int64(h.WideNodes)*4
	if h.Nodes == 0 || (h.WideNodes != 0 && h.WideNodes != h.Nodes) || int64(len(data)) != wantLength {
		return nil, fmt.Errorf("%w: its length is wrong", ErrDamaged)
	}
	x := &Lexicon{nodes: asSlice[Node](data[headerBytes:wideFrom]), wide: asSlice[uint32](data[wideFrom:])}
	x.countOnce.Do(func() { x.words, x.common = int(h.Words), int(h.CommonWords) })
	x.fingerprintOnce.Do(func() { x.fingerprint = h.Fingerprint })
	return x, nil
}

// ChecksumMatches reads all of a compiled list, and reports whether it is free of accidental corruption.
func ChecksumMatches(data []byte) bool {
	return len(data) >= headerBytes &&
		binary.LittleEndian.Uint32(data[checksumAt:]) == crc32.ChecksumIEEE(data[checkedFrom:])
}

// asSlice returns data as a slice of T. It copies only if data is misaligned or the processor is big-endian.
func asSlice[T Node | uint32](data []byte) []T {
	if len(data) == 0 {
		return nil
	}
	var item T
	count := len(data) / int(unsafe.Sizeof(item))
	start := unsafe.Pointer(unsafe.SliceData(data))
	if uintptr(start)%unsafe.Alignof(item) == 0 && binary.NativeEndian.Uint16([]byte{1, 0}) == 1 {
		return unsafe.Slice((*T)(start), count)
	}
	items := make([]T, count)
	_, _ = binary.Decode(data, binary.LittleEndian, items) // data holds exactly count items
	return items
}
