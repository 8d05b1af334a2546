package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gobble/internal/game/deal"
	"gobble/internal/game/language"
	"gobble/internal/input"
	"gobble/internal/output/report"
	"gobble/internal/term/console"
)

// orderFlags say what every dealt board must be like. --family and --block, which
// other commands have too, are among the rule flags.
type orderFlags struct {
	minWords, maxWords int
	longest            int
	noDeadTiles        bool
	difficulty         string
	include            []string
	includeAny         int

	// entries are the included words as written. They are read once, since a file may be a pipe.
	entries []string
	// quiet is set once a game has begun, so that each new board does not repeat the notes.
	quiet bool
}

func difficulties() []string {
	return []string{string(deal.Easy), string(deal.Medium), string(deal.Hard)}
}

func (f *orderFlags) add(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.IntVar(&f.minWords, "min-words", 0, "deal boards with at least `N` words")
	flags.IntVar(&f.maxWords, "max-words", 0, "deal boards with at most `N` words")
	flags.IntVar(&f.longest, "longest", 0, "deal boards with a word of at least `N` letters")
	flags.BoolVar(&f.noDeadTiles, "no-dead-tiles", false, "deal boards on which every tile is in some word")
	flags.StringVar(&f.difficulty, "difficulty", "", "`LEVEL` of the boards, by their number of common words: easy, medium or hard")
	flags.StringArrayVar(&f.include, "include", nil, "`WORDS` to plant on every board, with commas between, or a file of them")
	flags.IntVar(&f.includeAny, "include-any", 0, "spread the --include words over the boards, at least `K` on each")
	offer(cmd, "difficulty", difficulties)
}

// read checks the flags and returns their order.
func (f *orderFlags) read(a *app, lang *language.Language) (order deal.Order, err error) {
	if err := f.check(a.flags.Changed); err != nil {
		return order, err
	}
	order = deal.Order{
		Longest: f.longest, NoDeadTiles: f.noDeadTiles, IncludeAny: f.includeAny,
		Difficulty: deal.Difficulty(strings.ToLower(f.difficulty)),
	}
	if a.flags.Changed("max-words") {
		order.Words = &deal.Range{Min: f.minWords, Max: f.maxWords}
	} else if f.minWords > 0 {
		order.Words = &deal.Range{Min: f.minWords, Max: deal.NoLimit}
	}
	if order.Include, err = f.readIncluded(a, lang); err == nil && f.includeAny > len(order.Include) {
		err = console.Usagef("--include-any %d: --include has only %s", f.includeAny, report.Count(len(order.Include), "word"))
	}
	return order, err
}

func (f *orderFlags) check(given func(flag string) bool) error {
	noWords := given("max-words") && f.maxWords == 0
	switch {
	case f.minWords < 0:
		return console.Usagef("--min-words: %d is not a number of words; give 0 or more", f.minWords)
	case f.maxWords < 0:
		return console.Usagef("--max-words: %d is not a number of words; give 0 or more", f.maxWords)
	case given("max-words") && f.minWords > f.maxWords:
		return console.Usagef("--min-words %d is more than --max-words %d; no board can have both", f.minWords, f.maxWords)
	case given("longest") && f.longest < 1:
		return console.Usagef("--longest: %d is not a number of letters; give 1 or more", f.longest)
	case given("difficulty") && !slices.Contains(difficulties(), strings.ToLower(f.difficulty)):
		return console.Usagef("--difficulty: there is no level %q; choose from %s", f.difficulty, strings.Join(difficulties(), ", "))
	case given("include-any") && f.includeAny < 1:
		return console.Usagef("--include-any: %d is not a number of words; give 1 or more", f.includeAny)
	case given("include-any") && len(f.include) == 0:
		return console.Usagef("--include-any needs words to choose from; give them with --include")
	case noWords && (f.longest > 0 || f.difficulty != "" || (f.noDeadTiles && len(f.include) == 0)):
		return console.Usagef("--max-words 0 leaves no word for --longest, --difficulty or --no-dead-tiles; leave one out")
	}
	return nil
}

