package hunspell

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"gobble/internal/input/textfile"
)

// flag names a class of affixes, or gives a word a special property. It keeps the file's encoding.
type flag = string

// flags are the flags of a stem, or the flags that an affix gives to the word that it makes.
type flags []flag

func (f flags) has(wanted flag) bool { return wanted != "" && slices.Contains(f, wanted) }

// affix is one rule for a prefix or a suffix.
type affix struct {
	// The rule removes strip from the word, and puts add in its place.
	strip, add string
	// condition has one set for each letter that the word must start with (for a prefix) or end with (for a suffix).
	condition []letterSet
	// crossProduct allows the affix to be combined with an affix at the other end of the word.
	crossProduct bool
	// continuation holds the flags of the word that the affix makes, which may allow further affixes.
	continuation flags
}

type letterSet struct {
	letters string
	negated bool
}

// affixFile is the content of an .aff file.
type affixFile struct {
	encoding           encoding.Encoding
	flagType           string
	aliases            []flags
	prefixes, suffixes map[flag][]affix
	// specialFlags has the flag for each option that names one, such as NEEDAFFIX.
	specialFlags      map[string]flag
	fullStrip         bool
	ignoredChars      string
	outputConversions []string
	// compounds and twoPrefixes record features that the file uses and this package leaves out.
	compounds, twoPrefixes bool
	// missingAffixes counts the rules that the header of a class announces and the file does not have.
	missingAffixes int
}

// These are the options that name a flag.
const (
	needsAffix   = "NEEDAFFIX"
	circumfix    = "CIRCUMFIX"
	forbidden    = "FORBIDDENWORD"
	compoundOnly = "ONLYINCOMPOUND"
)

// fields splits a line at ASCII white space only, because the line has not been decoded yet.
func fields(line string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return r == ' ' || r == '\t' || r == '\r' || r == '\n' })
}

func parseAffixFile(name, text string) (*affixFile, error) {
	r := &affixFile{
		encoding: charmap.ISO8859_1, prefixes: map[flag][]affix{}, suffixes: map[flag][]affix{},
		specialFlags: map[string]flag{},
	}
	// remaining counts the rules that the header of each class has announced and that have not been read yet.
	remaining, crossProduct, sawCountLine := map[string]int{}, map[string]bool{}, map[string]bool{}
	// The lines may be in any order, so the file is read in three passes: first the encoding and the flag format, then
	// the other options, and last the affixes.
	passOf := map[string]int{"SET": -1, "FLAG": -1, "PFX": 1, "SFX": 1}
	for pass := -1; pass <= 1; pass++ {
		number := 0
		for line := range strings.Lines(strings.TrimPrefix(text, byteOrderMark)) {
			number++
			var err error
			switch f := fields(line); {
			case len(f) == 0 || passOf[f[0]] != pass:
			case f[0] == "PFX" || f[0] == "SFX":
				err = r.addAffix(f, remaining, crossProduct)
			case (f[0] == "AF" || f[0] == "OCONV") && !sawCountLine[f[0]]:
				sawCountLine[f[0]] = true
			default:
				err = r.setOption(f[0], append(f[1:], "", ""))
			}
			if err != nil {
				return nil, &textfile.Error{File: name, Line: number, Err: err}
			}
		}
	}
	for _, count := range remaining {
		r.missingAffixes += max(count, 0)
	}
	return r, nil
}

func (r *affixFile) setOption(name string, values []string) (err error) {
	switch name {
	case "SET":
		r.encoding, err = findEncoding(values[0])
	case "FLAG":
		if r.flagType = strings.ToLower(values[0]); !slices.Contains([]string{"long", "num", "utf-8"}, r.flagType) {
			return fmt.Errorf("there is no FLAG %q; it is long, num or UTF-8", values[0])
		}
	case "AF":
		r.aliases = append(r.aliases, r.splitFlags(values[0]))
	case "PSEUDOROOT":
		return r.setOption(needsAffix, values)
	case needsAffix, circumfix, forbidden, compoundOnly:
		r.specialFlags[name] = r.firstFlag(values[0])
	case "FULLSTRIP":
		r.fullStrip = true
	case "IGNORE":
		r.ignoredChars = r.decode(values[0])
	case "OCONV":
		r.outputConversions = append(r.outputConversions, r.decode(values[0]), r.decode(values[1]))
	case "COMPOUNDFLAG", "COMPOUNDBEGIN", "COMPOUNDRULE":
		r.compounds = true
	case "COMPLEXPREFIXES":
		r.twoPrefixes = true
	}
	return err
}

func findEncoding(name string) (encoding.Encoding, error) {
	normalize := strings.NewReplacer(
		"-", "", " ", "", "_", "", "microsoft", "windows", "cp", "", "tis620-2533", "windows874",
	).Replace
	wanted := normalize(strings.ToLower(name))
	if wanted == "utf8" {
		return unicode.UTF8, nil
	}
	for _, known := range charmap.All {
		knownName := normalize(strings.ToLower(fmt.Sprint(known)))
		if knownName == wanted || knownName == "windows"+wanted {
			return known, nil
		}
	}
	return nil, fmt.Errorf("the encoding %q is not known; convert both files to UTF-8, and write SET UTF-8", name)
}

