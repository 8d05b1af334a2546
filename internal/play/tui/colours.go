package tui

import (
	"image/color"

	"gobble/internal/system/terminal"

	"github.com/charmbracelet/x/ansi"
)

// tone is the mood of a text or a cube. Words and marks always say the same as its colour.
type tone int

const (
	plain tone = iota
	quiet
	strong
	accent
	good
	bad
)

// text returns the style of text on the terminal's own background. The
// terminal's own green and red suit that, and the blue is one that suits any.
func (t tone) text() terminal.Style {
	return [...]terminal.Style{
		plain:  {},
		quiet:  {Dim: true},
		strong: {Bold: true},
		accent: {Fg: terminal.RGB(0x0087d7), Bold: true},
		good:   {Fg: ansi.Green, Bold: true},
		bad:    {Fg: ansi.Red, Bold: true},
	}[t]
}

// cubeColours are all among the usual 256, so that most terminals show them exactly.
type cubeColours struct{ face, edge, ink color.RGBA }

func (t tone) cube(look terminal.Look) cubeColours {
	hex := [...][3]uint32{
		plain:  {0xffd787, 0xd7875f, 0x1c1c1c},
		quiet:  {0x8a8a8a, 0x585858, 0x1c1c1c},
		strong: {0x005fd7, 0x00005f, 0xffffff},
		accent: {0x87d7ff, 0x0087d7, 0x1c1c1c},
		good:   {0x87d787, 0x00875f, 0x1c1c1c},
		bad:    {0xff8787, 0xaf0000, 0x1c1c1c},
	}[t]
	// Among 16 colours amber would round to red, and the pale blue to the strong one.
	if look.Basic && t == plain {
		hex[0], hex[1] = 0xffff87, 0xafaf00
	} else if look.Basic && t == accent {
		hex[0] = 0x87ffff
	}
	return cubeColours{terminal.RGB(hex[0]), terminal.RGB(hex[1]), terminal.RGB(hex[2])}
}

// timerColour turns from blue through purple to red as the share of time left falls to 0.
func timerColour(left float64) color.RGBA {
	steps := [...]uint32{0xff0000, 0xff005f, 0xd70087, 0xaf00d7, 0x875fff, 0x5f5fff, 0x005fff, 0x0087ff}
	return terminal.RGB(steps[min(int(left*float64(len(steps))), len(steps)-1)])
}

// spentColour is the grey of the timer's track.
func spentColour(look terminal.Look) color.RGBA {
	// Among 16 colours the pale grey would round to white.
	if look.Light && !look.Basic {
		return terminal.RGB(0xd0d0d0)
	}
	return terminal.RGB(0x444444)
}
