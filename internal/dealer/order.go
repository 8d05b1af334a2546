package dealer

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/config"
	"gobble/internal/game/deal"
)

// maker prepares the order, and notes what a user may not expect of the included words.
// Plain boards need no maker.
func (d *Dealer) maker() (*deal.Maker, error) {
	if d.IsPlain() {
		return nil, nil
	}
	use := config.ForJudging
	if d.Order.NeedsList() {
		use = config.ForSolving
	}
	terms, err := d.Terms(use)
	if err != nil {
		return nil, err
	}
	if d.Order.CountCommon && d.Order.NeedsList() {
		if err := terms.List.NeedCommon("--count-common"); err != nil {
			return nil, err
		}
	}
	d.Order.Blocked, d.Order.Unfit = terms.List.Blocked, terms.List.Unfit()
	var blocked, unknown, short []string
	for _, word := range d.Order.Include {
		letters, _ := d.Series.Language.Spell(nil, word)
		switch {
		case d.family && terms.List.Blocked.Has(letters):
			blocked = append(blocked, word)
		case len(letters) < terms.Rules.MinLength:
			short = append(short, word)
		case !terms.List.Words.Has(letters) && !terms.List.PlayersDecide:
			unknown = append(unknown, word)
		}
	}
	if len(blocked) > 0 {
		return nil, fmt.Errorf("--include: --family blocks %s; take that out of the list, or give --family=off and no --block",
			SomeWords(blocked))
	}
	maker, err := deal.NewMaker(d.Order, d.Series.Language, d.Series.Dice, terms.List.Answers(), terms.Rules)
	if err != nil {
		return nil, d.refusal(err)
	}
	d.noteWords(maker.TooLong(), "too long for a %s board, so left out", d.Series.Size())
	d.noteWords(short, "planted, but too short to score; see --min-length")
	d.noteWords(unknown, "planted, but not in the word list; --allow FILE makes a word score")
	d.noteWords(maker.WithBlockedInside(), "a blocked word lies inside, forwards or backwards, and is let through there only")
	return maker, nil
}

func (d *Dealer) noteWords(words []string, format string, args ...any) {
	if len(words) > 0 {
		d.note(SomeWords(words) + ": " + fmt.Sprintf(format, args...))
	}
}

// noteUnplanted names the included words that are on none of so many boards.
func (d *Dealer) noteUnplanted(maker *deal.Maker, boards uint64, planted map[string]bool) {
	words := uint64(len(d.Order.Include))
	advice := "try more boards, larger ones or a lower --include-any"
	if each := uint64(d.Order.IncludeAny); each == 0 {
		return
	} else if min(boards, words)*each < words {
		advice = fmt.Sprintf("it takes at least %d boards, or a higher --include-any, to plant them all", (words+each-1)/each)
	}
	d.noteWords(slices.DeleteFunc(slices.Clone(d.Order.Include), func(word string) bool {
		return planted[word] || slices.Contains(maker.TooLong(), word)
	}), "planted on no board; %s", advice)
}

// eachOrdered spreads a run evenly over its levels, each of which has a series of its own.
func (d *Dealer) eachOrdered(maker *deal.Maker, count uint64, use func(deal.Dealt) error) (err error) {
	first, planted, done := d.Order.Difficulty, map[string]bool{}, uint64(0)
	levels := []deal.Difficulty{first}
	if d.Order.LastDifficulty != deal.AnyDifficulty {
		levels = first.Through(d.Order.LastDifficulty)
		defer func() { d.Order.Difficulty = first }()
	}
	for i, level := range levels {
		left := uint64(len(levels) - i)
		share := (count - done + left - 1) / left
		if d.Order.Difficulty = level; i > 0 && share > 0 {
			maker, err = deal.NewMaker(d.Order, d.Series.Language, d.Series.Dice, d.terms.List.Answers(), d.terms.Rules)
		}
		if err == nil && share > 0 {
			// With one seed, every level would start from the same planted words.
			err = d.eachOfLevel(maker, d.Series.Seed+strings.Repeat("+", i), share, planted, func(dealt deal.Dealt) error {
				dealt.Seed, dealt.Index = d.Series.Seed, dealt.Index+done
				return use(dealt)
			})
		}
		if err != nil {
			return d.explain(err, maker)
		}
		done += share
	}
	d.noteUnplanted(maker, d.Skip+count, planted)
	return nil
}

// eachOfLevel makes the skipped boards too, since no later board may repeat one.
func (d *Dealer) eachOfLevel(maker *deal.Maker, seed string, count uint64, planted map[string]bool, use func(deal.Dealt) error) error {
	return maker.Each(seed, d.Skip+count, func(dealt deal.Dealt) error {
		if d.Made != nil {
			d.Made()
		}
		for _, word := range dealt.Planted {
			planted[word] = true
		}
		if dealt.Index <= d.Skip {
			return nil
		}
		if d.Daily && dealt.Index == 1 && !dealt.Board.Equal(d.Series.Board(1)) {
			d.note("this is not the plain daily board, but the one for everybody who orders the same today")
		}
		return use(dealt)
	})
}

// SomeWords lists words for a message, the first few if there are many.
func SomeWords(words []string) string { return phrase.JoinSome(words, 8) }

