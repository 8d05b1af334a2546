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
	"gobble/internal/game/coach"
	"gobble/internal/game/round"
	"gobble/internal/game/scoring"
	"gobble/internal/game/solver"
	"gobble/internal/game/spec"
	"gobble/internal/output/report"
	"gobble/internal/play/history"
	"gobble/internal/words/wordlist"
)

// Game is a round, with everything that a view needs to show it.
type Game struct {
	Round       *round.Round
	Solution    solver.Solution
	Ruleset     wordlist.Ruleset
	Description spec.Game
	// Title says what kind of game it is, if it is a special one. Seed is "" for a board that was given.
	Title, Seed string
	// Best is the high score before this round, and Streak is the number of daily boards played in a row.
	Best, Streak int
	Replay, Bell bool
	// Entered says that this is a tournament round. It is the session's only round, and it cannot be a high score.
	Entered bool
	// Against is the challenge that the round answers, if any.
	Against *challenge.Challenge
	// filtered is set in a daily game if the player's own settings are for a family game. The daily game is scored
	// the same for everybody, but hints, missed words and meanings come from filtered.
	filtered *Game
}

// IsHighScore reports whether the round beats the best one before it.
func (g Game) IsHighScore() bool {
	return !g.Replay && g.Round.Hints() == 0 && g.Round.Score() > g.Best
}

// Missed returns the words to show as missed.
func (g Game) Missed() []board.Word {
	if !g.Round.Permissions().Answers {
		return nil
	}
	return scoring.Missed(g.Expected(), g.Round.Words())
}

// NearMisses picks, from some missed words, the ones that were one step from a found word. They are pointed out as
// words to learn, so no blocked word is among them.
func (g Game) NearMisses(missed []board.Word) []coach.NearMiss {
	missed, _ = g.withoutBlocked(missed) // if the blocked words cannot be read, no word is pointed out
	return coach.NearMisses(g.Round.Found(), missed)
}

// Expected returns the solution with only the words that are offered to the player as hints or missed words.
func (g Game) Expected() solver.Solution {
	if g.filtered != nil {
		return g.filtered.Expected()
	}
	return g.Ruleset.Expected(g.Solution)
}

// InPublic returns the words to show to a room. As on a printed page, no blocked word is among them.
func (g Game) InPublic() ([]board.Word, error) { return g.withoutBlocked(g.Expected().List) }

func (g Game) withoutBlocked(words []board.Word) ([]board.Word, error) {
	blocked, err := g.Ruleset.List.Unprintable()
	if err != nil {
		return nil, err
	}
	judge := scoring.Judge{Language: g.Ruleset.List.Language, Blocked: blocked}
	return slices.DeleteFunc(slices.Clone(words), func(word board.Word) bool {
		_, isBlocked := judge.Mask(word.Key)
		return isBlocked
	}), nil
}

// Coverage compares the words that were found with the board's common words.
func (g Game) Coverage() scoring.Coverage {
	return scoring.CoverageOf(g.Expected().List, g.Round.Found())
}

// Challenge returns the round as a challenge to a friend, or as the answer to a friend's challenge.
func (g Game) Challenge() challenge.Challenge {
	c := challenge.Challenge{Board: g.Solution.Board, Game: g.Description}
	return cmp.Or(g.Against, &c).With(g.Round.Found())
}

// Code returns the challenge code, or "" for a tournament round or an interrupted round.
func (g Game) Code(now time.Time) string {
	if g.Entered || g.Round.Ending(now) == round.Interrupted {
		return ""
	}
	return g.Challenge().Code()
}

// Duel compares the two players' words. ok is false until a round that answers a challenge has been played to its end.
func (g Game) Duel(now time.Time) (duel report.Duel, ok bool) {
	if g.Against == nil || g.Round.State(now) != round.Over || g.Round.Ending(now) == round.Interrupted {
		return duel, false
	}
	duel, err := report.NewDuel(g.Challenge(), 1, g.Ruleset.Judge(nil))
	return duel, err == nil // it cannot fail, because the board has been solved before
}

// Dictionary returns the list that explains words to the player.
func (g Game) Dictionary() wordlist.List { return cmp.Or(g.filtered, &g).Ruleset.List }

