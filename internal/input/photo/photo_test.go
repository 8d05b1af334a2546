package photo

import (
	"errors"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gobble/internal/game/board"
	"gobble/internal/testutil/languagetest"
	"gobble/internal/testutil/phototest"
)

type scene = phototest.Scene

const usual = "P E R S/L A T G/S I K E/T E R B"

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("the networks are slow under the race detector")
	}
}

func english(t *testing.T) Options { return Options{Language: languagetest.Language(t, "en")} }

func TestBoardsAreRead(t *testing.T) {
	cases := map[string]scene{
		"en:pers/latg/sike/terb":  {Rows: usual, Dice: true, Degrees: 25, Slant: 0.25},
		"en:mwnz/qq_ab/defg/hijk": {Rows: "M W N Z/Qu Q A B/D E F G/H I J K", Degrees: 175},
		"en:bdpq_/nual/mweg/rstf": {Rows: "b d p q/n u a l/m w e g/r s t f", Inverted: true},
		"fi:äöåa/okyt/esih/lrvj":  {Rows: "Ä Ö Å A/O K Y T/E S I H/L R V J", Dice: true, Degrees: -10},
		"en:abcd/efgh/jklp":       {Rows: "A B C D/E F G H/J K L P", Degrees: 90},
		"en:t+habde/fg.hj/kla+npr/stvxy/e+rabdq": {
			Rows: "Th A B D E/F G . H J/K L An P R/S T V X Y/Er A B D Qu", Dice: true,
		},
	}
	for code, s := range cases {
		t.Run(code, func(t *testing.T) {
			if testing.Short() && s.Rows != usual {
				t.Skip("the networks are slow under the race detector")
			}
			t.Parallel()
			want := languagetest.Board(t, code)
			got, err := Read(s.Draw(t), Options{Language: want.Language})
			if err != nil || !got.Board.Equal(want) || got.MoreBoards {
				t.Errorf("got %+v, %v", got, err)
			}
		})
	}
}

// inkOnly returns the letters of an upright scene in one colour, with everything else transparent.
func inkOnly(t *testing.T, ink color.Color) *image.RGBA {
	drawn := scene{Rows: usual, Inverted: true}.Draw(t)
	letters := image.NewAlpha(drawn.Rect)
	for i := range letters.Pix {
		// Only the light letters have more than this much blue.
		const mostBlueElsewhere = 0x50
		letters.Pix[i] = uint8(min(2*max(int(drawn.Pix[4*i+2])-mostBlueElsewhere, 0), 0xff))
	}
	picture := image.NewRGBA(drawn.Rect)
	draw.DrawMask(picture, picture.Rect, image.NewUniform(ink), image.Point{}, letters, image.Point{}, draw.Src)
	return picture
}

func TestInkOfAnyShadeIsReadOnATransparentBackground(t *testing.T) {
	skipIfShort(t)
	want := languagetest.Board(t, "en:pers/latg/sike/terb")
	for _, ink := range []color.Color{color.White, color.Black, color.Gray{0x80}, color.RGBA{0xff, 0xff, 0xd0, 0xff}} {
		if got, err := Read(inkOnly(t, ink), Options{Language: want.Language}); err != nil || !got.Board.Equal(want) {
			t.Errorf("in the colour %v: got %+v, %v", ink, got, err)
		}
	}
}

