package gamescreen

import (
	"errors"
	"image"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"gobble/internal/game/round"
	"gobble/internal/game/rules"
	"gobble/internal/play/session"
	"gobble/internal/play/tui"
	"gobble/internal/system/terminal"
	"gobble/internal/testutil/languagetest"
	"gobble/internal/words/wordlist"
)

const sampleBoard = "en:pers/latg/sine/ters"

// player drives one game, and is also its Host. A Host method that the tests do not expect panics.
type player struct {
	Host
	t       *testing.T
	model   *model
	game    session.Game
	kept    int
	keepErr error
}

func (p *player) Game() session.Game      { return p.game }
func (p *player) Pane() []session.Setting { return nil }

func (p *player) Keep() error {
	p.kept++
	return p.keepErr
}

func newPlayer(t *testing.T, code string, duration time.Duration) *player {
	b := languagetest.Board(t, code)
	list := wordlist.List{Language: b.Language, Words: languagetest.Builtin(t, b.Language.Code)}
	ruleset := wordlist.Ruleset{Rules: rules.Sets()[0], List: list}
	solution, err := ruleset.Solver().Solve(b)
	if err != nil {
		t.Fatal(err)
	}
	r := round.New(ruleset.Judge(&b), duration, round.Casual())
	p := &player{t: t, game: session.Game{Round: r, Solution: solution, Ruleset: ruleset, Bell: true}}
	p.model = newModel(p, "")
	p.model.Update(terminal.Look{Colour: true})
	p.model.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	return p
}

func key(r rune) tea.KeyPressMsg {
	if r == tea.KeyEnter || r == tea.KeyEscape || r == tea.KeyTab || r > 0x10ffff {
		return tea.KeyPressMsg{Code: r}
	}
	return tea.KeyPressMsg{Code: r, Text: string(r)}
}

func ctrl(r rune) tea.KeyPressMsg { return tea.KeyPressMsg{Code: r, Mod: tea.ModCtrl} }

func (p *player) send(msgs ...tea.Msg) {
	for _, msg := range msgs {
		p.model.Update(msg)
	}
}

func (p *player) typeKeys(text string) {
	for _, r := range text {
		p.send(key(r))
	}
}

// leadsTo reports whether the model answers msg with a command that produces the wanted message.
func (p *player) leadsTo(msg, wanted tea.Msg) bool {
	_, cmd := p.model.Update(msg)
	if cmd == nil {
		return false
	}
	got := cmd()
	batch, _ := got.(tea.BatchMsg)
	for _, cmd := range batch {
		if cmd() == wanted {
			return true
		}
	}
	return batch == nil && got == wanted
}

func (p *player) screen() string { return p.model.draw().String() }

func (p *player) expectOnScreen(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		if !strings.Contains(p.screen(), text) {
			p.t.Errorf("no %q in\n%s", text, p.screen())
		}
	}
}

// visibleLetters reads the cubes off the screen, row by row.
func (p *player) visibleLetters() string {
	l, _ := p.model.layout()
	var letters []rune
	for _, line := range strings.Split(p.screen(), "\n")[l.grid.Area.Min.Y+1 : l.grid.Area.Max.Y-1] {
		for x, r := range []rune(line) {
			if x < l.grid.Area.Max.X && r >= 'A' && r <= 'Z' {
				letters = append(letters, r)
			}
		}
	}
	return string(letters)
}

// slowHost is a host whose search for a board blocks until the test sends it a game.
type slowHost struct {
	*player
	found chan session.Game
}

func (h slowHost) NewBoard() (session.Search, error) {
	return func() func() error {
		game, ok := <-h.found
		return func() error {
			if !ok {
				return errors.New("no such board")
			}
			h.game = game
			return nil
		}
	}, nil
}

func TestTheScreenRespondsWhileABoardIsMade(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPlayer(t, sampleBoard, time.Minute)
		host := slowHost{p, make(chan session.Game, 1)}
		p.model.host = host
		endAndDeal := func() tea.Cmd {
			p.typeKeys("\rtears\r")
			p.send(ctrl('e'))
			_, search := p.model.Update(ctrl('n'))
			return search
		}
		search := endAndDeal()
		<-time.After(2 * time.Second)
		p.send(tui.Tick{}, ctrl('r'))
		p.typeKeys("rat\r?")
		p.expectOnScreen("Making a new board", "0:02", "Esc quit")
		if len(p.game.Round.Words()) != 1 || p.game.Round.Revealed() || !p.leadsTo(key(tea.KeyEscape), tea.QuitMsg{}) {
			t.Errorf("an action other than quitting was possible:\n%s", p.screen())
		}
		host.found <- newPlayer(t, sampleBoard, time.Minute).game
		p.send(search())
		p.expectOnScreen("Enter to start")

		close(host.found)
		p.send(endAndDeal()())
		p.expectOnScreen("no such board", "Score 2", "new board")
	})
}

func TestTimeUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPlayer(t, sampleBoard, 3*time.Minute)
		p.typeKeys("\rtears\r")
		<-time.After(time.Second)
		p.typeKeys("plas")
		p.expectOnScreen("2:59", "✓ tears +2", "PLAS")
		<-time.After(179 * time.Second)
		if !p.leadsTo(tui.Tick{}, terminal.Bell()) || p.kept != 1 {
			t.Errorf("no bell, or kept %d times", p.kept)
		}
		p.typeKeys("ter\r")
		p.expectOnScreen("Time is up!", "Score 2", "Late: 1 word, 5 points", "New high score")

		// Keys that were meant for the round must not quit, reveal the answers or deal a board.
		keys := []tea.Msg{key(tea.KeyEscape), key(tea.KeyEnter), key('?'), ctrl('n'), ctrl('r'), ctrl('d')}
		for _, msg := range keys {
			if p.leadsTo(msg, tea.QuitMsg{}) || p.game.Round.Revealed() {
				t.Errorf("%v dismissed the result", msg)
			}
		}
		<-time.After(lockTime)
		p.typeKeys("?")
		p.expectOnScreen("One step from tears", "2 stare", "plural of rate")
		p.send(key(tea.KeyPgDown), key(tea.KeyPgDown))
		p.expectOnScreen("letters: ")
		if p.typeKeys("sit\r"); len(p.game.Round.Words()) != 2 || p.kept != 1 {
			t.Errorf("after the answers the words are %v, kept %d times", p.game.Round.Words(), p.kept)
		}
		if !p.leadsTo(key('q'), tea.QuitMsg{}) {
			t.Error("q does not quit")
		}
	})
}

func TestARoundCanEndWithoutTheBellAndShowASaveError(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPlayer(t, sampleBoard, time.Minute)
		p.game.Bell, p.keepErr = false, errors.New("no space left on device")
		p.typeKeys("\rtears\r")
		<-time.After(time.Minute)
		if p.leadsTo(tui.Tick{}, terminal.Bell()) {
			t.Error("the bell rang")
		}
		p.expectOnScreen("Score 2", "no space left on device")
	})
}

func TestEveryPauseHidesTheLettersAndStopsTheClock(t *testing.T) {
	tinyWindow := tea.WindowSizeMsg{Width: 20, Height: 8}
	for _, pause := range []tea.Msg{ctrl('p'), key(tea.KeyEscape), terminal.Suspending{}, tinyWindow} {
		synctest.Test(t, func(t *testing.T) {
			p := newPlayer(t, sampleBoard, time.Minute)
			p.send(key(tea.KeyEnter), pause)
			<-time.After(time.Hour)
			if p.send(tea.WindowSizeMsg{Width: 80, Height: 24}); p.visibleLetters() != "" {
				t.Errorf("after %v the letters are %s", pause, p.visibleLetters())
			}
			p.typeKeys("\r")
			p.expectOnScreen("1:00", "type a word")
		})
	}
}

func TestTheLobbyGivesNothingAway(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		one, other := newPlayer(t, sampleBoard, time.Minute), newPlayer(t, "en:q.zz/zzzz/zzzz/zzzt+h", time.Minute)
		frames := map[string]bool{}
		for range 10 {
			<-time.After(300 * time.Millisecond)
			one.send(tui.Tick{}, tea.WindowSizeMsg{Width: 120, Height: 40})
			other.send(tui.Tick{}, tea.WindowSizeMsg{Width: 120, Height: 40})
			if frames[one.screen()] = true; one.screen() != other.screen() {
				t.Fatalf("two boards differ:\n%s\n%s", one.screen(), other.screen())
			}
		}
		if len(frames) < 2 {
			t.Error("nothing moves")
		}
	})
}

func TestTurning(t *testing.T) {
	p := newPlayer(t, "en:abc/def", time.Minute)
	p.send(terminal.Look{}, tea.WindowSizeMsg{Width: 80, Height: 18})
	p.typeKeys("\r")
	for _, want := range []string{"DAEBFC", "FEDCBA", "CFBEAD", "ABCDEF"} {
		if p.typeKeys("\t"); p.visibleLetters() != want {
			t.Errorf("turned to %s, want %s", p.visibleLetters(), want)
		}
	}
}

