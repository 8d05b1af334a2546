package topics_test

import (
	"fmt"
	"strings"
	"testing"

	"gobble/internal/input/textfile"
	"gobble/internal/input/topics"
	"gobble/internal/words/catalog"
)

// describe reads a table, and returns its topics and then its problems, with " | " between them.
func describe(t *testing.T, text string) string {
	t.Helper()
	table, err := topics.Read(textfile.Source{Name: "t", Reader: strings.NewReader(text)}, catalog.AllHeaderLabels())
	if err != nil {
		return err.Error()
	}
	var parts []string
	for _, topic := range table.Topics {
		part := strings.TrimSuffix(fmt.Sprintf("%s %s %s", topic.Title, topic.Level, topic.Size), "0x0")
		part = strings.Join(strings.Fields(part), " ") + ":"
		for _, entry := range topic.Entries {
			part += strings.TrimSuffix(" "+entry.Text+"="+entry.Clue, "=") + ";"
		}
		parts = append(parts, part)
	}
	for _, problem := range table.Problems {
		parts = append(parts, problem.Error())
	}
	return strings.Join(parts, " | ")
}

func TestTablesAsPeopleSaveThem(t *testing.T) {
	const pets = "Pets: le chien=dog; le chat=cat; | School: livre;"
	const lists = "A easy 5x5: cat; ice cream; | B: sun; hat;"
	for text, want := range map[string]string{
		"Week,Word,Clue\nPets,le chien,dog\nSchool,livre\npets,le chat,cat\n":                      pets,
		"Spelling words;;\n\nThema;Wort;Bedeutung\nPets;le chien;dog\n;le chat;cat\nSchool;livre;": pets,
		"Topic,French word,Word meaning\nPets,,\n,le chien,dog\n,le chat,cat\nSchool,livre,\n":     pets,
		"Week\tWord\tClue\nPets\tle chien\tdog\n\tle chat\tcat\nWeek\tWord\tClue\nSchool\tlivre\n": pets,
		"Week,Word,Word class,Clue\nPets,le chien,noun,dog\n,le chat,noun,cat\nSchool,livre,noun,": pets,
		"Title,Words,Clues\nPets,\"le chien, le chat\",\"dog, cat\"\nSchool,livre,\nHalf term,,\n": pets,

		"Title,Words,Level,Size\nA,\"cat, ice cream\",Easy,5.0\nB,\"sun\nhat\",,\n":     lists,
		"Titre;Niveau;Taille;Mots\nA;facile;5x5;cat, ice cream\nB;;;sun, hat\n":         lists,
		"Title,Level,Size,Words\nA,easy,5,cat,ice cream\nB,,,sun,hat\n":                 lists,
		"Title,Words,,Word count,Level,Size\nA,cat,ice cream,2,easy,5\nB,sun,hat,2,,\n": lists,
		"Title,Word 1,Word 2,Level,Size\nA,cat,ice cream,easy,5\nB,sun,hat,,\n":         lists,

		"Week,Topic,Word\n1,Pets,cat\n1,,dog\n2,,sun\n":       "Week 1: Pets: cat; dog; | Week 2: sun;",
		"Word,Clue\ncat,small, furry\ndog,\n":                 ": cat=small, furry; dog;",
		"Words\n\"cat, dog\"\n\"sun, hat (for rain, too)\"\n": ": cat; dog; | : sun; hat (for rain, too);",

		"Week,Word,Level\nA,cat,easy\nA,dog,hard\n": "A easy: cat; dog; | " +
			"t, line 3: the level is hard, but an earlier row of this puzzle says easy",
		"Week,Word,Size\nMaths,total,5\nmaths.,sum,-\nTotal,2,5\n": "Maths 5x5: total; sum;",

		"Week,Word,Clue\nA,cat,\nA,,a pet\n": "A: cat; | t, line 3: this row has a clue but no word",
		"Week,Word\nA,cat\nA,dog,sun\n": "A: cat; | " +
			`t, line 3: this row has more cells than the header; put a cell that has a ',' in "quotes"`,
	} {
		if got := describe(t, text); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}
