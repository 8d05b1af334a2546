// Package hunspell lists the words of a Hunspell dictionary: each stem of the .dic file, with the affixes that the .aff
// file allows it. As in Hunspell, a word has up to one prefix and two suffixes. Compounds are not made.
//
// The Go libraries for the format check spellings through C, or know only single-letter flags.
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

// maxFile is far more than any real file of either kind has.
const maxFile = 128 << 20

// maxSteps bounds the rules that are tried, for files whose rules multiply but make few words.
const maxSteps = 600_000_000

const byteOrderMark = "\ufeff"

var errTooMuchWork = errors.New("its rules combine in too many ways to list its words")

// Dictionary is the paths of the two files.
type Dictionary struct{ Stems, Affixes string }

// Find returns the dictionary of which a path is either file, if both are there.
func Find(path string) (d Dictionary, found bool) {
	extension := filepath.Ext(path)
	d = Dictionary{strings.TrimSuffix(path, extension) + ".dic", strings.TrimSuffix(path, extension) + ".aff"}
	if extension == strings.ToUpper(extension) {
		d = Dictionary{strings.TrimSuffix(path, extension) + ".DIC", strings.TrimSuffix(path, extension) + ".AFF"}
	}
	return d, (path == d.Stems || path == d.Affixes) && textfile.CheckExists(d.Stems) == nil && textfile.CheckExists(d.Affixes) == nil
}

func readRaw(path string) (text string, err error) {
	err = textfile.ReadFile(path, nil, func(source textfile.Source) error {
		data, err := io.ReadAll(io.LimitReader(source.Reader, maxFile+1))
		if text = string(data); len(data) > maxFile {
			return source.Faultf(0, "it is over the limit of %d MiB", maxFile>>20)
		}
		return err
	})
	return text, err
}

