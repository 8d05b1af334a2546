package pages

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"gobble/internal/base/phrase"
	"gobble/internal/game/board"
	"gobble/internal/game/deal"
	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
	"gobble/internal/game/solver"
	"gobble/internal/words/langpack"
	"gobble/internal/words/wordlist"
)

// Puzzle is a board with all that its pages say about it.
type Puzzle struct {
	Board  board.Board
	Number uint64
	// Label, such as "Round 2", takes the place of "Board" and the number.
	Label string
	Terms wordlist.Terms
	// HidesBlocked tells that a blocked word can be traced on the board.
	HidesBlocked bool
	Level        deal.Difficulty

	sparsest int
	// answers has no blocked word. It goes longest first, then alphabetically.
	answers []answer
}

// answer is a word of a puzzle.
type answer struct {
	board.Word
	planted bool
}

func (p Puzzle) wording() *langpack.Wording { return p.Terms.List.Wording() }

func (p Puzzle) label() string {
	return cmp.Or(clip(p.Label), fmt.Sprintf(p.wording().Board, p.Number))
}

// usual returns the words that a player is expected to know: the common and
// the planted ones, or all of them where none is common and the players are not children.
func (p Puzzle) usual() []answer {
	if !p.Terms.List.Kids && !slices.ContainsFunc(p.answers, func(a answer) bool { return a.Common }) {
		return p.answers
	}
	return slices.DeleteFunc(slices.Clone(p.answers), func(a answer) bool { return !a.Common && !a.planted })
}

// theme returns the planted words, in the order of the alphabet.
func (p Puzzle) theme() []answer {
	words := slices.DeleteFunc(slices.Clone(p.answers), func(a answer) bool { return !a.planted })
	slices.SortFunc(words, func(a, b answer) int {
		return slices.Compare(spell(p.Board.Language, a.Key), spell(p.Board.Language, b.Key))
	})
	return words
}

// listed returns the words for the answers.
func (p Puzzle) listed(which Answers) []answer {
	if which == CommonAnswers {
		return p.usual()
	}
	return p.answers
}

// PuzzleMaker makes puzzles of boards in one language. It serves one goroutine.
type PuzzleMaker struct {
	terms   wordlist.Terms
	blocked *lexicon.Lexicon
	// words and hidden search for answers and for blocked words.
	words, hidden *solver.Solver
	metrics       *metrics
	// theme, unless it is nil, searches for the words to mark.
	theme *solver.Solver
}

// NewPuzzleMaker returns a maker that leaves out the blocked words, which may be nil.
func NewPuzzleMaker(terms wordlist.Terms, blocked *lexicon.Lexicon) *PuzzleMaker {
	m := &PuzzleMaker{terms: terms, blocked: blocked, words: terms.Solver(), metrics: newMetrics()}
	if blocked != nil {
		m.hidden = solver.ForBlocked(blocked)
	}
	return m
}

// setTheme takes those of some words that the language can spell.
func (m *PuzzleMaker) setTheme(words []string) {
	lang := m.terms.List.Language
	var builder lexicon.Builder
	for _, word := range words {
		if letters, ok := lang.Spell(nil, lang.Fold(word)); ok {
			_ = builder.Add(letters, false) // a word that is too long for a list is on no board
		}
	}
	if builder.Len() > 0 {
		m.theme = solver.ForBlocked(builder.Build()) // which finds words however short
	}
}

// Puzzle solves a board. The puzzle keeps its own copy of the tiles.
func (m *PuzzleMaker) Puzzle(dealt deal.Dealt) (Puzzle, error) {
	p := Puzzle{Board: dealt.Board, Number: dealt.Index, Terms: m.terms, Level: dealt.Level, sparsest: dealt.Sparsest}
	p.Board.Tiles = slices.Clone(p.Board.Tiles)
	if err := m.fill(&p, dealt.Planted); err != nil {
		return Puzzle{}, fmt.Errorf("board %d: %w", p.Number, err)
	}
	return p, nil
}

