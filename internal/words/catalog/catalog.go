// Package catalog finds the installed languages and their word lists, and adds and removes languages.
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
	"gobble/internal/words/spelling"
)

// Pack is an installed language. Its lists are loaded on first use.
type Pack struct {
	Language *language.Language
	Manifest langpack.Manifest
	// Lexicon returns the language's own word list.
	Lexicon func() (*lexicon.Lexicon, error)
	// Wording returns the text of the printed pages in this language.
	Wording func() *langpack.Wording
	// Spellings returns the real spellings of the language's words, or nil if it has none.
	Spellings func() *spelling.Book
	// Dir is the folder of an added language, and "" for a built-in one.
	Dir string

	folder   fs.FS
	compiled *compiledList // nil for a built-in language
	// optional holds a function that reads each of the langpack.ShortLists once, by the list's name.
	optional map[string]func() (*lexicon.Lexicon, error)
}

// CheckedLexicon is like Lexicon, but also verifies the checksum of the compiled list, which takes longer. It finds and
// repairs damage that has not changed the file's size or timestamps.
func (p *Pack) CheckedLexicon() (*lexicon.Lexicon, error) {
	if p.compiled == nil {
		return p.Lexicon()
	}
	return p.compiled.load(lexicon.ChecksumMatches)
}

// Notice returns the credits and licences of the word lists, or "" if there are none.
func (p *Pack) Notice() (string, error) { return langpack.ReadNotice(p.folder) }

// Blocked returns the words that family mode excludes, or nil if the language lists none.
func (p *Pack) Blocked() (*lexicon.Lexicon, error) { return p.Optional(langpack.BlockedFile) }

// OwnFile returns one of the small files of the language's folder, or nil if it has none.
func (p *Pack) OwnFile(name string) []byte {
	data, _ := fs.ReadFile(p.folder, name) // an error is reported where the file is used
	return data
}

// Optional returns one of the langpack.ShortLists, or nil if the language lacks it.
func (p *Pack) Optional(name string) (*lexicon.Lexicon, error) {
	list, err := p.optional[name]()
	if err != nil && p.Dir != "" {
		err = &BrokenError{p.Language.Code, p.Dir, err}
	}
	return list, err
}

// Nodes finds the words of one of the langpack.ShortLists in a lexicon. It returns nil if the language lacks the list.
func (p *Pack) Nodes(list string, in *lexicon.Lexicon) (lexicon.NodeSet, error) {
	if own, err := p.Lexicon(); err == nil && p.Dir == "" && in.SharesNodes(own) {
		if set, err := langpack.ReadNodes(p.folder, list, own); set != nil || err != nil {
			return set, err
		}
	}
	words, err := p.Optional(list)
	if words == nil {
		return nil, err
	}
	return in.Find(words), nil
}

// UnknownError says that a language is not installed.
type UnknownError struct {
	Name      string
	Installed []string
}

func (e *UnknownError) Error() string {
	code := strings.ToLower(e.Name)
	if !langpack.IsCode(code) {
		code = "CODE"
	}
	return fmt.Sprintf("the language %q is not installed; choose from %s, "+
		"or add it from a word list: gobble lang add %s FILE", e.Name, strings.Join(e.Installed, ", "), code)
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

// WithAdded returns the catalog of the built-in languages and the languages that were added in a data folder. It calls
// note when it repairs a language.
func WithAdded(dataDir func() (string, error), note func(string)) *Catalog {
	return &Catalog{dataDir: dataDir, cacheDir: storage.CacheDir, note: note, open: map[string]*Pack{}}
}

// Codes returns the code of every installed language, including broken ones. The fixed languages come first, then the
// added ones, and then the packed ones that no added language has replaced.
func (c *Catalog) Codes() []string {
	codes := append(fixedCodes(), c.addedCodes()...)
	isReplaced := func(code string) bool { return slices.Contains(codes, code) }
	return append(codes, slices.DeleteFunc(packedCodes(), isReplaced)...)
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
	at, err := c.folderOf(code)
	return err == nil && !IsFixed(code) && at.isInstalled()
}

// remember makes the pack's code refer to the pack for the rest of the run.
func (c *Catalog) remember(pack *Pack) {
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
	pack.optional = map[string]func() (*lexicon.Lexicon, error){}
	for _, name := range langpack.ShortLists() {
		pack.optional[name] = sync.OnceValues(func() (*lexicon.Lexicon, error) {
			return langpack.ReadOptional(lang, folder, name)
		})
	}
	pack.Wording = sync.OnceValue(func() *langpack.Wording { return c.ownWording(pack) })
	pack.Spellings = sync.OnceValue(func() *spelling.Book { return c.openSpellings(pack) })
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

// Find returns the language that a person means by "fi", "FI", "fi_FI.UTF-8", "finnish" or "suomi". An added language
// with that code or name is preferred to a packed one.
func (c *Catalog) Find(name string) (*Pack, error) {
	locale := AsCode(name)
	baseCode, _, _ := strings.Cut(locale, "-")
	isWanted := func(other string) bool { return strings.EqualFold(other, strings.TrimSpace(name)) }
	isNamed := func(pack *Pack, err error) bool {
		return err == nil && (isWanted(pack.Language.Name) || slices.ContainsFunc(pack.Language.Aliases, isWanted))
	}
	for _, code := range []string{locale, baseCode} {
		if IsFixed(code) || c.isAdded(code) {
			return c.Open(code)
		}
	}
	// The code of a packed language is never the name of a fixed one, so the fixed ones need not be opened for it.
	others := c.addedCodes()
	if !isPacked(baseCode) {
		others = append(fixedCodes(), others...)
	}
	for _, code := range others {
		if isNamed(c.Open(code)) {
			return c.Open(code)
		}
	}
	for _, code := range packedCodes() {
		if code == baseCode || (!isPacked(baseCode) && isNamed(c.openBuiltIn(code))) {
			return c.Open(code)
		}
	}
	return nil, &UnknownError{name, c.Codes()}
}

// AsCode converts a locale such as "pt_BR.UTF-8" to the form of a language code: "pt-br".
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

// Summary holds the facts about a language. For a broken language, Error is set and most other fields are empty.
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

// Summary reads and checks a whole language, and returns the facts about it. For a broken language it returns the error
// too, for the caller to put into words as Summary.Error.
func (c *Catalog) Summary(code string) (Summary, error) {
	entry := Summary{Code: code, BuiltIn: c.isBuiltIn(code)}
	pack, err := c.Open(code)
	if err != nil {
		return entry, err
	}
	entry.Name, entry.Alphabet, entry.Folder = pack.Language.Name, pack.Manifest.Alphabet, pack.Dir
	entry.Source, entry.Licence = pack.Manifest.Source, pack.Manifest.Licence
	words, err := pack.CheckedLexicon()
	if err != nil {
		return entry, err
	}
	entry.Words, entry.CommonWords, entry.Fingerprint = words.Len(), words.CommonLen(), words.Fingerprint()
	return entry, nil
}

// ParseCode parses a board code in exactly the form that Board.Code writes.
func (c *Catalog) ParseCode(text string) (board.Board, error) {
	code, rows, _ := strings.Cut(text, ":")
	// The code becomes part of a path, so accept only the code of an installed language.
	if installed := c.Codes(); !slices.Contains(installed, code) {
		return board.Board{}, &UnknownError{Name: code, Installed: installed}
	}
	lang, err := c.Language(code)
	if err != nil {
		return board.Board{}, err
	}
	return board.ParseRows(lang, rows, nil)
}
