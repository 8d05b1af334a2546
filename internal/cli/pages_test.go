package cli

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/creack/pty"

	"gobble/internal/cli/app"
	"gobble/internal/system/console"
	"gobble/internal/testutil/clitest"
	"gobble/internal/words/catalog"
)

func TestAPDFIsNeverWrittenToATerminal(t *testing.T) {
	screen, terminal, err := pty.Open()
	if err != nil {
		t.Skipf("there is no pseudo-terminal: %v", err)
	}
	defer screen.Close()
	defer terminal.Close()
	// Were a PDF written, it would block on a terminal that nobody reads.
	go func() { _, _ = io.Copy(io.Discard, screen) }()
	for name, value := range clitest.Environment(t.TempDir()) {
		t.Setenv(name, value)
	}
	for _, args := range [][]string{
		{"generate", "-f", "pdf"},
		{"print", "en:abc/def/ghi", "-f", "pdf", "-o", "-"},
		{"print", "en:abc/def/ghi", "-f", "pdf", "-o", terminal.Name()},
	} {
		a := &app.App{Console: &console.Console{In: strings.NewReader(""), Out: terminal, Err: io.Discard}, Languages: catalog.New()}
		if err := execute(a, args); !errors.As(err, new(*console.UsageError)) || !strings.Contains(err.Error(), "terminal") {
			t.Errorf("%q: got %v", args, err)
		}
	}
}
