//go:build !amd64 || purego

package neural

func dotProducts(a, b, weights []float32, sums *[2 * outputsPerBlock]float32) {
	dotProductsInGo(a, b, weights, sums)
}
