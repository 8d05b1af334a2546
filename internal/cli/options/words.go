package options

import (
	"fmt"
	"strings"

	"gobble/internal/cli/app"
	"gobble/internal/input/lists"
	"gobble/internal/input/textfile"
	"gobble/internal/system/console"
)

// AskForWords tells a person who is at standard input what to do.
func AskForWords(a *app.App) {
	if console.IsTerminal(a.In) {
		a.Say("Type the words, then " + console.EndOfInputKey + " on a line of its own.\n")
	}
}

// LookUp returns the answer on each word in the arguments, where commas part them too, or on standard input for a "-".
func LookUp[T any](a *app.App, args []string, answer func(word string) T) (answers []T, err error) {
	for _, arg := range args {
		switch word := strings.Trim(textfile.Tidy(arg), ", \t\r\n"); word {
		case "":
			err = console.Usagef("a word is empty; give the word to look up")
		case "-":
			AskForWords(a)
			err = a.Files().Read(word, func(source textfile.Source) error {
				return lists.EachWord(source, func(entry string) error { answers = append(answers, answer(entry)); return nil })
			})
		default:
			for part := range strings.SplitSeq(word, ",") {
				if part = strings.TrimSpace(part); part != "" {
					answers = append(answers, answer(part))
				}
			}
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
