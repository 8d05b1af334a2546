package config

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"gobble/internal/game/spec"
	"gobble/internal/input/textfile"
	"gobble/internal/system/storage"
)

// Set validates a value and stores it, keeping the file's comments. If the name of a list has no language, the list
// is stored for the given language code or, if that is "", for the file's own language.
func (f *File) Set(name, code string, items []string) error {
	key, named, err := f.findKey(name)
	if err != nil {
		return err
	}
	if items, err = f.prepare(key, items); err != nil {
		return err
	}
	return f.edit(func(text string) (string, error) {
		document, entries, err := f.parse(text)
		if err != nil {
			return "", err
		}
		if document == nil {
			if document, entries, err = f.parse(fmt.Sprintf("%s%s: %d\n", text, versionKey, Version)); err != nil {
				return "", err
			}
		}
		fullName := f.fullName(key.nameFor(cmp.Or(named, code)), entries)
		f.put(document.Content[0], entries, fullName, valueNode(items))
		return f.encode(document)
	})
}

// prepare validates a value and returns it in the form in which it is stored.
func (f *File) prepare(key Key, items []string) ([]string, error) {
	switch {
	case key.isPerLanguage():
		items = splitPaths(items, "")
	case len(items) > 1:
		// The shell has split a value such as 3 min, which was typed without quotes.
		items = []string{strings.Join(items, " ")}
	}
	if err := key.validate(Value{Items: items, Source: FromFlag, Origin: key.Name}); err != nil {
		return nil, err
	}
	for i, item := range items {
		var err error
		if key.Name == spec.Language {
			if items[i], err = f.LanguageCode(item); err != nil {
				err = &Error{key.Name, err}
			}
		} else if spec.IsPath(key.Name, item) {
			path := resolvePath(item, "")
			if err := checkVocabulary(path); err != nil && key.Name == spec.Vocabulary {
				return nil, &Error{key.Name, err}
			}
			items[i], err = f.storedPath(path)
		}
		if err != nil {
			return nil, err
		}
	}
	return items, nil
}

// storedPath returns the path to store for a list. If the list is in the config file's folder or below it, the path
// is relative, so that the two can be moved together. Otherwise it is absolute.
func (f *File) storedPath(path string) (string, error) {
	if err := textfile.ReadFile(path, nil, func(textfile.Source) error { return nil }); err != nil {
		return "", err
	}
	full, dir := absolute(path), absolute(filepath.Dir(f.Path))
	relative, err := filepath.Rel(dir, full)
	if err == nil && filepath.IsLocal(relative) && !spec.IsKeyword(relative) &&
		spec.IsPath(spec.Vocabulary, relative) {
		return filepath.ToSlash(relative), nil
	}
	return full, nil
}

func valueNode(items []string) *yaml.Node {
	if len(items) == 1 {
		node := &yaml.Node{Kind: yaml.ScalarNode, Value: items[0]}
		if node.ShortTag() == "!!null" {
			node.Style = yaml.DoubleQuotedStyle
		}
		return node
	}
	list := &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle}
	for i := range items {
		list.Content = append(list.Content, valueNode(items[i:i+1]))
	}
	return list
}

func (f *File) put(root *yaml.Node, entries []entry, name string, value *yaml.Node) {
	if name == spec.Language {
		// Give each list its language code first. A list without one would otherwise move to the new language.
		for _, e := range entries {
			if e.parent == root && e.name != spec.Language {
				e.key.Value = f.fullName(e.name, entries)
			}
		}
	}
	placed := false
	for _, e := range entries {
		full := f.fullName(e.name, entries)
		switch {
		case full == name && placed:
			remove(root, e)
		case full == name:
			value.LineComment, value.FootComment = cmp.Or(e.value.LineComment, e.key.LineComment), e.value.FootComment
			e.key.LineComment, e.key.HeadComment = "", joinComments(e.key.HeadComment, innerComments(e.value))
			e.parent.Content[slices.Index(e.parent.Content, e.value)] = value
			placed = true
		}
	}
	if !placed {
		root.Content = append(root.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: name}, value)
	}
}

