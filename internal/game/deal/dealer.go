package deal

// This file is the way into the package: a Dealer turns a Request into boards. Boards with no constraints come
// straight from a Series. All others are searched for by a Maker.

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
	"gobble/internal/game/rules"
)

// Request chooses a series of boards.
type Request struct {
	// Seed is "" for a random seed. Daily says that the seed is the date of a daily board.
	Seed  string
	Daily bool
	// Skip is how many boards to leave out at the start of the series.
	Skip uint64
	// Dice names a set of dice, or is "" for the usual set of the size.
	Dice string
	// BonusTiles is how many tiles get a bonus. It does not change the letters.
	BonusTiles int
	// The dealer completes the Constraints: it folds the words to plant, and adds the blocked and unfit words.
	Constraints
}

// WordRange returns the allowed number of words on a board, which may be any number.
func (c Constraints) WordRange() Range { return *cmp.Or(c.Words, &Range{Max: NoLimit}) }

// Lists are the word lists and the rules that constraints are checked against.
type Lists struct {
	Rules rules.Rules
	// Answers are the words that boards are solved with.
	Answers *lexicon.Lexicon
	// Accepted are the words that score. It is nil if the players decide.
	Accepted *lexicon.Lexicon
	// Blocked and Unfit are nil except in a family game.
	Blocked, Unfit *lexicon.Lexicon
	// ForChildren says that the common words are children's words.
	ForChildren bool
}

// Dealer deals the boards of one request.
type Dealer struct {
	Request
	Series Series
	// Remarks are filled in as the dealer works.
	Remarks Remarks
	// OnBoardMade, if it is set, is called after each board that is searched for, including skipped boards.
	OnBoardMade func()

	lists Lists
	// maker is nil if there are no constraints.
	maker *Maker
	// stocks belong to the topic that is being dealt.
	stocks map[string]*stock
	// These are kept from one call of DealTopic to the next.
	topicMakers map[makerKind]*Maker
	samples     map[board.Size]Calibration
}

// Remarks are things about the dealt boards that the user may not expect. The lists hold words to plant.
type Remarks struct {
	// Unspellable words have a letter that is not in the alphabet, and TooLong words do not fit. Both are left out.
	Unspellable, TooLong []string
	// TooShort and Unlisted words are planted, but do not score.
	TooShort, Unlisted []string
	// WithBlockedInside are planted although a blocked word can be traced inside them.
	WithBlockedInside []string
	// Unplanted words are on none of the boards.
	Unplanted []string
	// ReplacedDaily says that the plain daily board did not meet the constraints.
	ReplacedDaily bool
}

// NewDealer returns a dealer for boards of a size, or of the size of the request's dice if it names a set.
func NewDealer(request Request, lang *language.Language, size board.Size) (*Dealer, error) {
	d := &Dealer{Request: request}
	if err := d.foldIncluded(lang); err != nil {
		return nil, err
	}
	dice, err := findDice(request.Dice, lang, size)
	if err != nil {
		return nil, err
	}
	d.Series = NewSeries(cmp.Or(request.Seed, RandomSeed()), lang, dice)
	if size := d.Series.Size(); request.BonusTiles > size.Cells() {
		return nil, &TooManyBonusesError{request.BonusTiles, size}
	}
	return d, nil
}