func (m *PuzzleMaker) fill(p *Puzzle, planted []string) error {
	if p.Board.IsBlank() {
		return nil
	}
	lang := p.Board.Language
	for _, tile := range p.Board.Tiles {
		if text := lang.TileText(tile); !m.metrics.has(bold, text) {
			return fmt.Errorf("the font lacks the tile %q, as it has only Latin, Greek and Cyrillic letters; use --format grid", text)
		}
	}
	if m.hidden != nil {
		tally, err := m.hidden.Tally(p.Board)
		if err != nil {
			return err
		}
		p.HidesBlocked = tally.Words > 0
	}
	solution, err := m.words.Solve(p.Board)
	if err != nil {
		return err
	}
	p.answers = make([]answer, len(solution.List))
	for i, word := range solution.List {
		p.answers[i] = answer{Word: withFinalSigma(word)}
	}
	for _, word := range planted {
		p.plant(word)
	}
	if m.theme != nil { // more of its words may have come about by chance
		if solution, err = m.theme.Solve(p.Board); err != nil {
			return err
		}
		for _, word := range solution.List {
			p.plant(word.Key)
		}
	}
	if p.HidesBlocked {
		p.answers = slices.DeleteFunc(p.answers, func(a answer) bool { return m.blocked.Has(spell(lang, a.Key)) })
	}
	return nil
}

// plant marks a word if the board has it, and lists it even if the word list lacks it.
func (p *Puzzle) plant(word string) {
	lang, length := p.Board.Language, utf8.RuneCountInString(word)
	path := solver.SimplestPath(p.Board, spell(lang, word))
	if path == nil {
		return
	}
	at, listed := slices.BinarySearchFunc(p.answers, spell(lang, word), func(a answer, letters []language.Letter) int {
		return cmp.Or(cmp.Compare(length, a.Length), slices.Compare(spell(lang, a.Key), letters))
	})
	if !listed {
		added := board.NewWord(word)
		added.Path = path
		added.Points = p.Terms.Rules.Points(&p.Board, added)
		p.answers = slices.Insert(p.answers, at, answer{Word: withFinalSigma(added)})
	}
	p.answers[at].planted, p.answers[at].Path = true, path
}

// spell is for words that are on the board, and so in the alphabet.
func spell(lang *language.Language, word string) []language.Letter {
	letters, _ := lang.Spell(nil, word)
	return letters
}

// withFinalSigma returns a word as a reader expects it: Greek has its own sigma for the end.
func withFinalSigma(word board.Word) board.Word {
	if stem, ok := strings.CutSuffix(word.Spelling, "σ"); ok {
		word.Spelling = stem + "ς"
	}
	return word
}

// A run's pages are all laid out in memory at once, so its boards and their tiles are bounded.
const (
	maxPrinted      = 10_000
	maxPrintedTiles = 400_000
)

// CheckPrintable refuses more than one run can print.
func CheckPrintable(boards, tiles int64) error {
	if boards > maxPrinted || tiles > maxPrintedTiles {
		return fmt.Errorf("one run prints at most %d boards, of %d tiles in all; print them in parts", maxPrinted, maxPrintedTiles)
	}
	return nil
}

// Solve makes puzzles of boards, and calls solved after each. It asks for the terms of each language once.
// The words of the theme are marked on every board that has them.
func Solve(boards []deal.Dealt, theme []string, termsOf func(code string) (wordlist.Terms, error), note func(string),
	solved func()) ([]Puzzle, error) {
	var puzzles []Puzzle
	makers := map[string]*PuzzleMaker{}
	for _, dealt := range boards {
		lang := dealt.Board.Language
		if makers[lang.Code] == nil {
			terms, err := termsOf(lang.Code)
			blocked, broken := terms.List.Unprintable()
			if err := cmp.Or(err, broken); err != nil {
				return nil, err
			}
			if blocked == nil {
				note(lang.Name + " has no list of blocked words, so the pages are not checked for any; give one with --block FILE")
			}
			makers[lang.Code] = NewPuzzleMaker(terms, blocked)
			makers[lang.Code].setTheme(theme)
		}
		puzzle, err := makers[lang.Code].Puzzle(dealt)
		if err != nil {
			return nil, err
		}
		puzzles = append(puzzles, puzzle)
		solved()
	}
	return puzzles, nil
}

// HasTheme reports whether any of some puzzles has a theme word.
func HasTheme(puzzles []Puzzle) bool {
	return slices.ContainsFunc(puzzles, func(p Puzzle) bool { return len(p.theme()) > 0 })
}

// NoteBlocked names the boards that hide a blocked word. advice says how to get boards that hide none.
func NoteBlocked(puzzles []Puzzle, advice string, note func(string)) {
	const mostNamed = 50
	var numbers []string
	for _, puzzle := range puzzles {
		if puzzle.HidesBlocked {
			numbers = append(numbers, strconv.FormatUint(puzzle.Number, 10))
		}
	}
	if numbers = slices.Compact(numbers); len(numbers) == 1 {
		note("board " + numbers[0] + " hides a blocked word; " + advice)
	} else if len(numbers) > 1 {
		note("boards " + phrase.JoinSome(numbers, mostNamed) + " hide blocked words; " + advice)
	}
}
