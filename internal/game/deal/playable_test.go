package deal_test

import (
	"testing"

	"gobble/internal/game/deal"
	"gobble/internal/game/rules"
	"gobble/internal/testutil/languagetest"
)

func TestPlayableSkipsPoorBoardsOrReturnsTheBest(t *testing.T) {
	const empty, poor, rich = "en:xxxx/xxxx/xxxx/xxxx", "en:teax/xxxx/xxxx/xxxx", "en:pers/latg/sine/ters"
	for _, c := range []struct {
		draws []string
		want  string
	}{{[]string{empty, poor, rich, empty}, rich}, {[]string{empty, poor, empty}, poor}} {
		drawn := 0
		dealt, err := deal.Playable(func() (deal.Dealt, error) {
			drawn++
			return deal.Dealt{Board: languagetest.Board(t, c.draws[min(drawn, len(c.draws))-1])}, nil
		}, languagetest.Builtin(t, "en"), rules.Sets()[0])
		if err != nil || dealt.Board.Code() != c.want {
			t.Errorf("of %s got %s, %v", c.draws, dealt.Board, err)
		}
	}
}
