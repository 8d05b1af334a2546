package terminal

import (
	"slices"
	"unicode"

	tea "charm.land/bubbletea/v2"
)

// The letters of the Russian layout, and the Latin ones on the same keys.
const cyrillicKeys, latinKeys = "йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm"

// normalizeKey makes a key from the Kitty keyboard protocol look as it would from any other terminal. That protocol
// reports differences that a player does not intend, such as Shift+Enter when Shift is still held after a capital
// letter, or Ctrl with a Cyrillic letter when the player means Ctrl-C.
func normalizeKey(key tea.KeyPressMsg) tea.KeyPressMsg {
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
	// On a Latin layout such as Dvorak, go by the letter and not by the key's position.
	if key.Code != 0 {
		key.BaseCode = 0
	}
	return key
}
