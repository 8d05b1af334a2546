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
	// If a PDF were written by mistake, the test would hang unless something reads the terminal.
	go func() { _, _ = io.Copy(io.Discard, screen) }()
	for name, value := range clitest.Environment(t.TempDir()) {
		t.Setenv(name, value)
	}
	for _, args := range [][]string{
		{"generate", "-f", "pdf"},
		{"print", "en:abc/def/ghi", "-f", "pdf", "-o", "-"},
		{"print", "en:abc/def/ghi", "-f", "pdf", "-o", terminal.Name()},
	} {
		streams := &console.Console{In: strings.NewReader(""), Out: terminal, Err: io.Discard}
		err := execute(&app.App{Console: streams, Languages: catalog.New()}, args)
		if !errors.As(err, new(*console.UsageError)) || !strings.Contains(err.Error(), "terminal") {
			t.Errorf("%q: got %v", args, err)
		}
	}
}
