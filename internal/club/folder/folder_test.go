package folder

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"gobble/internal/club/handin"
	"gobble/internal/game/board"
	"gobble/internal/game/solver"
	"gobble/internal/game/spec"
	"gobble/internal/game/tournament"
	"gobble/internal/testutil/languagetest"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// newTournament returns a new tournament, and the notes that it gives from now on.
func newTournament(t testing.TB, pairing tournament.Pairing, rounds int, players ...string) (*Tournament, *[]string) {
	t.Helper()
	boards := slices.Repeat([]board.Board{languagetest.Board(t, "en:pers/latg/sine/ters")}, rounds)
	event := &tournament.Event{Pairing: pairing, Players: players}
	must(t, event.Start(boards))
	pack, err := languagetest.Catalog.Open("en")
	must(t, err)
	dir, notes := filepath.Join(t.TempDir(), "club"), new([]string)
	note := func(text string) { *notes = append(*notes, text) }
	must(t, Create(dir, Plan{Event: event, Pack: pack, Game: spec.Default()}, note))
	club, err := Open(dir, languagetest.Catalog, note)
	must(t, err)
	return club, notes
}

func write(t testing.TB, path, text string) {
	t.Helper()
	must(t, os.WriteFile(path, []byte(text), 0o644))
}

func TestEveryNameHasAFileOfItsOwnInTheFolder(t *testing.T) {
	players := []string{
		"../x", "..", ".hidden", "/etc/x", `a\b`, "a/b", "a%2Fb", "C:x", "=SUM(A1)", "Äijä", "NUL", "com1.x", "-rf", "Dr. Who", "x.gz", "x",
		"~", "#1", "null", "42", "yes", "a: b", "[a]", "a, b", "*a", "'", "tables", "thumbs", strings.Repeat("/", 80),
	}
	club, notes := newTournament(t, tournament.OneTable, 1, players...)
	if !slices.Equal(club.Players, players) {
		t.Fatalf("the manifest gives %q", club.Players)
	}
	round := club.Rounds[0]
	for i, player := range players {
		if name := ListName(player); strings.ContainsAny(name, `/\:*?"<>|`) || isDevice(name) || handin.IsLitter(name) {
			t.Errorf("%q has the file %q", player, name)
		}
		must(t, club.File(round, player, slices.Repeat([]string{"sit"}, i+1)))
	}
	found, err := club.find(round, club.note)
	must(t, err)
	lists, err := found.Lists()
	must(t, err)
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
	club, _ := newTournament(t, tournament.OneTable, 1, "ann", "bob", "cy")
	round := club.Rounds[0]
	must(t, os.Remove(club.RoundDir(round)))
	var filed atomic.Int32
	var filers sync.WaitGroup
	for range 8 {
		filers.Go(func() {
			if club.File(round, "ann", []string{"sit"}) == nil {
				filed.Add(1)
			}
		})
	}
	if filers.Wait(); filed.Load() != 1 {
		t.Errorf("ann's list was filed %d times", filed.Load())
	}
	write(t, club.path("round-01/BOB.txt"), "net\n")
	write(t, club.path("round-01/sheet.csv"), "player,word\ncy,gnat\n")
	for _, player := range []string{"bob", "cy"} {
		if club.File(round, player, nil) == nil {
			t.Errorf("%s has a second list", player)
		}
	}
}

func TestNoLinkIsFollowed(t *testing.T) {
	for _, name := range []string{manifestFile, wordsFile, allowFile, denyFile, blockedFile, lockFile, "round-01", "round-01/ann.txt", "round-01/sheet.csv", "round-01.csv"} {
		club, notes := newTournament(t, tournament.OneTable, 1, "ann", "bob")
		manifest, err := os.ReadFile(club.ManifestPath())
		must(t, err)
		write(t, club.ManifestPath(), strings.Replace(string(manifest), "dict: builtin", "dict: words.txt", 1))
		write(t, club.path(wordsFile), "sit\n")
		outside := t.TempDir()
		target := filepath.Join(outside, "target")
		if name == "round-01" {
			target = outside
		}
		must(t, os.RemoveAll(club.path(name)))
		_ = os.Symlink(target, club.path(name)) // Wine reports success but makes no link, so check the result
		if _, err := os.Readlink(club.path(name)); err != nil {
			t.Skip("this system makes no links:", err)
		}
		if club, err = Open(club.Dir, languagetest.Catalog, club.note); err == nil {
			if _, err = club.Score(); err == nil {
				err = club.File(club.Rounds[0], "ann", []string{"sit"})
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
	club, _ := newTournament(t, tournament.RoundRobin, 1, "ann", "bob")
	good, err := os.ReadFile(club.ManifestPath())
	must(t, err)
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
		write(t, club.ManifestPath(), strings.Replace(string(good), test.old, test.changed, 1))
		if _, err := Open(club.Dir, languagetest.Catalog, club.note); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%q: got %v, want %q", test.changed, err, test.want)
		}
	}
}

func TestAChangeKeepsComments(t *testing.T) {
	club, _ := newTournament(t, tournament.OneTable, 2, "ann", "bob")
	text, err := os.ReadFile(club.ManifestPath())
	must(t, err)
	write(t, club.ManifestPath(), "# Friday club\n"+strings.Replace(string(text), "- bob", "- bob # has paid", 1))
	must(t, club.change(func() error { return club.Join("cy", 2) }))
	text, err = os.ReadFile(club.ManifestPath())
	must(t, err)
	for _, want := range []string{"# Friday club\n", "- bob # has paid\n  - cy\n", "absent: [cy]"} {
		if !strings.Contains(string(text), want) {
			t.Errorf("%q is not in\n%s", want, text)
		}
	}
}

// BenchmarkStandings opens and scores a folder of 20 rounds, with 40 words on each list.
func BenchmarkStandings(b *testing.B) {
	for _, pairing := range []tournament.Pairing{tournament.OneTable, tournament.RoundRobin} {
		for _, count := range []int{200, 2000} {
			b.Run(fmt.Sprintf("%s/%d players", pairing, count), func(b *testing.B) {
				dir := playedFolder(b, pairing, count)
				for b.Loop() {
					club, err := Open(dir, languagetest.Catalog, func(text string) { b.Error(text) })
					must(b, err)
					rounds, err := club.Score()
					must(b, err)
					club.Standings(rounds)
				}
			})
		}
	}
}

func playedFolder(b *testing.B, pairing tournament.Pairing, count int) string {
	b.Helper()
	var players []string
	for i := range count {
		players = append(players, fmt.Sprint("player ", i))
	}
	club, _ := newTournament(b, pairing, 20, players...)
	solution, err := solver.New(club.List.Words, club.Rules).Solve(club.Rounds[0].Board)
	must(b, err)
	random := rand.New(rand.NewPCG(1, 2))
	for _, round := range club.Rounds {
		for _, player := range players {
			var list strings.Builder
			for range 40 {
				list.WriteString(solution.List[random.IntN(len(solution.List))].Key + "\n")
			}
			write(b, club.ListPath(round, player), list.String())
		}
	}
	return club.Dir
}
