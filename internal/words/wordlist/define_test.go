package wordlist

import (
	"strings"
	"testing"

	"gobble/internal/game/deal"
	"gobble/internal/game/rules"
	"gobble/internal/game/spec"
	"gobble/internal/words/catalog"
)

func builtinList(t *testing.T, code string, choice spec.Words) List {
	t.Helper()
	pack, err := catalog.New().Open(code)
	if err != nil {
		t.Fatal(err)
	}
	choice.Dict = []string{spec.Builtin}
	list, err := Load(pack, choice, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return list
}

// TestMeaningsCoverTheWordsOnBoards gives the shares in docs/word-lists.md, with -v.
func TestMeaningsCoverTheWordsOnBoards(t *testing.T) {
	for code, least := range map[string]struct{ common, all float64 }{
		"en": {0.99, 0.8}, "fi": {0.75, 0.6}, "de": {0.9, 0.6}, "es": {0.9, 0.4}, "fr": {0.9, 0.5}, "nl": {0.9, 0.6},
	} {
		list := builtinList(t, code, spec.Words{})
		series := deal.NewSeries("coverage", list.Language, list.Language.DiceFor(4, 4))
		search := Ruleset{Rules: rules.Sets()[0], List: list}.Solver()
		var all, common, explained, commonExplained float64
		for index := range uint64(300) {
			solution, _ := search.Solve(series.Board(index + 1))
			for _, word := range solution.List {
				found := 0.0
				if list.Define(word.Key).Explains() {
					found = 1
				}
				if all, explained = all+1, explained+found; word.Common {
					common, commonExplained = common+1, commonExplained+found
				}
			}
		}
		t.Logf("%s: %.3f of the words are common; %.3f of those have a meaning, and %.3f of all",
			code, common/all, commonExplained/common, explained/all)
		if !(commonExplained/common >= least.common && explained/all >= least.all) {
			t.Errorf("%s: want shares of at least %v", code, least)
		}
	}
}

func TestTheShorterListsAgree(t *testing.T) {
	for code, c := range map[string]struct{ everyday, obscure, unfit string }{
		"en": {"fridge tram sudoku euro", "nee alit ohs silenter", "lewd noose heroin"},
		"fi": {"kissat lapset luomu", "tau oas kiisu", "kiima rivo"},
		"de": {"schnecke welpe hummel hing aas lässt", "alb stele", "dealer harem"},
		"es": {"kilo koala", "seo edil", "coger narco"},
		"fr": {"quiz tipi", "ais legat", "seins ebats"},
		"nl": {"fiets bomen", "aak pel", "del eikel"},
	} {
		plain, kids := builtinList(t, code, spec.Words{}), builtinList(t, code, spec.Words{Family: true, Kids: true})
		for word := range strings.FieldsSeq(c.everyday + " " + c.obscure) {
			if found := plain.LookUp(word); found.Status != "ok" || found.Common != strings.Contains(c.everyday, word) {
				t.Errorf("got %+v", found)
			}
		}
		for word := range strings.FieldsSeq(c.unfit) {
			if !kids.has(kids.Words, word) || kids.has(kids.Answers(), word) {
				t.Errorf("%s should count, and not be offered", word)
			}
		}
		for word := range kids.Words.CommonOnly().Words() {
			if !plain.Words.IsCommon(word) || !kids.Answers().Has(word) {
				t.Errorf("%s is for children, but rare or unfit", plain.Language.Text(word))
			}
		}
		for word := range kids.Unfit().Words() {
			if kids.Blocked.Has(word) {
				t.Errorf("%s is both blocked and unfit", plain.Language.Text(word))
			}
		}
		// This reads every block of the book too.
		for word := range plain.Words.CommonOnly().Words() {
			if _, err := catalog.Meanings(code).Explain(plain.Language.Text(word)); err != nil {
				t.Fatal(err)
			}
		}
	}
}
