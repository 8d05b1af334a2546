package tournament

import (
	"cmp"
	"fmt"
	"slices"

	"gobble/internal/base/phrase"
	"gobble/internal/cli/app"
	"gobble/internal/cli/dealing"
	"gobble/internal/cli/options"
	"gobble/internal/config"
	"gobble/internal/game/board"
	"gobble/internal/game/spec"
	"gobble/internal/game/tournament"
	"gobble/internal/input/lists"
	"gobble/internal/system/console"
	"gobble/internal/words/catalog"
)

// This file gets the boards and the players that the flags of "tournament new" name.

// blankBoards returns the empty grids of a rolled tournament, in the size that --size or --dice gives. The seed breaks
// ties in pairing; it does not affect the boards.
func (o *newOptions) blankBoards(a *app.App, usual int) (played []board.Board, seed string, err error) {
	conflict := a.Flags.FirstOf(append(spec.Names(spec.ConstraintPart), spec.Daily, spec.Skip)...)
	if o.boardsPath.Given() {
		conflict = "--boards"
	}
	if conflict != "" {
		return nil, "", console.Usagef(
			"%s chooses the boards, but with --rolled the tables shake their own; leave one out", conflict)
	}
	d, err := dealing.New(a)
	if err != nil {
		return nil, "", err
	}
	blank := board.Board{Language: d.Series.Language, Size: d.Series.Size()}
	return slices.Repeat([]board.Board{blank}, cmp.Or(o.rounds.Value, usual)), d.Series.Seed, nil
}

func (o *newOptions) dealBoards(a *app.App, players, usual int) (played []board.Board, seed string, err error) {
	if err := tournament.CheckSize(players, cmp.Or(o.rounds.Value, usual)); err != nil {
		return nil, "", err
	}
	d, err := dealing.New(a)
	if err != nil {
		return nil, "", err
	}
	all, err := d.All(uint64(cmp.Or(o.rounds.Value, usual)))
	for _, dealt := range all {
		played = append(played, dealt.Board)
	}
	return played, d.Series.Seed, err
}

func (o *newOptions) givenBoards(a *app.App) (played []board.Board, err error) {
	if flag := a.Flags.FirstOf(dealing.Fields()...); flag != "" {
		return nil, console.Usagef("%s is for dealing boards, but --boards gives them; leave one out", flag)
	}
	reader, _, err := o.reading.Reader(a)
	if err != nil {
		return nil, err
	}
	entries, err := reader.ReadUpTo(cmp.Or(o.rounds.Value, tournament.MaxRounds)+1, []string{o.boardsPath.Value})
	switch {
	case o.rounds.Value > 0 && len(entries) > o.rounds.Value:
		a.Notef("--boards has more boards than the %s, and the rest are not used; "+
			"for a board at each table, see --rolled",
			phrase.Count(o.rounds.Value, "round"))
		entries = entries[:o.rounds.Value]
	case len(entries) == 0:
		return nil, fmt.Errorf("--boards: %w", err)
	case err != nil:
		return nil, err
	case len(entries) < o.rounds.Value:
		return nil, fmt.Errorf("--boards gives %s, too few for %d rounds; add boards, or leave --rounds out",
			phrase.Count(len(entries), "board"), o.rounds.Value)
	}
	for _, entry := range entries {
		if lang, first := entry.Board.Language, entries[0].Board.Language; lang != first {
			entry.Err = fmt.Errorf("this board is in %s, but the first is in %s; a tournament has one language",
				lang.Name, first.Name)
			return nil, entry.LocatedError()
		}
		played = append(played, entry.Board)
	}
	return played, nil
}

func (o *newOptions) readPlayers(a *app.App, settings *config.Settings) ([]string, error) {
	code := catalog.Default
	if pack, err := settings.Pack(); err == nil { // a bad language is reported when the boards are dealt
		code = pack.Language.Code
	}
	people, err := options.ReadPlayers(a, o.players, code)
	return lists.NamesOf(people), err
}
