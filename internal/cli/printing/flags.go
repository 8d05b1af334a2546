// Package printing is what the commands that make pages share: their flags, and the writing of a PDF or of pictures.
package printing

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"gobble/internal/base/paper"
	"gobble/internal/cli/app"
	"gobble/internal/cli/options"
	"gobble/internal/config"
	"gobble/internal/output/pages"
	"gobble/internal/output/report"
	"gobble/internal/system/console"
)

// Flags are for every command that makes a PDF.
type Flags struct {
	pages.Design
	Answers pages.Answers
}

func answerChoices() []pages.Answers {
	return []pages.Answers{pages.NoAnswers, pages.CommonAnswers, pages.AllAnswers}
}

// Add adds the flags, with a default for --answers.
func (f *Flags) Add(cmd *cobra.Command, answers pages.Answers) {
	config.AddFlags(cmd.Flags(), config.Paper)
	cmd.Flags().StringVar(&f.Title, "title", "", "`TEXT` at the top of each page")
	cmd.Flags().StringVar((*string)(&f.Answers), "answers", string(answers), "`WORDS` on the answer pages: none, common or all")
	options.Offer(cmd, "answers", answerChoices())
}

// Check refuses bad flags. It comes before any work.
func (f *Flags) Check() (err error) {
	if length := utf8.RuneCountInString(f.Title); length > pages.MaxTitle {
		return console.Usagef("--title has %d characters; a page has room for %d", length, pages.MaxTitle)
	}
	f.Answers, err = options.OneOf("answers", "choice", string(f.Answers), answerChoices())
	return err
}

// Document returns an empty document with the chosen paper and title.
func (f *Flags) Document(settings *config.Settings) *pages.Document {
	size, _ := paper.Parse(settings.Get(config.Paper).Text()) // the settings have checked it
	return pages.New(size, f.Design)
}

// PuzzleFlags are what generate and print share: Flags, and the rest of the design.
type PuzzleFlags struct {
	Flags
	perPage int
	targets string
}

// Add adds the flags.
func (f *PuzzleFlags) Add(cmd *cobra.Command) {
	f.Flags.Add(cmd, pages.CommonAnswers)
	cmd.Flags().IntVar(&f.perPage, "per-page", 1, "`N` boards to a page: 1 is a worksheet; 2, 4, 6 or 12 are cards")
	cmd.Flags().StringVar((*string)(&f.Layout), "layout", string(pages.Worksheets), "`LAYOUT`: worksheet, book, or plain for the grid alone")
	cmd.Flags().StringVar((*string)(&f.Bank), "word-bank", string(pages.NoBank),
		"`WHAT` a sheet shows of its planted words: words, initials or none")
	cmd.Flags().StringVar(&f.targets, "targets", "", "three `NUMBERS` of words to aim for, such as 5,10,15, or auto")
	cmd.Flags().BoolVar(&f.Lowercase, "lowercase", false, "put small letters on the tiles, in the shapes that children learn")
	options.Offer(cmd, "per-page", pages.PerPage())
	options.Offer(cmd, "layout", layouts())
	options.Offer(cmd, "word-bank", banks())
	options.Offer(cmd, "targets", []string{"auto"})
}

func layouts() []pages.Layout { return []pages.Layout{pages.Worksheets, pages.Book, pages.Plain} }
func banks() []pages.Bank     { return []pages.Bank{pages.WordsBank, pages.InitialsBank, pages.NoBank} }

func (f *PuzzleFlags) check(a *app.App) (err error) {
	if !slices.Contains(pages.PerPage(), f.perPage) {
		return console.Usagef("--per-page: a page cannot hold %d boards; choose from %s", f.perPage, options.List(pages.PerPage()))
	}
	if f.Layout, err = options.OneOf("layout", "layout", string(f.Layout), layouts()); err != nil {
		return err
	}
	if f.Bank, err = options.OneOf("word-bank", "choice", string(f.Bank), banks()); err != nil {
		return err
	}
	if f.Bank != pages.NoBank && !a.Given("include") {
		return console.Usagef("--word-bank shows the planted words; give them with --include")
	}
	if a.Given("targets") {
		if f.Targets, err = pages.ParseTargets(f.targets); err != nil {
			return console.Usagef("--targets: %w", err)
		}
	}
	if f.Layout == pages.Plain && !a.Given("answers") {
		f.Answers = pages.NoAnswers
	}
	return f.Check()
}

// IsDrawn reports whether the output is a PDF or a picture. It refuses bad flags, and those that the format has no use for.
func (f *PuzzleFlags) IsDrawn(a *app.App, to *options.Output) (bool, error) {
	format, err := to.Choose(a)
	if err := cmp.Or(err, f.check(a)); err != nil {
		return false, err
	}
	switch name := a.FirstGiven("title", "per-page", "answers", config.Paper, "layout", "word-bank", "targets", "lowercase"); {
	case format == report.PDF:
		return true, nil
	case format != report.SVG && format != report.PNG && name != "":
		return false, console.Usagef("--%s is for pages, but the format is %s; add -o FILE.pdf", name, format)
	case format != report.SVG && format != report.PNG:
		return false, nil
	case f.Layout == pages.Book:
		return false, console.Usagef("a book is a PDF, but the format is %s; add -o FILE.pdf", format)
	}
	for _, name := range []string{"per-page", config.Paper} {
		if a.Given(name) {
			a.Notef("--%s is for a PDF; a picture is one board alone", name)
		}
	}
	if f.Layout != pages.Plain && a.Given("answers") && f.Answers != pages.NoAnswers {
		a.Note("--answers is for a PDF, or for a picture with --layout plain")
	}
	return true, nil
}
