package main

import (
	"slices"
	"strings"
)

// rudeFilter recognises the senses that are not fit for children.
type rudeFilter struct {
	// words are the language's blocked and unfit words.
	words wordSet
	// triggers are the words that make a definition unfit. A definition may mix two languages, so both are included.
	triggers wordSet
}

func newRudeFilter(words, others wordSet) rudeFilter {
	s := rudeFilter{words, wordSet{}}
	s.triggers.add(words)
	s.triggers.add(others)
	s.triggers.remove(curatedList("harmless-in-meanings"))
	return s
}

// unfitTopics are the labels and subjects that make a definition unfit, whatever other words it contains.
var unfitTopics = slices.DeleteFunc(lines(curatedText("unfit-topics")),
	func(line string) bool { return line[0] == '#' })

func hasUnfitTopic(definition string) bool {
	definition = strings.ToLower(definition)
	return slices.ContainsFunc(unfitTopics, func(topic string) bool { return strings.Contains(definition, topic) })
}

func (s rudeFilter) isUnfit(definition string) bool {
	for word := range strings.FieldsFuncSeq(strings.ToLower(definition), isNotLetter) {
		if s.triggers[word] {
			return true
		}
	}
	return hasUnfitTopic(definition)
}
