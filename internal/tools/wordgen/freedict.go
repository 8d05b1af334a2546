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
	files, err := s.read(ctx, downloads, "usr/share/dictd")
	if err != nil {
		return nil, err
	}
	text, err := gunzip(files[strings.TrimPrefix(s.name, "dict-")+".dict.dz"])
	return parseFreeDict(string(text)), err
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
