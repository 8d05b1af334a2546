package cli

import (
	"math/rand/v2"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"gobble/internal/config"
	"gobble/internal/console"
	"gobble/internal/deal"
	"gobble/internal/language"
	"gobble/internal/report"
)

// maxIndex keeps a board's index exact in every JSON reader.
const maxIndex = 1 << 53

// dealFlags choose a series of boards, for every command that deals.
type dealFlags struct {
	seed  string
	daily bool
	skip  int64
	dice  string
}

// dealFlagNames are the flags that make no sense with a board that is given.
var dealFlagNames = []string{"seed", "daily", "skip", "dice"}

func (f *dealFlags) add(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVarP(&f.seed, "seed", "s", "", "any `TEXT`; the same seed deals the same boards (default: a fresh one)")
	flags.BoolVar(&f.daily, "daily", false, "deal today's board, the same for everybody")
	flags.Int64Var(&f.skip, "skip", 0, "leave out the first `K` boards of the series")
	flags.StringVar(&f.dice, "dice", "", "dice `SET`, which gives the size: new or classic (4x4), master or big (5x5), superbig (6x6)")
	config.AddFlags(flags, config.Size)
	cmd.MarkFlagsMutuallyExclusive("seed", "daily")
}

// isFresh reports whether the seed is left to chance.
func (f *dealFlags) isFresh() bool { return f.seed == "" && !f.daily }

// dealer deals the boards that the flags and settings ask for.
type dealer struct {
	app      *app
	settings *config.Settings
	flags    *dealFlags
	series   deal.Series
}

func (f *dealFlags) dealer(a *app, settings *config.Settings) (*dealer, error) {
	series, err := f.series(a, settings)
	return &dealer{a, settings, f, series}, err
}

// each hands count boards to use, in order. A board's tiles are reused for the
// next, so use must clone what it keeps.
func (d *dealer) each(count int64, use func(deal.Dealt) error) error {
	tiles := make([]language.Tile, d.series.Size().Cells())
	for index := uint64(d.flags.skip) + 1; index <= uint64(d.flags.skip+count); index++ {
		if err := use(deal.Dealt{Board: d.series.BoardIn(tiles, index), Seed: d.series.Seed, Index: index}); err != nil {
			return err
		}
	}
	return nil
}

// toPlay returns the first board. If the seed is left to chance, it is no dud under the terms.
func (d *dealer) toPlay(terms report.Terms) (deal.Dealt, error) {
	index := uint64(d.flags.skip) + 1
	if d.flags.isFresh() {
		d.series = deal.Playable(d.series, index, freshSeed, terms.List.Words, terms.Rules)
	}
	return deal.Dealt{Board: d.series.Board(index), Seed: d.series.Seed, Index: index}, nil
}

// series returns the series that the flags and settings choose.
func (f *dealFlags) series(a *app, settings *config.Settings) (deal.Series, error) {
	pack, err := a.language(settings)
	if err != nil {
		return deal.Series{}, err
	}
	dice, err := f.findDice(pack.Language, settings)
	seed := f.seed
	switch {
	case err != nil:
		return deal.Series{}, err
	case f.skip < 0 || f.skip >= maxIndex:
		return deal.Series{}, console.Usagef("--skip: %d is not from 0 to %d", f.skip, int64(maxIndex-1))
	case seed == "" && a.flags.Changed("seed"):
		return deal.Series{}, console.Usagef("--seed is empty; give any text, or leave the flag out for a fresh seed")
	case f.daily:
		seed = deal.DailySeed(time.Now())
	case seed == "":
		seed = freshSeed()
	}
	return deal.NewSeries(seed, pack.Language, dice), nil
}

func (f *dealFlags) findDice(lang *language.Language, settings *config.Settings) (language.Dice, error) {
	size := settings.Size()
	if f.dice == "" {
		return lang.DiceFor(size.Rows, size.Cols), nil
	}
	var names []string
	for _, set := range lang.DiceSets() {
		if !strings.EqualFold(set.Name, f.dice) {
			names = append(names, set.Name)
			continue
		}
		if settings.Get(config.Size).Source == config.FromFlag && (set.Rows != size.Rows || set.Cols != size.Cols) {
			return language.Dice{}, console.Usagef("--dice %s is for %dx%d boards, but --size is %s; leave one out", set.Name, set.Rows, set.Cols, size)
		}
		return set, nil
	}
	if len(names) == 0 {
		return language.Dice{}, console.Usagef("--dice %s: %s has no named sets, as its dice come from its letter frequencies; use --size", f.dice, lang.Name)
	}
	return language.Dice{}, console.Usagef("--dice: %s has no set %q; choose from %s", lang.Name, f.dice, strings.Join(names, ", "))
}

// freshSeed returns a seed that is easy to read out: it has no look-alike characters, and no vowels to spell with.
func freshSeed() string {
	const characters = "23456789bcdfghjkmnpqrstvwxz"
	seed := make([]byte, 7)
	for i := range seed {
		seed[i] = characters[rand.IntN(len(characters))]
	}
	return string(seed)
}
