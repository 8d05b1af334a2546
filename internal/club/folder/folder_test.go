package folder_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"gobble/internal/club/folder"
	"gobble/internal/club/handin"
	"gobble/internal/club/results"
	"gobble/internal/game/tournament"
	"gobble/internal/testutil/clubtest"
	"gobble/internal/testutil/languagetest"
)

func TestEveryNameHasAFileOfItsOwnInTheFolder(t *testing.T) {
	players := []string{
		"../x", "..", ".hidden", "/etc/x", `a\b`, "a/b", "a%2Fb", "C:x", "=SUM(A1)", "Äijä", "NUL", "com1.x", "-rf",
		"Dr. Who", "x.gz", "x",
		"~", "#1", "null", "42", "yes", "a: b", "[a]", "a, b", "*a", "'", "tables", "thumbs", strings.Repeat("/", 80),
	}
	club, notes := clubtest.New(t, tournament.OneTable, 1, players...)
	if !slices.Equal(club.Players, players) {
		t.Fatalf("the manifest gives %q", club.Players)
	}
	round := club.Rounds[0]
	for i, player := range players {
		name := folder.ListName(player)
		if strings.ContainsAny(name, `/\:*?"<>|`) || folder.IsDevice(name) || handin.IsLitter(name) {
			t.Errorf("%q has the file %q", player, name)
		}
		clubtest.Must(t, club.SaveList(round, player, slices.Repeat([]string{"sit"}, i+1)))
	}
	files, err := club.HandIns().Scan(club.Warn)
	clubtest.Must(t, err)
	found, err := files.Find(round, club.Warn)
	clubtest.Must(t, err)
	lists, err := found.Lists()
	clubtest.Must(t, err)
	for i, player := range players {
		if words, ok := lists[player]; !ok || len(words) != i+1 {
			t.Errorf("%q has the list %q, want %d words", player, words, i+1)
		}
	}
	if len(*notes) > 0 {
		t.Errorf("got the notes %q", *notes)
	}
}

func TestAListIsFiledOnce(t *testing.T) {
	club, _ := clubtest.New(t, tournament.OneTable, 1, "ann", "bob", "cy")
	round := club.Rounds[0]
	clubtest.Must(t, os.Remove(club.RoundDir(round)))
	var filed atomic.Int32
	var filers sync.WaitGroup
	for range 8 {
		filers.Go(func() {
			if club.SaveList(round, "ann", []string{"sit"}) == nil {
				filed.Add(1)
			}
		})
	}
	if filers.Wait(); filed.Load() != 1 {
		t.Errorf("ann's list was filed %d times", filed.Load())
	}
	clubtest.Write(t, filepath.Join(club.Dir, "round-01/BOB.txt"), "net\n")
	clubtest.Write(t, filepath.Join(club.Dir, "round-01/sheet.csv"), "player,word\ncy,gnat\n")
	for _, player := range []string{"bob", "cy"} {
		if club.SaveList(round, player, nil) == nil {
			t.Errorf("%s has a second list", player)
		}
	}
}

func TestNoLinkIsFollowed(t *testing.T) {
	for _, name := range []string{
		"tournament.yaml", "words.txt", "allow.txt", "deny.txt", "blocked.txt", ".tournament.yaml.lock", "round-01",
		"round-01/ann.txt", "round-01/sheet.csv", "round-01.csv",
	} {
		club, notes := clubtest.New(t, tournament.OneTable, 1, "ann", "bob")
		manifest, err := os.ReadFile(club.ManifestPath())
		clubtest.Must(t, err)
		clubtest.Write(t, club.ManifestPath(), strings.Replace(string(manifest), "dict: builtin", "dict: words.txt", 1))
		clubtest.Write(t, filepath.Join(club.Dir, "words.txt"), "sit\n")
		outside := t.TempDir()
		target := filepath.Join(outside, "target")
		if name == "round-01" {
			target = outside
		}
		clubtest.Must(t, os.RemoveAll(filepath.Join(club.Dir, name)))
		// Wine reports success but makes no link, so the result is checked.
		_ = os.Symlink(target, filepath.Join(club.Dir, name))
		if _, err := os.Readlink(filepath.Join(club.Dir, name)); err != nil {
			t.Skip("this system makes no links:", err)
		}
		if club, err = folder.Open(club.Dir, languagetest.Catalog, club.Warn); err == nil {
			if _, err = results.Score(club); err == nil {
				err = club.SaveList(club.Rounds[0], "ann", []string{"sit"})
			}
		}
		if said := fmt.Sprint(err, *notes); !strings.Contains(said, "follows no links") {
			t.Errorf("a link at %s gives %s", name, said)
		}
		if made, _ := os.ReadDir(outside); len(made) > 0 {
			t.Errorf("a link at %s made %s outside", name, made[0].Name())
		}
	}
}

