package challenge

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"math/big"
	"slices"
	"unicode"
)

// This file packs small numbers into one big number. Each small number is a digit in a base of its own, so that no
// fraction of a bit is wasted. For example, 2 of 3 choices followed by 4 of 5 choices is stored as 2 + 3*4.

// usualCharacters are stored as one digit each: their index here. The first digit beyond them ends a text, and the
// second says that the code point of another character follows.
var usualCharacters = []rune("abcdefghijklmnopqrstuvwxyzäö/:=,0123456789")

const base = 62

type digit struct{ value, base int }

type writer struct{ digits []digit }

func (w *writer) put(value, base int) { w.digits = append(w.digits, digit{value, base}) }

func (w *writer) flag(set bool) {
	if set {
		w.put(1, 2)
	} else {
		w.put(0, 2)
	}
}

func (w *writer) text(text string) {
	end := len(usualCharacters)
	for _, r := range text {
		if at := slices.Index(usualCharacters, r); at >= 0 {
			w.put(at, end+2)
		} else {
			w.put(end+1, end+2)
			w.put(int(r), unicode.MaxRune+1)
		}
	}
	w.put(end, end+2)
}

// encode returns the big number with its checksum, in base 62. The highest digit is an extra 1, so a reader that is
// left with exactly 1 knows that it has read everything.
func (w *writer) encode(version string) string {
	n := big.NewInt(1)
	for _, d := range slices.Backward(w.digits) {
		n.Add(n.Mul(n, big.NewInt(int64(d.base))), big.NewInt(int64(d.value)))
	}
	return n.SetBytes(withChecksum(version, n.Bytes())).Text(base)
}

func withChecksum(version string, data []byte) []byte {
	return binary.BigEndian.AppendUint32(slices.Clip(data), crc32.ChecksumIEEE(append([]byte(version), data...)))
}

type reader struct{ rest *big.Int }

func newReader(version, text string) (r reader, ok bool) {
	n, ok := new(big.Int).SetString(text, base)
	if !ok || n.Sign() <= 0 || n.Text(base) != text {
		return r, false
	}
	checked := n.Bytes()
	data := checked[:max(len(checked)-crc32.Size, 0)]
	return reader{new(big.Int).SetBytes(data)}, bytes.Equal(checked, withChecksum(version, data))
}

func (r reader) take(base int) int {
	_, digit := r.rest.QuoRem(r.rest, big.NewInt(int64(base)), new(big.Int))
	return int(digit.Int64())
}

func (r reader) isExhausted() bool { return r.rest.Sign() == 0 }
func (r reader) isDone() bool      { return r.rest.Cmp(big.NewInt(1)) == 0 }

func (r reader) text() string {
	var text []rune
	for end := len(usualCharacters); !r.isExhausted(); {
		switch at := r.take(end + 2); {
		case at < end:
			text = append(text, usualCharacters[at])
		case at == end:
			return string(text)
		default:
			text = append(text, rune(r.take(unicode.MaxRune+1)))
		}
	}
	return ""
}
