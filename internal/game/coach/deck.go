package coach

import (
	"cmp"
	"slices"
	"time"
)

// This file is the practice schedule, which is a Leitner system. Each card is in a numbered box. A card that the player
// knows moves up one box, and a card that they miss goes back to box 0. The higher the box, the longer the card waits.

// waitingDays gives the number of days that a card waits in each box.
var waitingDays = [...]int{0, 1, 3, 7, 14, 30, 60, 120, 240}

// Day is a date, as the number of days since 1 January 1970.
type Day int

// DayOf returns the date of a time in the time's own zone, so that a day ends at the player's midnight.
func DayOf(t time.Time) Day {
	const secondsPerDay = 24 * 60 * 60
	_, offset := t.Zone()
	return Day((t.Unix() + int64(offset)) / secondsPerDay)
}

// Card is the place of a set of anagrams in the schedule.
type Card struct {
	Box int
	Due Day
	// Answers counts how often the card has been answered. It is 0 for a new card.
	Answers int
}

// Deck holds the cards that a player has practised, by the Letters of their words.
type Deck map[string]Card

// Answer moves the card of a word, and returns its new state. Knowing a card before it is due does not move it up.
func (d Deck) Answer(word string, isKnown bool, today Day) Card {
	card := d[Letters(word)]
	card.Answers++
	switch {
	case !isKnown:
		card.Box, card.Due = 0, today
	case card.Due <= today:
		card.Box = min(card.Box+1, len(waitingDays)-1)
		card.Due = today + Day(waitingDays[card.Box])
	}
	d[Letters(word)] = card
	return card
}

// CardOf returns the card of a row.
func (d Deck) CardOf(row Row) Card { return d[Letters(row.Words[0].Key)] }

// Choose returns up to count rows for a session. The rows that are due come first, starting with the one that has
// waited longest. The best of the new rows fill the rest.
func (d Deck) Choose(rows []Row, today Day, count int) []Row {
	var due, unseen []Row
	for _, row := range rows {
		if card := d.CardOf(row); card.Answers == 0 {
			unseen = append(unseen, row)
		} else if card.Due <= today {
			due = append(due, row)
		}
	}
	slices.SortStableFunc(due, func(a, b Row) int { return cmp.Compare(d.CardOf(a).Due, d.CardOf(b).Due) })
	chosen := slices.Concat(due, unseen)
	return chosen[:min(count, len(chosen))]
}