// foldIncluded folds the words to plant. If each board gets only some of them, the words that the language cannot
// spell are left out. Otherwise such a word is an error.
func (d *Dealer) foldIncluded(lang *language.Language) error {
	var folded, unspellable []string
	for _, word := range d.Include {
		if _, ok := lang.Spell(nil, lang.Fold(word)); ok {
			folded = append(folded, lang.Fold(word))
		} else {
			unspellable = append(unspellable, word)
		}
	}
	// Sorting makes the boards the same in whatever order the words were given.
	d.Include = slices.Compact(slices.Sorted(slices.Values(folded)))
	tooFew := d.IncludeAny > len(d.Include) && len(d.Include)+len(unspellable) > 0
	switch {
	case len(unspellable) > 0 && (d.IncludeAny == 0 || tooFew):
		letters := []rune(lang.Fold(unspellable[0]))
		at := slices.IndexFunc(letters, func(r rune) bool { _, ok := lang.Letter(r); return !ok })
		return &UnspellableError{Word: unspellable[0], Letter: letters[at], Language: lang.Name}
	case tooFew:
		return &TooFewWordsError{PerBoard: d.IncludeAny, Given: len(d.Include)}
	}
	d.Remarks.Unspellable = unspellable
	return nil
}

func findDice(name string, lang *language.Language, size board.Size) (language.Dice, error) {
	if name == "" {
		return lang.DiceFor(size.Rows, size.Cols), nil
	}
	var names []string
	for _, set := range lang.DiceSets() {
		if strings.EqualFold(set.Name, name) {
			return set, nil
		}
		names = append(names, set.Name)
	}
	return language.Dice{}, &UnknownDiceError{Name: name, Language: lang.Name, Known: names}
}

// RandomSeed returns a seed that is easy to read out. It has no characters that look alike, and no vowels, so that
// it cannot spell a word.
func RandomSeed() string {
	const characters = "23456789bcdfghjkmnpqrstvwxz"
	seed := make([]byte, 7)
	for i := range seed {
		seed[i] = characters[rand.IntN(len(characters))]
	}
	return string(seed)
}

// UseLists gives the dealer its word lists. It must be called before dealing if the request has constraints, if the
// game is a family game, and for ToPlay. It returns an error for constraints that are plainly impossible.
func (d *Dealer) UseLists(lists Lists) (err error) {
	d.lists, d.Blocked, d.Unfit, d.ForChildren = lists, lists.Blocked, lists.Unfit, lists.ForChildren
	if lists.Blocked == nil && !d.NeedsList() {
		return nil
	}
	remarks, err := d.CheckIncluded(d.Include)
	if err != nil {
		return err
	}
	if err := d.useLevel(d.Difficulty); err != nil {
		return err
	}
	d.Remarks.TooShort, d.Remarks.Unlisted = remarks.TooShort, remarks.Unlisted
	d.Remarks.TooLong, d.Remarks.WithBlockedInside = d.maker.TooLong(), d.maker.WithBlockedInside()
	return nil
}

// CheckIncluded finds the words to plant that do not score, and refuses blocked words.
func (d *Dealer) CheckIncluded(words []string) (remarks Remarks, err error) {
	var blocked []string
	for _, word := range words {
		switch letters, _ := d.Series.Language.Spell(nil, word); {
		case d.lists.Blocked != nil && d.lists.Blocked.Has(letters):
			blocked = append(blocked, word)
		case len(letters) < d.lists.Rules.MinLength:
			remarks.TooShort = append(remarks.TooShort, word)
		case d.lists.Accepted != nil && !d.lists.Accepted.Has(letters):
			remarks.Unlisted = append(remarks.Unlisted, word)
		}
	}
	if len(blocked) > 0 {
		err = &BlockedWordsError{Words: blocked}
	}
	return remarks, err
}

// useLevel makes the maker for boards of one difficulty.
func (d *Dealer) useLevel(level Difficulty) (err error) {
	constraints := d.Constraints
	constraints.Difficulty = level
	d.maker, err = NewMaker(constraints, d.Series.Language, d.Series.Dice, d.lists.Answers, d.lists.Rules)
	return err
}

// Each calls use with count boards, in order. A board's tiles are reused for the next board, so use must clone them
// if it keeps them.
func (d *Dealer) Each(count uint64, use func(Dealt) error) error {
	if d.BonusTiles == 0 {
		return d.eachWithoutBonuses(count, use)
	}
	return d.eachWithoutBonuses(count, func(dealt Dealt) error { return use(withBonuses(dealt, d.BonusTiles)) })
}

