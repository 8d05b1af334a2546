package main

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"gobble/internal/words/meaning"
)

// definitions holds the senses of each base word, by its real spelling. It has one sense for each part of speech, the
// usual one first.
type definitions map[string][]meaning.Sense

// isWritten reports whether a word's senses are model-written.
func (d definitions) isWritten(word string) bool { return len(d[word]) > 0 && d[word][0].ModelWritten }

// readDefinitions gives each base word its definition followed by the English in brackets, or whichever of the two the
// sources have. The model-written senses come first.
func (b *packedBuild) readDefinitions(ctx context.Context) (definitions, error) {
	translations, err := b.readTranslations(ctx)
	if err != nil {
		return nil, err
	}
	// A definition is listed once for each dictionary that translates it.
	own := map[wordPart][]string{}
	for _, dictionary := range b.dictionaries {
		text, err := readFreeDictText(ctx, b.downloads, dictionary)
		if err != nil {
			return nil, err
		}
		for _, entry := range parseHeadwords(text) {
			b.headwords[entry.wordPart] = true
			own[entry.wordPart] = append(own[entry.wordPart], entry.definitions...)
		}
	}
	words := slices.AppendSeq(slices.Collect(maps.Keys(own)), maps.Keys(translations))
	support := func(w wordPart) float64 { return translations[w].support + float64(min(len(own[w]), 8)) }
	slices.SortFunc(words, func(a, b wordPart) int {
		return cmp.Or(cmp.Compare(a.word, b.word), cmp.Compare(support(b), support(a)), cmp.Compare(a.part, b.part))
	})
	defined, err := parseWrittenSenses(curatedText(b.code + "-meanings"))
	if err != nil {
		return nil, err
	}
	for _, word := range slices.Compact(words) {
		// If a sense is model-written, the sources' other senses are minor ones.
		if defined.isWritten(word.word) {
			continue
		}
		english := translations[word].english
		text := strings.Join(english, ", ")
		if definition := usualDefinition(word.word, own[word]); definition != "" && text != "" {
			text = definition + " (" + english[0] + ")"
		} else if definition != "" {
			text = definition
		}
		if text != "" {
			defined[word.word] = append(defined[word.word], meaning.Sense{Part: word.part, Text: text})
		}
	}
	return defined, nil
}

// usualDefinition returns the definition that is listed most often, or the first of those. The dictionaries do not put
// the usual sense first, but it is the one that is translated into the most languages. If that definition is unusable,
// the result is "", because no definition is better than a minor one.
func usualDefinition(word string, listed []string) string {
	counts, usual := map[string]int{}, ""
	for _, text := range listed {
		counts[text]++
	}
	for _, text := range listed {
		if counts[text] > counts[usual] {
			usual = text
		}
	}
	return cleanDefinition(word, usual)
}

var writtenSense = regexp.MustCompile(`^(\pL+) ([a-z]+) (!?)(.+)$`)

// parseWrittenSenses reads model-written senses. Each line is a word in its real spelling, a part of speech and the
// meaning. A ! before the meaning marks it as unfit for children.
func parseWrittenSenses(text string) (definitions, error) {
	defined := definitions{}
	for _, line := range lines(text) {
		if line[0] == '#' {
			continue
		}
		match := writtenSense.FindStringSubmatch(line)
		if match == nil || partNames[match[2]] == "" {
			return nil, fmt.Errorf("%q is not a word, a part of speech and a meaning", line)
		}
		defined[match[1]] = append(defined[match[1]],
			meaning.Sense{Part: partNames[match[2]], Text: match[4], Unfit: match[3] != "", ModelWritten: true})
	}
	return defined, nil
}

var (
	bracketed = regexp.MustCompile(` ?(\([^()]*\)|\[[^\[\]]*\])( |[,.;:]|$)`)
	// usageLabel matches what comes before the definition itself, such as "transitiv, Zoologie: ".
	usageLabel  = regexp.MustCompile(`^[^:]{1,70}: `)
	sentenceEnd = regexp.MustCompile(`;|(\pL{4})\. \p{Lu}| [–—] `)
	// speciesName matches a Latin name at the end of a Dutch definition.
	speciesName = regexp.MustCompile(`, \p{Lu}[a-z]+( [a-z]+){1,2}$`)
	// addedClause matches the start of a clause or an example that a complete definition can do without.
	addedClause = regexp.MustCompile(`, (der|die|das|dessen|deren|welche[rs]?|wobei|meist|meistens|oft|häufig|` +
		`insbesondere|besonders|zum Beispiel|beispielsweise|vor allem|qui|dont|souvent|généralement|notamment|` +
		`en particulier|ordinairement|spécialement|dat|waar\pL*|meestal|vaak|vooral|zoals|bijvoorbeeld) `)
	// notADefinition matches editors' notes, references to other senses, and leftover markup.
	notADefinition = regexp.MustCompile(`(?i)trier|traductions?\b|^sens |\bsens (général|propre|figuré|\d)|` +
		`^\PL|^voir |^nog na te gaan|[()\[\]{}|<>=→#*_…:]|\.\.\.|^(in)?transitif|` +
		`^(adjectif|adverbe|verbe|nom|substantif|général|divers|tous sens)$`)
	// unfinished matches the end of a definition that the source has cut off, such as "een vat in de vorm van".
	unfinished = regexp.MustCompile(` (von|der|die|das|des|eine[mnrs]?|und|oder|speziell|für|mit|` +
		`de|du|la|le|les|une?|et|ou|à|par|pour|van|het|een|en|of|met|voor)$`)
)

// cleanDefinition shortens a definition to about a line. It returns "" if that would cut a clause in the middle, or if
// the text does not explain the word.
func cleanDefinition(word, text string) string {
	const longest, shortest = 120, 25
	for range 2 { // brackets may be nested
		text = bracketed.ReplaceAllString(text, "$2")
	}
	text = usageLabel.ReplaceAllString(strings.TrimSpace(text), "")
	if end := sentenceEnd.FindStringSubmatchIndex(text); end != nil {
		text = text[:max(end[0], end[3])]
	}
	text, _, _ = strings.Cut(text, " (")
	text = speciesName.ReplaceAllString(strings.Trim(strings.Join(strings.Fields(text), " "), ".:, "), "")
	for _, clause := range slices.Backward(addedClause.FindAllStringIndex(text, -1)) {
		if utf8.RuneCountInString(text) > longest && clause[0] >= shortest {
			text = text[:clause[0]]
		}
	}
	if utf8.RuneCountInString(text) > longest || len(text) < 3 || strings.EqualFold(text, word) ||
		notADefinition.MatchString(text) || unfinished.MatchString(text) {
		return ""
	}
	return text
}
