// Package hunspell lists the words of a Hunspell dictionary. The .dic file has stems with flags, such as "fly/S", and
// the .aff file has the prefixes and suffixes that each flag allows, which here might give "flies". As in Hunspell, a
// word has up to one prefix and two suffixes. Compound words are not generated.
//
// No library is used, because the Go libraries for this format either check spellings through C, or support only
// single-letter flags.
package hunspell

import (
	"cmp"
	"errors"
	"io"
	"iter"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"gobble/internal/game/lexicon"
	"gobble/internal/input/textfile"
)

// maxFileBytes is far larger than any real .dic or .aff file.
const maxFileBytes = 128 << 20

// maxSteps limits how many rules are tried. It stops a file whose rules combine in very many ways but make too few
// words to reach the limit on words.
const maxSteps = 600_000_000

const byteOrderMark = "\ufeff"

var errTooMuchWork = errors.New("its rules combine in too many ways to list its words")

// Dictionary holds the paths of the .dic file and the .aff file.
type Dictionary struct{ Stems, Affixes string }

// Find takes the path of a .dic or .aff file, and returns its dictionary if both files exist.
func Find(path string) (d Dictionary, found bool) {
	extension := filepath.Ext(path)
	d = Dictionary{strings.TrimSuffix(path, extension) + ".dic", strings.TrimSuffix(path, extension) + ".aff"}
	if extension == strings.ToUpper(extension) {
		d = Dictionary{strings.TrimSuffix(path, extension) + ".DIC", strings.TrimSuffix(path, extension) + ".AFF"}
	}
	isEitherFile := path == d.Stems || path == d.Affixes
	return d, isEitherFile && textfile.CheckExists(d.Stems) == nil && textfile.CheckExists(d.Affixes) == nil
}

func readRaw(path string) (text string, err error) {
	err = textfile.ReadFile(path, nil, func(source textfile.Source) error {
		data, err := io.ReadAll(io.LimitReader(source.Reader, maxFileBytes+1))
		if text = string(data); len(data) > maxFileBytes {
			return source.Errorf(0, "it is over the limit of %d MiB", maxFileBytes>>20)
		}
		return err
	})
	return text, err
}

// Each calls use with every word, possibly more than once. It calls note to say what is left out or missing.
func (d Dictionary) Each(note func(string), use func(word string) error) error {
	affixes, err := readRaw(d.Affixes)
	stems, stemsErr := readRaw(d.Stems)
	if err := cmp.Or(err, stemsErr); err != nil {
		return err
	}
	r, err := parseAffixFile(d.Affixes, affixes)
	if err != nil {
		return err
	}
	if err := r.eachWord(stems, use); err != nil {
		return &textfile.Error{File: d.Stems, Err: err}
	}
	noteMissingStems(d.Stems, stems, note)
	noteMissingAffixes(d.Affixes, r.missingAffixes, note)
	if r.compounds {
		note(d.Affixes + " lets words be joined freely; only the compounds that the dictionary lists are taken")
	}
	if r.twoPrefixes {
		note(d.Affixes + " allows two prefixes on a word; only words with one are taken")
	}
	return nil
}

// entries yields each stem of a .dic file with its flags. It skips comments and lines that start with a digit, such as
// the first line, which is the number of entries.
func (r *affixFile) entries(text string) iter.Seq2[string, flags] {
	morphology := regexp.MustCompile(`\t| +\S\S:`)
	return func(yield func(string, flags) bool) {
		for line := range strings.Lines(strings.TrimPrefix(text, byteOrderMark)) {
			if at := morphology.FindStringIndex(line); at != nil {
				line = line[:at[0]]
			}
			word, flagText, _ := strings.Cut(strings.ReplaceAll(strings.TrimRight(line, " \r\n"), `\/`, "-"), "/")
			isStem := word != "" && strings.IndexAny(word, "#0123456789") != 0
			if isStem && !yield(r.decode(word), r.parseFlags(append(fields(flagText), "")[0])) {
				return
			}
		}
	}
}

func (r *affixFile) eachWord(text string, use func(word string) error) error {
	// The forms of a forbidden stem are forbidden too, except for forms that are listed as stems themselves.
	banned, bannedForms := map[string]bool{}, map[string]bool{}
	var forms strings.Builder
	count := 0
	e := expander{affixFile: r, use: func(word string) error {
		forms.WriteString(word + "\n")
		if count++; count > lexicon.MaxWords {
			return lexicon.ErrTooLarge
		}
		return nil
	}}
	for stem, stemFlags := range r.entries(text) {
		if stemFlags.has(r.specialFlags[forbidden]) {
			banned[stem] = true
			e.expand(stem, stemFlags)
		}
	}
	if e.err != nil {
		return e.err
	}
	for word := range strings.SplitSeq(forms.String(), "\n") {
		bannedForms[word] = true
	}
	convert, stem := strings.NewReplacer(r.outputConversions...), ""
	e.use = func(word string) error {
		if banned[word] || (word != stem && bannedForms[word]) {
			return nil
		}
		return use(convert.Replace(word))
	}
	for word, stemFlags := range r.entries(text) {
		stem = word
		if e.err == nil && !stemFlags.has(r.specialFlags[forbidden]) && !stemFlags.has(r.specialFlags[compoundOnly]) {
			e.expand(stem, stemFlags)
		}
	}
	return e.err
}

