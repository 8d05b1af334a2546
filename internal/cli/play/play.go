// Package play is the command "gobble play".
package play

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"gobble/internal/base/phrase"
	"gobble/internal/cli/app"
	"gobble/internal/cli/dealing"
	"gobble/internal/cli/flags"
	"gobble/internal/cli/options"
	"gobble/internal/club/folder"
	"gobble/internal/config"
	"gobble/internal/game/round"
	"gobble/internal/game/spec"
	"gobble/internal/game/tournament"
	"gobble/internal/input/textfile"
	"gobble/internal/output/report"
	"gobble/internal/play/history"
	"gobble/internal/play/plain"
	"gobble/internal/play/records"
	"gobble/internal/play/session"
	"gobble/internal/play/tui/gamescreen"
	"gobble/internal/system/console"
	"gobble/internal/system/storage"
	"gobble/internal/system/terminal"
)

type playOptions struct {
	boards             options.Boards
	tournament, player string
	output             options.Output
	save               string
	challenge          flags.Optional[string]
	plain              bool
	noHistory          bool
}

// Command returns the command.
func Command(a *app.App) *cobra.Command {
	var o playOptions
	cmd := &cobra.Command{
		Use:   "play [BOARD]",
		Short: "Play a timed round",
		Long: `Play a round on a given board, a seed's board or a fresh one.

On a terminal the game is full-screen: type words, or click or drag across the
cubes. Its keys are shown at the bottom. With --plain, or in a pipe, it goes line
by line: each word is answered at once, -word takes one back, and /help lists the
rest. Finished rounds are kept for gobble stats.`,
		Example: `  gobble play
  gobble play --lang fi --duration 90
  gobble play --daily --player amy
  gobble play en:pers/latg/sine/ters --untimed --save ann.txt
  gobble play --challenge CODE
  gobble play --tournament club --player ann
  echo "tears plaster" | gobble play en:pers/latg/sine/ters --format json`,
		RunE: func(_ *cobra.Command, args []string) error { return o.run(a, args) },
	}
	which := flags.Under(cmd, "Which board")
	dealing.AddSeriesFlags(which)
	o.boards.AddPlainQ(which)
	dealing.AddConstraintFlagsBriefly(cmd)

	round := flags.Under(cmd, "The round")
	round.AddGame(spec.Duration, spec.Untimed, config.Bell)
	round.Exclusive(spec.Duration, spec.Untimed)
	round.Add(&o.plain, "plain", "play line by line, as suits a screen reader")
	round.Add(&o.player, "player", "play as `NAME`, with records of your own or in a tournament")
	round.Add(&o.save, "save", "write the last round's words to `FILE`, as a list for gobble score")
	round.Add(&o.noHistory, "no-history", "keep these rounds out of the history")

	others := flags.Under(cmd, "Playing against others")
	o.challenge.AddTo(others, "challenge",
		"play the round that a friend sent as a `CODE`, or see their answer to yours")
	others.Add(&o.tournament, "tournament", "play your next round of the tournament in `DIR`, and hand in the list")
	others.Exclusive("challenge", "tournament")

	flags.AddScoring(cmd)
	flags.AddWordList(cmd)
	o.output.AddFormat(cmd, report.Text, report.Text, report.JSON)
	return cmd
}

func (o *playOptions) run(a *app.App, args []string) error {
	return o.output.Write(a, func(out report.Output) error {
		start, err := o.sessionOptions(a, args)
		if err != nil {
			return err
		}
		if start.Challenge != nil && start.Challenge.IsAnswered() {
			return showAnswer(a, start, out)
		}
		if start.Player != "" {
			start.PlayerRounds = playerRounds(a, start)
		}
		s, err := options.StartSession(a, start)
		if err != nil {
			return err
		}
		if taken, ok := a.In.(textfile.Taken); ok {
			return &textfile.Error{File: textfile.Stdin, Err: taken.Err}
		}
		if out.Format == report.Text && !o.plain && terminal.IsScreen(a.Console) {
			a.Hold(func() { err = gamescreen.Run(a.Console, s, "try --plain") })
			saveErr := s.Finish()
			// The terminal may be gone, so a failure to print is ignored. The round has been stored already.
			_ = out.Print(s.Result(out.Style) + s.Footnotes(out.Style, commands{}))
			return cmp.Or(saveErr, err)
		}
		return playByLines(a, s, out)
	})
}

