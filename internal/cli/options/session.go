package options

import (
	"gobble/internal/cli/app"
	"gobble/internal/config"
	"gobble/internal/play/session"
)

// StartSession sets up a session's first round. The app supplies the languages, the notes and the player's own settings.
func StartSession(a *app.App, o session.Options) (*session.Session, error) {
	o.Languages, o.Note = a.Languages, a.Note
	o.OwnSettings = func() (*config.Settings, error) { return a.OwnSettings() }
	if o.Deal.Order.NeedsList() {
		defer a.StartProgress("making a board to order", 0).Stop()
	}
	return session.New(o)
}
