package tournament

import (
	"fmt"
	"slices"

	"gobble/internal/game/board"
	"gobble/internal/game/scoring"
	"gobble/internal/game/solver"
)

// Lists are the words handed in for one round, by player.
type Lists map[string][]string

// Place is a table of a round.
type Place struct {
	// Number counts from 1.
	Number  int
	Players []string
	// Board is blank if it has not been entered.
	Board board.Board
}

// Table is one table of a round, judged.
type Table struct {
	*Place
	// Results has the players who have a score, by rank. Words is nil for a total that was entered without a list.
	Results []scoring.Result
	// Waiting names the players whose lists cannot be judged until the board is entered. Missing names the players who
	// have handed in nothing.
	Waiting, Missing []string
	// Answers is nil until Solve has found them.
	Answers *Answers
	// Turns has the turn of each program that played in the round.
	Turns map[string]Turn
}

// Judge judges each table of a round separately, on its own board. If a player has both a list and a total, the list
// counts as soon as it can be judged.
func (e *Event) Judge(round Round, judge scoring.Judge, lists Lists) ([]Table, error) {
	seating, _ := e.Seating(round)
	tables := make([]Table, len(seating))
	for i, players := range seating {
		table := Table{Place: &Place{i + 1, players, round.BoardAt(i + 1)}}
		var handedIn []scoring.List
		var counted []scoring.Result
		for _, name := range players {
			words, hasList := lists[name]
			handicap := round.Handicaps[name]
			switch points, hasTotal := round.Totals[name]; {
			case hasList && !table.Board.IsBlank():
				handedIn = append(handedIn, scoring.List{Name: name, Words: words, Handicap: handicap})
			case hasTotal:
				counted = append(counted, handicap.Apply(scoring.Result{Name: name, Points: points}))
			case hasList:
				table.Waiting = append(table.Waiting, name)
			default:
				table.Missing = append(table.Missing, name)
			}
		}
		judge.Board = &table.Board
		judged, err := judge.Table(handedIn, e.Sharing)
		if err != nil {
			return nil, fmt.Errorf("round %d: %w", round.Number, err)
		}
		table.Results = slices.Concat(judged, counted)
		scoring.Rank(table.Results)
		tables[i] = table
	}
	return tables, nil
}

// Answers are all the words on a board.
type Answers struct {
	solver.Solution
	listed map[string]bool
}

// Solve sets the Answers of each table that has a board and a result. If a board is too much work to solve, it still
// solves the others.
func Solve(tables []Table, search *solver.Solver) (err error) {
	var last *Answers
	for i, table := range tables {
		if table.Board.IsBlank() || len(table.Results) == 0 {
			continue
		}
		if last == nil || !last.Board.Equal(table.Board) {
			solution, solveErr := search.Solve(table.Board)
			if solveErr != nil {
				err = solveErr
				continue
			}
			last = &Answers{solution, make(map[string]bool, len(solution.List))}
			for _, word := range solution.List {
				last.listed[word.Key] = true
			}
		}
		tables[i].Answers = last
	}
	return err
}

// Accuracy counts the wrong words on a list, and the board's words that are not on the list.
type Accuracy struct {
	Wrong  int `json:"wrong_count"`
	Missed int `json:"missed_count"`
}

// Accuracy returns the accuracy of one of the table's results, or nil if the result has no list or the board is not
// solved.
func (t Table) Accuracy(result scoring.Result) *Accuracy {
	if result.Words == nil || t.Answers == nil {
		return nil
	}
	a := Accuracy{Missed: len(t.Answers.List)}
	for _, v := range result.Words {
		if v.Status.IsWrong() {
			a.Wrong++
		} else if v.Status != scoring.Duplicate && t.Answers.listed[v.Key] {
			a.Missed--
		}
	}
	return &a
}

// Ended is how a program's turn ended. Its values appear in machine formats.
type Ended string

// The ways in which a turn can end.
const (
	EndedOK  Ended = "ok"
	TimedOut Ended = "timeout"
	Failed   Ended = "failed"
)

// Turn is how a program played a round.
type Turn struct {
	Seconds float64 `json:"seconds"`
	Ended   Ended   `json:"ended"`
	// Changed lists the tournament's files that changed while the program was running, by their paths in the folder.
	Changed []string `json:"changed,omitempty"`
}

// IsValid reports whether a turn that was read from a file has possible values.
func (t Turn) IsValid() bool {
	return t.Seconds >= 0 && (t.Ended == EndedOK || t.Ended == TimedOut || t.Ended == Failed)
}
