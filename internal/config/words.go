package config

// This file loads the language and the word list that the settings choose.

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"

	"gobble/internal/game/spec"
	"gobble/internal/input/textfile"
	"gobble/internal/words/catalog"
	"gobble/internal/words/wordlist"
)

// Use is what a command does with its word list.
type Use int

const (
	// ForJudging accepts or refuses words, so it honours a choice to let the players decide.
	ForJudging Use = iota
	// ForSolving finds words, so it needs a list. If the stored dictionary is "none", it uses the built-in list.
	ForSolving
	// ForSolvingCommon is ForSolving with only the common words.
	ForSolvingCommon
)

// Pack returns the chosen language.
func (s *Settings) Pack() (*catalog.Pack, error) {
	chosen := s.Get(spec.Language)
	pack, err := s.file.Languages.Find(chosen.Text())
	if errors.As(err, new(*catalog.UnknownError)) {
		return nil, &Error{chosen.Origin, err}
	}
	return pack, err
}

// Ruleset loads the rules and the word list that are chosen for a language.
func (s *Settings) Ruleset(code string, use Use, note func(string)) (wordlist.Ruleset, error) {
	pack, unknownLanguage := s.file.Languages.Find(code)
	game, err := s.gameFor(code, use)
	if err := cmp.Or(unknownLanguage, err); err != nil {
		return wordlist.Ruleset{}, err
	}
	if note != nil {
		s.noteValues(game.Rules, pack.Language, note)
	}
	options := wordlist.Options{CommonOnly: use == ForSolvingCommon, Stdin: s.Stdin, Note: note}
	if note != nil {
		options.Warn = s.Warn
	}
	list, err := wordlist.Load(pack, game.Words, options)
	return wordlist.Ruleset{Rules: game.Rules, List: list}, err
}

// CheckWords checks that the word lists exist, without reading them. A mistyped name is then reported before anybody
// has typed a board.
func (s *Settings) CheckWords(code string, use Use) error {
	game, err := s.gameFor(code, use)
	for _, path := range game.Words.Files() {
		if path != spec.Stdin || s.Stdin == nil {
			err = cmp.Or(err, textfile.CheckExists(path))
		}
	}
	return err
}

func (s *Settings) gameFor(code string, use Use) (spec.Game, error) {
	game := s.Game(code)
	if err := checkVocabulary(game.Words.VocabularyFile); err != nil {
		return game, &Error{s.Get(spec.Vocabulary).Origin, err}
	}
	if use == ForJudging || !game.Words.PlayersDecide() {
		return game, nil
	}
	if flag, isGiven := s.flags.Find(spec.Dict); isGiven {
		err := errors.New("finding words needs a word list; give builtin or a file")
		return game, &Error{flag.Origin + " none", err}
	}
	game.Words.Dict = []string{spec.Builtin}
	return game, nil
}

// checkVocabulary refuses a vocabulary that is probably a mistyped keyword: it has no extension, and no such file
// exists.
func checkVocabulary(path string) error {
	if path != "" && filepath.Ext(path) == "" && textfile.CheckExists(path) != nil {
		return fmt.Errorf("%q is not one of %s, %s, and there is no such file",
			path, spec.CommonVocabulary, spec.KidsVocabulary)
	}
	return nil
}
