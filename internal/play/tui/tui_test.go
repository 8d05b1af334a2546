package tui

import (
	"errors"
	"image"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"gobble/internal/game/round"
	"gobble/internal/game/rules"
	"gobble/internal/play/session"
	"gobble/internal/system/terminal"
	"gobble/internal/testutil/languagetest"
	"gobble/internal/words/wordlist"
)

const famous = "en:pers/latg/sine/ters"

// player plays one game, and is its host too. A call that it does not expect panics.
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
	terms := wordlist.Terms{Rules: rules.Sets()[0], List: wordlist.List{Language: b.Language, Words: languagetest.Builtin(t, b.Language.Code)}}
	solution, err := terms.Solver().Solve(b)
	if err != nil {
		t.Fatal(err)
	}
	p := &player{t: t, game: session.Game{Round: round.New(terms.Judge(&b), duration, round.Casual()), Solution: solution, Terms: terms, Bell: true}}
	p.model = newModel(p)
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

func (p *player) keys(text string) {
	for _, r := range text {
		p.send(key(r))
	}
}

// causes reports whether a message makes the model ask for another.
func (p *player) causes(msg, wanted tea.Msg) bool {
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

func (p *player) sees(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		if !strings.Contains(p.screen(), text) {
			p.t.Errorf("no %q in\n%s", text, p.screen())
		}
	}
}

// letters reads the cubes off the screen, row by row.
func (p *player) letters() string {
	l, _ := p.model.layout()
	var letters []rune
	for _, line := range strings.Split(p.screen(), "\n")[l.ring.Min.Y+1 : l.ring.Max.Y-1] {
		for x, r := range []rune(line) {
			if x < l.ring.Max.X && r >= 'A' && r <= 'Z' {
				letters = append(letters, r)
			}
		}
	}
	return string(letters)
}

// slowHost finds a board only when it is given one.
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

func TestScreenLivesWhileABoardIsMade(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPlayer(t, famous, time.Minute)
		host := slowHost{p, make(chan session.Game, 1)}
		p.model.host = host
		endAndDeal := func() tea.Cmd {
			p.keys("\rtears\r")
			p.send(ctrl('e'))
			_, search := p.model.Update(ctrl('n'))
			return search
		}
		search := endAndDeal()
		<-time.After(2 * time.Second)
		p.send(tick{}, ctrl('r'))
		p.keys("rat\r?")
		p.sees("Making a new board", "0:02", "Esc quit")
		if len(p.game.Round.Words()) != 1 || p.game.Round.Revealed() || !p.causes(key(tea.KeyEscape), tea.QuitMsg{}) {
			t.Errorf("leaving is not all that can be done:\n%s", p.screen())
		}
		host.found <- newPlayer(t, famous, time.Minute).game
		p.send(search())
		p.sees("Enter to start")

		close(host.found)
		p.send(endAndDeal()())
		p.sees("no such board", "Score 2", "new board")
	})
}

func TestGreysStandOutFromTheBackgroundAmongSixteenColours(t *testing.T) {
	for light, background := range map[bool]ansi.BasicColor{false: ansi.Black, true: ansi.BrightWhite} {
		if ansi.Convert16(spentColour(terminal.Look{Colour: true, Basic: true, Light: light})) == background {
			t.Errorf("light %v: the timer's track cannot be seen", light)
		}
	}
}

func TestTimeUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPlayer(t, famous, 3*time.Minute)
		p.keys("\rtears\r")
		<-time.After(time.Second)
		p.keys("plas")
		p.sees("2:59", "✓ tears +2", "PLAS")
		<-time.After(179 * time.Second)
		if !p.causes(tick{}, terminal.Bell()) || p.kept != 1 {
			t.Errorf("no bell, or kept %d times", p.kept)
		}
		p.keys("ter\r")
		p.sees("Time is up!", "Score 2", "Late: 1 word, 5 points", "New high score")

		// Keys meant for the round neither leave, reveal nor deal.
		for _, msg := range []tea.Msg{key(tea.KeyEscape), key(tea.KeyEnter), key('?'), ctrl('n'), ctrl('r'), ctrl('d')} {
			if p.causes(msg, tea.QuitMsg{}) || p.game.Round.Revealed() {
				t.Errorf("%v dismissed the result", msg)
			}
		}
		<-time.After(guardTime)
		p.keys("?")
		p.sees("11 letters: ", "the application of plaster")
		if p.keys("sit\r"); len(p.game.Round.Words()) != 2 || p.kept != 1 {
			t.Errorf("after the answers the words are %v, kept %d times", p.game.Round.Words(), p.kept)
		}
		if !p.causes(key('q'), tea.QuitMsg{}) {
			t.Error("q does not quit")
		}
	})
}

func TestSilentEndWithAWarning(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPlayer(t, famous, time.Minute)
		p.game.Bell, p.keepErr = false, errors.New("no space left on device")
		p.keys("\rtears\r")
		<-time.After(time.Minute)
		if p.causes(tick{}, terminal.Bell()) {
			t.Error("the bell rang")
		}
		p.sees("Score 2", "no space left on device")
	})
}

