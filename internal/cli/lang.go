package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"gobble/internal/config"
	"gobble/internal/output/report"
	"gobble/internal/words/catalog"
)

func newLang(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lang",
		Short: "Add and list languages, and look words up",
		Long: `Add and list languages, and look words up. English and Finnish are built in; any
other language takes only a word list.`,
		Example: `  gobble lang list
  gobble lang add sv /usr/share/dict/swedish
  gobble lang check qi za
  gobble lang words --lang fi --common`,
	}
	cmd.AddCommand(newLangList(a), newLangAdd(a), newLangRemove(a), newLangWords(a), newLangCheck(a))
	return cmd
}

func newLangList(a *app) *cobra.Command {
	var flags outputFlags
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List the languages with their words, source, licence and fingerprint",
		Long: `List the languages with their words, source, licence and fingerprint. A change of any
word changes the fingerprint. Each added language is checked on the way.`,
		Example: "  gobble lang list\n  gobble lang list --format json",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			var entries []languageEntry
			for _, code := range a.languages.Codes() {
				entries = append(entries, a.describeLanguage(code))
			}
			return flags.write(a, func(out output) error { return a.writeLanguages(out, entries) })
		},
	}
	flags.add(cmd, formats{report.Text, report.TSV, []report.Format{report.CSV, report.JSON}})
	return cmd
}

// languageEntry is one line of the list. A broken language has little but its Error.
type languageEntry struct {
	Code        string `json:"code"`
	Name        string `json:"name"`
	Words       int    `json:"words"`
	CommonWords int    `json:"common_words"`
	Fingerprint string `json:"fingerprint"`
	Source      string `json:"source"`
	Licence     string `json:"licence"`
	Alphabet    string `json:"alphabet"`
	BuiltIn     bool   `json:"built_in"`
	Folder      string `json:"folder,omitempty"`
	Error       string `json:"error,omitempty"`
}

func (a *app) describeLanguage(code string) languageEntry {
	entry := languageEntry{Code: code, BuiltIn: catalog.IsBuiltIn(code)}
	pack, err := a.languages.Open(code)
	if err != nil {
		entry.Error = err.Error()
		return entry
	}
	entry.Name, entry.Alphabet, entry.Folder = pack.Language.Name, pack.Manifest.Alphabet, pack.Dir
	entry.Source, entry.Licence = pack.Manifest.Source, pack.Manifest.Licence
	words, err := pack.CheckedLexicon()
	if err != nil {
		entry.Error = err.Error()
		return entry
	}
	entry.Words, entry.CommonWords, entry.Fingerprint = words.Len(), words.CommonLen(), words.Fingerprint()
	return entry
}

func (a *app) writeLanguages(out output, entries []languageEntry) error {
	if out.format == report.Text {
		return a.showLanguages(out, entries)
	}
	records := [][]string{{"code", "name", "words", "common_words", "fingerprint", "source", "licence"}}
	for _, e := range entries {
		switch {
		case out.format == report.JSON:
			if err := report.WriteJSON(out, e); err != nil {
				return err
			}
		case e.Error != "":
			a.Note(e.Error)
			records = append(records, []string{e.Code, e.Name, "", "", "", e.Source, e.Licence})
		default:
			records = append(records, []string{e.Code, e.Name, strconv.Itoa(e.Words), strconv.Itoa(e.CommonWords), e.Fingerprint, e.Source, e.Licence})
		}
	}
	return writeRecords(out, records)
}

// writeRecords writes a header and its records as CSV, the records alone as TSV, and otherwise nothing.
func writeRecords(out output, records [][]string) error {
	switch out.format {
	case report.CSV:
		return report.WriteCSV(out, records)
	case report.TSV:
		return report.WriteTSV(out, records[1:])
	default:
		return nil
	}
}

func (a *app) showLanguages(out output, entries []languageEntry) error {
	var text strings.Builder
	for _, e := range entries {
		kind := "added"
		if e.BuiltIn {
			kind = "built in"
		}
		fmt.Fprintf(&text, "%s (%s)\n", out.style.Bold(strings.TrimSpace(e.Code+"  "+report.Clean(e.Name))), kind)
		if e.Error != "" {
			text.WriteString(fact(out.style, "Broken", e.Error) + "\n")
			continue
		}
		text.WriteString(fact(out.style, "Words", countWords(e.Words, e.CommonWords)+"; fingerprint "+e.Fingerprint) +
			fact(out.style, "Source", cmp.Or(e.Source, "unknown")) + fact(out.style, "Licence", cmp.Or(e.Licence, "unknown")) + "\n")
	}
	if dir, err := a.languages.Dir(); err == nil {
		text.WriteString(out.style.Dim("Added languages are folders in "+report.Clean(dir)) + "\n")
	}
	_, err := io.WriteString(out, text.String())
	return err
}

// fact returns a label and its text, wrapped to the width.
func fact(style report.Style, label, text string) string {
	const labelWidth = 11
	indent := strings.Repeat(" ", labelWidth)
	return style.Accent(fmt.Sprintf("  %-*s", labelWidth-2, label)) + style.Wrap(indent, strings.Split(report.Clean(text), " "))[labelWidth:]
}

func countWords(words, common int) string {
	if common == 0 {
		return fmt.Sprintf("%d, none marked as common", words)
	}
	return fmt.Sprintf("%d, %d of them common", words, common)
}

func newLangRemove(a *app) *cobra.Command {
	return &cobra.Command{
		Use:     "remove CODE",
		Short:   "Delete an added language",
		Example: "  gobble lang remove sv",
		Args:    needArgs(1, 1, "the code of an added language"),
		RunE:    func(_ *cobra.Command, args []string) error { return a.removeLanguage(args[0]) },
	}
}

func (a *app) removeLanguage(name string) error {
	code := strings.ReplaceAll(strings.ToLower(name), "_", "-")
	// A name will do, but "sv-kids" and "sv.txt" must never fall back on "sv" here.
	if !a.languages.Has(code) {
		pack, err := a.languages.Find(name)
		if err != nil || strings.ContainsAny(code, "-.") {
			return fmt.Errorf("there is no language %q to remove; those installed are %s", name, strings.Join(a.languages.Codes(), ", "))
		}
		code = pack.Language.Code
	}
	if err := a.languages.Remove(code); err != nil {
		return err
	}
	if _, err := fmt.Fprintf(a.Out, "Removed %s.\n", code); err != nil {
		return err
	}
	// Bad settings are for other commands to report.
	if settings, err := a.settings(); err == nil {
		if _, err := a.language(settings); errors.As(err, new(*catalog.UnknownError)) {
			chosen := settings.Get(config.Language)
			a.Notef("%s still chooses %s; choose another, as with: gobble config set language en", chosen.Origin, chosen.Text())
		}
	}
	return nil
}
