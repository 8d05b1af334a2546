package terminal

import (
	"testing"

	tea "charm.land/bubbletea/v2"
)

func TestNormalizeKey(t *testing.T) {
	for _, c := range []struct {
		key  tea.KeyPressMsg
		want string
	}{
		{tea.KeyPressMsg{Code: tea.KeyBackspace, Mod: tea.ModShift}, "backspace"},
		{tea.KeyPressMsg{Code: tea.KeyEnter, Mod: tea.ModShift | tea.ModCapsLock}, "enter"},
		{tea.KeyPressMsg{Code: tea.KeyKpEnter, Mod: tea.ModNumLock}, "enter"},
		{tea.KeyPressMsg{Code: tea.KeyTab, Mod: tea.ModShift}, "shift+tab"},
		{tea.KeyPressMsg{Code: 'с', Mod: tea.ModCtrl}, "ctrl+c"},
		{tea.KeyPressMsg{Code: 'ψ', BaseCode: 'c', Mod: tea.ModCtrl}, "ctrl+c"},
		{tea.KeyPressMsg{Code: 'c', BaseCode: 'i', Mod: tea.ModCtrl}, "ctrl+c"},
		{tea.KeyPressMsg{Code: 'с', BaseCode: 'c', Text: "с"}, "с"},
	} {
		if got := normalizeKey(c.key).String(); got != c.want {
			t.Errorf("%#v is %q, want %q", c.key, got, c.want)
		}
	}
}
