package play

import (
	"slices"

	"gobble/internal/cli/app"
	"gobble/internal/cli/options"
	"gobble/internal/club/folder"
	"gobble/internal/config"
	"gobble/internal/game/board"
	"gobble/internal/play/history"
	"gobble/internal/play/session"
	"gobble/internal/storage"
	"gobble/internal/term/console"
)

func (f *flags) newSession(a *app.App, args []string) (*session.Session, error) {
	o := session.Options{
		Languages: a.Languages, Untimed: f.untimed, Save: f.save, History: history.Default, NoHistory: f.noHistory, Note: a.Note,
		OwnSettings: func() (*config.Settings, error) { return a.OwnSettings() },
	}
	err := f.checkSave()
	switch {
	case err != nil:
	case f.tournament != "" || f.player != "":
		o.Seat, o.Settings, err = f.seat(a, args)
	case len(args) > 0:
		o.Board, o.Settings, err = f.givenBoard(a, args)
	default:
		o.Deal, o.Settings, err = f.deal.Request(a)
	}
	if err != nil {
		return nil, err
	}
	if o.Deal.Order.NeedsList() {
		defer a.StartProgress("making a board to order", 0).Stop()
	}
	return session.New(o)
}

// checkSave finds out before the round, and not after it, that the words cannot be saved.
func (f *flags) checkSave() error {
	switch f.save {
	case "":
		return nil
	case "-":
		return console.Usagef("--save needs a file, since standard output has the game; for a program, use --format json")
	}
	return storage.CheckWritable(f.save)
}

func (f *flags) givenBoard(a *app.App, args []string) (b board.Board, settings *config.Settings, err error) {
	if name := a.FirstGiven(options.DealFlags()...); name != "" {
		return b, nil, console.Usagef("--%s is for dealing a board, but one is given; leave one out", name)
	}
	if slices.Contains(args, "-") && !console.IsTerminal(a.In) {
		return b, nil, console.Usagef(
			`standard input is for the words; give the board as an argument: gobble play "$(gobble generate)"`)
	}
	reader, settings, err := f.boards.Reader(a)
	if err == nil {
		b, err = reader.ReadOne(args)
	}
	return b, settings, err
}

// seat finds the player's next round. The tournament fixes every setting but the bell.
func (f *flags) seat(a *app.App, args []string) (*folder.Seat, *config.Settings, error) {
	settings, err := a.SettingsOrFlags()
	fixed := a.FirstGiven(append(options.DealFlags(),
		"lang", "size", "rules", "min-length", "points", "dict", "allow", "deny", "family", "block", "duration", "untimed")...)
	switch {
	case err != nil:
		return nil, nil, err
	case len(args) > 0:
		return nil, nil, console.Usagef("a board cannot go with --tournament, which has its own; leave it out")
	case fixed != "":
		return nil, nil, console.Usagef(
			"--%s cannot go with --tournament, which fixes the board, the rules and the time; leave it out", fixed)
	}
	club, err := folder.Open(f.tournament, a.Languages, a.Note)
	if err != nil {
		return nil, nil, err
	}
	seat, err := club.NextSeat(f.player)
	return seat, settings, err
}
