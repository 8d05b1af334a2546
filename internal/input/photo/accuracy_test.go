package photo

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/rules"
	"gobble/internal/testutil/languagetest"
	"gobble/internal/testutil/phototest"
)

// The scenes here are small and noisy enough for the reader to miss some, so a worse model fails. The limits leave a
// little room, because processors round differently. Run the test with -v to see the counts.

type accuracy struct{ rightBoards, unsureTiles, silentlyWrongTiles int }

type randomScene func(t *testing.T, random *rand.Rand, lang *language.Language) (*image.RGBA, board.Board, rules.Rules)

func TestAccuracyOnHardScenes(t *testing.T) {
	skipIfShort(t)
	const scenes = 24
	for name, c := range map[string]struct {
		scene randomScene
		worst accuracy
	}{
		"screens": {hardScreen, accuracy{rightBoards: 19, unsureTiles: 29, silentlyWrongTiles: 1}},
		"dice":    {hardDice, accuracy{rightBoards: 23, unsureTiles: 14}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var got accuracy
			for seed := range uint64(scenes) {
				picture, want, scoring := c.scene(t, rand.New(rand.NewPCG(seed, 1)), languagetest.Language(t, "en"))
				reading, err := Read(picture, Options{Language: want.Language, Rules: scoring})
				if err == nil {
					got.count(reading.Board, want)
				}
				if err != nil || !reading.Board.Equal(want) {
					t.Logf("scene %d is %v: got %+v, %v", seed, want, reading, err)
				}
			}
			t.Logf("%+v", got)
			if got.rightBoards < c.worst.rightBoards || got.unsureTiles > c.worst.unsureTiles ||
				got.silentlyWrongTiles > c.worst.silentlyWrongTiles {
				t.Errorf("got %+v, which is worse than %+v", got, c.worst)
			}
		})
	}
}

func (a *accuracy) count(got, want board.Board) {
	if got.Equal(want) {
		a.rightBoards++
	}
	a.unsureTiles += len(got.Unsure)
	for cell, tile := range want.Tiles {
		isRight := got.Size == want.Size && got.Tiles[cell] == tile && got.Mark(cell) == want.Mark(cell)
		if !isRight && !slices.Contains(got.Unsure, cell) {
			a.silentlyWrongTiles++
		}
	}
}

func randomBoard(random *rand.Rand, lang *language.Language) board.Board {
	side := 4 + random.IntN(4)/3
	b := board.Board{Language: lang, Size: board.Size{Rows: side, Cols: side}}
	for range b.Cells() {
		b.Tiles = append(b.Tiles, language.Single(language.Letter(random.IntN(26))))
	}
	return b
}

func hardDice(t *testing.T, random *rand.Rand, lang *language.Language) (*image.RGBA, board.Board, rules.Rules) {
	b := randomBoard(random, lang)
	var rows []string
	for row := range b.Rows {
		var faces []string
		for _, tile := range b.Row(row) {
			faces = append(faces, lang.TileFace(tile))
		}
		rows = append(rows, strings.Join(faces, " "))
	}
	s := scene{Rows: strings.Join(rows, "/"), Dice: true}
	s.Degrees, s.Slant = 60*random.Float64()-30, 0.3*random.Float64()
	return phototest.Degrade(t, s.Draw(t), random, 0.2+0.1*random.Float64(), 22), b, rules.Rules{}
}

func hardScreen(t *testing.T, random *rand.Rand, lang *language.Language) (*image.RGBA, board.Board, rules.Rules) {
	b, scoring := randomBoard(random, lang), rules.Rules{Name: rules.Ruzzle}
	cells := random.Perm(b.Cells())
	for _, cell := range cells[:2] {
		form := []string{"xx", "xxx", "xx-", "-xx", "x/x", "xxx-", "-x"}[random.IntN(7)]
		b.Tiles[cell], _ = lang.ParseAnyTile(strings.Map(func(char rune) rune {
			if char == 'x' {
				return 'a' + rune(random.IntN(26))
			}
			return char
		}, form))
	}
	for _, cell := range cells[1:3] {
		if value := 1 + random.IntN(20); value != scoring.TileValue(b, cell) {
			b.SetMark(cell, board.Mark{Value: value, HasValue: true})
		}
	}
	for i, cell := range cells[3:9] {
		b.SetMark(cell, []board.Mark{{Letter: 2}, {Letter: 3}, {Word: 2}, {Word: 3}}[i%4])
	}
	s := screenOf(b, scoring)
	if s.Toolbar = random.IntN(3) == 0; random.IntN(3) == 0 {
		s.Path = []int{0, 1, b.Cols + 2, 2*b.Cols + 2}
	}
	translation := [][]string{{}, {"2", "D", "3", "T"}, {"W", "M"}}[random.IntN(3)]
	for i, tile := range s.Tiles {
		s.Tiles[i].Badge = strings.NewReplacer(translation...).Replace(tile.Badge)
	}
	return phototest.Degrade(t, s.Draw(t, random), random, 0.42+0.3*random.Float64(), 5), b, scoring
}

func screenOf(b board.Board, scoring rules.Rules) phototest.Screen {
	s := phototest.Screen{Cols: b.Cols}
	for cell := range b.Tiles {
		face := scoring.Face(b, cell)
		s.Tiles = append(s.Tiles, phototest.Tile{Text: face.Text, Value: face.Value, Badge: face.Bonus})
	}
	return s
}
