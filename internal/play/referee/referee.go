// Package referee runs a game at a real table. The game is stored as a tournament folder, and every entry is saved at
// once. Only the clock and the current player are kept in memory. A view passes each typed line to Game.Do.
package referee

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"gobble/internal/base/phrase"
	"gobble/internal/club/folder"
	"gobble/internal/club/results"
	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/round"
	"gobble/internal/game/scoring"
	"gobble/internal/game/tournament"
	"gobble/internal/input/boards"
	"gobble/internal/output/report"
	"gobble/internal/words/catalog"
)

// Phase is what a round is waiting for.
type Phase int

// The phases, in their usual order. The clock may also run before the board is known.
const (
	NeedsBoard Phase = iota
	Ready
	Running
	Collecting
	Scored
)

// Tone says how a line is to be shown.
type Tone int

// The tones.
const (
	Plain Tone = iota
	Good
	Bad
	// Spoken is for the line-by-line view only. The full-screen view shows the same fact in its own way.
	Spoken
)

// Line is something that the referee says.
type Line struct {
	Text string
	Tone Tone
}

// Reply is the answer to a typed line, or to a tick of the clock.
type Reply struct {
	Lines []Line
	// These ask the view to show the board, to show the scores, to ring the bell and to exit.
	Board, Scores, Bell, Quit bool
}

// Options are what a game needs besides its folder.
type Options struct {
	Languages *catalog.Catalog
	// Reader returns the reader of typed and photographed boards.
	Reader func(*language.Language) (*boards.Reader, error)
	// Explain adds advice to an error or a note before it is shown.
	Explain func(error) error
	// Deal returns a board of the given size for a round.
	Deal func(club *folder.Tournament, size board.Size, round int) (board.Board, error)
}

// Game is the referee's view of a tournament at one table.
type Game struct {
	Club *folder.Tournament
	// Number is the current round. It may be one past the last round in the folder.
	Number int
	Phase  Phase
	// Player is the player whose words are being typed.
	Player string
	Table  tournament.Table
	// Clock is nil until it has been started in this round.
	Clock *round.Round
	// Covered says that the players must not see the board before the clock starts.
	Covered bool
	// Highlight is the path of the word that was just looked up.
	Highlight board.Path

	options Options
	reader  *boards.Reader
	// rows has the rows typed so far of a board that is being entered.
	rows      []string
	standings []tournament.Standing
	reply     Reply
	// unsaved counts the lines that could not be saved, and firstSaveError is why the first of them failed.
	unsaved        int
	firstSaveError error
}

// Open resumes the game in a folder at the point where it was left.
func Open(dir string, options Options) (g *Game, err error) {
	g = &Game{options: options}
	if g.Club, err = folder.Open(dir, options.Languages, g.warn); err != nil {
		return nil, err
	}
	if g.Club.Pairing.HeadToHead() {
		return nil, fmt.Errorf("%s has several tables, and the referee looks after one; "+
			"use gobble tournament board and result", dir)
	}
	if g.reader, err = options.Reader(g.Club.List.Language); err != nil {
		return nil, err
	}
	g.Club.SetUpReader(g.reader)
	g.reader.Files.Note = g.note
	rounds, err := results.Score(g.Club)
	if err == nil {
		err = g.goTo(max(tournament.NextRound(rounds)-1, 1))
	}
	if err == nil && g.Phase == Scored && g.Number < len(g.Club.Rounds) {
		err = g.goTo(g.Number + 1)
	}
	return g, err
}

// SaveError returns an error if anything that was entered could not be saved, even if later entries were saved.
func (g *Game) SaveError() error {
	if g.unsaved == 0 {
		return nil
	}
	return fmt.Errorf("%s that you typed could not be saved: %w", phrase.Count(g.unsaved, "line"), g.firstSaveError)
}

func (g *Game) warn(problem error) { g.note(g.options.Explain(problem).Error()) }

func (g *Game) note(text string) { g.say(Plain, "Note: %s", text) }

func (g *Game) say(tone Tone, format string, args ...any) {
	g.reply.Lines = append(g.reply.Lines, Line{phrase.Clean(fmt.Sprintf(format, args...)), tone})
}

// Tick checks whether the time is up, and returns the reply that has built up since the last call.
func (g *Game) Tick(now time.Time) Reply {
	if g.Phase == Running && g.Clock.State(now) == round.Over {
		g.reply.Bell = true
		g.say(Good, "Time is up. Pencils down!")
		g.collect()
	}
	reply := g.reply
	g.reply = Reply{}
	return reply
}

// Board returns the round's board, which may be blank.
func (g *Game) Board() board.Board { return g.Table.Board }

// Players returns the players of the round, in the order in which they were entered.
func (g *Game) Players() []string {
	return slices.DeleteFunc(slices.Clone(g.Club.Players), func(name string) bool {
		return !slices.Contains(g.Table.Players, name)
	})
}

