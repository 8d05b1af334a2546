package langbuild

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gobble/internal/game/lexicon"
)

// maxListBytes bounds the memory of a list of few but enormous entries.
const maxListBytes = 256 << 20

// wordText holds words end to end: millions of separate strings would take several times the memory.
type wordText struct {
	text  strings.Builder
	count int
}

func (w *wordText) add(word string) {
	w.text.Grow(len(word) + 1) // doubles, which appending does not
	w.text.WriteString(word)
	w.text.WriteByte('\n')
	w.count++
}

func (w *wordText) all() iter.Seq[string] {
	return func(yield func(string) bool) {
		for line := range strings.Lines(w.text.String()) {
			if !yield(line[:len(line)-1]) {
				return
			}
		}
	}
}

// Skipped counts the entries that were left out for one reason.
type Skipped struct {
	// Reason follows the count: "with a capital".
	Reason string
	Count  int
	// Example is "" where there is none to give.
	Example string
}

type skipReason int

const (
	capitalised skipReason = iota
	abbreviation
	notLetters
	foreignLetter
	oneLetter
	repeat
	skipReasons
)

type skipCounts [skipReasons]Skipped

func (s *skipCounts) add(reason skipReason, entry string) {
	s[reason].Count++
	if s[reason].Count == 1 {
		s[reason].Example = entry
	}
}

func (s *skipCounts) list() []Skipped {
	for i, text := range [skipReasons]string{
		capitalised: "with a capital, as names", abbreviation: "with capitals inside, as abbreviations",
		notLetters: "with a digit, a hyphen or another sign", foreignLetter: "with a letter outside the alphabet",
		oneLetter: "of one letter", repeat: "listed twice",
	} {
		s[i].Reason = text
	}
	return slices.DeleteFunc(slices.Clone(s[:]), func(s Skipped) bool { return s.Count == 0 })
}

// entries are those of a word list, as they are written. What to do with
// capitals can be decided only once all are in.
type entries struct {
	wordText
	// capitals counts the entries of each kind.
	capitals [capitalKinds]int
	// turkish counts those with ı or İ, other than names.
	turkish int
	skipped skipCounts
}

type capitalKind int

const (
	noCapital capitalKind = iota
	firstCapital
	laterCapital
	capitalKinds
)

func capitalsOf(entry string) capitalKind {
	kind := noCapital
	for i, r := range entry {
		if unicode.IsUpper(r) {
			if i > 0 {
				return laterCapital
			}
			kind = firstCapital
		}
	}
	return kind
}

// readEntries takes the entries that each hands out.
func readEntries(each func(use func(entry string) error) error) (*entries, error) {
	e := new(entries)
	return e, each(func(entry string) error {
		if e.text.Len() > maxListBytes || e.count >= lexicon.MaxWords {
			return lexicon.ErrTooLarge
		}
		e.add(entry)
		kind := capitalsOf(entry)
		e.capitals[kind]++
		if kind != firstCapital && (strings.Contains(entry, "ı") || strings.Contains(entry, "İ")) {
			e.turkish++
		}
		return nil
	})
}

// casing tells whether I is the capital of ı. A few loanwords must not make it so.
func (e *entries) casing(opts Options) unicode.SpecialCase {
	const oneIn = 50
	turkish := e.turkish*oneIn > e.count || strings.ContainsRune(findKnown(opts.Code).order, dotlessI)
	if opts.Alphabet != "" {
		turkish = strings.ContainsRune(opts.Alphabet, dotlessI)
	}
	if turkish {
		return unicode.TurkishCase
	}
	return nil
}

// keep returns the entries that are words, in lower case and folded.
func (e *entries) keep(speller *speller, keepCapitals bool) *wordText {
	// Capitals mark names only in a list that is mostly in small letters, and
	// abbreviations only while they are few.
	const oneIn = 10
	keepCapitals = keepCapitals || 2*e.capitals[noCapital] <= e.count
	keepLater := keepCapitals && e.capitals[laterCapital]*oneIn > e.count

	kept := new(wordText)
	kept.text.Grow(e.text.Len())
	for entry := range e.all() {
		word, ok := speller.spell(entry)
		switch kind := capitalsOf(entry); {
		case !ok:
			e.skipped.add(notLetters, entry)
		case utf8.RuneCountInString(word) < 2:
			e.skipped.add(oneLetter, entry)
		case kind == firstCapital && !keepCapitals:
			e.skipped.add(capitalised, entry)
		case kind == laterCapital && !keepLater:
			e.skipped.add(abbreviation, entry)
		default:
			kept.add(word)
		}
	}
	return kept
}
