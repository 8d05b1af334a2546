// Package version is the command "gobble version".
package version

import (
	"fmt"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"gobble/internal/base/phrase"
	"gobble/internal/cli/app"
	"gobble/internal/cli/flags"
	"gobble/internal/cli/program"
	"gobble/internal/system/styling"
)

// Command returns the command.
func Command(a *app.App) *cobra.Command {
	var credits bool
	cmd := &cobra.Command{
		Use:     "version",
		Short:   "Print the version, and each word list's fingerprint",
		Example: "  gobble version\n  gobble version --credits",
		Args:    cobra.NoArgs,
		RunE:    func(*cobra.Command, []string) error { return run(a, credits) },
	}
	flags.Of(cmd).Add(&credits, "credits", "print the credits and licences of the word lists too")
	return cmd
}

func run(a *app.App, credits bool) error {
	var rows [][]string
	var notices strings.Builder
	for _, code := range a.Languages.Codes() {
		row, notice, err := describe(a, code, credits)
		if err != nil {
			row = []string{code, "", "", "broken; see gobble lang list"}
		}
		rows = append(rows, row)
		if notice != "" {
			notices.WriteString("\n" + notice)
		}
	}
	if !credits {
		notices.WriteString("The code is under the MIT licence. For the word lists: gobble version --credits\n")
	}
	const noIndent, alignments = "", "llrl"
	_, err := fmt.Fprintf(a.Out, "gobble %s (%s, %s/%s)\n%s%s",
		program.Version(), runtime.Version(), runtime.GOOS, runtime.GOARCH,
		styling.Table(noIndent, alignments, rows), &notices)
	return err
}

// describe returns a language's line, and its credits if they are wanted.
func describe(a *app.App, code string, credits bool) (row []string, notice string, err error) {
	pack, err := a.Languages.Open(code)
	if err != nil {
		return nil, "", err
	}
	words, err := pack.Lexicon()
	if err != nil {
		return nil, "", err
	}
	if credits {
		notice, err = pack.Notice()
	}
	// An added language may come from anyone, so control characters are removed from its name and its notice.
	name, count := phrase.Clean(pack.Language.Name), phrase.Count(words.Len(), "word")
	row = []string{code, name, count, "fingerprint " + words.Fingerprint()}
	return row, phrase.CleanLines(notice), err
}
