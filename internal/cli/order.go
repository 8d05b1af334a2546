package cli

import (
	"cmp"
	"fmt"
	"slices"

	"gobble/internal/game/deal"
	"gobble/internal/term/console"
)

// maker prepares the order, and notes what a user may not expect of the included words.
func (d *dealer) maker() (*deal.Maker, error) {
	use := forJudging
	if d.order.NeedsList() {
		use = forSolving
	}
	terms, err := d.terms(use)
	if err != nil {
		return nil, err
	}
	d.order.Blocked = terms.List.Blocked
	var blocked, unknown, short []string
	for _, word := range d.order.Include {
		letters, _ := d.series.Language.Spell(nil, word)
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
		return nil, fmt.Errorf("--include: --family blocks %s; take that out of the list, or give --family=off and no --block", someWords(blocked))
	}
	maker, err := deal.NewMaker(d.order, d.series.Language, d.series.Dice, terms.List.Words, terms.Rules)
	if err != nil {
		return nil, d.refusal(err)
	}
	d.noteWords(maker.TooLong(), "too long for a %s board, so left out", d.series.Size())
	d.noteWords(short, "planted, but too short to score; see --min-length")
	d.noteWords(unknown, "planted, but not in the word list; --allow FILE makes a word score")
	d.noteWords(maker.LetThrough(), "a blocked word lies inside, forwards or backwards, and is let through there only")
	return maker, nil
}

func (d *dealer) noteWords(words []string, format string, args ...any) {
	if len(words) > 0 {
		d.flags.order.notef(d.app, "%s: %s", someWords(words), fmt.Sprintf(format, args...))
	}
}

// eachOrdered is each for boards made to order. Those skipped are made too, since no later board may repeat one.
func (d *dealer) eachOrdered(maker *deal.Maker, count int64, use func(deal.Dealt) error) error {
	// Boards on their way to a terminal are held back while there is a bar to tangle with.
	const mostHeld = 1000
	var held []deal.Dealt
	holding := d.printsOnTerminal()
	progress := d.app.StartProgress("making boards to order", d.flags.skip+count)
	release := func() error {
		progress.Stop()
		boards := held
		held, holding = nil, false
		for _, dealt := range boards {
			if err := use(dealt); err != nil {
				return err
			}
		}
		return nil
	}
	planted := map[string]bool{}
	err := maker.Each(d.series.Seed, uint64(d.flags.skip+count), func(dealt deal.Dealt) error {
		progress.Add(1)
		for _, word := range dealt.Planted {
			planted[word] = true
		}
		if dealt.Index <= uint64(d.flags.skip) {
			return nil
		}
		if d.flags.daily && dealt.Index == 1 && !dealt.Board.Equal(d.series.Board(1)) {
			d.app.Note("this is not the plain daily board, but the one for everybody who orders the same today")
		}
		if !holding {
			return use(dealt)
		}
		if held = append(held, dealt); len(held) < mostHeld {
			return nil
		}
		return release()
	})
	if err = cmp.Or(release(), err); err != nil {
		return d.explain(err, maker)
	}
	d.noteUnplanted(maker, d.flags.skip+count, planted)
	return nil
}

// noteUnplanted names the included words that are on none of so many boards.
func (d *dealer) noteUnplanted(maker *deal.Maker, boards int64, planted map[string]bool) {
	words := int64(len(d.order.Include))
	// With too few boards for every word, it goes without saying.
	if min(boards, words)*int64(d.order.IncludeAny) < words {
		return
	}
	d.noteWords(slices.DeleteFunc(slices.Clone(d.order.Include), func(word string) bool {
		return planted[word] || slices.Contains(maker.TooLong(), word)
	}), "on no board; try more boards, larger ones or a lower --include-any")
}

// printsOnTerminal reports whether the command's results would tangle with a progress bar.
func (d *dealer) printsOnTerminal() bool {
	path, _ := d.app.flags.GetString("output")
	return console.IsTerminal(d.app.Out) && (path == "" || path == "-")
}
