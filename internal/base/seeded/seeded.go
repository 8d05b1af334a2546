// Package seeded draws random numbers that a seed repeats on every machine.
package seeded

import (
	"crypto/sha256"
	"encoding/binary"
	"math/bits"
	"strings"
)

// Random is a SplitMix64 generator. It is spelled out here, and pinned by
// tests, because a seed must deal the same boards in every release, and Go
// does not promise that of its own ways of drawing from a range.
type Random struct{ state uint64 }

const goldenGamma = 0x9e3779b97f4a7c15

// New returns the generator for a seed made of any number of texts.
func New(parts ...string) Random {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return Random{binary.BigEndian.Uint64(sum[:])}
}

// Fork returns the n-th of the independent generators that stem from r, at no
// more cost for a large n. It leaves r as it is.
func (r *Random) Fork(n uint64) Random { return Random{mix(r.state + n*goldenGamma)} }

// Uint64 returns the next 64 random bits.
func (r *Random) Uint64() uint64 {
	r.state += goldenGamma
	return mix(r.state)
}

// Below returns a number from 0 to n-1. Its bias is under n in 2^64.
func (r *Random) Below(n int) int {
	high, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(high)
}

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Hash folds a value into a running hash.
func Hash(hash, value uint64) uint64 { return mix(hash + goldenGamma + value) }
