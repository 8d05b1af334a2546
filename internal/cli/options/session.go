package options

import (
	"gobble/internal/cli/app"
	"gobble/internal/cli/dealing"
	"gobble/internal/config"
	"gobble/internal/game/deal"
	"gobble/internal/game/spec"
	"gobble/internal/play/session"
	"gobble/internal/words/wordlist"
)

// StartSession sets up a session's first round. It fills in the options that come from the app.
func StartSession(a *app.App, o session.Options) (*session.Session, error) {
	o.Languages, o.Note = a.Languages, a.Note
	o.OwnSettings = func() (*config.Settings, error) { return a.OwnSettings() }
	o.Deal = func(game spec.Game, ruleset wordlist.Ruleset, note func(string)) (deal.Dealt, error) {
		return dealing.ToPlay(a, game, ruleset, note)
	}
	if o.Settings.Game("").Dealing.NeedsList() {
		defer a.StartProgress("making a board to order", 0).Stop()
	}
	return session.New(o)
}
