package config

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"unicode"

	"gobble/internal/base/paper"
	"gobble/internal/base/phrase"
	"gobble/internal/game/spec"
)

// The names of the toolkit's settings that are not fields of a game. Package spec names the others.
const (
	Paper = "paper"
	Bell  = "bell"
)

// Key describes one setting: its default and the values that it accepts.
type Key struct {
	Name string
	// Kind is spec.FileListKind for the settings that the config file keeps separately for each language.
	Kind    spec.Kind
	Default string
	// Help describes the setting. A word in backquotes is the placeholder for its value.
	Help string
	// Choices are values to offer in shell completion. Other values may be valid too.
	Choices []string

	check func(items []string) error
}

// Keys returns every setting, in the order in which they are shown. The caller must not change the slice.
var Keys = sync.OnceValue(func() []Key { return slices.Concat(gameKeys(), programKeys(), arcadeKeys()) })

func gameKeys() []Key {
	var keys []Key
	// Scripts may rely on the order of the first rows of "gobble config show".
	first := []string{spec.Language, spec.Duration, spec.Size, spec.Rules, spec.MinLength}
	others := slices.DeleteFunc(spec.CarriedBy(spec.Settings), func(name string) bool {
		return slices.Contains(first, name)
	})
	for _, name := range append(first, others...) {
		field, _ := spec.Find(name)
		keys = append(keys, keyOf(field))
	}
	return keys
}

func programKeys() []Key {
	return []Key{
		{
			Name: Paper, Default: localPaper(), Choices: []string{"a4", "a5", "letter", "6x9"},
			Help:  "`PAPER` size: a4, a5, letter, inches such as 6x9, or 148x210mm",
			check: checkWith(Paper, paper.Parse),
		},
		{
			Name: Bell, Kind: spec.SwitchKind, Default: spec.On, Choices: []string{spec.On, spec.Off},
			Help:  "ring the bell when time is up",
			check: checkWith(Bell, spec.ParseSwitch),
		},
	}
}

// FlagKey describes a name that a flag can set: any setting, or any field of a game.
func FlagKey(name string) (key Key, found bool) {
	if field, found := spec.Find(name); found {
		return keyOf(field), true
	}
	key, _, err := findKey(name)
	return key, err == nil
}

func keyOf(field spec.Field) Key {
	return Key{field.Name, field.Kind, field.Default, field.Help, field.Choices, field.Check}
}

// Variable returns the name of the setting's environment variable.
func (k Key) Variable() string { return Variable(k.Name) }

// Variable returns the name of the environment variable for a setting.
func Variable(name string) string {
	return "GOBBLE_" + strings.Map(func(r rune) rune {
		if r == '-' || r == '.' {
			return '_'
		}
		return unicode.ToUpper(r)
	}, name)
}

func (k Key) isPerLanguage() bool { return k.Kind == spec.FileListKind }

// nameFor returns the key's name with a language code, if the key takes one and one is given.
func (k Key) nameFor(code string) string {
	if k.isPerLanguage() && code != "" {
		return k.Name + "." + code
	}
	return k.Name
}

func (k Key) validate(value Value) error {
	if err := k.check(value.Items); err != nil {
		return &Error{value.Origin, err}
	}
	return nil
}

// findKey returns the setting that a name such as "size" or "dict.fi" means, and its language code if it has one.
func findKey(name string) (key Key, code string, err error) {
	base, code, _ := strings.Cut(name, ".")
	for _, key := range Keys() {
		if key.Name == name {
			return key, "", nil
		}
		if key.isPerLanguage() && key.Name == base && code != "" {
			return key, code, nil
		}
	}
	return Key{}, "", &UnknownKeyError{name}
}

// UnknownKeyError is a name that is not a setting. Its message suggests the most similar setting.
type UnknownKeyError struct{ Name string }

func (e *UnknownKeyError) Error() string {
	given := strings.ToLower(e.Name)
	name, suffix, _ := strings.Cut(given, ".")
	distance := func(k Key) int {
		if short, isArcade := strings.CutPrefix(k.Name, arcadeSection); isArcade {
			// A name such as "four.size" or "pieces" only lacks its section.
			if strings.HasSuffix(k.Name, "."+given) {
				return 0
			}
			return phrase.EditDistance(strings.TrimPrefix(given, arcadeSection), short)
		}
		// "lang" and "dictionary" are many edits away from their settings, but it is clear what they mean.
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
	return fmt.Sprintf("there is no setting %q; the nearest is %q", e.Name, nearest.nameFor(suffix))
}

// localPaper returns letter in a US or Canadian locale, and a4 elsewhere.
func localPaper() string {
	locale, _, _ := strings.Cut(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_PAPER"), os.Getenv("LANG")), ".")
	if strings.HasSuffix(locale, "_US") || strings.HasSuffix(locale, "_CA") || (locale == "" && regionUsesLetter()) {
		return "letter"
	}
	return "a4"
}

// checkWith returns the check for a setting that has one text, which parse must accept.
func checkWith[T any](name string, parse func(string) (T, error)) func([]string) error {
	return func(items []string) error {
		if len(items) != 1 {
			return fmt.Errorf("%s takes one value", name)
		}
		_, err := parse(items[0])
		return err
	}
}
