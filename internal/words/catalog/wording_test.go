package catalog

import (
	"reflect"
	"strings"
	"testing"

	"gobble/dict"
	"gobble/internal/input/table"
	"gobble/internal/words/langpack"
)

func TestEveryBuiltInLanguageHasAllItsWording(t *testing.T) {
	for _, code := range New().Codes() {
		wording, err := langpack.Decode[langpack.Wording](dict.Files, code+"/"+langpack.WordingFile)
		if _, labelsErr := langpack.Decode[table.Labels](dict.Files, code+"/"+langpack.LabelsFile); err != nil || labelsErr != nil {
			t.Fatal(code, err, labelsErr)
		}
		compareWording(t, code, reflect.ValueOf(wording), reflect.ValueOf(*Wording(Default)))
	}
	if Wording("sv") != Wording(Default) {
		t.Error("an added language lacks the default wording")
	}
}

// compareWording wants a text wherever the default language has one, with as many places for values.
func compareWording(t *testing.T, name string, got, model reflect.Value) {
	switch got.Kind() {
	case reflect.Struct:
		for i := range got.NumField() {
			compareWording(t, name+"."+got.Type().Field(i).Name, got.Field(i), model.Field(i))
		}
	case reflect.Array:
		for i := range got.Len() {
			compareWording(t, name, got.Index(i), model.Index(i))
		}
	case reflect.String:
		if (got.Len() == 0 && model.Len() > 0) || strings.Count(got.String(), "%") != strings.Count(model.String(), "%") {
			t.Errorf("%s is %q, for %q", name, got, model)
		}
	default:
	}
}
