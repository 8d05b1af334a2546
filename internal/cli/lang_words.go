package cli

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"gobble/internal/config"
	"gobble/internal/game/rules"
	"gobble/internal/game/scoring"
	"gobble/internal/input"
	"gobble/internal/output/report"
	"gobble/internal/term/console"
	"gobble/internal/words/langpack"
	"gobble/internal/words/wordlist"
)

// lookupFlags choose a word list with no regard to rules.
type lookupFlags struct{ common bool }

func (f *lookupFlags) add(cmd *cobra.Command) {
	config.AddFlags(cmd.Flags(), config.Language, config.Dict, config.Allow, config.Deny, config.Family)
	cmd.Flags().StringArray("block", nil, "`FILE` of more words to block; it turns --family on")
	cmd.Flags().BoolVar(&f.common, "common", false, "count only common words")
}

func (f *lookupFlags) load(a *app) (wordlist.List, error) {
	settings, err := a.settings()
	if err != nil {
		return wordlist.List{}, err
	}
	pack, err := a.language(settings)
	if err != nil {
		return wordlist.List{}, err
	}
	use := forSolving
	if f.common {
		use = forSolvingCommon
	}
	terms, err := a.terms(settings, pack.Language.Code, use)
	return terms.List, err
}

func newLangWords(a *app) *cobra.Command {
	var (
		choice lookupFlags
		flags  outputFlags
	)
	cmd := &cobra.Command{
		Use:   "words [CODE]",
		Short: "Print the word list in use, in alphabetical order",
		Example: `  gobble lang words | grep -c '^q'
  gobble lang words fi --common
  gobble lang words --allow house.txt --family -o club.txt`,
		Args: needArgs(0, 1, "a language"),
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				if a.flags.Changed("lang") {
					return console.Usagef("give the language once: as %s, or with --lang", args[0])
				}
				if err := a.flags.Set("lang", args[0]); err != nil {
					return err
				}
			}
			list, err := choice.load(a)
			if err != nil {
				return err
			}
			return flags.write(a, func(out output) error { return writeWordList(out, list) })
		},
	}
	choice.add(cmd)
	flags.add(cmd, formats{report.Words, report.Words, []report.Format{report.CSV, report.JSON}})
	return cmd
}

func writeWordList(out output, list wordlist.List) error {
	if out.format == report.Words {
		return langpack.WriteList(out, list.Language, list.Words)
	}
	// Words hold nothing that needs escaping.
	header, layout := "word,common\n", "%s,%t\n"
	if out.format == report.JSON {
		header, layout = "", `{"word":"%s","common":%t}`+"\n"
	}
	buffered := bufio.NewWriter(out)
	_, _ = buffered.WriteString(header) // an error stays for the next write
	var text []byte
	for word, common := range list.Words.Words() {
		text = list.Language.AppendWord(text[:0], word)
		if _, err := fmt.Fprintf(buffered, layout, text, common); err != nil {
			return err
		}
	}
	return buffered.Flush()
}

func newLangCheck(a *app) *cobra.Command {
	var (
		choice lookupFlags
		flags  outputFlags
	)
	cmd := &cobra.Command{
		Use:   "check WORD...",
		Short: "Say whether words are in the word list (exit status 3 if any is not)",
		Long: `Say whether words are in the word list in use, house words included. The exit status
is 0 if all are, and 3 if any is not. Length is left to the rules of a game. A lone -
reads words from standard input.`,
		Example: `  gobble lang check qi zzz
  gobble lang check --lang fi kädet
  gobble lang check - < ann.txt`,
		Args: needArgs(1, -1, "a word, or - to read words from standard input"),
		RunE: func(_ *cobra.Command, args []string) error {
			list, err := choice.load(a)
			if err != nil {
				return err
			}
			lookups, err := a.lookUp(list, args)
			if err != nil {
				return err
			}
			if err := flags.write(a, func(out output) error { return writeLookups(out, list, lookups) }); err != nil {
				return err
			}
			for _, l := range lookups {
				if l.Status != scoring.OK {
					return console.AnswerIsNo
				}
			}
			return nil
		},
	}
	choice.add(cmd)
	flags.add(cmd, formats{report.Text, report.TSV, []report.Format{report.CSV, report.JSON}})
	return cmd
}

// lookup is the answer on one word.
type lookup struct {
	Word       string         `json:"word"`
	Status     scoring.Status `json:"status"`
	Common     bool           `json:"common"`
	Language   string         `json:"language"`
	Dictionary string         `json:"dictionary"`
}

func (a *app) lookUp(list wordlist.List, args []string) ([]lookup, error) {
	lang, judge := list.Language, list.Judge(nil, rules.Rules{})
	var lookups []lookup
	check := func(entry string) error {
		verdict, err := judge.Check(entry)
		l := lookup{Word: verdict.Word, Status: verdict.Status, Language: lang.Code, Dictionary: list.Name}
		if letters, ok := lang.Spell(nil, verdict.Word); ok {
			l.Word, l.Common = string(lang.AppendWord(nil, letters)), list.Words.IsCommon(letters)
		}
		lookups = append(lookups, l)
		return err
	}
	for _, arg := range args {
		var err error
		switch word := strings.TrimSpace(input.Tidy(arg)); word {
		case "":
			err = console.Usagef("a word is empty; give the word to look up")
		case "-":
			err = input.EachWord(a.stdin(), check)
		default:
			err = check(word)
		}
		if err != nil {
			return nil, err
		}
	}
	if len(lookups) == 0 {
		return nil, fmt.Errorf("%s: there are no words in it", input.Stdin)
	}
	return lookups, nil
}

func writeLookups(out output, list wordlist.List, lookups []lookup) error {
	records := [][]string{{"word", "status", "common"}}
	var rows [][]string
	for _, l := range lookups {
		switch out.format {
		case report.JSON:
			if err := report.WriteJSON(out, l); err != nil {
				return err
			}
		case report.Text:
			rows = append(rows, []string{report.Clean(l.Word), l.answer(out.style)})
		default:
			records = append(records, []string{l.Word, string(l.Status), strconv.FormatBool(l.Common)})
		}
	}
	if out.format != report.Text {
		return writeRecords(out, records)
	}
	_, err := io.WriteString(out, report.Table("", "ll", rows)+out.style.Dim("By "+report.Clean(list.Description)+".")+"\n")
	return err
}

func (l lookup) answer(style report.Style) string {
	switch {
	case l.Status != scoring.OK:
		return style.Bad("no, not in the word list")
	case l.Common:
		return style.Good("yes") + ", a common word"
	}
	return style.Good("yes")
}
