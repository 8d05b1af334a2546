package photo

import (
	"bytes"
	_ "embed"
	"errors"
	"strings"
	"sync"

	"gobble/internal/input/photo/neural"
)

// modelFile holds a line of labels, then the finder network, then the reader network. docs/photos.md describes how it
// is made.
//
//go:embed model.bin
var modelFile []byte

type model struct {
	// labels lists what a tile can show: "A", "a", "Qu", blockLabel or nothingLabel.
	labels         []string
	finder, reader neural.Network
}

const (
	blockLabel   = "."
	nothingLabel = "?"
)

var loadModel = sync.OnceValues(func() (*model, error) {
	labels, rest, _ := bytes.Cut(modelFile, []byte("\n"))
	data := bytes.NewReader(rest)
	finder, finderErr := neural.Read(data)
	reader, readerErr := neural.Read(data)
	return &model{strings.Fields(string(labels)), finder, reader}, errors.Join(finderErr, readerErr)
})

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
