package langbuild

import (
	"slices"
	"strings"
)

// knownLanguage holds facts about a language that cannot be learned from a word list. A language does not have to be
// listed here. Any other language is named by its code, and its letters are sorted by the general rule: an accented
// letter follows its plain letter.
type knownLanguage struct {
	code, name, nativeName string
	// order is set only where the general rule would be wrong. Letters that it leaves out follow the general rule.
	order string
	// usualFolds are the letters that the language's word games read as other letters, as ParseFolds reads them. For
	// example, "accents,ç=ç" drops all accents but keeps ç. They are only ever suggested to the user.
	usualFolds string
}

func knownLanguages() []knownLanguage {
	const accents, nordic = "accents", latin + "æøå"
	return []knownLanguage{
		{"az", "Azerbaijani", "azərbaycanca", "abcçdeəfgğhxıijkqlmnoöprsştuüvwyz", ""},
		{"be", "Belarusian", "беларуская", "", ""},
		{"bg", "Bulgarian", "български", "", ""},
		{"ca", "Catalan", "català", "", "accents,ç=ç"},
		{"cs", "Czech", "čeština", "", ""},
		{"da", "Danish", "dansk", nordic, ""},
		{"de", "German", "deutsch", "", ""},
		{"el", "Greek", "ελληνικά", "", accents},
		{"en", "English", "english", "", ""},
		{"eo", "Esperanto", "esperanto", "", ""},
		{"es", "Spanish", "español", "", "accents,ñ=ñ"},
		{"et", "Estonian", "eesti", "abcdefghijklmnopqrsšzžtuvwõäöüxy", ""},
		{"fi", "Finnish", "suomi", latin + "åäö", ""},
		{"fo", "Faroese", "føroyskt", latin + "æø", ""},
		{"fr", "French", "français", "", "accents,œ=oe,æ=ae"},
		{"ga", "Irish", "gaeilge", "", ""},
		{"hr", "Croatian", "hrvatski", "abcčćdđefghijklmnopqrsštuvwxyzž", ""},
		{"hu", "Hungarian", "magyar", "", ""},
		{"is", "Icelandic", "íslenska", latin + "þæö", ""},
		{"it", "Italian", "italiano", "", accents},
		{"la", "Latin", "latina", "", ""},
		{"lt", "Lithuanian", "lietuvių", "aąbcčdeęėfghiįyjklmnopqrsštuųūvwxzž", ""},
		{"lv", "Latvian", "latviešu", "", ""},
		{"mk", "Macedonian", "македонски", "", ""},
		{"nb", "Norwegian Bokmål", "bokmål", nordic, ""},
		{"nl", "Dutch", "nederlands", "", accents},
		{"nn", "Norwegian Nynorsk", "nynorsk", nordic, ""},
		{"no", "Norwegian", "norsk", nordic, ""},
		{"pl", "Polish", "polski", "", ""},
		{"pt", "Portuguese", "português", "", "accents,ç=ç"},
		{"ro", "Romanian", "română", "aăâbcdefghiîjklmnopqrsștțuvwxyz", ""},
		{"ru", "Russian", "русский", "", "ё=е"},
		{"sk", "Slovak", "slovenčina", "", ""},
		{"sl", "Slovene", "slovenščina", "", ""},
		{"sr", "Serbian", "српски", "abcčćdđefghijklmnopqrsštuvwxyzž", ""},
		{"sv", "Swedish", "svenska", latin + "åäö", ""},
		{"tr", "Turkish", "türkçe", "abcçdefgğhıijklmnoöpqrsştuüvwxyz", ""},
		{"uk", "Ukrainian", "українська", "", ""},
	}
}

// findKnown looks up a language code. A variant such as "sv-kids" gets the alphabetical order of its language, but not
// the same names, because a name must identify one language.
func findKnown(code string) knownLanguage {
	base, suffix, isVariant := strings.Cut(code, "-")
	for _, k := range knownLanguages() {
		if k.code == base {
			if isVariant {
				k.name, k.nativeName = k.name+" ("+suffix+")", ""
			}
			return k
		}
	}
	return knownLanguage{}
}

func (k knownLanguage) aliases() []string {
	if k.nativeName == "" {
		return nil
	}
	return slices.Compact([]string{strings.ToLower(k.name), k.nativeName}) // the two names may be equal
}

// CodeFor returns the code of a language, given its English or native name in lower case. It returns any other text
// unchanged.
func CodeFor(name string) string {
	for _, k := range knownLanguages() {
		if slices.Contains(k.aliases(), name) {
			return k.code
		}
	}
	return name
}

// UsualFolds returns the folds that a language's word games use, as ParseFolds reads them, or "" if there are none.
func UsualFolds(code string) string { return findKnown(code).usualFolds }

// CapitalisesNouns reports whether a language writes every noun with a capital, so that a capital does not mark a name.
func CapitalisesNouns(code string) bool { return findKnown(code).code == "de" }
