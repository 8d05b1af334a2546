package view

import (
	"errors"
	"image"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"gobble/internal/arcade/four"
	"gobble/internal/arcade/picture"
	"gobble/internal/base/seeded"
	"gobble/internal/system/terminal"
)

// player drives a model as Bubble Tea would, on synctest's clock and without colour.
type player struct {
	t        *testing.T
	model    *model
	messages chan tea.Msg
	bells    int
}

func simulate(t *testing.T, m *model, script func(p *player)) {
	synctest.Test(t, func(t *testing.T) {
		m.window.bell = true
		p := &player{t: t, model: m, messages: make(chan tea.Msg, 10000)}
		p.resize(80, 24)
		script(p)
		time.Sleep(time.Hour) // lets the last ticks arrive
	})
}

func (p *player) start(cmd tea.Cmd) {
	if cmd != nil {
		go func() { p.messages <- cmd() }()
	}
}

func (p *player) handle(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.BatchMsg:
		for _, cmd := range msg {
			p.start(cmd)
		}
	case tea.RawMsg:
		p.bells++
	default:
		_, cmd := p.model.Update(msg)
		p.start(cmd)
	}
}

// send handles a message, and then every message that follows from it without a delay.
func (p *player) send(msg tea.Msg) {
	p.handle(msg)
	for synctest.Wait(); len(p.messages) > 0; synctest.Wait() {
		p.handle(<-p.messages)
	}
}

func (p *player) wait(d time.Duration) {
	for end := time.After(d); ; {
		select {
		case msg := <-p.messages:
			p.handle(msg)
		case <-end:
			p.send(nil)
			return
		}
	}
}

func (p *player) resize(width, height int) { p.send(tea.WindowSizeMsg{Width: width, Height: height}) }

// press presses keys by name, such as "space left 4".
func (p *player) press(keys string) {
	for key := range strings.FieldsSeq(keys) {
		p.send(tea.KeyPressMsg{Text: key})
	}
}

func (p *player) screen() string { return p.model.canvas().String() }

func (p *player) sees(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		if !strings.Contains(p.screen(), text) {
			p.t.Fatalf("%q is not on the screen:\n%s", text, p.screen())
		}
	}
}

// rowOf returns the first screen row that contains text, or -1.
func (p *player) rowOf(text string) int {
	lines := strings.Split(p.screen(), "\n")
	return slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, text) })
}

func newBricks() *Bricks {
	return &Bricks{Random: seeded.New("test"), FirstLevel: 1, SaveHighScore: func(int) error { return nil }}
}

func newFour(rows, cols int, computer four.Skill) *Four {
	return &Four{Match: four.NewMatch(rows, cols), Computer: computer}
}

func newJigsaw(pieces int) *Jigsaw { return &Jigsaw{Picture: picture.Crocodile(), Pieces: pieces} }

func TestEveryScreenWorksAtAnyWindowSize(t *testing.T) {
	for _, m := range []*model{
		{game: newBricks()}, {game: newFour(10, 10, four.Easy)}, {game: newJigsaw(5)},
		{menu: &menu{choices: []Choice{{Name: "Four", Open: func() (Game, error) { return newFour(4, 4, ""), nil }}}}},
	} {
		simulate(t, m, func(p *player) {
			sizes := []image.Point{{0, 0}, {1, 1}, {200, 2}, {3, 70}, {20, 6}, {34, 19}, {41, 17}, {190, 55}, {0, 0}}
			for i, size := range sizes {
				p.send(terminal.Look{Colour: i%2 == 0})
				p.resize(size.X, size.Y)
				for _, key := range []string{"h", "space", "tab", "left", "0", "enter", "r"} {
					p.press(key)
					p.send(tea.MouseClickMsg{X: size.X / 2, Y: size.Y - 1, Button: tea.MouseLeft})
					screen := p.screen()
					usable := strings.Contains(screen, "q quit") || strings.Contains(screen, "too small")
					if size.X >= 20 && size.Y >= 6 && !usable {
						p.t.Fatalf("at %v:\n%s", size, screen)
					}
				}
			}
		})
	}
}

func TestAGameThatCannotOpenEndsTheMenu(t *testing.T) {
	broken := errors.New("broken")
	m := &model{menu: &menu{choices: []Choice{{Name: "Bricks", Open: func() (Game, error) { return nil, broken }}}}}
	simulate(t, m, func(p *player) {
		if p.press("1 1"); !errors.Is(m.err, broken) {
			p.t.Errorf("the error is %v", m.err)
		}
	})
}

func BenchmarkFrame(b *testing.B) {
	for name, game := range map[string]Game{"four": newFour(6, 7, ""), "jigsaw": newJigsaw(100)} {
		b.Run(name, func(b *testing.B) {
			m := &model{window: window{look: terminal.Look{Colour: true}}, game: game}
			m.Update(tea.WindowSizeMsg{Width: 200, Height: 55})
			for b.Loop() {
				m.View()
			}
		})
	}
}
