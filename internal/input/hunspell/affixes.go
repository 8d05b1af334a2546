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

// flag names a class of affixes, or marks a word. It is as the file writes it, not decoded.
type flag = string

// flags are those of a stem, or those that an affix passes on.
type flags []flag

func (f flags) has(one flag) bool { return one != "" && slices.Contains(f, one) }

// affix is one rule for a prefix or a suffix.
type affix struct {
	strip, add string
	// condition has a set for each of the letters that the word must start or end with.
	condition []letterSet
	// cross says that it goes together with an affix at the other end.
	cross bool
	next  flags
}

type letterSet struct {
	letters string
	negated bool
}

// rules are the content of an .aff file.
type rules struct {
	encoding           encoding.Encoding
	flagType           string
	aliases            []flags
	prefixes, suffixes map[flag][]affix
	// marks has the flag for each of the options that name one, such as NEEDAFFIX.
	marks      map[string]flag
	fullStrip  bool
	ignored    string
	respelling []string
	// compounds and twoPrefixes are what the file asks for, but is left out.
	compounds, twoPrefixes bool
	// missingAffixes counts the rules that the header of a class announces and the file does not have.
	missingAffixes int
}

// The options that name a flag.
const (
	needsAffix   = "NEEDAFFIX"
	circumfix    = "CIRCUMFIX"
	forbidden    = "FORBIDDENWORD"
	compoundOnly = "ONLYINCOMPOUND"
)

// fields splits at ASCII spaces only, as the line is not decoded yet.
func fields(line string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return r == ' ' || r == '\t' || r == '\r' || r == '\n' })
}

func parseRules(name, text string) (*rules, error) {
	r := &rules{encoding: charmap.ISO8859_1, prefixes: map[flag][]affix{}, suffixes: map[flag][]affix{}, marks: map[string]flag{}}
	// left counts the rules that each class has announced and not yet given.
	left, cross, counted := map[string]int{}, map[string]bool{}, map[string]bool{}
	// Wherever they are in the file, the ways of writing come first, then the other options, and the affixes last.
	later := map[string]int{"SET": -1, "FLAG": -1, "PFX": 1, "SFX": 1}
	for pass := -1; pass <= 1; pass++ {
		number := 0
		for line := range strings.Lines(strings.TrimPrefix(text, byteOrderMark)) {
			number++
			var err error
			switch f := fields(line); {
			case len(f) == 0 || later[f[0]] != pass:
			case f[0] == "PFX" || f[0] == "SFX":
				err = r.addAffix(f, left, cross)
			case (f[0] == "AF" || f[0] == "OCONV") && !counted[f[0]]:
				counted[f[0]] = true
			default:
				err = r.setOption(f[0], append(f[1:], "", ""))
			}
			if err != nil {
				return nil, &textfile.Error{File: name, Line: number, Err: err}
			}
		}
	}
	for _, count := range left {
		r.missingAffixes += max(count, 0)
	}
	return r, nil
}

func (r *rules) setOption(name string, values []string) (err error) {
	switch name {
	case "SET":
		r.encoding, err = encodingNamed(values[0])
	case "FLAG":
		if r.flagType = strings.ToLower(values[0]); !slices.Contains([]string{"long", "num", "utf-8"}, r.flagType) {
			return fmt.Errorf("there is no FLAG %q; it is long, num or UTF-8", values[0])
		}
	case "AF":
		r.aliases = append(r.aliases, r.splitFlags(values[0]))
	case "PSEUDOROOT":
		return r.setOption(needsAffix, values)
	case needsAffix, circumfix, forbidden, compoundOnly:
		r.marks[name] = r.firstFlag(values[0])
	case "FULLSTRIP":
		r.fullStrip = true
	case "IGNORE":
		r.ignored = r.decode(values[0])
	case "OCONV":
		r.respelling = append(r.respelling, r.decode(values[0]), r.decode(values[1]))
	case "COMPOUNDFLAG", "COMPOUNDBEGIN", "COMPOUNDRULE":
		r.compounds = true
	case "COMPLEXPREFIXES":
		r.twoPrefixes = true
	}
	return err
}

func encodingNamed(name string) (encoding.Encoding, error) {
	plain := strings.NewReplacer("-", "", " ", "", "_", "", "microsoft", "windows", "cp", "", "tis620-2533", "windows874").Replace
	wanted := plain(strings.ToLower(name))
	if wanted == "utf8" {
		return unicode.UTF8, nil
	}
	for _, known := range charmap.All {
		if own := plain(strings.ToLower(fmt.Sprint(known))); own == wanted || own == "windows"+wanted {
			return known, nil
		}
	}
	return nil, fmt.Errorf("the encoding %q is not known; convert both files to UTF-8, and write SET UTF-8", name)
}

func (r *rules) decode(raw string) string {
	if r.encoding != unicode.UTF8 {
		raw, _ = r.encoding.NewDecoder().String(raw) // a single-byte encoding takes any byte
	}
	if r.ignored == "" {
		return raw
	}
	return strings.Join(strings.FieldsFunc(raw, func(c rune) bool { return strings.ContainsRune(r.ignored, c) }), "")
}

func (r *rules) splitFlags(text string) (all flags) {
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

func (r *rules) firstFlag(text string) flag { return append(r.splitFlags(text), "")[0] }

// flagsOf reads what follows a slash: flags, or the number of an alias for some.
func (r *rules) flagsOf(text string) flags {
	if len(r.aliases) == 0 || text == "" {
		return r.splitFlags(text)
	}
	if number, _ := strconv.Atoi(text); number >= 1 && number <= len(r.aliases) {
		return r.aliases[number-1]
	}
	return nil
}

// addAffix takes the heading of a class, or one of its rules.
func (r *rules) addAffix(f []string, left map[string]int, cross map[string]bool) error {
	const leastFields = 4
	if len(f) < leastFields {
		return fmt.Errorf("this %s line is cut short", f[0])
	}
	class, key := r.firstFlag(f[1]), f[0]+r.firstFlag(f[1])
	if count, err := strconv.Atoi(f[3]); left[key] == 0 && err == nil {
		left[key], cross[key] = count, f[2] == "Y"
		return nil
	} else if left[key] == 0 {
		return nil // Hunspell too reads no more rules than were announced
	}
	left[key]--
	orNothing := func(text string) string { return map[bool]string{true: r.decode(text)}[text != "0"] }
	add, next, _ := strings.Cut(f[3], "/")
	a := affix{orNothing(f[2]), orNothing(add), parseCondition(r.decode(append(f, ".")[4])), cross[key], r.flagsOf(next)}
	// No board has an apostrophe, and the elided articles of Italian alone would make a hundred million words.
	if strings.ContainsAny(a.add, "'’-.") || a.next.has(r.marks[compoundOnly]) {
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

// suffixed applies a rule to the end of a word, if it may be.
func (a *affix) suffixed(word string, fullStrip bool) (string, bool) {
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

// prefixed applies a rule to the start of a word, if it may be.
func (a *affix) prefixed(word string, fullStrip bool) (string, bool) {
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
