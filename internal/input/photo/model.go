package photo

import (
	"bytes"
	_ "embed"
	"errors"
	"strings"
	"sync"

	"gobble/internal/input/photo/neural"
)

// modelFile is a line of labels, and then the finder and the reader. docs/photos.md says how it is made.
//
//go:embed model.bin
var modelFile []byte

type model struct {
	// labels are what a tile can show: "A", "a", "Qu", or one of the two below.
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

// sideBySide returns the results of work on each of some items.
func sideBySide[Item, Result any](items []Item, work func(Item) Result) []Result {
	results := make([]Result, len(items))
	var all sync.WaitGroup
	for i, item := range items {
		all.Go(func() { results[i] = work(item) })
	}
	all.Wait()
	return results
}
