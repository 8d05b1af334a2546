package config

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"gobble/internal/input/textfile"
	"gobble/internal/words/catalog"
	"gobble/internal/words/wordlist"
)

// Use is what a command does with its word list.
type Use int

const (
	// ForJudging honours a choice to let the players decide.
	ForJudging Use = iota
	// ForSolving needs a list, and takes the built-in one if none is stored.
	ForSolving
	// ForSolvingCommon is ForSolving with only the common words.
	ForSolvingCommon
)

// Pack returns the chosen language.
func (s *Settings) Pack() (*catalog.Pack, error) {
	pack, err := s.file.Languages.Find(s.Get(Language).Text())
	if errors.As(err, new(*catalog.UnknownError)) {
		return nil, &Error{s.Get(Language).Origin, err}
	}
	return pack, err
}

// Words returns the word lists chosen for a language.
func (s *Settings) Words(code string) wordlist.Choice {
	kids := strings.EqualFold(s.Get(Vocabulary).Text(), wordlist.KidsVocabulary)
	return wordlist.Choice{
		Sources: s.list(Dict, code).Items, Allow: s.files(Allow, code), Deny: s.files(Deny, code),
		Family: s.Switch(Family) || len(s.block) > 0 || kids, Block: s.block, Kids: kids, Stdin: s.Stdin,
	}
}

func (s *Settings) wordsFor(code string, use Use) (wordlist.Choice, error) {
	choice := s.Words(code)
	choice.CommonOnly = use == ForSolvingCommon
	if use != ForJudging && slices.Contains(choice.Sources, wordlist.None) {
		if s.Get(Dict).Source == FromFlag {
			return choice, &Error{"--dict none", errors.New("finding words needs a word list; give builtin or a file")}
		}
		choice.Sources = []string{wordlist.Builtin}
	}
	return choice, nil
}

// Terms loads the rules and the word list chosen for a language.
func (s *Settings) Terms(code string, use Use, note func(string)) (wordlist.Terms, error) {
	pack, err := s.file.Languages.Find(code)
	choice, badChoice := s.wordsFor(code, use)
	if err := cmp.Or(err, badChoice); err != nil {
		return wordlist.Terms{}, err
	}
	list, err := wordlist.Load(pack, choice, note)
	return wordlist.Terms{Rules: s.Rules(), List: list}, err
}

// CheckWords finds a mistyped name of a word list without reading any, so before anyone types a board.
func (s *Settings) CheckWords(code string, use Use) error {
	choice, err := s.wordsFor(code, use)
	for _, path := range slices.Concat(s.files(Dict, code), choice.Allow, choice.Deny, choice.Block) {
		if path != wordlist.Stdin || s.Stdin == nil {
			err = cmp.Or(err, textfile.CheckExists(path))
		}
	}
	return err
}

func (s *Settings) files(name, code string) []string {
	return slices.DeleteFunc(s.list(name, code).Items, isKeyword)
}

func (s *Settings) list(name, code string) Value {
	value := s.values[name]
	dir := ""
	if stored, ok := s.values[name+"."+code]; ok && value.Source == FromDefault {
		value, dir = stored, filepath.Dir(s.file.Path)
	}
	value.Key, value.Items = name+"."+code, slices.Clone(value.Items)
	for i, item := range value.Items {
		value.Items[i] = resolve(item, dir)
	}
	return value
}

// Files returns the files that the settings name, for any language.
func (s *Settings) Files() []string {
	files := slices.Clone(s.block)
	for name := range s.values {
		if key, code, _ := findKey(name); key.kind == listKind {
			files = append(files, s.files(key.Name, code)...)
		}
	}
	return files
}
