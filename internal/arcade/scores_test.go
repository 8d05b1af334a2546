package arcade

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

func TestVersion1Opens(t *testing.T) {
	if s, err := readScores("../../testdata/stored/arcade-v1/arcade.json"); err != nil || s.Bricks != 1230 {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestTheHighestOfConcurrentScoresIsSaved(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "arcade.json")
	var games sync.WaitGroup
	for _, score := range []int{30, 90, 10, 60} {
		games.Go(func() {
			if err := saveBricksScore(path, score); err != nil {
				t.Error(err)
			}
		})
	}
	games.Wait()
	if text, err := os.ReadFile(path); err != nil || string(text) != `{"version":1,"bricks":90}`+"\n" {
		t.Errorf("got %q, %v", text, err)
	}
}

func TestAFileThatIsNotUnderstoodIsLeftAlone(t *testing.T) {
	for text, want := range map[string]string{
		`{"bricks":[{"score":5}],"version":2}`: "it has version 2",
		`{"version":1,"bricks":"lots"}`:        "damaged",
		`{"version":1,"bri`:                    "damaged",
		`{"bricks":5}`:                         "damaged",
	} {
		path := filepath.Join(t.TempDir(), "arcade.json")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		err := saveBricksScore(path, 70)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "of 70 was not kept") {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
		if after, _ := os.ReadFile(path); string(after) != text {
			t.Errorf("%s became %s", text, after)
		}
	}
}
