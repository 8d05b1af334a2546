package deal

import (
	"testing"

	"gobble/internal/game/rules"
	"gobble/internal/game/solver"
	"gobble/internal/testutil/languagetest"
)

func TestSimplePathsRunAlongRowsAndColumns(t *testing.T) {
	lang := languagetest.Language(t, "en")
	constraints := Constraints{
		Include:     []string{"bed", "duck", "fish", "frog", "house", "jump", "light", "milk", "night", "water"},
		IncludeAny:  4,
		SimplePaths: true,
	}
	maker, err := NewMaker(constraints, lang, lang.DiceFor(4, 4), languagetest.Builtin(t, "en"), rules.Sets()[0])
	if err != nil {
		t.Fatal(err)
	}
	steps, diagonals, turns, words := 0, 0, 0, 0
	err = maker.Each("simple", 20, func(dealt Dealt) error {
		for _, word := range dealt.Planted {
			letters, _ := lang.Spell(nil, word)
			shape := dealt.Board.ShapeOf(solver.SimplestPath(dealt.Board, letters))
			if shape.Diagonals > 1 || shape.Turns > 3 {
				t.Errorf("%s on %s has %+v", word, dealt.Board, shape)
			}
			steps, diagonals, turns, words = steps+len(letters)-1, diagonals+shape.Diagonals, turns+shape.Turns, words+1
		}
		return nil
	})
	if err != nil || words != 80 || diagonals*10 > steps || turns*2 > words*3 {
		t.Errorf("%d words of %d steps have %d diagonals and %d turns; %v", words, steps, diagonals, turns, err)
	}
}
