package deal_test

import (
	"crypto/sha256"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"gobble/internal/base/seeded"
	"gobble/internal/game/deal"
	"gobble/internal/game/language"
	"gobble/internal/game/rules"
	"gobble/internal/game/solver"
	"gobble/internal/testutil/languagetest"
)

func plainSeries(t testing.TB, seed, code string, rows, cols int) deal.Series {
	lang := languagetest.Language(t, code)
	return deal.NewSeries(seed, lang, lang.DiceFor(rows, cols))
}

// These are the first outputs of SplitMix64 from a state of 0, according to its author's code.
func TestRandomIsSplitMix64(t *testing.T) {
	var random seeded.Random
	for _, want := range []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f} {
		if got := random.Uint64(); got != want {
			t.Fatalf("got %#x, want %#x", got, want)
		}
	}
}

// These values are a promise to users. If this test fails, the change is wrong.
func TestSeedsDealTheSameForEver(t *testing.T) {
	for _, c := range []struct {
		seed, code string
		rows, cols int
		index      uint64
		want       string
	}{
		{"42", "en", 4, 4, 1, "en:eeuh/edox/vvfc/omes"},
		{"42", "en", 4, 4, 1 << 52, "en:oodp/lqsn/olnx/ehod"},
		{"42", "fi", 4, 4, 1, "fi:kövi/otsi/trep/auan"},
		{"perjantai-ä", "fi", 3, 5, 2, "fi:aatye/notku/dmisr"},
		{"perjantai-a\u0308", "fi", 3, 5, 2, "fi:aatye/notku/dmisr"},
		{"friday", "en", 6, 6, 1, "en:aulito/iqesaw/exiicg/ldterr/tgatwu/rnehro"},
	} {
		if got := plainSeries(t, c.seed, c.code, c.rows, c.cols).Board(c.index).Code(); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}

	digest := sha256.New()
	for _, code := range []string{"en", "fi"} {
		lang := languagetest.Language(t, code)
		sets := slices.Clone(lang.DiceSets())
		for _, rows := range []int{3, 4, 5, 6, 7, 10, 100} {
			for _, cols := range []int{3, 4, 5, 6, 9, 100} {
				sets = append(sets, lang.DiceFor(rows, cols))
			}
		}
		for _, dice := range sets {
			for index := range uint64(100) {
				fmt.Fprintln(digest, deal.NewSeries("golden", lang, dice).Board(index+1))
			}
		}
	}
	if got := fmt.Sprintf("%x", digest.Sum(nil)[:8]); got != "8d8518b6fda7b22b" {
		t.Errorf("the boards of all dice sum up to %s", got)
	}
}

func TestDailySeedIsTheDateInUTC(t *testing.T) {
	helsinki := time.FixedZone("EET", 2*60*60)
	if got := deal.DailySeed(time.Date(2027, 1, 1, 1, 30, 0, 0, helsinki)); got != "2026-12-31" {
		t.Errorf("got %s", got)
	}
}

// checkUniform fails if counts that should be equal differ too much or too little: their chi-squared value must be
// within five standard deviations of its mean.
func checkUniform(t *testing.T, what string, counts []int, freedom int) {
	t.Helper()
	total, chi := 0, 0.0
	for _, count := range counts {
		total += count
	}
	expected := float64(total) / float64(len(counts))
	for _, count := range counts {
		chi += (float64(count) - expected) * (float64(count) - expected) / expected
	}
	if math.Abs(chi-float64(freedom)) > 5*math.Sqrt(2*float64(freedom)) {
		t.Errorf("%s: chi-squared is %.0f with %d degrees of freedom", what, chi, freedom)
	}
}

func TestRollsAreFair(t *testing.T) {
	// Every face is different, so a tile identifies both its cube and the side that is up.
	const cubes, faces, boards = 16, 16 * language.Faces, 100_000
	dice := language.Dice{Name: "marked", Rows: 4, Cols: 4, Cubes: make([]language.Die, cubes)}
	for face := range faces {
		dice.Cubes[face/language.Faces][face%language.Faces] = language.Tile(face)
	}
	series := deal.NewSeries("fair", languagetest.Language(t, "en"), dice)
	inCell, afterBoard, acrossSeeds := make([]int, cubes*faces), make([]int, faces*faces), make([]int, faces*faces)
	other := deal.NewSeries("fais", series.Language, dice)
	previous := series.Board(boards + 1)
	for index := range uint64(boards) {
		b, used := series.Board(index+1), 0
		for cell, tile := range b.Tiles {
			inCell[cell*faces+int(tile)]++
			used |= 1 << (tile / language.Faces)
		}
		if used != 1<<cubes-1 {
			t.Fatalf("board %d does not use each cube once", index+1)
		}
		afterBoard[int(previous.Tiles[0])*faces+int(b.Tiles[0])]++
		acrossSeeds[int(other.Board(index + 1).Tiles[5])*faces+int(b.Tiles[5])]++
		previous = b
	}
	checkUniform(t, "each face in each cell", inCell, cubes*(faces-1))
	checkUniform(t, "one board after another", afterBoard, faces*faces-1)
	checkUniform(t, "two seeds side by side", acrossSeeds, faces*faces-1)
}

func TestFinnishDicePlayWell(t *testing.T) {
	const boards = 5000
	series, search := plainSeries(t, "dice", "fi", 4, 4), solver.New(languagetest.Builtin(t, "fi"), rules.Sets()[0])
	var counts []int
	var tiles strings.Builder
	boardsWith := map[string]int{}
	for index := range uint64(boards) {
		solution, err := search.Solve(series.Board(index + 1))
		if err != nil {
			t.Fatal(err)
		}
		counts = append(counts, solution.Words)
		tiles.WriteString(solution.Board.Code())
		for _, word := range solution.List {
			boardsWith[word.Key]++
		}
	}
	slices.Sort(counts)
	if median, low := counts[boards/2], counts[boards/20]; median < 85 || low < 35 {
		t.Errorf("the median is %d words and the 5th percentile %d", median, low)
	}
	// In short Finnish words, 37 of a thousand letters are ä and 11 are ö.
	for letter, want := range map[string]float64{"ä": 0.037, "ö": 0.011} {
		if share := float64(strings.Count(tiles.String(), letter)) / (16 * boards); math.Abs(share/want-1) > 0.2 {
			t.Errorf("%s is %.3f of the tiles", letter, share)
		}
	}
	for word, count := range boardsWith {
		if count > boards/2 {
			t.Errorf("%s is on %d of %d boards", word, count, boards)
		}
	}
	if len(boardsWith) < 12_000 {
		t.Errorf("only %d different words turn up", len(boardsWith))
	}
}

func BenchmarkSeries(b *testing.B) {
	series, tiles := plainSeries(b, "42", "en", 4, 4), make([]language.Tile, 16)
	var code []byte
	for index := uint64(1); b.Loop(); index++ {
		code = series.BoardIn(tiles, index).AppendCode(code[:0])
	}
}
