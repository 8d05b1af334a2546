package deal

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"

	"gobble/internal/base/ordered"
	"gobble/internal/base/seeded"
	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
	"gobble/internal/game/rules"
)

// Boards with constraints are made in slots. A slot is one bounded search with its own random generator, so slots can
// be filled on any number of cores. The results are then taken in slot order, and a slot is dropped if it failed or
// repeats an earlier board.
//
// Effort is counted in units of work and never in time, so that every machine gives the same boards and the same
// refusals. One unit is about the work of finding one word.

const (
	// maxSlotWork is the work after which the search of one slot gives up.
	maxSlotWork = 24_000_000
	// maxWorkBeforeFirstBoard is the work after which the constraints are refused if no board has been found.
	maxWorkBeforeFirstBoard = 3 * maxSlotWork
	// maxWorkBetweenBoards is higher, because constraints that were met once can probably be met again.
	maxWorkBetweenBoards = 8 * maxSlotWork
	// After maxRepeats repeated boards in a row, there are hardly any different boards left.
	maxRepeats = 50_000
)

// Maker makes boards that meet one set of constraints, for any seed.
type Maker struct {
	constraints Constraints
	lang        *language.Language
	dice        language.Dice
	size        board.Size
	words       *lexicon.Lexicon
	gameRules   rules.Rules

	// sample returns the rolls that the levels are measured against.
	sample func() Calibration
	// band is the number of familiar words that a board must have. levelBand is the number that its level asks for.
	band, levelBand Range
	// preferred is a number of familiar words that the search aims for but does not require. Missing it adds at most
	// maxPreferenceCost to a board's cost.
	preferred         Range
	maxPreferenceCost int
	// These are set by Dealer.topicMaker. stock may be nil even then.
	isForTopic bool
	stock      *stock
	// sparsest is the value for Dealt.Sparsest.
	sparsest int
	// toPlant holds the included words that fit on the board. Each board gets perBoard of them.
	toPlant  []plantable
	perBoard int
	tooLong  []string
	// longWords holds words to plant when rolling gives no word that is long enough.
	longWords []plantable
	// longCommonWords returns the words to plant when a board with a level lacks a long common word.
	longCommonWords func() []plantable
	grid
}

// grid lists the cells of a board, and the neighbours of each cell.
type grid struct {
	allCells   []int
	neighbours [][]int
}

func newGrid(size board.Size) (g grid) {
	for cell := range size.Cells() {
		g.allCells = append(g.allCells, cell)
		g.neighbours = append(g.neighbours, slices.Collect(size.Neighbours(cell)))
	}
	return g
}

// NewMaker returns a Maker for the constraints. words may be nil unless constraints.NeedsList is true. Constraints that
// are obviously impossible give a *RoomError or a *LongestError.
func NewMaker(
	constraints Constraints, lang *language.Language, dice language.Dice, words *lexicon.Lexicon, gameRules rules.Rules,
) (*Maker, error) {
	return newMaker(constraints, lang, dice, words, gameRules, map[board.Size]Calibration{})
}

// newMaker is NewMaker for makers that share their calibrations, which are slow to take.
func newMaker(
	constraints Constraints, lang *language.Language, dice language.Dice, words *lexicon.Lexicon, gameRules rules.Rules,
	samples map[board.Size]Calibration,
) (*Maker, error) {
	if constraints.CountCommon && constraints.NeedsList() {
		words = words.CommonOnly()
	}
	m := &Maker{
		constraints: constraints, lang: lang, dice: dice, size: board.Size{Rows: dice.Rows, Cols: dice.Cols},
		words: words, gameRules: gameRules, band: Range{0, NoLimit},
	}
	m.grid, m.longCommonWords = newGrid(m.size), sync.OnceValue(m.findLongCommonWords)
	m.sample = func() Calibration {
		if samples[m.size] == nil {
			samples[m.size] = Calibrate(lang, dice, words, gameRules)
		}
		return samples[m.size]
	}
	err := m.spellIncluded()
	if err == nil && constraints.Longest > 0 {
		err = m.findLongWords()
	}
	switch {
	case err != nil:
		return nil, err
	case constraints.Difficulty != AnyDifficulty:
		m.levelBand, m.sparsest = m.sample().Band(constraints.Difficulty), m.sample().Band(Hard).Min
		m.band = m.levelBand
	case m.perBoard > 0:
		m.preferAverageRoll()
	}
	return m, nil
}