func TestABadManifestIsRefusedWithItsCause(t *testing.T) {
	club, _ := clubtest.New(t, tournament.RoundRobin, 1, "ann", "bob")
	good, err := os.ReadFile(club.ManifestPath())
	clubtest.Must(t, err)
	for _, test := range []struct{ old, changed, want string }{
		{"version: 1", "version: 99\nteams: []", "from a newer gobble"},
		{"version: 1\n", "", "does not give its version"},
		{string(good), "", "does not give its version"},
		{string(good), "- a", "does not give its version"},
		{"version: 1", "version: [1", "not valid YAML"},
		{"version: 1", "version: 1\nbots: {ann: true}", `line 2: there is no key "bots"`},
		{"dict: builtin", "dict: ../words.txt", `dict: "../words.txt" is not one of`},
		{"dict: builtin", "dict: [a]", "wrong kind of value"},
		{"dict: builtin", "dict: words.txt", "words.txt: no such file"},
		{"language: en", "language: ../en", "is not installed"},
		{"duration: 3m0s", "duration: 1h", "duration:"},
		{"rules: gobble", "rules: house", "points: the table is empty"},
		{"rules: gobble", "rules: gobble\npoints: 3=1", "rules: house"},
		{"rules: gobble", "rules: gobble\nmin-length: 1", "min-length:"},
		{"pairing: round-robin", "pairing: all", "round 1: it has tables"},
		{"en:pers", "fi:pers", "round 1: "},
		{"en:pers", "en:per", "round 1: row 2 has 4 tiles, not 3"},
		{"  - bob", "  - bob\n  - Bob", "taken for one player"},
		{"[ann, bob]", "[ann, zed]", `"zed" is not among the players`},
		{"[ann, bob]", "[ann, ann]", "twice"},
		{"[ann, bob]", "[]", "a table has two players"},
	} {
		clubtest.Write(t, club.ManifestPath(), strings.Replace(string(good), test.old, test.changed, 1))
		_, err := folder.Open(club.Dir, languagetest.Catalog, club.Warn)
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%q: got %v, want %q", test.changed, err, test.want)
		}
	}
}

func TestAChangeKeepsComments(t *testing.T) {
	club, _ := clubtest.New(t, tournament.OneTable, 2, "ann", "bob")
	text, err := os.ReadFile(club.ManifestPath())
	clubtest.Must(t, err)
	clubtest.Write(t, club.ManifestPath(),
		"# Friday club\n"+strings.Replace(string(text), "- bob", "- bob # has paid", 1))
	clubtest.Must(t, club.Change(func() error { return club.Join("cy", 2) }))
	text, err = os.ReadFile(club.ManifestPath())
	clubtest.Must(t, err)
	for _, want := range []string{"# Friday club\n", "- bob # has paid\n  - cy\n", "absent: [cy]"} {
		if !strings.Contains(string(text), want) {
			t.Errorf("%q is not in\n%s", want, text)
		}
	}
}

func TestAWordListThatIsNotInUseIsNamedInANote(t *testing.T) {
	for _, name := range []string{"words.txt", "kids.txt", "blocked.txt", "vocabulary.txt"} {
		club, notes := clubtest.New(t, tournament.OneTable, 1, "ann", "bob")
		clubtest.Write(t, filepath.Join(club.Dir, name), "tears\nplaster\n")
		_, err := results.Score(club)
		if got := fmt.Sprint(*notes); err != nil || !strings.Contains(got, name+" is not counted") {
			t.Errorf("%s: got the notes %s and the error %v", name, got, err)
		}
	}
}
