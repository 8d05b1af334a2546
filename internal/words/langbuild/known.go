package langbuild

import (
	"slices"
	"strings"
)

// known is what a word list cannot tell about a language. Nothing depends on a
// language being listed: any other is named by its code and sorted by the general rule.
type known struct {
	code, name, ownName string
	// order is the alphabet, where sortLetters would get it wrong.
	order string
	// custom is the options that match the language's word games. They are only ever suggested.
	custom string
}

func knownLanguages() []known {
	const accents, nordic = "--fold accents", latin + "æøå"
	return []known{
		{"az", "Azerbaijani", "azərbaycanca", "abcçdeəfgğhxıijkqlmnoöprsştuüvwyz", ""},
		{"be", "Belarusian", "беларуская", "", ""},
		{"bg", "Bulgarian", "български", "", ""},
		{"ca", "Catalan", "català", "", "--fold accents,ç=ç"},
		{"cs", "Czech", "čeština", "", ""},
		{"da", "Danish", "dansk", nordic, ""},
		{"de", "German", "deutsch", "", "--keep-capitals"},
		{"el", "Greek", "ελληνικά", "", accents},
		{"en", "English", "english", "", ""},
		{"eo", "Esperanto", "esperanto", "", ""},
		{"es", "Spanish", "español", "", "--fold accents,ñ=ñ"},
		{"et", "Estonian", "eesti", "abcdefghijklmnopqrsšzžtuvwõäöüxy", ""},
		{"fi", "Finnish", "suomi", latin + "åäö", ""},
		{"fo", "Faroese", "føroyskt", latin + "æø", ""},
		{"fr", "French", "français", "", "--fold accents,œ=oe,æ=ae"},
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
		{"pt", "Portuguese", "português", "", "--fold accents,ç=ç"},
		{"ro", "Romanian", "română", "aăâbcdefghiîjklmnopqrsștțuvwxyz", ""},
		{"ru", "Russian", "русский", "", "--fold ё=е"},
		{"sk", "Slovak", "slovenčina", "", ""},
		{"sl", "Slovene", "slovenščina", "", ""},
		{"sr", "Serbian", "српски", "abcčćdđefghijklmnopqrsštuvwxyzž", ""},
		{"sv", "Swedish", "svenska", latin + "åäö", ""},
		{"tr", "Turkish", "türkçe", "abcçdefgğhıijklmnoöpqrsştuüvwxyz", ""},
		{"uk", "Ukrainian", "українська", "", ""},
	}
}

// findKnown looks a code up. A variant such as "sv-kids" keeps the order of its
// language, but not the names, which must mean one language alone.
func findKnown(code string) known {
	base, suffix, isVariant := strings.Cut(code, "-")
	for _, k := range knownLanguages() {
		if k.code == base {
			if isVariant {
				k.name, k.ownName = k.name+" ("+suffix+")", ""
			}
			return k
		}
	}
	return known{}
}

func (k known) aliases() []string {
	if k.ownName == "" {
		return nil
	}
	return slices.Compact([]string{strings.ToLower(k.name), k.ownName})
}

// CodeFor returns the code of a language that is named in English or in itself, and any other text as it is.
func CodeFor(name string) string {
	for _, k := range knownLanguages() {
		if slices.Contains(k.aliases(), name) {
			return k.code
		}
	}
	return name
}
