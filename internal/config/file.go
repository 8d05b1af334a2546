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

	"github.com/spf13/pflag"
	"go.yaml.in/yaml/v3"

	"gobble/internal/input/textfile"
	"gobble/internal/system/storage"
	"gobble/internal/words/catalog"
)

// Version is that of the file's format. A file that gives none has version 1.
const Version = 1

const (
	versionKey = "version"
	maxFile    = 1 << 20
)

// PathVariable names another config file.
const PathVariable = "GOBBLE_CONFIG"

// File is the config file. It need not exist.
type File struct {
	// Path is "" if there is no home folder to keep the file in.
	Path string
	// Languages is nil for a program that uses none, to which any name will do.
	Languages interface {
		Find(name string) (*catalog.Pack, error)
	}
}

// Locate returns the path of the config file: the one that a flag names, or else the usual one.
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

// ToRead returns the path to read settings from. A named file must exist, but it is no fault to have no home folder.
func ToRead(named string) (string, error) {
	if named != "" {
		return named, textfile.CheckExists(named)
	}
	path, _ := Locate("")
	return path, nil
}

// LanguageAbove returns the code of the language that a flag or the environment chooses, or "".
// It does not read the file, which may be broken and about to be mended.
func (f *File) LanguageAbove(flags *pflag.FlagSet) (string, error) {
	key, _, _ := findKey(Language)
	name := os.Getenv(key.Variable())
	if flag := flags.Lookup(key.Flag()); flag.Changed {
		name = flag.Value.String()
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

// entry is one setting in the file, under its dotted name however it is nested.
type entry struct {
	name       string
	key, value *yaml.Node
	parent     *yaml.Node
}

func (f *File) fault(line int, err error) error {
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
		text, err = textfile.ReadText(source, maxFile)
		return err
	})
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	if err != nil {
		return "", &Error{Err: err}
	}
	// A word processor or a web page puts these where YAML wants plain spaces and quotes.
	return strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u200b", "", "\x1a", "", "“", `"`, "”", `"`).Replace(text), nil
}

var errNewer = errors.New("the file is from a newer gobble")

// parse returns the document, or nil if the text holds no more than comments.
func (f *File) parse(text string) (*yaml.Node, []entry, error) {
	var document, second yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(text))
	err := decoder.Decode(&document)
	if err == nil {
		if err = decoder.Decode(&second); errors.Is(err, io.EOF) {
			err = nil
		} else if err == nil && second.Content[0].Tag != "!!null" {
			return nil, nil, f.fault(second.Line, errors.New("a second YAML document starts here; remove the ---"))
		}
	}
	switch {
	case errors.Is(err, io.EOF), err == nil && document.Content[0].Tag == "!!null":
		return nil, nil, nil
	case err != nil:
		return nil, nil, f.fault(0, fmt.Errorf("this is not valid YAML: %s", strings.TrimPrefix(err.Error(), "yaml: ")))
	case document.Content[0].Kind != yaml.MappingNode:
		return nil, nil, f.fault(document.Content[0].Line, errors.New(`write a setting on each line, as "key: value"`))
	}
	entries := flatten(document.Content[0], "")
	for _, e := range entries {
		if number, _ := strconv.Atoi(e.value.Value); e.name == versionKey && number > Version {
			return nil, nil, f.fault(e.key.Line, fmt.Errorf("%w: it has version %d, and this one reads version %d", errNewer, number, Version))
		}
	}
	return &document, entries, nil
}

func flatten(mapping *yaml.Node, prefix string) []entry {
	var entries []entry
	for i := 0; i+1 < len(mapping.Content); i += 2 {
		key, value := mapping.Content[i], mapping.Content[i+1]
		if value.Alias != nil && value.Alias.Kind == yaml.ScalarNode {
			// It must outlast an edit of the value that it points to.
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

// items returns the texts of a value; none if it is empty.
func (e entry) items() []string {
	nodes := []*yaml.Node{e.value}
	if e.value.Kind == yaml.SequenceNode {
		nodes = e.value.Content
	}
	var items []string
	for _, node := range nodes {
		node = cmp.Or(node.Alias, node)
		// An edit writes a list's missing item back as an empty text.
		missing := e.value.Kind == yaml.SequenceNode && node.Kind == yaml.ScalarNode && node.Value == ""
		if node.Tag != "!!null" && !missing {
			items = append(items, strings.TrimSpace(node.Value))
		}
	}
	return items
}

// values returns the checked settings of the file. Lists are under names such as "dict.fi".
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
				return nil, f.fault(e.key.Line, fmt.Errorf("the version is %d, not %q", Version, e.value.Value))
			}
			continue
		}
		key, _, err := findKey(e.name)
		if err != nil && e.value.Tag == "!!null" && isSection(e.name) {
			continue
		}
		if err != nil {
			return nil, f.fault(e.key.Line, err)
		}
		name := f.fullName(e.name, entries)
		value := Value{Key: name, Items: e.items(), Source: FromFile, Origin: f.place(e.key.Line)}
		if len(value.Items) == 0 {
			continue
		}
		if _, twice := values[name]; twice {
			return nil, f.fault(e.key.Line, fmt.Errorf("%s is set twice", name))
		}
		if key.kind == listKind && e.value.Kind != yaml.SequenceNode {
			value.Items = splitList(value.Items, filepath.Dir(f.Path))
		}
		if err := key.validate(value); err != nil {
			return nil, f.fault(e.key.Line, fmt.Errorf("%s: %w", e.name, errors.Unwrap(err)))
		}
		values[name] = value
	}
	return values, nil
}

// isSection reports whether settings are kept under a name, as they are under "arcade".
func isSection(name string) bool {
	return slices.ContainsFunc(Keys(), func(key Key) bool { return strings.HasPrefix(key.Name, name+".") })
}

// fullName gives a list its language's code. One that names no language
// belongs to the file's own. A language that is not installed keeps its name,
// so that one file can serve several machines.
func (f *File) fullName(name string, entries []entry) string {
	key, code, err := findKey(name)
	if err != nil || key.kind != listKind {
		return name
	}
	for _, e := range entries {
		if e.name == Language && code == "" {
			code = e.value.Value
		}
	}
	code = cmp.Or(code, catalog.Default)
	if known, err := f.LanguageCode(code); err == nil {
		code = known
	}
	return key.Name + "." + code
}

// findKey is the package's findKey for a name from the command line, whose language must be installed.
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
