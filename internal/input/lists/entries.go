package lists

import (
	"errors"
	"io"
	"slices"
	"strings"

	"gobble/internal/game/language"
	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
)

// This file finds the words in a dictionary as it is published. Its first lines show its form.

const sampleLines = 20_000

// form is what several words on one line of a dictionary are.
type form int

const (
	// rowsOfWords has nothing but words.
	rowsOfWords form = iota
	// wordALine is mostly a word to a line, so that several are a phrase.
	wordALine
	// firstWord and firstField start each line with its entry, and go on with a meaning, a count or a class.
	firstWord
	firstField
)

// dictionary is what a sample has shown of a file.
type dictionary struct {
	form form
	// header is the number of the line that names the columns, and column the place of the words in it.
	header, column int
	separator      string
	// dashed says that a dash before a word is a bullet, and marks no suffix.
	dashed bool
}

var (
	errHunspell = errors.New("this is a Hunspell dictionary, which lists only stems and flags, as in cat/SM; " +
		"with its .aff file beside it, gobble lang add CODE FILE.dic makes a language of it")
	errAffixes = errors.New("this is the .aff half of a Hunspell dictionary, and holds rules, not words; " +
		"with its .dic file beside it, gobble lang add CODE FILE.dic makes a language of it")

	affixRule   = textfile.LazyPattern(`^([PS]FX\s+\S+\s+[YN]\s+\d|SET\s+(UTF-8|ISO-?8859|KOI8|microsoft))`)
	flaggedStem = textfile.LazyPattern(`^[^\s/#]+/[^\s/]+(\s|$)`)
	fieldEnd    = textfile.LazyPattern(`[\t,;|:=]|\s[-–—]\s|[(\[]\pL|\s\d`)
)

// EachEntry calls use with every word of a dictionary, as it is written. It notes what it leaves out.
func EachEntry(source textfile.Source, labels table.Labels, use func(entry string) error) error {
	lines := textfile.NewLines(source)
	var sample []string
	line, err := lines.Next()
	for size := 0; err == nil && len(sample) < sampleLines && size < textfile.MaxLine; line, err = lines.Next() {
		sample, size = append(sample, line), size+len(line)
	}
	if fault := checkNotHunspell(sample); fault != nil {
		return &textfile.Error{File: source.Name, Err: fault}
	}
	d := survey(sample, labels)
	if d.form >= firstWord {
		source.Notef(0, "each line is read as one word and what is said of it; if all are words, put each on a line of its own")
	}

	var (
		limit   wordLimit
		phrases skipped
		entries []string
	)
	take := func(line string, number int) error {
		var whole bool
		if entries, whole = d.appendEntries(entries[:0], line, number); !whole {
			phrases.add(strings.TrimSpace(line))
		}
		if err := limit.pass(entries, use); err != nil {
			return &textfile.Error{File: source.Name, Line: number, Err: err}
		}
		return nil
	}
	for i, line := range sample {
		if err := take(line, i+1); err != nil {
			return err
		}
	}
	for ; err == nil; line, err = lines.Next() {
		if err := take(line, lines.Number()); err != nil {
			return err
		}
	}
	if !errors.Is(err, io.EOF) {
		return err
	}
	if phrases.count > 0 {
		source.Notef(0, "skipped %s as phrases or affixes, such as %s", phrases, textfile.Excerpt(phrases.first))
	}
	return nil
}

// checkNotHunspell knows a .dic by the flags on its stems, of which a few will do below the count that it starts with.
func checkNotHunspell(sample []string) error {
	flagged := 0
	for _, line := range sample {
		if len(line) > 3 && (line[3] == ' ' || line[3] == '\t') && affixRule().MatchString(line) {
			return errAffixes
		}
		if strings.Contains(line, "/") && flaggedStem().MatchString(line) {
			flagged++
		}
	}
	if flagged > 0 && (2*flagged > len(sample) || (strings.IndexAny(sample[0], digits) == 0 && 50*flagged > len(sample) &&
		len(AppendWords(nil, sample[0])) == 0)) {
		return errHunspell
	}
	return nil
}

