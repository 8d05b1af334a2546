package tournament

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gobble/internal/game/board"
	"gobble/internal/game/scoring"
)

// MaxTotal limits an entered total, whether it is positive or negative.
const MaxTotal = 1_000_000_000

// Round is one board, or one for each table, and who plays it.
type Round struct {
	// Number counts from 1.
	Number int
	// Board is blank until it is entered, if the event is rolled.
	Board board.Board
	// Absent names the players who have not joined yet, or have withdrawn.
	Absent []string
	// Tables has the players at each table of a head-to-head round, once it is paired. A table of one is a bye.
	Tables [][]string
	// Boards has the board of each table that has its own, by table number.
	Boards map[int]board.Board
	// Totals has the scores that were entered in place of lists, by player.
	Totals map[string]int
	// Handicaps are stored for each round, so that a later change leaves the rounds that were played as they are.
	Handicaps scoring.Handicaps
}

// BoardAt returns the board of a table, counted from 1. It may be blank.
func (r Round) BoardAt(table int) board.Board {
	if own, ok := r.Boards[table]; ok {
		return own
	}
	return r.Board
}

// SetBoard sets the board of a table or, for table 0, the board of the whole round.
func (r *Round) SetBoard(table int, b board.Board) {
	if table == 0 {
		r.Board = b
		return
	}
	r.Boards = with(r.Boards, table, b)
}

// SetTotal stores a score that was entered in place of a list.
func (r *Round) SetTotal(player string, points int) { r.Totals = with(r.Totals, player, points) }

// ParseTotal reads a score that was entered in place of a list.
func ParseTotal(text string) (int, error) {
	points, err := strconv.Atoi(strings.Replace(strings.TrimSuffix(strings.TrimSpace(text), ".0"), "−", "-", 1))
	if err != nil || points > MaxTotal || points < -MaxTotal {
		return 0, fmt.Errorf("%.40q is not a whole number of points, up to %d", text, MaxTotal)
	}
	return points, nil
}

// Clone returns a copy that can be changed without affecting the original.
func (r Round) Clone() Round {
	r.Absent, r.Tables = slices.Clone(r.Absent), slices.Clone(r.Tables)
	r.Boards, r.Totals, r.Handicaps = maps.Clone(r.Boards), maps.Clone(r.Totals), maps.Clone(r.Handicaps)
	for i, table := range r.Tables {
		r.Tables[i] = slices.Clone(table)
	}
	return r
}

// with sets a key of a map that may be nil.
func with[K comparable, V any](m map[K]V, key K, value V) map[K]V {
	if m == nil {
		m = map[K]V{}
	}
	m[key] = value
	return m
}
