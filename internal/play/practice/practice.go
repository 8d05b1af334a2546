// Package practice makes a player's list of words to learn, and runs a practice session with them. Package coach does
// the ranking and the schedule. This package connects those to the files, and turns each row into a card on a board.
package practice

import (
	"slices"
	"time"

	"gobble/internal/game/board"
	"gobble/internal/game/coach"
	"gobble/internal/play/history"
	"gobble/internal/play/records"
	"gobble/internal/words/catalog"
	"gobble/internal/words/wordlist"
)

// Options say whose words to rank, and for which game.
type Options struct {
	// Player is "" for no name.
	Player  string
	Ruleset wordlist.Ruleset
	// Rolls are boards as the player's game deals them. The ranking counts their words, and the cards show them.
	Rolls     []board.Board
	Languages *catalog.Catalog
	Note      func(string)
}

// Plan is what a player should learn.
type Plan struct {
	Options
	// Rows are sorted, the most valuable first.
	Rows []coach.Row
	// Rounds is the number of the player's rounds that the ranking has used.
	Rounds int

	deck coach.Deck
	file history.Log[history.Answer]
}

// NewPlan reads the player's rounds and practice, and ranks the words.
func NewPlan(o Options) (*Plan, error) {
	p := &Plan{Options: o}
	rounds, err := records.Read(o.Player, o.Languages, o.Note)
	if err != nil {
		return nil, err
	}
	if err := p.readDeck(); err != nil {
		return nil, err
	}
	experience, words, err := records.Review(rounds, o.Ruleset, o.Languages)
	if err != nil {
		return nil, err
	}
	p.Rounds = experience.Progress().All.Rounds
	p.Rows, err = coach.Rank(o.Rolls, words, o.Ruleset.Rules, experience, p.deck)
	return p, err
}

// readDeck rebuilds the schedule by going through the player's stored answers.
func (p *Plan) readDeck() (err error) {
	if p.file, err = history.Practice(); err != nil {
		return err
	}
	answers, err := p.file.ReadWithNote(p.Note)
	p.deck = coach.Deck{}
	for _, a := range answers {
		if a.Language == p.Ruleset.List.Language.Code && history.IsSamePlayer(a.Player, p.Player) {
			p.deck.Answer(a.Words[0], a.Known, coach.DayOf(a.Time))
		}
	}
	return err
}

// nextDue returns how many days it is until the next cards are due, and how many those are. count is 0 if the player
// has no cards.
func (p *Plan) nextDue(now time.Time) (days, count int) {
	var waits []int
	for _, row := range p.Rows {
		if card := p.deck.CardOf(row); card.Answers > 0 {
			waits = append(waits, max(int(card.Due-coach.DayOf(now)), 0))
		}
	}
	if len(waits) == 0 {
		return 0, 0
	}
	days = slices.Min(waits)
	return days, len(slices.DeleteFunc(waits, func(wait int) bool { return wait > days }))
}
