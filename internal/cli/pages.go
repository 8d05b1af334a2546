package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"gobble/internal/config"
	"gobble/internal/output/pages"
	"gobble/internal/output/report"
	"gobble/internal/term/console"
	"gobble/internal/words/wordlist"
)

// pageFlags are for every command that makes a PDF.
type pageFlags struct{ title, answers string }

func (f *pageFlags) add(cmd *cobra.Command) {
	config.AddFlags(cmd.Flags(), config.Paper)
	cmd.Flags().StringVar(&f.title, "title", "", "`TEXT` at the top of each page")
	cmd.Flags().StringVar(&f.answers, "answers", string(pages.CommonAnswers), "`WORDS` on the answer pages: none, common or all")
	offer(cmd, "answers", answerChoices)
}

func answerChoices() []string {
	return []string{string(pages.NoAnswers), string(pages.CommonAnswers), string(pages.AllAnswers)}
}

// check refuses bad flags. It comes before any work.
func (f *pageFlags) check() error {
	if !slices.Contains(answerChoices(), string(f.which())) {
		return console.Usagef("--answers: there is no choice %q; choose from %s", f.answers, strings.Join(answerChoices(), ", "))
	}
	if length := utf8.RuneCountInString(f.title); length > pages.MaxTitle {
		return console.Usagef("--title has %d characters; a page has room for %d", length, pages.MaxTitle)
	}
	return nil
}

func (f *pageFlags) which() pages.Answers { return pages.Answers(strings.ToLower(f.answers)) }

// document returns an empty document with the chosen paper and title.
func (f *pageFlags) document(settings *config.Settings) *pages.Document {
	return pages.New(pages.PaperNamed(settings.Get(config.Paper).Text()), f.title)
}

// writePDF has build make a document, and writes it to the output, whole or not
// at all. A terminal is refused before build runs.
func (a *app) writePDF(to *outputFlags, build func() (*pages.Document, error)) error {
	return to.write(a, func(out output) error {
		if console.IsTerminal(out.Writer) || to.toFile() && console.IsTerminalPath(to.path) {
			return console.Usagef("a PDF cannot be shown on a terminal; add -o FILE.pdf, or pipe it to a program")
		}
		document, err := build()
		if err != nil {
			return err
		}
		progress := a.StartProgress("drawing pages", int64(document.Pages()))
		defer progress.Stop()
		if err := document.WritePDF(out, func() { progress.Add(1) }); err != nil {
			return err
		}
		for _, note := range document.Notes() {
			a.Note(note)
		}
		return nil
	})
}

// setter returns the maker of puzzles under some terms. It leaves out blocked words with or without --family.
func (a *app) setter(terms report.Terms) (*pages.Setter, error) {
	lang, blocked := terms.List.Language, terms.List.Blocked
	if blocked == nil {
		pack, err := a.languages.Open(lang.Code)
		if err != nil {
			return nil, err
		}
		if blocked, err = wordlist.LoadBlocked(pack, nil, a.Note); err != nil {
			return nil, err
		}
	}
	if blocked == nil {
		a.Notef("%s has no list of blocked words, so the pages are not checked for any; give one with --block FILE", lang.Name)
	}
	return pages.NewSetter(terms, blocked), nil
}

// noteBlocked names the boards that hide a blocked word. advice says how to get boards that hide none.
func (a *app) noteBlocked(puzzles []pages.Puzzle, advice string) {
	const mostNamed = 50
	var numbers []string
	for _, puzzle := range puzzles {
		if puzzle.HidesBlocked {
			numbers = append(numbers, strconv.FormatUint(puzzle.Number, 10))
		}
	}
	if len(numbers) > mostNamed {
		numbers = append(numbers[:mostNamed], fmt.Sprintf("%d more", len(numbers)-mostNamed))
	}
	switch len(numbers) {
	case 0:
	case 1:
		a.Notef("board %s hides a blocked word; %s", numbers[0], advice)
	default:
		a.Notef("boards %s hide blocked words; %s", report.JoinAnd(numbers), advice)
	}
}