// refusal puts an order that is impossible on its face in the words of the flags.
func (d *Dealer) refusal(err error) error {
	size := d.Series.Size()
	if room, ok := errors.AsType[*deal.RoomError](err); ok {
		if len(room.Words) == 1 {
			return fmt.Errorf("--include: %s needs %d tiles, and a %s board has %d; try a larger --size",
				room.Words[0], room.Tiles, size, size.Cells())
		}
		return fmt.Errorf("--include: %s need %d tiles even when they share all they can, and a %s board has %d\n%s",
			SomeWords(room.Words), room.Tiles, size, size.Cells(), d.plantingAdvice())
	}
	if longest, ok := errors.AsType[*deal.LongestError](err); ok {
		if longest.Possible >= d.Order.Longest {
			return fmt.Errorf("--longest %d: no %s that fits a %s board has the %d letters that the rules ask for; the longest has %d",
				d.Order.Longest, d.counted(), size, d.terms.Rules.MinLength, longest.Possible)
		}
		return fmt.Errorf("--longest %d: the longest %s of the list that fits a %s board has %s",
			d.Order.Longest, d.counted(), size, phrase.Count(longest.Possible, "letter"))
	}
	return err
}

func (d *Dealer) plantingAdvice() string {
	if d.Order.IncludeAny > 0 {
		return "Try a lower --include-any or a larger --size."
	}
	return "Try fewer words, a larger --size, or --include-any K to plant K of them on each board."
}

// explain says which conditions a search could not meet, and how near it came.
func (d *Dealer) explain(err error, maker *deal.Maker) error {
	unmet, ok := errors.AsType[*deal.UnmetError](err)
	if !ok {
		return err
	}
	size := d.Series.Size()
	if unmet.Repeats {
		return fmt.Errorf("found only %s for this order, not counting turned and mirrored ones\n%s",
			phrase.Count(int(unmet.Made), fmt.Sprintf("different %s board", size)), "Ask for fewer, loosen the order, or try a larger --size.")
	}
	found := fmt.Sprintf("found no %s board", size)
	if unmet.Made > 0 {
		found = fmt.Sprintf("after %s, found no other", phrase.Count(int(unmet.Made), "board"))
	}
	switch {
	case unmet.TooManyPaths:
		return fmt.Errorf("%s for this order: there are too many ways to trace the list's words on its boards", found)
	case unmet.Nearest.Tiles == nil:
		return fmt.Errorf("%s for %s; at most %d of the words fitted together\n%s", found, d.includeFlag(), unmet.Fitted, d.plantingAdvice())
	}
	var failed, held, nearness []string
	for _, c := range d.conditions(unmet.Measure, maker.Band()) {
		switch {
		case !c.asked:
		case c.holds:
			held = append(held, c.flag)
		default:
			failed, nearness = append(failed, c.flag), append(nearness, c.has)
		}
	}
	text := found + " for " + phrase.JoinAnd(failed)
	if len(held) > 0 {
		text += " together with " + phrase.JoinAnd(held)
	}
	text += "; the nearest has " + phrase.JoinAnd(slices.Compact(nearness))
	const longestCodeShown = 64
	if unmet.Measure.Blocked == 0 && size.Cells() <= longestCodeShown {
		text += fmt.Sprintf(" (%s)", unmet.Nearest)
	}
	return errors.New(text + "\nLoosen the order, or try another --size.")
}

// condition is one part of an order, and how a board stands to it.
type condition struct {
	asked, holds bool
	flag, has    string
}

func (d *Dealer) conditions(m deal.Measure, band deal.Range) []condition {
	order, bounds := d.Order, deal.Range{Max: deal.NoLimit}
	if order.Words != nil {
		bounds = *order.Words
	}
	familiar := "common word"
	if d.terms.List.Words.CommonLen() == 0 {
		familiar = "word"
	}
	words := phrase.Count(m.Words, d.counted())
	return []condition{
		{bounds.Min > 0, m.Words >= bounds.Min, fmt.Sprintf("--min-words %d", bounds.Min), words},
		{bounds.Max < deal.NoLimit, m.Words <= bounds.Max, fmt.Sprintf("--max-words %d", bounds.Max), words},
		{
			order.Difficulty != deal.AnyDifficulty, band.Distance(m.Familiar) == 0,
			fmt.Sprintf("--difficulty %s (%d to %s)", order.Difficulty, band.Min, phrase.Count(band.Max, familiar)),
			phrase.Count(m.Familiar, familiar),
		},
		{order.Longest > 0, m.Longest >= order.Longest, fmt.Sprintf("--longest %d",
			order.Longest), "a longest " + d.counted() + " of " + phrase.Count(m.Longest, "letter")},
		{order.NoDeadTiles, m.DeadTiles == 0, "--no-dead-tiles", phrase.Count(m.DeadTiles, "dead tile")},
		{d.family, m.Blocked == 0, "--family", phrase.Count(m.Blocked, "blocked word")},
		{len(order.Include) > 0, true, d.includeFlag(), ""},
	}
}

// counted names the words that the order counts.
func (d *Dealer) counted() string {
	if d.Order.CountCommon {
		return "common word"
	}
	return "word"
}

func (d *Dealer) includeFlag() string {
	flag := fmt.Sprintf("--include (%s)", phrase.Count(len(d.Order.Include), "word"))
	if d.Order.IncludeAny > 0 {
		flag = fmt.Sprintf("--include-any %d", d.Order.IncludeAny)
	}
	if d.Order.SimplePaths {
		flag += " with --simple-paths"
	}
	return flag
}
