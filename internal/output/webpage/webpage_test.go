package webpage_test

import (
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"gobble/internal/words/langpack"
)

func TestAPageIsSmallAndDoesNotShowItsAnswers(t *testing.T) {
	dir := t.TempDir()
	page := gobble(t, dir, "generate", "--seed", "1", "--include", "zebra", "-f", "html")
	if len(page) > 100_000 || strings.Contains(page, "zebra") {
		t.Errorf("the page has %d bytes; it names its planted word: %t", len(page), strings.Contains(page, "zebra"))
	}
	if year := gobble(t, dir, "generate", "--daily=2027-01-01..2027-12-31", "-f", "html"); len(year) > 3_000_000 {
		t.Errorf("a year has %d bytes", len(year))
	}
}

func TestTheScriptUsesExactlyTheTextsThatItIsGiven(t *testing.T) {
	unused := map[string]bool{}
	for _, name := range []string{
		"Name", "HowToPlay", "Shortest", "FindThese", "MyWords", "Words", "Letters", "Points",
	} {
		unused[name] = true
	}
	for field := range reflect.TypeFor[langpack.WebWording]().Fields() {
		unused[field.Name] = field.Name != "Unsupported" // Go puts that one in the page.
	}
	files, _ := filepath.Glob("script/*.js")
	for _, file := range append(files, "page.html") {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		uses := regexp.MustCompile(`(?:say\.|counts\.|data-text="|data-label=")([A-Z]\w+)`)
		for _, use := range uses.FindAllStringSubmatch(string(text), -1) {
			if _, exists := unused[use[1]]; !exists {
				t.Errorf("%s uses the text %s, which does not exist", file, use[1])
			}
			unused[use[1]] = false
		}
	}
	for name, isUnused := range unused {
		if isUnused {
			t.Errorf("the text %s is never used", name)
		}
	}
}
