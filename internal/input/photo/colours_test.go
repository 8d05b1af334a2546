package photo

import (
	"testing"

	"gobble/internal/game/board"
	"gobble/internal/game/rules"
	"gobble/internal/input/photo/neural"
)

func TestColourDecidesBetweenDoubtfulBadges(t *testing.T) {
	yellow := tintOf(neural.Map{Width: 1, Height: 1, Depth: 3, Values: []float32{1, 0.7, 0.1}})
	for _, c := range []struct {
		rules string
		tile  tileMarks
		want  string
	}{
		{rules.Ruzzle, tileMarks{badgeTint: yellow}, "2W"},
		{rules.WordBlitz, tileMarks{badgeTint: yellow}, "3W"},
		{rules.Ruzzle, tileMarks{badgeTint: yellow, faceTint: yellow}, "3L"},
		{rules.Ruzzle, tileMarks{}, "3L"},
	} {
		c.tile.badge = odds[mark]{{mark{kind: otherBadge}, 1}}
		marks := odds[board.Mark]{{board.Mark{Letter: 3}, 0.5}, {board.Mark{Word: 2}, 0.3}, {board.Mark{Word: 3}, 0.2}}
		if got := c.tile.favourUsualColour(c.rules, marks)[0].value.Bonus(); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
