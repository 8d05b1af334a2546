// Package wallscreen is the screen of gobble show: a board and a clock for a projector, and then the answers.
package wallscreen

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"gobble/internal/game/board"
	"gobble/internal/game/round"
	"gobble/internal/game/scoring"
	"gobble/internal/play/session"
	"gobble/internal/play/tui"
	"gobble/internal/play/tui/boardview"
	"gobble/internal/system/console"
	"gobble/internal/system/terminal"
	"gobble/internal/words/puzzle"
)

// Host deals the games that the wall shows.
type Host interface {
	Game() session.Game
	NewBoard() (session.Search, error)
	SameBoard() error
}

// Options say how the wall shows a board.
type Options struct {
	// Theme has the words to list in the Bank, if the board holds them.
	Theme     []puzzle.ThemeWord
	Bank      puzzle.Bank
	Lowercase bool
}

// Run fills the screen with the host's boards and their clock, until the teacher quits.
func Run(c *console.Console, host Host, options Options) error {
	_, err := terminal.Run(c, newModel(host, options))
	return err
}

type model struct {
	host    Host
	options Options
	session.Game
	look   terminal.Look
	window image.Point
	now    time.Time
	ticker tui.Ticker
	// answers are grouped by length, the shortest first.
	answers [][]board.Word
	theme   []puzzle.Answer
	// page is the page of answers that is showing, counted from 1. At 0 the clock is showing.
	page int
	// chosen is the word of that page whose path is showing, counted from 1, or 0 for none.
	chosen    int
	searching bool
	// endHandled is set once the round's end has been noticed, so that the bell rings only once.
	endHandled bool
	// err is shown in the footer.
	err error
}

func newModel(host Host, options Options) *model {
	m := &model{host: host, options: options, now: time.Now()}
	m.startGame(nil)
	return m
}

// startGame starts the host's current game. If the request for that game failed, it shows requestErr instead.
func (m *model) startGame(requestErr error) {
	m.searching, m.err = false, requestErr
	if requestErr != nil {
		return
	}
	var words []board.Word
	m.Game, m.page, m.chosen, m.endHandled = m.host.Game(), 0, 0, false
	words, m.err = m.InPublic()
	m.err = cmp.Or(m.err, m.findTheme())
	m.answers = scoring.ByLength(words)
	slices.Reverse(m.answers)
	m.Round.Start(m.now)
}

func (m *model) Init() tea.Cmd { return nil }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	m.now = time.Now()
	switch msg := msg.(type) {
	case tui.SearchDone:
		m.startGame(msg.Apply())
	case terminal.Look:
		m.look = msg
	case terminal.Suspending:
		m.Round.Pause(m.now)
	case tea.WindowSizeMsg:
		m.window, m.chosen = image.Pt(msg.Width, msg.Height), 0
	case tea.KeyPressMsg:
		cmd, _ = tui.HandleKey(m.actions(), msg)
	}
	if !m.endHandled && m.Round.State(m.now) == round.Over {
		m.endHandled = true
		if m.Bell && m.Round.Ending(m.now) == round.TimeUp {
			cmd = tea.Batch(cmd, terminal.Bell)
		}
	}
	return m, tea.Batch(cmd, m.ticker.Next(msg, m.Round.State(m.now) == round.Playing))
}

