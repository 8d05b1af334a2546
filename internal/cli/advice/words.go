package advice

import (
	"fmt"

	"gobble/internal/game/spec"
	"gobble/internal/words/wordlist"
)

func wordRules() []rule {
	return []rule{forType(noCommonWords), forType(noKidsWords), forType(noBlockedWords)}
}

func noCommonWords(e *wordlist.NoCommonWordsError) string {
	flag := map[string]string{
		"": "--common", spec.CountCommon: "--count-common", spec.Vocabulary: "--vocabulary kids",
	}[e.Field]
	if e.LanguageHasNone {
		return fmt.Sprintf("%s needs a list of common words, and %s has none; "+
			"add the language again with --common-file FILE", flag, e.Language)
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
	if e.IsOptional {
		return e.Error() + ", so none is kept off the boards; give one with --block FILE"
	}
	return fmt.Sprintf("--family needs a list of blocked words, and %s has none; give one with --block FILE",
		e.Language)
}
