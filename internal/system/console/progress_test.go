package console

import (
	"strings"
	"testing"
)

func TestANoteClearsTheBar(t *testing.T) {
	var shown strings.Builder
	c := &Console{Err: &shown}
	p := c.StartProgress("dealing\x1b boards", 4)
	p.Add(1)
	c.showProgress(p.line(38))
	c.Note("hello")
	bar := strings.Repeat("█", 6) + strings.Repeat("░", 18)
	want := clearLine + bar + "  25% dealing" + clearLine + "note: hello\n"
	if shown.String() != want {
		t.Errorf("got %q, want %q", shown.String(), want)
	}
}
