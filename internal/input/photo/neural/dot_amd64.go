//go:build !purego

package neural

import "golang.org/x/sys/cpu"

// dotProducts gives the result of dotProductsInGo, apart from rounding, several times faster.
func dotProducts(a, b, weights []float32, sums *[2 * outputsPerBlock]float32) {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		dotProductsAVX2(&a[0], &b[0], &weights[0], len(a), sums)
	} else {
		dotProductsInGo(a, b, weights, sums)
	}
}

// dotProductsAVX2 does no bounds checks, and n must be a multiple of vectorLength.
//
//go:noescape
func dotProductsAVX2(a, b, weights *float32, n int, sums *[2 * outputsPerBlock]float32)
