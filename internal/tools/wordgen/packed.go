package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
	"gobble/internal/words/langpack"
)

// packedLanguage is a language whose lists are shipped gzipped, and compiled on first use.
type packedLanguage struct {
	code    string
	entries func(ctx context.Context, downloads string) ([]string, error)
	// checker is the package that contains the Hunspell dictionary, and dictionary is that dictionary's name.
	checker    source
	dictionary string
}

func packedLanguages() []packedLanguage {
	return []packedLanguage{
		{"de", germanEntries, germanChecker, "de_DE"},
		{"es", jsonEntries(spanishWords), spanishChecker, "es_ES"},
		{"fr", jsonEntries(frenchWords), frenchChecker, "fr"},
		{"nl", dutchEntries, dutchChecker, "nl"},
	}
}

// jsonEntries returns a function that reads the entries of an npm package whose index.json is an array of words.
func jsonEntries(s source) func(context.Context, string) ([]string, error) {
	return func(ctx context.Context, downloads string) (entries []string, err error) {
		files, err := s.read(ctx, downloads, "package")
		if err == nil {
			err = json.Unmarshal([]byte(files["index.json"]), &entries)
		}
		return entries, err
	}
}

func dutchEntries(ctx context.Context, downloads string) ([]string, error) {
	files, err := dutchWords.read(ctx, downloads, "usr/share/dict")
	return lines(files["dutch"]), err
}

// germanEntries returns every form in the inflection tables, with the first letter in lower case.
func germanEntries(ctx context.Context, downloads string) (entries []string, err error) {
	sources := map[string]source{"words.json": germanNouns, "verbs.json": germanVerbs, "adjectives.json": germanAdjectives}
	for name, s := range sources {
		files, err := s.read(ctx, downloads, "package/dist")
		var tables map[string]any
		if err == nil {
			err = json.Unmarshal([]byte(files[name]), &tables)
		}
		if err != nil {
			return nil, err
		}
		for base, table := range tables {
			if stem, ok := strings.CutSuffix(base, "en"); ok && s == germanVerbs && hasShortForm(stem, table) {
				entries = append(entries, stem)
			}
			for _, form := range appendForms([]string{base}, table) {
				_, size := utf8.DecodeRuneInString(form)
				entries = append(entries, strings.ToLower(form[:size])+form[size:])
			}
		}
	}
	return entries, nil
}

// hasShortForm reports whether a verb's bare stem is a word, as "sag" is. This holds if the verb has no separable
// prefix and the stem can be pronounced without a final e.
func hasShortForm(stem string, table any) bool {
	forms, _ := table.(map[string]any)
	return forms["hasPrefix"] != true && !needsE.MatchString(stem)
}

var needsE = regexp.MustCompile(`([^aeiouäöülrhmn][mn]|ch[mn]|ig|[^aeiouäöülrh]l|[^aeiouäöürh]r)$`)

func appendForms(forms []string, table any) []string {
	switch table := table.(type) {
	case string:
		return append(forms, table)
	case []any:
		for _, item := range table {
			forms = appendForms(forms, item)
		}
	case map[string]any:
		for _, item := range table {
			forms = appendForms(forms, item)
		}
	}
	return forms
}

// build writes a language's lists. It takes the source's words, and adds frequent words that the source lacks but the
// spelling checker knows.
func (p packedLanguage) build(ctx context.Context, downloads string, zipf map[string]frequencies) error {
	// Shorter words that a checker knows are too often abbreviations. The curated lists add the real words among them.
	const minZipfToAdd, minLengthToAdd = 2.5, 5
	manifest, err := langpack.ReadManifest(os.DirFS(p.code))
	if err != nil {
		return err
	}
	lang, err := manifest.Language(p.code)
	entries, entriesErr := p.entries(ctx, downloads)
	if err := cmp.Or(err, entriesErr); err != nil {
		return err
	}
	all, own := wordSet{}, zipf[p.code]
	for _, entry := range entries {
		if word, ok := playableIn(lang, entry); ok {
			all[word] = true
		}
	}
	all.add(curatedList(p.code + "-added"))
	known, nouns, err := p.spellCheck(ctx, downloads, own)
	if err != nil {
		return err
	}
	all.add(germanNounsOf(nouns, all))
	common := wordSet{}
	for _, written := range slices.Concat(known, nouns) {
		word, ok := playableIn(lang, written)
		_, isLowerCase := slices.BinarySearch(known, written)
		if ok && isLowerCase && own[written] >= minZipfToAdd && len([]rune(word)) >= minLengthToAdd {
			all[word] = true
		}
		if ok && isFrequent(word, own[written], zipf["en"][written]) {
			common[word] = true
		}
	}
	common.add(curatedList(p.code + "-added"))
	common.add(curatedList(p.code + "-promoted"))
	common.remove(curatedList(p.code + "-rare"))
	all.remove(curatedList(p.code + "-struck"))
	limitTwoLetter(all, curatedList(p.code+"-two-letter"))
	common = common.where(func(word string) bool { return all[word] })
	fmt.Fprintf(os.Stderr, "%s: %d words, %d common\n", p.code, len(all), len(common))
	return errors.Join(all.writePacked(lang, langpack.WordsFile), common.writePacked(lang, langpack.CommonFile))
}

