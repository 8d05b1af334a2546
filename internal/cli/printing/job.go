package printing

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/cli/app"
	"gobble/internal/cli/options"
	"gobble/internal/config"
	"gobble/internal/output/canvas"
	"gobble/internal/output/pages"
	"gobble/internal/output/report"
	"gobble/internal/system/console"
	"gobble/internal/system/storage"
	"gobble/internal/words/puzzle"
	"gobble/internal/words/wordlist"
)

// Job is one run of generate or print that makes puzzles.
type Job struct {
	PuzzleFlags
	App      *app.App
	Settings *config.Settings
	Output   *options.Output
	// Drafts deals or reads the boards. A board with no title of its own gets the title from the flags.
	Drafts func() ([]puzzle.Draft, error)
	// Ruleset returns the rules and the word list for a language. It is called once for each language.
	Ruleset rulesetSource
	// Seed is what the boards were dealt from. Only the text formats give it.
	Seed string
	// BlockedAdvice tells how to avoid boards that hold a blocked word. If it is empty, such boards are not reported.
	BlockedAdvice string

	// needsOnlyExpected is set by a format that shows neither rare words nor their paths, to save memory.
	needsOnlyExpected bool
}

// Run makes the puzzles and writes them in the output's format.
func (j Job) Run() error {
	switch format, _ := j.Output.Choose(j.App); format {
	case report.PDF:
		return j.writePDF()
	case report.HTML:
		return j.writeWebPage()
	case report.PNG, report.SVG:
		return j.writePictures()
	default:
		return j.writeText()
	}
}

func (j Job) writeText() error {
	j.needsOnlyExpected = true
	return j.Output.Write(j.App, func(out report.Output) error {
		puzzles, err := j.Puzzles()
		if err != nil {
			return err
		}
		return report.WritePuzzles(out, j.Seed, puzzles)
	})
}

func (j Job) writePDF() error {
	cover, err := j.coverOutput()
	if err != nil {
		return err
	}
	j.needsOnlyExpected = j.Answers != pages.AllAnswers && j.Layout != pages.Book
	j.Ruleset = j.notingNoCommonWords(j.Ruleset)
	return WritePDF(j.App, j.Output, func() (PDF, error) {
		puzzles, err := j.printablePuzzles()
		if err != nil {
			return PDF{}, err
		}
		if puzzles[0].Player != "" && j.Bank != puzzle.NoBank && j.Layout == pages.Worksheets {
			j.SetDefaultAnswers(pages.ThemeAnswers)
		}
		document := j.Document(j.Settings)
		addPages := func() error {
			document.Add(puzzles, j.perPage.Value, j.Answers)
			return nil
		}
		pdf := PDF{document, addPages, pages.EstimatePages(len(puzzles), j.perPage.Value, j.Answers), nil}
		if j.Cover != "" {
			pdf.afterPages = func() error {
				return writeAndSay(j.App, &cover, func(out report.Output) error {
					return document.WriteCover(out, puzzles)
				})
			}
		}
		return pdf, nil
	})
}

// coverOutput returns the output for a book's cover. It checks now that the file can be written, before any work.
func (j Job) coverOutput() (options.Output, error) {
	cover := *j.Output
	cover.Path = j.Cover
	book, _ := filepath.Abs(j.Output.Path) // a path that cannot be made absolute cannot be written either
	switch own, _ := filepath.Abs(j.Cover); {
	case j.Cover == "":
		return cover, nil
	case !strings.EqualFold(filepath.Ext(j.Cover), ".pdf"):
		return cover, console.Usagef("--cover: a cover is a PDF, so its name must end in .pdf")
	case strings.EqualFold(own, book) || storage.SameFile(own, book):
		return cover, console.Usagef("--cover and --output name the same file; give the cover another name")
	}
	if err := options.CheckTarget(j.App, j.Cover, cover.Inputs, nil); err != nil {
		return cover, console.Usagef("--cover: %w", err)
	}
	return cover, storage.CheckWritable(j.Cover)
}

