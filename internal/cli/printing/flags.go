// Package printing is what the commands that make pages share: their flags, and the writing of a PDF or of SVGs.
package printing

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"gobble/internal/cli/app"
	"gobble/internal/cli/options"
	"gobble/internal/config"
	"gobble/internal/output/pages"
	"gobble/internal/output/report"
	"gobble/internal/term/console"
)

// Flags are for every command that makes a PDF.
type Flags struct {
	Title   string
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
	return pages.New(pages.PaperNamed(settings.Get(config.Paper).Text()), f.Title)
}

// PuzzleFlags are what generate and print share: Flags and --per-page.
type PuzzleFlags struct {
	Flags
	perPage int
}

// Add adds the flags.
func (f *PuzzleFlags) Add(cmd *cobra.Command) {
	f.Flags.Add(cmd, pages.CommonAnswers)
	cmd.Flags().IntVar(&f.perPage, "per-page", 1, "`N` boards to a page: 1 is a worksheet; 2, 4, 6 or 12 are cards")
	options.Offer(cmd, "per-page", pages.PerPage())
}

// IsDrawn reports whether the output is a PDF or an SVG. It refuses bad flags, and those that the format has no use for.
func (f *PuzzleFlags) IsDrawn(a *app.App, to *options.Output) (bool, error) {
	format, err := to.Choose(a)
	if err == nil && !slices.Contains(pages.PerPage(), f.perPage) {
		err = console.Usagef("--per-page: a page cannot hold %d boards; choose from %s", f.perPage, options.List(pages.PerPage()))
	}
	if err := cmp.Or(err, f.Check()); err != nil {
		return false, err
	}
	for _, name := range []string{"title", "per-page", "answers", config.Paper} {
		switch {
		case !a.Given(name), format == report.PDF:
		case format != report.SVG:
			return false, console.Usagef("--%s is for pages, but the format is %s; add -o FILE.pdf", name, format)
		case name != "title" && (name != "answers" || f.Answers != pages.NoAnswers):
			a.Notef("--%s is for a PDF; an SVG is one board alone", name)
		}
	}
	return format == report.PDF || format == report.SVG, nil
}
