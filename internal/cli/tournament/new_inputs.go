package tournament

import (
	"cmp"
	"fmt"
	"slices"

	"gobble/internal/base/phrase"
	"gobble/internal/cli/app"
	"gobble/internal/cli/options"
	"gobble/internal/config"
	"gobble/internal/game/board"
	"gobble/internal/game/tournament"
	"gobble/internal/input/lists"
	"gobble/internal/input/textfile"
	"gobble/internal/system/console"
	"gobble/internal/words/catalog"
)

// This file gets the boards and the players that the flags of "tournament new" name.

// blankBoards has --size or --dice give the size of the empty grids. A seed only draws the lots.
func (f *newFlags) blankBoards(a *app.App, usual int) (played []board.Board, seed string, err error) {
	if name := a.FirstGiven(append(options.OrderFlags(), "boards", "daily", "skip")...); name != "" {
		return nil, "", console.Usagef("--%s chooses the boards, but with --rolled the tables shake their own; leave one out", name)
	}
	d, err := f.deal.Dealer(a)
	if err != nil {
		return nil, "", err
	}
	return slices.Repeat([]board.Board{{Language: d.Series.Language, Size: d.Series.Size()}}, cmp.Or(f.rounds, usual)), d.Series.Seed, nil
}

func (f *newFlags) dealBoards(a *app.App, players, usual int) (played []board.Board, seed string, err error) {
	if err := tournament.CheckSize(players, cmp.Or(f.rounds, usual)); err != nil {
		return nil, "", err
	}
	d, err := f.deal.Dealer(a)
	if err != nil {
		return nil, "", err
	}
	count := uint64(cmp.Or(f.rounds, usual))
	defer options.ShowDealing(a, d, count)()
	all, err := d.All(count)
	for _, dealt := range all {
		played = append(played, dealt.Board)
	}
	return played, d.Series.Seed, err
}

func (f *newFlags) givenBoards(a *app.App) (played []board.Board, err error) {
	if name := a.FirstGiven(options.DealFlags()...); name != "" {
		return nil, console.Usagef("--%s is for dealing boards, but --boards gives them; leave one out", name)
	}
	reader, _, err := f.reading.Reader(a)
	if err != nil {
		return nil, err
	}
	entries, err := reader.ReadUpTo(cmp.Or(f.rounds, tournament.MaxRounds)+1, []string{f.boardsPath})
	switch {
	case f.rounds > 0 && len(entries) > f.rounds:
		a.Notef("--boards has more boards than the %s, and the rest are not used; for a board at each table, see --rolled",
			phrase.Count(f.rounds, "round"))
		entries = entries[:f.rounds]
	case len(entries) == 0:
		return nil, fmt.Errorf("--boards: %w", err)
	case err != nil:
		return nil, err
	case len(entries) < f.rounds:
		return nil, fmt.Errorf("--boards gives %s, too few for %d rounds; add boards, or leave --rounds out",
			phrase.Count(len(entries), "board"), f.rounds)
	}
	for _, entry := range entries {
		if lang, first := entry.Board.Language, entries[0].Board.Language; lang != first {
			entry.Err = fmt.Errorf("this board is in %s, but the first is in %s; a tournament has one language", lang.Name, first.Name)
			return nil, entry.Fault()
		}
		played = append(played, entry.Board)
	}
	return played, nil
}

func (f *newFlags) readPlayers(a *app.App, settings *config.Settings) (players []string, err error) {
	if len(f.players) > 1 || !lists.IsRoster(f.players[0]) {
		players = lists.SplitAtCommas(f.players)
		if err := tournament.CheckNames(players); err != nil {
			return nil, console.Usagef("--players: %w", err)
		}
		return players, nil
	}
	code := catalog.Default
	if pack, err := settings.Pack(); err == nil { // a bad language is reported when the boards are dealt
		code = pack.Language.Code
	}
	err = a.Files().Read(f.players[0], func(source textfile.Source) (err error) {
		players, err = lists.ReadNames(source, catalog.HeaderLabels(code))
		if fault := tournament.CheckNames(players); err == nil && fault != nil {
			return &textfile.Error{File: source.Name, Err: fault}
		}
		return err
	})
	return players, err
}
