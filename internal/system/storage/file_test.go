package storage

import (
	"os"
	"runtime"
	"strings"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// checkFolder checks the number of files in the working folder, and the content of one of them.
func checkFolder(t *testing.T, files int, name, content string) {
	t.Helper()
	entries, err := os.ReadDir(".")
	must(t, err)
	got, err := os.ReadFile(name)
	if err != nil || string(got) != content || len(entries) != files {
		t.Errorf("%s holds %q, %v, among %v", name, got, err, entries)
	}
}

func TestTheFileIsUnchangedUntilCommit(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, WriteFile("a", []byte("old")))
	draft, err := Create("a")
	must(t, err)
	_, err = draft.Write([]byte("half"))
	must(t, err)
	checkFolder(t, 2, "a", "old")
	draft.Discard()
	checkFolder(t, 1, "a", "old")
}

func TestReplacingKeepsLinksAndPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix links and permissions")
	}
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("real", []byte("old"), 0o600))
	must(t, os.Symlink("real", "link"))
	must(t, WriteFile("link", []byte("new")))
	checkFolder(t, 2, "real", "new")
	if info, err := os.Stat("real"); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("got %v, %v", info, err)
	}
}

func TestErrorsNameTheUsersFile(t *testing.T) {
	t.Chdir(t.TempDir())
	for path, want := range map[string]string{
		"nowhere/a": "cannot write nowhere/a: there is no folder",
		".":         "cannot write .: it is a folder",
	} {
		if err := WriteFile(path, nil); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestOnlyAbandonedDraftsAreRemoved(t *testing.T) {
	t.Chdir(t.TempDir())
	live, err := Create("live")
	must(t, err)
	defer live.Discard()
	longAgo := time.Now().Add(-time.Hour)
	for _, name := range []string{".gobble-ABCDEFG234", ".gobble-notes"} {
		must(t, os.WriteFile(name, []byte("kept"), 0o600))
		must(t, os.Chtimes(name, longAgo, longAgo))
	}
	removeAbandonedDrafts(".")
	must(t, live.Commit())
	checkFolder(t, 2, ".gobble-notes", "kept")
}

func TestALineIsNeverJoinedToOneThatWasCutShort(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, AppendLine("a", []byte("one")))
	must(t, AppendLine("a", []byte("two")))
	checkFolder(t, 1, "a", "one\ntwo\n")
	must(t, WriteFile("a", []byte("on")))
	must(t, AppendLine("a", []byte("two")))
	checkFolder(t, 1, "a", "on\ntwo\n")
}