func TestEveryPauseHidesTheLettersAndStopsTheClock(t *testing.T) {
	for _, pause := range []tea.Msg{ctrl('p'), key(tea.KeyEscape), terminal.Suspending{}, tea.WindowSizeMsg{Width: 20, Height: 8}} {
		synctest.Test(t, func(t *testing.T) {
			p := newPlayer(t, famous, time.Minute)
			p.send(key(tea.KeyEnter), pause)
			<-time.After(time.Hour)
			if p.send(tea.WindowSizeMsg{Width: 80, Height: 24}); p.letters() != "" {
				t.Errorf("after %v the letters are %s", pause, p.letters())
			}
			p.keys("\r")
			p.sees("1:00", "type a word")
		})
	}
}

func TestTheLobbyGivesNothingAway(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		one, other := newPlayer(t, famous, time.Minute), newPlayer(t, "en:q.zz/zzzz/zzzz/zzzt+h", time.Minute)
		frames := map[string]bool{}
		for range 10 {
			<-time.After(300 * time.Millisecond)
			one.send(tick{}, tea.WindowSizeMsg{Width: 120, Height: 40})
			other.send(tick{}, tea.WindowSizeMsg{Width: 120, Height: 40})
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
	p.keys("\r")
	for _, want := range []string{"DAEBFC", "FEDCBA", "CFBEAD", "ABCDEF"} {
		if p.keys("\t"); p.letters() != want {
			t.Errorf("turned to %s, want %s", p.letters(), want)
		}
	}
}

func TestDraggingCutsCornersAndStepsBack(t *testing.T) {
	p := newPlayer(t, famous, time.Minute)
	p.keys("\r\t")
	l, _ := p.model.layout()
	at := l.face(0)
	p.send(tea.MouseClickMsg{X: at.X, Y: at.Y, Button: tea.MouseLeft})
	for _, cell := range []int{5, 10, 15, 10} {
		for from, step := at, 1; step <= 8; step++ {
			at = from.Add(l.face(cell).Sub(from).Mul(step).Div(8))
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
	p := newPlayer(t, famous, round.Untimed)
	p.keys("\r")
	for _, word := range p.game.Solution.List[:60] {
		p.keys(word.Key + " ")
	}
	oldest := " " + p.game.Solution.List[0].Spelling + " ×"
	if strings.Contains(p.screen(), oldest) {
		t.Fatal("the list is too short to scroll")
	}
	p.send(key(tea.KeyDown), key(tea.KeyEnd), key(tea.KeyRight))
	p.sees(oldest)
	p.send(key(tea.KeyDelete))
	p.sees(p.game.Solution.List[0].Spelling+": removed", "59 words")
}

func TestFixedGameGivesNothingAway(t *testing.T) {
	p := newPlayer(t, famous, round.Untimed)
	p.game.Round, p.game.Entered = round.New(p.game.Terms.Judge(&p.game.Solution.Board), round.Untimed, round.Allows{}), true
	p.model.load(nil)
	p.keys("\r?")
	p.send(ctrl('e'), ctrl('n'), ctrl('r'))
	p.keys("?tears\r")
	if r := p.game.Round; r.Hints() > 0 || r.Revealed() || len(r.Words()) > 0 {
		t.Errorf("%d hints, revealed %v, words %v", r.Hints(), r.Revealed(), r.Words())
	}
}

func TestLayoutFitsOrAsksForAWindowThatDoes(t *testing.T) {
	for _, code := range []string{"en:a", "en:abcdefgh", "en:a/b/c/d/e/f", famous, "en:abcdef/ghijkl/mnopqr/stuvwx/yzabcd/efghij"} {
		m := newPlayer(t, code, time.Minute).model
		for size := range 130 * 60 {
			m.window, m.look.Colour = image.Pt(size%130, size/130), size%3 > 0
			l, fits := m.layout()
			switch {
			case fits && (!l.ring.Union(l.panel).Union(l.footer).In(image.Rectangle{Max: m.window}) || l.ring.Overlaps(l.panel) || l.panel.Overlaps(l.footer)):
				t.Fatalf("%s in %v: %+v", code, m.window, l)
			case !fits && m.window.X >= 80 && m.window.Y >= 24:
				t.Fatalf("%s does not fit %v", code, m.window)
			case !fits:
				m.window = l.all.Size()
				if _, fits := m.layout(); !fits {
					t.Fatalf("%s asks for %v, and does not fit it", code, m.window)
				}
			}
		}
	}
}

func TestTheLongestFooterIsWholeAtEveryWidth(t *testing.T) {
	p := newPlayer(t, famous, time.Minute)
	p.keys("\rtesl\r")
	p.send(ctrl('e'), key(tea.KeyDown))
	for width := 30; width < 100; width++ {
		p.send(tea.WindowSizeMsg{Width: width, Height: 24})
		p.sees("Enter allow", "? missed words", "Ctrl-N new board", "Ctrl-R same board", "Esc quit")
	}
}

func TestCubesDifferEvenIn16Colours(t *testing.T) {
	faces := map[ansi.BasicColor]bool{}
	for tone := range bad + 1 {
		faces[ansi.Convert16(tone.cube(terminal.Look{Colour: true, Basic: true}).face)] = true
	}
	if len(faces) != int(bad+1) {
		t.Errorf("the faces are only %v", faces)
	}
}

func TestEveryBuiltInLetterIsDrawnBigAndItsOwnWay(t *testing.T) {
	drawn := map[string]rune{"": 0}
	fi := languagetest.Language(t, "fi")
	for _, letter := range fi.Capitals(string(fi.Alphabet())) {
		if other, taken := drawn[bigLetter(string(letter))]; taken {
			t.Errorf("%q is drawn as %q", letter, other)
		}
		drawn[bigLetter(string(letter))] = letter
	}
}
