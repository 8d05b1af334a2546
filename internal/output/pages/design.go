package pages

import (
	"fmt"
	"strconv"
	"strings"
)

// Layout is the kind of pages. Its values are those of --layout.
type Layout string

// The layouts.
const (
	Worksheets Layout = "worksheet"
	Book       Layout = "book"
	Plain      Layout = "plain"
)

// Bank is what a puzzle shows of its theme words. Its values are those of --word-bank.
type Bank string

// The word banks.
const (
	NoBank       Bank = "none"
	WordsBank    Bank = "words"
	InitialsBank Bank = "initials"
)

// Design is how puzzles are to look. The zero value is a worksheet.
type Design struct {
	Layout Layout
	// Title heads every page, or a book. It may be "".
	Title string
	Bank  Bank
	// Targets is nil to leave them to each board, or all 0 to ask for those where a layout has none.
	Targets   *[3]int
	Lowercase bool
}

// ParseTargets reads three rising numbers of words, or "auto".
func ParseTargets(text string) (targets *[3]int, err error) {
	targets = new([3]int)
	if strings.EqualFold(text, "auto") {
		return targets, nil
	}
	parts, last := strings.Split(text, ","), 0
	for i, part := range parts {
		count, err := strconv.Atoi(strings.TrimSpace(part))
		if err != nil || count <= last || len(parts) != len(targets) {
			return nil, fmt.Errorf("%q is not three rising numbers of words, such as 5,10,15, or auto", text)
		}
		targets[i], last = count, count
	}
	return targets, nil
}
