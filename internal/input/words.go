package input

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
)

var tally = lazyPattern(`(?i)\d+\s*(p|pts?|points?|pistettä|piste)\.?(\P{L}|$)`)

// AppendWords appends the entries on one line of a word list. It drops comments,
// numbering, bullets, tallies and the punctuation around a word. An entry with
// something odd inside it (don't) is kept whole, for the caller to judge.
func AppendWords(dst []string, text string) []string {
	if text != "" && !strings.ContainsFunc(text, func(r rune) bool { return r|0x20 < 'a' || r|0x20 > 'z' }) {
		return append(dst, text)
	}
	text, _, _ = strings.Cut(Tidy(text), "#")
	if strings.ContainsAny(text, "0123456789") {
		text = tally().ReplaceAllString(text, " ")
	}
	for entry := range strings.FieldsFuncSeq(text, isWordSeparator) {
		if entry = bareWord(entry); entry != "" {
			dst = append(dst, entry)
		}
	}
	return dst
}

func isWordSeparator(r rune) bool {
	return !unicode.IsLetter(r) && (unicode.IsSpace(r) || strings.ContainsRune(",;|:=()[]•\"“”", r))
}

// bareWord strips what is around a word. Digits that touch it stay, unless they number it: "1.tears".
func bareWord(entry string) string {
	if !strings.ContainsFunc(entry, language.IsLetter) {
		return ""
	}
	if rest := strings.TrimLeft(entry, "0123456789"); rest != entry && strings.HasPrefix(rest, ".") {
		entry = rest
	}
	return strings.TrimFunc(entry, func(r rune) bool { return !language.IsLetter(r) && !unicode.IsDigit(r) })
}

// isHeading reports whether a line only introduces a list: "My words:".
func isHeading(text string) bool {
	return (strings.IndexByte(text, ':') >= 0 && strings.HasSuffix(strings.TrimRight(text, " \t,;\""), ":")) || strings.HasPrefix(text, "sep=")
}

// EachWord calls use with every entry of a word list, as it is written.
func EachWord(source Source, use func(entry string) error) error {
	count := 0
	return EachLine(source, func(text string, _ int) error {
		if isHeading(text) {
			return nil
		}
		var room [4]string
		entries := AppendWords(room[:0], text)
		// Empty lines count for a little, so that no gzip file can go on for ever.
		const entryCost = 16
		if count += max(len(entries)*entryCost, 1); count > (lexicon.MaxWords+1)*entryCost+lexicon.MaxWords {
			return lexicon.ErrTooLarge
		}
		for _, entry := range entries {
			if err := use(entry); err != nil {
				return err
			}
		}
		return nil
	})
}

// ListKind says how to take the words of a file.
type ListKind int

const (
	// Dictionary is a long list, in which capitals may mark names.
	Dictionary ListKind = iota
	// HouseWords are picked one by one, so they all count, and as common words.
	HouseWords
)

// ReadLexicon compiles a word list in a language. It notes what it skips.
func ReadLexicon(source Source, lang *language.Language, kind ListKind) (*lexicon.Lexicon, error) {
	var (
		small, capitalised lexicon.Builder
		unspellable        skipped
		names              skipped
	)
	small.Expect(source.size())
	err := EachWord(source, func(entry string) error {
		var room [64]language.Letter
		into := &small
		letters, ok := lang.Spell(room[:0], entry)
		if !ok {
			if letters, ok = lang.Spell(room[:0], lang.Fold(entry)); !ok {
				unspellable.add(entry)
				return nil
			}
			if first, _ := utf8.DecodeRuneInString(entry); kind == Dictionary && unicode.IsUpper(first) {
				names.add(entry)
				into = &capitalised
			}
		}
		if small.Len()+capitalised.Len() >= lexicon.MaxWords {
			return lexicon.ErrTooLarge
		}
		return into.Add(letters, kind == HouseWords)
	})
	if err != nil {
		return nil, err
	}
	if unspellable.count > 0 {
		source.notef(0, "skipped %s that no %s board can spell, such as %s", unspellable, lang.Name, excerpt(unspellable.first))
	}
	if small.Len() <= capitalised.Len() {
		if err := capitalised.AddAll(small.Build()); err != nil {
			return nil, &Error{File: source.Name, Err: err}
		}
		small = capitalised
	} else if names.count > 0 {
		source.notef(0, "skipped %s with a capital as names, such as %s", names, excerpt(names.first))
	}
	if small.Len() == 0 && kind == Dictionary {
		return nil, &Error{File: source.Name, Err: errors.New("there are no " + lang.Name + " words in it")}
	}
	return small.Build(), nil
}

// skipped counts entries of one kind, and keeps one as an example.
type skipped struct {
	count int
	first string
}

func (s *skipped) add(entry string) {
	if s.count++; s.count == 1 {
		s.first = entry
	}
}

func (s skipped) String() string {
	if s.count == 1 {
		return "1 entry"
	}
	return fmt.Sprintf("%d entries", s.count)
}