// readIncluded returns the different words of every --include, folded.
func (f *orderFlags) readIncluded(a *app, lang *language.Language) ([]string, error) {
	if f.entries == nil {
		for _, value := range f.include {
			entries, err := includeEntries(a, value)
			if err != nil {
				return nil, err
			}
			f.entries = append(f.entries, entries...)
		}
	}
	var words, leftOut []string
	for _, entry := range f.entries {
		word := lang.Fold(entry)
		if _, ok := lang.Spell(nil, word); ok {
			words = append(words, word)
		} else {
			leftOut = append(leftOut, entry)
		}
	}
	// Sorting makes the boards the same however the list is arranged.
	slices.Sort(words)
	words = slices.Compact(words)
	switch {
	case len(leftOut) == 0:
	case f.includeAny > 0 && f.includeAny <= len(words):
		f.notef(a, "--include: left out %s, which no %s board can spell", someWords(leftOut), lang.Name)
	default:
		return nil, unspellable(a, lang, leftOut[0])
	}
	return words, nil
}

func (f *orderFlags) notef(a *app, format string, args ...any) {
	if !f.quiet {
		a.Notef(format, args...)
	}
}

func unspellable(a *app, lang *language.Language, entry string) error {
	word := []rune(lang.Fold(entry))
	foreign := word[slices.IndexFunc(word, func(r rune) bool { _, ok := lang.Letter(r); return !ok })]
	advice := "leave the word out"
	if code := a.languages.WithLetter(foreign); code != "" {
		advice += ", or give --lang " + code
	}
	return fmt.Errorf("--include: %q has %q, which is not a letter in %s; %s", entry, string(foreign), lang.Name, advice)
}

// includeEntries returns the words of one --include, as they are written.
func includeEntries(a *app, value string) (entries []string, err error) {
	if !namesFile(value) {
		if entries = input.AppendWords(nil, value); len(entries) == 0 {
			return nil, console.Usagef("--include: there are no words in %q; write winter,snow,sled or name a file", value)
		}
		return entries, nil
	}
	if isBareWord(value) {
		a.Notef("--include %s is read as a file; to plant the word, put a comma after it", value)
	}
	err = a.read(value, func(source input.Source) error {
		const longestList = 64 << 20
		text, err := input.ReadText(source, longestList)
		if err != nil {
			return err
		}
		source.Reader = strings.NewReader(text)
		err = input.EachWord(source, func(entry string) error { entries = append(entries, entry); return nil })
		if title := likelyTitle(text); len(title) > 0 && len(entries) > 0 && title[0] == entries[0] {
			a.Notef("%s: the first line is planted too (%s); if it is a title or a header, put # before it", source.Name, someWords(title))
		}
		if len(entries) == 0 {
			return cmp.Or[error](err, &input.Error{File: source.Name, Err: errors.New("there are no words in it")})
		}
		return err
	})
	return entries, err
}

// likelyTitle returns the words of a list's first line if they stand out from the next line's, by number or by a capital.
func likelyTitle(text string) (first []string) {
	hasCapital := func(words []string) bool { return words[0] != strings.ToLower(words[0]) }
	for line := range strings.Lines(text) {
		switch words := input.AppendWords(nil, line); {
		case len(words) == 0:
		case first == nil:
			first = words
		case len(first) > 1 && len(words) == 1, hasCapital(first) && !hasCapital(words):
			return first
		default:
			return nil
		}
	}
	return nil
}

// namesFile reports whether a value of --include means a file, be it one that does
// not exist: a mistyped name must never be planted.
func namesFile(value string) bool {
	if info, err := os.Stat(value); err == nil {
		return !info.IsDir() || !isBareWord(value)
	}
	looksLikeName := strings.ContainsAny(value, `/\_0123456789`) && !strings.ContainsAny(value, ", \n")
	return value == "-" || looksLikeName || input.IsFile(value)
}

func isBareWord(value string) bool {
	return !strings.ContainsFunc(value, func(r rune) bool { return !language.IsLetter(r) })
}

// someWords lists words for a message, the first few if there are many.
func someWords(words []string) string {
	const most = 8
	if len(words) > most+1 {
		words = append(slices.Clone(words[:most]), fmt.Sprintf("%d more", len(words)-most))
	}
	return report.JoinAnd(words)
}
