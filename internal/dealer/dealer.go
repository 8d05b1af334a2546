// Package dealer deals the boards that settings and a request ask for, and explains an order that cannot be met.
package dealer

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"gobble/internal/config"
	"gobble/internal/game/board"
	"gobble/internal/game/deal"
	"gobble/internal/game/language"
	"gobble/internal/words/wordlist"
)

// Request chooses a series of boards.
type Request struct {
	// Seed is "" to leave it to chance. Daily says that it is the date of a daily board.
	Seed  string
	Daily bool
	Skip  uint64
	// Dice names a set, or is "" for the usual one of the size.
	Dice string
	// Order lacks the blocked words, which come with the word list.
	Order deal.Constraints
}

// Dealer deals the boards of one request.
type Dealer struct {
	Request
	Settings *config.Settings
	Series   deal.Series
	// Made, if set, is called for each board that is made to order, skipped ones too.
	Made func()

	note   func(string)
	family bool
	// terms is nil until they are asked for.
	terms *wordlist.Terms
}

// New returns a dealer, which tells note what a user may not expect of the boards.
func New(request Request, settings *config.Settings, note func(string)) (*Dealer, error) {
	pack, err := settings.Pack()
	if err != nil {
		return nil, err
	}
	return newIn(pack.Language, request, settings, note)
}

func newIn(lang *language.Language, request Request, settings *config.Settings, note func(string)) (*Dealer, error) {
	dice, err := findDice(request.Dice, lang, settings)
	if err != nil {
		return nil, &config.Error{Err: err}
	}
	return &Dealer{
		Request: request, Series: deal.NewSeries(cmp.Or(request.Seed, FreshSeed()), lang, dice),
		Settings: settings, note: note, family: settings.Words(lang.Code).Family,
	}, nil
}

func findDice(name string, lang *language.Language, settings *config.Settings) (language.Dice, error) {
	size := settings.Size()
	if name == "" {
		return lang.DiceFor(size.Rows, size.Cols), nil
	}
	var names []string
	for _, set := range lang.DiceSets() {
		if !strings.EqualFold(set.Name, name) {
			names = append(names, set.Name)
			continue
		}
		if settings.Get(config.Size).Source == config.FromFlag && (set.Rows != size.Rows || set.Cols != size.Cols) {
			return language.Dice{}, fmt.Errorf("--dice %s is for %dx%d boards, but --size is %s; leave one out", set.Name, set.Rows, set.Cols, size)
		}
		return set, nil
	}
	if len(names) == 0 {
		return language.Dice{}, fmt.Errorf("--dice %s: %s has no named sets, as its dice come from its letter frequencies; use --size",
			name, lang.Name)
	}
	return language.Dice{}, fmt.Errorf("--dice: %s has no set %q; choose from %s", lang.Name, name, strings.Join(names, ", "))
}

// FreshSeed returns a seed that is easy to read out: it has no look-alike characters, and no vowels to spell with.
func FreshSeed() string {
	const characters = "23456789bcdfghjkmnpqrstvwxz"
	seed := make([]byte, 7)
	for i := range seed {
		seed[i] = characters[rand.IntN(len(characters))]
	}
	return string(seed)
}

// IsPlain reports whether nothing is ordered, so that boards are the series' own.
func (d *Dealer) IsPlain() bool { return !d.family && !d.Order.NeedsList() }

// Terms returns the rules and the word list that boards are made under. They are loaded once, for the first use.
func (d *Dealer) Terms(use config.Use) (wordlist.Terms, error) {
	if d.terms == nil {
		terms, err := d.Settings.Terms(d.Series.Language.Code, use, d.note)
		if err != nil {
			return terms, err
		}
		d.terms = &terms
	}
	return *d.terms, nil
}

// Each hands count boards to use, in order. A board's tiles are reused for the next, so use must clone what it keeps.
func (d *Dealer) Each(count uint64, use func(deal.Dealt) error) error {
	maker, err := d.maker()
	if err != nil {
		return err
	}
	return d.each(maker, count, use)
}

// All returns count boards to keep.
func (d *Dealer) All(count uint64) (all []deal.Dealt, err error) {
	err = d.Each(count, func(dealt deal.Dealt) error {
		dealt.Board.Tiles = slices.Clone(dealt.Board.Tiles)
		all = append(all, dealt)
		return nil
	})
	return all, err
}

func (d *Dealer) each(maker *deal.Maker, count uint64, use func(deal.Dealt) error) error {
	if maker != nil {
		return d.eachOrdered(maker, count, use)
	}
	tiles := make([]language.Tile, d.Series.Size().Cells())
	for index := d.Skip + 1; index <= d.Skip+count; index++ {
		if err := use(deal.Dealt{Board: d.Series.BoardIn(tiles, index), Seed: d.Series.Seed, Index: index}); err != nil {
			return err
		}
	}
	return nil
}

// ToPlay returns the first board under a game's terms. If the seed and the number of words are left to chance, it is
// a board with enough words to play on. Changing the seed, and not the index, keeps it one that the seed alone deals.
func (d *Dealer) ToPlay(terms wordlist.Terms) (deal.Dealt, error) {
	d.terms = &terms
	maker, err := d.maker()
	if err != nil {
		return deal.Dealt{}, err
	}
	draw := func() (first deal.Dealt, err error) {
		err = d.each(maker, 1, func(only deal.Dealt) error { first = only; return nil })
		return first, err
	}
	if d.Seed != "" || d.Order.CountsWords() {
		return draw()
	}
	return deal.Playable(func() (deal.Dealt, error) {
		d.Series = deal.NewSeries(FreshSeed(), d.Series.Language, d.Series.Dice)
		return draw()
	}, terms.List.Answers(), terms.Rules)
}

// ForRound deals a board of a size for a round of a game whose terms are fixed. With a seed, round k gets its board k.
func ForRound(request Request, settings *config.Settings, terms wordlist.Terms, size board.Size, round int) (board.Board, error) {
	if request.Seed != "" {
		request.Skip += uint64(round - 1)
	}
	if request.Dice == "" && min(size.Rows, size.Cols) >= deal.MinSide {
		settings = settings.Override(config.Size, size.String())
	}
	// The language may be one that only the game's folder has, which no setting could name.
	d, err := newIn(terms.List.Language, request, settings, func(string) {})
	if err != nil {
		return board.Board{}, err
	}
	d.family = terms.List.Blocked != nil
	dealt, err := d.ToPlay(terms)
	return dealt.Board, err
}
