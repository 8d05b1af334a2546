package catalog

import (
	"sync"

	"gobble/dict"
	"gobble/internal/input/table"
	"gobble/internal/words/langpack"
)

// Default is the code of the language that the program itself speaks.
const Default = "en"

// decoded holds the built-in languages' files by path, once they are asked for.
var decoded sync.Map

func builtInFile[T any](code, name string) T {
	content, ok := decoded.Load(code + "/" + name)
	if !ok {
		content, _ = langpack.Decode[T](dict.Files, code+"/"+name) // the file is part of the program
		decoded.Store(code+"/"+name, content)
	}
	return content.(T)
}

// Wording returns what pages say in a language. An added language has the default one's wording.
func Wording(code string) *langpack.Wording {
	if !IsBuiltIn(code) {
		code = Default
	}
	return builtInFile[*langpack.Wording](code, langpack.WordingFile)
}

// HeaderLabels returns the labels of all built-in languages, as a club's sheets need not be in that of its boards.
func HeaderLabels() table.Labels {
	all := table.Labels{}
	for code := range dict.Lexicons() {
		for kind, words := range builtInFile[table.Labels](code, langpack.LabelsFile) {
			all[kind] = append(all[kind], words...)
		}
	}
	return all
}
