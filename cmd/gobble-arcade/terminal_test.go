package main

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"gobble/internal/testutil/clitest"
	"gobble/internal/testutil/terminaltest"
)

// start runs gobble-arcade in a terminal of 80x24, with its files under home.
func start(t *testing.T, home string, args ...string) *terminaltest.Terminal {
	t.Helper()
	cmd := exec.Command("gobble-arcade", append(args, "--seed", "test")...)
	for name, value := range clitest.Environment(home) {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	return terminaltest.Start(t, cmd, 80, 24)
}

func expectExit(t *testing.T, s *terminaltest.Terminal, want int) {
	t.Helper()
	if status := s.Wait(); status != want {
		t.Errorf("exit status %d, want %d", status, want)
	}
}

func TestMenuOpensEachGameAndComesBack(t *testing.T) {
	t.Parallel()
	s := start(t, t.TempDir())
	s.WaitFor("GOBBLE ARCADE")
	for keys, text := range map[string]string{
		"1": "Press Space to start", "2": "Yellow 0", "4": "Computer 0", "5": "0/12 home",
	} {
		s.Send(keys)
		s.WaitFor(text)
		s.Send("q")
		s.WaitFor("GOBBLE ARCADE")
	}
	s.Click(s.WaitFor("Bricks"))
	s.WaitFor("Press Space to start")
	s.Send(terminaltest.Esc)
	s.WaitFor("GOBBLE ARCADE")
	s.Send(terminaltest.Up, terminaltest.Enter)
	s.WaitFor("0/12 home")
	s.Send("q", "q")
	expectExit(t, s, 0)
}

func TestBricksHighScoreIsSavedWhenTheGameIsKilled(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	s := start(t, home, "bricks", "--level", "3")
	s.WaitFor("High score 0")
	s.Send(" ")
	// These moves fill the bottom row with the pieces of this seed.
	keys := strings.NewReplacer(
		"<", terminaltest.Left, ">", terminaltest.Right, "^", terminaltest.Up, " ", terminaltest.Enter)
	s.Send(keys.Replace("<<<< ^<<<<< < >>> ^^^>>>>>> "))
	s.WaitFor("30")
	s.Signal(syscall.SIGTERM)
	expectExit(t, s, 130)
	start(t, home, "bricks").WaitFor("High score 30")
}

func TestFourByKeysAndMouse(t *testing.T) {
	t.Parallel()
	for bell, rings := range map[string]int{"--bell=on": 1, "--bell=off": 0} {
		s := start(t, t.TempDir(), "four", bell)
		s.WaitFor("Red to play")
		x, y := s.WaitFor("1     2     3")
		s.Send("1", "1", terminaltest.Right, terminaltest.Enter, terminaltest.Down, "4", "4")
		s.Click(x+12, y-5)
		s.WaitFor("Red wins!")
		s.Resize(40, 12)
		s.WaitFor("│[●]│[●]│[●]│[●]│")
		s.Send("q")
		if expectExit(t, s, 0); s.Bells() != rings {
			t.Errorf("%s: %d bells", bell, s.Bells())
		}
	}
}

func TestFourTakesItsSettingsFromTheFileAndTheFlags(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	path := filepath.Join(home, "club.yaml")
	if err := os.WriteFile(path, []byte("arcade:\n  four: {size: 8x9, computer: hard}\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	s := start(t, home, "four", "--config", path, "--size", "4x4", "--color", "never")
	s.WaitFor("Computer 0")
	s.Send("5")
	s.WaitFor("No column 5")
	s.Send("1")
	// Wait only for text that stays on the screen. On a busy machine "is thinking" may never be drawn.
	s.WaitFor("█     █")
	s.WaitFor("Red to play")
	if strings.Contains(s.Output(), "38;5;") {
		t.Error("there is colour")
	}
}

func TestYellowStaysYellowWithSixteenColours(t *testing.T) {
	t.Parallel()
	cmd := exec.Command("gobble-arcade", "four")
	cmd.Env = []string{"TERM=xterm"}
	s := terminaltest.Start(t, cmd, 80, 24)
	s.WaitFor("Red to play")
	s.Send("1")
	s.WaitFor("Yellow to play")
	if brightYellow := regexp.MustCompile(`\x1b\[(\d+;)*93[;m]`); !brightYellow.MatchString(s.Output()) {
		t.Error("nothing is yellow")
	}
}

func TestJigsawByMouse(t *testing.T) {
	t.Parallel()
	s := start(t, t.TempDir(), "jigsaw", "--pieces", "2")
	clock := regexp.MustCompile(`home  \d+:\d\d`)
	for _, progress := range []string{"0/2 home", "1/2 home"} {
		s.WaitFor(progress)
		// The corner marks give the piece's box, and the hint gives its place.
		s.Send(terminaltest.Tab, "h")
		s.WaitFor("┛")
		s.WaitFor("·")
		// A frame may arrive in parts. The clock is drawn below the hint, so the hint is complete
		// once the clock changes.
		s.WaitGone(clock.FindString(s.WaitUntil("the clock", clock.MatchString)))
		piece, place := boxOf(s.Screen(), "┏┓┗┛"), boxOf(s.Screen(), "·")
		from, to := piece.Min.Add(piece.Max).Div(2), place.Min.Add(place.Max).Div(2)
		s.Send("h")
		s.Press(from.X, from.Y)
		s.Drag(to.X, to.Y)
		s.Release(to.X, to.Y)
		s.WaitGone("┛")
	}
	s.WaitFor("Solved: 2 pieces in ")
	s.Resize(18, 4)
	s.WaitFor("q quit")
	s.Send("r")
	s.WaitFor("Window too small")
	s.Resize(80, 24)
	s.WaitFor("0/2 home")
}

// boxOf returns the bounding box of all the places on a screen where any of chars appears.
func boxOf(screen, chars string) (box image.Rectangle) {
	for y, line := range strings.Split(screen, "\n") {
		for x, char := range []rune(line) {
			if strings.ContainsRune(chars, char) {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}
