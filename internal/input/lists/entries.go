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

// This file finds the words in a published dictionary. The format is worked out from a sample of its first lines.

const sampleLines = 20_000

// lineFormat says what it means if a line of a dictionary has several words.
type lineFormat int

const (
	// rowsOfWords means that all of them are entries.
	rowsOfWords lineFormat = iota
	// wordPerLine means that most lines have one word, so several words are a phrase.
	wordPerLine
	// firstWord and firstField mean that only the first word or field is the entry. The rest is a meaning, a count or a
	// part of speech.
	firstWord
	firstField
)

// dictionary describes the format of a file.
type dictionary struct {
	lines lineFormat
	// header is the number of the line that names the columns, and column is the index of the words.
	header, column int
	separator      string
	// dashIsBullet is true if a dash before a word is a bullet. Otherwise it marks a suffix.
	dashIsBullet bool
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
	if problem := checkNotHunspell(sample); problem != nil {
		return &textfile.Error{File: source.Name, Err: problem}
	}
	d := detectFormat(sample, labels)
	if d.lines >= firstWord {
		source.Notef(0, "each line is read as one word and what is said of it; if all are words, "+
			"put each on a line of its own")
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

// checkNotHunspell returns an error for the two files of a Hunspell dictionary. In a .dic file most stems have flags.
// If the file starts with a count, a few stems with flags are enough.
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
	if flagged == 0 {
		return nil
	}
	startsWithCount := strings.IndexAny(sample[0], digits) == 0 && len(AppendWords(nil, sample[0])) == 0
	if 2*flagged > len(sample) || (startsWithCount && 50*flagged > len(sample)) {
		return errHunspell
	}
	return nil
}

// detectFormat works out a dictionary's format. The main sign is that meanings and parts of speech repeat the same
// words, which the entries of a list do not.
func detectFormat(sample []string, labels table.Labels) (d dictionary) {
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
	// Prose repeats its words too, but it has no fields and is not in alphabetical order.
	repeats := several > 1 && 10*len(distinct) < 9*later && (2*fielded > several || 4*inOrder > 3*several)
	switch d.dashIsBullet = 2*dashes > singles+several; {
	case d.header > 0:
		d.lines = firstField
	case singles > several:
		d.lines = wordPerLine
	case several == 1: // one line is too little to go by
	case (repeats || 2*explained > several) && 2*fielded > several:
		d.lines = firstField
	case 2*explained > several, repeats && 4*singles < several:
		d.lines = firstWord
	case repeats:
		d.lines = wordPerLine
	}
	return d
}

// findHeader records the first of some lines as the header if one of its cells says "word", and the next line has as
// many cells.
func (d *dictionary) findHeader(lines []string, number int, labels table.Labels) {
	for _, separator := range []string{"\t", ";", "|", ","} {
		cells := strings.Split(lines[0], separator)
		column := slices.IndexFunc(cells, func(cell string) bool { return labels.IsExactly(cell, table.Word) })
		// A row of entries may include "word" too, but it then has more cells than a header would.
		const mostColumns = 8
		if column >= 0 && len(cells) > 1 && len(lines) > 1 && strings.Count(lines[1], separator) >= len(cells)-1 &&
			(len(cells) <= mostColumns || separator == "\t") {
			d.header, d.column, d.separator = number, column, separator
			return
		}
	}
}

func endsCell(r rune) bool { return strings.ContainsRune("\t,;|", r) }

// cutField splits a line at the mark that ends its first field. A space alone is not such a mark.
func cutField(line string) (head, mark, rest string) {
	start := max(strings.IndexFunc(line, language.IsLetter), 0)
	at := fieldEnd().FindStringIndex(line[start:])
	if at == nil {
		return line, "", ""
	}
	return line[:start+at[0]], line[start+at[0] : start+at[1]], line[start+at[0]:]
}

// isExplained reports whether the first word of a line is followed by text about it. The signs are an entry in
// capitals, a bracket, a count, or a field of several words.
func isExplained(line string, words []string) bool {
	inCapitals := func(word string) bool {
		return len(word) > 1 && word == strings.ToUpper(word) && word != strings.ToLower(word)
	}
	if inCapitals(words[0]) && 2*len(slices.DeleteFunc(slices.Clone(words), inCapitals)) >= len(words) {
		return true
	}
	switch head, mark, rest := cutField(line); {
	case mark == "", mark == ":", len(AppendWords(nil, head)) > 1: // a colon may also end a heading
		return false
	case mark[0] == '(', mark[0] == '[':
		return true
	case strings.IndexAny(strings.TrimLeft(rest, " \t,;|"), digits) == 0:
		return len(numberPattern().FindAllString(rest, len(words))) < len(words) // or each word has its points
	default:
		isPhrase := func(field string) bool { return len(AppendWords(nil, field)) > 1 }
		return len(words) > 2*strings.Count(rest, mark) &&
			slices.ContainsFunc(strings.FieldsFunc(rest, endsCell), isPhrase)
	}
}

// appendEntries appends the words on a line. It reports false if it skipped a phrase or an affix.
func (d dictionary) appendEntries(dst []string, line string, number int) (_ []string, whole bool) {
	if number <= d.header || isHeading(line) {
		return dst, true
	}
	dst = AppendWords(dst, line)
	if d.lines == rowsOfWords || len(dst) == 0 || len(dst[0]) == len(line) {
		return dst, true
	}
	fields := d.fields(line, dst)
	dst, whole = dst[:0], true
	for _, field := range fields {
		before, bare := len(dst), strings.Trim(field, ` "`)
		dst = AppendWords(dst, field)
		isAffix := len(dst) > before &&
			(strings.HasSuffix(bare, dst[before]+"-") || (!d.dashIsBullet && strings.HasPrefix(bare, "-"+dst[before])))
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
	if d.lines == wordPerLine && (len(words) == 1 || !isExplained(line, words)) {
		// A spelling and its variant, "grey, gray", are words on their own.
		return strings.FieldsFunc(line, endsCell)
	}
	head, _, _ := cutField(line)
	if d.lines == firstField {
		return []string{head}
	}
	parts := strings.Fields(head)
	at := slices.IndexFunc(parts, func(part string) bool { return strings.ContainsFunc(part, language.IsLetter) })
	return parts[max(at, 0) : at+1]
}
