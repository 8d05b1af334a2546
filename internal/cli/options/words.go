package options

import (
	"fmt"
	"strings"

	"gobble/internal/cli/app"
	"gobble/internal/input/lists"
	"gobble/internal/input/textfile"
	"gobble/internal/term/console"
)

// LookUp returns the answer on each word that is an argument, or on standard input for a "-".
func LookUp[T any](a *app.App, args []string, answer func(word string) T) (answers []T, err error) {
	for _, arg := range args {
		switch word := strings.TrimSpace(textfile.Tidy(arg)); word {
		case "":
			err = console.Usagef("a word is empty; give the word to look up")
		case "-":
			if console.IsTerminal(a.In) {
				a.Say("Type the words, then Ctrl-D on a line of its own.\n")
			}
			err = a.Files().Read(word, func(source textfile.Source) error {
				return lists.EachWord(source, func(entry string) error { answers = append(answers, answer(entry)); return nil })
			})
		default:
			answers = append(answers, answer(word))
		}
		if err != nil {
			return nil, err
		}
	}
	if len(answers) == 0 {
		return nil, fmt.Errorf("%s: there are no words in it", textfile.Stdin)
	}
	return answers, nil
}
