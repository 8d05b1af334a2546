package report

import (
	"testing"

	"gobble/internal/game/board"
)

func TestPathsAreWrittenForAnySize(t *testing.T) {
	for _, c := range []struct {
		size board.Size
		path board.Path
		want string
	}{
		{board.Size{Rows: 4, Cols: 4}, nil, "[]"},
		{board.Size{Rows: 4, Cols: 4}, board.Path{0, 5, 15}, "[[0,0],[1,1],[3,3]]"},
		{board.Size{Rows: 2, Cols: 8}, board.Path{0, 5, 15}, "[[0,0],[0,5],[1,7]]"},
		{board.Size{Rows: 100, Cols: 100}, board.Path{9999, 9, 1010}, "[[99,99],[0,9],[10,10]]"},
		{board.Size{Rows: board.MaxTiles, Cols: 1}, board.Path{9999, 9998}, "[[9999,0],[9998,0]]"},
	} {
		if got := string(cellTextsFor(c.size).appendPath([]byte("x"), c.path)); got != "x"+c.want {
			t.Errorf("%v on %v is %s; want x%s", c.path, c.size, got, c.want)
		}
	}
}
