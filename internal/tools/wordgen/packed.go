package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
	"gobble/internal/words/langpack"
	"gobble/internal/words/meaning"
	"gobble/internal/words/spelling"
)

// packedLanguage is a language whose lists are shipped gzipped, and compiled on first use.
type packedLanguage struct {
	code    string
	source  func(context.Context, *packedBuild) (sourceWords, error)
	checker checker
	// dictionaries give definitions in the language itself. linkedLists give the English.
	dictionaries []source
	linkedLists  []linkedList
	// formNames holds the words that go before a base word, such as "pluriel de".
	formNames map[formKind]string
}

func packedLanguages() []packedLanguage {
	return []packedLanguage{{
		code: "de", source: germanSource, checker: checker{germanChecker, "de_DE"},
		dictionaries: germanDictionaries,
		linkedLists:  []linkedList{wiktionaryLinks("deu")},
		formNames:    map[formKind]string{pluralForm: "Plural von", verbForm: "Form von", otherForm: "Form von"},
	}, {
		code: "es", source: spanishSource, checker: checker{spanishChecker, "es_ES"},
		linkedLists: []linkedList{wiktionaryLinks("spa"), {"omw-1.4/mcr/wn-data-spa.tab", 1}},
		formNames: map[formKind]string{
			pluralForm: "plural de", feminineForm: "femenino de", femininePluralForm: "femenino plural de",
			diminutiveForm: "diminutivo de", verbForm: "forma de", otherForm: "forma de",
		},
	}, {
		code: "fr", source: frenchSource, checker: checker{frenchChecker, "fr"},
		dictionaries: frenchDictionaries,
		linkedLists:  []linkedList{wiktionaryLinks("fra")},
		formNames: map[formKind]string{
			pluralForm: "pluriel du mot", feminineForm: "féminin du mot",
			verbForm: "forme du verbe", otherForm: "forme du mot",
		},
	}, {
		code: "nl", source: dutchSource, checker: checker{dutchChecker, "nl"},
		dictionaries: dutchDictionaries,
		linkedLists:  []linkedList{wiktionaryLinks("nld"), {"omw-1.4/nld/wn-data-nld.tab", 0.5}},
		formNames: map[formKind]string{
			pluralForm: "meervoud van", diminutiveForm: "verkleinwoord van",
			verbForm: "vorm van", otherForm: "vorm van",
		},
	}}
}

// packedBuild holds what the steps of building one language share.
type packedBuild struct {
	packedLanguage
	downloads string
	lang      *language.Language
	// zipf and english are by lower-case spelling. cased tells capitals apart, and only German has it.
	zipf, english, cased frequencies
	// checked holds the frequent words that Hunspell accepts.
	checked wordSet
	// englishRude holds the blocked and unfit English words.
	englishRude wordSet
	// headwords holds the dictionaries' words, whether or not they have a usable definition.
	headwords map[wordPart]bool
	defined   definitions
}

// readWordArray reads an npm package whose index.json is an array of words.
func readWordArray(ctx context.Context, downloads string, s source) (entries []string, err error) {
	files, err := s.read(ctx, downloads, "package")
	if err == nil {
		err = json.Unmarshal([]byte(files["index.json"]), &entries)
	}
	return entries, err
}

// build writes a language's files.
func (p packedLanguage) build(ctx context.Context, downloads string, zipf map[string]frequencies) error {
	b := &packedBuild{packedLanguage: p, downloads: downloads, zipf: zipf[p.code], english: zipf["en"]}
	source, err := b.readSources(ctx)
	if err != nil {
		return err
	}
	written, err := parseWrittenForms(curatedText(p.code + "-forms"))
	if err != nil {
		return err
	}
	v := vocabulary{all: b.chooseWords(source, written)}
	v.common = b.chooseCommon(v.all)
	ranked := b.rankReadings(v.all, source.forms, written)
	rude, err := b.extendRudeLists(v.all, ranked)
	if err != nil {
		return err
	}
	v.kids = b.chooseKids(v, ranked, rude)
	v.common.add(v.kids)
	spellings := b.spell(v.all, source, written, ranked)
	v.meanings = b.explain(ranked, v, spellings, newRudeFilter(rude, b.englishRude))
	v.kids = v.kids.where(func(word string) bool { return v.meanings[word] != nil }) // a child's word needs a clue
	fmt.Fprintf(os.Stderr, "%s: %d words, %d common, %d for children, %d with a meaning\n",
		p.code, len(v.all), len(v.common), len(v.kids), len(v.meanings))

	var spellingBook, meaningBook bytes.Buffer
	err = errors.Join(spelling.Write(&spellingBook, spellings), meaning.Write(&meaningBook, v.meanings))
	if err != nil {
		return err
	}
	return errors.Join(
		v.all.writePacked(b.lang, langpack.WordsFile),
		v.common.writePacked(b.lang, langpack.CommonFile),
		v.kids.write(filepath.Join(p.code, langpack.KidsFile)),
		os.WriteFile(filepath.Join(p.code, langpack.SpellingsFile), spellingBook.Bytes(), 0o644),
		os.WriteFile(filepath.Join(p.code, langpack.MeaningsFile), meaningBook.Bytes(), 0o644),
	)
}

// readSources fills in the rest of b, and returns the language's words.
func (b *packedBuild) readSources(ctx context.Context) (sourceWords, error) {
	manifest, err := langpack.ReadManifest(os.DirFS(b.code))
	if err != nil {
		return sourceWords{}, err
	}
	if b.lang, err = manifest.Language(b.code); err != nil {
		return sourceWords{}, err
	}
	if b.checked, err = b.checkFrequentWords(ctx); err != nil {
		return sourceWords{}, err
	}
	if b.englishRude, err = readRude("en"); err != nil {
		return sourceWords{}, err
	}
	b.headwords = map[wordPart]bool{}
	if b.defined, err = b.readDefinitions(ctx); err != nil {
		return sourceWords{}, err
	}
	return b.source(ctx, b)
}

// asCounted returns a spelling as wordfreq counts it: in lower case, and with ss for ß.
func asCounted(text string) string { return strings.ReplaceAll(strings.ToLower(text), "ß", "ss") }

// frequency returns how frequent exactly this spelling is.
func (b *packedBuild) frequency(text string) float64 {
	if b.cased != nil {
		return b.cased[text]
	}
	return b.zipf[asCounted(text)]
}

// checkFrequentWords returns the frequent words that Hunspell accepts in lower case. For German it also returns those
// that are accepted only with a capital, which are nouns and names.
func (b *packedBuild) checkFrequentWords(ctx context.Context) (wordSet, error) {
	const minZipf = 2.5
	asked := wordSet{}
	for word, frequency := range b.zipf {
		if frequency < minZipf || !isPlainWord(word) {
			continue
		}
		if asked[word] = true; b.code == "de" {
			sharp := strings.ReplaceAll(word, "ss", "ß")
			asked[sharp], asked[capitalise(word)], asked[capitalise(sharp)] = true, true, true
		}
	}
	accepted, err := b.checker.accepted(ctx, b.downloads, asked)
	return accepted.where(func(word string) bool {
		return asked[word] && (isLowerCase(word) || !accepted[strings.ToLower(word)])
	}), err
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
