package deal

import (
	"fmt"

	"gobble/internal/base/seeded"
	"gobble/internal/game/board"
	"gobble/internal/game/language"
)

// TooManyBonusesError says that a board has fewer cells than the bonuses that are to go on it.
type TooManyBonusesError struct {
	Bonuses int
	Size    board.Size
}

func (e *TooManyBonusesError) Error() string {
	return fmt.Sprintf("%d bonuses do not fit on a %s board, which has %d tiles", e.Bonuses, e.Size, e.Size.Cells())
}

// withBonuses puts bonuses on count tiles, or on all of them if blocked cells leave fewer. The places depend only on
// the seed, the index and the blocked cells. Users rely on them as they do on a Series, so they must never change.
func withBonuses(dealt Dealt, count int) Dealt {
	bonuses := [...]board.Mark{{Letter: 2}, {Word: 2}, {Letter: 3}, {Word: 3}, {Letter: 2}, {Letter: 3}}
	var free []int
	for cell, tile := range dealt.Board.Tiles {
		if tile != language.Blocked {
			free = append(free, cell)
		}
	}
	series := seeded.New("bonus tiles", dealt.Seed)
	random := series.Fork(dealt.Index)
	for i := range min(count, len(free)) {
		at := i + random.Below(len(free)-i)
		free[i], free[at] = free[at], free[i]
		dealt.Board.SetMark(free[i], bonuses[i%len(bonuses)])
	}
	return dealt
}
