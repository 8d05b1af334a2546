// Package advice puts errors from below the commands into the words of the command line. The packages that return
// these errors know nothing about flags, so the advice on which flag to give is added here.
package advice

import (
	"errors"
	"fmt"
	"strings"

	"gobble/internal/game/spec"
	"gobble/internal/words/wordlist"
)

// Explain returns an error whose message says what the user can do about err. It wraps err, and returns an error that
// it has no advice for unchanged.
func Explain(err error) error {
	for _, rule := range rules() {
		if cause, text := rule(err); cause != nil {
			// The cause may have been wrapped with a file name or a line number, which must stay.
			return &explained{strings.Replace(err.Error(), cause.Error(), text, 1), err}
		}
	}
	return err
}

type explained struct {
	text string
	err  error
}

func (e *explained) Error() string { return e.text }

func (e *explained) Unwrap() error { return e.err }

// rule looks for one kind of cause in an error. If it finds one, it returns the cause and its new message.
type rule func(err error) (cause error, text string)

// forType returns the rule that gives errors of one type a new message.
func forType[E error](message func(E) string) rule {
	return func(err error) (error, string) {
		if cause, ok := errors.AsType[E](err); ok {
			return cause, message(cause)
		}
		return nil, ""
	}
}

func rules() []rule {
	return []rule{forType(noCommonWords), forType(noKidsWords), forType(noBlockedWords)}
}

func noCommonWords(e *wordlist.NoCommonWordsError) string {
	flag := map[string]string{"": "--common", spec.CountCommon: "--count-common", spec.Vocabulary: "--vocabulary kids"}[e.Field]
	if e.LanguageHasNone {
		return fmt.Sprintf("%s needs a list of common words, and %s has none; add the language again with --common-file FILE",
			flag, e.Language)
	}
	return fmt.Sprintf("%s leaves nothing: %v", flag, e)
}

func noKidsWords(e *wordlist.NoKidsWordsError) string {
	if !e.IsAdded {
		return e.Error() + " yet; give --vocabulary common, and --family to keep rude words out"
	}
	return fmt.Sprintf("--vocabulary kids needs a list of children's words, and %s has none; "+
		"add the language again with --kids-file FILE, or give --vocabulary common", e.Language)
}

func noBlockedWords(e *wordlist.NoBlockedWordsError) string {
	return fmt.Sprintf("--family needs a list of blocked words, and %s has none; give one with --block FILE", e.Language)
}
