package options

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"gobble/internal/cli/app"
	"gobble/internal/dealer"
	"gobble/internal/game/deal"
	"gobble/internal/game/language"
	"gobble/internal/system/console"
)

// order says what every dealt board must be like. --family and --block, which
// other commands have too, are among the flags of the word list.
type order struct {
	minWords, maxWords, longest, includeAny int
	noDeadTiles, countCommon, simplePaths   bool
	difficulty                              string
	include                                 []string
}

// OrderFlags names the flags that ask more of a board than a roll of the dice.
func OrderFlags() []string {
	return []string{
		"min-words", "max-words", "longest", "no-dead-tiles", "count-common", "difficulty", "include", "include-any", "simple-paths",
	}
}

func (f *order) add(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.IntVar(&f.minWords, "min-words", 0, "deal boards with at least `N` words")
	flags.IntVar(&f.maxWords, "max-words", 0, "deal boards with at most `N` words")
	flags.IntVar(&f.longest, "longest", 0, "deal boards with a word of at least `N` letters")
	flags.BoolVar(&f.noDeadTiles, "no-dead-tiles", false, "deal boards on which every tile is in some word")
	flags.BoolVar(&f.countCommon, "count-common", false, "let --min-words, --max-words, --longest and --no-dead-tiles count only common words")
	flags.StringVar(&f.difficulty, "difficulty", "",
		"`LEVEL` of the boards, by their number of common words: easy, medium, hard, or a rising run such as easy..hard")
	flags.StringArrayVar(&f.include, "include", nil, "`WORDS` to plant on every board, with commas between, or a file of them")
	flags.IntVar(&f.includeAny, "include-any", 0, "spread the --include words over the boards, at least `K` on each")
	flags.BoolVar(&f.simplePaths, "simple-paths", false, "plant the words along rows and down columns, with few turns, for beginners")
	Offer(cmd, "difficulty", deal.Difficulties())
}

func (f *order) check(given func(flag string) bool) error {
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
	case given("include-any") && f.includeAny < 1:
		return console.Usagef("--include-any: %d is not a number of words; give 1 or more", f.includeAny)
	case given("include-any") && len(f.include) == 0:
		return console.Usagef("--include-any needs words to choose from; give them with --include")
	case f.simplePaths && len(f.include) == 0:
		return console.Usagef("--simple-paths is for planted words; give them with --include")
	case noWords && (f.longest > 0 || f.difficulty != "" || (f.noDeadTiles && len(f.include) == 0)):
		return console.Usagef("--max-words 0 leaves no word for --longest, --difficulty or --no-dead-tiles; leave one out")
	}
	return nil
}

func (f *order) read(a *app.App, lang *language.Language) (order deal.Constraints, err error) {
	order = deal.Constraints{
		Longest: f.longest, NoDeadTiles: f.noDeadTiles, CountCommon: f.countCommon, IncludeAny: f.includeAny, SimplePaths: f.simplePaths,
	}
	if a.Given("difficulty") {
		first, last, isRun := strings.Cut(f.difficulty, "..")
		order.Difficulty, err = OneOf("difficulty", "level", first, deal.Difficulties())
		if isRun && err == nil {
			order.LastDifficulty, err = OneOf("difficulty", "level", last, deal.Difficulties())
		}
	}
	if err := cmp.Or(err, f.check(a.Given)); err != nil {
		return order, err
	}
	if a.Given("max-words") {
		order.Words = &deal.Range{Min: f.minWords, Max: f.maxWords}
	} else if f.minWords > 0 {
		order.Words = &deal.Range{Min: f.minWords, Max: deal.NoLimit}
	}
	order.Include, err = dealer.ReadIncluded(f.include, f.includeAny, lang, a.Languages, a.Files())
	return order, err
}
