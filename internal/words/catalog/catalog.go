// Package catalog finds the installed languages and their word lists, and adds
// and removes languages.
package catalog

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
	"gobble/internal/system/storage"
	"gobble/internal/words/langpack"
)

// Pack is an installed language. Its lists are opened when first asked for.
type Pack struct {
	Language *language.Language
	Manifest langpack.Manifest
	// Lexicon returns the language's own word list.
	Lexicon func() (*lexicon.Lexicon, error)
	// Wording returns what its pages say.
	Wording func() *langpack.Wording
	// Dir is the folder of an added language, and "" for a built-in one.
	Dir string

	folder   fs.FS
	compiled *compiledList // nil for a built-in language
}

// CheckedLexicon is Lexicon for when there is time to read every byte. It also
// finds, and mends, damage that the file system has kept no trace of.
func (p *Pack) CheckedLexicon() (*lexicon.Lexicon, error) {
	if p.compiled == nil {
		return p.Lexicon()
	}
	return p.compiled.load(lexicon.ChecksumMatches)
}

// Notice returns the credits and licences of the word lists, or "" if there are none.
func (p *Pack) Notice() (string, error) { return langpack.ReadNotice(p.folder) }

// Blocked returns the words that are kept out of a classroom, or nil if the language lists none.
func (p *Pack) Blocked() (*lexicon.Lexicon, error) { return p.Optional(langpack.BlockedFile) }

// OwnFile returns one of the small files of the language's folder, or nil if it has none.
func (p *Pack) OwnFile(name string) []byte {
	data, _ := fs.ReadFile(p.folder, name) // a fault is reported where the file is used
	return data
}

// Optional returns one of the lists that langpack.ReadOptional reads.
func (p *Pack) Optional(name string) (*lexicon.Lexicon, error) {
	list, err := langpack.ReadOptional(p.Language, p.folder, name)
	if err != nil && p.Dir != "" {
		err = &BrokenError{p.Language.Code, p.Dir, err}
	}
	return list, err
}

// UnknownError is a language that is not installed.
type UnknownError struct {
	Name      string
	Installed []string
}

func (e *UnknownError) Error() string {
	code := strings.ToLower(e.Name)
	if !langpack.IsCode(code) {
		code = "CODE"
	}
	return fmt.Sprintf("the language %q is not installed; choose from %s, or add it from a word list: gobble lang add %s FILE",
		e.Name, strings.Join(e.Installed, ", "), code)
}

// Catalog opens each language once. It is safe for concurrent use.
type Catalog struct {
	dataDir, cacheDir func() (string, error)
	note              func(string)

	mutex sync.Mutex
	open  map[string]*Pack
}

// New returns the catalog of the built-in languages.
func New() *Catalog {
	none := func() (string, error) { return "", errors.New("this program takes no added languages") }
	return &Catalog{dataDir: none, cacheDir: none, open: map[string]*Pack{}}
}

// WithAdded returns the catalog of the built-in languages and of those added
// under a data folder. It tells note when it mends one.
func WithAdded(dataDir func() (string, error), note func(string)) *Catalog {
	return &Catalog{dataDir: dataDir, cacheDir: storage.CacheDir, note: note, open: map[string]*Pack{}}
}

// Codes returns the code of every installed language, broken or not: the
// fixed ones, the added ones, and the packed ones that those have not replaced.
func (c *Catalog) Codes() []string {
	codes := append(fixedCodes(), c.addedCodes()...)
	return append(codes, slices.DeleteFunc(packedCodes(), func(code string) bool { return slices.Contains(codes, code) })...)
}

// Open returns the language with exactly this code.
func (c *Catalog) Open(code string) (*Pack, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if pack, ok := c.open[code]; ok {
		return pack, nil
	}
	open := c.openAdded
	if c.isBuiltIn(code) {
		open = c.openBuiltIn
	}
	pack, err := open(code)
	if err != nil {
		return nil, err
	}
	c.open[code] = pack
	return pack, nil
}

