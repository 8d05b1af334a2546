package dealing

import (
	"fmt"
	"slices"

	"gobble/internal/cli/app"
	"gobble/internal/config"
	"gobble/internal/game/board"
	"gobble/internal/game/deal"
	"gobble/internal/game/language"
	"gobble/internal/game/spec"
	"gobble/internal/system/console"
	"gobble/internal/words/puzzle"
	"gobble/internal/words/wordlist"
)

// Dealer deals the boards of a game for a command.
type Dealer struct {
	Game   spec.Game
	Series deal.Series
	// Settings is nil for a dealer that is given its word list.
	Settings *config.Settings

	app    *app.App
	note   func(string)
	dealer *deal.Dealer
	// ruleset is nil until the word list is needed.
	ruleset *wordlist.Ruleset
}

// New returns the dealer for the settings and the flags of the running command.
func New(a *app.App) (*Dealer, error) { return newFromFlags(a, false) }

// NewForTable is like New for a command whose words to plant come from a table.
func NewForTable(a *app.App) (*Dealer, error) { return newFromFlags(a, true) }

func newFromFlags(a *app.App, hasTable bool) (*Dealer, error) {
	settings, game, err := Settings(a)
	if err != nil {
		return nil, err
	}
	lang, err := a.Languages.Language(game.Language)
	if err != nil {
		return nil, err
	}
	d, err := newDealer(a, game, lang, hasTable, a.Note)
	if err != nil {
		return nil, err
	}
	d.Settings = settings
	return d, nil
}

// Size returns the size of the boards that a game deals. It also checks the game's request for boards, as far as that
// is possible without a word list.
func Size(a *app.App, game spec.Game, lang *language.Language) (board.Size, error) {
	d, err := newDealer(a, game, lang, false, func(string) {})
	if err != nil {
		return board.Size{}, err
	}
	return d.Series.Size(), nil
}

// ToPlay deals one board for a game whose word list is loaded. It tells note the dealer's remarks.
func ToPlay(a *app.App, game spec.Game, ruleset wordlist.Ruleset, note func(string)) (deal.Dealt, error) {
	d, err := newDealer(a, game, ruleset.List.Language, false, note)
	if err != nil {
		return deal.Dealt{}, err
	}
	if err := d.useLists(ruleset); err != nil {
		return deal.Dealt{}, err
	}
	dealt, err := d.dealer.ToPlay()
	return dealt, d.finish(err, 1)
}

func newDealer(
	a *app.App, game spec.Game, lang *language.Language, hasTable bool, note func(string),
) (d *Dealer, err error) {
	if err := checkConstraints(game.Dealing.Constraints, hasTable); err != nil {
		return nil, err
	}
	d = &Dealer{Game: game, app: a, note: note}
	if d.dealer, err = deal.NewDealer(game.Dealing, lang, game.Size); err != nil {
		return nil, explainRequest(err, a.Languages)
	}
	if d.Series = d.dealer.Series; a.Flags.Has(spec.Size) && a.Flags.Has(spec.Dice) && d.Series.Size() != game.Size {
		return nil, console.Usagef("--dice %s is for %s boards, but --size is %s; leave one out",
			d.Series.Dice.Name, d.Series.Size(), game.Size)
	}
	if game.Dealing.BonusTiles > 0 && !game.Rules.ByValue() {
		note(fmt.Sprintf("the %s rules score by length and ignore bonuses; to count them, %s",
			game.Rules.Name, config.ValueRulesAdvice))
	}
	if words := d.dealer.Remarks.Unspellable; len(words) > 0 {
		note("--include: left out " + someWords(words) + ", which no " + lang.Name + " board can spell")
	}
	return d, nil
}

// Planted returns the folded words that are to be planted.
func (d *Dealer) Planted() []string { return d.dealer.Include }

// Ruleset returns the rules and the word list. They are loaded once, for the use that the first call gives.
func (d *Dealer) Ruleset(use config.Use) (wordlist.Ruleset, error) {
	if d.ruleset == nil {
		ruleset, err := d.Settings.Ruleset(d.Game.Language, use, d.note)
		if err != nil {
			return ruleset, err
		}
		d.ruleset = &ruleset
	}
	return *d.ruleset, nil
}

// isPlain reports whether the boards are simply those of the seed's series, for which no word list is needed.
func (d *Dealer) isPlain() bool { return !d.Game.Words.Family && !d.dealer.NeedsList() }

// ShowProgress starts a progress bar if boards are made to order, which can be slow. The caller must call stop.
func (d *Dealer) ShowProgress(count uint64) (stop func()) {
	if d.isPlain() {
		return func() {}
	}
	progress := d.app.StartProgress("making boards to order", int64(d.dealer.Skip+count))
	d.dealer.OnBoardMade = func() { progress.Add(1) }
	return progress.Stop
}

// Each calls use with count boards, in order. use must clone a board's tiles if it keeps them.
func (d *Dealer) Each(count uint64, use func(deal.Dealt) error) error {
	if err := d.loadLists(); err != nil {
		return err
	}
	return d.finish(d.dealer.Each(count, use), count)
}

// Days returns the daily board of each date, numbered from 1.
func (d *Dealer) Days(dates []string) ([]puzzle.Draft, error) {
	if err := d.loadLists(); err != nil {
		return nil, err
	}
	defer d.ShowProgress(uint64(len(dates)))()
	boards, err := d.dealer.DailyBoards(dates)
	drafts := puzzle.Drafts(boards, puzzle.PlainTheme(d.Planted()))
	for i := range drafts {
		drafts[i].Date, drafts[i].Index = dates[i], uint64(i+1)
	}
	if d.dealer.Remarks.ReplacedDaily {
		d.note("with these flags, some days differ from the usual daily board; the same flags give everybody the same")
	}
	return drafts, d.explainUnmet(err)
}

// loadLists gives the dealer its word lists, if it needs any.
func (d *Dealer) loadLists() error {
	if d.isPlain() {
		return nil
	}
	listUse := config.ForJudging
	if d.dealer.NeedsList() {
		listUse = config.ForSolving
	}
	ruleset, err := d.Ruleset(listUse)
	if err != nil {
		return err
	}
	return d.useLists(ruleset)
}

// All returns count boards, and shows progress while it deals them.
func (d *Dealer) All(count uint64) (all []deal.Dealt, err error) {
	defer d.ShowProgress(count)()
	err = d.Each(count, func(dealt deal.Dealt) error {
		dealt.Board.Tiles = slices.Clone(dealt.Board.Tiles)
		all = append(all, dealt)
		return nil
	})
	return all, err
}

func (d *Dealer) useLists(ruleset wordlist.Ruleset) error {
	d.ruleset = &ruleset
	if d.dealer.CountCommon && d.dealer.NeedsList() {
		if err := ruleset.List.NeedCommon(spec.CountCommon); err != nil {
			return err
		}
	}
	if err := d.dealer.UseLists(ruleset.ForDealing()); err != nil {
		return d.explainImpossible(err)
	}
	d.noteIncluded()
	return nil
}

// finish explains the error of a search, or gives the notes on count boards that were dealt.
func (d *Dealer) finish(err error, count uint64) error {
	if err != nil {
		return d.explainUnmet(err)
	}
	d.noteDealt(count)
	return nil
}
