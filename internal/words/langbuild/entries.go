package langbuild

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gobble/internal/game/lexicon"
)

// maxListBytes limits the memory used by a list with few but enormous entries.
const maxListBytes = 256 << 20

// packedWords stores words in one string, one to a line. Millions of separate strings would take several times as much
// memory.
type packedWords struct {
	text  strings.Builder
	count int
}

func (w *packedWords) add(word string) {
	w.text.Grow(len(word) + 1) // Grow doubles the buffer, whereas appending grows it in smaller steps
	w.text.WriteString(word)
	w.text.WriteByte('\n')
	w.count++
}

func (w *packedWords) all() iter.Seq[string] {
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
	// Reason is worded to follow the count, as in "with a capital".
	Reason string
	Count  int
	// Example is one of the skipped entries, or "" if none was recorded.
	Example string
}

type skipReason int

const (
	capitalised skipReason = iota
	abbreviation
	notLetters
	foreignLetter
	oneLetter
	duplicate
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
		oneLetter: "of one letter", duplicate: "listed twice",
	} {
		s[i].Reason = text
	}
	return slices.DeleteFunc(slices.Clone(s[:]), func(s Skipped) bool { return s.Count == 0 })
}

// entries holds the entries of a word list as they are written. They are all kept in memory, because what a capital
// means can only be decided from the whole list.
type entries struct {
	packedWords
	// capitals counts the entries of each kind.
	capitals [capitalKinds]int
	// turkishCount counts the entries with ı or İ, other than names.
	turkishCount int
	skipped      skipCounts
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

// readEntries collects the entries that each passes to its callback.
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
			e.turkishCount++
		}
		return nil
	})
}

// casing returns unicode.TurkishCase if I is the capital of ı in this language, and otherwise nil. A few Turkish
// loanwords in the list are not enough.
func (e *entries) casing(opts Options) unicode.SpecialCase {
	const oneIn = 50
	turkish := e.turkishCount*oneIn > e.count || strings.ContainsRune(findKnown(opts.Code).order, dotlessI)
	if opts.Alphabet != "" {
		turkish = strings.ContainsRune(opts.Alphabet, dotlessI)
	}
	if turkish {
		return unicode.TurkishCase
	}
	return nil
}

// selectWords returns the entries that are words, in lower case and folded. It counts the others as skipped. It also
// returns the same entries as they are written.
func (e *entries) selectWords(speller *speller, keepCapitals bool) (kept, written *packedWords) {
	// A first capital marks a name only if most of the list is in lower case. Even when capitals are kept, a later
	// capital marks an abbreviation if such entries are rare.
	const oneIn = 10
	keepCapitals = keepCapitals || 2*e.capitals[noCapital] <= e.count
	keepAbbreviations := keepCapitals && e.capitals[laterCapital]*oneIn > e.count

	kept, written = new(packedWords), new(packedWords)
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
		case kind == laterCapital && !keepAbbreviations:
			e.skipped.add(abbreviation, entry)
		default:
			kept.add(word)
			written.add(entry)
		}
	}
	return kept, written
}
