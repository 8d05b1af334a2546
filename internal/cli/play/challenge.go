package play

import (
	"fmt"
	"strings"

	"gobble/internal/cli/app"
	"gobble/internal/config"
	"gobble/internal/game/challenge"
	"gobble/internal/game/spec"
	"gobble/internal/output/report"
	"gobble/internal/play/session"
	"gobble/internal/system/console"
)

// readChallenge reads the code. It ignores the stored rules and word lists, so that both players have the same game,
// but it keeps the player's family settings.
func (o *playOptions) readChallenge(a *app.App, args []string) (*challenge.Challenge, *config.Settings, error) {
	if fixed := a.Flags.FirstOf(spec.Names(spec.BoardPart, spec.ConstraintPart, spec.RulesPart)...); fixed != "" {
		return nil, nil, console.Usagef(
			"%s cannot go with --challenge, which fixes the board, the rules and the time; leave it out", fixed)
	}
	// A chat program may have broken the code in two.
	c, err := challenge.Parse(o.challenge.Value+strings.Join(args, ""), a.Languages.ParseCode)
	if err != nil && len(args) > 0 {
		return nil, nil, console.Usagef("--challenge takes one whole code and no board, but %q follows it",
			args[0])
	} else if err != nil {
		return nil, nil, fmt.Errorf("--challenge: %w", err)
	}
	settings, err := a.OwnSettings(
		spec.Rules, spec.MinLength, spec.Points, spec.Values, spec.Dict, spec.Allow, spec.Deny)
	return &c, settings, err
}

// showAnswer shows the challenger how it went.
func showAnswer(a *app.App, o session.Options, out report.Output) error {
	ruleset, err := o.Settings.Ruleset(o.Challenge.Board.Language.Code, config.ForJudging, a.Note)
	if err != nil {
		return err
	}
	duel, err := report.NewDuel(*o.Challenge, 0, ruleset.Judge(nil))
	if err != nil {
		return err
	}
	return out.Show(duel.Forms())
}
