// Package catalog finds the installed languages and their word lists.
package catalog

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"gobble/dict"
	"gobble/internal/langpack"
	"gobble/internal/language"
	"gobble/internal/lexicon"
)

// Pack is an installed language. Its lists are opened when first asked for.
type Pack struct {
	Language *language.Language
	Manifest langpack.Manifest
	// Lexicon returns the language's own word list.
	Lexicon func() (*lexicon.Lexicon, error)

	folder fs.FS
}

// Notice returns the credits and licences of the word lists, or "" if there are none.
func (p *Pack) Notice() (string, error) {
	text, err := fs.ReadFile(p.folder, langpack.NoticeFile)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return string(text), err
}

// Blocked returns the words unfit for a classroom, or nil if the language lists none.
func (p *Pack) Blocked() (*lexicon.Lexicon, error) {
	blocked, err := langpack.ReadList(p.Language, p.folder, langpack.BlockedFile, false)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return blocked, err
}

// UnknownError is a language that is not installed.
type UnknownError struct {
	Name      string
	Installed []string
}

func (e *UnknownError) Error() string {
	return fmt.Sprintf("the language %q is not installed; choose from %s", e.Name, strings.Join(e.Installed, ", "))
}

// Catalog opens each language once. It is safe for concurrent use.
type Catalog struct {
	mutex sync.Mutex
	open  map[string]*Pack
}

// New returns the catalog of the built-in languages.
func New() *Catalog { return &Catalog{open: map[string]*Pack{}} }

// Codes returns the code of every installed language, sorted.
func (c *Catalog) Codes() []string { return slices.Sorted(maps.Keys(dict.Lexicons)) }

// Open returns the language with exactly this code.
func (c *Catalog) Open(code string) (*Pack, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if pack, ok := c.open[code]; ok {
		return pack, nil
	}
	compiled, ok := dict.Lexicons[code]
	if !ok {
		return nil, &UnknownError{code, c.Codes()}
	}
	folder, err := fs.Sub(dict.Files, code)
	if err != nil {
		return nil, err
	}
	pack, err := openFolder(code, folder)
	if err != nil {
		return nil, fmt.Errorf("language %s: %w", code, err)
	}
	pack.Lexicon = sync.OnceValues(func() (*lexicon.Lexicon, error) { return lexicon.Open(compiled) })
	c.open[code] = pack
	return pack, nil
}

func openFolder(code string, folder fs.FS) (*Pack, error) {
	manifest, err := langpack.ReadManifest(folder)
	if err != nil {
		return nil, err
	}
	lang, err := manifest.Language(code)
	return &Pack{Language: lang, Manifest: manifest, folder: folder}, err
}

// Language returns the language with exactly this code.
func (c *Catalog) Language(code string) (*language.Language, error) {
	pack, err := c.Open(code)
	if err != nil {
		return nil, err
	}
	return pack.Language, nil
}

// Find returns the language that a person means by "fi", "FI", "fi_FI.UTF-8", "finnish" or "suomi".
func (c *Catalog) Find(name string) (*Pack, error) {
	wanted := strings.ToLower(strings.TrimSpace(name))
	codes := c.Codes()
	locale, _, _ := strings.Cut(strings.ReplaceAll(wanted, "_", "-"), ".")
	bare, _, _ := strings.Cut(locale, "-")
	for _, code := range []string{locale, bare} {
		if slices.Contains(codes, code) {
			return c.Open(code)
		}
	}
	for _, code := range codes {
		pack, err := c.Open(code)
		if err == nil && (strings.EqualFold(pack.Language.Name, wanted) || slices.Contains(pack.Language.Aliases, wanted)) {
			return pack, nil
		}
	}
	return nil, &UnknownError{name, codes}
}

// WithLetter returns the code of a language whose alphabet has r, or "".
func (c *Catalog) WithLetter(r rune) string {
	for _, code := range c.Codes() {
		if lang, err := c.Language(code); err == nil {
			if _, ok := lang.Letter(lang.Lower(r)); ok {
				return code
			}
		}
	}
	return ""
}
