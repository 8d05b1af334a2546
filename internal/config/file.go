package config

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"gobble/internal/game/spec"
	"gobble/internal/input/textfile"
	"gobble/internal/system/storage"
	"gobble/internal/words/catalog"
)

// Version is the version of the config file's format. A file that states no version has version 1.
const Version = 1

const (
	versionKey  = "version"
	maxFileSize = 1 << 20
)

// PathVariable is the environment variable that names another config file.
const PathVariable = "GOBBLE_CONFIG"

// File is the config file. It need not exist.
type File struct {
	// Path is "" if there is no home folder to keep the file in.
	Path string
	// Languages is nil in a program that uses no languages. Any language name is then accepted.
	Languages interface {
		Find(name string) (*catalog.Pack, error)
	}
}

// Locate returns the path of the config file: the named one, the one in PathVariable, or else the usual one.
func Locate(named string) (string, error) {
	if path := cmp.Or(named, os.Getenv(PathVariable)); path != "" {
		return path, nil
	}
	dir, err := storage.ConfigDir()
	if err != nil {
		return "", err
	}
	return filepath.Join(dir, "config.yaml"), nil
}

// PathToRead returns the path to read settings from. A named file must exist. With no home folder the path is "".
func PathToRead(named string) (string, error) {
	if named != "" {
		return named, textfile.CheckExists(named)
	}
	path, _ := Locate("")
	return path, nil
}

// OverridingLanguage returns the code of the language that a flag or the environment chooses, or "" if neither does.
// It does not read the config file, because the user may be about to repair a broken one.
func (f *File) OverridingLanguage(flags Flags) (string, error) {
	name := os.Getenv(Variable(spec.Language))
	if flag, found := flags.Find(spec.Language); found {
		name = flag.Text()
	}
	if name == "" {
		return "", nil
	}
	code, err := f.LanguageCode(name)
	if err != nil {
		return "", &Error{Err: err}
	}
	return code, nil
}

// LanguageCode returns the code of the language that a name means.
func (f *File) LanguageCode(name string) (string, error) {
	if f.Languages == nil {
		return name, nil
	}
	pack, err := f.Languages.Find(name)
	if err != nil {
		return "", err
	}
	return pack.Language.Code, nil
}

// entry is one setting in the file. Its name has dots, as in "dict.fi", even if the file nests the keys.
type entry struct {
	name       string
	key, value *yaml.Node
	parent     *yaml.Node
}

func (f *File) errorAt(line int, err error) error {
	if line == 0 {
		return &Error{f.Path, err}
	}
	return &Error{f.place(line), err}
}

func (f *File) place(line int) string { return fmt.Sprintf("%s, line %d", f.Path, line) }

func (f *File) readText() (text string, err error) {
	if f.Path == "" {
		return "", nil
	}
	err = textfile.ReadFile(f.Path, nil, func(source textfile.Source) (err error) {
		text, err = textfile.ReadText(source, maxFileSize)
		return err
	})
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	if err != nil {
		return "", &Error{Err: err}
	}
	// Text that is pasted from a word processor or a web page has these where YAML needs plain spaces and quotes.
	plain := strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u200b", "", "\x1a", "", "“", `"`, "”", `"`)
	return plain.Replace(text), nil
}

var errNewer = errors.New("the file is from a newer gobble")

// parse returns the YAML document and its settings. The document is nil if the text has only comments.
func (f *File) parse(text string) (*yaml.Node, []entry, error) {
	var document, second yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(text))
	err := decoder.Decode(&document)
	if err == nil {
		if err = decoder.Decode(&second); errors.Is(err, io.EOF) {
			err = nil
		} else if err == nil && second.Content[0].Tag != "!!null" {
			return nil, nil, f.errorAt(second.Line, errors.New("a second YAML document starts here; remove the ---"))
		}
	}
	switch {
	case errors.Is(err, io.EOF), err == nil && document.Content[0].Tag == "!!null":
		return nil, nil, nil
	case err != nil:
		cause := strings.TrimPrefix(err.Error(), "yaml: ")
		return nil, nil, f.errorAt(0, fmt.Errorf("this is not valid YAML: %s", cause))
	case document.Content[0].Kind != yaml.MappingNode:
		line := document.Content[0].Line
		return nil, nil, f.errorAt(line, errors.New(`write a setting on each line, as "key: value"`))
	}
	entries := flatten(document.Content[0], "")
	for _, e := range entries {
		if number, _ := strconv.Atoi(e.value.Value); e.name == versionKey && number > Version {
			return nil, nil, f.errorAt(e.key.Line,
				fmt.Errorf("%w: it has version %d, and this one reads version %d", errNewer, number, Version))
		}
	}
	return &document, entries, nil
}