func (m *model) actions() (actions []tui.Action) {
	quit := tui.Listed("Q", "quit", "q Q esc ctrl+q ctrl+d", tui.Quit)
	if m.searching {
		return []tui.Action{quit}
	}
	switch m.Round.State(m.now) {
	case round.Playing:
		actions = append(actions, tui.Listed("Space", "pause", "space", tui.Do(func() { m.Round.Pause(m.now) })))
	case round.Paused:
		actions = append(actions, tui.Listed("Space", "go on", "space", tui.Do(func() {
			m.page, m.chosen = 0, 0
			m.Round.Resume(m.now)
		})))
	case round.Ready, round.Over:
	}
	// A presenter's remote control sends Page Down and Page Up.
	if lastPage := len(m.pages()); m.page < lastPage {
		actions = append(actions, tui.Listed("A", "answers", "a A enter right pgdown", tui.Do(func() {
			m.Round.Pause(m.now)
			m.page, m.chosen = m.page+1, 0
		})))
	} else {
		m.page = lastPage // there are fewer pages if the window has grown
	}
	if m.page > 0 {
		actions = append(actions, tui.Listed("←", "back", "left pgup backspace", tui.Do(func() {
			m.page, m.chosen = m.page-1, 0
		})))
		// Going past the last word, or before the first, chooses none.
		choices := len(m.pages()[m.page-1].answers()) + 1
		actions = append(actions,
			tui.Listed("↑↓", "path", "down tab", tui.Do(func() { m.chosen = (m.chosen + 1) % choices })),
			tui.Unlisted("up shift+tab", tui.Do(func() { m.chosen = (m.chosen + choices - 1) % choices })))
	}
	return append(actions,
		tui.Listed("N", "next board", "n N", m.nextBoard),
		tui.Listed("R", "restart", "r R", tui.Do(func() { m.startGame(m.host.SameBoard()) })),
		quit,
	)
}

func (m *model) nextBoard() tea.Cmd {
	search, err := m.host.NewBoard()
	if m.err = err; err != nil {
		return nil
	}
	m.searching = true
	return tui.SearchInBackground(search)
}

func (m *model) layout() (wall boardview.WallLayout, fits bool) {
	area := image.Rect(1, 1, m.window.X-1, m.window.Y-1)
	return boardview.FitWall(m.Solution.Board, m.Ruleset.Rules, area, m.look)
}

func (m *model) pages() []answerPage {
	wall, _ := m.layout()
	return answerLayout{m.Solution.Board.Language, wall.Rest.Size(), m.letterCase}.paginate(m.themeAnswers(), m.answers)
}

// letterCase returns a word in capitals, unless the cubes have small letters.
func (m *model) letterCase(word string) string {
	if m.options.Lowercase {
		return word
	}
	return m.Solution.Board.Language.Capitals(word)
}

func (m *model) View() tea.View {
	c, b := terminal.NewCanvas(m.window.X, m.window.Y), m.Solution.Board
	wall, fits := m.layout()
	if !fits {
		c.TooSmall(wall.MinSize.X+2, wall.MinSize.Y+2)
		return c.View()
	}
	tui.DrawHeader(c, image.Rect(1, 0, c.Width-1, 1), cmp.Or(m.Title, b.Code()), m.Ruleset.DescribeJudging())
	highlight := boardview.Highlight{Tone: tui.Good}
	if pages := m.pages(); m.page > 0 {
		page := pages[min(m.page, len(pages))-1]
		if m.chosen = min(m.chosen, len(page.answers())); m.chosen > 0 {
			// The letters stay large if the numbers of the path have a row of their own above them.
			const pitchForBoth = 5
			highlight.Path, wall.ShowsPath = page.answers()[m.chosen-1].path, wall.Pitch < pitchForBoth
		}
		page.draw(c, wall.Rest, m.look, m.chosen)
	} else {
		boardview.DrawClock(c, m.drawBank(c, wall.Rest), m.Round, m.now, m.look)
	}
	wall.Draw(c, m.look, boardview.NewTimer(m.Round, m.now, 0, m.look), func(cell int) boardview.Cube {
		cube := boardview.CubeOf(b, m.Ruleset.Rules, cell, highlight)
		if m.options.Lowercase {
			cube.Text = strings.Map(b.Language.Lower, cube.Text)
		}
		return cube
	})
	m.drawFooter(c)
	return c.View()
}

func (m *model) drawFooter(c *terminal.Canvas) {
	x, y := 1, c.Height-1
	if m.searching {
		x = c.Put(x, y, "Making a new board…  ", tui.Accent.Style())
	} else if m.err != nil {
		x = c.Put(x, y, m.err.Error()+"  ", tui.Bad.Style())
	}
	for _, action := range m.actions() {
		x = c.Put(x, y, action.KeyLabel, tui.Strong.Style())
		x = c.Put(x, y, " "+action.Label+"  ", tui.Quiet.Style())
	}
}
