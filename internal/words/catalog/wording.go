package catalog

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"gobble/dict"
	"gobble/internal/input/table"
	"gobble/internal/words/langpack"
)

// Default is the code of the language of the program's own messages.
const Default = "en"

// decoded caches the decoded YAML files of the built-in languages, by path.
var decoded sync.Map

func builtInFile[T any](code, name string) T {
	content, ok := decoded.Load(code + "/" + name)
	if !ok {
		// The file may be missing. A test finds any other error.
		content, _ = langpack.Decode[T](dict.Files, code+"/"+name)
		decoded.Store(code+"/"+name, content)
	}
	return content.(T)
}

// Wording returns the text of the printed pages in the built-in language for a code such as de or de-ch. For any other
// code it returns the text in the default language.
func Wording(code string) *langpack.Wording {
	base, _, _ := strings.Cut(code, "-")
	if own := builtInFile[*langpack.Wording](base, langpack.WordingFile); own != nil {
		return own
	}
	return Wording(Default)
}

// ownWording returns the wording of an added language. An error in its file causes only a note, because the pages can
// use the built-in wording instead.
func (c *Catalog) ownWording(p *Pack) *langpack.Wording {
	base := Wording(p.Language.Code)
	own, err := base.Under(p.folder)
	if err != nil && c.note != nil {
		c.note(fmt.Sprintf("the wording of %s is not used: %v", p.Language.Name, err))
	}
	return cmp.Or(own, base)
}

// HeaderLabels returns the column headings to recognise in a sheet. These are the headings in the given language, and
// always the English and Finnish ones, because a club's sheets need not be in the language of its boards. The headings
// of other languages are left out, because many of them are words to score: wort, mot, mesa.
func HeaderLabels(code string) table.Labels {
	base, _, _ := strings.Cut(code, "-")
	return labelsOf(append(fixedCodes(), base))
}

// AllHeaderLabels returns the headings of every built-in language. It is for a table that must have a header, and whose
// words may be in a language that the class is learning.
func AllHeaderLabels() table.Labels {
	files, _ := fs.Glob(dict.Files, "*/"+langpack.LabelsFile) // The pattern is valid.
	for i := range files {
		files[i] = path.Dir(files[i])
	}
	return labelsOf(files)
}

func labelsOf(codes []string) table.Labels {
	all := table.Labels{}
	for _, code := range slices.Compact(slices.Sorted(slices.Values(codes))) {
		for kind, words := range builtInFile[table.Labels](code, langpack.LabelsFile) {
			all[kind] = append(all[kind], words...)
		}
	}
	return all
}