func flatten(mapping *yaml.Node, prefix string) []entry {
	var entries []entry
	for i := 0; i+1 < len(mapping.Content); i += 2 {
		key, value := mapping.Content[i], mapping.Content[i+1]
		if value.Alias != nil && value.Alias.Kind == yaml.ScalarNode {
			// Replace the alias by its value, so that it survives an edit of the value that it points to.
			value.Kind, value.Tag, value.Value, value.Alias = yaml.ScalarNode, value.Alias.Tag, value.Alias.Value, nil
		}
		if name := prefix + strings.ToLower(key.Value); value.Kind == yaml.MappingNode {
			entries = append(entries, flatten(value, name+".")...)
		} else {
			entries = append(entries, entry{name, key, value, mapping})
		}
	}
	return entries
}

// items returns the texts of a value. An empty value has none.
func (e entry) items() []string {
	nodes := []*yaml.Node{e.value}
	if e.value.Kind == yaml.SequenceNode {
		nodes = e.value.Content
	}
	var items []string
	for _, node := range nodes {
		node = cmp.Or(node.Alias, node)
		// An edit writes a null item of a list back as an empty text, so both are skipped.
		missing := e.value.Kind == yaml.SequenceNode && node.Kind == yaml.ScalarNode && node.Value == ""
		if node.Tag != "!!null" && !missing {
			items = append(items, strings.TrimSpace(node.Value))
		}
	}
	return items
}

// values returns the validated settings of the file. Lists are under names such as "dict.fi".
func (f *File) values() (map[string]Value, error) {
	text, err := f.readText()
	if err != nil {
		return nil, err
	}
	_, entries, err := f.parse(text)
	if err != nil {
		return nil, err
	}
	values := map[string]Value{}
	for _, e := range entries {
		if e.name == versionKey {
			if e.value.Value != strconv.Itoa(Version) {
				return nil, f.errorAt(e.key.Line, fmt.Errorf("the version is %d, not %q", Version, e.value.Value))
			}
			continue
		}
		key, _, err := findKey(e.name)
		if err != nil && e.value.Tag == "!!null" && isSection(e.name) {
			continue
		}
		if err != nil {
			return nil, f.errorAt(e.key.Line, err)
		}
		name := f.fullName(e.name, entries)
		value := Value{Key: name, Items: e.items(), Source: FromFile, Origin: f.place(e.key.Line)}
		if len(value.Items) == 0 {
			continue
		}
		if _, twice := values[name]; twice {
			return nil, f.errorAt(e.key.Line, fmt.Errorf("%s is set twice", name))
		}
		if key.isPerLanguage() && e.value.Kind != yaml.SequenceNode {
			value.Items = splitPaths(value.Items, filepath.Dir(f.Path))
		}
		if err := key.validate(value); err != nil {
			return nil, f.errorAt(e.key.Line, fmt.Errorf("%s: %w", e.name, errors.Unwrap(err)))
		}
		values[name] = value
	}
	return values, nil
}

// isSection reports whether settings are kept under a name, as they are under "arcade".
func isSection(name string) bool {
	return slices.ContainsFunc(Keys(), func(key Key) bool { return strings.HasPrefix(key.Name, name+".") })
}

// fullName adds the language code to the name of a list. A list that names no language belongs to the file's own
// language. A language that is not installed is no error, so that one file can be used on several computers.
func (f *File) fullName(name string, entries []entry) string {
	key, code, err := findKey(name)
	if err != nil || !key.isPerLanguage() {
		return name
	}
	for _, e := range entries {
		if e.name == spec.Language && code == "" {
			code = e.value.Value
		}
	}
	code = cmp.Or(code, spec.DefaultLanguage)
	if known, err := f.LanguageCode(code); err == nil {
		code = known
	}
	return key.Name + "." + code
}

// findKey looks up a name from the command line. If the name has a language, that language must be installed.
func (f *File) findKey(name string) (Key, string, error) {
	key, code, err := findKey(name)
	if err == nil && code != "" {
		code, err = f.LanguageCode(code)
	}
	if err != nil {
		return Key{}, "", &Error{Err: err}
	}
	return key, code, nil
}
