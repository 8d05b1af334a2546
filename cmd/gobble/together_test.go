package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	tt "gobble/internal/testutil/terminaltest"
)

func TestTheRefereeResumesAfterTheTerminalIsClosed(t *testing.T) {
	h := newPlayHome(t)
	s := tt.Start(t, h.command("referee mum dad"), 80, 24)
	s.WaitFor("board>")
	press(s, tt.Enter, "left")
	press(s, " ", "Paused")
	press(s, tt.Enter+"plum kate zins wxyq"+tt.Enter+tt.Enter, "mum>")
	press(s, "plate tins"+tt.Enter, "tins: 1 point")
	press(s, tt.Enter+"plate"+tt.Enter, "cancelled, as mum has it too")
	press(s, "?plate"+tt.Enter, "noun:")
	s.Signal(syscall.SIGHUP)
	if status := s.Wait(); status != 130 {
		t.Errorf("got the status %d", status)
	}

	s = tt.Start(t, h.command("referee"), 210, 56)
	s.WaitFor("The best that nobody found")
	press(s, "/strike tins"+tt.Enter, "dad 0, mum 0")
	press(s, "/quit"+tt.Enter, "To go on: gobble referee --tournament")
	if status := s.Wait(); status != 0 {
		t.Errorf("got the status %d", status)
	}
}

func TestShowPausesRingsRevealsAndDeals(t *testing.T) {
	h := newPlayHome(t)
	s := tt.Start(t, h.command("show --timer 1s "+playBoard), 80, 24)
	s.WaitFor("Time is up!")
	press(s, "a", "3 letters")
	s.WaitFor("ATE")
	if strings.Contains(s.Screen(), "KITE") || s.Bells() != 1 {
		t.Errorf("after %d bells:\n%s", s.Bells(), s.Screen())
	}
	press(s, "a", "4 letters")
	s.Send("n")
	s.WaitGone(playBoard)
	press(s, "q", "Same board: gobble show en:")

	s = tt.Start(t, h.command("show --timer 1h --min-words 100"), 210, 56)
	s.WaitFor("left")
	press(s, " ", "Paused")
	if rows := strings.Count(s.Screen(), "▄\n") + strings.Count(s.Screen(), "▄ "); rows == 0 {
		t.Errorf("no cube is drawn:\n%s", s.Screen())
	}
}

func TestShowGoesThroughASheet(t *testing.T) {
	h := newPlayHome(t)
	table := filepath.Join(t.TempDir(), "term.csv")
	if err := os.WriteFile(table, []byte("Week,Word,Clue\n1,the plate,a dish\n2,zebra,stripes\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	command := h.command("show --word-bank clues --lowercase " + playBoard)
	command.Args = append(command.Args, "--puzzles", table)
	s := tt.Start(t, command, 80, 24)
	s.WaitFor("1. a dish (5)")
	press(s, "a", "1 theme word")
	// The board's code has no digits, so a 5 can only be the last step of the path.
	if strings.Contains(s.Screen(), "5") {
		t.Errorf("a path is shown before a word is chosen:\n%s", s.Screen())
	}
	press(s, "\t", "1 the plate · 1 theme word")
	s.WaitFor("5")
}

func TestAChallengeIsSentAndAnswered(t *testing.T) {
	h := newPlayHome(t)
	play := func(args, words, result string) (code string) {
		s := h.startRound(args)
		press(s, words+tt.Ctrl('e'), result)
		s.Send(tt.Esc)
		s.Wait()
		return regexp.MustCompile(`--challenge (\w+)`).FindStringSubmatch(s.Output())[1]
	}
	code := play(playBoard+" --rules classic", "plate tins ", "2 of")
	answer := play("--challenge "+code, "plate kite mute ", "You win, 2 to 1!")
	h.expect("play --challenge "+answer, "Your friend wins, 2 to 1.", "kite (1)", "cancelled\n  plate")
}
