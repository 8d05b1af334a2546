// Package session runs one player's rounds. It deals the boards, decides what each round allows, and stores the
// results. The line-by-line view plays only the session's first round, and the full-screen view plays any number.
package session

import (
	"time"

	"gobble/internal/club/folder"
	"gobble/internal/config"
	"gobble/internal/game/board"
	"gobble/internal/game/challenge"
	"gobble/internal/game/deal"
	"gobble/internal/game/scoring"
	"gobble/internal/game/spec"
	"gobble/internal/play/history"
	"gobble/internal/words/catalog"
	"gobble/internal/words/wordlist"
)

// Options say what to play. A session has its own copy, which it changes as the player goes on.
type Options struct {
	Settings  *config.Settings
	Languages *catalog.Catalog
	// The first board comes from Seat or Challenge if one is set, or else it is Board if that has tiles. Otherwise it
	// is dealt.
	Seat *folder.Seat
	// Challenge is cleared when its round is over.
	Challenge *challenge.Challenge
	Board     board.Board
	// Deal returns a board for a game.
	Deal func(game spec.Game, ruleset wordlist.Ruleset, note func(string)) (deal.Dealt, error)
	// OwnSettings returns the player's own settings, which a daily game or a challenge ignores.
	OwnSettings func() (*config.Settings, error)
	// Timer, unless it is 0, replaces the game's duration. It may be longer than a round can be.
	Timer time.Duration
	// Save, unless it is "", is a file for the last round's words.
	Save string
	// History, unless it is nil, is read for high scores. Rounds are added to it unless NoHistory is set.
	History   func() (history.File, error)
	NoHistory bool
	// Player, unless it is "", is stored with each round. High scores, replays and the streak then come from
	// PlayerRounds, and not from the whole history.
	Player       string
	PlayerRounds []history.Round
	Note         func(string)
}

// Session is a series of rounds by one player.
type Session struct {
	Options
	// dealing starts as the settings' request for boards, and moves on with each new board.
	dealing deal.Request
	ruleset wordlist.Ruleset
	// seed is "" for a board that was given.
	seed string
	// today is the date on which the session began.
	today string
	game  Game
	// ownDict is the player's own dictionary setting, kept while the players decide instead.
	ownDict *config.Value
	// past holds the history and this session's rounds, even those that are not stored.
	past []history.Round
	// last is the latest round that ended.
	last played
	// answered is the round that answered a challenge, if there was one.
	answered                       Game
	historyErr, saveErr, handInErr error
}

// New sets up the first round.
func New(options Options) (*Session, error) {
	s := &Session{Options: options, dealing: options.Settings.Game("").Dealing, today: deal.DailySeed(time.Now())}
	// If the history cannot be read, the player is told later, when the round cannot be added to it.
	if s.Player != "" {
		s.past = s.PlayerRounds
	} else if s.History != nil {
		if file, err := s.History(); err == nil {
			s.past, _, _ = file.Read()
		}
	}
	switch {
	case s.Seat != nil:
		s.Board, s.ruleset = s.Seat.Board, s.Seat.Ruleset
		return s, s.SameBoard()
	case s.Challenge != nil:
		s.Board = s.Challenge.Board
		return s, s.startChallenge(*s.Challenge)
	case s.Board.Tiles != nil:
		return s, s.reload(s.Settings)
	}
	return s, s.redeal(s.Settings)
}

// description describes the game that is being played.
func (s *Session) description() spec.Game {
	if s.Seat != nil {
		return s.Seat.Game
	}
	game := s.Settings.Game(s.Board.Language.Code)
	game.Dealing = s.dealing
	return game
}

// startChallenge sets up a challenge's round. The challenger's words count in it even if this player's dictionary
// lacks them, because otherwise they could never be cancelled.
func (s *Session) startChallenge(c challenge.Challenge) error {
	if err := s.loadRuleset(s.Settings.Override(c.Game.Values(spec.Challenge)...)); err != nil {
		return err
	}
	own := s.ruleset
	defer func() { s.ruleset = own }()
	var unknown []string
	for _, played := range c.Lists[0] {
		word := played.Key
		_, isBlocked := own.Judge(nil).Mask(word)
		verdict, _ := own.Judge(nil).Check(word) // it can fail only with a board
		if verdict.Status == scoring.NotAWord && !isBlocked {
			unknown = append(unknown, word)
		}
	}
	if len(unknown) > 0 {
		list, err := own.List.With(unknown...)
		if err != nil {
			return err
		}
		s.ruleset.List = list
	}
	return s.SameBoard()
}

// reload sets up a round on the same board under other settings.
func (s *Session) reload(settings *config.Settings) error {
	if err := s.loadRuleset(settings); err != nil {
		return err
	}
	return s.SameBoard()
}

func (s *Session) loadRuleset(settings *config.Settings) error {
	ruleset, err := settings.Ruleset(s.Board.Language.Code, config.ForJudging, s.Note)
	if err == nil {
		s.Settings, s.ruleset = settings, ruleset
	}
	return err
}

// redeal sets up a round on a board dealt under other settings.
func (s *Session) redeal(settings *config.Settings) error {
	apply := s.search(s.dealing, settings, s.Note)()
	return apply()
}

// Search looks for a board, which can be slow if the board is made to order. A view may run it in the background and
// abandon it, so it does not change the session. Calling apply sets up the round on the board that was found.
type Search func() (apply func() error)

// NewBoard returns the search for the seed's next board, or for a fresh one.
func (s *Session) NewBoard() (search Search, err error) {
	s.keepLateWords()
	request, settings := s.dealing, s.Settings
	switch {
	case request.Daily:
		request.Daily, request.Seed = false, ""
		settings, err = s.OwnSettings()
	case s.seed == "":
		if s.answered.Round != nil {
			if settings, err = s.OwnSettings(); err != nil {
				return nil, err
			}
		}
		settings = settings.Override(spec.Text(spec.Language, s.Board.Language.Code))
		if min(s.Board.Rows, s.Board.Cols) >= deal.MinSide {
			settings = settings.Override(spec.Text(spec.Size, s.Board.Size.String()))
		}
	case request.Seed != "":
		request.Skip++
	}
	// The player has seen the notes with the first board.
	return s.search(request, settings, func(string) {}), err
}

func (s *Session) search(request deal.Request, settings *config.Settings, note func(string)) Search {
	ruleset, isLoaded := s.ruleset, settings == s.Settings && s.game.Round != nil
	return func() func() error {
		var dealt deal.Dealt
		pack, err := settings.Pack()
		if err == nil && !isLoaded {
			ruleset, err = settings.Ruleset(pack.Language.Code, config.ForJudging, note)
		}
		if err == nil {
			game := settings.Game(pack.Language.Code)
			game.Dealing = request
			dealt, err = s.Deal(game, ruleset, note)
		}
		return func() error {
			if err != nil {
				return err
			}
			s.dealing, s.Settings, s.ruleset, s.Board, s.seed = request, settings, ruleset, dealt.Board, dealt.Seed
			return s.SameBoard()
		}
	}
}
