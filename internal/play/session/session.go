// Package session runs one player's rounds: it deals the games, decides what they allow, and keeps what comes of them.
// The line-by-line view plays its first game, and the full-screen view any number.
package session

import (
	"strconv"
	"time"

	"gobble/internal/club/folder"
	"gobble/internal/config"
	"gobble/internal/dealer"
	"gobble/internal/game/board"
	"gobble/internal/game/challenge"
	"gobble/internal/game/deal"
	"gobble/internal/game/rules"
	"gobble/internal/game/scoring"
	"gobble/internal/play/history"
	"gobble/internal/words/catalog"
	"gobble/internal/words/wordlist"
)

// Options say what to play. A session has its own copy, which it changes as the player goes on.
type Options struct {
	Settings  *config.Settings
	Languages *catalog.Catalog
	// The first board is the Seat's or the Challenge's if there is one, or else Board if that has tiles, or else dealt.
	Seat *folder.Seat
	// Challenge lasts until its round is over.
	Challenge *challenge.Challenge
	Board     board.Board
	Deal      dealer.Request
	// OwnSettings returns those that a daily game or a challenge has set aside, for the boards after it.
	OwnSettings func() (*config.Settings, error)
	Untimed     bool
	// Timer, unless it is 0, takes the place of the setting for the length of a round.
	Timer time.Duration
	// Save, unless it is "", is a file for the last round's words.
	Save string
	// History, unless it is nil, is read for high scores. Rounds are added to it unless NoHistory is set.
	History   func() (history.File, error)
	NoHistory bool
	Note      func(string)
}

// Session is a run of rounds by one player.
type Session struct {
	Options
	terms wordlist.Terms
	// seed is "" for a board that was given.
	seed string
	// today is the date on which the session began.
	today string
	game  Game
	// ownDict is the player's own word list, while the players decide instead.
	ownDict *config.Value

	// past holds the history, and this session's rounds even if they are not stored.
	past []history.Round
	// last is the latest round that ended.
	last played
	// answered is the round that answered a challenge, if one has.
	answered                       Game
	historyErr, saveErr, filingErr error
}

// New sets up the first round.
func New(options Options) (*Session, error) {
	s := &Session{Options: options, today: deal.DailySeed(time.Now())}
	// A history that cannot be read is reported when the round cannot be added to it.
	if s.History != nil {
		if file, err := s.History(); err == nil {
			s.past, _, _ = file.Read()
		}
	}
	switch {
	case s.Seat != nil:
		s.Board, s.terms = s.Seat.Board, s.Seat.Terms
		return s, s.SameBoard()
	case s.Challenge != nil:
		s.Board = s.Challenge.Board
		return s, s.takeUp(*s.Challenge)
	case s.Board.Tiles != nil:
		return s, s.reload(s.Settings)
	}
	return s, s.redeal(s.Settings)
}

// takeUp sets up a challenge's round. The challenger's words count in it, or they could not be cancelled.
func (s *Session) takeUp(c challenge.Challenge) error {
	if err := s.loadTerms(underChallenge(s.Settings, c)); err != nil {
		return err
	}
	own := s.terms
	defer func() { s.terms = own }()
	var unknown []string
	for _, path := range c.Lists[0] {
		word := string(c.Board.AppendSpelling(nil, path))
		_, isBlocked := own.Judge(nil).Mask(word)
		if v, _ := own.Judge(nil).Check(word); v.Status == scoring.NotAWord && !isBlocked { // only a board's search can fail
			unknown = append(unknown, word)
		}
	}
	if len(unknown) > 0 {
		list, err := own.List.With(unknown...)
		if err != nil {
			return err
		}
		s.terms.List = list
	}
	return s.SameBoard()
}

// underChallenge returns the settings with a challenge's rules.
func underChallenge(settings *config.Settings, c challenge.Challenge) *config.Settings {
	if c.Rules.Name == rules.House {
		settings = settings.Override(config.Points, c.Rules.HouseTable())
	} else {
		settings = settings.Override(config.Rules, c.Rules.Name)
	}
	if c.Rules.HasOwnMinLength() {
		settings = settings.Override(config.MinLength, strconv.Itoa(c.Rules.MinLength))
	}
	if c.PlayersDecide {
		settings = settings.Override(config.Dict, wordlist.None)
	}
	return settings
}

// reload sets up a round on the same board under other settings.
func (s *Session) reload(settings *config.Settings) error {
	if err := s.loadTerms(settings); err != nil {
		return err
	}
	return s.SameBoard()
}

func (s *Session) loadTerms(settings *config.Settings) error {
	terms, err := settings.Terms(s.Board.Language.Code, config.ForJudging, s.Note)
	if err == nil {
		s.Settings, s.terms = settings, terms
	}
	return err
}

// redeal sets up a round on a board dealt under other settings.
func (s *Session) redeal(settings *config.Settings) error {
	take := s.search(s.Deal, settings, s.Note)()
	return take()
}

// Search looks for a board, which can take long if it is made to order. It may run beside a view, and be abandoned
// if the player leaves, so only take, which sets the round up, changes the session.
type Search func() (take func() error)

// NewBoard returns the search for the seed's next board, or for a fresh one.
func (s *Session) NewBoard() (search Search, err error) {
	s.keepLateWords()
	request, settings := s.Deal, s.Settings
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
		settings = settings.Override(config.Language, s.Board.Language.Code)
		if min(s.Board.Rows, s.Board.Cols) >= deal.MinSide {
			settings = settings.Override(config.Size, s.Board.Size.String())
		}
	case request.Seed != "":
		request.Skip++
	}
	// The notes were given for the first board.
	return s.search(request, settings, func(string) {}), err
}

func (s *Session) search(request dealer.Request, settings *config.Settings, note func(string)) Search {
	terms, loaded := s.terms, settings == s.Settings && s.game.Round != nil
	return func() func() error {
		var dealt deal.Dealt
		d, err := dealer.New(request, settings, note)
		if err == nil && !loaded {
			terms, err = d.Terms(config.ForJudging)
		}
		if err == nil {
			dealt, err = d.ToPlay(terms)
		}
		return func() error {
			if err != nil {
				return err
			}
			s.Deal, s.Settings, s.terms, s.Board, s.seed = request, settings, terms, dealt.Board, dealt.Seed
			return s.SameBoard()
		}
	}
}
