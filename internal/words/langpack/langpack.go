// Package langpack reads and writes the folder that holds one language.
package langpack

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
)

// Format is the version of the folder's layout.
const Format = 1

// The files of a language's folder. A list has one folded word on each line, and comment lines that start with #.
const (
	ManifestFile  = "language.yaml"
	WordsFile     = "words.txt"
	CommonFile    = "common.txt"    // optional
	BlockedFile   = "blocked.txt"   // optional
	UnfitFile     = "unfit.txt"     // optional
	KidsFile      = "kids.txt"      // optional
	USOnlyFile    = "us-only.txt"   // optional: the spellings that only Americans use
	UKOnlyFile    = "uk-only.txt"   // optional: the spellings that only the British use
	NoticeFile    = "NOTICE"        // optional
	LexiconFile   = "lexicon.bin"   // compiled from WordsFile and CommonFile
	WordingFile   = "wording.yaml"  // optional
	MeaningsFile  = "meanings.zip"  // only in a built-in language
	SpellingsFile = "spellings.zip" // optional; package spelling describes it
	LabelsFile    = "labels.yaml"   // only in a built-in language
)

// Packed is the extension of a gzipped list. The long lists of a built-in language may be gzipped.
const Packed = ".gz"

// Manifest is the content of ManifestFile. The folder's name is the language's code.
type Manifest struct {
	Format       int               `yaml:"format"`
	Name         string            `yaml:"name"`
	Aliases      []string          `yaml:"aliases,omitempty,flow"`
	Source       string            `yaml:"source"`
	Licence      string            `yaml:"licence"`
	Alphabet     string            `yaml:"alphabet"`
	Fold         map[string]string `yaml:"fold,omitempty,flow"`
	StripAccents bool              `yaml:"strip-accents,omitempty"`
	Tiles        []string          `yaml:"tiles,omitempty,flow"`
	Values       map[string]string `yaml:"values,omitempty"`
	Vowels       string            `yaml:"vowels"`
	Consonants   string            `yaml:"consonants"`
	Dice         []Dice            `yaml:"dice,omitempty"`
}

// Dice describes a set of real dice in a Manifest.
type Dice struct {
	Name  string `yaml:"name"`
	Size  string `yaml:"size"`
	Cubes string `yaml:"cubes"`
}

// ReadManifest reads a folder's manifest.
func ReadManifest(folder fs.FS) (Manifest, error) {
	data, err := fs.ReadFile(folder, ManifestFile)
	if err != nil {
		return Manifest{}, err
	}
	m, err := parseManifest(data)
	// Some editors store ä as the letter a followed by an accent, so that the alphabet seems to repeat the a. Compose
	// the letters only in that case, because in some alphabets a combining mark is a letter of its own.
	if err == nil && repeatsALetter(m.Alphabet) {
		return parseManifest(norm.NFC.Bytes(data))
	}
	return m, err
}

func parseManifest(data []byte) (m Manifest, err error) {
	err = decodeStrictly(data, &m)
	switch {
	case m.Format > Format:
		return Manifest{}, fmt.Errorf("%s has format %d, from a newer gobble; this one reads format %d",
			ManifestFile, m.Format, Format)
	case err != nil && !errors.Is(err, io.EOF):
		return Manifest{}, fmt.Errorf("%s: %w", ManifestFile, err)
	case m.Format < 1:
		return Manifest{}, fmt.Errorf("%s does not give its format", ManifestFile)
	}
	return m, nil
}

func repeatsALetter(alphabet string) bool {
	letters := slices.Sorted(slices.Values([]rune(alphabet)))
	return len(slices.Compact(letters)) < len(letters)
}

// Language makes the language that the manifest describes.
func (m Manifest) Language(code string) (*language.Language, error) {
	def := language.Definition{
		Code: code, Name: cmp.Or(m.Name, code), Aliases: m.Aliases, Alphabet: m.Alphabet, Folds: m.Fold,
		StripAccents: m.StripAccents, Pairs: m.Tiles, Vowels: m.Vowels, Consonants: m.Consonants, Values: m.Values,
	}
	for _, set := range m.Dice {
		size, err := board.ParseSize(set.Size)
		if err != nil {
			return nil, fmt.Errorf("%s: dice %q: %w", ManifestFile, set.Name, err)
		}
		def.Dice = append(def.Dice, language.DiceDefinition{
			Name: set.Name, Rows: size.Rows, Cols: size.Cols, Cubes: set.Cubes,
		})
	}
	lang, err := language.New(def)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", ManifestFile, err)
	}
	return lang, nil
}

// Compile builds a folder's lexicon from its lists.
func Compile(lang *language.Language, folder fs.FS) (*lexicon.Lexicon, error) {
	words, err := ReadList(lang, folder, WordsFile, false)
	if err != nil {
		return nil, err
	}
	if words.Len() == 0 {
		return nil, fmt.Errorf("%s has no words", WordsFile)
	}
	common, err := ReadList(lang, folder, CommonFile, true)
	if errors.Is(err, fs.ErrNotExist) {
		return words, nil
	}
	if err != nil {
		return nil, err
	}
	return words.WithCommonOf(common), nil
}

// ReadList compiles one of a folder's lists. If common is true, all its words are marked as common.
func ReadList(lang *language.Language, folder fs.FS, name string, common bool) (*lexicon.Lexicon, error) {
	data, err := fs.ReadFile(folder, name)
	if err != nil {
		return nil, err
	}
	var (
		builder lexicon.Builder
		letters []language.Letter
		ok      bool
	)
	builder.Reserve(int64(len(data)))
	for number, word := range listLines(string(data)) {
		if letters, ok = lang.Spell(letters[:0], word); !ok {
			letters, ok = lang.Spell(letters[:0], lang.Fold(word))
		}
		if !ok {
			return nil, fmt.Errorf("%s, line %d: %q has a letter outside the alphabet", name, number, word)
		}
		if err := builder.Add(letters, common); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return builder.Build(), nil
}

// listLines yields each word of a list with its line number, skipping blank lines and comments.
func listLines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(strings.TrimPrefix(text, "\ufeff")) {
			number++
			if word := strings.TrimSpace(line); word != "" && word[0] != '#' && !yield(number, word) {
				return
			}
		}
	}
}

// maxCodeLength keeps a code short enough for any file system.
const maxCodeLength = 32

// IsCode reports whether text is a valid language code, which names the language's folder and starts its board codes. A
// code is two or three lower-case letters, optionally followed by a dash and letters or digits.
func IsCode(text string) bool {
	const letters = "abcdefghijklmnopqrstuvwxyz"
	base, suffix, dashed := strings.Cut(text, "-")
	return len(base) >= 2 && len(base) <= 3 && strings.Trim(base, letters) == "" &&
		dashed == (suffix != "") && strings.Trim(suffix, letters+"0123456789") == "" && len(text) <= maxCodeLength
}
