package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"gobble/internal/testutil/clitest"
	tt "gobble/internal/testutil/terminaltest"
)

// playBoard has no letter twice, so each letter identifies one tile.
const playBoard = "en:plum/kate/zins/wxyq"

// playHome is a player's home folder, in which commands run.
type playHome struct {
	t   *testing.T
	dir string
	env []string
}

func newPlayHome(t *testing.T) *playHome {
	t.Parallel()
	h := &playHome{t: t, dir: t.TempDir()}
	for name, value := range clitest.Environment(h.dir) {
		h.env = append(h.env, name+"="+value)
	}
	return h
}

func (h *playHome) command(args string) *exec.Cmd {
	cmd := exec.Command("gobble", strings.Fields(args)...)
	cmd.Dir, cmd.Env = h.dir, h.env
	return cmd
}

// openStartScreen runs the game in a window of 80x24, and waits for its start screen.
func (h *playHome) openStartScreen(args string) *tt.Terminal {
	h.t.Helper()
	s := tt.Start(h.t, h.command("play "+args), 80, 24)
	s.WaitFor("Enter to start")
	return s
}

func (h *playHome) startRound(args string) *tt.Terminal {
	h.t.Helper()
	s := h.openStartScreen(args)
	press(s, tt.Enter, "type a word")
	return s
}

// expect runs a command, and checks that its output contains each of texts. A text that starts with "!" must not
// appear.
func (h *playHome) expect(args string, texts ...string) {
	h.t.Helper()
	out, err := h.command(args).CombinedOutput()
	for _, text := range texts {
		text, unwanted := strings.CutPrefix(text, "!")
		if err != nil || strings.Contains(string(out), text) == unwanted {
			h.t.Errorf("gobble %s (%v) is wrong about %q:\n%s", args, err, text, out)
		}
	}
}

func (h *playHome) write(name, text string) {
	h.t.Helper()
	path := filepath.Join(h.dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		h.t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		h.t.Fatal(err)
	}
}

// quit sends keys, and checks that the program then exits with the given status.
func (h *playHome) quit(s *tt.Terminal, keys string, status int) {
	h.t.Helper()
	if s.Send(keys); s.Wait() != status {
		h.t.Errorf("status %d, want %d:\n%s", s.Wait(), status, s.Screen())
	}
}

// press sends keys, and waits for each text of then to appear.
func press(s *tt.Terminal, keys string, then ...string) {
	s.Send(keys)
	for _, text := range then {
		s.WaitFor(text)
	}
}

func TestPlayByKeys(t *testing.T) {
	h := newPlayHome(t)
	s := h.startRound(playBoard + " --save ann.txt")
	press(s, "plates\r", "✓ plates +3", "Score 3 · 1 word")
	press(s, "plates\r", "already found")
	press(s, "at\r", "too short")
	press(s, "zebra\r", "not on the board")
	press(s, "plu"+tt.Backspace+"ant", "PLANT")
	press(s, tt.Esc, "type a word")
	press(s, "mute tan\r", "Score 5 · 3 words")
	press(s, tt.Down+tt.Delete, "tan: removed", "Score 4 · 2 words")
	press(s, tt.Ctrl('e'), "Round over", "New high score")
	press(s, "plant\r", "Late: 1 word, 2 points")
	press(s, "?", "missed", "One step from mute", "present tense of mute")
	press(s, "r", "Replay: no high score")
	h.expect("score --board "+playBoard+" ann.txt", "ann\t4")
	press(s, "\rplates plants\r"+tt.Ctrl('e'), "Score 6")
	h.quit(s, tt.Esc, 0)
	s.WaitFor("Same board: gobble play " + playBoard + " --duration 3:00 --rules gobble")
	h.expect("stats -f json", `"rounds":2,`, `"rounds":1,"points":4,`)
	h.expect("stats --history -f json", `"words":["plates","mute"],"late":["plant"]`)
}

func TestPlayByMouse(t *testing.T) {
	s := newPlayHome(t).openStartScreen(playBoard)
	s.Click(s.WaitFor("Enter to start"))
	s.WaitFor("type a word")
	left, top := s.WaitFor("P       L")
	_, second := s.WaitFor("K       A")
	touch := func(act func(x, y int), letters string) {
		for _, letter := range letters {
			cell := strings.IndexRune("PLUMKATEZINSW", letter)
			act(left+cell%4*len("P       "), top+cell/4*(second-top))
		}
	}
	touch(s.Click, "PLW")
	s.WaitFor("must touch")
	touch(s.Click, "PATE")
	s.WaitFor("PLATE")
	s.Click(s.WaitFor("✓"))
	s.WaitFor("plate +2")

	touch(s.Press, "T")
	touch(s.Drag, "AN")
	touch(s.Release, "N")
	s.WaitFor("TAN")
	s.Click(s.WaitFor("✗"))
	s.WaitFor("type a word")
	s.Click(s.WaitFor("×"))
	s.WaitFor("Score 0 · 0 words")
}