// Each hands every word to use, some more than once, and tells note what is left out.
func (d Dictionary) Each(note func(string), use func(word string) error) error {
	affixes, err := readRaw(d.Affixes)
	stems, unread := readRaw(d.Stems)
	if err := cmp.Or(err, unread); err != nil {
		return err
	}
	r, err := parseRules(d.Affixes, affixes)
	if err != nil {
		return err
	}
	if err := r.each(stems, use); err != nil {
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

// stems yields the entries of a .dic file. Its first line is only their number.
func (r *rules) stems(text string) iter.Seq2[string, flags] {
	grammar := regexp.MustCompile(`\t| +\S\S:`)
	return func(yield func(string, flags) bool) {
		for line := range strings.Lines(strings.TrimPrefix(text, byteOrderMark)) {
			if at := grammar.FindStringIndex(line); at != nil {
				line = line[:at[0]]
			}
			word, marks, _ := strings.Cut(strings.ReplaceAll(strings.TrimRight(line, " \r\n"), `\/`, "-"), "/")
			if strings.IndexAny(word, "#0123456789") != 0 && word != "" && !yield(r.decode(word), r.flagsOf(append(fields(marks), "")[0])) {
				return
			}
		}
	}
}

func (r *rules) each(text string, use func(word string) error) error {
	// A forbidden stem takes its forms with it, except for those that are stems themselves.
	banned, bannedForms := map[string]bool{}, map[string]bool{}
	var forms strings.Builder
	count := 0
	e := expander{rules: r, use: func(word string) error {
		forms.WriteString(word + "\n")
		if count++; count > lexicon.MaxWords {
			return lexicon.ErrTooLarge
		}
		return nil
	}}
	for stem, marks := range r.stems(text) {
		if marks.has(r.marks[forbidden]) {
			banned[stem] = true
			e.expand(stem, marks)
		}
	}
	if e.err != nil {
		return e.err
	}
	for word := range strings.SplitSeq(forms.String(), "\n") {
		bannedForms[word] = true
	}
	respell, stem := strings.NewReplacer(r.respelling...), ""
	e.use = func(word string) error {
		if banned[word] || (word != stem && bannedForms[word]) {
			return nil
		}
		return use(respell.Replace(word))
	}
	for word, marks := range r.stems(text) {
		if stem = word; e.err == nil && !marks.has(r.marks[forbidden]) && !marks.has(r.marks[compoundOnly]) {
			e.expand(stem, marks)
		}
	}
	return e.err
}

// expander makes the forms of one stem after another. Its first error ends the work.
type expander struct {
	*rules
	use   func(word string) error
	seen  map[string]bool
	steps int
	err   error
}

func (e *expander) step(count int) bool {
	if e.steps += count; e.steps > maxSteps && e.err == nil {
		e.err = errTooMuchWork
	}
	return e.err == nil
}

func (e *expander) expand(stem string, marks flags) {
	e.seen = map[string]bool{}
	if !marks.has(e.marks[needsAffix]) {
		e.emit(stem)
	}
	e.addPrefixes(stem, marks, nil)
	e.addSuffixes(stem, marks, nil, func(word string, suffixes []*affix) {
		e.offer(word, nil, suffixes)
		e.addPrefixes(word, marks, suffixes)
		for _, suffix := range suffixes {
			e.addPrefixes(word, suffix.next, suffixes)
		}
	})
	// A prefix may allow suffixes that the stem alone does not.
	for _, class := range marks {
		for i := range e.prefixes[class] {
			prefix := &e.prefixes[class][i]
			e.addSuffixes(stem, prefix.next, nil, func(word string, suffixes []*affix) { e.addPrefix(word, prefix, suffixes) })
		}
	}
}

// addSuffixes calls use with each form that has one more suffix of some classes, or two more.
func (e *expander) addSuffixes(word string, classes flags, before []*affix, use func(word string, suffixes []*affix)) {
	for _, class := range classes {
		rules := e.suffixes[class]
		for i := 0; i < len(rules) && e.step(1); i++ {
			if longer, ok := rules[i].suffixed(word, e.fullStrip); ok {
				suffixes := append(slices.Clip(before), &rules[i])
				if use(longer, suffixes); len(before) == 0 {
					e.addSuffixes(longer, rules[i].next, suffixes, use)
				}
			}
		}
	}
}

func (e *expander) addPrefixes(word string, classes flags, suffixes []*affix) {
	for _, class := range classes {
		rules := e.prefixes[class]
		for i := 0; i < len(rules) && e.step(1); i++ {
			e.addPrefix(word, &rules[i], suffixes)
		}
	}
}

func (e *expander) addPrefix(word string, prefix *affix, suffixes []*affix) {
	if len(suffixes) > 0 && (!prefix.cross || slices.ContainsFunc(suffixes, func(a *affix) bool { return !a.cross })) {
		return
	}
	if longer, ok := prefix.prefixed(word, e.fullStrip); ok {
		e.offer(longer, prefix, suffixes)
	}
}

// offer emits a form unless it has half a circumfix, or only affixes that need another.
func (e *expander) offer(word string, prefix *affix, suffixes []*affix) {
	const stepsToMake = 30
	complete, opens, closes := false, false, false
	if prefix != nil {
		complete, opens = !prefix.next.has(e.marks[needsAffix]), prefix.next.has(e.marks[circumfix])
	}
	for _, suffix := range suffixes {
		complete, closes = complete || !suffix.next.has(e.marks[needsAffix]), closes || suffix.next.has(e.marks[circumfix])
	}
	if e.step(stepsToMake) && complete && (opens == closes || len(suffixes) == 0) {
		e.emit(word)
	}
}

func (e *expander) emit(word string) {
	// Only rules that explode give a stem more forms than this, and remembering those would put the refusal off.
	const mostRemembered = 10_000
	if e.seen[word] || e.err != nil {
		return
	}
	if e.err = e.use(word); len(e.seen) < mostRemembered {
		e.seen[word] = true
	}
}