// playerRounds returns the player's earlier rounds. It points out a new name, which may be a typo. Any other problem
// is ignored here, because the player is told if the round cannot be added to the history.
func playerRounds(a *app.App, start session.Options) []history.Round {
	rounds, err := records.Read(start.Player, a.Languages, func(string) {})
	if unknown, ok := errors.AsType[*records.UnknownPlayerError](err); ok && start.Seat == nil {
		note := start.Player + " is a new player"
		if len(unknown.Known) > 0 {
			note += "; the others are " + phrase.JoinAnd(unknown.Known)
		}
		a.Note(phrase.Clean(note))
	}
	return rounds
}

func playByLines(a *app.App, s *session.Session, out report.Output) error {
	game := s.Game()
	game.Bell = game.Bell && console.IsTerminal(a.Out)
	if game.Entered {
		a.Note(game.Title)
	}
	err := a.Files().Read("-", func(words textfile.Source) error {
		return plain.Play(a.CatchInterrupt(), game, words, out)
	})
	saveErr := s.Finish()
	defer a.DropTyping(game.Round.Ending(time.Now()) == round.TimeUp)
	if err == nil && out.Format == report.Text {
		err = out.Print(s.Footnotes(out.Style, commands{}))
	}
	if game.Round.Ending(time.Now()) == round.Interrupted {
		err = console.Interrupted
	}
	return cmp.Or(saveErr, err)
}

func (o *playOptions) sessionOptions(a *app.App, args []string) (session.Options, error) {
	start := session.Options{Save: o.save, History: history.Default, NoHistory: o.noHistory, Player: o.player}
	err := cmp.Or(o.checkPlayer(), o.checkSave(a, args))
	switch {
	case err != nil:
	case o.tournament != "":
		if start.Seat, start.Settings, err = o.seat(a, args); err == nil {
			start.Player = start.Seat.Player
		}
	case o.challenge.Given():
		start.Challenge, start.Settings, err = o.readChallenge(a, args)
	case len(args) > 0:
		start.Board, start.Settings, err = o.boards.ToPlay(a, args)
	default:
		start.Settings, _, err = dealing.Settings(a)
	}
	return start, err
}

func (o *playOptions) checkPlayer() error {
	switch {
	case o.tournament != "" && o.player == "":
		return console.Usagef("--tournament needs to know who you are; add --player NAME")
	case o.tournament != "" || o.player == "":
		return nil
	}
	if err := tournament.CheckNames([]string{o.player}); err != nil {
		return console.Usagef("--player: %w", err)
	}
	return nil
}

// checkSave finds out before the round, and not after it, that the words cannot be saved.
func (o *playOptions) checkSave(a *app.App, inputs []string) error {
	switch {
	case o.save == "":
		return nil
	case o.save == "-":
		return console.Usagef(
			"--save needs a file, since standard output has the game; for a program, use --format json")
	case options.IsDocument(o.save):
		return console.Usagef("--save %s: the words are plain text; give a name such as words.txt", o.save)
	case storage.SameFile(folder.Owner(o.save), o.tournament):
		return console.Usagef("--save: the tournament itself reads %s, and gets the list anyway; save a copy elsewhere",
			o.save)
	}
	if err := options.CheckTarget(a, o.save, slices.Concat(inputs, history.Paths()), []string{"-"}); err != nil {
		return console.Usagef("--save: %w", err)
	}
	return storage.CheckWritable(o.save)
}

// seat finds the player's next round. The tournament decides every setting except the bell.
func (o *playOptions) seat(a *app.App, args []string) (*folder.Seat, *config.Settings, error) {
	settings, err := a.SettingsOrDefaults()
	fixed := a.Flags.FirstOf(spec.Names(spec.BoardPart, spec.ConstraintPart, spec.RulesPart, spec.WordsPart)...)
	switch {
	case err != nil:
		return nil, nil, err
	case len(args) > 0:
		return nil, nil, console.Usagef("a board cannot go with --tournament, which has its own; leave it out")
	case fixed != "":
		return nil, nil, console.Usagef(
			"%s cannot go with --tournament, which fixes the board, the rules and the time; leave it out", fixed)
	}
	club, err := folder.Open(o.tournament, a.Languages, a.Warn)
	if err != nil {
		return nil, nil, err
	}
	seat, err := club.NextSeat(o.player)
	return seat, settings, err
}
