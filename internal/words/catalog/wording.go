package catalog

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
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
		content, _ = langpack.Decode[T](dict.Files, code+"/"+name) // it may be missing, and a test finds any other fault
		decoded.Store(code+"/"+name, content)
	}
	return content.(T)
}

// Wording returns what pages say in the built-in language of a code such as de or de-ch, or else in the default one.
func Wording(code string) *langpack.Wording {
	base, _, _ := strings.Cut(code, "-")
	if own := builtInFile[*langpack.Wording](base, langpack.WordingFile); own != nil {
		return own
	}
	return Wording(Default)
}

// ownWording returns an added language's. A fault in its file is only worth a note, as the pages can do without.
func (c *Catalog) ownWording(p *Pack) *langpack.Wording {
	base := Wording(p.Language.Code)
	own, err := base.Under(p.folder)
	if err != nil && c.note != nil {
		c.note(fmt.Sprintf("the wording of %s is not used: %v", p.Language.Name, err))
	}
	return cmp.Or(own, base)
}

// HeaderLabels returns the labels of English and Finnish, as a club's sheets need not be in the language of its boards,
// and those of a language. Others' labels do not apply everywhere, as many are words to score: wort, mot, mesa.
func HeaderLabels(code string) table.Labels {
	all := table.Labels{}
	base, _, _ := strings.Cut(code, "-")
	for _, code := range slices.Compact(slices.Sorted(slices.Values(append(fixedCodes(), base)))) {
		for kind, words := range builtInFile[table.Labels](code, langpack.LabelsFile) {
			all[kind] = append(all[kind], words...)
		}
	}
	return all
}
