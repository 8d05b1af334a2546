package tournament

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"gobble/internal/base/phrase"
	"gobble/internal/game/board"
)

// UpdateTables adjusts the paired rounds, from one round on, after players have joined or withdrawn. It changes as few
// tables as it can.
func (e *Event) UpdateTables(from int) {
	for i := from - 1; i < len(e.Rounds); i++ {
		round := &e.Rounds[i]
		before := e.TableNumbers(*round)
		switch {
		case e.Pairing == RoundRobin:
			e.updateRoundRobin(round)
		case len(round.Tables) > 0:
			e.updateSwiss(round)
		default:
			continue
		}
		e.keepNumbers(round, before)
	}
}

// updateRoundRobin adjusts a round to the players who are present, and keeps its games if it can. If a player has left,
// the opponent gets a bye. A newcomer meets somebody who had a bye. If there are too few byes for the newcomers, the
// whole round is paired again.
func (e *Event) updateRoundRobin(round *Round) {
	players := e.byStanding(*round, nil)
	present, known := setOf(players), setOf(slices.Concat(round.Tables...))
	kept := slices.DeleteFunc(slices.Clone(round.Tables), func(table []string) bool {
		return len(table) == 1 || !present[table[0]] || !present[table[1]]
	})
	seated := setOf(slices.Concat(kept...))
	var newcomers, idle []string
	for _, name := range players {
		if !known[name] {
			newcomers = append(newcomers, name)
		} else if !seated[name] {
			idle = append(idle, name)
		}
	}
	met := e.meetingsBefore(round.Number)
	if len(newcomers) > len(idle) {
		round.Tables = pairInOrder(players, met)
		return
	}
	for _, name := range newcomers {
		opponent := slices.MinFunc(idle, func(a, b string) int { return cmp.Compare(met[name][a], met[name][b]) })
		kept = append(kept, []string{opponent, name})
		idle = slices.DeleteFunc(idle, func(other string) bool { return other == opponent })
	}
	for _, name := range idle {
		kept = append(kept, []string{name})
	}
	round.Tables = kept
}

// updateSwiss seats the newcomers, and then the players who are left alone, wherever there is room.
func (e *Event) updateSwiss(round *Round) {
	players, met := e.byStanding(*round, nil), e.meetingsBefore(round.Number)
	present, known := setOf(players), setOf(slices.Concat(round.Tables...))
	var shrunk, unchanged [][]string
	games, byes := e.Seating(*round)
	for _, table := range games {
		left := slices.DeleteFunc(slices.Clone(table), func(name string) bool { return !present[name] })
		if len(left) == len(table) {
			unchanged = append(unchanged, left)
		} else if len(left) > 0 {
			shrunk = append(shrunk, left)
		}
	}
	r := room{size: e.Seats(), changed: shrunk, unchanged: unchanged, met: met}
	newcomers := slices.DeleteFunc(players, func(name string) bool { return known[name] })
	for _, name := range newcomers {
		r.seat(name)
	}
	for _, name := range byes {
		if present[name] {
			r.seat(name)
		}
	}
	r.seatLonePlayers()
	round.Tables = slices.Concat(r.unchanged, r.changed)
}

// room holds the tables of a round that is being updated. The tables that have changed already are filled first, so
// that the others can stay as they are.
type room struct {
	size               int
	changed, unchanged [][]string
	met                meetings
}

// join seats a player at the smallest of some tables, and reports whether it had room. Among tables of equal size it
// chooses the one whose players they have met least often.
func (r *room) join(tables [][]string, name string) bool {
	at := 0
	for i, table := range tables {
		bySize := cmp.Compare(len(table), len(tables[at]))
		if cmp.Or(bySize, cmp.Compare(r.met.with(name, table), r.met.with(name, tables[at]))) < 0 {
			at = i
		}
	}
	if len(tables) == 0 || len(tables[at]) >= r.size {
		return false
	}
	tables[at] = append(tables[at], name)
	return true
}

func (r *room) seat(name string) {
	if !r.join(r.changed, name) {
		r.changed = append(r.changed, []string{name})
	}
}

// seatLonePlayers moves each player who is alone to another table. With tables of two, one player may be left with a
// bye.
func (r *room) seatLonePlayers() {
	for {
		at := slices.IndexFunc(r.changed, func(table []string) bool { return len(table) == 1 })
		if at < 0 {
			return
		}
		name := r.changed[at][0]
		r.changed = slices.Delete(r.changed, at, at+1)
		if r.join(r.changed, name) {
			continue
		}
		if r.join(r.unchanged, name) {
			continue
		}
		table := []string{name}
		if tables := slices.Concat(r.unchanged, r.changed); r.size > Pairs {
			// Every table is full, so the last is split in two.
			last, stay := tables[len(tables)-1], (r.size+2)/2
			table, tables[len(tables)-1] = append(table, last[stay:]...), last[:stay]
			r.unchanged, r.changed = tables, nil
		}
		r.changed = append(r.changed, table)
		return
	}
}

// keepNumbers orders a round's tables so that as many players as possible keep their table number. A table that gets a
// new number keeps its board.
func (e *Event) keepNumbers(round *Round, before map[string]int) {
	games, byes := e.Seating(*round)
	oldNumber := func(table []string) (number, staying int) {
		count := map[int]int{}
		for _, name := range table {
			if count[before[name]]++; before[name] > 0 && count[before[name]] > staying {
				number, staying = before[name], count[before[name]]
			}
		}
		return number, staying
	}
	slices.SortStableFunc(games, func(a, b []string) int {
		_, first := oldNumber(a)
		_, second := oldNumber(b)
		return cmp.Compare(second, first)
	})
	placed, moving := make([][]string, len(games)), [][]string{}
	for _, table := range games {
		if number, _ := oldNumber(table); number > 0 && number <= len(placed) && placed[number-1] == nil {
			placed[number-1] = table
		} else {
			moving = append(moving, table)
		}
	}
	for _, table := range moving {
		at := slices.IndexFunc(placed, func(table []string) bool { return table == nil })
		placed[at] = table
		if number, _ := oldNumber(table); number > len(placed) {
			delete(round.Boards, at+1)
			if own, ok := round.Boards[number]; ok {
				round.SetBoard(at+1, own)
			}
		}
	}
	for _, name := range byes {
		placed = append(placed, []string{name})
	}
	round.Tables = placed
	e.dropUnusedBoards(round)
}

func (e *Event) dropUnusedBoards(round *Round) {
	tables, _ := e.Seating(*round)
	maps.DeleteFunc(round.Boards, func(table int, _ board.Board) bool { return table > len(tables) })
}

// Changes describes how a round's seating has changed, with a phrase for each table or bye.
func (e *Event) Changes(before, after Round) (changes []string) {
	was, hadByes := e.Seating(before)
	now, byes := e.Seating(after)
	for i := range max(len(was), len(now)) {
		switch {
		case i >= len(now):
			changes = append(changes, fmt.Sprintf("table %d is gone", i+1))
		case i >= len(was):
			changes = append(changes, fmt.Sprintf("table %d is new, with %s", i+1, phrase.JoinAnd(now[i])))
		case !maps.Equal(setOf(was[i]), setOf(now[i])):
			changes = append(changes, fmt.Sprintf("table %d is now %s (was %s)",
				i+1, phrase.JoinAnd(now[i]), phrase.JoinAnd(was[i])))
		}
	}
	for _, name := range byes {
		if !slices.Contains(hadByes, name) {
			changes = append(changes, name+" has a bye")
		}
	}
	return changes
}
