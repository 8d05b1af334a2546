package langpack

import "strings"

// maxCode keeps a code short enough for any file system.
const maxCode = 32

// IsCode reports whether text can name a language's folder and start its board
// codes: two or three small letters, then perhaps a dash and letters or digits.
func IsCode(text string) bool {
	const letters = "abcdefghijklmnopqrstuvwxyz"
	base, suffix, dashed := strings.Cut(text, "-")
	return len(base) >= 2 && len(base) <= 3 && strings.Trim(base, letters) == "" &&
		dashed == (suffix != "") && strings.Trim(suffix, letters+"0123456789") == "" && len(text) <= maxCode
}
