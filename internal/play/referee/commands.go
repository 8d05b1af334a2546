package referee

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"gobble/internal/base/phrase"
	"gobble/internal/club/organiser"
	"gobble/internal/game/round"
	"gobble/internal/game/scoring"
	"gobble/internal/input/lists"
	"gobble/internal/output/report"
	"gobble/internal/system/styling"
)

const help = `NAME: words    add to anybody's list; -word takes one back, /clear all
?word          its path and meaning; then /allow word or /strike word
/board ROWS    correct the board; alone, show it; /deal deals one
/clock         start the clock afresh; /pause holds it, /words skips it
/round N       go back to a round, to look or to correct
/scores        show the scores so far
/add NAME      somebody joins; also /drop NAME, /rename OLD = NEW
/handicap      list them; /handicap NAME=x2, +5, -5, min4, keep or none
/quit          leave; all is saved already`

// commands returns the function for each command. It is called with the rest of the line.
func (g *Game) commands(now time.Time) map[string]func(rest string) error {
	withoutArgument := func(work func()) func(string) error { return func(string) error { work(); return nil } }
	quit, showHelp := withoutArgument(func() { g.reply.Quit = true }), withoutArgument(func() {
		for line := range strings.SplitSeq(help, "\n") {
			g.say(Plain, "%s", line)
		}
	})
	return map[string]func(string) error{
		"/help": showHelp, "?": showHelp, "/quit": quit, "/q": quit,
		"/clock":  withoutArgument(func() { g.startClock(now) }),
		"/scores": withoutArgument(func() { g.reply.Scores = true }),
		"/pause":  func(string) error { return g.pause(now) },
		"/resume": func(string) error { return g.resume(now) },
		"/words":  func(string) error { return g.skipClock(now) },
		"/allow":  func(words string) error { return g.rule(words, true) },
		"/strike": func(words string) error { return g.rule(words, false) },
		"/add":    func(name string) error { return g.reseat(organiser.Reseating{Add: []string{name}}) },
		"/drop":   func(name string) error { return g.reseat(organiser.Reseating{Drop: []string{name}}) },
		"/board":  g.correctBoard, "/deal": g.deal, "/clear": g.clear, "/round": g.switchRound, "/rename": g.rename,
		"/handicap": g.handicap,
	}
}

// pause pauses the clock, or resumes it if it is paused.
func (g *Game) pause(now time.Time) error {
	if g.Phase != Running || g.Clock.State(now) == round.Paused {
		return g.resume(now)
	}
	g.Clock.Pause(now)
	g.say(Plain, "Paused. Enter goes on.")
	return nil
}

func (g *Game) resume(now time.Time) error {
	if g.Phase != Running {
		return errors.New("the clock is not running; /clock starts it")
	}
	g.Clock.Resume(now)
	g.say(Spoken, "The clock is running.")
	return nil
}

func (g *Game) correctBoard(text string) error {
	if text != "" {
		g.rows = nil
		return g.readBoard(text)
	}
	if g.Board().IsBlank() {
		return errors.New("this round has no board yet")
	}
	g.Covered, g.reply.Board = false, true
	return nil
}

func (g *Game) deal(string) error {
	if len(g.Table.Results) > 0 {
		return errors.New("this round has words already, so it keeps its board; /board ROWS corrects it")
	}
	g.rows, g.Clock, g.Phase = nil, nil, NeedsBoard
	err := g.enterBoard(g.options.Deal(g.Club, g.Board().Size, g.Number))
	if !g.Board().IsBlank() {
		g.Phase, g.Covered, g.reply.Board = Ready, true, false
	}
	if err == nil {
		g.say(Plain, "A board is dealt. It shows when the clock starts.")
	}
	return err
}

