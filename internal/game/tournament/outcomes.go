package tournament

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"gobble/internal/base/phrase"
	"gobble/internal/game/board"
	"gobble/internal/game/scoring"
)

// Status says what a player did in a round. Its values appear in machine formats.
type Status string

// What a player can have done in a round.
const (
	Played Status = "played"
	// Waiting is for a list whose board has not been entered.
	Waiting Status = "waiting"
	// Missing is for a player with no list in a round that has some.
	Missing Status = "missing"
	Bye     Status = "bye"
	Absent  Status = "absent"
	// Pending is for everybody in a round that has no lists yet.
	Pending Status = "pending"
)

// Result is how a head-to-head game ended, or "" if it has not. Its values appear in machine formats.
type Result string

// The results of a game.
const (
	Win  Result = "win"
	Draw Result = "draw"
	Loss Result = "loss"
)

// wins returns what a result adds to a player's wins. Halves add up exactly.
func (r Result) wins() float64 {
	switch r {
	case Win:
		return 1
	case Draw:
		return 0.5
	default:
		return 0
	}
}

// betterWord returns the word with more points, or else the longer one, or else the first in the alphabet.
func betterWord(a, b board.Word) board.Word {
	if cmp.Or(cmp.Compare(a.Points, b.Points), cmp.Compare(a.Length, b.Length), cmp.Compare(b.Key, a.Key)) < 0 {
		return b
	}
	return a
}

// Outcome is one player's round.
type Outcome struct {
	Status Status
	// Words counts the words that scored, and Best is the best of them.
	Points, Words int
	Best          board.Word
	Result        Result
	// Handicap is set only in a round that was Played. HandicapPoints is the part of Points that it added.
	Handicap       scoring.Handicap
	HandicapPoints int
	// Place is nil if the player has no table. Accuracy is nil without a judged list. Turn is nil unless the player is
	// a program.
	Place    *Place
	Accuracy *Accuracy
	Turn     *Turn
}

// HandedIn reports whether the player has a list or a total for the round.
func (o Outcome) HandedIn() bool { return o.Status == Played || o.Status == Waiting }

// Opponents returns the others at a player's table.
func (p *Place) Opponents(player string) []string {
	return slices.DeleteFunc(slices.Clone(p.Players), func(name string) bool { return name == player })
}

// Outcomes has the outcome of one round for each player. The standings need nothing else from the round.
type Outcomes map[string]Outcome

// NextRound returns the number of the round after the last that has any list. There may be no such round.
func NextRound(rounds []Outcomes) int {
	for i, outcomes := range slices.Backward(rounds) {
		for _, outcome := range outcomes {
			if outcome.HandedIn() {
				return i + 2
			}
		}
	}
	return 1
}

// Outcomes summarises a round's judged tables.
func (e *Event) Outcomes(round Round, tables []Table) Outcomes {
	outcomes := e.outcomesWithoutChanges(round, tables)
	// A turn during which files changed is reported even if it left no list. Every table has the whole round's turns.
	if len(tables) > 0 {
		for name, turn := range tables[0].Turns {
			if outcome, isPlayer := outcomes[name]; isPlayer && len(turn.Changed) > 0 {
				outcome.Turn = &turn
				outcomes[name] = outcome
			}
		}
	}
	return outcomes
}

func (e *Event) outcomesWithoutChanges(round Round, tables []Table) Outcomes {
	started := slices.ContainsFunc(tables, func(table Table) bool { return len(table.Missing) < len(table.Players) })
	outcomes := make(Outcomes, len(e.Players))
	absent := setOf(round.Absent)
	for _, name := range e.Players {
		if started || absent[name] {
			outcomes[name] = Outcome{Status: Absent}
		} else {
			outcomes[name] = Outcome{Status: Pending}
		}
	}
	if !started {
		return outcomes
	}
	_, byes := e.Seating(round)
	for _, name := range byes {
		outcomes[name] = Outcome{Status: Bye, Result: Win}
	}
	for _, table := range tables {
		for _, name := range table.Missing {
			outcomes[name] = Outcome{Status: Missing, Place: table.Place}
		}
		for _, name := range table.Waiting {
			outcomes[name] = Outcome{Status: Waiting, Place: table.Place}
		}
		for _, result := range table.Results {
			outcomes[result.Name] = table.outcomeOf(result)
		}
		if e.Pairing.HeadToHead() && len(table.Waiting) == 0 && len(table.Results) > 0 {
			outcomes.setResults(table)
		}
	}
	return outcomes
}

// setResults gives a win to the player with the best score at a table, or a draw to each player who shares that score.
func (o Outcomes) setResults(table Table) {
	for _, name := range table.Players {
		outcome := o[name]
		outcome.Result = Win
		for _, other := range table.Opponents(name) {
			if result := outcome.against(o[other]); result != "" && result.wins() < outcome.Result.wins() {
				outcome.Result = result
			}
		}
		o[name] = outcome
	}
}

// Waiting returns a sentence about the tables of a round that have lists but no board, or "" if there are none.
func (o Outcomes) Waiting(round int) string {
	waiting, several := map[int]bool{}, false
	for _, outcome := range o {
		if outcome.Status == Waiting {
			waiting[outcome.Place.Number] = true
		}
		several = several || (outcome.Place != nil && outcome.Place.Number > 1)
	}
	var numbers []string
	for _, number := range slices.Sorted(maps.Keys(waiting)) {
		numbers = append(numbers, strconv.Itoa(number))
	}
	switch {
	case len(numbers) == 0:
		return ""
	case !several:
		return fmt.Sprintf("round %d is waiting for its board", round)
	case len(numbers) == 1:
		return fmt.Sprintf("round %d is waiting for the board of table %s", round, numbers[0])
	}
	return fmt.Sprintf("round %d is waiting for the boards of tables %s", round, phrase.JoinAtMost(numbers, mostNamed))
}

// mostNamed is how many players or tables a message lists.
const mostNamed = 10

func (t Table) outcomeOf(result scoring.Result) Outcome {
	outcome := Outcome{Status: Played, Points: result.Points, Place: t.Place, Accuracy: t.Accuracy(result)}
	outcome.Handicap, outcome.HandicapPoints = result.Handicap, result.HandicapPoints
	if turn, ok := t.Turns[result.Name]; ok {
		outcome.Turn = &turn
	}
	for _, v := range result.Words {
		if v.Status == scoring.OK {
			outcome.Words++
			outcome.Best = betterWord(outcome.Best, v.Word)
		}
	}
	return outcome
}

// against returns a player's result against another at the same table. Any list beats a missing list, and two missing
// lists give no result.
func (o Outcome) against(theirs Outcome) Result {
	switch {
	case o.Status == Missing && theirs.Status == Missing:
		return ""
	case theirs.Status == Missing:
		return Win
	case o.Status == Missing, o.Points < theirs.Points:
		return Loss
	case o.Points > theirs.Points:
		return Win
	}
	return Draw
}

// NoListFrom says whose lists a round lacks.
func NoListFrom(round int, names []string) string {
	return fmt.Sprintf("round %d has no list from %s",
		round, phrase.JoinAtMost(slices.Sorted(slices.Values(names)), mostNamed))
}