func (r *affixFile) decode(raw string) string {
	if r.encoding != unicode.UTF8 {
		raw, _ = r.encoding.NewDecoder().String(raw) // a single-byte encoding cannot fail
	}
	if r.ignoredChars == "" {
		return raw
	}
	isIgnored := func(c rune) bool { return strings.ContainsRune(r.ignoredChars, c) }
	return strings.Join(strings.FieldsFunc(raw, isIgnored), "")
}

func (r *affixFile) splitFlags(text string) (all flags) {
	size := 1
	switch r.flagType {
	case "num":
		for number := range strings.SplitSeq(text, ",") {
			all = append(all, cmp.Or(strings.TrimLeft(number, "0"), "0"))
		}
		return all
	case "utf-8":
		return strings.Split(text, "")
	case "long":
		size = 2
	}
	for ; len(text) >= size; text = text[size:] {
		all = append(all, text[:size])
	}
	return all
}

func (r *affixFile) firstFlag(text string) flag { return append(r.splitFlags(text), "")[0] }

// parseFlags reads the text after a slash. That is the number of an alias if the file has aliases, or else flags.
func (r *affixFile) parseFlags(text string) flags {
	if len(r.aliases) == 0 || text == "" {
		return r.splitFlags(text)
	}
	if number, _ := strconv.Atoi(text); number >= 1 && number <= len(r.aliases) {
		return r.aliases[number-1]
	}
	return nil
}

// addAffix reads a PFX or SFX line, which is either the header of a class or one of its rules:
//
//	SFX S Y 2               class S, may be combined with prefixes, has 2 rules
//	SFX S y ies [^aeiou]y   replace y with ies after a consonant
func (r *affixFile) addAffix(f []string, remaining map[string]int, crossProduct map[string]bool) error {
	const minFields = 4
	if len(f) < minFields {
		return fmt.Errorf("this %s line is cut short", f[0])
	}
	class, key := r.firstFlag(f[1]), f[0]+r.firstFlag(f[1])
	if count, err := strconv.Atoi(f[3]); remaining[key] == 0 && err == nil {
		remaining[key], crossProduct[key] = count, f[2] == "Y"
		return nil
	} else if remaining[key] == 0 {
		return nil // Hunspell also ignores the rules beyond the announced number
	}
	remaining[key]--
	decodeOrEmpty := func(text string) string {
		if text == "0" {
			return ""
		}
		return r.decode(text)
	}
	add, next, _ := strings.Cut(f[3], "/")
	a := affix{
		strip: decodeOrEmpty(f[2]), add: decodeOrEmpty(add), condition: parseCondition(r.decode(append(f, ".")[4])),
		crossProduct: crossProduct[key], continuation: r.parseFlags(next),
	}
	// Skip affixes with punctuation, which no board can spell. The elided articles of Italian alone would otherwise
	// make a hundred million words.
	if strings.ContainsAny(a.add, "'’-.") || a.continuation.has(r.specialFlags[compoundOnly]) {
		return nil
	}
	classes := map[string]map[flag][]affix{"PFX": r.prefixes, "SFX": r.suffixes}[f[0]]
	classes[class] = append(classes[class], a)
	return nil
}

func parseCondition(text string) (condition []letterSet) {
	if text == "." {
		return nil
	}
	for text != "" {
		_, size := utf8.DecodeRuneInString(text)
		set, rest := letterSet{letters: text[:size]}, text[size:]
		switch set.letters {
		case ".":
			set = letterSet{negated: true}
		case "[":
			set.letters, rest, _ = strings.Cut(rest, "]")
			set.letters, set.negated = strings.CutPrefix(set.letters, "^")
		}
		condition, text = append(condition, set), rest
	}
	return condition
}

func (s letterSet) has(letter rune) bool { return strings.ContainsRune(s.letters, letter) != s.negated }

// applyAsSuffix applies the rule to the end of a word. It reports false if the rule does not match the word.
func (a *affix) applyAsSuffix(word string, fullStrip bool) (string, bool) {
	stem, ok := strings.CutSuffix(word, a.strip)
	for i := len(a.condition) - 1; i >= 0 && ok; i-- {
		letter, size := utf8.DecodeLastRuneInString(word)
		ok, word = size > 0 && a.condition[i].has(letter), word[:len(word)-size]
	}
	if !ok || (stem == "" && !fullStrip) {
		return "", false
	}
	return stem + a.add, true
}

// applyAsPrefix applies the rule to the start of a word. It reports false if the rule does not match the word.
func (a *affix) applyAsPrefix(word string, fullStrip bool) (string, bool) {
	stem, ok := strings.CutPrefix(word, a.strip)
	for i := 0; i < len(a.condition) && ok; i++ {
		letter, size := utf8.DecodeRuneInString(word)
		ok, word = size > 0 && a.condition[i].has(letter), word[size:]
	}
	if !ok || (stem == "" && !fullStrip) {
		return "", false
	}
	return a.add + stem, true
}
