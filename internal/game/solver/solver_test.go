package solver

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/rules"
	"gobble/internal/testutil/languagetest"
)

// bruteForce tries each word from each cell, on plain text. It shares no code with the solver.
func bruteForce(b board.Board, words map[string]bool, table rules.Rules) (list []string, tally Tally) {
	used := make([]bool, len(b.Tiles))
	var spells func(cell int, rest string) bool
	spells = func(cell int, rest string) bool {
		face := b.Language.TileText(b.Tiles[cell])
		rest, ok := strings.CutPrefix(rest, face)
		if !ok || face == "" || used[cell] {
			return false
		}
		used[cell] = true
		defer func() { used[cell] = false }()
		for next := range b.Tiles {
			rows, cols := next/b.Cols-cell/b.Cols, next%b.Cols-cell%b.Cols
			if rest == "" || (rows*rows <= 1 && cols*cols <= 1 && spells(next, rest)) {
				return true
			}
		}
		return false
	}
	for word, common := range words {
		length := len([]rune(word))
		for cell := range b.Tiles {
			if length >= table.MinLength && spells(cell, word) {
				list = append(list, word)
				tally = Tally{
					tally.Words + 1, tally.CommonWords + oneIf(common),
					tally.Points + table.PointsForLength(length), max(tally.Longest, length),
				}
				break
			}
		}
	}
	slices.SortFunc(list, func(x, y string) int {
		a, _ := b.Language.Spell(nil, x)
		c, _ := b.Language.Spell(nil, y)
		return cmp.Or(len(c)-len(a), slices.Compare(a, c))
	})
	return list, tally
}

func wideLanguage(t testing.TB) *language.Language {
	lang, err := language.New(language.Definition{
		Code: "xx", Alphabet: "abcdefghijklmnopqrstuvwxyzабвгдежзийклмнопрстуфхцчшщъыьэюяαβγδεζ", Vowels: "a=1",
	})
	if err != nil {
		t.Fatal(err)
	}
	return lang
}

// generator makes random boards and word lists. It uses only a few letters, so that the words overlap and can be
// traced in many ways.
type generator struct {
	random  *rand.Rand
	lang    *language.Language
	letters []language.Letter
}

func (g generator) letter() language.Letter { return g.letters[g.random.IntN(len(g.letters))] }

func (g generator) board() board.Board {
	sizes := [][2]int{
		{1, 1}, {1, 9}, {2, 2}, {3, 3}, {3, 4}, {4, 4}, {4, 4}, {5, 5}, {4, 8}, {6, 6}, {8, 8}, {1, 70}, {9, 9},
	}
	size := sizes[g.random.IntN(len(sizes))]
	b := board.Board{Language: g.lang, Size: board.Size{Rows: size[0], Cols: size[1]}}
	odds := 3 + g.random.IntN(40)
	for range b.Cells() {
		switch g.random.IntN(odds) {
		case 0:
			b.Tiles = append(b.Tiles, language.Blocked)
		case 1:
			b.Tiles = append(b.Tiles, language.Pair(g.letter(), g.letter()))
		default:
			b.Tiles = append(b.Tiles, language.Single(g.letter()))
		}
	}
	return b
}

func (g generator) words() map[string]bool {
	words := map[string]bool{}
	for range g.random.IntN(80) {
		word := make([]language.Letter, 1+g.random.IntN(9))
		for i := range word {
			word[i] = g.letter()
		}
		words[g.lang.Text(word)] = g.random.IntN(2) == 0
	}
	return words
}

func newSolver(t testing.TB, lang *language.Language, words map[string]bool, table rules.Rules) *Solver {
	var marked []string
	for word, common := range words {
		marked = append(marked, word+strings.Repeat("*", oneIf(common)))
	}
	return New(languagetest.Words(t, lang, marked...), table)
}

