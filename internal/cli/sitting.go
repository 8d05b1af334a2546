package cli

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gobble/internal/config"
	"gobble/internal/game/board"
	"gobble/internal/game/deal"
	"gobble/internal/game/round"
	"gobble/internal/game/solver"
	"gobble/internal/output/report"
	"gobble/internal/play/history"
	"gobble/internal/play/tui"
	"gobble/internal/term/console"
)

// sitting is one run of gobble play: it deals the games, and keeps what comes of
// them. The line-by-line mode plays its first game, and the screen any number.
type sitting struct {
	app      *app
	opts     *playOptions
	settings *config.Settings
	terms    report.Terms

	board board.Board
	// seed is "" for a board that was given.
	seed string
	// seat is nil outside a tournament.
	seat *seat
	game tui.Game

	// past holds the history, and this sitting's rounds even if they are not stored.
	past []history.Round
	// last is the latest round that ended.
	last                           played
	historyErr, saveErr, filingErr error
	// restoreDict gives back the player's own word list, while the players decide instead.
	restoreDict func()
}

func newSitting(a *app, opts *playOptions, args []string) (s *sitting, err error) {
	s = &sitting{app: a, opts: opts}
	settings := a.settings
	if opts.seat.isSet() {
		// A tournament fixes all but the bell.
		settings = a.settingsOrFlags
	}
	if s.settings, err = settings(); err != nil {
		return nil, err
	}
	// A history that cannot be read is reported when the round cannot be added to it.
	if file, err := history.Default(); err == nil {
		s.past, _, _ = file.Read()
	}
	switch {
	case opts.seat.isSet():
		err = s.takeSeat(args)
	case len(args) > 0:
		err = s.takeBoard(args)
	default:
		err = s.redeal()
	}
	return s, err
}

func (s *sitting) takeSeat(args []string) error {
	if len(args) > 0 {
		return console.Usagef("a board cannot go with --tournament, which has its own; leave it out")
	}
	seat, err := s.opts.seat.take(s.app)
	if err != nil {
		return err
	}
	s.seat, s.board, s.terms = &seat, seat.board, seat.terms
	return s.SameBoard()
}

func (s *sitting) takeBoard(args []string) (err error) {
	a := s.app
	if i := slices.IndexFunc(dealFlagNames, a.flags.Changed); i >= 0 {
		return console.Usagef("--%s is for dealing a board, but one is given; leave one out", dealFlagNames[i])
	}
	if slices.Contains(args, "-") && !console.IsTerminal(a.In) {
		return console.Usagef(`standard input is for the words; give the board as an argument: gobble play "$(gobble generate)"`)
	}
	if s.board, err = s.opts.boards.oneBoard(a, s.settings, args); err != nil {
		return err
	}
	return s.reload()
}

// reload sets up a round on the same board, under the settings as they now are.
func (s *sitting) reload() error {
	if err := s.loadTerms(); err != nil {
		return err
	}
	return s.SameBoard()
}

func (s *sitting) loadTerms() error {
	settings, err := s.app.settings()
	if err != nil {
		return err
	}
	terms, err := s.app.terms(settings, s.board.Language.Code, forJudging)
	if err == nil {
		s.settings, s.terms = settings, terms
	}
	return err
}

// redeal sets up a round on a board dealt under the settings as they now are.
func (s *sitting) redeal() error {
	search, err := s.searchAfresh(s.app)
	if err != nil {
		return err
	}
	take := search()
	return take()
}

// searchAfresh is search under the settings as they now are.
func (s *sitting) searchAfresh(a *app) (tui.Search, error) {
	settings, err := s.app.settings()
	if err != nil {
		return nil, err
	}
	pack, err := s.app.language(settings)
	if err != nil {
		return nil, err
	}
	terms, err := s.app.terms(settings, pack.Language.Code, forJudging)
	if err != nil {
		return nil, err
	}
	return s.search(a, settings, terms)
}

// search prepares the search for a board. Its notes and its progress go to a.
func (s *sitting) search(a *app, settings *config.Settings, terms report.Terms) (tui.Search, error) {
	dealer, err := s.opts.deal.dealer(a, settings)
	if err != nil {
		return nil, err
	}
	return func() func() error {
		dealt, err := dealer.toPlay(terms)
		return func() error {
			if err != nil {
				return err
			}
			s.settings, s.terms, s.board, s.seed = settings, terms, dealt.Board, dealt.Seed
			return s.SameBoard()
		}
	}, nil
}

// Game returns the round that is set up.
func (s *sitting) Game() tui.Game { return s.game }

