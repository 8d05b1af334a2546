package deal

// This file deals the boards of a term: many lists of words, each on many boards. Unlike a Dealer, it adapts the boards
// to the words. It chooses the smallest size that holds a list, and spreads a list that is too long for any size.

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"gobble/internal/game/board"
)

// maxGrownSide is the side of the largest board that a topic grows to. A larger board is too hard to search by eye.
const maxGrownSide = 8

const (
	// A board grows unless two layouts are found with workToFitEasily. A list is spread over several boards unless one
	// layout is found for the largest board with workToFit.
	workToFitEasily, workToFit = 1_000_000, 5_000_000
	// A class gets up to layoutsInStock layouts, if they are found with workToStock.
	layoutsInStock, workToStock = 4, 3_000_000
)

// Topic is one list of words, and the boards that are wanted for it.
type Topic struct {
	// Name is added to the seed, so that a topic's boards do not depend on the other topics.
	Name string
	// Words are folded and without repeats. There may be none.
	Words []string
	// Size is the size of every board, or zero for the dealer's size.
	Size board.Size
	// MayGrow allows larger boards than Size, and allows the words to be spread over several boards.
	MayGrow bool
	// Levels has the level of each board.
	Levels []Difficulty
}

// Part is all of a topic's words or some of them, with one board for each of the topic's Levels.
type Part struct {
	Words  []string
	Boards []Dealt
	// Misses describe the boards that hold the words but are not of their level.
	Misses []LevelMiss
}

// LevelMiss is a board whose number of familiar words is outside the band of its level.
type LevelMiss struct {
	Level    Difficulty
	Familiar int
	Band     Range
}

// TopicError says that no boards of a size can be dealt for some words. Err is an error that a Dealer could return.
type TopicError struct {
	Size  board.Size
	Words []string
	// MayGrow is as in the Topic.
	MayGrow bool
	Err     error
}

func (e *TopicError) Error() string { return e.Err.Error() }

func (e *TopicError) Unwrap() error { return e.Err }

// makerKind is what the makers of different topics have in common.
type makerKind struct {
	size  board.Size
	level Difficulty
}

// UseListsForTopics is like UseLists, but does not require the included words to fit the dealer's size.
func (d *Dealer) UseListsForTopics(lists Lists) error {
	d.lists, d.Blocked, d.Unfit, d.ForChildren = lists, lists.Blocked, lists.Unfit, lists.ForChildren
	d.topicMakers, d.samples = map[makerKind]*Maker{}, map[board.Size]Calibration{}
	remarks, err := d.CheckIncluded(d.Include)
	d.Remarks.TooShort, d.Remarks.Unlisted = remarks.TooShort, remarks.Unlisted
	return err
}

// DealTopic deals a topic's boards under the dealer's other constraints. No two boards of a part are alike, and their
// Index is left for the caller to set. UseListsForTopics must have been called.
func (d *Dealer) DealTopic(topic Topic) ([]Part, error) {
	d.stocks = map[string]*stock{}
	sizes, groups := []board.Size{cmp.Or(topic.Size, d.Series.Size())}, [][]string{topic.Words}
	if topic.MayGrow && len(topic.Words) > 0 && d.IncludeAny == 0 {
		rows, cols := sizes[0].Rows, sizes[0].Cols
		for side := max(min(rows, cols)+1, rows, cols); side <= maxGrownSide; side++ {
			sizes = append(sizes, board.Size{Rows: side, Cols: side})
		}
		groups = d.spread(topic.Words, sizes[len(sizes)-1])
	}
	parts := make([]Part, len(groups))
	for i, words := range groups {
		first := slices.IndexFunc(sizes[:len(sizes)-1], func(size board.Size) bool {
			return d.stockOf(words, size).fill(2, workToFitEasily)
		})
		if first < 0 {
			first = len(sizes) - 1
		} else if !d.nearsLevels(topic, words, sizes[first]) {
			first++ // A board grows only once for its level, because the words get harder to find as well.
		}
		var err error
		for _, size := range sizes[first:] {
			if parts[i], err = d.dealPart(topic, words, size); err == nil {
				break
			}
			// A larger board helps only if there was too little room, or too few different boards.
			unmet, isUnmet := errors.AsType[*UnmetError](err)
			err = &TopicError{size, words, topic.MayGrow, err}
			if isUnmet && unmet.Nearest.Tiles != nil && !unmet.Repeats {
				break
			}
		}
		if err != nil {
			return nil, err
		}
	}
	return parts, nil
}

// spread divides words, in their order, into as few groups as fit boards of a size. The groups are about equally long.
func (d *Dealer) spread(words []string, size board.Size) (groups [][]string) {
	isTooLong := func(group []string) bool { return len(group) > 1 && !d.stockOf(group, size).fill(1, workToFit) }
	for count := 1; groups == nil || slices.ContainsFunc(groups, isTooLong); count++ {
		groups = make([][]string, count)
		for i := range groups {
			groups[i] = words[i*len(words)/count : (i+1)*len(words)/count]
		}
	}
	return groups
}

