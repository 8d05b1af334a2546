package wordlist_test

import (
	"os"
	"strings"
	"testing"

	"gobble/internal/game/spec"
	"gobble/internal/testutil/languagetest"
	"gobble/internal/words/wordlist"
)

func TestLoad(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"club": "cat\nzax\nzzyzx\nParis\ndog\nshit\n", "more": "emu\n", "house": "Gobbly\ndog\n", "struck": "dog\n",
	} {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	pack, err := languagetest.Catalog.Open("en")
	if err != nil {
		t.Fatal(err)
	}
	club, house, struck := []string{"club"}, []string{"house"}, []string{"struck"}
	for _, c := range []struct {
		choice      spec.Words
		commonOnly  bool
		name, words string
	}{
		{spec.Words{Dict: []string{"club", "more"}}, false, "club+more", "cat dog emu shit zax zzyzx"},
		{spec.Words{Dict: club, Allow: house, Deny: struck}, false, "club+house-struck", "cat gobbly shit zax zzyzx"},
		{spec.Words{Dict: club, Family: true, Block: struck}, false, "club (family)", "cat zax zzyzx"},
		{spec.Words{Dict: club, Allow: house, Family: true}, true, "club+house (common) (family)", "cat dog gobbly"},
	} {
		list, err := wordlist.Load(pack, c.choice, wordlist.Options{CommonOnly: c.commonOnly})
		if err != nil {
			t.Fatal(err)
		}
		var words []string
		for word := range list.Words.Words() {
			words = append(words, list.Language.Text(word))
		}
		if got := strings.Join(words, " "); got != c.words || list.Name != c.name {
			t.Errorf("%q has %q, want %q with %q", list.Name, got, c.name, c.words)
		}
	}
}
