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
	c.showStatus(p.line(38))
	c.Note("hello")
	want := clearTheLine + strings.Repeat("█", 6) + strings.Repeat("░", 18) + "  25% dealing" + clearTheLine + "note: hello\n"
	if shown.String() != want {
		t.Errorf("got %q, want %q", shown.String(), want)
	}
}
