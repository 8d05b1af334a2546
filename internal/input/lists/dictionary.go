package lists

import (
	"cmp"
	"fmt"
	"unicode"
	"unicode/utf8"

	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
)

// ListKind says how to read the words of a file.
type ListKind struct {
	isDictionary bool
	// isOwn accepts a word that has an apostrophe or a hyphen, and plays it by its letters.
	isOwn bool
	// labels is nil for a list that has no header.
	labels table.Labels
	// keep, if it is set, is given each word that counts, as it is written.
	keep func(word string)
}

// HouseWords is a list that somebody has chosen word by word. Every word counts, and is marked as common.
var HouseWords ListKind

// Dictionary is a long published list, in which a capital letter may mark a name. It may have a header that uses one of
// the labels.
func Dictionary(labels table.Labels) ListKind { return ListKind{isDictionary: true, labels: labels} }

// OwnWords is like HouseWords, but it also takes words such as "can't" and "T-shirt".
var OwnWords = ListKind{isOwn: true}

// Vocabulary is like OwnWords, but it may be a table of words and meanings, and it must have a word.
func Vocabulary(labels table.Labels) ListKind { return ListKind{isOwn: true, labels: labels} }

// KeepingSpellings returns the same kind of list, but keep is called with each of its words as it is written.
func (k ListKind) KeepingSpellings(keep func(word string)) ListKind {
	k.keep = keep
	return k
}

// each calls use with every entry of a list.
func (k ListKind) each(source textfile.Source, use func(entry string) error) error {
	switch {
	case k.isDictionary:
		return EachEntry(source, k.labels, use)
	case k.labels == nil:
		return EachWord(source, use)
	}
	words, _, err := readHandMadeList(source, k.labels)
	for _, word := range words {
		err = cmp.Or(err, use(word))
	}
	return err
}

// ReadLexicon compiles a word list in a language. It notes what it skips.
func ReadLexicon(source textfile.Source, lang *language.Language, kind ListKind) (*lexicon.Lexicon, error) {
	var (
		small, capitalised lexicon.Builder
		unspellable        skipped
		names              skipped
	)
	small.Reserve(source.Size())
	isDictionary, fold, keep := kind.isDictionary, lang.Fold, kind.keep
	if kind.isOwn {
		fold = lang.Key
	}
	if keep == nil {
		keep = func(string) {}
	}
	var capitalisedEntries []string // they count only if they turn out not to be names
	add := func(entry string) error {
		var room [64]language.Letter
		into := &small
		letters, ok := lang.Spell(room[:0], entry)
		if !ok {
			if letters, ok = lang.Spell(room[:0], fold(entry)); !ok {
				unspellable.add(entry)
				return nil
			}
			if first, _ := utf8.DecodeRuneInString(entry); isDictionary && unicode.IsUpper(first) {
				names.add(entry)
				into, capitalisedEntries = &capitalised, append(capitalisedEntries, entry)
			}
		}
		if into == &small {
			keep(entry)
		}
		if small.Len()+capitalised.Len() >= lexicon.MaxWords {
			return lexicon.ErrTooLarge
		}
		return into.Add(letters, !isDictionary)
	}
	if err := kind.each(source, add); err != nil {
		return nil, err
	}
	if !isDictionary && unspellable.count > small.Len() && flaggedStem().MatchString(unspellable.first) {
		source.Notef(0, "%v", errHunspell)
	}
	if unspellable.count > 0 {
		source.Notef(0, "skipped %s that no %s board can spell, such as %s",
			unspellable, lang.Name, textfile.Excerpt(unspellable.first))
	}
	if lostLetter().MatchString(unspellable.first) {
		source.Notef(0, "%s", textfile.LostLetters)
	}
	if small.Len() <= capitalised.Len() {
		if err := capitalised.AddAll(small.Build()); err != nil {
			return nil, &textfile.Error{File: source.Name, Err: err}
		}
		small = capitalised
		for _, entry := range capitalisedEntries {
			keep(entry)
		}
	} else if names.count > 0 {
		source.Notef(0, "skipped %s with a capital as names, such as %s", names, textfile.Excerpt(names.first))
	}
	if small.Len() == 0 && kind.labels != nil {
		return nil, source.Errorf(0, "there are no %s words in it", lang.Name)
	}
	return small.Build(), nil
}

// skipped counts entries of one kind, and keeps one as an example.
type skipped struct {
	count int
	first string
}

func (s *skipped) add(entry string) {
	s.count++
	if s.count == 1 {
		s.first = entry
	}
}

func (s skipped) String() string {
	if s.count == 1 {
		return "1 entry"
	}
	return fmt.Sprintf("%d entries", s.count)
}

// ReadLexiconFile is ReadLexicon for the file at path.
func ReadLexiconFile(
	path string, lang *language.Language, kind ListKind, note func(string),
) (words *lexicon.Lexicon, err error) {
	err = textfile.ReadFile(path, note, func(source textfile.Source) error {
		words, err = ReadLexicon(source, lang, kind)
		return err
	})
	return words, err
}
