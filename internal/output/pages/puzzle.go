package pages

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"gobble/internal/game/board"
	"gobble/internal/game/deal"
	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
	"gobble/internal/game/rules"
	"gobble/internal/game/solver"
	"gobble/internal/output/report"
)

// Puzzle is a board with all that its pages say about it.
type Puzzle struct {
	Board  board.Board
	Number uint64
	// Label, such as "Round 2", takes the place of "Board" and the number.
	Label string
	Terms report.Terms
	// HidesBlocked tells that a blocked word can be traced on the board.
	HidesBlocked bool

	// answers has no blocked word. It goes longest first, then alphabetically.
	answers []answer
}

type answer struct {
	text            string
	length, points  int
	common, planted bool
}

func (p Puzzle) wording() *wording { return wordingFor(p.Board.Language) }

func (p Puzzle) label() string {
	return cmp.Or(clip(p.Label), fmt.Sprintf(p.wording().board, p.Number))
}

// usual returns the words that a player is expected to know: the common and
// the planted ones, or all of them where none is common.
func (p Puzzle) usual() []answer {
	if !slices.ContainsFunc(p.answers, func(a answer) bool { return a.common }) {
		return p.answers
	}
	return slices.DeleteFunc(slices.Clone(p.answers), func(a answer) bool { return !a.common && !a.planted })
}

func (p Puzzle) planted() int {
	count := 0
	for _, a := range p.answers {
		if a.planted {
			count++
		}
	}
	return count
}

// targets returns the numbers of words that are good, great and all: a quarter,
// a half and the whole of the usual ones.
func (p Puzzle) targets() [3]int {
	all := len(p.usual())
	good := (all + 3) / 4
	return [3]int{good, min(max((all+1)/2, good+1), all), all}
}

// Setter makes puzzles of boards in one language. It serves one goroutine.
type Setter struct {
	terms   report.Terms
	blocked *lexicon.Lexicon
	// words and rude search for answers and for blocked words.
	words, rude *solver.Solver
	press       *press
}

// NewSetter returns a setter that leaves out the blocked words, which may be nil.
func NewSetter(terms report.Terms, blocked *lexicon.Lexicon) *Setter {
	s := &Setter{terms: terms, blocked: blocked, words: solver.New(terms.List.Words, terms.Rules), press: newPress()}
	if blocked != nil {
		s.rude = solver.New(blocked, rules.Rules{MinLength: rules.ShortestWord})
	}
	return s
}

// Puzzle solves a board. The puzzle keeps its own copy of the tiles.
func (s *Setter) Puzzle(dealt deal.Dealt) (Puzzle, error) {
	p := Puzzle{Board: dealt.Board, Number: dealt.Index, Terms: s.terms}
	p.Board.Tiles = slices.Clone(p.Board.Tiles)
	if err := s.fill(&p, dealt.Planted); err != nil {
		return Puzzle{}, fmt.Errorf("board %d: %w", p.Number, err)
	}
	return p, nil
}

func (s *Setter) fill(p *Puzzle, planted []string) error {
	lang := p.Board.Language
	for _, tile := range p.Board.Tiles {
		if text := lang.TileText(tile); !s.press.has(bold, text) {
			return fmt.Errorf("the font lacks the tile %q, as it has only Latin, Greek and Cyrillic letters; use --format grid", text)
		}
	}
	if s.rude != nil {
		tally, err := s.rude.Tally(p.Board)
		if err != nil {
			return err
		}
		p.HidesBlocked = tally.Words > 0
	}
	solution, err := s.words.Solve(p.Board)
	if err != nil {
		return err
	}
	p.answers = make([]answer, len(solution.List))
	for i, word := range solution.List {
		p.answers[i] = answer{text: word.Text, length: word.Length, points: word.Points, common: word.Common}
	}
	for _, word := range planted {
		p.plant(word)
	}
	if p.HidesBlocked {
		p.answers = slices.DeleteFunc(p.answers, func(a answer) bool { return s.blocked.Has(spell(lang, a.text)) })
	}
	return nil
}

// plant marks a word, and lists it even if the word list lacks it.
func (p *Puzzle) plant(word string) {
	lang, length := p.Board.Language, utf8.RuneCountInString(word)
	at, listed := slices.BinarySearchFunc(p.answers, spell(lang, word), func(a answer, letters []language.Letter) int {
		return cmp.Or(cmp.Compare(length, a.length), slices.Compare(spell(lang, a.text), letters))
	})
	if !listed {
		p.answers = slices.Insert(p.answers, at, answer{text: word, length: length, points: p.Terms.Rules.Points(length)})
	}
	p.answers[at].planted = true
}

// spell is for words that are on the board, and so in the alphabet.
func spell(lang *language.Language, word string) []language.Letter {
	letters, _ := lang.Spell(nil, word)
	return letters
}

// written returns a word as a reader expects it: Greek has its own sigma for the end.
func (a answer) written() string {
	if stem, ok := strings.CutSuffix(a.text, "σ"); ok {
		return stem + "ς"
	}
	return a.text
}