// Game returns the round that is set up.
func (s *Session) Game() Game { return s.game }

// permissions decides what every view lets the player do.
func (s *Session) permissions() round.Permissions {
	if s.Seat != nil {
		return round.Permissions{}
	}
	if s.Challenge != nil {
		return round.Permissions{Answers: true}
	}
	allows := round.Casual()
	// Everybody's daily game has the same word list.
	allows.HouseWords = !s.dealing.Daily
	return allows
}

// SameBoard sets up a new round on the current board.
func (s *Session) SameBoard() error {
	s.keepLateWords()
	b := s.Board
	solution, err := s.ruleset.Solver().Solve(b)
	if err != nil {
		return err
	}
	code := b.Code()
	s.game = Game{
		Round:    round.New(s.ruleset.Judge(&b), s.duration(), s.permissions()),
		Solution: solution, Ruleset: s.ruleset, Description: s.description(), Seed: s.seed,
		Best:   history.Best(s.past, s.historySettings()).Points,
		Replay: slices.ContainsFunc(s.past, func(r history.Round) bool { return r.Board == code }),
		Bell:   s.Settings.Bell(), Entered: s.Seat != nil, Against: s.Challenge,
	}
	switch {
	case s.Seat != nil:
		s.game.Title = s.Seat.Title()
	case s.Challenge != nil:
		s.game.Title = "A friend's challenge"
	case s.dailyDate() != "":
		s.game.Title, s.game.Streak = "Daily board "+s.dailyDate(), history.Sum(s.past, time.Now()).Streak
	}
	if s.dealing.Daily && s.OwnSettings != nil {
		s.game.filtered, err = s.filteredGame()
	}
	return err
}

// filteredGame solves the daily board with the player's own family settings. It returns nil if the player has none.
// If those settings cannot be used, the daily game goes on without them, after a note.
func (s *Session) filteredGame() (*Game, error) {
	own, err := s.OwnSettings()
	if err != nil {
		return nil, nil //nolint:nilerr // the daily game does not depend on the stored settings
	}
	code := s.Board.Language.Code
	ownGame := own.Game(code)
	if !ownGame.Words.Family {
		return nil, nil
	}
	familyValues := slices.DeleteFunc(ownGame.Values(spec.Settings), func(value spec.Value) bool {
		return !slices.Contains([]string{spec.Family, spec.Vocabulary, spec.Block}, value.Name)
	})
	ruleset, err := s.Settings.Override(familyValues...).Ruleset(code, config.ForJudging, nil)
	if err != nil {
		s.Note("hints and missed words are not filtered by your family settings: " + err.Error())
		return nil, nil //nolint:nilerr // the note has reported it
	}
	solution, err := ruleset.Solver().Solve(s.Board)
	return &Game{Ruleset: ruleset, Solution: solution}, err
}

func (s *Session) duration() time.Duration { return cmp.Or(s.Timer, s.description().Duration) }

// dailyDate returns the date if the board is the daily board that everybody has, and "" otherwise.
func (s *Session) dailyDate() string {
	d := s.dealing
	isChanged := d.NeedsList() || d.Skip > 0 || d.Dice != "" || s.ruleset.List.Blocked != nil ||
		s.Settings.IsGiven(spec.Size)
	if !d.Daily || isChanged {
		return ""
	}
	return s.seed
}

// Allow accepts a word that was refused, both in the round that has just ended and in future rounds.
func (s *Session) Allow(word string) (err error) {
	g := &s.game
	if _, ok := g.Round.Allow(time.Now(), word); !ok {
		return nil
	}
	// The word counts in this round even if it cannot be remembered.
	if g.Ruleset.List, err = g.Ruleset.List.With(word); err != nil {
		return err
	}
	if g.Solution, err = g.Ruleset.Solver().Solve(s.Board); err != nil {
		return err
	}
	settings, err := s.Settings.AddHouseWord(s.Board.Language.Code, word)
	if err == nil {
		err = s.loadRuleset(settings)
	}
	if err != nil {
		err = fmt.Errorf("%s counts in this round, but is not remembered: %w", word, err)
	}
	return errors.Join(err, s.Keep())
}
