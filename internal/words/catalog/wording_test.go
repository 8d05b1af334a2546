package catalog

import (
	"testing"

	"gobble/dict"
	"gobble/internal/input/table"
	"gobble/internal/words/langpack"
)

func TestEveryBuiltInLanguageHasAllItsWording(t *testing.T) {
	for _, code := range New().Codes() {
		wording, err := langpack.Decode[langpack.Wording](dict.Files, code+"/"+langpack.WordingFile)
		_, labelsErr := langpack.Decode[table.Labels](dict.Files, code+"/"+langpack.LabelsFile)
		if err != nil || labelsErr != nil {
			t.Fatal(code, err, labelsErr)
		}
		if err := wording.CheckAgainst(*Wording(Default)); err != nil {
			t.Error(code, err)
		}
	}
	if Wording("sv") != Wording(Default) {
		t.Error("an added language lacks the default wording")
	}
}
