package config

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"gobble/internal/base/paper"
	"gobble/internal/base/phrase"
	"gobble/internal/game/deal"
	"gobble/internal/game/round"
	"gobble/internal/game/rules"
	"gobble/internal/words/catalog"
	"gobble/internal/words/wordlist"
)

// The names of the settings.
const (
	Language   = "language"
	Duration   = "duration"
	Size       = "size"
	Rules      = "rules"
	MinLength  = "min-length"
	Points     = "points"
	Dict       = "dict"
	Allow      = "allow"
	Deny       = "deny"
	Family     = "family"
	Vocabulary = "vocabulary"
	Paper      = "paper"
	Bell       = "bell"
)

// Key describes one setting: its flag, its default and what it accepts.
type Key struct {
	Name string
	// Help marks the name of the flag's value with backquotes, as pflag wants.
	Help string
	// Choices are values to offer; others may be valid too.
	Choices []string

	flag, shorthand string
	fallback        string
	kind            kind
	// check refuses a bad value. Lists and languages have checks of their own.
	check func(text string) error
}

type kind int

const (
	textKind kind = iota
	switchKind
	// listKind is a list of files. The config file has one for each language.
	listKind
)

var vocabularies = []string{wordlist.CommonVocabulary, wordlist.KidsVocabulary}

var papers = []string{"a4", "a5", "letter", "6x9"}

// Keys returns every setting, in the order that they are shown.
func Keys() []Key { return append(toolkitKeys(), arcadeKeys()...) }

func toolkitKeys() []Key {
	return []Key{
		{Name: Language, flag: "lang", shorthand: "l", fallback: catalog.Default, Help: "language `CODE`, such as en, fi, de, es, fr or nl"},
		{
			Name: Duration, shorthand: "d", fallback: "3m", check: checkWith(round.ParseDuration), Choices: []string{"1m", "90s", "3m", "5m"},
			Help: "`TIME` for a round, from 15s to 6m: 90, 1m30s or 1:30",
		},
		{
			Name: Size, fallback: "4", check: checkWith(deal.ParseSize), Choices: []string{"3", "4", "5", "6"},
			Help: "board `SIZE`: 5, or 3x4 for rows by columns",
		},
		{
			Name: Rules, fallback: "gobble", check: checkWith(rules.Named), Choices: rules.Names(),
			Help: "scoring `RULES`: gobble, classic (what the boxed game prints), big, superbig or wordhunt",
		},
		{Name: MinLength, check: checkWith(rules.ParseMinLength), Help: "`LETTERS` in the shortest word that counts (default: the rules')"},
		{Name: Points, check: checkWith(rules.ParseTable), Help: "house `TABLE` of length=points, such as 2=1,4=2,6=5"},
		{
			Name: Dict, kind: listKind, fallback: wordlist.Builtin,
			Help: "word list: builtin, a `FILE` (repeat to unite), or none to let the players decide",
		},
		{Name: Allow, kind: listKind, fallback: wordlist.None, Help: "`FILE` of house words to accept"},
		{Name: Deny, kind: listKind, fallback: wordlist.None, Help: "`FILE` of house words to refuse"},
		newSwitch(Family, "off", "deal no board that hides a blocked word, and offer no unfit word or meaning"),
		{
			Name: Vocabulary, fallback: wordlist.CommonVocabulary, check: checkOneOf(vocabularies), Choices: vocabularies,
			Help: "which `WORDS` are common: common, or kids for those that a child of eight knows, which turns --family on",
		},
		{
			Name: Paper, fallback: localPaper(), check: checkWith(paper.Parse), Choices: papers,
			Help: "`PAPER` size: a4, a5, letter, inches such as 6x9, or 148x210mm",
		},
		newSwitch(Bell, "on", "ring the bell when time is up (--bell=off for silence)"),
	}
}

func newSwitch(name, fallback, help string) Key {
	return Key{Name: name, kind: switchKind, fallback: fallback, check: checkWith(parseSwitch), Choices: []string{"on", "off"}, Help: help}
}

// Flag returns the name of the setting's flag.
func (k Key) Flag() string { return cmp.Or(k.flag, k.Name) }

// Variable returns the name of the setting's environment variable.
func (k Key) Variable() string {
	return "GOBBLE_" + strings.ToUpper(strings.NewReplacer("-", "_", ".", "_").Replace(k.Name))
}

