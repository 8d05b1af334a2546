package neural

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestALayerComputesAConvolution(t *testing.T) {
	// The four outputs take the top left, the middle, the bottom right, and everything.
	weights := make([]int8, 4*9)
	weights[0], weights[9+4], weights[18+8] = 1, 1, -1
	copy(weights[27:], slices.Repeat([]int8{1}, 9))
	var file bytes.Buffer
	for _, part := range []any{uint16(1), layerHeader{3, 2, 1, 1, 4}, []float32{1, 1, 1, 0.5}, []float32{0, 100, 0, 0},
		weights} {
		if err := binary.Write(&file, binary.LittleEndian, part); err != nil {
			t.Fatal(err)
		}
	}
	n, err := Read(bytes.NewReader(file.Bytes()))
	if err != nil {
		t.Fatal(err)
	}
	got := n.Run(Map{5, 2, 1, []float32{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}})
	want := []float32{0, 101, -7, 8, 0, 103, -9, 16.5, 0, 105, 0, 14}
	if got.Width != 3 || !slices.Equal(got.Values, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if _, err := Read(bytes.NewReader(file.Bytes()[:file.Len()-1])); err == nil {
		t.Error("a file that is cut short was read")
	}
}

func TestDotProductsAgreeWithPlainGo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for n := vectorLength; n < 200; n += vectorLength {
		// Small whole numbers add up without rounding, in any order.
		values := make([]float32, (2+outputsPerBlock)*n)
		for i := range values {
			values[i] = float32(random.IntN(200) - 100)
		}
		var got, want [2 * outputsPerBlock]float32
		dotProducts(values[:n], values[n:2*n], values[2*n:], &got)
		dotProductsInGo(values[:n], values[n:2*n], values[2*n:], &want)
		if got != want {
			t.Errorf("with %d inputs: got %v, want %v", n, got, want)
		}
	}
}