// NewBoard prepares the search for the seed's next board, or for a fresh one.
func (s *sitting) NewBoard() (tui.Search, error) {
	s.keepLateWords()
	// The search may outlast the screen, so it does not share the console.
	silent := *s.app
	silent.Console = &console.Console{Out: io.Discard, Err: io.Discard}
	flags := &s.opts.deal
	switch {
	case flags.daily:
		// The daily game set the player's own settings aside.
		flags.daily = false
		return s.searchAfresh(&silent)
	case s.seed == "":
		s.override(config.Language, s.board.Language.Code)
		if _, err := deal.ParseSize(s.board.Size.String()); err == nil {
			s.override(config.Size, s.board.Size.String())
		}
		return s.searchAfresh(&silent)
	case !flags.isFresh():
		flags.skip++
	}
	return s.search(&silent, s.settings, s.terms)
}

// SameBoard sets up a round on the board that there is.
func (s *sitting) SameBoard() error {
	s.keepLateWords()
	b := s.board
	solution, err := solver.New(s.terms.List.Words, s.terms.Rules).Solve(b)
	if err != nil {
		return err
	}
	code := b.Code()
	s.game = tui.Game{
		Round: round.New(s.terms.List.Judge(&b, s.terms.Rules), s.duration()), Solution: solution, Terms: s.terms,
		Best:   history.Best(s.past, s.comparable()).Points,
		Replay: slices.ContainsFunc(s.past, func(r history.Round) bool { return r.Board == code }),
		Bell:   s.settings.Switch(config.Bell), Fixed: s.seat != nil, HouseWords: s.seat == nil && !s.opts.deal.daily,
	}
	if s.seat != nil {
		s.game.Title = s.seat.label
	} else if s.daily() != "" {
		s.game.Title, s.game.Streak = "Daily board "+s.daily(), history.Sum(s.past, time.Now()).Streak
	}
	return nil
}

// keepLateWords brings a round up to date before it is left.
func (s *sitting) keepLateWords() {
	if s.game.Round != nil && s.game.Round == s.last.Round && len(s.game.Round.Late()) != len(s.last.record.Late) {
		_ = s.Keep() // finish reports it
	}
}

func (s *sitting) duration() time.Duration {
	switch {
	case s.seat != nil:
		return s.seat.duration
	case s.opts.untimed:
		return round.Untimed
	}
	return s.settings.Duration()
}

// isOrdered reports whether flags ask more of the board than a roll of the dice.
func (s *sitting) isOrdered() bool { return slices.ContainsFunc(orderFlagNames, s.app.flags.Changed) }

// daily returns the date if the board is the one that everybody has, and else "".
func (s *sitting) daily() string {
	if !s.opts.deal.daily || s.isOrdered() || slices.ContainsFunc([]string{"skip", "dice", "block", config.Size, config.Family}, s.app.flags.Changed) {
		return ""
	}
	return s.seed
}

func (s *sitting) comparable() history.Settings {
	terms := s.terms.JSON()
	if s.seat == nil {
		var names []string
		for _, source := range s.settings.Words(terms.Language).Sources {
			names = append(names, filepath.Base(source))
		}
		terms.Dictionary = strings.Join(names, "+")
	}
	return history.Settings{
		Language: terms.Language, Size: s.board.Size.String(), Duration: s.duration().Seconds(), Rules: terms.Rules, MinLength: terms.MinLength,
		HouseTable: terms.HouseTable, Dictionary: terms.Dictionary, Chosen: s.seed == "" || s.isOrdered(),
	}
}

// Keep stores the round, which is over: in the history, the --save file and the tournament.
func (s *sitting) Keep() error {
	now, r := time.Now(), s.game.Round
	isNew := s.last.Round != r
	if !isNew && s.historyErr == nil && s.saveErr == nil && s.last.isUpToDate() {
		return nil
	}
	if isNew {
		s.last.command = s.command()
		s.last.record = history.Round{
			Time: now.Round(time.Millisecond), Board: s.board.Code(), Settings: s.comparable(), Daily: s.daily(), Reason: r.Ending(now),
			Elapsed: float64(r.Elapsed(now).Milliseconds()) / 1000, Hints: r.Hints(), Replay: s.game.Replay,
		}
	}
	record := &s.last.record
	record.Points, record.BoardPoints, record.Words, record.Late = r.Score(), s.game.Solution.Points, spellings(r.Found()), spellings(r.Late())
	if isNew && s.seat != nil {
		// The refused words go in too, since a later ruling may let them score.
		s.filingErr = s.seat.file(r.Claimed())
	}
	if record.Reason != round.Interrupted {
		s.remember(*record, isNew)
	}
	s.last.Game = s.game
	if s.opts.save != "" {
		s.saveErr = s.last.save(s.opts.save)
	}
	return errors.Join(s.filingErr, s.saveErr, s.historyErr)
}

func (s *sitting) remember(record history.Round, isNew bool) {
	if !isNew {
		s.past = s.past[:len(s.past)-1]
	}
	s.past = append(s.past, record)
	if record.Daily != "" {
		s.game.Streak = history.Sum(s.past, record.Time).Streak
	}
	if s.opts.noHistory {
		return
	}
	file, err := history.Default()
	if err == nil {
		err = file.Put(record)
	}
	if s.historyErr = nil; err != nil {
		s.historyErr = fmt.Errorf("the round was not added to the history: %w", err)
	}
}