func TestPlayAdaptsToTheWindowSize(t *testing.T) {
	s := newPlayHome(t).startRound("fi:älykäs/abdefg/hijmno/prtuvö/aaaaaa/iiiiii")
	press(s, "älykäs\r", "älykäs +3")
	s.Resize(30, 10)
	s.WaitFor("Window too small")
	s.Resize(45, 50)
	_, panel := s.WaitFor("Paused")
	if _, button := s.WaitFor("Enter to go on"); panel < button {
		t.Errorf("in a tall window the panel is not below the board:\n%s", s.Screen())
	}
	press(s, tt.Enter, "Ö", "Score 3")
}

func TestSettingsPaneSaves(t *testing.T) {
	h := newPlayHome(t)
	h.write("config/gobble/config.yaml", "# mine\nbell: off\n")
	h.env = append(h.env, "GOBBLE_SIZE=3")
	s := h.openStartScreen("--duration 100")
	press(s, tt.Left, "‹ 1:30")
	press(s, tt.Down+tt.Right, "‹ Finnish")
	press(s, tt.Down+tt.Right+tt.Right, "‹ 5x5")
	s.Resize(56, 17)
	s.WaitGone("Make words")
	press(s, tt.Right, "6x6 needs a bigger window", "‹ 5x5")
	s.Resize(80, 24)
	press(s, tt.Down+tt.Right, "‹ classic")
	press(s, tt.Down+tt.Right, "‹ players decide")
	press(s, tt.Enter+tt.Ctrl('e'), "Round over")
	h.quit(s, tt.Esc, 0)
	h.expect("stats --history", "fi\t5x5\t90\tclassic\t3\t\tnone")
	const want = "# mine\nbell: off\nduration: 1:30\nlanguage: fi\nsize: 5x5\nrules: classic\ndict.fi: none\n"
	if got, _ := os.ReadFile(filepath.Join(h.dir, "config/gobble/config.yaml")); string(got) != want {
		t.Errorf("the file is\n%s", got)
	}
}

func TestSettingsPaneKeepsOwnWordList(t *testing.T) {
	h := newPlayHome(t)
	h.write("club.txt", "plum\n")
	h.expect("config set dict club.txt", "!gobble:")
	s := h.openStartScreen(playBoard)
	press(s, tt.Up+tt.Right, "the players decide")
	h.expect("config get dict", "club.txt")
	press(s, tt.Right, "club.txt")
}

func TestHouseWordIsRemembered(t *testing.T) {
	for _, env := range []string{"GOBBLE_ALLOW=", "GOBBLE_ALLOW=none"} {
		t.Run(env, func(t *testing.T) {
			h := newPlayHome(t)
			h.write("club.txt", "zint\n")
			h.expect("config set allow club.txt", "!gobble:")
			h.env = append(h.env, env)
			s := h.startRound(playBoard)
			press(s, "klut\r", "not in the word list")
			press(s, tt.Ctrl('e')+tt.Down+tt.Enter, "klut is a house word", "Score 1")
			press(s, tt.Ctrl('r')+"\rklut\r", "klut +1")
			h.quit(s, tt.Ctrl('c'), 130)
			h.env = h.env[:len(h.env)-1]
			h.expect("solve "+playBoard, "klut\n", "zint\n")
			h.expect("stats -f json", `"rounds":1,"points":1,`)
		})
	}
}

func TestTheBoardAfterTheDailyOneUsesThePlayersSettings(t *testing.T) {
	h := newPlayHome(t)
	h.env = append(h.env, "GOBBLE_SIZE=5")
	s := h.startRound("--daily --lang fi")
	press(s, tt.Ctrl('e'), "Daily streak 1 day")
	press(s, tt.Ctrl('n'), "Enter to start", "5x5", "Finnish")
	h.quit(s, tt.Esc, 0)
	s.WaitFor("Same board: gobble play --daily=")
}