func TestDoubtfulTilesAreReported(t *testing.T) {
	skipIfShort(t)
	got, err := Read(scene{Rows: "P E R S/L Ä T G/S I K E/T E R X+O+T"}.Draw(t), english(t))
	if err != nil || !slices.Equal(got.Board.Unsure, []int{5, 15}) || got.Doubts[0].Foreign != "ä" {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestUnknownLettersAreNeverCertain(t *testing.T) {
	skipIfShort(t)
	for _, isDice := range []bool{false, true} {
		got, err := Read(scene{Rows: "P E R Ś/L A T G/S I K Ж/T É R B", Dice: isDice}.Draw(t), english(t))
		if err != nil || !slices.Equal(got.Board.Unsure, []int{3, 11, 13}) || !got.Doubts[0].IsUnknown {
			t.Errorf("got %+v, %v", got, err)
		}
		got, err = Read(scene{Rows: "Б Р И В/Е Ж Д О/М Л Я Н/Ы А С Ф", Dice: isDice}.Draw(t), english(t))
		if !errors.Is(err, ErrUnknownScript) {
			t.Errorf("Cyrillic: got %+v, %v", got, err)
		}
	}
}

func TestPicturesWithoutABoardAreRefused(t *testing.T) {
	skipIfShort(t)
	noise, random := image.NewRGBA(image.Rect(0, 0, 300, 200)), rand.New(rand.NewPCG(1, 2))
	for i := range noise.Pix {
		noise.Pix[i] = uint8(random.Uint32())
	}
	for name, picture := range map[string]*image.RGBA{
		"noise":   noise,
		"a pixel": image.NewRGBA(image.Rect(0, 0, 1, 1)),
		"a strip": image.NewRGBA(image.Rect(0, 0, 900, 1)),
		"a word":  scene{Rows: "W O R D S"}.Draw(t),
		"blocks":  scene{Rows: strings.Repeat(". . . ./", 3) + ". . . ."}.Draw(t),
	} {
		if got, err := Read(picture, english(t)); !errors.Is(err, ErrNoBoard) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
	_, err := Read(scene{Rows: usual}.Draw(t),
		Options{Language: english(t).Language, Size: board.Size{Rows: 3, Cols: 3}})
	if err == nil {
		t.Error("a part of a board was taken for the size that was given")
	}
	_, err = Read(scene{Rows: usual[:23], Dice: true}.Draw(t), english(t))
	if err == nil {
		t.Error("three rows of four dice were taken for a board")
	}
}

func TestTheLatticeSurvivesStraysAndHoles(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 50 {
		side := 4 + random.IntN(3)
		slant := homography{
			{30 + 5*random.NormFloat64(), -12, 200}, {10, 26, 100}, {0.02 * random.NormFloat64(), -0.03, 1},
		}
		var spots []spot
		for cell := range side * side {
			jitter := point{random.NormFloat64(), random.NormFloat64()}.times(0.04)
			place := toPoint(image.Pt(cell%side, cell/side)).plus(jitter)
			spots = append(spots, spot{slant.apply(place), 0.9})
		}
		random.Shuffle(len(spots), func(i, j int) { spots[i], spots[j] = spots[j], spots[i] })
		strays := []spot{{slant.apply(point{-1, 1}), 0.9}, {slant.apply(point{1.5, 2.5}), 0.9}, {point{0, 0}, 0.9}}
		spots = append(spots[2:], strays...)
		got := fitGrid(spots, board.Size{}).alignWithPicture()
		if got.Size != (board.Size{Rows: side, Cols: side}) ||
			got.toPicture.apply(point{}).minus(slant.apply(point{})).length() > 5 {
			t.Fatalf("a board of %d seen as %v: got %v at %v", side, slant, got.Size, got.toPicture.apply(point{}))
		}
	}
}

func TestTheSidesOfDiceAreNotARow(t *testing.T) {
	for gap, rows := range map[float64]int{0.75: 4, 1: 5} {
		var spots []spot
		for cell := range 20 {
			spots = append(spots, spot{point{float64(cell%4) * 40, min(float64(cell/4), 3+gap) * 30}, 0.9})
		}
		got := fitGrid(spots, board.Size{}).withoutSideFaces().alignWithPicture()
		if got.Rows != rows || got.Cols != 4 {
			t.Errorf("with a gap of %v, got %v", gap, got.Size)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	picture, lang := scene{Rows: usual, Dice: true, Side: Side}.Draw(b), languagetest.Language(b, "en")
	for b.Loop() {
		if _, err := Read(picture, Options{Language: lang}); err != nil {
			b.Fatal(err)
		}
	}
}
