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

// packedLanguage is one whose lists are shipped gzipped, and compiled on first use.
type packedLanguage struct {
	code    string
	entries func(ctx context.Context, downloads string) ([]string, error)
	// checker has the Hunspell dictionary of the given name.
	checker    source
	dictionary string
}

func packedLanguages() []packedLanguage {
	return []packedLanguage{
		{"de", germanEntries, germanChecker, "de_DE"},
		{"es", arrayIn(spanishWords), spanishChecker, "es_ES"},
		{"fr", arrayIn(frenchWords), frenchChecker, "fr"},
		{"nl", dutchEntries, dutchChecker, "nl"},
	}
}

func arrayIn(s source) func(context.Context, string) ([]string, error) {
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

// germanEntries returns every form in the tables of inflections, the nouns without their capital.
func germanEntries(ctx context.Context, downloads string) (entries []string, err error) {
	for name, s := range map[string]source{"words.json": germanNouns, "verbs.json": germanVerbs, "adjectives.json": germanAdjectives} {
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

// hasShortForm reports whether a verb's bare stem is a word, as "sag" is: the verb is not one that parts, and the stem can be said.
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

// build takes the source's words, and the frequent ones that it lacks but the checker knows.
func (p packedLanguage) build(ctx context.Context, downloads string, zipf map[string]frequencies) error {
	// Shorter words that a checker knows are too often abbreviations. The lists have those that are not.
	const leastToAdd, shortestToAdd = 2.5, 5
	manifest, err := langpack.ReadManifest(os.DirFS(p.code))
	if err != nil {
		return err
	}
	lang, err := manifest.Language(p.code)
	entries, unread := p.entries(ctx, downloads)
	if err := cmp.Or(err, unread); err != nil {
		return err
	}
	all, own := wordSet{}, zipf[p.code]
	for _, entry := range entries {
		if word, ok := playableIn(lang, entry); ok {
			all[word] = true
		}
	}
	all.add(list(p.code + "-added"))
	known, nouns, err := p.check(ctx, downloads, own)
	if err != nil {
		return err
	}
	all.add(germanNounsOf(nouns, all))
	common := wordSet{}
	for _, written := range slices.Concat(known, nouns) {
		word, ok := playableIn(lang, written)
		if _, isSmall := slices.BinarySearch(known, written); ok && isSmall && own[written] >= leastToAdd && len([]rune(word)) >= shortestToAdd {
			all[word] = true
		}
		if ok && isFrequent(word, own[written], zipf["en"][written]) {
			common[word] = true
		}
	}
	common.add(list(p.code + "-added"))
	common.add(list(p.code + "-promoted"))
	common.remove(list(p.code + "-rare"))
	all.remove(list(p.code + "-struck"))
	limitTwoLetter(all, list(p.code+"-two-letter"))
	common = common.where(func(word string) bool { return all[word] })
	fmt.Fprintf(os.Stderr, "%s: %d words, %d common\n", p.code, len(all), len(common))
	return errors.Join(all.writePacked(lang, langpack.WordsFile), common.writePacked(lang, langpack.CommonFile))
}

// germanNounsOf tells nouns from names, which a checker takes alike: a noun is an inflection or a compound of known words.
func germanNounsOf(capitalised []string, known wordSet) wordSet {
	// Places and families are compounds too, but mostly with these ends.
	placeName := regexp.MustCompile(`(land|burg|berg|dorf|stadt|furt|reich|heim|bach|feld|hausen|mann|stein|mund|schweig|baden|` +
		`hafen|walde?|tal|see|brück|brücken|born|hagen|kirchen|hof|au|meier|bauer|gang|fried|hard|hart|ruhe|gart|bert|horn|thal)s?$`)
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

// playableIn folds an entry. It refuses one with a capital, and one with no vowel, which is an abbreviation or a noise.
func playableIn(lang *language.Language, entry string) (string, bool) {
	word := lang.Fold(entry)
	letters, ok := lang.Spell(nil, word)
	return word, ok && entry == strings.ToLower(entry) && len(letters) >= minLetters && strings.ContainsAny(word, "aeiouyäöü") &&
		!strings.ContainsFunc(entry, func(r rune) bool { return !unicode.IsLetter(r) })
}

// isFrequent asks more of a short word, whose count is often that of a name, an abbreviation or an English word.
func isFrequent(word string, zipf, inEnglish float64) bool {
	length := utf8.RuneCountInString(word)
	if length <= 6 && inEnglish > zipf+0.5 && zipf < 4.3 {
		return false
	}
	return zipf >= []float64{3.6, 3.2, 2.9, 2.6}[min(max(length, 3), 6)-3]
}

// check returns, in order, the words in use that Hunspell takes in small letters, and those that it takes only as German nouns.
func (p packedLanguage) check(ctx context.Context, downloads string, zipf frequencies) (known, nouns []string, err error) {
	const leastUsed = 2.5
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
	for word, figure := range zipf {
		if figure >= leastUsed && !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) }) {
			if asked[word] = word; p.code == "de" {
				asked[strings.ReplaceAll(word, "ss", "ß")] = word
			}
		}
	}
	accepted := func(spell func(string) string) (words []string, err error) {
		meant := map[string]string{}
		for form, word := range asked {
			meant[spell(form)] = word
		}
		asked := strings.Join(slices.Collect(maps.Keys(meant)), "\n")
		out, err := hunspell.run(ctx, downloads, asked, "-i", "utf-8", "-d", "./"+p.dictionary, "-G")
		for _, form := range lines(string(out)) {
			words = append(words, meant[form])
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

// writePacked writes a list in the order of the alphabet, which is the quickest to compile.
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
	packer, _ := gzip.NewWriterLevel(&file, gzip.BestCompression) // the level is a valid one
	if err := errors.Join(langpack.WriteList(packer, lang, builder.Build()), packer.Close()); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(lang.Code, name+langpack.Packed), file.Bytes(), 0o644)
}
