package dealing

import (
	"strings"

	"gobble/internal/game/language"
	"gobble/internal/input/boards"
	"gobble/internal/input/lists"
	"gobble/internal/input/textfile"
	"gobble/internal/system/console"
	"gobble/internal/words/catalog"
)

// ReadIncluded returns the words of every --include, as they are written. Each value is words or names a file of words.
func ReadIncluded(values []string, lang *language.Language, files textfile.Opener) ([]string, error) {
	var all []string
	for _, value := range values {
		words, err := readIncludeValue(value, lang, files)
		if err != nil {
			return nil, err
		}
		all = append(all, words...)
	}
	return all, nil
}

func readIncludeValue(value string, lang *language.Language, files textfile.Opener) (words []string, err error) {
	if !namesFile(value) {
		if words = lists.AppendWords(nil, value); len(words) == 0 {
			err = console.Usagef("--include: there are no words in %q; write winter,snow,sled or name a file", value)
		}
		return words, err
	}
	if isOneWord(value) {
		files.Note("--include " + value + " is read as a file; to plant the word, put a comma after it")
	}
	err = files.Read(value, func(source textfile.Source) (err error) {
		words, err = lists.ReadSpellingList(source, catalog.HeaderLabels(lang.Code))
		return err
	})
	return words, err
}

// namesFile reports whether a value of --include means a file. It is also true for a file name that does not exist,
// so that a mistyped name is reported and not planted.
func namesFile(value string) bool {
	if info, err := textfile.StatArgument(value); err == nil {
		return !info.IsDir() || !isOneWord(value)
	}
	looksLikePath := strings.ContainsAny(value, `/\_0123456789`) && !strings.ContainsAny(value, ", \n")
	return value == "-" || looksLikePath || boards.IsFile(value)
}

func isOneWord(value string) bool {
	return !strings.ContainsFunc(value, func(r rune) bool { return !language.IsLetter(r) })
}