// Unset removes a key, and reports whether it was there. It works on a file with unknown keys, bad values or broken
// YAML, because it is the way to repair such a file.
func (f *File) Unset(name, code string) (found bool, err error) {
	name = strings.ToLower(name)
	key, named, unknown := findKey(name)
	if unknown == nil {
		name = key.nameFor(cmp.Or(named, code))
	}
	err = f.edit(func(text string) (string, error) {
		document, entries, err := f.parse(text)
		full := f.fullName(name, entries)
		if errors.Is(err, errNewer) {
			return "", err
		}
		if err != nil {
			rest := withoutLines(text, name, full)
			found = rest != text
			return rest, nil
		}
		for _, e := range entries {
			if f.fullName(e.name, entries) == full || (unknown != nil && strings.HasPrefix(e.name, name+".")) {
				remove(document.Content[0], e)
				found = true
			}
		}
		if !found {
			return text, nil
		}
		return f.encode(document)
	})
	if err == nil && !found && unknown != nil {
		err = &Error{Err: unknown}
	}
	return found, err
}

// remove deletes an entry, and moves its comments to a neighbouring entry.
func remove(root *yaml.Node, e entry) {
	at := slices.Index(e.parent.Content, e.key)
	e.parent.Content = slices.Delete(e.parent.Content, at, at+2)
	comments := joinComments(e.key.HeadComment, e.key.FootComment, e.value.FootComment)
	if len(root.Content) == 0 {
		root.Content = []*yaml.Node{valueNode([]string{versionKey}), valueNode([]string{fmt.Sprint(Version)})}
	}
	if at < len(e.parent.Content) {
		e.parent.Content[at].HeadComment = joinComments(comments, e.parent.Content[at].HeadComment)
	} else {
		last := root.Content[len(root.Content)-2]
		last.FootComment = joinComments(last.FootComment, comments)
	}
}

// innerComments returns the comments among the items of a list.
func innerComments(list *yaml.Node) string {
	var comments []string
	for _, item := range list.Content {
		comments = append(comments, item.HeadComment, item.LineComment, item.FootComment)
	}
	return joinComments(comments...)
}

func joinComments(comments ...string) string {
	return strings.Join(slices.DeleteFunc(comments, func(c string) bool { return c == "" }), "\n")
}

// withoutLines drops the lines that set any of the names, and the indented lines that continue them.
func withoutLines(text string, names ...string) string {
	var kept strings.Builder
	dropDeeperThan := -1
	for line := range strings.Lines(text) {
		bare := strings.TrimLeft(line, " \t")
		indent := len(line) - len(bare)
		words := strings.FieldsFunc(bare, func(r rune) bool { return strings.ContainsRune(":= \t\n", r) })
		continuesValue := (indent > dropDeeperThan || strings.HasPrefix(bare, "- ")) && !strings.Contains(bare, ":")
		switch {
		case len(words) > 0 && slices.Contains(names, words[0]):
			dropDeeperThan = indent
		case dropDeeperThan >= 0 && continuesValue:
		default:
			dropDeeperThan = -1
			kept.WriteString(line)
		}
	}
	return kept.String()
}

// edit applies a change to the file's text under a lock. It writes the file only if the text has changed.
func (f *File) edit(change func(text string) (string, error)) error {
	if _, err := Locate(f.Path); err != nil {
		return err
	}
	return storage.Locked(f.Path, func() error {
		text, err := f.readText()
		if err != nil {
			return err
		}
		changed, err := change(text)
		if err != nil || changed == text {
			return err
		}
		return storage.WriteFile(f.Path, []byte(changed))
	})
}

// encode returns the text of a document, after checking that the text can be parsed again.
func (f *File) encode(document *yaml.Node) (string, error) {
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	err := errors.Join(encoder.Encode(document), encoder.Close())
	if _, _, bad := f.parse(text.String()); err != nil || bad != nil {
		return "", f.errorAt(0, errors.New("the change would break the file's YAML; make it by hand"))
	}
	return text.String(), nil
}