func (g *Game) lookUp(text string) error {
	words, b := lists.AppendWords(nil, text), g.Board()
	if b.IsBlank() || len(words) == 0 {
		return errors.New("this takes a board and a word, as in ?tears")
	}
	for _, word := range words {
		v, err := g.Club.Ruleset.Judge(&b).Check(word)
		if err != nil {
			return err
		}
		tone, remedy := Bad, ""
		if v.Status == scoring.OK {
			tone, remedy = Good, "; /strike "+v.Key+" overrules it"
		} else if v.Status == scoring.NotAWord && v.Path != nil {
			remedy = "; /allow " + v.Key + " overrules it"
		}
		g.say(tone, "%s%s", report.Ruling(v, g.Club.Rules), remedy)
		if g.Highlight = v.Path; v.Path != nil {
			g.say(Spoken, "  %s", strings.Join(report.Steps(b, v.Path), ", "))
		}
		for line := range strings.Lines(report.Senses(styling.Style{Width: math.MaxInt32}, g.Club.List.Define(v.Key))) {
			g.say(Plain, "%s", strings.TrimSuffix(line, "\n"))
		}
	}
	return nil
}

func (g *Game) rule(text string, allowed bool) error {
	words := lists.AppendWords(nil, text)
	if len(words) == 0 {
		return errors.New("say which word, as in /allow tears")
	}
	for _, word := range words {
		if err := g.Club.RuleOnWord(word, allowed); err != nil {
			return err
		}
		judge := g.Club.Ruleset.Judge(nil)
		if b := g.Board(); !b.IsBlank() {
			judge.Board = &b
		}
		switch v, _ := judge.Check(word); { // a search that fails is reported when the lists are judged
		case !allowed:
			g.say(Plain, "%s is struck for the whole game.", v.Spelling)
		case v.Status == scoring.OK:
			g.say(Good, "%s is allowed for the whole game.", v.Spelling)
		default:
			g.say(Bad, "Even so, %s", report.Ruling(v, g.Club.Rules))
		}
	}
	return g.rescore()
}

func (g *Game) clear(string) error {
	if g.Phase != Collecting {
		return errors.New("first say whose list it is, with their name and a colon")
	}
	var had []string
	err := g.edit(func(words []string) []string { had = words; return nil })
	if err == nil {
		g.say(Plain, "%s's list is empty. It had: %s", g.Player, strings.Join(had, " "))
	}
	return err
}

func (g *Game) switchRound(text string) error {
	number, err := strconv.Atoi(text)
	if last := len(g.Club.Rounds) + 1; err != nil || number < 1 || number > last {
		return fmt.Errorf("give a round from 1 to %d, as in /round 1", last)
	}
	return g.goTo(number)
}

func (g *Game) reseat(change organiser.Reseating) error {
	if g.Phase == Scored { // the change applies from the next round
		if err := g.goTo(g.Number + 1); err != nil {
			return err
		}
	}
	change.Round = g.Number
	err := g.Club.EnsureRound(g.Number, g.Board())
	if err == nil {
		_, err = organiser.Reseat(g.Club, change)
	}
	if err != nil {
		return err
	}
	if err := g.refresh(); err != nil {
		return err
	}
	g.say(Plain, "Round %d has %s.", g.Number, phrase.JoinAnd(g.Players()))
	if g.Phase == Scored || (g.Phase == Collecting && !slices.Contains(g.Table.Players, g.Player)) {
		g.collect()
	}
	return nil
}

func (g *Game) rename(text string) error {
	old, name, found := strings.Cut(text, "=")
	if fields := strings.Fields(text); !found && len(fields) == 2 {
		old, name = fields[0], fields[1]
	} else if !found {
		return errors.New("give both names, as in /rename amy = Amy Lee")
	}
	player, known := g.Club.Roster().Find(strings.TrimSpace(old))
	if !known {
		return g.Club.NoSuchPlayer(strings.TrimSpace(old))
	}
	name = strings.TrimSpace(name)
	if err := g.Club.Rename(player, name); err != nil {
		return err
	}
	if g.Player == player {
		g.Player = name
	}
	g.say(Plain, "%s is now %s.", player, name)
	return g.rescore()
}
