package options

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"gobble/internal/cli/app"
	"gobble/internal/input/lists"
	"gobble/internal/input/textfile"
	"gobble/internal/output/report"
	"gobble/internal/system/console"
)

// AskForWords tells a person who is at standard input what to do.
func AskForWords(a *app.App) {
	if console.IsTerminal(a.In) {
		a.Say("Type the words, then " + console.EndOfInputKey + " on a line of its own.\n")
	}
}

// LookUp writes the answer for each word in the arguments, which commas also separate. A "-" reads words from standard
// input. The answers so far are written before every read, so a program can send a line and wait for its answer.
func LookUp[T any](a *app.App, args []string, answer func(word string) T, out *report.Answers[T]) error {
	var batch []T
	count := 0
	add := func(word string) { batch, count = append(batch, answer(word)), count+1 }
	var writeErr error
	flush := func() error {
		if writeErr == nil {
			writeErr, batch = out.Write(batch), batch[:0]
		}
		return writeErr
	}
	for _, arg := range args {
		switch word := strings.Trim(textfile.Tidy(arg), ", \t\r\n"); word {
		case "":
			return console.Usagef("a word is empty; give the word to look up")
		case "-":
			AskForWords(a)
			err := a.Files().Read(word, func(source textfile.Source) error {
				source.Reader = flushingReader{source.Reader, flush}
				return lists.EachWord(source, func(word string) error {
					add(word)
					return nil
				})
			})
			if err != nil {
				return cmp.Or(flush(), err)
			}
		default:
			for part := range strings.SplitSeq(word, ",") {
				if part = strings.TrimSpace(part); part != "" {
					add(part)
				}
			}
		}
	}
	if count == 0 {
		return fmt.Errorf("%s: there are no words in it", textfile.Stdin)
	}
	if err := flush(); err != nil {
		return err
	}
	return out.Finish()
}

// flushingReader calls flush before each read, because a read may wait for a long time.
type flushingReader struct {
	reader io.Reader
	flush  func() error
}

func (r flushingReader) Read(buffer []byte) (int, error) {
	if err := r.flush(); err != nil {
		return 0, err
	}
	return r.reader.Read(buffer)
}
