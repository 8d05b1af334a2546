package deal

import (
	"errors"
	"slices"
	"sync/atomic"

	"gobble/internal/base/ordered"
	"gobble/internal/base/seeded"
	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
	"gobble/internal/game/rules"
)

// Boards to order are made in slots. A slot is a bounded search with a random
// generator of its own, so slots can be filled on any number of cores. They are
// then taken in order, and those that failed or repeat an earlier board are dropped.
//
// Effort is counted as work, never as time, so that an order is met or refused
// alike on every machine. A unit of work is about what it costs to find one word.

const (
	// slotWork is when one slot gives up.
	slotWork = 24_000_000
	// firstPatience is the work without a board after which an order is refused.
	firstPatience = 3 * slotWork
	// laterPatience is greater, since an order that was met once can be met again.
	laterPatience = 8 * slotWork
	// mostRepeats in a row mean that there are no more different boards to speak of.
	mostRepeats = 50_000
)

// Maker makes the boards of one order, for any seed.
type Maker struct {
	order Constraints
	lang  *language.Language
	dice  language.Dice
	size  board.Size
	words *lexicon.Lexicon
	table rules.Rules

	// band is the familiar words that a board must have, and wish those that it should.
	band     Range
	wish     int
	sparsest int
	// toPlant holds the included words that fit, of which a board gets perBoard.
	toPlant  []plantable
	perBoard int
	tooLong  []string
	// longWords holds words to plant where rolls have none that is long enough.
	longWords []plantable
	grid
}

// grid lists a board's cells, and those that touch each.
type grid struct {
	allCells   []int
	neighbours [][]int
}

func newGrid(size board.Size) (g grid) {
	for cell := range size.Cells() {
		g.allCells, g.neighbours = append(g.allCells, cell), append(g.neighbours, slices.Collect(size.Neighbours(cell)))
	}
	return g
}

// NewMaker prepares an order. The words may be nil unless it NeedsList. What is
// impossible on its face is refused with a *RoomError or a *LongestError.
func NewMaker(order Constraints, lang *language.Language, dice language.Dice, words *lexicon.Lexicon, table rules.Rules) (*Maker, error) {
	if order.CountCommon && order.NeedsList() {
		words = words.CommonOnly()
	}
	m := &Maker{
		order: order, lang: lang, dice: dice, size: board.Size{Rows: dice.Rows, Cols: dice.Cols},
		words: words, table: table, band: Range{0, NoLimit},
	}
	m.grid = newGrid(m.size)
	err := m.spellIncluded()
	if err == nil && order.Longest > 0 {
		err = m.findLongWords()
	}
	switch {
	case err != nil:
		return nil, err
	case order.Difficulty != AnyDifficulty:
		sample := Calibrate(lang, dice, words, table)
		m.band, m.sparsest = sample.Band(order.Difficulty), sample.Band(Hard).Min
	case m.perBoard > 0 && (order.Words == nil || order.Words.Max == NoLimit):
		// Around planted words, a board should play as well as an average roll.
		m.wish = Calibrate(lang, dice, words, table).percentile(50)
	}
	return m, nil
}

// Band returns how many familiar words the order's difficulty stands for.
func (m *Maker) Band() Range { return m.band }

// TooLong returns the included words that no board gets, as they do not fit even alone.
func (m *Maker) TooLong() []string { return m.tooLong }

// WithBlockedInside returns the included words that have a blocked word inside them.
func (m *Maker) WithBlockedInside() (words []string) {
	for _, word := range m.toPlant {
		if m.order.Blocked != nil && containsListedWord(word.letters, m.order.Blocked) {
			words = append(words, word.text)
		}
	}
	return words
}

// slot is one search for a board.
type slot struct {
	number uint64
	// group is the words whose turn it is to be planted.
	group []*plantable

	best        candidate
	fingerprint uint64
	fitted      int
	work        int
	exploded    bool
}

var errEnough = errors.New("enough boards are made")

// Each hands the first count boards of a seed to use, in order. No two are
// alike, even turned or mirrored. It gives up with an *UnmetError.
func (m *Maker) Each(seed string, count uint64, use func(Dealt) error) error {
	series := NewSeries(seed, m.lang, m.dice)
	var stopped atomic.Bool
	defer stopped.Store(true)

	produce := func(submit func(*slot) bool) {
		queue := &wordQueue{maker: m, random: seeded.New("rota", series.Seed)} // the text is part of the seed
		for number := uint64(1); submit(&slot{number: number, group: queue.next()}); {
			number++
		}
	}
	newWorker := func() func(*slot) { return m.newSearch(series, &stopped).fill }

	var (
		made   uint64
		seen   = map[uint64]struct{}{}
		failed failures
	)
	err := ordered.Run(produce, newWorker, func(s *slot) error {
		if _, repeat := seen[s.fingerprint]; repeat || !s.best.met {
			return failed.add(s, made)
		}
		seen[s.fingerprint], failed = struct{}{}, failures{}
		made++
		err := use(Dealt{
			Board: s.best.board, Seed: series.Seed, Index: made, Planted: s.best.planted, Level: m.order.Difficulty, Sparsest: m.sparsest,
		})
		if err == nil && made >= count {
			return errEnough
		}
		return err
	})
	if errors.Is(err, errEnough) {
		return nil
	}
	return err
}

// failures sums up the slots since the last new board.
type failures struct {
	work, repeats, fitted int
	nearest               candidate
}

// add counts a slot that gave no new board, and fails when there have been too many.
func (f *failures) add(s *slot, made uint64) error {
	f.work += s.work
	f.fitted = max(f.fitted, s.fitted)
	if s.best.met {
		f.repeats++
	} else if s.best.beats(f.nearest) {
		f.nearest = s.best
	}
	patience := firstPatience
	if made > 0 {
		patience = laterPatience
	}
	if f.work < patience && f.repeats < mostRepeats && !s.exploded {
		return nil
	}
	return &UnmetError{
		Made: made, Repeats: f.repeats > 0, TooManyPaths: s.exploded,
		Nearest: f.nearest.board, Measure: f.nearest.measure, Fitted: f.fitted,
	}
}

// fingerprint is the same for a board and all its turned and mirrored forms.
func fingerprint(b board.Board) uint64 {
	// Each form is a way to read the board: a corner to start from, and the steps to the next tile and line.
	type reading struct{ corner, along, down int }
	right, bottom := b.Cols-1, b.Cells()-b.Cols
	readings := [...]reading{{0, 1, b.Cols}, {right, -1, b.Cols}, {bottom, 1, -b.Cols}, {bottom + right, -1, -b.Cols}}
	read := func(r reading) (hash uint64) {
		for row := range b.Rows {
			for col := range b.Cols {
				hash = seeded.Hash(hash, uint64(b.Tiles[r.corner+row*r.down+col*r.along]))
			}
		}
		return hash
	}
	least := ^uint64(0)
	for _, r := range readings {
		least = min(least, read(r))
		if b.Rows == b.Cols {
			least = min(least, read(reading{r.corner, r.down, r.along}))
		}
	}
	return least
}