func (c *Catalog) isBuiltIn(code string) bool {
	return IsFixed(code) || (isPacked(code) && !c.isAdded(code))
}

func (c *Catalog) isAdded(code string) bool {
	at, err := c.place(code)
	return err == nil && !IsFixed(code) && at.isTaken()
}

// keep makes a code mean a language for the rest of the run.
func (c *Catalog) keep(pack *Pack) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.open[pack.Language.Code] = pack
}

func (c *Catalog) openFolder(code string, folder fs.FS) (*Pack, error) {
	manifest, err := langpack.ReadManifest(folder)
	if err != nil {
		return nil, err
	}
	lang, err := manifest.Language(code)
	pack := &Pack{Language: lang, Manifest: manifest, folder: folder}
	pack.Wording = sync.OnceValue(func() *langpack.Wording { return c.ownWording(pack) })
	return pack, err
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
// An added language of that code or name comes before a packed one.
func (c *Catalog) Find(name string) (*Pack, error) {
	locale := AsCode(name)
	bare, _, _ := strings.Cut(locale, "-")
	isWanted := func(other string) bool { return strings.EqualFold(other, strings.TrimSpace(name)) }
	isNamed := func(pack *Pack, err error) bool {
		return err == nil && (isWanted(pack.Language.Name) || slices.ContainsFunc(pack.Language.Aliases, isWanted))
	}
	for _, code := range []string{locale, bare} {
		if IsFixed(code) || c.isAdded(code) {
			return c.Open(code)
		}
	}
	// A fixed language has no name that is the code of a packed one.
	others := c.addedCodes()
	if !isPacked(bare) {
		others = append(fixedCodes(), others...)
	}
	for _, code := range others {
		if isNamed(c.Open(code)) {
			return c.Open(code)
		}
	}
	for _, code := range packedCodes() {
		if code == bare || (!isPacked(bare) && isNamed(c.openBuiltIn(code))) {
			return c.Open(code)
		}
	}
	return nil, &UnknownError{name, c.Codes()}
}

// AsCode writes a locale such as "pt_BR.UTF-8" the way that codes are written: "pt-br".
func AsCode(name string) string {
	code, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(strings.TrimSpace(name)), "_", "-"), ".")
	return code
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

// Summary is the facts about a language. A broken language has little but its Error.
type Summary struct {
	Code        string `json:"code"`
	Name        string `json:"name"`
	Words       int    `json:"words"`
	CommonWords int    `json:"common_words"`
	Fingerprint string `json:"fingerprint"`
	Source      string `json:"source"`
	Licence     string `json:"licence"`
	Alphabet    string `json:"alphabet"`
	BuiltIn     bool   `json:"built_in"`
	Folder      string `json:"folder,omitempty"`
	Error       string `json:"error,omitempty"`
}

// Summary reads a language through, and sums it up.
func (c *Catalog) Summary(code string) Summary {
	entry := Summary{Code: code, BuiltIn: c.isBuiltIn(code)}
	pack, err := c.Open(code)
	if err != nil {
		entry.Error = err.Error()
		return entry
	}
	entry.Name, entry.Alphabet, entry.Folder = pack.Language.Name, pack.Manifest.Alphabet, pack.Dir
	entry.Source, entry.Licence = pack.Manifest.Source, pack.Manifest.Licence
	words, err := pack.CheckedLexicon()
	if err != nil {
		entry.Error = err.Error()
		return entry
	}
	entry.Words, entry.CommonWords, entry.Fingerprint = words.Len(), words.CommonLen(), words.Fingerprint()
	return entry
}

// ParseCode reads a board's code, exactly as Code writes it.
func (c *Catalog) ParseCode(text string) (board.Board, error) {
	code, rows, _ := strings.Cut(text, ":")
	// An added language is a folder, so only a known code may be opened.
	if installed := c.Codes(); !slices.Contains(installed, code) {
		return board.Board{}, &UnknownError{Name: code, Installed: installed}
	}
	lang, err := c.Language(code)
	if err != nil {
		return board.Board{}, err
	}
	return board.ParseRows(lang, rows, nil)
}
