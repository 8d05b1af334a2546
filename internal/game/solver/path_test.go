package solver

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/rules"
	"gobble/internal/testutil/languagetest"
)

// bruteForceBest tries every path of a word, on plain text, and returns the first that scores most.
func bruteForceBest(b board.Board, word string, scoring rules.Rules) (best board.Path, most int) {
	var extend func(path board.Path, rest string)
	extend = func(path board.Path, rest string) {
		if rest == "" {
			if points := bruteForcePoints(b, path, len(word), scoring); best == nil || points > most {
				best, most = slices.Clone(path), points
			}
			return
		}
		for cell, tile := range b.Tiles {
			text := b.Language.TileText(tile)
			if len(path) > 0 {
				last := path[len(path)-1]
				rows, cols := cell/b.Cols-last/b.Cols, cell%b.Cols-last%b.Cols
				if rows*rows > 1 || cols*cols > 1 || slices.Contains(path, cell) || strings.HasSuffix(text, "-") {
					continue
				}
			}
			letters := strings.Trim(text, "-")
			if text == "@" || (strings.Contains(text, "/") && strings.Contains(text, rest[:1])) {
				letters = rest[:1]
			}
			if text != "" && strings.HasPrefix(rest, letters) && (text[0] != '-' || letters == rest) {
				extend(append(path, cell), rest[len(letters):])
			}
		}
	}
	extend(nil, word)
	return best, most
}

// bruteForcePoints follows the formulas in docs/rules.md. The rules must have a house value for every letter.
func bruteForcePoints(b board.Board, path board.Path, length int, scoring rules.Rules) int {
	sum, times, pair := 0, 1, 0
	for _, cell := range path {
		text, mark := b.Language.TileText(b.Tiles[cell]), b.Mark(cell)
		value := mark.Value
		for _, char := range text {
			value += scoring.HouseValues[char] * oneIf(!mark.HasValue)
		}
		sum, times = sum+value*max(mark.Letter, 1), times*max(mark.Word, 1)
		if len(text) == 2 && text != "qu" && !strings.Contains(text, "-") {
			pair = 5
		}
	}
	switch sum *= times; scoring.Name {
	case "ruzzle":
		return sum + 5*max(length-4, 0)
	case "wordblitz":
		return sum + int(math.Pow(float64(length), 1.35)+0.5)
	case "wordament":
		return sum*[]int{2, 2, 2, 2, 2, 3, 4, 4, 5}[min(length, 8)]/2 + pair
	}
	return scoring.PointsForLength(length)
}

// decorate puts marks on a board, and special tiles too if special is set.
func (g generator) decorate(b board.Board, special bool) board.Board {
	for cell := range b.Tiles {
		if special && g.random.IntN(4) == 0 {
			letters := []language.Letter{g.letter(), g.letter(), g.letter(), g.letter()}
			for ok := false; !ok; {
				b.Tiles[cell], ok = language.NewTile(language.Kind(g.random.IntN(5)), letters[:g.random.IntN(5)]...)
			}
		}
		var mark board.Mark
		for _, unit := range []byte{board.LetterUnit, board.WordUnit, board.ValueUnit} {
			if b.Tiles[cell] != language.Blocked && g.random.IntN(6) == 0 {
				mark, _ = mark.With(g.random.IntN(5), unit) // a factor of 0 or 1 leaves the mark as it is
			}
		}
		b.SetMark(cell, mark)
	}
	return b
}

func TestEveryKindOfTileAgreesWithBruteForce(t *testing.T) {
	lang := languagetest.Language(t, "en")
	letters, _ := lang.Spell(nil, "aequ")
	g := generator{rand.New(rand.NewPCG(30, 1)), lang, letters}
	found := 0
	for i := range 400 {
		scoring, _ := rules.Named([]string{"ruzzle", "wordblitz", "wordament", "gobble"}[i%4])
		scoring.HouseValues = map[rune]int{'a': 1, 'e': 0, 'q': 10, 'u': g.random.IntN(9)}
		words, b := g.words(), g.decorate(g.board(), g.random.IntN(3) > 0)
		if read := languagetest.Board(t, b.Code()); !read.Equal(b) {
			t.Fatalf("%v reads back as %v", b, read)
		}
		s := newSolver(t, lang, words, scoring)
		solution, err := s.Solve(b)
		if err != nil {
			t.Fatal(b, err)
		}
		var want Tally
		for key := range words {
			if len(key) < scoring.MinLength {
				continue
			}
			path, points := bruteForceBest(b, key, scoring)
			var got board.Word
			if at := slices.IndexFunc(solution.List, func(w board.Word) bool { return w.Key == key }); at >= 0 {
				got = solution.List[at]
			}
			spelled, _ := lang.Spell(nil, key)
			traced, err := BestPath(b, spelled, scoring)
			if err != nil || !slices.Equal(got.Path, path) || !slices.Equal(traced, path) || got.Points != points ||
				scoring.Points(&b, got) != points {
				t.Fatalf("%v, %s, %s: solved as %+v and traced as %v, %v; want %v for %d",
					b, scoring, key, got, traced, err, path, points)
			}
			want.Words, want.Points = want.Words+oneIf(path != nil), want.Points+points
		}
		if got, err := s.Tally(b); got.Words != want.Words || got.Points != want.Points || err != nil {
			t.Fatalf("%v, %s: the totals are %+v, %v; want %+v", b, scoring, got, err, want)
		}
		found += want.Words
	}
	if found < 2000 {
		t.Errorf("only %d words were compared", found)
	}
}

func TestAWordOverTheLimitOfPointsIsRefused(t *testing.T) {
	b, word := languagetest.Board(t, "en:abcdefghijklmnopqrst:9w=1.2.3.4.5.6.7.8.9.10.11.12"), "abcdefghijkl"
	scoring, _ := rules.Named("ruzzle")
	letters, _ := b.Language.Spell(nil, word)
	_, solveErr := newSolver(t, b.Language, map[string]bool{word: true}, scoring).Tally(b)
	_, traceErr := BestPath(b, letters, scoring)
	if !errors.Is(solveErr, rules.ErrTooManyPoints) || !errors.Is(traceErr, rules.ErrTooManyPoints) {
		t.Errorf("got %v and %v", solveErr, traceErr)
	}
}
