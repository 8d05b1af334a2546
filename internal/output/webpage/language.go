package webpage

import (
	"unicode"

	"gobble/internal/game/language"
	"gobble/internal/words/langpack"
	"gobble/internal/words/puzzle"
	"gobble/internal/words/wordlist"
)

// languageData is what all the puzzles in one language share.
type languageData struct {
	Folds    map[string]string          `json:"folds"`
	Meanings map[string]string          `json:"meanings"`
	Say      pageTexts                  `json:"say"`
	Counts   map[string]langpack.Plural `json:"counts"`
}

// pageTexts adds the texts that the page shares with the printed sheets.
type pageTexts struct {
	langpack.WebWording
	Name, HowToPlay, Shortest, FindThese, MyWords string
}

func newLanguageData(list wordlist.List) *languageData {
	w := list.Wording()
	return &languageData{
		Folds: foldsOf(list.Language), Meanings: map[string]string{},
		Say: pageTexts{w.Web, w.Name, w.HowToPlay, w.Shortest, w.FindThese, w.MyWords},
		Counts: map[string]langpack.Plural{
			"Words": w.Words, "Letters": w.Letters, "Points": w.Points, "Hints": w.Web.Hints, "Streak": w.Web.Streak,
			"MoreFor": w.Web.MoreFor,
		},
	}
}

// foldsOf lists each character that stands for other letters of the alphabet, as É does for e in French.
func foldsOf(lang *language.Language) map[string]string {
	folds := map[string]string{}
	for char := range rune(0x10000) {
		if !unicode.In(char, unicode.Upper, unicode.Lower, unicode.Mark) {
			continue
		}
		folded := lang.Fold(string(char))
		if _, inAlphabet := lang.Spell(nil, folded); inAlphabet && folded != string(char) {
			folds[string(char)] = folded
		}
	}
	return folds
}

// addMeanings stores each word's first sense once, however many boards hold the word.
func (l *languageData) addMeanings(list wordlist.List, answers []puzzle.Answer) {
	for _, answer := range answers {
		if _, known := l.Meanings[answer.Key]; known {
			continue
		}
		l.Meanings[answer.Key] = ""
		if definition := list.Define(answer.Key); definition.Explains() {
			l.Meanings[answer.Key] = definition.Senses[0].Text
		}
	}
}
