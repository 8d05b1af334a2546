package tournament

import (
	"cmp"
	"fmt"
	"slices"

	"gobble/internal/base/phrase"
	"gobble/internal/game/scoring"
)

// Lists are the words handed in for one round, by player.
type Lists map[string][]string

// Table is one table of a round, judged.
type Table struct {
	Players []string
	// Results has those whose lists are in, by rank. Missing has the others.
	Results []scoring.Result
	Missing []string
}

// Judge judges each table of a round by itself. The judge must have the round's board.
func (e *Event) Judge(round Round, judge scoring.Judge, lists Lists) ([]Table, error) {
	seating, _ := e.Seating(round)
	tables := make([]Table, len(seating))
	for i, players := range seating {
		table := Table{Players: players}
		var handedIn []scoring.List
		for _, name := range players {
			if words, ok := lists[name]; ok {
				handedIn = append(handedIn, scoring.List{Name: name, Words: words})
			} else {
				table.Missing = append(table.Missing, name)
			}
		}
		var err error
		if table.Results, err = judge.Table(handedIn, e.Sharing); err != nil {
			return nil, fmt.Errorf("round %d: %w", round.Number, err)
		}
		tables[i] = table
	}
	return tables, nil
}

// Status says what a player did in a round. Its values appear in machine formats.
type Status string

// What a player can have done in a round.
const (
	Played Status = "played"
	// Missing is for a player with no list in a round that has some.
	Missing Status = "missing"
	Bye     Status = "bye"
	Absent  Status = "absent"
	// Pending is for everybody in a round that has no lists yet.
	Pending Status = "pending"
)

// Result is how a head-to-head game ended, or "" if it has not. Its values appear in machine formats.
type Result string

// The ends of a game.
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

// Word is a word that scored.
type Word struct {
	Text           string
	Points, Length int
}

func better(a, b Word) Word {
	if cmp.Or(cmp.Compare(a.Points, b.Points), cmp.Compare(a.Length, b.Length), cmp.Compare(b.Text, a.Text)) < 0 {
		return b
	}
	return a
}

// Outcome is one player's round.
type Outcome struct {
	Status Status
	// Words counts those that scored, and Best is the best of them.
	Points, Words int
	Best          Word
	Opponent      string
	Result        Result
}

// Outcomes are a round's, by player. They are all that standings need of it.
type Outcomes map[string]Outcome

// NextRound returns the number of the round after the last that has any list. There may be no such round.
func NextRound(rounds []Outcomes) int {
	for i, outcomes := range slices.Backward(rounds) {
		for _, outcome := range outcomes {
			if outcome.Status == Played {
				return i + 2
			}
		}
	}
	return 1
}

// Outcomes sums up a round's judged tables.
func (e *Event) Outcomes(round Round, tables []Table) Outcomes {
	started := slices.ContainsFunc(tables, func(table Table) bool { return len(table.Results) > 0 })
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
			outcomes[name] = Outcome{Status: Missing}
		}
		for _, result := range table.Results {
			outcomes[result.Name] = sumUp(result)
		}
		if e.Pairing.HeadToHead() {
			a, b := table.Players[0], table.Players[1]
			outcomes[a], outcomes[b] = outcomes[a].against(b, outcomes[b]), outcomes[b].against(a, outcomes[a])
		}
	}
	return outcomes
}

func sumUp(result scoring.Result) Outcome {
	outcome := Outcome{Status: Played, Points: result.Points}
	for _, v := range result.Words {
		if v.Status == scoring.OK {
			outcome.Words++
			outcome.Best = better(outcome.Best, Word{v.Word, v.Points, v.Length()})
		}
	}
	return outcome
}

// against settles a game. Any list beats a missing one, and two missing ones have no result.
func (o Outcome) against(opponent string, theirs Outcome) Outcome {
	o.Opponent = opponent
	switch {
	case o.Status == Missing && theirs.Status == Missing:
	case theirs.Status == Missing, o.Points > theirs.Points:
		o.Result = Win
	case o.Status == Missing, o.Points < theirs.Points:
		o.Result = Loss
	default:
		o.Result = Draw
	}
	return o
}

// Standing is one player's tournament so far.
type Standing struct {
	// Rank counts from 1. Ties share a rank, and the ranks after them are skipped.
	Rank int
	Name string
	// Wins counts a draw as half and a bye as one. It is 0 unless play is head to head.
	Wins          float64
	Points, Words int
	Best          Word
	Rounds        []Outcome

	// winsAmongEquals is Wins in the games against those level on wins and points.
	winsAmongEquals float64
}

// Standings ranks the players by wins, then points, then the games between
// those still level. Players who share a rank go by name.
func (e *Event) Standings(rounds []Outcomes) []Standing {
	standings := make([]Standing, len(e.Players))
	byName := make(map[string]*Standing, len(e.Players))
	for i, name := range sortedNames(e.Players) {
		s := Standing{Name: name, Rounds: make([]Outcome, len(rounds))}
		for k, outcomes := range rounds {
			outcome := outcomes[name]
			s.Rounds[k], s.Best = outcome, better(s.Best, outcome.Best)
			s.Wins += outcome.Result.wins()
			s.Points += outcome.Points
			s.Words += outcome.Words
		}
		standings[i], byName[name] = s, &standings[i]
	}
	for _, s := range byName {
		for _, outcome := range s.Rounds {
			if other := byName[outcome.Opponent]; other != nil && other.Wins == s.Wins && other.Points == s.Points {
				s.winsAmongEquals += outcome.Result.wins()
			}
		}
	}
	compare := func(a, b Standing) int {
		return cmp.Or(cmp.Compare(b.Wins, a.Wins), cmp.Compare(b.Points, a.Points), cmp.Compare(b.winsAmongEquals, a.winsAmongEquals))
	}
	slices.SortStableFunc(standings, compare)
	for i := range standings {
		standings[i].Rank = i + 1
		if i > 0 && compare(standings[i-1], standings[i]) == 0 {
			standings[i].Rank = standings[i-1].Rank
		}
	}
	return standings
}

// NoListFrom says whose lists a round lacks.
func NoListFrom(round int, names []string) string {
	const mostNames = 10
	return fmt.Sprintf("round %d has no list from %s", round, phrase.JoinSome(slices.Sorted(slices.Values(names)), mostNames))
}
