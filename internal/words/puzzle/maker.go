package puzzle

import (
	"cmp"
	"fmt"
	"slices"

	"gobble/internal/game/board"
	"gobble/internal/game/deal"
	"gobble/internal/game/lexicon"
	"gobble/internal/game/solver"
	"gobble/internal/words/wordlist"
)

// Draft is a board that has not been solved yet, with the choices for its puzzle.
type Draft struct {
	deal.Dealt
	Heading
	// Theme has words to mark as theme words if the board holds them. Planted words are marked even if it lacks them.
	Theme []ThemeWord
}

// Drafts returns a draft for each of some boards that share a theme.
func Drafts(boards []deal.Dealt, theme []ThemeWord) []Draft {
	drafts := make([]Draft, len(boards))
	for i, dealt := range boards {
		drafts[i] = Draft{Dealt: dealt, Theme: theme}
	}
	return drafts
}

// Maker makes puzzles from boards of one language. It is not safe for concurrent use.
type Maker struct {
	// Targets is as ParseTargets returns it, or nil.
	Targets *[3]int
	// FindsClues gives each theme word that has no clue its meaning, if the language has one.
	FindsClues bool

	ruleset      wordlist.Ruleset
	answerSolver *solver.Solver

	// These two are nil if there is no list of blocked words.
	blocked       *lexicon.Lexicon
	blockedSolver *solver.Solver

	// These are kept from one puzzle to the next, because puzzles usually share a theme. themeSolver finds the words of
	// theme, and is nil if there are none. positions has the index in theme of each folded word.
	theme       []ThemeWord
	themeSolver *solver.Solver
	positions   map[string]int
	// meanings has the clues that have been looked up.
	meanings map[string]string
}

// NewMaker returns a maker that leaves the blocked words out of the answers. blocked may be nil.
func NewMaker(ruleset wordlist.Ruleset, blocked *lexicon.Lexicon) *Maker {
	m := &Maker{ruleset: ruleset, blocked: blocked, answerSolver: ruleset.Solver(), meanings: map[string]string{}}
	if blocked != nil {
		m.blockedSolver = solver.ForBlocked(blocked)
	}
	return m
}

// Make solves a board and returns its puzzle. The puzzle has its own copy of the tiles.
func (m *Maker) Make(draft Draft) (Puzzle, error) {
	p := Puzzle{
		Board: draft.Board, Number: draft.Index, Level: draft.Level, FewestWords: draft.Sparsest,
		Ruleset: m.ruleset, Heading: draft.Heading, RequestedTargets: m.Targets,
	}
	p.Board.Tiles = slices.Clone(p.Board.Tiles)
	if p.Board.IsBlank() {
		return p, nil
	}
	m.setTheme(draft.Theme)
	if err := m.findAnswers(&p, draft.Planted); err != nil {
		return Puzzle{}, fmt.Errorf("board %d: %w", p.Number, err)
	}
	return p, nil
}

// setTheme prepares the search for a theme's words. It skips words that the language cannot spell.
func (m *Maker) setTheme(theme []ThemeWord) {
	if slices.Equal(theme, m.theme) {
		return
	}
	m.theme, m.themeSolver, m.positions = slices.Clone(theme), nil, map[string]int{}
	lang := m.ruleset.List.Language
	var builder lexicon.Builder
	for i, word := range theme {
		key := lang.Fold(word.Key)
		if spelled, ok := lang.Spell(nil, key); ok {
			m.positions[key] = i
			_ = builder.Add(spelled, false) // This fails only for a word that is too long to be on any board.
		}
	}
	if builder.Len() > 0 {
		// Theme words count however short they are, just as blocked words do.
		m.themeSolver = solver.ForBlocked(builder.Build())
	}
}

func (m *Maker) findAnswers(p *Puzzle, planted []string) error {
	if m.blockedSolver != nil {
		tally, err := m.blockedSolver.Tally(p.Board)
		if err != nil {
			return err
		}
		p.HasBlockedWord = tally.Words > 0
	}
	solution, err := m.answerSolver.Solve(p.Board)
	if err != nil {
		return err
	}
	p.Answers = make([]Answer, len(solution.List))
	for i, word := range solution.List {
		p.Answers[i] = Answer{Word: word}
	}
	for _, key := range planted {
		m.markThemeWord(p, key)
	}
	if m.themeSolver != nil {
		// The board may hold other words of the theme by chance.
		if solution, err = m.themeSolver.Solve(p.Board); err != nil {
			return err
		}
		for _, word := range solution.List {
			m.markThemeWord(p, word.Key)
		}
	}
	if p.HasBlockedWord {
		isBlocked := func(a Answer) bool { return m.blocked.Has(letters(p.Board.Language, a.Key)) }
		p.Answers = slices.DeleteFunc(p.Answers, isBlocked)
	}
	return nil
}

// markThemeWord marks a word if the board holds it. It adds the word to the answers if the word list lacks it.
func (m *Maker) markThemeWord(p *Puzzle, key string) {
	lang, word := p.Board.Language, m.ruleset.List.Word(key)
	if word.Path = solver.SimplestPath(p.Board, letters(lang, key)); word.Path == nil {
		return
	}
	if p.Ruleset.Rules.ByValue() {
		// The path that is shown must be the one that gives the points. If that search fails, the simplest path stays.
		if best, err := solver.BestPath(p.Board, letters(lang, key), p.Ruleset.Rules); err == nil {
			word.Path = best
		}
	}
	at, listed := slices.BinarySearchFunc(p.Answers, word, func(a Answer, word board.Word) int {
		return cmp.Or(cmp.Compare(word.Length, a.Length), compareKeys(lang, a.Key, word.Key))
	})
	if !listed {
		word.Points = p.Ruleset.Rules.Points(&p.Board, word)
		p.Answers = slices.Insert(p.Answers, at, Answer{Word: word})
	}
	answer, entry := &p.Answers[at], ThemeWord{Key: key, Word: word.Spelling}
	if i, found := m.positions[key]; found && m.theme[i].Typed != "" {
		entry = m.theme[i]
		answer.Spelling, answer.position = entry.Typed, i+1
	}
	// An entry such as "can't" must not get the meaning of "cant".
	if entry.Clue == "" && m.FindsClues && (entry.Typed == "" || lang.Fold(entry.Word) == key) {
		entry.Clue = m.meaningOf(key)
	}
	answer.Theme, answer.Entry, answer.Path = true, &entry, word.Path
}

func (m *Maker) meaningOf(key string) string {
	if _, found := m.meanings[key]; !found {
		m.meanings[key] = m.ruleset.List.Clue(key)
	}
	return m.meanings[key]
}
