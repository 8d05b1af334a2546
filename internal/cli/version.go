package cli

import (
	"fmt"
	"io"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"gobble/internal/buildinfo"
	"gobble/internal/output/report"
)

func newVersion(a *app) *cobra.Command {
	var credits bool
	cmd := &cobra.Command{
		Use:     "version",
		Short:   "Print the version, and each word list's fingerprint",
		Example: "  gobble version\n  gobble version --credits",
		Args:    cobra.NoArgs,
		RunE:    func(*cobra.Command, []string) error { return runVersion(a, credits) },
	}
	cmd.Flags().BoolVar(&credits, "credits", false, "print the credits and licences of the word lists too")
	return cmd
}

func runVersion(a *app, credits bool) error {
	var rows [][]string
	var notices strings.Builder
	for _, code := range a.languages.Codes() {
		row, notice, err := describeForVersion(a, code, credits)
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
	_, err := io.WriteString(a.Out, fmt.Sprintf("gobble %s (%s, %s/%s)\n", buildinfo.Version(), runtime.Version(), runtime.GOOS, runtime.GOARCH)+
		report.Table("", "llrl", rows)+notices.String())
	return err
}

// describeForVersion returns a language's line, and its credits if they are wanted.
func describeForVersion(a *app, code string, credits bool) (row []string, notice string, err error) {
	pack, err := a.languages.Open(code)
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
	// An added language's text may come from anyone.
	lines := strings.Split(notice, "\n")
	for i, line := range lines {
		lines[i] = report.Clean(line)
	}
	row = []string{code, report.Clean(pack.Language.Name), report.Count(words.Len(), "word"), "fingerprint " + words.Fingerprint()}
	return row, strings.Join(lines, "\n"), err
}
