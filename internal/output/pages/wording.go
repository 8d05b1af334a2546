package pages

import (
	"fmt"
	"strings"

	"gobble/internal/game/language"
	"gobble/internal/game/rules"
	"gobble/internal/output/report"
	"gobble/internal/words/wordlist"
)

// plural is the formats of a count: for one, and for any other number.
type plural [2]string

func (p plural) of(count int) string {
	if count == 1 {
		return fmt.Sprintf(p[0], count)
	}
	return fmt.Sprintf(p[1], count)
}

// wording is everything that a page says in one language.
type wording struct {
	title, board, name, date string

	howToPlay, touching, once, shortest, twoLetters, darkCells string
	// example is a word of five letters, and then a letter for the tile that it leaves.
	example                                   string
	scoring, lettersRow, pointsRow, perLetter string

	targets                      [3]string
	noWords                      string
	myWords, wordsSum, pointsSum string

	answers, continued, plantedKey, rarerKey string
	codes, codeIsAtEnd                       string

	words, commonWords, letters, points, planted plural
	inAll                                        string

	terms func(report.Terms) string
}

// wordingFor returns Finnish for Finnish, and English for every other language.
func wordingFor(lang *language.Language) *wording {
	if lang.Code == "fi" {
		return &finnish
	}
	return &english
}

var english = wording{
	title: "Word Hunt", board: "Board %d", name: "Name", date: "Date",

	howToPlay:  "How to play",
	touching:   "Make words from tiles that touch: sideways, up, down or diagonally.",
	once:       "Use a tile only once in each word.",
	shortest:   "A word needs at least %d letters.",
	twoLetters: "%s counts as two letters.",
	darkCells:  "No word crosses a dark tile.",
	example:    "WORDSE",
	scoring:    "Scoring", lettersRow: "Letters", pointsRow: "Points", perLetter: "%d per letter",

	targets: [3]string{"Good", "Great", "All"},
	noWords: "This board has no words.",
	myWords: "My words", wordsSum: "Words", pointsSum: "Points",

	answers: "Answers", continued: "%s, continued", plantedKey: "* theme word", rarerKey: "rarer words are in italics",
	codes: "Board codes", codeIsAtEnd: "The code is at the end, under Board codes.",

	words:       plural{"%d word", "%d words"},
	commonWords: plural{"%d common word", "%d common words"},
	letters:     plural{"%d letter", "%d letters"},
	points:      plural{"%d point", "%d points"},
	planted:     plural{"%d theme word is hidden on this board.", "%d theme words are hidden on this board."},
	inAll:       "%s (in all %s)",

	terms: report.Terms.Solving,
}

var finnish = wording{
	title: "Sanajahti", board: "Ruudukko %d", name: "Nimi", date: "Päivämäärä",

	howToPlay:  "Näin pelaat",
	touching:   "Muodosta sanoja vierekkäisistä ruuduista: sivulle, ylös, alas tai vinoon.",
	once:       "Käytä ruutua vain kerran samassa sanassa.",
	shortest:   "Sanassa on oltava vähintään %d kirjainta.",
	twoLetters: "%s on kaksi kirjainta.",
	darkCells:  "Tumman ruudun kautta ei voi kulkea.",
	example:    "KIRJAS",
	scoring:    "Pisteytys", lettersRow: "Kirjaimia", pointsRow: "Pisteitä", perLetter: "%d / kirjain",

	targets: [3]string{"Hyvä", "Loistava", "Kaikki"},
	noWords: "Tässä ruudukossa ei ole sanoja.",
	myWords: "Löytämäni sanat", wordsSum: "Sanoja", pointsSum: "Pisteitä",

	answers: "Ratkaisut", continued: "%s, jatkoa", plantedKey: "* teemasana", rarerKey: "harvinaiset sanat on kursivoitu",
	codes: "Ruudukoiden koodit", codeIsAtEnd: "Koodi on lopussa kohdassa Ruudukoiden koodit.",

	words:       plural{"%d sana", "%d sanaa"},
	commonWords: plural{"%d yleinen sana", "%d yleistä sanaa"},
	letters:     plural{"%d kirjain", "%d kirjainta"},
	points:      plural{"%d piste", "%d pistettä"},
	planted:     plural{"Ruudukkoon on piilotettu %d teemasana.", "Ruudukkoon on piilotettu %d teemasanaa."},
	inAll:       "%s (kaikkiaan %s)",

	terms: finnishTerms,
}

func finnishTerms(t report.Terms) string {
	name := t.Rules.Name
	if name == rules.House {
		name = "omat (" + t.Rules.HouseTable() + ")"
	}
	if t.Rules.MinLength != t.Rules.Table[0].Length {
		name += fmt.Sprintf(", vähintään %d kirjainta", t.Rules.MinLength)
	}
	list, family := strings.CutSuffix(t.List.Name, " (family)")
	if t.List.PlayersDecide {
		list = strings.Replace(list, wordlist.None, wordlist.Builtin, 1)
	}
	list = strings.Replace(list, wordlist.Builtin, "sisäänrakennettu", 1)
	if family {
		list += ", ilman estettyjä sanoja"
	}
	return report.Clean(fmt.Sprintf("säännöt: %s; sanalista: %s", name, list))
}
