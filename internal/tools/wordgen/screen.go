package main

import (
	"slices"
	"strings"
	"unicode"
)

// screen tells the senses that are not for children.
type screen struct {
	// words are the language's blocked and unfit ones.
	words wordSet
	// telling are the words that give a definition away, in either of the languages that it may be in.
	telling wordSet
}

func newScreen(words, others wordSet) screen {
	s := screen{words, wordSet{}}
	s.telling.add(words)
	s.telling.add(others)
	s.telling.remove(list("harmless-in-meanings"))
	return s
}

// unfitTopics are the labels and the subjects that mark a definition, whatever words it has besides.
var unfitTopics = slices.DeleteFunc(lines(listText("unfit-topics")), func(line string) bool { return line[0] == '#' })

func hasUnfitTopic(definition string) bool {
	definition = strings.ToLower(definition)
	return slices.ContainsFunc(unfitTopics, func(topic string) bool { return strings.Contains(definition, topic) })
}

func (s screen) objectsTo(definition string) bool {
	for word := range strings.FieldsFuncSeq(strings.ToLower(definition), func(r rune) bool { return !unicode.IsLetter(r) }) {
		if s.telling[word] {
			return true
		}
	}
	return hasUnfitTopic(definition)
}
