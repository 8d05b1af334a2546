package practice

import (
	"fmt"
	"slices"
	"time"

	"gobble/internal/base/phrase"
	"gobble/internal/game/coach"
	"gobble/internal/game/scoring"
	"gobble/internal/output/report"
	"gobble/internal/play/history"
)

// repeatAfter is how many other cards come before a missed card is shown again.
const repeatAfter = 3

// Session is a series of cards. A missed card is shown once more in the same session.
type Session struct {
	// Card is the current card, and Number counts the cards from 1.
	Card   *Card
	Number int
	// SaveErr says why an answer could not be stored. The session goes on after such an error.
	SaveErr error

	plan    *Plan
	waiting []coach.Row
	// knownAtFirst has an entry for each card that was answered, by its first word. It is true if the card was known
	// at the first try.
	knownAtFirst map[string]bool
}

// Start begins a session of up to count different cards. ok is false if no card is due and no word is new.
func (p *Plan) Start(now time.Time, count int) (s *Session, ok bool) {
	s = &Session{plan: p, waiting: p.deck.Choose(p.Rows, coach.DayOf(now), count), knownAtFirst: map[string]bool{}}
	return s, s.Next(now)
}

// Next goes on to the next card. It returns false, and keeps the current card, if there is no other.
func (s *Session) Next(now time.Time) bool {
	if s.IsLast() {
		return false
	}
	s.Card, s.waiting = s.plan.newCard(s.waiting[0], now), s.waiting[1:]
	s.Number++
	return true
}

// IsLast reports whether no card is waiting after the current one.
func (s *Session) IsLast() bool { return len(s.waiting) == 0 }

// Position says how far the session is, as in "Card 3 of 10". The total grows when a card is missed.
func (s *Session) Position() string {
	return fmt.Sprintf("Card %d of %d", s.Number, s.Number+len(s.waiting))
}

// Reply is the response to a guess.
type Reply struct {
	Text string
	// IsRight marks one of the card's words. IsWrong marks a word that would not count in a game either.
	IsRight, IsWrong bool
}

// Guess tries a word on the current card. The card is over when its last word is found. Wrong guesses cost nothing.
func (s *Session) Guess(now time.Time, word string) Reply {
	card := s.Card
	v, err := card.Ruleset.Judge(&card.Solution.Board).Check(word)
	if err == nil && v.Status == scoring.OK {
		if !card.asksFor(v.Key) {
			return Reply{Text: v.Spelling + ": a word, but not one to find here"}
		}
		v, err = card.Round.Add(now, word)
	}
	switch {
	case err != nil:
		return Reply{Text: phrase.Clean(word) + ": " + err.Error(), IsWrong: true}
	case v.Status != scoring.OK:
		return Reply{Text: phrase.Clean(v.Spelling) + ": " + report.Reason(v, ""), IsWrong: true}
	}
	if left := len(card.Missed()); left > 0 {
		return Reply{Text: fmt.Sprintf("%s: right, %d to go", v.Spelling, left), IsRight: true}
	}
	s.EndCard(now)
	return Reply{Text: v.Spelling + ": right", IsRight: true}
}

// EndCard ends the current card, moves it in the schedule and stores the answer.
func (s *Session) EndCard(now time.Time) {
	card, today := s.Card, coach.DayOf(now)
	card.Round.Stop(now)
	card.Round.Reveal(now)
	card.Known = len(card.Missed()) == 0 && card.Round.Hints() == 0 && !card.askedForLetters
	first := card.row.Words[0].Key
	card.Wait = int(s.plan.deck.Answer(first, card.Known, today).Due - today)
	if _, isRepeat := s.knownAtFirst[first]; !isRepeat {
		s.knownAtFirst[first] = card.Known
		if !card.Known {
			s.waiting = slices.Insert(s.waiting, min(repeatAfter, len(s.waiting)), card.row)
		}
	}
	answer := history.Answer{
		Version: history.Version, Time: now.Truncate(time.Second), Player: s.plan.Player,
		Language: card.Solution.Board.Language.Code, Known: card.Known,
	}
	for _, word := range card.Solution.List {
		answer.Words = append(answer.Words, word.Key)
	}
	if err := s.plan.file.Append(answer); err != nil {
		s.SaveErr = fmt.Errorf("the practice was not saved: %w", err)
	}
}

// Summary is the text that stays on the terminal after the session. It is "" if no card was answered.
func (s *Session) Summary(now time.Time) string {
	if len(s.knownAtFirst) == 0 {
		return ""
	}
	known := 0
	for _, isKnown := range s.knownAtFirst {
		if isKnown {
			known++
		}
	}
	days, count := s.plan.nextDue(now)
	return fmt.Sprintf("You knew %d of %s at the first try.\nDue %s: %s.\n",
		known, phrase.Count(len(s.knownAtFirst), "card"), inDays(days), phrase.Count(count, "card"))
}