func TestDraggingGoesDiagonallyAndCanUndoAStep(t *testing.T) {
	p := newPlayer(t, sampleBoard, time.Minute)
	p.typeKeys("\r\t")
	l, _ := p.model.layout()
	at := l.grid.CubeCentre(0)
	p.send(tea.MouseClickMsg{X: at.X, Y: at.Y, Button: tea.MouseLeft})
	for _, cell := range []int{5, 10, 15, 10} {
		for from, step := at, 1; step <= 8; step++ {
			at = from.Add(l.grid.CubeCentre(cell).Sub(from).Mul(step).Div(8))
			p.send(tea.MouseMotionMsg{X: at.X, Y: at.Y, Button: tea.MouseLeft})
		}
	}
	if p.send(tea.MouseReleaseMsg{}); p.model.entry.word != "pan" {
		t.Errorf("the word is %q", p.model.entry.word)
	}
	p.send(tea.MouseClickMsg{X: at.X, Y: at.Y, Button: tea.MouseLeft}, tea.MouseReleaseMsg{})
	if p.model.entry.word != "pa" {
		t.Errorf("a click on the last cube leaves %q", p.model.entry.word)
	}
}

func TestTheListScrollsToTheChosenWord(t *testing.T) {
	p := newPlayer(t, sampleBoard, round.Untimed)
	p.typeKeys("\r")
	for _, word := range p.game.Solution.List[:60] {
		p.typeKeys(word.Key + " ")
	}
	oldest := " " + p.game.Solution.List[0].Spelling + " ×"
	if strings.Contains(p.screen(), oldest) {
		t.Fatal("the list is too short to scroll")
	}
	p.send(key(tea.KeyDown), key(tea.KeyEnd), key(tea.KeyRight))
	p.expectOnScreen(oldest)
	p.send(key(tea.KeyDelete))
	p.expectOnScreen(p.game.Solution.List[0].Spelling+": removed", "59 words")
}

func TestATournamentGameGivesNoHintsOrAnswers(t *testing.T) {
	p := newPlayer(t, sampleBoard, round.Untimed)
	p.game.Entered = true
	p.game.Round = round.New(p.game.Ruleset.Judge(&p.game.Solution.Board), round.Untimed, round.Permissions{})
	p.model.reload(nil)
	p.typeKeys("\r?")
	p.send(ctrl('e'), ctrl('n'), ctrl('r'))
	p.typeKeys("?tears\r")
	if r := p.game.Round; r.Hints() > 0 || r.Revealed() || len(r.Words()) > 0 {
		t.Errorf("%d hints, revealed %v, words %v", r.Hints(), r.Revealed(), r.Words())
	}
}

func TestLayoutFitsOrAsksForAWindowThatDoes(t *testing.T) {
	const sixBySix = "en:abcdef/ghijkl/mnopqr/stuvwx/yzabcd/efghij"
	for _, code := range []string{"en:a", "en:abcdefgh", "en:a/b/c/d/e/f", sampleBoard, sixBySix} {
		m := newPlayer(t, code, time.Minute).model
		for size := range 130 * 60 {
			m.window, m.look.Colour = image.Pt(size%130, size/130), size%3 > 0
			l, fits := m.layout()
			inWindow := l.grid.Area.Union(l.panel).Union(l.footer).In(image.Rectangle{Max: m.window})
			switch {
			case fits && (!inWindow || l.grid.Area.Overlaps(l.panel) || l.panel.Overlaps(l.footer)):
				t.Fatalf("%s in %v: %+v", code, m.window, l)
			case !fits && m.window.X >= 80 && m.window.Y >= 24:
				t.Fatalf("%s does not fit %v", code, m.window)
			case !fits:
				m.window = l.whole.Size()
				if _, fits := m.layout(); !fits {
					t.Fatalf("%s asks for %v, and does not fit it", code, m.window)
				}
			}
		}
	}
}

func TestTheLongestFooterIsWholeAtEveryWidth(t *testing.T) {
	p := newPlayer(t, sampleBoard, time.Minute)
	p.typeKeys("\rtesl\r")
	p.send(ctrl('e'), key(tea.KeyDown))
	for width := 30; width < 100; width++ {
		p.send(tea.WindowSizeMsg{Width: width, Height: 24})
		p.expectOnScreen("Enter allow", "? missed words", "Ctrl-N new board", "Ctrl-R same board", "Esc quit")
	}
}
