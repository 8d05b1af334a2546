package printing

import (
	"cmp"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"gobble/internal/cli/app"
	"gobble/internal/cli/flags"
	"gobble/internal/cli/options"
	"gobble/internal/config"
	"gobble/internal/game/board"
	"gobble/internal/output/pages"
	"gobble/internal/output/report"
	"gobble/internal/output/webpage"
	"gobble/internal/system/console"
	"gobble/internal/words/puzzle"
)

// Flags are for every command that makes a PDF.
type Flags struct {
	pages.Design
	// Answers is set by Check.
	Answers pages.Answers
	answers flags.Optional[string]
	group   *flags.Group
}

func answerChoices() []pages.Answers {
	return []pages.Answers{pages.NoAnswers, pages.CommonAnswers, pages.AllAnswers}
}

// Add adds the flags under a heading of their own. The two texts say what the title and the answers are by default.
func (f *Flags) Add(cmd *cobra.Command, defaultTitle, defaultAnswers string) *flags.Group {
	f.group = flags.Under(cmd, "Pages and pictures")
	f.group.Add(&f.Title, "title", "`TEXT` at the top of each page (default: "+defaultTitle+")")
	f.group.AddGame(config.Paper)
	help := "`WORDS` on the answer pages: none, common or all (default: " + defaultAnswers + ")"
	flags.Offer(cmd, f.answers.AddTo(f.group, "answers", help), answerChoices())
	return f.group
}

// Check validates the flags. It is called before any work is done.
func (f *Flags) Check() (err error) {
	for flag, text := range map[string]string{"--title": f.Title, "--author": f.Author} {
		if length := utf8.RuneCountInString(text); length > pages.MaxTitle {
			return console.Usagef("%s has %d characters; a page has room for %d", flag, length, pages.MaxTitle)
		}
	}
	if f.answers.Given() {
		f.Answers, err = flags.OneOf("--answers", "choice", f.answers.Value, answerChoices())
	}
	return err
}

// SetDefaultAnswers chooses the answers, unless the user has chosen them.
func (f *Flags) SetDefaultAnswers(answers pages.Answers) {
	if !f.answers.Given() {
		f.Answers = answers
	}
}

// Document returns an empty document with the chosen paper and title.
func (f *Flags) Document(settings *config.Settings) *pages.Document {
	f.Year = time.Now().Year()
	return pages.New(settings.Paper(), f.Design)
}

// PuzzleFlags are the flags of generate and print: Flags, and the rest of the design.
type PuzzleFlags struct {
	Flags
	perPage flags.Optional[int]
	targets flags.Optional[string]
	timer   flags.Optional[string]
	// Timer is the length of a game on a web page, or 0.
	Timer time.Duration
	// Cover is the path of a book's cover, or "".
	Cover string
	// isWebPage is set by IsDrawn.
	isWebPage bool
	// Targets is nil unless --targets is given.
	Targets *[3]int
}

// Add adds the flags under a heading of their own.
func (f *PuzzleFlags) Add(cmd *cobra.Command) *flags.Group {
	f.perPage.Value, f.Layout, f.Bank = 1, pages.Worksheets, puzzle.NoBank
	group := f.Flags.Add(cmd, "none", "common; for a class with a word bank, only its words")
	layout := group.Add((*string)(&f.Layout), "layout", "`LAYOUT`: worksheet, book, or plain for the grid alone")
	perPage := f.perPage.AddTo(group, "per-page", "`N` boards to a page: 1 is a worksheet; 2, 4, 6 or 12 are cards")
	bank := group.Add((*string)(&f.Bank), "word-bank",
		"`HOW` to list the planted words on a sheet: words, initials, clues or none")
	targets := f.targets.AddTo(group, "targets", "three `NUMBERS` of words to aim for, such as 5,10,15, or auto")
	group.Add(&f.Lowercase, "lowercase", "put small letters on the tiles, in the shapes that children learn")
	group.Add(&f.Author, "author", "`NAME` on a book's title page, copyright page and cover")
	group.Add(&f.Cover, "cover", "also write a book's cover to this `FILE.pdf`")
	f.timer.AddTo(group, "timer", "give a web page a clock of this `TIME`, such as 3m (default: untimed)")
	flags.Offer(cmd, layout, layouts())
	flags.Offer(cmd, perPage, pages.PerPage())
	flags.Offer(cmd, bank, puzzle.Banks())
	flags.Offer(cmd, targets, []string{"auto"})
	return group
}