// stockOf returns the stock for some of the current topic's words on a size of board.
func (d *Dealer) stockOf(words []string, size board.Size) *stock {
	words = slices.Sorted(slices.Values(words))
	key := fmt.Sprint(size, words)
	if d.stocks[key] == nil {
		d.stocks[key] = d.newStock(words, size)
	}
	return d.stocks[key]
}

// nearsLevels reports whether a board with the words can come near the hardest of a topic's levels. Planted words form
// many other words by chance, so a board that they nearly fill has too many words to be hard.
func (d *Dealer) nearsLevels(topic Topic, words []string, size board.Size) bool {
	hardest := slices.MaxFunc(topic.Levels, func(a, b Difficulty) int { return a.Step() - b.Step() })
	if hardest == AnyDifficulty {
		return true
	}
	m, err := d.topicMaker(makerKind{size, hardest}, words)
	if err != nil {
		return true // Dealing reports the error.
	}
	trial := &slot{group: (&wordQueue{maker: m}).next()}
	m.newSearch(Series{}, new(atomic.Bool)).fill(trial)
	// Near is within a third of the number of words that the level allows.
	return 3*m.preferred.Distance(trial.best.measure.Familiar) <= m.levelBand.Max
}

// dealPart deals the boards one level at a time. Each level has a series of its own.
func (d *Dealer) dealPart(topic Topic, words []string, size board.Size) (Part, error) {
	part, seen := Part{Words: words, Boards: make([]Dealt, len(topic.Levels))}, map[uint64]struct{}{}
	for _, level := range slices.Compact(slices.Sorted(slices.Values(topic.Levels))) {
		var places []int
		for i := range topic.Levels {
			if topic.Levels[i] == level {
				places = append(places, i)
			}
		}
		m, err := d.topicMaker(makerKind{size, level}, words)
		if err != nil {
			return Part{}, err
		}
		seed := d.Series.Seed + topic.Name
		if level != d.Difficulty {
			seed += strings.Repeat("+", level.Step())
		}
		err = m.eachUnseen(seed, uint64(len(places)), seen, func(dealt Dealt, measure Measure) error {
			if d.OnBoardMade != nil {
				d.OnBoardMade()
			}
			if level != AnyDifficulty && m.preferred.Distance(measure.Familiar) > 0 && len(words) > 0 {
				part.Misses = append(part.Misses, LevelMiss{level, measure.Familiar, m.levelBand})
			}
			part.Boards[places[dealt.Index-1]] = withBonuses(dealt, d.BonusTiles)
			return nil
		})
		if unmet, ok := errors.AsType[*UnmetError](err); ok && len(words) == 0 {
			unmet.Level, unmet.Band = level, m.band
		}
		if err != nil {
			return Part{}, err
		}
	}
	return part, nil
}

// topicMaker returns a maker that plants words. Making a maker is slow, so one of each kind is kept and copied.
func (d *Dealer) topicMaker(kind makerKind, words []string) (*Maker, error) {
	if d.topicMakers[kind] == nil {
		constraints, lang, dice := d.Constraints, d.Series.Language, d.Series.Dice
		constraints.Difficulty, constraints.Include, constraints.IncludeAny = kind.level, nil, 0
		if kind.size != d.Series.Size() {
			dice = lang.DiceFor(kind.size.Rows, kind.size.Cols)
		}
		shared, err := newMaker(constraints, lang, dice, d.lists.Answers, d.lists.Rules, d.samples)
		if err != nil {
			return nil, err
		}
		d.topicMakers[kind] = shared
	}
	shared := d.topicMakers[kind]
	if len(words) == 0 {
		return shared, nil
	}
	m := *shared
	m.isForTopic = true
	if d.IncludeAny == 0 {
		if m.stock = d.stockOf(words, kind.size); m.stock.fill(1, workToFit) {
			m.stock.fill(layoutsInStock, workToStock)
		}
	}
	// Sorting makes the boards the same in whatever order the words were given.
	m.constraints.Include, m.constraints.IncludeAny = slices.Sorted(slices.Values(words)), min(d.IncludeAny, len(words))
	if kind.level == AnyDifficulty {
		m.preferAverageRoll()
	} else {
		// The words matter more than the level, so the level is only preferred. A board can have many times more
		// words than its level allows, and must still cost less than a board that breaks a constraint.
		const maxExcess = 10
		m.band, m.preferred, m.maxPreferenceCost = Range{0, NoLimit}, m.levelBand, maxExcess*m.levelBand.Max
		if kind.level == Easy {
			m.preferred.Max = NoLimit // More words only make a board easier.
		}
	}
	return &m, m.spellIncluded()
}