// rulesetSource returns the rules and the word list for a language.
type rulesetSource func(code string) (wordlist.Ruleset, error)

// notingNoCommonWords adds a note if common answers are wanted from a list with no common words.
func (j Job) notingNoCommonWords(source rulesetSource) rulesetSource {
	return func(code string) (wordlist.Ruleset, error) {
		ruleset, err := source(code)
		if err == nil && !ruleset.List.Words.HasCommon() && j.Answers == pages.CommonAnswers {
			j.App.Notef("no word of %s is marked as common, so the answers and targets count every word",
				ruleset.List.Description)
		}
		return ruleset, err
	}
}

// Puzzles gets the boards and solves them. Every format gets its puzzles from here.
func (j Job) Puzzles() ([]puzzle.Puzzle, error) {
	drafts, err := j.Drafts()
	if err != nil {
		return nil, err
	}
	progress := j.App.StartProgress("solving boards", int64(len(drafts)))
	defer progress.Stop()
	makers := map[string]*puzzle.Maker{}
	puzzles := make([]puzzle.Puzzle, len(drafts))
	for i, draft := range drafts {
		code := draft.Board.Language.Code
		if makers[code] == nil {
			if makers[code], err = j.newMaker(code); err != nil {
				return nil, err
			}
		}
		draft.Title = cmp.Or(draft.Title, j.Title)
		if puzzles[i], err = makers[code].Make(draft); err != nil {
			return nil, err
		}
		if j.needsOnlyExpected {
			puzzles[i].KeepExpected()
		}
		progress.Add(1)
	}
	j.noteProblems(drafts, puzzles)
	return puzzles, nil
}

func (j Job) newMaker(code string) (*puzzle.Maker, error) {
	ruleset, err := j.Ruleset(code)
	if err != nil {
		return nil, err
	}
	maker, err := newPuzzleMaker(ruleset, j.App.Note)
	if err == nil {
		format, _ := j.Output.Choose(j.App)
		maker.Targets, maker.FindsClues = j.Targets, j.Bank == puzzle.CluesBank || format == report.JSON
	}
	return maker, err
}

// printablePuzzles is like Puzzles, but refuses a board that the fonts cannot draw.
func (j Job) printablePuzzles() ([]puzzle.Puzzle, error) {
	puzzles, err := j.Puzzles()
	fonts := canvas.NewFonts()
	for i := 0; i < len(puzzles) && err == nil; i++ {
		err = checkTiles(fonts, puzzles[i])
	}
	return puzzles, err
}

// noteProblems tells the user about theme words that are missing or have no clue, and about blocked words.
func (j Job) noteProblems(drafts []puzzle.Draft, puzzles []puzzle.Puzzle) {
	const maxNamed = 50
	var blocked blockedBoards
	anyThemeWord, withoutClue, unlisted := false, map[string]bool{}, map[string]bool{}
	for i, p := range puzzles {
		blocked.check(p)
		words := p.ThemeWords()
		for _, word := range words {
			if anyThemeWord = true; word.Entry.Clue == "" && j.Bank == puzzle.CluesBank {
				withoutClue[word.Spelling] = true
			}
		}
		for _, key := range drafts[i].Planted {
			if !slices.ContainsFunc(words, func(word puzzle.Answer) bool { return word.Key == key }) {
				unlisted[key] = true
			}
		}
	}
	noteWords := func(words map[string]bool, text string) {
		if len(words) > 0 {
			j.App.Note(phrase.JoinAtMost(slices.Sorted(maps.Keys(words)), maxNamed) + ": " + text)
		}
	}
	noteWords(withoutClue, "no clue and no meaning, so the first letter is shown; give clues in a table for --puzzles")
	noteWords(unlisted, "planted, but blocked, so left out of the word bank and the answers")
	if len(drafts[0].Theme) > 0 && !anyThemeWord && len(unlisted) == 0 {
		j.App.Note("none of the words of --include is on any of the boards")
	}
	if j.BlockedAdvice != "" {
		blocked.report(j.BlockedAdvice, j.App.Note)
	}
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
