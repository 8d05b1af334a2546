package textfile

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func enterFolderOfLists(t *testing.T) {
	t.Helper()
	files := fstest.MapFS{}
	for _, name := range []string{
		"ann.txt", "BOB.TXT", "._ann.txt", "~$ann.txt", ".hidden.txt", "desktop.ini",
		"Class [5B]/cy.txt", "May/dee.txt", "__MACOSX/dee.txt",
	} {
		files[name] = &fstest.MapFile{}
	}
	t.Chdir(t.TempDir())
	if err := os.CopyFS(".", files); err != nil {
		t.Fatal(err)
	}
}

func TestGlob(t *testing.T) {
	enterFolderOfLists(t)
	for _, test := range []struct {
		pattern    string
		ignoreCase bool
		want       []string
	}{
		{"*.txt", false, []string{"ann.txt"}},
		{"*.txt", true, []string{"BOB.TXT", "ann.txt"}},
		{"[ab]??.Txt", true, []string{"BOB.TXT", "ann.txt"}},
		{"m*/D*", true, []string{"May/dee.txt"}},
		{"*/dee.txt", false, []string{"May/dee.txt"}},
		{"Class [5B]/*.txt", false, []string{"Class [5B]/cy.txt"}},
		{".h*", false, []string{".hidden.txt"}},
		{"*.ini", false, nil},
		{"nowhere/*", false, nil},
		{"[*", false, nil},
	} {
		got := glob(test.pattern, test.ignoreCase)
		if !slices.EqualFunc(got, test.want, func(a, b string) bool { return filepath.ToSlash(a) == b }) {
			t.Errorf("glob(%q, %t) = %q, want %q", test.pattern, test.ignoreCase, got, test.want)
		}
	}
}

func TestWhatALoneStarMatches(t *testing.T) {
	enterFolderOfLists(t)
	folders, err := ExpandFolders([]string{"*"})
	for want, got := range map[string][]string{
		"*":                  Expand([]string{"*"}),
		"BOB.TXT,ann.txt,z*": ExpandFiles([]string{"*", "z*"}),
		"Class [5B],May":     folders,
	} {
		if err != nil || strings.Join(got, ",") != want {
			t.Errorf("got %q, %v; want %s", got, err, want)
		}
	}
}

func TestAPatternCanBeAnAbsolutePath(t *testing.T) {
	enterFolderOfLists(t)
	want, err := filepath.Abs("ann.txt")
	got := Expand([]string{filepath.Join(filepath.Dir(want), "a*")})
	if err != nil || !slices.Equal(got, []string{want}) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}