// expander generates the forms of one stem after another. It stops at the first error.
type expander struct {
	*affixFile
	use   func(word string) error
	seen  map[string]bool
	steps int
	err   error
}

func (e *expander) addSteps(count int) bool {
	if e.steps += count; e.steps > maxSteps && e.err == nil {
		e.err = errTooMuchWork
	}
	return e.err == nil
}

func (e *expander) expand(stem string, stemFlags flags) {
	e.seen = map[string]bool{}
	if !stemFlags.has(e.specialFlags[needsAffix]) {
		e.emit(stem)
	}
	e.addPrefixes(stem, stemFlags, nil)
	e.addSuffixes(stem, stemFlags, nil, func(word string, suffixes []*affix) {
		e.emitIfValid(word, nil, suffixes)
		e.addPrefixes(word, stemFlags, suffixes)
		for _, suffix := range suffixes {
			e.addPrefixes(word, suffix.continuation, suffixes)
		}
	})
	// A prefix may allow suffixes that the stem alone does not.
	for _, class := range stemFlags {
		for i := range e.prefixes[class] {
			prefix := &e.prefixes[class][i]
			e.addSuffixes(stem, prefix.continuation, nil, func(word string, suffixes []*affix) {
				e.addPrefix(word, prefix, suffixes)
			})
		}
	}
}

// addSuffixes calls use with each form that a suffix of these classes makes. If that is the word's first suffix, it
// also tries the second suffixes that the first allows.
func (e *expander) addSuffixes(word string, classes flags, before []*affix, use func(word string, suffixes []*affix)) {
	for _, class := range classes {
		rules := e.suffixes[class]
		for i := 0; i < len(rules) && e.addSteps(1); i++ {
			if longer, ok := rules[i].applyAsSuffix(word, e.fullStrip); ok {
				suffixes := append(slices.Clip(before), &rules[i])
				if use(longer, suffixes); len(before) == 0 {
					e.addSuffixes(longer, rules[i].continuation, suffixes, use)
				}
			}
		}
	}
}

func (e *expander) addPrefixes(word string, classes flags, suffixes []*affix) {
	for _, class := range classes {
		rules := e.prefixes[class]
		for i := 0; i < len(rules) && e.addSteps(1); i++ {
			e.addPrefix(word, &rules[i], suffixes)
		}
	}
}

func (e *expander) addPrefix(word string, prefix *affix, suffixes []*affix) {
	refusesPrefix := func(suffix *affix) bool { return !suffix.crossProduct }
	if len(suffixes) > 0 && (!prefix.crossProduct || slices.ContainsFunc(suffixes, refusesPrefix)) {
		return
	}
	if longer, ok := prefix.applyAsPrefix(word, e.fullStrip); ok {
		e.emitIfValid(longer, prefix, suffixes)
	}
}

// emitIfValid emits a form, unless it has only one half of a circumfix (a prefix and a suffix that must occur
// together), or all of its affixes need a further affix.
func (e *expander) emitIfValid(word string, prefix *affix, suffixes []*affix) {
	const stepsPerForm = 30
	complete, prefixIsCircumfix, suffixIsCircumfix := false, false, false
	if prefix != nil {
		complete = !prefix.continuation.has(e.specialFlags[needsAffix])
		prefixIsCircumfix = prefix.continuation.has(e.specialFlags[circumfix])
	}
	for _, suffix := range suffixes {
		complete = complete || !suffix.continuation.has(e.specialFlags[needsAffix])
		suffixIsCircumfix = suffixIsCircumfix || suffix.continuation.has(e.specialFlags[circumfix])
	}
	if e.addSteps(stepsPerForm) && complete && (prefixIsCircumfix == suffixIsCircumfix || len(suffixes) == 0) {
		e.emit(word)
	}
}

func (e *expander) emit(word string) {
	// Only runaway rules give one stem more forms than this. Remembering all of those forms would delay the error that
	// they lead to.
	const maxRemembered = 10_000
	if e.seen[word] || e.err != nil {
		return
	}
	if e.err = e.use(word); len(e.seen) < maxRemembered {
		e.seen[word] = true
	}
}
