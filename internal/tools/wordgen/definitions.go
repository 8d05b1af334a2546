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

// readDefinitions gives each base word its definition followed by the English in brackets, or whichever of the two the
// sources have. The model-written senses come first.
func (b *packedBuild) readDefinitions(ctx context.Context) (definitions, error) {
	translations, err := readTranslations(ctx, b.downloads, b.linkedLists, b.english)
	if err != nil {
		return nil, err
	}
	own := map[wordPart]headword{}
	for _, dictionary := range b.dictionaries {
		entries, err := readHeadwords(ctx, b.downloads, dictionary)
		if err != nil {
			return nil, err
		}
		slices.SortStableFunc(entries, func(a, b headword) int { return b.lines - a.lines })
		for _, entry := range entries {
			word := wordPart{entry.word, entry.part}
			if b.headwords[word] = true; own[word].definition == "" {
				entry.definition = cleanDefinition(entry.word, entry.definition)
				own[word] = entry
			}
		}
	}
	words := slices.AppendSeq(slices.Collect(maps.Keys(own)), maps.Keys(translations))
	support := func(w wordPart) float64 { return translations[w].support + float64(min(own[w].lines, 8)) }
	slices.SortFunc(words, func(a, b wordPart) int {
		return cmp.Or(cmp.Compare(a.word, b.word), cmp.Compare(support(b), support(a)), cmp.Compare(a.part, b.part))
	})
	defined, err := parseWrittenSenses(curatedText(b.code + "-meanings"))
	if err != nil {
		return nil, err
	}
	for _, word := range slices.Compact(words) {
		// If a sense is model-written, the sources' other senses are minor ones.
		if senses := defined[word.word]; len(senses) > 0 && senses[0].ModelWritten {
			continue
		}
		english := translations[word].english
		text := strings.Join(english, ", ")
		if definition := own[word].definition; definition != "" && text != "" {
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

var writtenSense = regexp.MustCompile(`^(\pL+) ([a-z]+) (!?)(.+)$`)

// parseWrittenSenses reads model-written senses, which are separated by line breaks or by " | ". Each is a word in its
// real spelling, a part of speech and the meaning. A ! before the meaning marks it as unfit for children.
func parseWrittenSenses(text string) (definitions, error) {
	defined := definitions{}
	for _, line := range lines(text) {
		if line[0] == '#' {
			continue
		}
		for entry := range strings.SplitSeq(line, " | ") {
			match := writtenSense.FindStringSubmatch(entry)
			if match == nil || partNames[match[2]] == "" {
				return nil, fmt.Errorf("%q is not a word, a part of speech and a meaning", entry)
			}
			defined[match[1]] = append(defined[match[1]],
				meaning.Sense{Part: partNames[match[2]], Text: match[4], Unfit: match[3] != "", ModelWritten: true})
		}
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
	notADefinition = regexp.MustCompile(`(?i)trier|traductions?\b|^sens |\bsens (général|propre|figuré|\d)|^\PL|^voir |` +
		`[()\[\]{}|<>=→#*_…:]|\.\.\.|^(in)?transitif|^(adjectif|adverbe|verbe|nom|substantif|général|divers|tous sens)$`)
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
		notADefinition.MatchString(text) {
		return ""
	}
	return text
}
