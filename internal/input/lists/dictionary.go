package lists

import (
	"fmt"
	"unicode"
	"unicode/utf8"

	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
)

// ListKind says how to read the words of a file.
type ListKind struct{ labels table.Labels }

// HouseWords is a list that somebody has chosen word by word. Every word counts, and is marked as common.
var HouseWords ListKind

// Dictionary is a long published list, in which a capital letter may mark a name. It may have a header that uses one of
// the labels.
func Dictionary(labels table.Labels) ListKind { return ListKind{labels} }

// ReadLexicon compiles a word list in a language. It notes what it skips.
func ReadLexicon(source textfile.Source, lang *language.Language, kind ListKind) (*lexicon.Lexicon, error) {
	var (
		small, capitalised lexicon.Builder
		unspellable        skipped
		names              skipped
	)
	small.Reserve(source.Size())
	isDictionary := kind.labels != nil
	add := func(entry string) error {
		var room [64]language.Letter
		into := &small
		letters, ok := lang.Spell(room[:0], entry)
		if !ok {
			if letters, ok = lang.Spell(room[:0], lang.Fold(entry)); !ok {
				unspellable.add(entry)
				return nil
			}
			if first, _ := utf8.DecodeRuneInString(entry); isDictionary && unicode.IsUpper(first) {
				names.add(entry)
				into = &capitalised
			}
		}
		if small.Len()+capitalised.Len() >= lexicon.MaxWords {
			return lexicon.ErrTooLarge
		}
		return into.Add(letters, !isDictionary)
	}
	var err error
	if isDictionary {
		err = EachEntry(source, kind.labels, add)
	} else {
		err = EachWord(source, add)
	}
	if err != nil {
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
	} else if names.count > 0 {
		source.Notef(0, "skipped %s with a capital as names, such as %s", names, textfile.Excerpt(names.first))
	}
	if small.Len() == 0 && isDictionary {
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