func (d *Dealer) eachWithoutBonuses(count uint64, use func(Dealt) error) error {
	if d.maker != nil {
		return d.eachConstrained(count, use)
	}
	tiles := make([]language.Tile, d.Series.Size().Cells())
	for index := d.Skip + 1; index <= d.Skip+count; index++ {
		if err := use(Dealt{Board: d.Series.BoardIn(tiles, index), Seed: d.Series.Seed, Index: index}); err != nil {
			return err
		}
	}
	return nil
}

// eachConstrained divides the boards evenly among the requested levels. Each level has a series of its own.
func (d *Dealer) eachConstrained(count uint64, use func(Dealt) error) error {
	levels := []Difficulty{d.Difficulty}
	if d.LastDifficulty != AnyDifficulty {
		levels = d.Difficulty.Through(d.LastDifficulty)
	}
	planted, done := map[string]bool{}, uint64(0)
	for i, level := range levels {
		levelsLeft := uint64(len(levels) - i)
		share := (count - done + levelsLeft - 1) / levelsLeft
		if share == 0 {
			break
		}
		if i > 0 {
			if err := d.useLevel(level); err != nil {
				return err
			}
		}
		// With the same seed, every level would start from the same planted words.
		seed := d.Series.Seed + strings.Repeat("+", i)
		err := d.eachOfLevel(seed, share, planted, func(dealt Dealt) error {
			dealt.Seed, dealt.Index = d.Series.Seed, dealt.Index+done
			return use(dealt)
		})
		if unmet, ok := errors.AsType[*UnmetError](err); ok {
			unmet.Level, unmet.Band = level, d.maker.Band()
		}
		if err != nil {
			return err
		}
		done += share
	}
	d.Remarks.Unplanted = slices.DeleteFunc(slices.Clone(d.Include), func(word string) bool {
		return planted[word] || slices.Contains(d.Remarks.TooLong, word)
	})
	return nil
}

// LevelOf returns the level of one of count things, counted from 0, if they are divided among the levels as Each does.
func (c Constraints) LevelOf(index, count int) Difficulty {
	if c.LastDifficulty == AnyDifficulty {
		return c.Difficulty
	}
	levels := c.Difficulty.Through(c.LastDifficulty)
	for ; ; levels = levels[1:] {
		share := (count + len(levels) - 1) / len(levels)
		if index < share {
			return levels[0]
		}
		index, count = index-share, count-share
	}
}

// eachOfLevel makes the skipped boards too, because a later board must not repeat one of them.
func (d *Dealer) eachOfLevel(seed string, count uint64, planted map[string]bool, use func(Dealt) error) error {
	return d.maker.Each(seed, d.Skip+count, func(dealt Dealt) error {
		if d.OnBoardMade != nil {
			d.OnBoardMade()
		}
		for _, word := range dealt.Planted {
			planted[word] = true
		}
		if dealt.Index <= d.Skip {
			return nil
		}
		if d.Daily && dealt.Index == 1 && !dealt.Board.Equal(d.Series.Board(1)) {
			d.Remarks.ReplacedDaily = true
		}
		return use(dealt)
	})
}

// ToPlay returns the first board. If the request leaves both the seed and the number of words to chance, it tries
// random seeds until the board has enough words to play on. It changes the seed, and not the index, so that the seed
// alone deals the same board again.
func (d *Dealer) ToPlay() (Dealt, error) {
	first := func() (board Dealt, err error) {
		err = d.Each(1, func(dealt Dealt) error { board = dealt; return nil })
		return board, err
	}
	if d.Seed != "" || d.CountsWords() {
		return first()
	}
	return Playable(func() (Dealt, error) {
		d.Series = NewSeries(RandomSeed(), d.Series.Language, d.Series.Dice)
		return first()
	}, d.lists.Answers, d.lists.Rules)
}
