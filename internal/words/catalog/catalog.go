// Package catalog finds the installed languages and their word lists, and adds
// and removes languages.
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
	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
	"gobble/internal/input/table"
	"gobble/internal/words/langpack"
)

// Pack is an installed language. Its lists are opened when first asked for.
type Pack struct {
	Language *language.Language
	Manifest langpack.Manifest
	// Lexicon returns the language's own word list.
	Lexicon func() (*lexicon.Lexicon, error)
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
	return p.compiled.load(lexicon.ChecksumHolds)
}

// Notice returns the credits and licences of the word lists, or "" if there are none.
func (p *Pack) Notice() (string, error) { return langpack.ReadNotice(p.folder) }

// Blocked returns the words that are kept out of a classroom, or nil if the language lists none.
func (p *Pack) Blocked() (*lexicon.Lexicon, error) { return p.Optional(langpack.BlockedFile) }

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
	dataDir func() (string, error)
	note    func(string)

	mutex sync.Mutex
	open  map[string]*Pack
}

// New returns the catalog of the built-in languages.
func New() *Catalog {
	return WithAdded(func() (string, error) { return "", errors.New("this program takes no added languages") }, nil)
}

// WithAdded returns the catalog of the built-in languages and of those added
// under a data folder. It tells note when it mends one.
func WithAdded(dataDir func() (string, error), note func(string)) *Catalog {
	return &Catalog{dataDir: dataDir, note: note, open: map[string]*Pack{}}
}

// IsBuiltIn reports whether a code is that of a language inside the program.
func IsBuiltIn(code string) bool { return dict.Lexicons()[code] != nil }

// Codes returns the code of every installed language, broken or not: the
// built-in ones, sorted, and then the added ones.
func (c *Catalog) Codes() []string {
	return append(slices.Sorted(maps.Keys(dict.Lexicons())), c.addedCodes()...)
}

// Open returns the language with exactly this code.
func (c *Catalog) Open(code string) (*Pack, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if pack, ok := c.open[code]; ok {
		return pack, nil
	}
	open := c.openAdded
	if IsBuiltIn(code) {
		open = openBuiltIn
	}
	pack, err := open(code)
	if err != nil {
		return nil, err
	}
	c.open[code] = pack
	return pack, nil
}

func openBuiltIn(code string) (*Pack, error) {
	folder, err := fs.Sub(dict.Files, code)
	if err != nil {
		return nil, err
	}
	pack, err := openFolder(code, folder)
	if err != nil {
		return nil, fmt.Errorf("language %s: %w", code, err)
	}
	pack.Lexicon = sync.OnceValues(func() (*lexicon.Lexicon, error) { return lexicon.Open(dict.Lexicons()[code]) })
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
	locale := AsCode(name)
	bare, _, _ := strings.Cut(locale, "-")
	for _, code := range []string{locale, bare} {
		if c.Has(code) {
			return c.Open(code)
		}
	}
	codes := c.Codes()
	isWanted := func(other string) bool { return strings.EqualFold(other, strings.TrimSpace(name)) }
	for _, code := range codes {
		pack, err := c.Open(code)
		if err == nil && (isWanted(pack.Language.Name) || slices.ContainsFunc(pack.Language.Aliases, isWanted)) {
			return pack, nil
		}
	}
	return nil, &UnknownError{name, codes}
}

// AsCode writes a locale such as "pt_BR.UTF-8" the way that codes are written: "pt-br".
func AsCode(name string) string {
	code, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(strings.TrimSpace(name)), "_", "-"), ".")
	return code
}

// Has reports whether a language, broken or not, has exactly this code.
func (c *Catalog) Has(code string) bool {
	if IsBuiltIn(code) {
		return true
	}
	at, err := c.place(code)
	return err == nil && at.isTaken()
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
	entry := Summary{Code: code, BuiltIn: IsBuiltIn(code)}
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

// Default is the code of the language that the program itself speaks.
const Default = "en"

// decoded holds the built-in languages' files by path, once they are asked for.
var decoded sync.Map

func builtInFile[T any](code, name string) T {
	content, ok := decoded.Load(code + "/" + name)
	if !ok {
		content, _ = langpack.Decode[T](dict.Files, code+"/"+name) // it may be missing, and a test finds any other fault
		decoded.Store(code+"/"+name, content)
	}
	return content.(T)
}

// Wording returns what pages say in a language. One that has none of its own has the default one's.
func Wording(code string) *langpack.Wording {
	if own := builtInFile[*langpack.Wording](code, langpack.WordingFile); own != nil {
		return own
	}
	return Wording(Default)
}

// HeaderLabels returns the labels of all built-in languages, as a club's sheets need not be in that of its boards.
func HeaderLabels() table.Labels {
	all := table.Labels{}
	for code := range dict.Lexicons() {
		for kind, words := range builtInFile[table.Labels](code, langpack.LabelsFile) {
			all[kind] = append(all[kind], words...)
		}
	}
	return all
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
