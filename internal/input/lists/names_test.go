package lists_test

import (
	"strings"
	"testing"

	"gobble/internal/input/lists"
	"gobble/internal/input/textfile"
	"gobble/internal/words/catalog"
)

func readNames(text string) ([]string, error) {
	source := textfile.Source{Name: "names.csv", Reader: strings.NewReader(text)}
	people, err := lists.ReadPeople(source, catalog.HeaderLabels("en"))
	return lists.NamesOf(people), err
}

func TestReadNames(t *testing.T) {
	for text, want := range map[string]string{
		"Ann Lee\n\n# away\nBob\n":                        "Ann Lee|Bob",
		"Ann,,\r\nBob,,\r\n,,\r\n":                        "Ann|Bob",
		"ann, bob, cy\n":                                  "ann|bob|cy",
		"Ann;Bob;Cy\n":                                    "Ann|Bob|Cy",
		"Ann\tBob\tCy\n":                                  "Ann|Bob|Cy",
		"1. Ann\n2) Bob\n- Cy\n":                          "Ann|Bob|Cy",
		"1,Ann\n2,Bob\n":                                  "Ann|Bob",
		"1\n2\n":                                          "1|2",
		"Player 1\nPlayer 2\n":                            "Player 1|Player 2",
		"\"Lee, Ann\"\n\"Bob \"\"B\"\" Kay\"\n":           `Lee, Ann|Bob "B" Kay`,
		"Name,Paid\nAnn,5\nTotal,5\n":                     "Ann",
		"Name\nAnn\nBob\n":                                "Ann|Bob",
		"Friday club\n\n#,Name,Paid\n1,Ann,y\n2,Bob,\n":   "Ann|Bob",
		"sep=;\nEtunimi;Sukunimi;Seura\nAnn;Lee;A\nBob\n": "Ann Lee|Bob",
		"\tName\tPaid\n\tAnn\ty\n\t\t1\n":                 "Ann",
	} {
		names, err := readNames(text)
		if got := strings.Join(names, "|"); err != nil || got != want {
			t.Errorf("%q: got %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestReadNamesRefusesWhatIsUnclear(t *testing.T) {
	for _, text := range []string{"cy\nann,bob\n", "Name\nLee, Ann\n", "\nAnn\t12\nBob\t9\n", "Name\n\"Ann\nLee\"\n"} {
		_, err := readNames(text)
		if err == nil || !strings.Contains(err.Error(), "names.csv, line 2: ") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}
