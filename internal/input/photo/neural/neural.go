// Package neural runs a small convolutional neural network. internal/tools/phototrain trains and saves the networks.
package neural

import (
	"bytes"
	"encoding/binary"
	"fmt"
)

// Map is a grid of cells, stored row by row, with Depth values in each cell.
type Map struct {
	Width, Height, Depth int
	Values               []float32
}

// NewMap returns a map of zeros.
func NewMap(width, height, depth int) Map {
	return Map{width, height, depth, make([]float32, width*height*depth)}
}

// At returns the values of a cell.
func (m Map) At(x, y int) []float32 { return m.Values[(y*m.Width+x)*m.Depth:][:m.Depth] }

// layerHeader starts a layer in a file. It is followed by a scale for each output, a bias for each output, and the
// weights as signed bytes.
type layerHeader struct{ Side, Stride, Dilation, Inputs, Outputs uint16 }

type layer struct {
	side, stride, dilation, inputs int
	biases                         []float32
	// weights holds the kernel of each output in turn, ordered by row, column and input, and padded with zeros.
	weights []float32
}

// Network is a stack of convolutions, all but the last followed by a ReLU. It is safe for concurrent use.
type Network []layer

// Read reads one network, and leaves data at the start of the next.
func Read(data *bytes.Reader) (n Network, err error) {
	read := func(into any) {
		if err == nil {
			err = binary.Read(data, binary.LittleEndian, into)
		}
	}
	var layers uint16
	for read(&layers); len(n) < int(layers) && err == nil; {
		var s layerHeader
		read(&s)
		if s.Outputs%outputsPerBlock != 0 {
			return nil, fmt.Errorf("a layer has %d outputs, which is no multiple of %d", s.Outputs, outputsPerBlock)
		}
		l := layer{
			side: int(s.Side), stride: int(s.Stride), dilation: int(s.Dilation), inputs: int(s.Inputs),
			biases: make([]float32, s.Outputs),
		}
		scales, quantized := make([]float32, s.Outputs), make([]int8, int(s.Outputs)*l.patchSize())
		read(scales)
		read(l.biases)
		read(quantized)
		l.weights = make([]float32, len(scales)*l.paddedSize())
		for o, scale := range scales {
			kernel := l.weights[o*l.paddedSize():]
			for i, weight := range quantized[o*l.patchSize():][:l.patchSize()] {
				kernel[i] = float32(weight) * scale
			}
		}
		n = append(n, l)
	}
	return n, err
}

// Run applies the network to a map, and returns the output of the last layer.
func (n Network) Run(m Map) Map {
	for i, l := range n {
		m = l.run(m)
		if i < len(n)-1 {
			for j, value := range m.Values {
				m.Values[j] = max(value, 0)
			}
		}
	}
	return m
}

// patchSize returns how many input values one output value depends on.
func (l layer) patchSize() int { return l.side * l.side * l.inputs }

// vectorLength is how many values the processor multiplies at once.
const vectorLength = 8

// paddedSize returns patchSize, rounded up to whole vectors.
func (l layer) paddedSize() int {
	return (l.patchSize() + vectorLength - 1) / vectorLength * vectorLength
}

// padding returns the border of zeros that keeps a map the same size. A kernel with an even side has no padding.
func (l layer) padding() int { return l.side % 2 * (l.side / 2) * l.dilation }

// outputsPerBlock is how many outputs are computed together. For two cells at once, that fills the CPU's registers.
const outputsPerBlock = 4

func (l layer) run(in Map) Map {
	size := func(n int) int { return (n+2*l.padding()-l.dilation*(l.side-1)-1)/l.stride + 1 }
	out := NewMap(size(in.Width), size(in.Height), len(l.biases))
	a, b := make([]float32, l.paddedSize()), make([]float32, l.paddedSize())
	var sums [2 * outputsPerBlock]float32
	for cell, cells := 0, out.Width*out.Height; cell < cells; cell += 2 {
		next := min(cell+1, cells-1)
		l.gather(a, in, cell%out.Width, cell/out.Width)
		l.gather(b, in, next%out.Width, next/out.Width)
		outA, outB := out.Values[cell*out.Depth:], out.Values[next*out.Depth:]
		for o := 0; o < out.Depth; o += outputsPerBlock {
			dotProducts(a, b, l.weights[o*len(a):], &sums)
			for i, bias := range l.biases[o : o+outputsPerBlock] {
				outA[o+i], outB[o+i] = sums[i]+bias, sums[outputsPerBlock+i]+bias
			}
		}
	}
	return out
}

// gather copies into patch the input values that the output at x, y depends on.
func (l layer) gather(patch []float32, in Map, x, y int) {
	left, top := x*l.stride-l.padding(), y*l.stride-l.padding()
	for row := range l.side {
		y, part := top+row*l.dilation, patch[row*l.side*l.inputs:][:l.side*l.inputs]
		if l.dilation == 1 && y >= 0 && y < in.Height && left >= 0 && left+l.side <= in.Width {
			copy(part, in.Values[(y*in.Width+left)*in.Depth:])
			continue
		}
		clear(part)
		for col := range l.side {
			if x := left + col*l.dilation; x >= 0 && y >= 0 && x < in.Width && y < in.Height {
				copy(part[col*l.inputs:], in.At(x, y))
			}
		}
	}
}

// dotProductsInGo stores the dot products of a with the next four kernels in weights, followed by the same for b.
func dotProductsInGo(a, b, weights []float32, sums *[2 * outputsPerBlock]float32) {
	n := len(a)
	b, w0, w1, w2, w3 := b[:n], weights[:n], weights[n:][:n], weights[2*n:][:n], weights[3*n:][:n]
	var a0, a1, a2, a3, b0, b1, b2, b3 float32
	for i, x := range a {
		y := b[i]
		a0, b0 = a0+x*w0[i], b0+y*w0[i]
		a1, b1 = a1+x*w1[i], b1+y*w1[i]
		a2, b2 = a2+x*w2[i], b2+y*w2[i]
		a3, b3 = a3+x*w3[i], b3+y*w3[i]
	}
	*sums = [...]float32{a0, a1, a2, a3, b0, b1, b2, b3}
}
