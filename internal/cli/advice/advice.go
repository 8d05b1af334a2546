// Package advice puts errors from below the commands into the words of the command line. The packages that return
// these errors know nothing about flags, so the advice on which flag to give is added here.
package advice

import (
	"errors"
	"slices"
	"strings"
)

// Explain returns an error whose message says what the user can do about err. It wraps err, and returns an error that
// it has no advice for, or has already explained, unchanged.
func Explain(err error) error {
	if errors.As(err, new(*explained)) {
		return err
	}
	for _, rule := range rules() {
		if text, cause := rule(err); cause != nil {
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

// rule looks for one kind of cause in an error. If it finds one, it returns the new message and the cause.
type rule func(err error) (text string, cause error)

// forType returns the rule that gives errors of one type a new message.
func forType[E error](message func(E) string) rule {
	return func(err error) (string, error) {
		if cause, ok := errors.AsType[E](err); ok {
			return message(cause), cause
		}
		return "", nil
	}
}

// rules collects the rules of each topic, which has a file of its own.
func rules() []rule {
	return slices.Concat(
		languageRules(),
		boardRules(),
		outputRules(),
		tournamentRules(),
		wordRules(),
		playerRules(),
	)
}
