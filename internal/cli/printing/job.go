package printing

import (
	"fmt"
	"slices"
	"strconv"

	"gobble/internal/base/phrase"
	"gobble/internal/cli/app"
	"gobble/internal/cli/options"
	"gobble/internal/config"
	"gobble/internal/game/deal"
	"gobble/internal/output/canvas"
	"gobble/internal/output/pages"
	"gobble/internal/output/report"
	"gobble/internal/words/puzzle"
	"gobble/internal/words/wordlist"
)

// Job is one run of generate or print that makes a PDF or pictures.
type Job struct {
	PuzzleFlags
	App      *app.App
	Settings *config.Settings
	Output   *options.Output
	// Boards deals or reads the boards.
	Boards func() ([]deal.Dealt, error)
	// Ruleset returns the rules and the word list for a language. It is called once for each language.
	Ruleset func(code string) (wordlist.Ruleset, error)
	// Theme has the words to mark on any board that holds them.
	Theme []string
	// BlockedAdvice tells how to avoid boards that hold a blocked word. If it is empty, such boards are not reported.
	BlockedAdvice string
}

// Run makes the PDF or the pictures.
func (j Job) Run() error {
	if format, _ := j.Output.Choose(j.App); format != report.PDF {
		return j.writePictures()
	}
	return WritePDF(j.App, j.Output, func() (PDF, error) {
		puzzles, err := j.makePuzzles(j.rulesetForAnswerPages)
		if err != nil {
			return PDF{}, err
		}
		document := j.Document(j.Settings)
		addPages := func() error {
			document.Add(puzzles, j.perPage.Value, j.Answers)
			return nil
		}
		return PDF{document, addPages, pages.EstimatePages(len(puzzles), j.perPage.Value, j.Answers)}, nil
	})
}

// rulesetForAnswerPages is like Ruleset, but adds a note if common answers are wanted from a list with no common words.
func (j Job) rulesetForAnswerPages(code string) (wordlist.Ruleset, error) {
	ruleset, err := j.Ruleset(code)
	if err == nil && ruleset.List.Words.CommonLen() == 0 && j.Answers == pages.CommonAnswers {
		j.App.Notef("no word of %s is marked as common, so the answers and targets count every word",
			ruleset.List.Description)
	}
	return ruleset, err
}

func (j Job) makePuzzles(rulesetOf func(code string) (wordlist.Ruleset, error)) ([]puzzle.Puzzle, error) {
	boards, err := j.Boards()
	if err != nil {
		return nil, err
	}
	progress := j.App.StartProgress("solving boards", int64(len(boards)))
	defer progress.Stop()
	makers, fonts := map[string]*puzzle.Maker{}, canvas.NewFonts()
	choices := puzzle.Options{Title: j.Title, Theme: j.Theme, Targets: j.Targets}
	puzzles := make([]puzzle.Puzzle, len(boards))
	for i, dealt := range boards {
		code := dealt.Board.Language.Code
		if makers[code] == nil {
			ruleset, err := rulesetOf(code)
			if err != nil {
				return nil, err
			}
			if makers[code], err = newPuzzleMaker(ruleset, j.App.Note); err != nil {
				return nil, err
			}
		}
		if puzzles[i], err = makers[code].Make(dealt, choices); err != nil {
			return nil, err
		}
		if err := checkTiles(fonts, puzzles[i]); err != nil {
			return nil, err
		}
		progress.Add(1)
	}
	j.noteProblems(puzzles)
	return puzzles, nil
}

// noteProblems tells the user if no board holds a theme word, and which boards hold a blocked word.
func (j Job) noteProblems(puzzles []puzzle.Puzzle) {
	hasThemeWord := func(p puzzle.Puzzle) bool { return len(p.ThemeWords()) > 0 }
	if len(j.Theme) > 0 && !slices.ContainsFunc(puzzles, hasThemeWord) {
		j.App.Note("none of the words of --include is on any of the boards")
	}
	if j.BlockedAdvice == "" {
		return
	}
	var blocked blockedBoards
	for _, p := range puzzles {
		blocked.check(p)
	}
	blocked.report(j.BlockedAdvice, j.App.Note)
}

// newPuzzleMaker returns a maker that leaves out blocked words. It adds a note if the language has no list of them.
func newPuzzleMaker(ruleset wordlist.Ruleset, note func(string)) (*puzzle.Maker, error) {
	blocked, err := ruleset.List.Unprintable()
	if err != nil {
		return nil, err
	}
	if blocked == nil {
		note(ruleset.List.Language.Name +
			" has no list of blocked words, so the pages are not checked for any; give one with --block FILE")
	}
	return puzzle.NewMaker(ruleset, blocked), nil
}

// checkTiles refuses a puzzle whose tiles cannot be printed, and suggests a format that can show them.
func checkTiles(fonts *canvas.Fonts, p puzzle.Puzzle) error {
	if err := pages.CheckTiles(fonts, p); err != nil {
		return fmt.Errorf("%w; use --format grid", err)
	}
	return nil
}

// blockedBoards collects the numbers of the boards that hold a blocked word.
type blockedBoards []string

func (b *blockedBoards) check(p puzzle.Puzzle) {
	if p.HasBlockedWord {
		*b = append(*b, strconv.FormatUint(p.Number, 10))
	}
}

// report names the boards in a note that ends with the advice.
func (b *blockedBoards) report(advice string, note func(string)) {
	const maxNamed = 50
	// The boards of one tournament round all have the round's number.
	if numbers := slices.Compact(*b); len(numbers) == 1 {
		note("board " + numbers[0] + " hides a blocked word; " + advice)
	} else if len(numbers) > 1 {
		note("boards " + phrase.JoinAtMost(numbers, maxNamed) + " hide blocked words; " + advice)
	}
}
