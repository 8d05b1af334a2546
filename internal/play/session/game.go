package session

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"gobble/internal/config"
	"gobble/internal/game/board"
	"gobble/internal/game/challenge"
	"gobble/internal/game/round"
	"gobble/internal/game/scoring"
	"gobble/internal/game/solver"
	"gobble/internal/output/report"
	"gobble/internal/play/history"
	"gobble/internal/words/wordlist"
)

// Game is a round with what a view needs to show it.
type Game struct {
	Round    *round.Round
	Solution solver.Solution
	Terms    wordlist.Terms
	// Title says what kind of game it is, if it is a special one. Seed is "" for a board that was given.
	Title, Seed string
	// Best is the high score before this round, and Streak the run of daily boards.
	Best, Streak int
	Replay, Bell bool
	// Entered is a round of a tournament. It is the session's only one, and is not measured against high scores.
	Entered bool
	// Against is the challenge that the round answers, if any.
	Against *challenge.Challenge
	// gentler is set in a daily game, whose terms are everybody's, for a player whose own settings hold words back.
	gentler *Game
}

// IsHighScore reports whether the round beats the best one before it.
func (g Game) IsHighScore() bool {
	return !g.Replay && g.Round.Hints() == 0 && g.Round.Score() > g.Best
}

// Missed returns the words to show as missed.
func (g Game) Missed() []board.Word {
	if !g.Round.Allows().Answers {
		return nil
	}
	return scoring.Missed(g.Expected(), g.Round.Words())
}

// Expected returns the solution with only the words that the player is told of.
func (g Game) Expected() solver.Solution {
	if g.gentler != nil {
		return g.gentler.Expected()
	}
	return g.Terms.Expected(g.Solution)
}

// InPublic returns the words to show to a room. As on a printed page, no blocked word is among them.
func (g Game) InPublic() ([]board.Word, error) {
	blocked, err := g.Terms.List.Unprintable()
	if err != nil {
		return nil, err
	}
	judge := scoring.Judge{Language: g.Terms.List.Language, Blocked: blocked}
	return slices.DeleteFunc(slices.Clone(g.Expected().List), func(word board.Word) bool {
		_, isBlocked := judge.Mask(word.Key)
		return isBlocked
	}), nil
}

// Measure holds the words found against the common ones.
func (g Game) Measure() scoring.Measure {
	return scoring.MeasureAgainst(g.Expected().List, g.Round.Found())
}

// Challenge returns the round as a challenge, or as the answer to one. Its code is to be sent to a friend.
func (g Game) Challenge() challenge.Challenge {
	c := challenge.Challenge{
		Board: g.Solution.Board, Duration: g.Round.Duration(), Rules: g.Terms.Rules, PlayersDecide: g.Terms.List.PlayersDecide,
	}
	return cmp.Or(g.Against, &c).With(g.Round.Found())
}

// Code returns that of the Challenge, or "" for a round that is not to be passed on.
func (g Game) Code(now time.Time) string {
	if g.Entered || g.Round.Ending(now) == round.Interrupted {
		return ""
	}
	return g.Challenge().Code()
}

// Duel returns the two lists against each other, once a round that answers a challenge is played out.
func (g Game) Duel(now time.Time) (duel report.Duel, ok bool) {
	if g.Against == nil || g.Round.State(now) != round.Over || g.Round.Ending(now) == round.Interrupted {
		return duel, false
	}
	duel, err := report.NewDuel(g.Challenge(), 1, g.Terms.Judge(nil))
	return duel, err == nil // the board has been searched already
}

// Dictionary returns the list that explains words to the player.
func (g Game) Dictionary() wordlist.List { return cmp.Or(g.gentler, &g).Terms.List }

// Game returns the round that is set up.
func (s *Session) Game() Game { return s.game }

// allows decides what every view lets the player do.
func (s *Session) allows() round.Allows {
	if s.Seat != nil {
		return round.Allows{}
	}
	if s.Challenge != nil {
		return round.Allows{Answers: true}
	}
	allows := round.Casual()
	// Everybody's daily game has the same word list.
	allows.HouseWords = !s.Deal.Daily
	return allows
}

// SameBoard sets up a round on the board that there is.
func (s *Session) SameBoard() error {
	s.keepLateWords()
	b := s.Board
	solution, err := s.terms.Solver().Solve(b)
	if err != nil {
		return err
	}
	code := b.Code()
	s.game = Game{
		Round: round.New(s.terms.Judge(&b), s.duration(), s.allows()), Solution: solution, Terms: s.terms, Seed: s.seed,
		Best:   history.Best(s.past, s.comparable()).Points,
		Replay: slices.ContainsFunc(s.past, func(r history.Round) bool { return r.Board == code }),
		Bell:   s.Settings.Switch(config.Bell), Entered: s.Seat != nil, Against: s.Challenge,
	}
	switch {
	case s.Seat != nil:
		s.game.Title = fmt.Sprintf("Round %d, %s", s.Seat.Round.Number, s.Seat.Player)
	case s.Challenge != nil:
		s.game.Title = "A friend's challenge"
	case s.daily() != "":
		s.game.Title, s.game.Streak = "Daily board "+s.daily(), history.Sum(s.past, time.Now()).Streak
	}
	if s.Deal.Daily && s.OwnSettings != nil {
		s.game.gentler, err = s.gentlerGame()
	}
	return err
}

// gentlerGame solves the daily board with the player's own family and vocabulary settings, if those were set aside.
func (s *Session) gentlerGame() (*Game, error) {
	own, err := s.OwnSettings()
	code := s.Board.Language.Code
	if err != nil || !own.Words(code).Family {
		return nil, nil //nolint:nilerr // the daily game goes on whatever is wrong with the stored settings
	}
	terms, err := s.Settings.With(own.Get(config.Family)).With(own.Get(config.Vocabulary)).Terms(code, config.ForJudging, nil)
	if err != nil {
		return nil, nil //nolint:nilerr // the language has no such lists
	}
	solution, err := terms.Solver().Solve(s.Board)
	return &Game{Terms: terms, Solution: solution}, err
}

func (s *Session) duration() time.Duration {
	switch {
	case s.Seat != nil:
		return s.Seat.Duration
	case s.Challenge != nil:
		return s.Challenge.Duration
	case s.Untimed:
		return round.Untimed
	}
	return cmp.Or(s.Timer, s.Settings.Duration())
}

// daily returns the date if the board is the one that everybody has, and else "".
func (s *Session) daily() string {
	if !s.Deal.Daily || s.Deal.Order.NeedsList() || s.Deal.Skip > 0 || s.Deal.Dice != "" ||
		s.terms.List.Blocked != nil || s.Settings.Get(config.Size).Source == config.FromFlag {
		return ""
	}
	return s.seed
}

// Allow accepts a refused word in the round that is over, and in those to come.
func (s *Session) Allow(word string) (err error) {
	g := &s.game
	if _, ok := g.Round.Allow(time.Now(), word); !ok {
		return nil
	}
	// The word counts in this round even if it cannot be remembered.
	if g.Terms.List, err = g.Terms.List.With(word); err != nil {
		return err
	}
	if g.Solution, err = g.Terms.Solver().Solve(s.Board); err != nil {
		return err
	}
	settings, err := s.Settings.AddHouseWord(s.Board.Language.Code, word)
	if err == nil {
		err = s.loadTerms(settings)
	}
	if err != nil {
		err = fmt.Errorf("%s counts in this round, but is not remembered: %w", word, err)
	}
	return errors.Join(err, s.Keep())
}
