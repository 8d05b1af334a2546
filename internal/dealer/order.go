package dealer

import (
	"fmt"
	"slices"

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
	d.Order.Blocked = terms.List.Blocked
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
		return nil, fmt.Errorf("--include: --family blocks %s; take that out of the list, or give --family=off and no --block", SomeWords(blocked))
	}
	maker, err := deal.NewMaker(d.Order, d.Series.Language, d.Series.Dice, terms.List.Words, terms.Rules)
	if err != nil {
		return nil, d.refusal(err)
	}
	d.noteWords(maker.TooLong(), "too long for a %s board, so left out", d.Series.Size())
	d.noteWords(short, "planted, but too short to score; see --min-length")
	d.noteWords(unknown, "planted, but not in the word list; --allow FILE makes a word score")
	d.noteWords(maker.LetThrough(), "a blocked word lies inside, forwards or backwards, and is let through there only")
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
	// With too few boards for every word, it goes without saying.
	if min(boards, words)*uint64(d.Order.IncludeAny) < words {
		return
	}
	d.noteWords(slices.DeleteFunc(slices.Clone(d.Order.Include), func(word string) bool {
		return planted[word] || slices.Contains(maker.TooLong(), word)
	}), "on no board; try more boards, larger ones or a lower --include-any")
}

// eachOrdered makes the skipped boards too, since no later board may repeat one.
func (d *Dealer) eachOrdered(maker *deal.Maker, count uint64, use func(deal.Dealt) error) error {
	planted := map[string]bool{}
	err := maker.Each(d.Series.Seed, d.Skip+count, func(dealt deal.Dealt) error {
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
	if err != nil {
		return d.explain(err, maker)
	}
	d.noteUnplanted(maker, d.Skip+count, planted)
	return nil
}

// SomeWords lists words for a message, the first few if there are many.
func SomeWords(words []string) string { return phrase.JoinSome(words, 8) }