func checkAgainstBruteForce(t *testing.T, s *Solver, b board.Board, words map[string]bool) {
	t.Helper()
	list, want := bruteForce(b, words, s.rules)
	if got, err := s.Tally(b); got != want || err != nil {
		t.Fatalf("%v with %v: counting gives %+v, %v; want %+v", b, words, got, err, want)
	}
	solution, err := s.Solve(b)
	hasKey := func(w board.Word, key string) bool { return w.Key == key }
	if solution.Tally != want || err != nil || !slices.EqualFunc(solution.List, list, hasKey) {
		t.Fatalf("%v: solving gives %+v, %v; want %v", b, solution, err, list)
	}
	tally, ok := s.searchWith(&s.walk, b)
	if walked := s.listFound(b.Language, &s.walk); !ok || tally != want || !reflect.DeepEqual(walked, solution.List) {
		t.Fatalf("%v: the walk gives %+v, %v; want %+v", b, walked, ok, solution.List)
	}
	paths := map[string]board.Path{}
	for _, word := range solution.List {
		paths[word.Key] = word.Path
		checkPath(t, b, word)
		if word.Common != words[word.Key] || word.Points != s.rules.Points(&b, word) ||
			word.Length != len([]rune(word.Key)) {
			t.Fatalf("%v: %+v is described wrongly", b, word)
		}
	}
	for word := range maps.Keys(words) {
		letters, _ := b.Language.Spell(nil, word)
		path, err := Trace(b, letters)
		if len(letters) >= s.rules.MinLength && (err != nil || !slices.Equal(path, paths[word])) {
			t.Fatalf("%v: %s is traced as %v, %v; want %v", b, word, path, err, paths[word])
		}
	}
}

func checkPath(t *testing.T, b board.Board, word board.Word) {
	t.Helper()
	for i, cell := range word.Path {
		connected := i == 0 || slices.Contains(slices.Collect(b.Neighbours(cell)), word.Path[i-1])
		if slices.Index(word.Path, cell) != i || !connected {
			t.Fatalf("%v: %+v breaks the rules", b, word)
		}
	}
	if spelled := string(b.AppendSpelling(nil, word.Path)); spelled != word.Key {
		t.Fatalf("%v: the path of %s spells %s", b, word.Key, spelled)
	}
}

func TestAgreesWithBruteForce(t *testing.T) { eachKernel(t, testAgreesWithBruteForce) }

func testAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	languages := []*language.Language{languagetest.Language(t, "en"), languagetest.Language(t, "fi"), wideLanguage(t)}
	for range 300 {
		g := generator{random: random, lang: languages[random.IntN(len(languages))]}
		// Always include the first or last letter of the kernel's letter set, since bugs are most likely there.
		count := len(g.lang.Alphabet())
		g.letters = []language.Letter{language.Letter(min(31, count-1) * random.IntN(2))}
		for range 2 + random.IntN(3) {
			g.letters = append(g.letters, language.Letter(random.IntN(count)))
		}
		byLength := slices.DeleteFunc(rules.Sets(), rules.Rules.ByValue)
		table := byLength[random.IntN(len(byLength))]
		table.MinLength = 2 + random.IntN(3)
		words := g.words()
		s := newSolver(t, g.lang, words, table)
		for range 4 {
			checkAgainstBruteForce(t, s, g.board(), words)
		}
	}
}

func TestTwoLetterTiles(t *testing.T) { eachKernel(t, testTwoLetterTiles) }

func testTwoLetterTiles(t *testing.T) {
	words := map[string]bool{
		"the": false, "hat": false, "eat": false, "eath": false, "suq": false, "squat": false, "qat": false,
	}
	s := newSolver(t, languagetest.Language(t, "en"), words, rules.Sets()[0])
	for code, want := range map[string]int{"en:t+he/th": 1, "en:ea/t+h.": 2, "en:su/qa/.t": 1, "en:su/q_a/.t": 3} {
		b := languagetest.Board(t, code)
		checkAgainstBruteForce(t, s, b, words)
		if tally, _ := s.Tally(b); tally.Words != want {
			t.Errorf("%s has %d words, want %d", code, tally.Words, want)
		}
	}
}

func TestWideLettersDoNotNeedTheWalk(t *testing.T) {
	lang, words := wideLanguage(t), map[string]bool{"aζя": true, "aζζ": false, "ζaζя": false, "aaa": true}
	b := board.Board{Language: lang, Size: board.Size{Rows: 2, Cols: 2}}
	letters, _ := lang.Spell(nil, "aζζя")
	for _, letter := range letters {
		b.Tiles = append(b.Tiles, language.Single(letter))
	}
	eachKernel(t, func(t *testing.T) {
		s := newSolver(t, lang, words, rules.Sets()[0])
		if tally, algorithm, _ := s.search(b); tally.Words != 3 || algorithm != s.small {
			t.Errorf("a %T found %+v", algorithm, tally)
		}
	})
}

func TestQueueGrowsAndThenFallsBackToTheWalk(t *testing.T) { eachKernel(t, testQueueGrows) }

func testQueueGrows(t *testing.T) {
	b := languagetest.Board(t, "en:aaaa/aaaa/aaaa/aaab")
	for length, fits := range map[int]bool{5: true, 9: false} {
		long := strings.Repeat("a", length)
		words := map[string]bool{long: true, long + "b": false, "aab": false}
		s := newSolver(t, b.Language, words, rules.Sets()[0])
		if _, ok := s.searchWith(s.frontierFor(b), b); ok != fits || len(s.small.steps) <= initialQueueSize {
			t.Errorf("%d letters: fits is %v, with a queue of %d", length, ok, len(s.small.steps))
		}
		checkAgainstBruteForce(t, s, b, words)
	}
}