// survey finds a dictionary's form. Meanings and classes, unlike the words of a list, use the same words again and again.
func survey(sample []string, labels table.Labels) (d dictionary) {
	var singles, several, explained, fielded, dashes, inOrder, later int
	var words []string
	previous, distinct := "", map[string]bool{}
	for i, line := range sample {
		if words = AppendWords(words[:0], line); len(words) == 0 || isHeading(line) {
			continue
		}
		if several+singles < maxTitles && d.header == 0 && len(words) > 1 {
			d.findHeader(sample[i:], i+1, labels)
		}
		if strings.HasPrefix(line, "-") {
			dashes++
		}
		if len(words) == 1 {
			singles++
			continue
		}
		several, later = several+1, later+len(words)-1
		if isExplained(line, words) {
			explained++
		}
		head, mark, _ := cutField(line)
		if mark != "" && len(AppendWords(nil, head)) == 1 {
			fielded++
		}
		if strings.ToLower(words[0]) >= previous {
			inOrder++
		}
		previous = strings.ToLower(words[0])
		for _, word := range words[1:] {
			distinct[word] = true
		}
	}
	// Running text repeats its words too, but has neither fields nor an order.
	repeats := several > 1 && 10*len(distinct) < 9*later && (2*fielded > several || 4*inOrder > 3*several)
	switch d.dashed = 2*dashes > singles+several; {
	case d.header > 0:
		d.form = firstField
	case singles > several:
		d.form = wordALine
	case several == 1: // one line shows no form
	case (repeats || 2*explained > several) && 2*fielded > several:
		d.form = firstField
	case 2*explained > several, repeats && 4*singles < several:
		d.form = firstWord
	case repeats:
		d.form = wordALine
	}
	return d
}

// findHeader takes the first of some lines for a header if one of its cells says "word", and the next line has that cell.
func (d *dictionary) findHeader(lines []string, number int, labels table.Labels) {
	for _, separator := range []string{"\t", ";", "|", ","} {
		cells := strings.Split(lines[0], separator)
		column := slices.IndexFunc(cells, func(cell string) bool { return labels.Is(cell, table.Word) })
		// A list may have the word "word" too, but then among more words than a header has.
		const mostColumns = 8
		if column >= 0 && len(cells) > 1 && len(lines) > 1 && strings.Count(lines[1], separator) >= len(cells)-1 &&
			(len(cells) <= mostColumns || separator == "\t") {
			d.header, d.column, d.separator = number, column, separator
			return
		}
	}
}

func endsCell(r rune) bool { return strings.ContainsRune("\t,;|", r) }

// cutField splits a line at the mark that ends its first field, which is more than a space.
func cutField(line string) (head, mark, rest string) {
	start := max(strings.IndexFunc(line, language.IsLetter), 0)
	at := fieldEnd().FindStringIndex(line[start:])
	if at == nil {
		return line, "", ""
	}
	return line[:start+at[0]], line[start+at[0] : start+at[1]], line[start+at[0]:]
}

// isExplained reports whether a line sets its first word off from text about it: by capitals, a bracket, a count or a field of prose.
func isExplained(line string, words []string) bool {
	inCapitals := func(word string) bool {
		return len(word) > 1 && word == strings.ToUpper(word) && word != strings.ToLower(word)
	}
	if inCapitals(words[0]) && 2*len(slices.DeleteFunc(slices.Clone(words), inCapitals)) >= len(words) {
		return true
	}
	switch head, mark, rest := cutField(line); {
	case mark == "", mark == ":", len(AppendWords(nil, head)) > 1: // a colon as often follows the heading of a row
		return false
	case mark[0] == '(', mark[0] == '[':
		return true
	case strings.IndexAny(strings.TrimLeft(rest, " \t,;|"), digits) == 0:
		return len(figure().FindAllString(rest, len(words))) < len(words) // or else each word has its tally
	default:
		isPhrase := func(field string) bool { return len(AppendWords(nil, field)) > 1 }
		return len(words) > 2*strings.Count(rest, mark) && slices.ContainsFunc(strings.FieldsFunc(rest, endsCell), isPhrase)
	}
}

// appendEntries appends the words on a line, and reports whether it has no phrase or affix besides.
func (d dictionary) appendEntries(dst []string, line string, number int) (_ []string, whole bool) {
	if number <= d.header || isHeading(line) {
		return dst, true
	}
	dst = AppendWords(dst, line)
	if d.form == rowsOfWords || len(dst) == 0 || len(dst[0]) == len(line) {
		return dst, true
	}
	fields := d.fields(line, dst)
	dst, whole = dst[:0], true
	for _, field := range fields {
		before, bare := len(dst), strings.Trim(field, ` "`)
		dst = AppendWords(dst, field)
		isAffix := len(dst) > before && (strings.HasSuffix(bare, dst[before]+"-") || (!d.dashed && strings.HasPrefix(bare, "-"+dst[before])))
		if len(dst) > before+1 || isAffix {
			dst, whole = dst[:before], false
		}
	}
	return dst, whole
}

// fields returns the parts of a line that should each be one word.
func (d dictionary) fields(line string, words []string) []string {
	if d.header > 0 {
		return []string{table.Record{Cells: strings.Split(line, d.separator)}.Cell(d.column)}
	}
	if d.form == wordALine && (len(words) == 1 || !isExplained(line, words)) {
		// A spelling and its variant, "grey, gray", are words on their own.
		return strings.FieldsFunc(line, endsCell)
	}
	head, _, _ := cutField(line)
	if d.form == firstField {
		return []string{head}
	}
	parts := strings.Fields(head)
	at := slices.IndexFunc(parts, func(part string) bool { return strings.ContainsFunc(part, language.IsLetter) })
	return parts[max(at, 0) : at+1]
}
