package cli

import (
	"math/rand/v2"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"gobble/internal/config"
	"gobble/internal/game/deal"
	"gobble/internal/game/language"
	"gobble/internal/output/report"
	"gobble/internal/term/console"
)

// maxIndex keeps a board's index exact in every JSON reader.
const maxIndex = 1 << 53

// dealFlags choose a series of boards, for every command that deals.
type dealFlags struct {
	seed  string
	daily bool
	skip  int64
	dice  string
	order orderFlags
}

var (
	// orderFlagNames are the flags that ask more of a board than a roll of the dice.
	orderFlagNames = []string{"min-words", "max-words", "longest", "no-dead-tiles", "difficulty", "include", "include-any"}
	// dealFlagNames are the flags that make no sense with a board that is given.
	dealFlagNames = append([]string{"seed", "daily", "skip", "dice"}, orderFlagNames...)
)

func (f *dealFlags) add(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVarP(&f.seed, "seed", "s", "", "any `TEXT`; the same seed deals the same boards (default: a fresh one)")
	flags.BoolVar(&f.daily, "daily", false, "deal today's board, the same for everybody")
	flags.Int64Var(&f.skip, "skip", 0, "leave out the first `K` boards of the series")
	flags.StringVar(&f.dice, "dice", "", "dice `SET`, which gives the size: new or classic (4x4), master or big (5x5), superbig (6x6)")
	config.AddFlags(flags, config.Size)
	f.order.add(cmd)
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
	// order lacks its blocked words until a word list is loaded; family says that it wants them.
	order  deal.Order
	family bool
	// loaded is nil until the terms are asked for.
	loaded *report.Terms
}

func (f *dealFlags) dealer(a *app, settings *config.Settings) (*dealer, error) {
	series, err := f.series(a, settings)
	if err != nil {
		return nil, err
	}
	order, err := f.order.read(a, series.Language)
	if err != nil {
		return nil, err
	}
	// For judging, no choice of words is refused.
	choice, _ := a.wordChoice(settings, series.Language.Code, forJudging)
	return &dealer{app: a, settings: settings, flags: f, series: series, order: order, family: choice.Family}, nil
}

// isPlain reports whether nothing is ordered, so that boards are the series' own.
func (d *dealer) isPlain() bool { return !d.family && !d.order.NeedsList() }

// terms returns the rules and the word list that boards are made under: those of
// the game if there is one, or else the settings'.
func (d *dealer) terms(use wordUse) (report.Terms, error) {
	if d.loaded == nil {
		terms, err := d.app.terms(d.settings, d.series.Language.Code, use)
		if err != nil {
			return terms, err
		}
		d.loaded = &terms
	}
	return *d.loaded, nil
}

// each hands count boards to use, in order. A board's tiles are reused for the
// next, so use must clone what it keeps.
func (d *dealer) each(count int64, use func(deal.Dealt) error) error {
	if d.isPlain() {
		return d.eachPlain(count, use)
	}
	maker, err := d.maker()
	if err != nil {
		return err
	}
	return d.eachOrdered(maker, count, use)
}

func (d *dealer) eachPlain(count int64, use func(deal.Dealt) error) error {
	tiles := make([]language.Tile, d.series.Size().Cells())
	for index := uint64(d.flags.skip) + 1; index <= uint64(d.flags.skip+count); index++ {
		if err := use(deal.Dealt{Board: d.series.BoardIn(tiles, index), Seed: d.series.Seed, Index: index}); err != nil {
			return err
		}
	}
	return nil
}

// toPlay returns the first board. If the seed is left to chance, and the number of
// words too, it is no dud under the terms. Changing the seed, and not the index,
// keeps it a board that the seed alone deals again.
func (d *dealer) toPlay(terms report.Terms) (dealt deal.Dealt, err error) {
	d.loaded = &terms
	defer func() { d.flags.order.quiet = true }()
	each := d.eachPlain
	if !d.isPlain() {
		maker, err := d.maker()
		if err != nil {
			return dealt, err
		}
		each = func(count int64, use func(deal.Dealt) error) error { return d.eachOrdered(maker, count, use) }
	}
	draw := func() (first deal.Dealt, err error) {
		err = each(1, func(only deal.Dealt) error { first = only; return nil })
		return first, err
	}
	if !d.flags.isFresh() || d.order.CountsWords() {
		return draw()
	}
	dealt, err = deal.Playable(func() (deal.Dealt, error) {
		d.reseed(freshSeed())
		return draw()
	}, terms.List.Words, terms.Rules)
	d.reseed(dealt.Seed)
	return dealt, err
}

func (d *dealer) reseed(seed string) {
	d.series = deal.NewSeries(seed, d.series.Language, d.series.Dice)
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
