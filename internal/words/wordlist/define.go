package wordlist

import (
	"net/url"
	"slices"
	"strings"
	"unicode"

	"gobble/internal/game/board"
	"gobble/internal/game/lexicon"
	"gobble/internal/game/scoring"
	"gobble/internal/input/table"
	"gobble/internal/words/catalog"
	"gobble/internal/words/langpack"
	"gobble/internal/words/meaning"
)

// Definition is what a word means.
type Definition struct {
	Word      string         `json:"word"`
	Spelling  string         `json:"-"`
	Spellings []string       `json:"spellings,omitempty"`
	Status    scoring.Status `json:"status"`
	// Base is the word that the usual sense is an inflection of, or else the word itself.
	Base   string          `json:"base"`
	Senses []meaning.Sense `json:"senses"`
	// Link is the word's page in Wiktionary. It is "" if anything is Withheld.
	Link string `json:"link"`
	// Withheld says that Family hides the word or one of its senses.
	Withheld bool `json:"-"`
}

// Explains reports whether the usual sense says more than "plural of" a word that has no meaning.
func (d Definition) Explains() bool {
	return len(d.Senses) > 0 && explains(d.Senses[0])
}

func explains(sense meaning.Sense) bool {
	return sense.Base == "" || sense.ForChildren || strings.Contains(sense.Text, ": ")
}

// HasMeanings reports whether the language comes with any.
func (l List) HasMeanings() bool { return catalog.Meanings(l.Language.Code) != nil }

// Define looks a word up as someone wrote it. In a children's list, the children's meaning comes first.
func (l List) Define(entry string) Definition { return l.define(entry, l.Kids) }

// Clue returns a meaning that does not give the word away, or "" if there is none. It is the children's meaning if the
// word has one. Otherwise it is the first sense that is fit to print, with blanks for the word and its relatives.
func (l List) Clue(word string) string {
	d := l.define(word, true)
	for _, sense := range d.Senses {
		if sense.ForChildren {
			return sense.Text
		}
		if clue := sense.Clue(d.Word, l.Language.Fold); clue != "" && explains(sense) && !sense.Unfit {
			return clue
		}
	}
	return ""
}

func (l List) define(entry string, forChildren bool) Definition {
	found := l.LookUp(entry)
	d := Definition{
		Word: found.Word, Spelling: found.Spelling, Spellings: found.Spellings, Status: found.Status,
		Base: found.Word, Senses: []meaning.Sense{},
	}
	if d.Withheld = l.has(l.Blocked, entry) || l.has(l.Unfit(), entry); d.Withheld {
		return d
	}
	if book := catalog.Meanings(l.Language.Code); book != nil {
		senses, _ := book.Explain(d.Word) // a test reads every block
		senses = forAudience(senses, forChildren)
		d.Senses = append(d.Senses, slices.DeleteFunc(senses, l.hides)...)
		d.Withheld = len(d.Senses) < len(senses)
	}
	if len(d.Senses) > 0 && d.Senses[0].Base != "" {
		d.Base = d.Senses[0].Base
	}
	if !d.Withheld {
		// The English edition explains the words of every language.
		usual, _, _ := strings.Cut(d.Spelling, board.SpellingSeparator)
		d.Link = "https://en.wiktionary.org/wiki/" + url.PathEscape(usual) + l.Wording().Wiktionary
	}
	return d
}

// forAudience leaves out the children's sense, or puts it first in place of the sense with the same part of speech.
func forAudience(senses []meaning.Sense, children bool) []meaning.Sense {
	at := slices.IndexFunc(senses, func(s meaning.Sense) bool { return s.ForChildren })
	if at < 0 {
		return senses
	}
	simple, others := senses[at], senses[:at]
	if !children {
		return others
	}
	others = slices.DeleteFunc(others, func(s meaning.Sense) bool { return s.Part == simple.Part })
	return append([]meaning.Sense{simple}, others...)
}

// hides reports whether Family keeps a sense back: it is marked as unfit, or has a word that the user has blocked.
func (l List) hides(sense meaning.Sense) bool {
	if l.Blocked == nil {
		return false
	}
	words := strings.FieldsFunc(sense.Text, func(r rune) bool { return !unicode.IsLetter(r) })
	return sense.Unfit || slices.ContainsFunc(words, func(word string) bool { return l.has(l.Blocked, word) })
}

// has reports whether a list, which may be nil, has a word.
func (l List) has(list *lexicon.Lexicon, word string) bool {
	if list == nil {
		return false
	}
	letters, ok := l.Language.Spell(nil, l.Language.Fold(word))
	return ok && list.Has(letters)
}

// Wording returns what pages say in the list's language.
func (l List) Wording() *langpack.Wording {
	if l.wording != nil {
		return l.wording
	}
	if l.pack == nil {
		return catalog.Wording(l.Language.Code)
	}
	return l.pack.Wording()
}

// Labels returns what spreadsheets may call their columns, for a game in the list's language.
func (l List) Labels() table.Labels { return catalog.HeaderLabels(l.Language.Code) }
