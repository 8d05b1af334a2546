package four

import (
	"errors"
	"slices"
	"testing"
)

// boardAfter returns a board after the given moves, which are column numbers counted from 1.
func boardAfter(t testing.TB, rows, cols int, moves string) *Board {
	t.Helper()
	b := NewBoard(rows, cols, Red)
	for _, move := range moves {
		if err := b.Drop(int(move - '1')); err != nil {
			t.Fatalf("%s: %v", moves, err)
		}
	}
	return b
}

// everyLine lists the lines of a board without the help of the code under test.
func everyLine(rows, cols int) [][]Place {
	var lines [][]Place
	for r := range rows {
		for c := range cols {
			if c+3 < cols {
				lines = append(lines, []Place{{r, c}, {r, c + 1}, {r, c + 2}, {r, c + 3}})
			}
			if r+3 < rows {
				lines = append(lines, []Place{{r, c}, {r + 1, c}, {r + 2, c}, {r + 3, c}})
			}
			if r+3 < rows && c+3 < cols {
				lines = append(lines, []Place{{r, c}, {r + 1, c + 1}, {r + 2, c + 2}, {r + 3, c + 3}},
					[]Place{{r + 3, c}, {r + 2, c + 1}, {r + 1, c + 2}, {r, c + 3}})
			}
		}
	}
	return lines
}

// boardWithPieces returns a board on which player is to move and has pieces at the given places. The opponent's
// pieces fill the holes under them.
func boardWithPieces(rows, cols int, player Player, places []Place) *Board {
	b := NewBoard(rows, cols, player)
	for _, place := range places {
		for len(b.columns[place.Col]) < place.Row {
			b.columns[place.Col] = append(b.columns[place.Col], player.Other())
		}
		b.columns[place.Col] = append(b.columns[place.Col], player)
	}
	return b
}

func TestEveryLineWinsWithEveryLastPiece(t *testing.T) {
	if got := len(everyLine(6, 7)); got != 69 {
		t.Fatalf("the usual board has %d lines, want 69", got)
	}
	for rows := 4; rows <= 10; rows++ {
		for cols := 4; cols <= 10; cols++ {
			for _, line := range everyLine(rows, cols) {
				for _, last := range line {
					// Only the top piece of a column can come last.
					if line[0].Col != line[1].Col || last == line[3] {
						checkLastPiece(t, boardWithPieces(rows, cols, Red, line), line, last)
						checkLastPiece(t, boardWithPieces(rows, cols, Yellow, line), line, last)
					}
				}
			}
		}
	}
}

func checkLastPiece(t *testing.T, b *Board, line []Place, last Place) {
	t.Helper()
	player := b.Turn()
	b.columns[last.Col] = b.columns[last.Col][:last.Row]
	for _, missing := range line {
		if missing != last {
			b.columns[missing.Col][missing.Row] = player.Other()
			if b.linesThrough(last, player) != nil {
				t.Fatalf("%dx%d: %v wins without %v", b.rows, b.cols, line, missing)
			}
			b.columns[missing.Col][missing.Row] = player
		}
	}
	if err := b.Drop(last.Col); err != nil || b.Winner() != player || !b.Over() {
		t.Fatalf("%dx%d: %v with %v last: winner %s, error %v", b.rows, b.cols, line, last, b.Winner(), err)
	}
	if len(b.winning) != 4 || slices.ContainsFunc(line, func(p Place) bool { return !b.IsWinning(p) }) {
		t.Fatalf("%dx%d: %v is marked as %v", b.rows, b.cols, line, b.winning)
	}
}

func TestALongLineIsMarkedWhole(t *testing.T) {
	b := boardAfter(t, 6, 7, "1122335566774")
	for col := range 7 {
		if !b.IsWinning(Place{0, col}) || b.IsWinning(Place{1, col}) {
			t.Errorf("column %d is marked wrongly", col+1)
		}
	}
}

func TestRefusedMovesChangeNothing(t *testing.T) {
	for _, c := range []struct {
		moves string
		col   int
		want  error
	}{{"111111", 0, ErrFull}, {"1", 7, ErrNoColumn}, {"1", -1, ErrNoColumn}, {"1212121", 3, ErrOver}} {
		b := boardAfter(t, 6, 7, c.moves)
		if err := b.Drop(c.col); !errors.Is(err, c.want) || len(b.moves) != len(c.moves) {
			t.Errorf("%s then %d: %v, want %v", c.moves, c.col, err, c.want)
		}
	}
}

func TestMatchKeepsScoreAndAlternatesTheStart(t *testing.T) {
	m := NewMatch(4, 4)
	for game, c := range []struct {
		moves string
		// want holds the number of draws, Red's wins and Yellow's wins.
		want [3]int
	}{
		{"1212121", [3]int{0, 1, 0}},
		{"1212121", [3]int{0, 1, 1}},
		{"1212212134344343", [3]int{1, 1, 1}},
		{"12", [3]int{1, 1, 1}},
		{"4343434", [3]int{1, 2, 1}},
	} {
		if want := []Player{Red, Yellow}[game%2]; m.Board.Turn() != want {
			t.Errorf("game %d: %s starts, want %s", game+1, m.Board.Turn(), want)
		}
		for _, move := range c.moves {
			if err := m.Board.Drop(int(move - '1')); err != nil {
				t.Fatal(err)
			}
		}
		if got := [3]int{m.Wins(Nobody), m.Wins(Red), m.Wins(Yellow)}; got != c.want {
			t.Errorf("game %d: %v, want %v", game+1, got, c.want)
		}
		m.NextGame()
	}
}
