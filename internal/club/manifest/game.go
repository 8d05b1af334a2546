package manifest

// This file stores the description of the game in the manifest, and reads it back. The keys are the names in
// package spec's table of fields.

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"gobble/internal/game/rules"
	"gobble/internal/game/spec"
	"gobble/internal/words/langpack"
)

// dealingKey is the manifest's section for the fields that say how a referee deals boards.
const dealingKey = "dealing"

// isInManifest reports whether the manifest has a key for a field. It has none for the lists of house words, because
// a manifest holds no paths. Those lists are files with fixed names in the folder.
func isInManifest(name string, carrier spec.Carrier) bool {
	field, _ := spec.Find(name)
	return field.Carriers&carrier != 0 && (field.Kind != spec.FileListKind || name == spec.Dict)
}

// versionOfKey returns the first version of the manifest that has a key.
func versionOfKey(key string) int {
	switch key {
	case dealingKey, spec.Region:
		return 3
	case spec.Size, spec.Penalty, spec.Vocabulary, "rolled", "table-size":
		return 2
	}
	return 1
}

// gameNodes returns the keys and values, in turn, of the fields that a carrier takes.
func gameNodes(game spec.Game, carrier spec.Carrier) (nodes []*yaml.Node) {
	for _, value := range game.Values(carrier) {
		if !isInManifest(value.Name, carrier) {
			continue
		}
		if value.Name == spec.Points {
			nodes = append(nodes, textNode(spec.Rules), textNode(rules.House))
		}
		nodes = append(nodes, textNode(value.Name), valueNode(value))
	}
	return nodes
}

func valueNode(value spec.Value) *yaml.Node {
	switch field, _ := spec.Find(value.Name); field.Kind {
	case spec.SwitchKind:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: "true"}
	case spec.WordListKind:
		return inlineList(value.Items)
	}
	if n, err := strconv.Atoi(value.Items[0]); err == nil && strconv.Itoa(n) == value.Items[0] {
		return numberNode(n)
	}
	return textNode(value.Items[0])
}

// parseGame returns the game that a manifest describes. Its Dict is still the manifest's text, and not a path.
func (m storedManifest) parseGame() (spec.Game, error) {
	values, err := fieldValues(m.Fields, spec.Tournament)
	dealing, dealingErr := fieldValues(m.Dealing, spec.RefereeDealing)
	if err := cmp.Or(err, dealingErr); err != nil {
		return spec.Game{}, err
	}
	for _, required := range []string{spec.Language, spec.Duration, spec.Rules, spec.Dict} {
		if values[required] == nil {
			values[required] = []string{""} // which the field then refuses with its usual message
		}
	}
	if dict := values[spec.Dict][0]; !spec.IsKeyword(dict) && dict != langpack.WordsFile {
		return spec.Game{}, fmt.Errorf("dict: %q is not one of %s, %s, %s",
			dict, spec.Builtin, spec.None, langpack.WordsFile)
	}
	if name := strings.Join(values[spec.Vocabulary], ""); name != "" && name != VocabularyFile &&
		spec.IsPath(spec.Vocabulary, name) {
		return spec.Game{}, fmt.Errorf("vocabulary: %q is not one of %s, %s, %s",
			name, spec.CommonVocabulary, spec.KidsVocabulary, VocabularyFile)
	}
	switch isHouse := values[spec.Rules][0] == rules.House; {
	case isHouse:
		delete(values, spec.Rules)
		values[spec.Points] = []string{strings.Join(values[spec.Points], "")}
	case values[spec.Points] != nil:
		return spec.Game{}, fmt.Errorf("points: a table of points goes with \"rules: %s\"", rules.House)
	}
	maps.Copy(values, dealing)
	var inOrder []spec.Value
	for _, field := range spec.Fields() {
		if items := values[field.Name]; items != nil {
			inOrder = append(inOrder, spec.Value{Name: field.Name, Items: items})
		}
	}
	return spec.Default().With(inOrder...)
}

// fieldValues returns the texts of some keys by name. It leaves out the keys whose value is empty.
func fieldValues(nodes map[string]yaml.Node, carrier spec.Carrier) (map[string][]string, error) {
	values := map[string][]string{}
	for _, name := range slices.Sorted(maps.Keys(nodes)) {
		node := nodes[name]
		if !isInManifest(name, carrier) {
			return nil, fmt.Errorf("line %d: there is no key %q", node.Line, name)
		}
		items := []string{""}
		var err error
		if field, _ := spec.Find(name); field.Kind == spec.WordListKind {
			err = node.Decode(&items)
		} else {
			err = node.Decode(&items[0])
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %s", node.Line, wrongKindOfValue)
		}
		if len(items) > 0 && items[0] != "" {
			values[name] = items
		}
	}
	return values, nil
}