// preferAverageRoll aims for as many familiar words as an average roll has, unless the number of words is limited.
// A board with planted words would otherwise have few others.
func (m *Maker) preferAverageRoll() {
	if m.constraints.WordRange().Max == NoLimit {
		average := m.sample().percentile(50)
		m.preferred, m.maxPreferenceCost = Range{average, NoLimit}, average
	}
}

// Band returns the range of familiar words that the requested difficulty allows.
func (m *Maker) Band() Range { return m.band }

// TooLong returns the included words that are never planted because they do not fit on the board even alone.
func (m *Maker) TooLong() []string { return m.tooLong }

// WithBlockedInside returns the included words that have a blocked word inside them.
func (m *Maker) WithBlockedInside() (words []string) {
	for _, word := range m.toPlant {
		if m.constraints.Blocked != nil && containsListedWord(word.letters, m.constraints.Blocked) {
			words = append(words, word.text)
		}
	}
	return words
}

// slot is one search for a board.
type slot struct {
	number uint64
	// group holds the words whose turn it is to be planted.
	group []*plantable

	best         candidate
	fingerprint  uint64
	fitted       int
	work         int
	tooManyPaths bool
}

var errEnough = errors.New("enough boards are made")

// Each calls use with the first count boards of a seed, in order. No two boards are the same, even after rotating or
// mirroring. If the search gives up, Each returns an *UnmetError.
func (m *Maker) Each(seed string, count uint64, use func(Dealt) error) error {
	return m.eachUnseen(seed, count, map[uint64]struct{}{}, func(dealt Dealt, _ Measure) error { return use(dealt) })
}

// eachUnseen is like Each, but skips the boards whose fingerprints are in seen, and adds to them.
func (m *Maker) eachUnseen(seed string, count uint64, seen map[uint64]struct{}, use func(Dealt, Measure) error) error {
	series := NewSeries(seed, m.lang, m.dice)
	var stopped atomic.Bool
	defer stopped.Store(true)

	produce := func(submit func(*slot) bool) {
		// The text "rota" is part of the seed, so changing it would change the boards.
		queue := &wordQueue{maker: m, random: seeded.New("rota", series.Seed)}
		for number := uint64(1); submit(&slot{number: number, group: queue.next()}); {
			number++
		}
	}
	newWorker := func() func(*slot) { return m.newSearch(series, &stopped).fill }

	var (
		made   uint64
		failed failures
	)
	err := ordered.Run(produce, newWorker, func(s *slot) error {
		if _, repeat := seen[s.fingerprint]; repeat || !s.best.meetsConstraints {
			return failed.add(s, made)
		}
		seen[s.fingerprint], failed = struct{}{}, failures{}
		made++
		err := use(Dealt{
			Board: s.best.board, Seed: series.Seed, Index: made, Planted: s.best.planted,
			Level: m.constraints.Difficulty, Sparsest: m.sparsest,
		}, s.best.measure)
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

// failures sums up the slots that have failed since the last new board.
type failures struct {
	work, repeats, fitted int
	nearest               candidate
}

// add records a slot that gave no new board. It returns an *UnmetError once there have been too many.
func (f *failures) add(s *slot, made uint64) error {
	f.work += s.work
	f.fitted = max(f.fitted, s.fitted)
	if s.best.meetsConstraints {
		f.repeats++
	} else if s.best.isBetterThan(f.nearest) {
		f.nearest = s.best
	}
	maxWork := maxWorkBeforeFirstBoard
	if made > 0 {
		maxWork = maxWorkBetweenBoards
	}
	if f.work < maxWork && f.repeats < maxRepeats && !s.tooManyPaths {
		return nil
	}
	return &UnmetError{
		Made: made, Repeats: f.repeats > 0, TooManyPaths: s.tooManyPaths,
		Nearest: f.nearest.board, Measure: f.nearest.measure, Fitted: f.fitted,
	}
}

// fingerprint returns a hash that is the same for a board and all its rotations and mirror images.
func fingerprint(b board.Board) uint64 {
	// Each rotation or mirror image is a way to read the board: a corner to start from, the step to the next tile, and
	// the step to the next line.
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
	lowest := ^uint64(0)
	for _, r := range readings {
		lowest = min(lowest, read(r))
		if b.Rows == b.Cols {
			lowest = min(lowest, read(reading{r.corner, r.down, r.along}))
		}
	}
	return lowest
}
