package report

import (
	"bufio"
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/game/scoring"
	"gobble/internal/system/styling"
	"gobble/internal/words/catalog"
	"gobble/internal/words/langbuild"
	"gobble/internal/words/langpack"
	"gobble/internal/words/wordlist"
)

// Languages returns the list of languages. dir is the folder of the added languages, or "" to leave it out.
func Languages(all []catalog.Summary, dir string) Forms {
	record := func(l catalog.Summary) []string {
		if l.Error != "" {
			return []string{l.Code, l.Name, "", "", "", l.Source, l.Licence}
		}
		words, common := strconv.Itoa(l.Words), strconv.Itoa(l.CommonWords)
		return []string{l.Code, l.Name, words, common, l.Fingerprint, l.Source, l.Licence}
	}
	const header = "code,name,words,common_words,fingerprint,source,licence"
	return List(all, header, record, func(style styling.Style) (text string) {
		for _, l := range all {
			text += languageText(style, l) + "\n"
		}
		if dir != "" {
			text += style.Dim("Added languages are folders in "+phrase.Clean(dir)) + "\n"
		}
		return text
	})
}

func languageText(style styling.Style, l catalog.Summary) string {
	kind := " (added)\n"
	if l.BuiltIn {
		kind = " (built in)\n"
	}
	heading := style.Bold(strings.TrimSpace(l.Code+"  "+phrase.Clean(l.Name))) + kind
	if l.Error != "" {
		return heading + fact(style, "Broken", l.Error)
	}
	return heading + fact(style, "Words", countWords(l.Words, l.CommonWords)+"; fingerprint "+l.Fingerprint) +
		fact(style, "Source", cmp.Or(l.Source, "unknown")) + fact(style, "Licence", cmp.Or(l.Licence, "unknown"))
}

// fact returns a label and its text, wrapped to the width.
func fact(style styling.Style, label, text string) string {
	return style.WrapAfter(style.Accent(fmt.Sprintf("  %-9s", label)), strings.Split(phrase.Clean(text), " "))
}

func countWords(words, common int) string {
	if common == 0 {
		return fmt.Sprintf("%d, none marked as common", words)
	}
	return fmt.Sprintf("%d, %d of them common", words, common)
}

// AddedLanguage describes a language that has just been built from a word list.
func AddedLanguage(style styling.Style, result *langbuild.Result, survey langbuild.Survey, dir string) string {
	lang := result.Language
	spaced := func(letters []rune) string { return strings.Join(strings.Split(string(letters), ""), " ") }
	var text strings.Builder
	add := func(label, format string, args ...any) {
		text.WriteString(fact(style, label, fmt.Sprintf(format, args...)))
	}

	added := lang.Code
	if lang.Name != lang.Code {
		added = phrase.Clean(lang.Name) + " as " + lang.Code
	}
	text.WriteString(style.Bold("Added "+added+".") + "\n")
	add("Words", "%s", countWords(result.Words.Len(), result.Words.CommonLen()))
	label := "Skipped"
	for _, skipped := range result.Skipped {
		example := ""
		if skipped.Example != "" {
			example = fmt.Sprintf(" (%.40s)", skipped.Example)
		}
		add(label, "%d %s%s", skipped.Count, skipped.Reason, example)
		label = ""
	}
	if result.Kids != nil {
		add("Kids", "%s", phrase.Count(result.KidsWords(), "word"))
	}
	if result.Blocked != nil {
		add("Blocked", "%s", phrase.Count(result.Blocked.Len(), "word"))
	}
	add("Letters", "%d: %s", len(lang.Alphabet()), spaced(lang.Alphabet()))
	var folds, cubes []string
	for from, to := range result.Manifest.Fold {
		folds = append(folds, from+"="+to)
	}
	if len(folds) > 0 {
		add("Folded", "%s", strings.Join(slices.Sorted(slices.Values(folds)), " "))
	}
	if tiles := result.Manifest.Tiles; len(tiles) > 0 {
		add("Tiles", "%s", strings.Join(tiles, " "))
	}
	for _, die := range survey.Dice.Cubes {
		cubes = append(cubes, langbuild.CubeText(lang, die))
	}
	add("4x4 dice", "%s", strings.Join(cubes, " "))
	if len(survey.OffDice) > 0 {
		add("Left off", "%s", spaced(survey.OffDice))
	}
	add("Boards", "typically %s; nine in ten have %d to %d",
		phrase.Count(survey.Median, "word"), survey.Low, survey.High)
	add("Folder", "%s", dir)
	return text.String()
}

// WriteWordList writes every word of a list as words, csv or json.
func WriteWordList(out Output, list wordlist.List) error {
	if out.Format == Words {
		return langpack.WriteList(out, list.Language, list.Words)
	}
	// Words hold nothing that needs escaping.
	header, layout := "word,common\n", "%s,%t\n"
	if out.Format == JSON {
		header, layout = "", `{"word":"%s","common":%t}`+"\n"
	}
	buffered := bufio.NewWriter(out)
	_, _ = buffered.WriteString(header) // the next write reports any error
	var text []byte
	for word, common := range list.Words.Words() {
		text = list.Language.AppendWord(text[:0], word)
		if _, err := fmt.Fprintf(buffered, layout, text, common); err != nil {
			return err
		}
	}
	return buffered.Flush()
}

// Lookups returns a writer of the answers for words that are looked up in a list.
func Lookups(out Output, list wordlist.List) *Answers[wordlist.Lookup] {
	footer := out.Style.Dim("By "+phrase.Clean(list.Description)+".") + "\n"
	return &Answers[wordlist.Lookup]{out: out, forms: lookupForms, footer: footer}
}

func lookupForms(lookups []wordlist.Lookup) Forms {
	record := func(l wordlist.Lookup) []string {
		return []string{l.Word, string(l.Status), strconv.FormatBool(l.Common)}
	}
	return List(lookups, "word,status,common", record, func(style styling.Style) string {
		rows := each(lookups, func(l wordlist.Lookup) []string {
			answer := style.Good("yes")
			if l.Status != scoring.OK {
				answer = style.Bad("no, not in the word list")
			} else if l.Common {
				answer += ", a common word"
			}
			return []string{phrase.Clean(l.Spelling), answer}
		})
		return styling.Table("", "ll", rows)
	})
}
