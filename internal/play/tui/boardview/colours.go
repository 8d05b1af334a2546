package boardview

import (
	"image/color"

	"gobble/internal/play/tui"
	"gobble/internal/system/terminal"
)

// CubeColours are all in the standard palette of 256 colours, so that most terminals show them exactly.
type CubeColours struct{ Face, Edge, Ink color.RGBA }

// ColoursOf returns the colours of a cube in a tone.
func ColoursOf(tone tui.Tone, look terminal.Look) CubeColours {
	hex := [...]struct{ face, edge, ink uint32 }{
		tui.Plain:  {0xffd787, 0xd7875f, 0x1c1c1c},
		tui.Quiet:  {0x8a8a8a, 0x585858, 0x1c1c1c},
		tui.Strong: {0x005fd7, 0x00005f, 0xffffff},
		tui.Accent: {0x87d7ff, 0x0087d7, 0x1c1c1c},
		tui.Good:   {0x87d787, 0x00875f, 0x1c1c1c},
		tui.Bad:    {0xff8787, 0xaf0000, 0x1c1c1c},
	}[tone]
	// A terminal with 16 colours would round the amber to red, and the pale blue to the blue of Strong.
	if look.Basic && tone == tui.Plain {
		hex.face, hex.edge = 0xffff87, 0xafaf00
	} else if look.Basic && tone == tui.Accent {
		hex.face = 0x87ffff
	}
	return CubeColours{terminal.RGB(hex.face), terminal.RGB(hex.edge), terminal.RGB(hex.ink)}
}

// bonusColour is the background of a bonus's text: dark red for a word bonus, and dark blue for a letter bonus.
func bonusColour(onWord bool) color.RGBA {
	if onWord {
		return terminal.RGB(0xaf0000)
	}
	return terminal.RGB(0x0000af)
}

// timerColour goes from blue through purple to red as the fraction of time that is left falls from 1 to 0.
func timerColour(fractionLeft float64) color.RGBA {
	steps := [...]uint32{0xff0000, 0xff005f, 0xd70087, 0xaf00d7, 0x875fff, 0x5f5fff, 0x005fff, 0x0087ff}
	return terminal.RGB(steps[min(int(fractionLeft*float64(len(steps))), len(steps)-1)])
}

// trackColour is the grey of the part of the timer that is not lit.
func trackColour(look terminal.Look) color.RGBA {
	// A terminal with 16 colours would round the pale grey to white.
	if look.Light && !look.Basic {
		return terminal.RGB(0xd0d0d0)
	}
	return terminal.RGB(0x444444)
}