// List returns a player's judged words, which may be none.
func (g *Game) List(player string) scoring.Result {
	if at := slices.IndexFunc(g.Table.Results, func(r scoring.Result) bool { return r.Name == player }); at >= 0 {
		return g.Table.Results[at]
	}
	return scoring.Result{Name: player}
}

// refresh reads the round from the folder again.
func (g *Game) refresh() error {
	rounds, err := results.Score(g.Club)
	if err != nil {
		return err
	}
	g.standings = g.Club.Standings(rounds)
	if g.Number > len(g.Club.Rounds) {
		last := g.Club.Rounds[len(g.Club.Rounds)-1]
		players, blank := g.Club.Playing(last), board.Board{Language: last.Board.Language, Size: last.Board.Size}
		place := &tournament.Place{Number: 1, Players: players, Board: blank}
		g.Table = tournament.Table{Place: place, Missing: players}
		return nil
	}
	tables, err := results.Tables(g.Club, g.Club.Rounds[g.Number-1])
	if err == nil && len(tables) == 0 {
		err = fmt.Errorf("everybody is absent from round %d", g.Number)
	}
	if err == nil {
		g.Table = tables[0]
	}
	return err
}

// goTo switches to a round, and works out its phase from its files.
func (g *Game) goTo(number int) error {
	was := g.Number
	if g.Number = number; g.refresh() != nil {
		defer func() { g.Number = was }()
		return g.refresh()
	}
	g.Clock, g.rows, g.Covered = nil, nil, false
	g.sayHandicaps()
	players := g.Players()
	switch first := slices.IndexFunc(players, g.isAwaited); {
	case g.Board().IsBlank():
		g.Phase = NeedsBoard
	case first < 0:
		g.Phase, g.reply.Scores = Scored, true
	case len(g.Table.Missing) == len(players):
		g.Phase, g.Covered = Ready, true
	default:
		// The player before the first missing list may not have finished.
		g.Phase, g.reply.Board = Collecting, true
		g.selectPlayer(players[max(first-1, 0)])
	}
	return nil
}

func (g *Game) isAwaited(player string) bool { return slices.Contains(g.Table.Missing, player) }

func (g *Game) startClock(now time.Time) {
	g.Clock = round.New(g.Club.Ruleset.Judge(nil), g.Club.Game.Duration, round.Permissions{})
	g.Clock.Start(now)
	g.Phase, g.reply.Board, g.Covered = Running, g.Covered, false
	g.say(Spoken, "The clock is running: %s.", phrase.Clock(g.Club.Game.Duration))
}

// collect moves on to the first player without a list. If there is no board yet, it asks for the board first.
func (g *Game) collect() {
	players := g.Players()
	if g.Clock == nil {
		g.Clock = round.New(g.Club.Ruleset.Judge(nil), g.Club.Game.Duration, round.Permissions{})
	}
	switch at := slices.IndexFunc(players, g.isAwaited); {
	case g.Board().IsBlank():
		g.Phase = NeedsBoard
	case at < 0:
		g.Phase, g.Covered, g.reply.Scores = Scored, false, true
	default:
		g.Phase, g.Covered = Collecting, false
		g.selectPlayer(players[at])
	}
}

func (g *Game) selectPlayer(player string) {
	g.Player = player
	var words []string
	for _, v := range g.List(player).Words {
		words = append(words, v.Spelling)
	}
	if len(words) > 0 {
		g.say(Spoken, "%s has so far: %s", player, strings.Join(words, " "))
	}
}

// Prompt returns the label of the line to type on, and what may be typed there.
func (g *Game) Prompt() (label, hint string) {
	label = fmt.Sprintf("round %d", g.Number)
	switch {
	case len(g.rows) > 0:
		return fmt.Sprintf("row %d", len(g.rows)+1), "Type the next row. A lone - takes one back."
	case g.Phase == NeedsBoard && g.Clock == nil:
		return "board", "Type the rows, a photo's name or /deal. Or Enter starts the clock first."
	case g.Phase == NeedsBoard:
		return "board", "Type the board's rows, or the name of a photo."
	case g.Phase == Ready:
		return label, "Enter starts the clock. /words goes on without it."
	case g.Phase == Running && g.Board().IsBlank():
		return "board", "Enter stops the clock, and /pause holds it. You can type the board now."
	case g.Phase == Running:
		return label, "Enter stops the clock, and /pause holds it."
	case g.Phase == Collecting:
		return g.Player, "Type " + g.Player + "'s words, then an empty line. -word takes one back, ?word looks it up."
	}
	return label, fmt.Sprintf("Enter goes on to round %d. NAME: word corrects a list. /quit leaves.", g.Number+1)
}

// Scores returns the round's scores and the running totals.
func (g *Game) Scores() report.TableScores {
	return report.TableScores{Number: g.Number, Ruleset: g.Club.Ruleset, Table: g.Table, Standings: g.standings}
}
