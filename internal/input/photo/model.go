package photo

import (
	"bytes"
	_ "embed"
	"errors"
	"math"
	"slices"
	"strings"
	"sync"

	"gobble/internal/input/photo/neural"
)

// Each model file holds a line of labels and then two networks. docs/photos.md describes how they are made.
var (
	//go:embed model.bin
	diceFile []byte
	//go:embed flat.bin
	flatFile []byte
)

type model struct {
	// labels lists what the reader can see on a tile: "A", "a", "Qu", blockLabel or nothingLabel.
	labels []string
	// symbols lists what the text network spells with. The first one is only a separator.
	symbols                     []string
	finder, reader, text, marks neural.Network
}

const (
	blockLabel   = "."
	nothingLabel = "?"
)

var loadModel = sync.OnceValues(func() (*model, error) {
	var m model
	var diceErr, flatErr error
	m.labels, m.finder, m.reader, diceErr = readModelFile(diceFile)
	m.symbols, m.text, m.marks, flatErr = readModelFile(flatFile)
	return &m, errors.Join(diceErr, flatErr)
})

func readModelFile(file []byte) (labels []string, first, second neural.Network, err error) {
	line, rest, _ := bytes.Cut(file, []byte("\n"))
	data := bytes.NewReader(rest)
	first, firstErr := neural.Read(data)
	second, secondErr := neural.Read(data)
	return strings.Fields(string(line)), first, second, errors.Join(firstErr, secondErr)
}

// softmax turns a network's outputs into probabilities.
func softmax(logits []float32) []float64 {
	probabilities, top, total := make([]float64, len(logits)), slices.Max(logits), 0.0
	for i, value := range logits {
		probabilities[i] = math.Exp(float64(value - top))
		total += probabilities[i]
	}
	for i := range probabilities {
		probabilities[i] /= total
	}
	return probabilities
}

// normalised gives each colour channel a mean of 0, and the whole crop a standard deviation of about 1.
func normalised(crop neural.Map) neural.Map {
	var means [3]float32
	for i, value := range crop.Values {
		means[i%3] += value / float32(crop.Width*crop.Height)
	}
	var squares float64
	for i := range crop.Values {
		crop.Values[i] -= means[i%3]
		squares += float64(crop.Values[i] * crop.Values[i])
	}
	deviation := float32(math.Sqrt(squares/float64(len(crop.Values))) + 0.01)
	for i := range crop.Values {
		crop.Values[i] /= deviation
	}
	return crop
}

// parallelMap calls work on all the items concurrently, and returns the results in order.
func parallelMap[Item, Result any](items []Item, work func(Item) Result) []Result {
	results := make([]Result, len(items))
	var all sync.WaitGroup
	for i, item := range items {
		all.Go(func() { results[i] = work(item) })
	}
	all.Wait()
	return results
}
