package terminal_test

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/rogpeppe/go-internal/testscript"

	"gobble/internal/system/console"
	"gobble/internal/system/terminal"
	"gobble/internal/testutil/terminaltest"
)

// probe is a model that shows the last event that it received.
type probe struct {
	width, height int
	last          string
}

func (p probe) Init() tea.Cmd { return nil }

func (p probe) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		p.width, p.height = msg.Width, msg.Height
	case terminal.Suspending:
		p.last = "suspending"
	case tea.MouseClickMsg:
		p.last = fmt.Sprintf("click %d,%d", msg.X, msg.Y)
	case tea.KeyPressMsg:
		p.last = "key " + msg.String()
		switch msg.String() {
		case "q":
			return p, tea.Quit
		case "b":
			return p, terminal.Bell
		case "p":
			panic("on purpose")
		}
	}
	return p, nil
}

func (p probe) View() tea.View {
	canvas := terminal.NewCanvas(p.width, p.height)
	text := fmt.Sprintf("window %dx%d %s", p.width, p.height, p.last)
	canvas.Put(0, 0, text, terminal.Style{Fg: terminal.RGB(0xff0000)})
	return canvas.View()
}

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"probe": func() {
		c := console.System("probe")
		os.Exit(c.Run(func() error {
			final, err := terminal.Run(c, probe{})
			fmt.Println("saved", final.(probe).last)
			return err
		}))
	}})
}

func start(t *testing.T, env ...string) *terminaltest.Terminal {
	t.Parallel()
	cmd := exec.Command("probe")
	cmd.Env = append([]string{"GORACE=atexit_sleep_ms=0"}, env...)
	s := terminaltest.Start(t, cmd, 60, 10)
	s.WaitFor("window 60x10")
	return s
}

func TestEveryEndingRestoresTheTerminal(t *testing.T) {
	for name, c := range map[string]struct {
		key    string
		signal os.Signal
		status int
	}{
		"quit":      {key: "q"},
		"panic":     {key: "p", status: 1},
		"ctrl-c":    {key: terminaltest.Ctrl('c'), status: 130},
		"terminate": {signal: syscall.SIGTERM, status: 130},
		"hang-up":   {signal: syscall.SIGHUP, status: 130},
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t)
			if s.Restored() == nil {
				t.Error("the program never changed the terminal's modes")
			}
			if s.Send(c.key); c.signal != nil {
				s.Signal(c.signal)
			}
			if status := s.Wait(); status != c.status {
				t.Errorf("status %d, want %d", status, c.status)
			}
			s.WaitFor("saved")
		})
	}
}

func TestEvents(t *testing.T) {
	s := start(t)
	s.Click(7, 3)
	s.WaitFor("click 7,3")
	s.Resize(50, 8)
	s.WaitFor("window 50x8")
	s.Send("b")
	s.WaitUntil("the bell", func(string) bool { return s.Bells() == 1 })
	// Without a shell to resume it, the program is told of Ctrl-Z but keeps running.
	s.Send(terminaltest.Ctrl('z'))
	s.WaitFor("suspending")
	s.Send("ä")
	s.WaitFor("key ä")
}

func TestSuspendUnderAShell(t *testing.T) {
	t.Parallel()
	s := terminaltest.Start(t, exec.Command("sh", "-mc", "probe; echo back in the shell; read line; fg"), 60, 10)
	s.WaitFor("window 60x10")
	s.Send(terminaltest.Ctrl('z'))
	s.WaitFor("back in the shell")
	if err := s.Restored(); err != nil {
		t.Error(err)
	}
	s.Send(terminaltest.Enter)
	s.WaitFor("window 60x10 suspending")
	s.Send("q")
	if status := s.Wait(); status != 0 {
		t.Errorf("status %d", status)
	}
}

func TestNoColour(t *testing.T) {
	for env, want := range map[string]bool{"NO_COLOR=": true, "NO_COLOR=please": false} {
		t.Run(env, func(t *testing.T) {
			if got := strings.Contains(start(t, env).Output(), "38;5;"); got != want {
				t.Errorf("colour is %v, want %v", got, want)
			}
		})
	}
}

func TestCanvasClipsTextAndDropsControlCharacters(t *testing.T) {
	c := terminal.NewCanvas(6, 3)
	c.Fill(image.Rect(-2, -2, 9, 9), '.', terminal.Style{})
	if end := c.Put(-1, 0, "xä\x1b字bcdef", terminal.Style{}); end != 8 {
		t.Errorf("the text ends at %d, want 8", end)
	}
	c.Centre(3, 1, "ab", terminal.Style{})
	c.Put(5, 2, "字", terminal.Style{})
	c.Put(0, 3, "below", terminal.Style{})
	if got, want := c.String(), "ä字bcd\n..ab..\n......"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
