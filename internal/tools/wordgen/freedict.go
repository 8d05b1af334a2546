package main

import (
	"cmp"
	"context"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// article is one sense in a FreeDict dictionary: a translation, and Wiktionary's definition in the word's own language.
type article struct{ word, part, translation, definition string }

var (
	headLine = regexp.MustCompile(`^(.+?) /.*/(?: <(\w+)>)?$`)
	// senseNumber matches the number before a sense's translation. A number after the translation means that several
	// definitions share that translation.
	senseNumber = regexp.MustCompile(`^\d+\. | ?\d+\.$`)
)

func readFreeDict(ctx context.Context, downloads string, s source) ([]article, error) {
	text, err := readFreeDictText(ctx, downloads, s)
	return parseFreeDict(text), err
}

func readFreeDictText(ctx context.Context, downloads string, s source) (string, error) {
	files, err := s.read(ctx, downloads, "usr/share/dictd")
	if err != nil {
		return "", err
	}
	text, err := gunzip(files[strings.TrimPrefix(s.name, "dict-")+".dict.dz"])
	return string(text), err
}

// parseFreeDict returns the senses in order. It leaves out names, affixes and phrases.
func parseFreeDict(text string) (articles []article) {
	var current article
	parts := slices.Collect(maps.Values(partNames))
	for _, line := range lines(text) {
		bare := senseNumber.ReplaceAllString(line, "")
		switch head := headLine.FindStringSubmatch(line); {
		case head != nil:
			current = article{word: head[1], part: cmp.Or(partNames[head[2]], head[2])}
		case !slices.Contains(parts, current.part), strings.TrimSpace(bare) == "":
		case current.translation == "", senseNumber.MatchString(line):
			current.translation = bare
			articles = append(articles, current)
		default:
			last := &articles[len(articles)-1]
			last.definition = cmp.Or(last.definition, line)
		}
	}
	return articles
}

// headword is an entry in a WikDict dictionary.
type headword struct {
	wordPart
	// translation is the first one, and definitions holds those of all the senses.
	translation string
	definitions []string
}

// genderedHeadLine is like headLine, but allows a gender after the part of speech: "<n, fem>".
var genderedHeadLine = regexp.MustCompile(`^(.+?) /.*/(?: <(\w+)[^>]*>)?$`)

// parseHeadwords returns the entries of single words, except names. A name has a capitalised translation, so this
// cannot read a dictionary that translates into German.
func parseHeadwords(text string) (entries []headword) {
	for _, line := range lines(text) {
		if head := genderedHeadLine.FindStringSubmatch(line); head != nil {
			entries = append(entries, headword{wordPart: wordPart{head[1], cmp.Or(partNames[head[2]], head[2])}})
			continue
		}
		if len(entries) == 0 {
			continue
		}
		switch entry := &entries[len(entries)-1]; {
		case entry.translation == "":
			entry.translation = senseNumber.ReplaceAllString(line, "")
		case !senseNumber.MatchString(line):
			entry.definitions = append(entry.definitions, strings.TrimSpace(line))
		}
	}
	parts := slices.Collect(maps.Values(partNames))
	return slices.DeleteFunc(entries, func(e headword) bool {
		return !isPlainWord(e.word) || !slices.Contains(parts, e.part) || e.translation == capitalise(e.translation)
	})
}
