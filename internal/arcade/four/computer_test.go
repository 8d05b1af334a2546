package four

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"gobble/internal/base/seeded"
)

// randomGames calls visit before each move of some games played at random.
func randomGames(rows, cols, games int, visit func(b *Board)) {
	random := seeded.New("games")
	for game := range games {
		for b := NewBoard(rows, cols, Red+Player(game%2)); !b.Over(); {
			visit(b)
			for col := random.Below(cols); b.Drop(col) != nil; {
				col = random.Below(cols)
			}
		}
	}
}

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("full searches are slow under the race detector")
	}
}

func winningColumns(b *Board, player Player) []int {
	var cols []int
	for col := range b.cols {
		if place, err := b.Landing(col); err == nil && b.linesThrough(place, player) != nil {
			cols = append(cols, col)
		}
	}
	return cols
}

func copyAfterMove(b *Board, col int) *Board {
	next := *b
	next.columns, next.moves = slices.Clone(b.columns), slices.Clone(b.moves)
	next.columns[col] = slices.Clone(b.columns[col])
	if next.Drop(col) != nil {
		return nil
	}
	return &next
}

// outcome returns 1, 0 or -1 if the side to move wins, draws or loses with perfect play. It is a simple exhaustive
// search that shares no code with the computer player.
func outcome(b *Board, known map[string]int) int {
	if b.Over() {
		return -min(len(b.winning), 1)
	}
	key := []byte{byte(b.first)}
	for _, column := range b.columns {
		for _, player := range column {
			key = append(key, byte(player))
		}
		key = append(key, 0)
	}
	best, found := known[string(key)]
	if found {
		return best
	}
	best = -1
	for col := 0; col < b.cols && best < 1; col++ {
		if next := copyAfterMove(b, col); next != nil {
			best = max(best, -outcome(next, known))
		}
	}
	known[string(key)] = best
	return best
}

func TestHardNeverMissesAWinOrABlock(t *testing.T) {
	for _, size := range [][2]int{{6, 7}, {6, 6}, {4, 10}, {10, 4}, {10, 10}} {
		wins, blocks := 0, 0
		randomGames(size[0], size[1], 60, func(b *Board) {
			want, skills := winningColumns(b, b.Turn()), []Skill{Easy, Hard}
			if want != nil {
				wins++
			} else if want, skills = winningColumns(b, b.Turn().Other()), skills[1:]; want != nil {
				blocks++
			} else {
				return
			}
			for _, skill := range skills {
				if got := skill.Choose(b, seeded.New()); !slices.Contains(want, got) {
					t.Fatalf("%v after %v: %s plays %d, want one of %v", size, b.moves, skill, got, want)
				}
			}
		})
		if wins < 50 || blocks < 50 {
			t.Errorf("%v: only %d wins and %d blocks were tried", size, wins, blocks)
		}
	}
}

func TestHardPlaysEndgamesPerfectly(t *testing.T) {
	tried, known := 0, map[string]int{}
	randomGames(4, 5, 50, func(b *Board) {
		if len(b.moves) == 10 || len(b.moves) == 11 {
			tried++
			after := copyAfterMove(b, Hard.Choose(b, seeded.New()))
			if got, want := -outcome(after, known), outcome(b, known); got != want {
				t.Fatalf("after %v the move gets %d, but %d was there", b.moves, got, want)
			}
		}
	})
	if tried < 50 {
		t.Errorf("only %d endgames were tried", tried)
	}
}

func TestHardSearchesDeeplyAndIsDeterministic(t *testing.T) {
	skipIfShort(t)
	random := seeded.New("a")
	p := newPosition(NewBoard(6, 7, Red))
	if col, depth := bestMove(p, p.openColumns(&random), hardBudget); col != 3 || depth < 12 {
		t.Errorf("opens in column %d after looking %d moves ahead; want 4, and 12 or more", col+1, depth)
	}
	// Red threatens to make three in a row with both ends open.
	b := boardAfter(t, 6, 7, "445")
	first, second := Hard.Choose(b, random), Hard.Choose(b, random)
	if first != second || (first != 2 && first != 5) {
		t.Errorf("plays columns %d and %d, want 3 or 6 both times", first+1, second+1)
	}
}

func TestHardBeatsEasy(t *testing.T) {
	skipIfShort(t)
	random := seeded.New("match")
	for _, first := range []Player{Red, Yellow} {
		b := NewBoard(6, 7, first)
		for !b.Over() {
			skill := map[Player]Skill{Red: Easy, Yellow: Hard}[b.Turn()]
			if err := b.Drop(skill.Choose(b, random.Fork(random.Uint64()))); err != nil {
				t.Fatal(err)
			}
		}
		if b.Winner() != Yellow {
			t.Errorf("%s won after %v", b.Winner(), b.moves)
		}
	}
}

func TestUndoRestoresThePosition(t *testing.T) {
	randomGames(6, 7, 20, func(b *Board) {
		p := newPosition(b)
		for col, height := range p.heights {
			if height < b.rows {
				p.play(col)
				p.undo(col)
			}
		}
		if !reflect.DeepEqual(p, newPosition(b)) {
			t.Fatalf("the position after %v has changed", b.moves)
		}
	})
}

func BenchmarkHard(b *testing.B) {
	for _, size := range [][2]int{{6, 7}, {10, 10}} {
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *testing.B) {
			board, random := NewBoard(size[0], size[1], Red), seeded.New()
			for b.Loop() {
				Hard.Choose(board, random)
			}
			p := newPosition(board)
			_, depth := bestMove(p, p.openColumns(&random), hardBudget)
			b.ReportMetric(float64(depth), "moves-ahead")
		})
	}
}