// germanNounsOf separates nouns from names, since the checker accepts both when they are capitalised. A word counts
// as a noun if it is an inflection or a compound of known words.
func germanNounsOf(capitalised []string, known wordSet) wordSet {
	// Place names and surnames are compounds too, but most of them have one of these endings.
	placeName := regexp.MustCompile(`(land|burg|berg|dorf|stadt|furt|reich|heim|bach|feld|hausen|mann|stein|mund|` +
		`schweig|baden|hafen|walde?|tal|see|brück|brücken|born|hagen|kirchen|hof|au|meier|bauer|gang|fried|hard|hart|` +
		`ruhe|gart|bert|horn|thal)s?$`)
	const shortestPart = 4
	nouns := wordSet{}
	for _, word := range capitalised {
		for at := shortestPart; at < len(word) && !placeName.MatchString(word); at++ {
			head, tail := word[:at], word[at:]
			inflects := slices.Contains([]string{"e", "en", "es", "ern"}, tail) && known[head] && known[head+"s"]
			if inflects || (len(tail) >= shortestPart && known[tail] && (known[head] || known[strings.TrimSuffix(head, "s")])) {
				nouns[word] = true
			}
		}
	}
	return nouns
}

// playableIn returns an entry as it is played. It rejects an entry that has a capital or a non-letter, and an entry
// with no vowel, which is an abbreviation or a sound such as "pst".
func playableIn(lang *language.Language, entry string) (string, bool) {
	word := lang.Fold(entry)
	letters, ok := lang.Spell(nil, word)
	return word, ok && entry == strings.ToLower(entry) && len(letters) >= minLetters &&
		strings.ContainsAny(word, "aeiouyäöü") && !strings.ContainsFunc(entry, isNotLetter)
}

func isNotLetter(r rune) bool { return !unicode.IsLetter(r) }

// isFrequent reports whether a word is frequent enough to be common. Short words have a higher threshold, because
// their counts often come from a name, an abbreviation or an English word.
func isFrequent(word string, zipf, inEnglish float64) bool {
	length := utf8.RuneCountInString(word)
	if length <= 6 && inEnglish > zipf+0.5 && zipf < 4.3 {
		return false
	}
	return zipf >= []float64{3.6, 3.2, 2.9, 2.6}[min(max(length, 3), 6)-3]
}

// spellCheck runs the frequent words through Hunspell. known holds the words that it accepts in lower case. For
// German, nouns holds the words that it accepts with a capital. Both lists are sorted.
func (p packedLanguage) spellCheck(
	ctx context.Context, downloads string, zipf frequencies,
) (known, nouns []string, err error) {
	const minZipf = 2.5
	files, err := p.checker.read(ctx, downloads, "usr/share/hunspell")
	for _, name := range []string{p.dictionary + ".aff", p.dictionary + ".dic"} {
		if err == nil {
			err = os.WriteFile(filepath.Join(downloads, name), []byte(files[name]), 0o644)
		}
	}
	if err != nil {
		return nil, nil, err
	}
	// wordfreq writes ß as ss, so either may be meant.
	asked := map[string]string{}
	for word, frequency := range zipf {
		if frequency >= minZipf && !strings.ContainsFunc(word, isNotLetter) {
			if asked[word] = word; p.code == "de" {
				asked[strings.ReplaceAll(word, "ss", "ß")] = word
			}
		}
	}
	accepted := func(spell func(string) string) (words []string, err error) {
		original := map[string]string{}
		for form, word := range asked {
			original[spell(form)] = word
		}
		asked := strings.Join(slices.Collect(maps.Keys(original)), "\n")
		out, err := hunspell.run(ctx, downloads, asked, "-i", "utf-8", "-d", "./"+p.dictionary, "-G")
		for _, form := range lines(string(out)) {
			words = append(words, original[form])
		}
		return slices.Compact(slices.Sorted(slices.Values(words))), err
	}
	if known, err = accepted(func(word string) string { return word }); err != nil || p.code != "de" {
		return known, nil, err
	}
	nouns, err = accepted(func(word string) string {
		_, size := utf8.DecodeRuneInString(word)
		return strings.ToUpper(word[:size]) + word[size:]
	})
	return known, nouns, err
}

// writePacked writes a gzipped list in alphabetical order, which is the quickest order to compile.
func (s wordSet) writePacked(lang *language.Language, name string) error {
	var builder lexicon.Builder
	for word := range s {
		letters, ok := lang.Spell(nil, word)
		if !ok {
			return fmt.Errorf("%q cannot be played as written", word)
		}
		if err := builder.Add(letters, false); err != nil {
			return err
		}
	}
	var file bytes.Buffer
	compressor, _ := gzip.NewWriterLevel(&file, gzip.BestCompression) // the level is valid
	if err := errors.Join(langpack.WriteList(compressor, lang, builder.Build()), compressor.Close()); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(lang.Code, name+langpack.Packed), file.Bytes(), 0o644)
}
