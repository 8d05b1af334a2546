package catalog

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gobble/internal/game/deal"
	"gobble/internal/game/rules"
	"gobble/internal/game/solver"
	"gobble/internal/words/langpack"
)

func TestPackedLanguagesHaveGoodListsAndDice(t *testing.T) {
	// Each language has words that it must accept, and then names and abbreviations that it must not.
	for code, words := range map[string][2]string{
		"de": {"und nicht Häuser Straße ging schöne Jahres", "berlin usw bzw peter"},
		"es": {"que años está niños hablábamos", "madrid etc juan méxico"},
		"fr": {"les été cœur chevaux mangeaient", "lyon etc france km"},
		"nl": {"het één ijs huizen liepen", "amsterdam enz hbo nederland"},
	} {
		pack, err := New().Open(code)
		must(t, err)
		list, err := pack.Lexicon()
		must(t, err)
		lang := pack.Language
		for i, some := range words {
			for word := range strings.FieldsSeq(some) {
				if letters, _ := lang.Spell(nil, lang.Fold(word)); list.Has(letters) != (i == 0) {
					t.Errorf("%s is wrong about %s", code, word)
				}
			}
		}
		for _, name := range []string{langpack.BlockedFile, langpack.UnfitFile} {
			if words, err := pack.Optional(name); err != nil || words.Len() < 300 {
				t.Errorf("%s/%s: %v", code, name, err)
			}
		}
		counts := make([]int, 501)
		series := deal.NewSeries("rich", lang, lang.DiceFor(4, 4))
		search := solver.New(list, rules.Sets()[0])
		for i := range counts {
			tally, err := search.Tally(series.Board(uint64(i + 1)))
			must(t, err)
			counts[i] = tally.Words
		}
		if slices.Sort(counts); counts[250] < 80 {
			t.Errorf("%s has a median of %d words", code, counts[250])
		}
	}
}

func TestABadCacheDoesNotChangeTheWordList(t *testing.T) {
	dir := t.TempDir()
	fingerprint := func(cache string) string {
		c := New()
		c.cacheDir = func() (string, error) { return cache, nil }
		summary, err := c.Summary("de")
		must(t, err)
		return summary.Fingerprint
	}
	want, file := fingerprint(dir), filepath.Join(dir, cacheFolder, "de", langpack.LexiconFile)
	data, err := os.ReadFile(file)
	must(t, err)
	must(t, os.WriteFile(file, corruptLink(slices.Clone(data)), 0o644))
	if fingerprint(dir) != want || !hasContent(file, data) || fingerprint(file) != want || want == "" {
		t.Error("a cache that is damaged, or cannot be written, changes the list")
	}
}

func TestNodesFilesMatchTheirLists(t *testing.T) {
	languages := New()
	for _, code := range languages.Codes() {
		pack, err := languages.Open(code)
		must(t, err)
		words, err := pack.Lexicon()
		must(t, err)
		for _, name := range langpack.ShortLists() {
			list, err := pack.Optional(name)
			must(t, err)
			stored, err := langpack.ReadNodes(pack.folder, name, words)
			must(t, err)
			if list != nil && !slices.Equal(stored, words.Find(list)) {
				t.Errorf("%s/%s is out of date; in dict, run: go run gobble/internal/tools/lexgen",
					code, langpack.NodesFile(name))
			}
		}
	}
}