func layouts() []pages.Layout { return []pages.Layout{pages.Worksheets, pages.Book, pages.Plain} }

func (f *PuzzleFlags) check(hasTheme bool) (err error) {
	if !slices.Contains(pages.PerPage(), f.perPage.Value) {
		return console.Usagef("--per-page: a page cannot hold %d boards; choose from %s",
			f.perPage.Value, flags.List(pages.PerPage()))
	}
	if f.Layout, err = flags.OneOf("--layout", "layout", string(f.Layout), layouts()); err != nil {
		return err
	}
	if f.Bank, err = flags.OneOf("--word-bank", "choice", string(f.Bank), puzzle.Banks()); err != nil {
		return err
	}
	if f.Bank != puzzle.NoBank && !hasTheme {
		return console.Usagef("--word-bank shows the planted words; give them with --include or --puzzles")
	}
	if f.targets.Given() {
		if f.Targets, err = puzzle.ParseTargets(f.targets.Value); err != nil {
			return console.Usagef("--targets: %w", err)
		}
	}
	if f.SetDefaultAnswers(pages.CommonAnswers); f.Layout == pages.Plain {
		f.SetDefaultAnswers(pages.NoAnswers)
	}
	return f.Check()
}

// IsDrawn reports whether the output is a PDF or a picture. It returns an error for a bad flag, and for a flag that
// the format has no use for. hasTheme says that there are planted words.
func (f *PuzzleFlags) IsDrawn(a *app.App, to *options.Output, hasTheme bool) (bool, error) {
	format, err := to.Choose(a)
	if err := cmp.Or(err, f.check(hasTheme)); err != nil {
		return false, err
	}
	switch name := f.group.FirstGiven(); {
	case f.Layout != pages.Book && (f.Author != "" || f.Cover != ""):
		return false, console.Usagef("--author and --cover are for a book; add --layout book")
	case format == report.HTML:
		return true, f.checkForWebPage(a)
	case f.timer.Given():
		return false, console.Usagef("--timer is for a web page, but the format is %s; add -o FILE.html", format)
	case format == report.PDF:
		return true, nil
	case format != report.SVG && format != report.PNG && name != "":
		return false, console.Usagef("%s is for pages, but the format is %s; add -o FILE.pdf", name, format)
	case format != report.SVG && format != report.PNG:
		return false, nil
	case f.Layout == pages.Book:
		return false, console.Usagef("a book is a PDF, but the format is %s; add -o FILE.pdf", format)
	}
	if f.perPage.Given() {
		a.Note("--per-page is for a PDF; a picture is one board alone")
	}
	if a.Flags.Has(config.Paper) {
		a.Note("--paper is for a PDF; a picture is one board alone")
	}
	if f.Layout != pages.Plain && f.answers.Given() && f.Answers != pages.NoAnswers {
		a.Note("--answers is for a PDF, or for a picture with --layout plain")
	}
	return true, nil
}

// CheckSize returns an error if the output cannot hold this many boards, or this many tiles in all.
func (f *PuzzleFlags) CheckSize(boards, tiles int64) error {
	if f.isWebPage {
		return webpage.CheckSize(boards, tiles)
	}
	return pages.CheckPrintable(boards, tiles)
}

// CheckShape returns an error if the output cannot show a board of some size.
func (f *PuzzleFlags) CheckShape(size board.Size) error {
	if f.isWebPage {
		return webpage.CheckShape(size)
	}
	return nil
}
