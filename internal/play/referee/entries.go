package referee

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"gobble/internal/base/phrase"
	"gobble/internal/club/folder"
	"gobble/internal/club/organiser"
	"gobble/internal/game/board"
	"gobble/internal/game/round"
	"gobble/internal/game/scoring"
	"gobble/internal/input/boards"
	"gobble/internal/input/lists"
	"gobble/internal/input/textfile"
	"gobble/internal/output/report"
)

// This file handles the lines that are not commands: boards and words.

// Do handles one typed line. An error becomes a line of the reply, and the game goes on.
func (g *Game) Do(now time.Time, line string) Reply {
	g.reply, g.Highlight = g.Tick(now), nil
	if err := g.do(now, strings.TrimSpace(textfile.Tidy(line))); err != nil {
		g.say(Bad, "%v", g.options.Explain(err))
		if errors.As(err, new(*folder.SaveError)) {
			g.unsaved, g.firstSaveError = g.unsaved+1, cmp.Or(g.firstSaveError, err)
		}
	}
	return g.Tick(now)
}

func (g *Game) do(now time.Time, line string) error {
	name, words, isHeaded := strings.Cut(line, ":")
	player, isPlayer := g.Club.Roster().Find(name)
	first, rest, _ := strings.Cut(line, " ")
	switch command, isCommand := g.commands(now)[strings.ToLower(first)]; {
	case isCommand:
		return command(strings.TrimSpace(rest))
	case strings.HasPrefix(line, "?"):
		return g.lookUp(line[1:])
	case line == "":
		return g.nextStep(now)
	case isHeaded && isPlayer && !strings.Contains(words, "/"):
		return g.takeFrom(now, player, words)
	case strings.HasPrefix(line, "/") && !strings.ContainsAny(first[1:], "/."):
		return fmt.Errorf("there is no %s; /help lists what there is", first)
	case g.Board().IsBlank() || len(g.rows) > 0:
		return g.readBoard(line)
	case isHeaded:
		return g.Club.NoSuchPlayer(name)
	case g.Phase == Collecting:
		return g.takeWords(line)
	}
	return fmt.Errorf("for words, start with whose they are, as in %s: %s; /board corrects the board",
		g.Players()[0], first)
}

// nextStep handles an empty line.
func (g *Game) nextStep(now time.Time) error {
	switch {
	case len(g.rows) > 0:
		return g.finishRows()
	case g.Phase == Ready, g.Phase == NeedsBoard && g.Clock == nil:
		g.startClock(now)
	case g.Phase == Running && g.Clock.State(now) == round.Paused:
		return g.resume(now)
	case g.Phase == Running:
		return g.skipClock(now)
	case g.Phase == NeedsBoard:
		return errors.New("the words cannot be judged without the board")
	case g.Phase == Scored:
		return g.goTo(g.Number + 1)
	default:
		if g.isAwaited(g.Player) {
			if err := g.edit(func(words []string) []string { return words }); err != nil {
				return err
			}
		}
		g.collect()
	}
	return nil
}

func (g *Game) skipClock(now time.Time) error {
	if g.Phase == Running {
		g.Clock.Stop(now)
	}
	g.collect()
	return nil
}

// isWholeBoard reports whether a line has a whole board and not one row. A row has at most two letters for each tile.
func (g *Game) isWholeBoard(line string) bool {
	const usualColumns = 4
	letters := utf8.RuneCountInString(strings.Join(strings.Fields(line), ""))
	return letters > 2*max(g.Board().Cols, usualColumns) || strings.Contains(line, "/")
}

// readBoard takes a whole board, the name of a file with one, or one more row.
func (g *Game) readBoard(line string) error {
	if path := unquotePath(line); len(g.rows) == 0 && path != "-" && boards.IsFile(path) {
		return g.enterBoard(g.reader.ReadOne([]string{path}))
	}
	if line == "-" {
		g.rows = g.rows[:max(len(g.rows)-1, 0)]
		return nil
	}
	if g.isWholeBoard(line) {
		g.rows = nil
		return g.enterBoard(g.reader.ReadText(line))
	}
	rows := append(slices.Clip(g.rows), line)
	// The missing rows are filled with copies of the first, because a few rows alone could be read as several small
	// boards.
	missing := max(max(g.Board().Rows, 3)-len(rows), 0)
	b, err := g.reader.ReadText(slices.Concat(rows, slices.Repeat(rows[:1], missing))...)
	if err != nil {
		return fmt.Errorf("%w; type that row again", err)
	}
	if g.rows = rows; len(rows) < cmp.Or(g.reader.Size.Rows, b.Cols) {
		return nil
	}
	return g.finishRows()
}

