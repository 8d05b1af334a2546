package gamescreen

import (
	"slices"
	"testing"

	"gobble/internal/game/board"
	"gobble/internal/testutil/languagetest"
)

func TestEnteringWordsOnSpecialTiles(t *testing.T) {
	e := entry{board: languagetest.Board(t, "en:s@-+i+n+g/d+e+-u=mt")}
	for _, letter := range "dewin" {
		e.typeLetter(letter)
	}
	if e.isOffBoard() || !slices.Equal(e.path, board.Path{3, 1, 2}) {
		t.Errorf("typing half of a suffix gives %+v", e)
	}
	if e.clear(); !e.addCell(0) || e.addCell(3) || !e.addCell(4) || !e.addCell(2) || e.addCell(5) {
		t.Errorf("a cube was accepted before a prefix or after a suffix, or another was refused: %+v", e)
	}
	if got := e.completed([]board.Word{{Key: "swing"}, {Key: "sum"}, {Key: "suing"}}); got != "suing" {
		t.Errorf("%q is completed as %q", e.word, got)
	}
}