func TestNewBoardIsTheNextInTheSeededSeries(t *testing.T) {
	h := newPlayHome(t)
	const order = "--seed 1 --min-words 200"
	next, err := h.command("generate --skip 1 " + order).Output()
	if err != nil {
		t.Fatal(err)
	}
	s := h.startRound(order)
	press(s, tt.Ctrl('e')+tt.Ctrl('n'), "Enter to start")
	press(s, tt.Enter+tt.Ctrl('e'), "Round over")
	// Quit while the third board is being generated.
	h.quit(s, tt.Ctrl('n')+tt.Ctrl('c'), 130)
	s.WaitFor("Same board: gobble play " + strings.TrimSpace(string(next)))
}

func TestHangUpSavesTheWordsButNoRound(t *testing.T) {
	h := newPlayHome(t)
	s := h.startRound(playBoard + " --save ann.txt")
	press(s, "plates\r", "+3")
	s.Signal(syscall.SIGHUP)
	h.quit(s, "", 130)
	h.expect("score --board "+playBoard+" ann.txt", "ann\t3")
	h.expect("stats -f text", "No rounds yet")
}

func TestHistoryThatCannotBeWrittenStillShowsTheResult(t *testing.T) {
	h := newPlayHome(t)
	h.write("data", "a file where the folder should be")
	s := h.startRound(playBoard)
	press(s, "plates\r"+tt.Ctrl('e'), "Score 3", "not added to the history")
	h.quit(s, tt.Esc, 0)
	s.WaitFor("You scored 3 points")
	s.WaitFor("not added to the history")
}

func TestTournamentRoundOnScreen(t *testing.T) {
	h := newPlayHome(t)
	h.expect("tournament new club --players ann,bob --rounds 1 --seed 1", "!gobble:")
	// Quitting before the start does not use up the player's turn.
	h.quit(h.openStartScreen("--tournament club --player ann"), tt.Esc, 0)
	s := h.startRound("--tournament club --player ann")
	press(s, tt.Ctrl('e'), "Round 1, ann", "Round over", "Esc quit")
	if strings.Contains(s.Screen(), "missed") || strings.Contains(s.Screen(), "board") {
		t.Errorf("the screen offers more than quitting:\n%s", s.Screen())
	}
	h.quit(s, tt.Esc, 0)
	s.WaitFor("filed 0 words")
}

func TestPlainModeSetsNoTerminalModes(t *testing.T) {
	h := newPlayHome(t)
	s := tt.Start(t, h.command("play --plain "+playBoard), 80, 24)
	press(s, "plates\r", "plates: 3 points")
	if h.quit(s, tt.Ctrl('c'), 130); strings.Contains(s.Output(), "\x1b[?") {
		t.Errorf("a terminal mode was set: %q", s.Output())
	}
}

func TestAHintNamesTheStartOfAWord(t *testing.T) {
	h := newPlayHome(t)
	s := h.startRound(playBoard + " --untimed")
	press(s, "?", "Hint: ")
	h.quit(s, tt.Ctrl('c'), 130)
	s.WaitFor("1 hint.")
}

func TestSolveAsksAPersonForTheRows(t *testing.T) {
	h := newPlayHome(t)
	s := tt.Start(t, h.command("solve -f summary"), 80, 24)
	s.WaitFor("row 1>")
	press(s, "pers\rlat\r", "row 2 has 3 tiles, not 4")
	press(s, "latg\rsine\rters\r", "en:pers/latg/sine/ters")
	if s.Send(tt.Ctrl('d')); s.Wait() != 0 {
		t.Errorf("a corrected mistake still counts as a failure:\n%s", s.Screen())
	}
}

func TestPlayByKittyKeys(t *testing.T) {
	const shiftBackspace, shiftEnter, cyrillicCtrlC = "\x1b[127;2u", "\x1b[13;2u", "\x1b[1089;5u"
	h := newPlayHome(t)
	s := h.startRound(playBoard)
	press(s, "PLATEZ"+shiftBackspace+"S"+shiftEnter, "✓ plates +3")
	h.quit(s, cyrillicCtrlC, 130)
}

func TestAHalfTypedWordDoesNotReachTheShell(t *testing.T) {
	if testing.Short() {
		t.Skip("the shortest round lasts 15 seconds")
	}
	h := newPlayHome(t)
	const script = "gobble play --plain --duration 15s " + playBoard + `; echo ready; read line; echo "got [$line]"`
	shell := exec.Command("sh", "-c", script)
	shell.Dir, shell.Env = h.dir, append([]string{"PATH=" + os.Getenv("PATH")}, h.env...)
	s := tt.Start(t, shell, 80, 50)
	s.WaitFor("starting now")
	press(s, "pla", "ready")
	press(s, "ls\r", "got [ls]")
}
