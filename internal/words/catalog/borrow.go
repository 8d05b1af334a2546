package catalog

import (
	"fmt"
	"os"
	"reflect"
	"sync"

	"gobble/internal/game/lexicon"
	"gobble/internal/words/langpack"
)

// Borrow makes an added language's code mean the language in a folder, for this
// run alone. It installs nothing. An installed one that is defined alike is kept.
func (c *Catalog) Borrow(code, dir string) (*Pack, error) {
	pack, err := openFolder(code, os.DirFS(dir))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	if installed, err := c.Open(code); err == nil && reflect.DeepEqual(installed.Manifest, pack.Manifest) {
		return installed, nil
	}
	pack.Dir = dir
	pack.Lexicon = sync.OnceValues(func() (*lexicon.Lexicon, error) {
		words, err := langpack.Compile(pack.Language, pack.folder)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", dir, err)
		}
		return words, nil
	})
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.open[code] = pack
	return pack, nil
}