func (g *Game) finishRows() error {
	rows := g.rows
	if len(rows) == 1 {
		return errors.New("one row is no board; type the next, or - to take it back")
	}
	g.rows = nil
	return g.enterBoard(g.reader.ReadText(rows...))
}

// unquotePath removes the quotes and backslashes that a terminal adds when a file is dropped on it.
func unquotePath(line string) string {
	if _, err := os.Stat(line); err == nil {
		return line
	}
	path := strings.ReplaceAll(strings.Trim(line, `"'`), `\ `, " ")
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(path, "~/") {
		return home + path[1:]
	}
	return path
}

func (g *Game) enterBoard(b board.Board, err error) error {
	if err == nil && g.Number > len(g.Club.Rounds) && !g.Club.Rolled {
		err = g.Club.EnsureRound(g.Number, b)
	} else if err == nil {
		err = g.Club.EnsureRound(g.Number, g.Board())
	}
	if err == nil {
		table := 0 // the board is the round's, unless its one table has been given a board of its own
		if len(g.Club.Rounds[g.Number-1].Boards) > 0 {
			table = 1
		}
		err = cmp.Or(organiser.EnterBoard(g.Club, g.Number, table, b), g.refresh())
	}
	if err != nil {
		return err
	}
	g.Covered, g.reply.Board, g.reply.Scores = false, true, g.Phase == Scored
	if g.Phase == NeedsBoard && g.Clock == nil {
		g.Phase = Ready
	} else if g.Phase == NeedsBoard {
		g.collect()
	}
	return nil
}

// takeFrom handles "NAME: words". While another player's list is being typed, the words are only a correction, and that
// other player stays the current one.
func (g *Game) takeFrom(now time.Time, player, line string) error {
	switch {
	case !slices.Contains(g.Table.Players, player):
		return fmt.Errorf("%s is not in this round; /add %[1]s brings them in", player)
	case g.Board().IsBlank():
		return errors.New("the words cannot be judged without the board; enter it first")
	case g.Phase == Running:
		g.Clock.Stop(now)
	}
	switch was := g.Player; {
	case strings.TrimSpace(line) == "", g.Phase < Collecting:
		g.Phase, g.Covered = Collecting, false
	case g.Phase == Collecting:
		defer func() { g.Player = was }()
	}
	g.selectPlayer(player)
	return g.takeWords(line)
}

func (g *Game) takeWords(line string) error {
	for word, back := range lists.Typed(line) {
		if err := g.takeWord(g.Club.List.Language.Fold(word), back); err != nil {
			return err
		}
	}
	return nil
}

func (g *Game) takeWord(word string, back bool) error {
	at := -1
	err := g.edit(func(words []string) []string {
		isIt := func(other string) bool { return g.Club.List.Language.Fold(other) == word }
		if at = slices.IndexFunc(words, isIt); back {
			return slices.DeleteFunc(words, isIt)
		} else if at < 0 {
			return append(words, word)
		}
		return words
	})
	shown, _ := g.Club.Ruleset.Judge(nil).Mask(word)
	switch words := g.List(g.Player).Words; {
	case err != nil:
		return err
	case back && at < 0:
		g.say(Bad, "%s: not among %s's words", shown, g.Player)
	case back:
		g.say(Plain, "%s: taken back", shown)
	case at >= 0:
		g.say(Plain, "%s: on the list already", shown)
	case len(words) > 0:
		g.sayVerdict(words[len(words)-1])
	}
	return nil
}

func (g *Game) sayVerdict(v scoring.Verdict) {
	switch reason := report.Reason(v, g.Player); v.Status {
	case scoring.OK:
		g.say(Good, "%s: %s", v.Spelling, phrase.Count(v.Points, "point"))
	case scoring.Shared:
		g.say(Plain, "%s: cancelled, as %s", v.Spelling, reason)
	default:
		if minLength := g.Handicap(g.Player).MinLength; v.Status == scoring.TooShort && minLength > 0 {
			reason += fmt.Sprintf(", as %s's handicap needs %d letters", g.Player, minLength)
		}
		g.say(Bad, "%s: %s", v.Spelling, reason)
	}
}

// edit changes the list of the current player.
func (g *Game) edit(change func(words []string) []string) error {
	if err := g.Club.EditList(g.Club.Rounds[g.Number-1], g.Player, change); err != nil {
		return err
	}
	return g.rescore()
}

func (g *Game) rescore() error {
	g.reply.Scores = g.Phase == Scored
	return g.refresh()
}