func TestSearchWithTooManyPathsIsRefused(t *testing.T) {
	if testing.Short() {
		t.Skip("searches up to the bound")
	}
	b := languagetest.Board(t, "en:"+strings.Repeat("aaaaaa/", 5)+"aaaaaa")
	s := newSolver(t, b.Language, map[string]bool{"aaa": true, strings.Repeat("a", 30): true}, rules.Sets()[0])
	if _, err := s.Tally(b); !errors.Is(err, ErrTooMuchWork) {
		t.Errorf("got %v", err)
	}
	checkAgainstBruteForce(t, s, languagetest.Board(t, "en:aa/aa"), map[string]bool{"aaa": true})

	walled := languagetest.Board(t, "en:"+strings.Repeat("aaaaaa/", 5)+"....../b.....")
	word, _ := b.Language.Spell(nil, strings.Repeat("a", 25)+"b")
	if _, err := Trace(walled, word); !errors.Is(err, ErrTooMuchWork) {
		t.Errorf("got %v", err)
	}
}

func TestSearchesAgreeOnRealBoards(t *testing.T) { eachKernel(t, testSearchesAgree) }

func testSearchesAgree(t *testing.T) {
	for _, code := range []string{"en", "fi"} {
		s := New(languagetest.Builtin(t, code), rules.Sets()[0])
		for _, side := range []int{3, 4, 5, 6, 8} {
			for _, b := range rollBoards(t, code, side, 30) {
				want, ok := s.searchWith(&s.walk, b)
				if tally, _ := s.Tally(b); !ok || tally != want {
					t.Fatalf("%v: the frontier gives %+v, the walk %+v, %v", b, tally, want, ok)
				}
			}
		}
	}
}

// rollBoards rolls random boards. The tests cannot use package deal for this, because deal imports this package.
func rollBoards(t testing.TB, code string, side, count int) []board.Board {
	random, lang := rand.New(rand.NewPCG(5, 6)), languagetest.Language(t, code)
	cubes := lang.DiceFor(side, side).Cubes
	boards := make([]board.Board, count)
	for i := range boards {
		boards[i] = board.Board{Language: lang, Size: board.Size{Rows: side, Cols: side}}
		for _, cube := range random.Perm(len(cubes)) {
			boards[i].Tiles = append(boards[i].Tiles, cubes[cube][random.IntN(language.Faces)])
		}
	}
	return boards
}

func BenchmarkTally(b *testing.B) {
	s := New(languagetest.Builtin(b, "en"), rules.Sets()[0])
	loads := map[string][]board.Board{"dense": {languagetest.Board(b, "en:pers/latg/sine/ters")}}
	for _, side := range []int{4, 5, 6} {
		loads[fmt.Sprintf("%dx%d", side, side)] = rollBoards(b, "en", side, 10_000)
	}
	for _, load := range slices.Sorted(maps.Keys(loads)) {
		b.Run(load, func(b *testing.B) {
			eachKernel(b, func(b *testing.B) {
				boards := loads[load]
				for i := 0; b.Loop(); i++ {
					_, _ = s.Tally(boards[i%len(boards)])
				}
			})
		})
	}
}

func BenchmarkSolve(b *testing.B) {
	s := New(languagetest.Builtin(b, "en"), rules.Sets()[0])
	for _, side := range []int{4, 100} {
		boards := rollBoards(b, "en", side, 100_000/side/side)
		b.Run(fmt.Sprintf("%dx%d", side, side), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				_, _ = s.Solve(boards[i%len(boards)])
			}
		})
	}
}

// eachKernel runs a subtest or a benchmark with each kernel, and skips those that the processor or the build lacks.
func eachKernel[T interface {
	testing.TB
	Run(string, func(T)) bool
}](t T, run func(T)) {
	canAVX2, canAVX512 := hasAVX2, hasAVX512
	defer func() { hasAVX2, hasAVX512 = canAVX2, canAVX512 }()
	for _, kernel := range []string{"avx512", "avx2", "portable"} {
		t.Run(kernel, func(t T) {
			hasAVX2, hasAVX512 = kernel != "portable", kernel == "avx512"
			if (hasAVX2 && !canAVX2) || (hasAVX512 && !canAVX512) {
				t.Skipf("this processor or build has no %s kernel", kernel)
			}
			run(t)
		})
	}
}
