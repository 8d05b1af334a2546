package langbuild

import (
	"strings"
	"testing"

	"gobble/internal/input/textfile"
)

func TestACyrillicCodePageIsNotMistakenForLatin(t *testing.T) {
	const cp1251 = "\xe4\xee\xec\n\xea\xee\xf2\n\xeb\xe5\xf1\n" // дом, кот, лес
	_, err := Build(textfile.Source{Name: "ru.txt", Reader: strings.NewReader(cp1251)}, Options{Code: "ru"})
	if err == nil || !strings.Contains(err.Error(), "iconv -f cp1251") {
		t.Errorf("got %v, want advice to convert the list", err)
	}
}
