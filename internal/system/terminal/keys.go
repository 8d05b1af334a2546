package terminal

import (
	"slices"
	"unicode"

	tea "charm.land/bubbletea/v2"
)

// The letters of the Russian layout, and the Latin ones on the same keys.
const cyrillicKeys, latinKeys = "йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm"

// asOnAnyTerminal undoes the distinctions of the Kitty keyboard protocol that no player means:
// Shift held over from a capital, and Ctrl with the C of a layout that has none.
func asOnAnyTerminal(key tea.KeyPressMsg) tea.KeyPressMsg {
	key.Mod &^= tea.ModCapsLock | tea.ModNumLock
	if key.Code == tea.KeyKpEnter {
		key.Code = tea.KeyEnter
	}
	if slices.Contains([]rune{tea.KeyEnter, tea.KeyBackspace, tea.KeyEscape, tea.KeySpace}, key.Code) {
		key.Mod &^= tea.ModShift
	}
	if key.Code == tea.KeySpace && key.Mod == 0 {
		key.Text = " "
	}
	if key.Mod.Contains(tea.ModCtrl) && key.Code > unicode.MaxASCII && unicode.IsLetter(key.Code) {
		if at := slices.Index([]rune(cyrillicKeys), key.Code); key.BaseCode == 0 && at >= 0 {
			key.BaseCode = rune(latinKeys[at])
		}
		return key
	}
	// A Latin layout such as Dvorak has its own C.
	if key.Code != 0 {
		key.BaseCode = 0
	}
	return key
}