// nameFor returns the key's name with a language's code, if it takes one and one is given.
func (k Key) nameFor(code string) string {
	if k.kind == listKind && code != "" {
		return k.Name + "." + code
	}
	return k.Name
}

// AddFlags gives a command the flags of some of the toolkit's settings.
func AddFlags(flags *pflag.FlagSet, names ...string) {
	for _, key := range toolkitKeys() {
		if !slices.Contains(names, key.Name) {
			continue
		}
		switch key.kind {
		case listKind:
			flags.StringArrayP(key.Flag(), key.shorthand, nil, key.Help)
		case switchKind:
			flags.VarPF(new(switchValue), key.Flag(), key.shorthand, key.Help).NoOptDefVal = "true"
		case textKind:
			flags.StringP(key.Flag(), key.shorthand, key.fallback, key.Help)
		}
		flags.Lookup(key.Flag()).Annotations = map[string][]string{settingMark: {key.Name}}
	}
}

// settingMark tells the flag of a setting from another of the same name.
const settingMark = "setting"

// UnknownKeyError names a key that is no setting.
type UnknownKeyError struct{ Name string }

func (e *UnknownKeyError) Error() string {
	name, suffix, _ := strings.Cut(strings.ToLower(e.Name), ".")
	distance := func(k Key) int {
		if short, isGame := strings.CutPrefix(k.Name, arcadeSection); isGame {
			// "four.size" and "pieces" have only lost their section.
			given := strings.ToLower(e.Name)
			if strings.HasSuffix(k.Name, "."+given) {
				return 0
			}
			return phrase.EditDistance(strings.TrimPrefix(given, arcadeSection), short)
		}
		// "lang" and "dictionary" are far by edits, but plainly meant.
		if len(name) > 2 && (strings.HasPrefix(k.Name, name) || strings.HasPrefix(name, k.Name)) {
			return 0
		}
		return min(phrase.EditDistance(name, k.Name), phrase.EditDistance(e.Name, k.Name))
	}
	keys := Keys()
	if name+"." == arcadeSection {
		keys = arcadeKeys()
	}
	nearest := slices.MinFunc(keys, func(a, b Key) int { return cmp.Compare(distance(a), distance(b)) })
	if nearest.kind == listKind && suffix != "" {
		nearest.Name += "." + suffix
	}
	return fmt.Sprintf("there is no setting %q; the nearest is %q", e.Name, nearest.Name)
}

// findKey returns the setting that a name such as "size" or "dict.fi" means, and its language if it has one.
func findKey(name string) (key Key, code string, err error) {
	base, code, _ := strings.Cut(name, ".")
	for _, key := range Keys() {
		if key.Name == name {
			return key, "", nil
		}
		if key.kind == listKind && key.Name == base && code != "" {
			return key, code, nil
		}
	}
	return Key{}, "", &UnknownKeyError{name}
}

// localPaper returns letter in a US or Canadian locale.
func localPaper() string {
	locale, _, _ := strings.Cut(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_PAPER"), os.Getenv("LANG")), ".")
	if strings.HasSuffix(locale, "_US") || strings.HasSuffix(locale, "_CA") || (locale == "" && regionUsesLetter()) {
		return "letter"
	}
	return "a4"
}

func checkWith[T any](parse func(string) (T, error)) func(string) error {
	return func(text string) error {
		_, err := parse(text)
		return err
	}
}

func checkOneOf(choices []string) func(string) error {
	return func(text string) error {
		if !slices.Contains(choices, strings.ToLower(text)) {
			return fmt.Errorf("%q is not one of %s", text, strings.Join(choices, ", "))
		}
		return nil
	}
}

func parseSwitch(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "on", "true", "yes", "1":
		return true, nil
	case "off", "false", "no", "0":
		return false, nil
	}
	return false, fmt.Errorf("%q is neither on nor off", text)
}

// switchValue is a boolean flag that takes on and off too.
type switchValue bool

func (s *switchValue) Set(text string) error {
	on, err := parseSwitch(text)
	*s = switchValue(on)
	return err
}

func (s *switchValue) String() string { return strconv.FormatBool(bool(*s)) }

func (s *switchValue) Type() string { return "bool" }

// IsBoolFlag keeps a default of false out of the help.
func (s *switchValue) IsBoolFlag() bool { return true }
