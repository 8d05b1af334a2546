package boardview

import (
	"testing"

	"github.com/charmbracelet/x/ansi"

	"gobble/internal/play/tui"
	"gobble/internal/system/terminal"
)

func TestTheTimersTrackDiffersFromTheBackgroundWith16Colours(t *testing.T) {
	for light, background := range map[bool]ansi.BasicColor{false: ansi.Black, true: ansi.BrightWhite} {
		if ansi.Convert16(trackColour(terminal.Look{Colour: true, Basic: true, Light: light})) == background {
			t.Errorf("light %v: the timer's track cannot be seen", light)
		}
	}
}

func TestEveryToneHasItsOwnFaceWith16Colours(t *testing.T) {
	faces := map[ansi.BasicColor]bool{}
	for tone := range tui.Bad + 1 {
		faces[ansi.Convert16(ColoursOf(tone, terminal.Look{Colour: true, Basic: true}).Face)] = true
	}
	if len(faces) != int(tui.Bad+1) {
		t.Errorf("the faces are only %v", faces)
	}
}
