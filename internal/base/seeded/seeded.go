// Package seeded generates random numbers that are the same on every machine for a given seed.
package seeded

import (
	"crypto/sha256"
	"encoding/binary"
	"math/bits"
	"strings"
)

// Random is a SplitMix64 generator. It is implemented here, and tests fix its output, because a seed must deal the
// same boards in every release. The standard library does not promise that its methods for picking a number in a
// range will stay the same.
type Random struct{ state uint64 }

const goldenGamma = 0x9e3779b97f4a7c15

// New returns a generator whose seed is made from any number of strings.
func New(parts ...string) Random {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return Random{binary.BigEndian.Uint64(sum[:])}
}

// Fork returns the n-th independent generator derived from r. It takes constant time, and does not change r.
func (r *Random) Fork(n uint64) Random { return Random{mix(r.state + n*goldenGamma)} }

// Uint64 returns the next 64 random bits.
func (r *Random) Uint64() uint64 {
	r.state += goldenGamma
	return mix(r.state)
}

// Below returns a number from 0 to n-1. Its bias is less than n/2^64.
func (r *Random) Below(n int) int {
	high, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(high)
}

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Hash mixes a value into a running hash.
func Hash(hash, value uint64) uint64 { return mix(hash + goldenGamma + value) }
