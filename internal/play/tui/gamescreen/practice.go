package gamescreen

import (
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"gobble/internal/game/board"
	"gobble/internal/game/round"
	"gobble/internal/play/practice"
	"gobble/internal/play/tui"
	"gobble/internal/system/console"
	"gobble/internal/system/terminal"
)

// This file shows a practice session on the game's screen. Each card is a round, so the board, the entry of words and
// the list work as in a game. Only the keys, the panel and the response to a word differ.

// RunPractice runs a session until its last card is over or the player quits. smallWindowTip is as for Run.
func RunPractice(c *console.Console, s *practice.Session, smallWindowTip string) error {
	_, err := terminal.Run(c, newPracticeModel(s, smallWindowTip))
	return err
}

func newPracticeModel(s *practice.Session, smallWindowTip string) *model {
	m := &model{practice: s, smallWindowTip: smallWindowTip, now: time.Now()}
	m.loadCard()
	return m
}

func (m *model) loadCard() {
	m.Game = m.practice.Card.Game
	m.roundView = roundView{entry: entry{board: m.Solution.Board}}
}

func (m *model) practiceActions() []tui.Action {
	quit := tui.Listed("Esc", "quit", "esc ctrl+q ctrl+d", tui.Quit)
	turn := tui.Listed("Tab", "turn", "tab", tui.Do(m.turnBoard))
	if m.state() == round.Over {
		next := tui.Listed("Enter", "next card", "enter space", m.nextCard)
		if m.practice.IsLast() {
			next.Label = "finish"
		}
		return slices.Concat([]tui.Action{next}, m.listActions(), []tui.Action{turn, quit})
	}
	hint := tui.Listed("?", "hint", "?", tui.Do(m.showCardHint))
	giveUp := tui.Listed("Ctrl-E", "show the answer", "ctrl+e", tui.Do(func() { m.practice.EndCard(m.now) }))
	return append(m.entryActions(), hint, giveUp, turn, quit)
}

func (m *model) nextCard() tea.Cmd {
	if !m.practice.Next(m.now) {
		return tea.Quit
	}
	m.loadCard()
	return nil
}

// guess tries a word on the card, and returns the response.
func (m *model) guess(word string) notice {
	switch reply := m.practice.Guess(m.now, word); {
	case reply.IsRight:
		return notice{"✓ " + reply.Text, tui.Good}
	case reply.IsWrong:
		return notice{"✗ " + reply.Text, tui.Bad}
	default:
		return notice{reply.Text, tui.Accent}
	}
}

func (m *model) showCardHint() {
	text, path := m.practice.Card.Hint(m.now)
	m.selectItem(item{Word: board.Word{Path: path}})
	m.notice = notice{text, tui.Accent}
}

// showAnswer selects the first word of a card that is over, which shows its path and its meaning.
func (m *model) showAnswer() {
	m.selectItem(m.list.neighbour(m.listRows(), 0, 0))
	if err := m.practice.SaveErr; err != nil {
		m.notice = notice{err.Error(), tui.Bad}
	}
}

func (m *model) cardSections() []section {
	missed, found := section{heading: "Not found"}, section{heading: "Found"}
	for _, v := range m.Round.Found() {
		found.items = append(found.items, item{Word: v.Word})
	}
	if m.practice.Card.IsOver() {
		for _, word := range m.Missed() {
			missed.items = append(missed.items, item{Word: word})
		}
	}
	return []section{missed, found}
}

func (m *model) drawCardPanel(p *tui.Panel) {
	card, label := m.practice.Card, ""
	if card.IsNew {
		label = "new"
	}
	p.Gap()
	p.SplitLine(m.practice.Position(), tui.Accent, label, tui.Quiet)
	p.Divider()
	if card.IsOver() {
		result, comesBack := card.Outcome()
		tone := tui.Strong
		if card.Known {
			tone = tui.Good
		}
		p.Line(result, tone)
		p.Line(comesBack, tui.Plain)
	} else {
		p.Line(card.Task(), tui.Strong)
		for _, text := range card.Help() {
			// A long clue must leave room for the letters and the found words.
			drawWrapped(p, text, tui.Plain, max(p.Free.Dy()-3, 1))
		}
	}
	p.Gap()
	m.drawList(p.Canvas, p.Free)
}

// drawWrapped writes a text on at most maxLines lines.
func drawWrapped(p *tui.Panel, text string, tone tui.Tone, maxLines int) {
	lines := strings.SplitN(ansi.Wrap(text, p.Free.Dx(), ""), "\n", maxLines)
	for _, line := range lines {
		p.Line(strings.ReplaceAll(line, "\n", " "), tone)
	}
}
