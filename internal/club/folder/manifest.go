package folder

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"gobble/internal/game/board"
	"gobble/internal/game/round"
	"gobble/internal/game/rules"
	"gobble/internal/game/scoring"
	"gobble/internal/game/tournament"
	"gobble/internal/input/textfile"
	"gobble/internal/words/catalog"
	"gobble/internal/words/wordlist"
)

// version is the newest of the folder's layout and of its manifest. A folder is given the oldest that can hold it.
const version = 2

const kidsVocabulary = "kids"

const maxManifest = 32 << 20

// manifest is the content of manifestFile.
type manifest struct {
	Version  int    `yaml:"version"`
	Title    string `yaml:"title,omitempty"`
	Language string `yaml:"language"`
	// Seed is only a record: the boards themselves are in Rounds.
	Seed       string `yaml:"seed,omitempty"`
	Pairing    string `yaml:"pairing"`
	Duration   string `yaml:"duration"`
	Rules      string `yaml:"rules"`
	Points     string `yaml:"points,omitempty"`
	MinLength  int    `yaml:"min-length,omitempty"`
	KeepShared bool   `yaml:"keep-shared,omitempty"`
	// Dict is builtin, none or wordsFile, and Fingerprint that list's, before any ruling.
	Dict        string `yaml:"dict"`
	Fingerprint string `yaml:"fingerprint,omitempty"`
	Family      bool   `yaml:"family,omitempty"`
	// Vocabulary is "kids" or, which is the same as "common", left out. It is new in version 2.
	Vocabulary string          `yaml:"vocabulary,omitempty"`
	Players    []string        `yaml:"players"`
	Rounds     []manifestRound `yaml:"rounds"`
}

type manifestRound struct {
	Board  string     `yaml:"board"`
	Absent []string   `yaml:"absent,omitempty"`
	Tables [][]string `yaml:"tables,omitempty"`
}

// readManifest returns the manifest, and the document that it was read from.
func (t *Tournament) readManifest() (m manifest, document *yaml.Node, err error) {
	path := t.ManifestPath()
	if info, err := os.Stat(t.Dir); err == nil && !info.IsDir() {
		return m, nil, fmt.Errorf("%s is a file; give the tournament's folder", t.Dir)
	}
	found, err := hasFile(path)
	if err != nil {
		return m, nil, err
	}
	if !found {
		return m, nil, fmt.Errorf("%s is not a tournament, as there is no %s; start one with gobble tournament new", t.Dir, path)
	}
	err = textfile.ReadFile(path, t.note, func(source textfile.Source) error {
		text, err := textfile.ReadText(source, maxManifest)
		if err != nil {
			return err
		}
		if m, document, err = parseManifest(text); err != nil {
			return &textfile.Error{File: path, Err: err}
		}
		return nil
	})
	return m, document, err
}

func parseManifest(text string) (m manifest, document *yaml.Node, err error) {
	document = new(yaml.Node)
	if err := yaml.Unmarshal([]byte(text), document); err != nil {
		return m, nil, fmt.Errorf("this is not valid YAML: %s", strings.TrimPrefix(err.Error(), "yaml: "))
	}
	// The version comes first, as a newer one may have any other keys.
	var head struct{ Version int }
	switch err := document.Decode(&head); {
	case err != nil, head.Version < 1:
		return m, nil, errors.New("it does not give its version; a tournament's manifest has a line such as \"version: 1\"")
	case head.Version > version:
		return m, nil, fmt.Errorf("the tournament is from a newer gobble: it has version %d, and this one reads up to version %d",
			head.Version, version)
	}
	decoder := yaml.NewDecoder(strings.NewReader(text))
	decoder.KnownFields(true)
	err = decoder.Decode(&m)
	if fault, ok := errors.AsType[*yaml.TypeError](err); ok {
		// The library speaks of Go's types.
		message := regexp.MustCompile(`field (.*) not found in type.*`).ReplaceAllString(fault.Errors[0], `there is no key "$1"`)
		err = errors.New(regexp.MustCompile(`cannot unmarshal.*`).ReplaceAllString(message, "this is the wrong kind of value for its key"))
	}
	return m, document, err
}

// adopt checks a manifest and takes over all but its word list. It returns the language.
func (t *Tournament) adopt(m manifest) (pack *catalog.Pack, err error) {
	fault := func(key string, err error) error {
		return &textfile.Error{File: t.ManifestPath(), Err: fmt.Errorf("%s: %w", key, err)}
	}
	if pack, err = t.openLanguage(m.Language); err != nil {
		return nil, err
	}
	if !slices.Contains([]string{wordlist.Builtin, wordlist.None, wordsFile}, m.Dict) {
		return nil, fault("dict", fmt.Errorf("%q is not one of %s, %s, %s", m.Dict, wordlist.Builtin, wordlist.None, wordsFile))
	}
	if !slices.Contains([]string{"", "common", kidsVocabulary}, m.Vocabulary) {
		return nil, fault("vocabulary", fmt.Errorf("%q is not one of common, %s", m.Vocabulary, kidsVocabulary))
	}
	if t.Duration, err = round.ParseDuration(m.Duration); err != nil {
		return nil, fault("duration", err)
	}
	if t.Rules, err = m.rules(fault); err != nil {
		return nil, err
	}
	event := &tournament.Event{Players: m.Players}
	if event.Pairing, err = tournament.ParsePairing(m.Pairing); err != nil {
		return nil, fault("pairing", err)
	}
	if m.KeepShared {
		event.Sharing = scoring.KeepShared
	}
	for i, stored := range m.Rounds {
		round := tournament.Round{Number: i + 1, Absent: stored.Absent, Tables: stored.Tables}
		if rows, ok := strings.CutPrefix(stored.Board, m.Language+":"); ok {
			round.Board, err = board.ParseRows(pack.Language, rows, nil)
		} else {
			err = fmt.Errorf("%.40q is not a board code that starts with %q", stored.Board, m.Language+":")
		}
		if err != nil {
			return nil, fault(fmt.Sprintf("round %d", round.Number), err)
		}
		event.Rounds = append(event.Rounds, round)
	}
	if err := event.Check(); err != nil {
		return nil, &textfile.Error{File: t.ManifestPath(), Err: err}
	}
	whole, _ := filepath.Abs(t.Dir) // it is only wanted for a name
	t.Event, t.Title = event, cmp.Or(m.Title, filepath.Base(whole))
	return pack, nil
}

func (m manifest) rules(fault func(key string, err error) error) (table rules.Rules, err error) {
	switch {
	case m.Rules == rules.House:
		if table, err = rules.ParseTable(m.Points); err != nil {
			return table, fault("points", err)
		}
	case m.Points != "":
		return table, fault("points", fmt.Errorf("a table of points goes with \"rules: %s\"", rules.House))
	default:
		if table, err = rules.Named(m.Rules); err != nil {
			return table, fault("rules", err)
		}
	}
	if m.MinLength != 0 {
		if table.MinLength, err = rules.ParseMinLength(strconv.Itoa(m.MinLength)); err != nil {
			return table, fault("min-length", err)
		}
	}
	return table, nil
}

// newDocument returns a new tournament's manifest, still without players and tables.
func newDocument(plan Plan, dict, fingerprint string) (*yaml.Node, error) {
	m := manifest{
		Version: 1, Title: plan.Title, Language: plan.Pack.Language.Code, Seed: plan.Seed,
		Pairing: string(plan.Event.Pairing), Duration: plan.Duration.String(),
		Rules: plan.Rules.Name, Points: plan.Rules.HouseTable(), KeepShared: plan.Event.Sharing == scoring.KeepShared,
		Dict: dict, Fingerprint: fingerprint, Family: plan.Words.Family,
	}
	if plan.Words.Kids {
		m.Version, m.Vocabulary = 2, kidsVocabulary
	}
	if plan.Rules.MinLength != plan.Rules.Table[0].Length {
		m.MinLength = plan.Rules.MinLength
	}
	for _, round := range plan.Event.Rounds {
		m.Rounds = append(m.Rounds, manifestRound{Board: round.Board.Code()})
	}
	top := new(yaml.Node)
	err := top.Encode(m)
	return &yaml.Node{Kind: yaml.DocumentNode, Content: []*yaml.Node{top}}, err
}

// updated returns the text of a manifest with an event's players and tables.
// It edits the document, so that an organiser's comments elsewhere stay.
func updated(document *yaml.Node, event *tournament.Event) ([]byte, error) {
	top := document.Content[0]
	setList(top, "players", 0, names(event.Players))
	if at := valueAt(top, "rounds"); at >= 0 {
		for i, node := range top.Content[at].Content {
			round := event.Rounds[i]
			var tables []*yaml.Node
			for _, table := range round.Tables {
				tables = append(tables, &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle, Content: names(table)})
			}
			setList(node, "absent", yaml.FlowStyle, names(round.Absent))
			setList(node, "tables", 0, tables)
		}
	}
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if err := errors.Join(encoder.Encode(document), encoder.Close()); err != nil {
		return nil, err
	}
	if text.Len() > maxManifest {
		return nil, fmt.Errorf("%s would be over the limit of %d MiB; use fewer rounds or players, or smaller boards",
			manifestFile, maxManifest>>20)
	}
	// Aliases in a hand-edited file can defeat the edit; such a result must not be stored.
	if !bytes.Contains(text.Bytes(), []byte("*")) {
		return text.Bytes(), nil
	}
	stored, _, err := parseManifest(text.String())
	if err != nil || !slices.Equal(stored.Players, event.Players) || !slices.EqualFunc(stored.Rounds, event.Rounds, sameSeats) {
		return nil, fmt.Errorf("cannot update %s as it is written; spell out its YAML aliases", manifestFile)
	}
	return text.Bytes(), nil
}

func sameSeats(stored manifestRound, round tournament.Round) bool {
	return slices.Equal(stored.Absent, round.Absent) && slices.EqualFunc(stored.Tables, round.Tables, slices.Equal)
}

func names(players []string) []*yaml.Node {
	nodes := make([]*yaml.Node, len(players))
	for i, name := range players {
		nodes[i] = &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: name}
	}
	return nodes
}

// valueAt returns where in a mapping's content a key has its value, or -1.
func valueAt(mapping *yaml.Node, key string) int {
	for i := 0; i+1 < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == key {
			return i + 1
		}
	}
	return -1
}

// setList gives a key a list, or removes the key if the list is empty. Items that stay the same keep their comments.
func setList(mapping *yaml.Node, key string, style yaml.Style, items []*yaml.Node) {
	list := &yaml.Node{Kind: yaml.SequenceNode, Style: style, Content: items}
	switch at := valueAt(mapping, key); {
	case at < 0 && len(items) > 0:
		mapping.Content = append(mapping.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: key}, list)
	case at < 0:
	case len(items) == 0:
		mapping.Content = slices.Delete(mapping.Content, at-1, at+1)
	default:
		old := mapping.Content[at]
		for i, item := range old.Content[:min(len(old.Content), len(items))] {
			if sameNode(item, items[i]) {
				items[i] = item
			}
		}
		if len(old.Content) > 0 {
			list.Style, list.LineComment = old.Style, old.LineComment
		}
		mapping.Content[at] = list
	}
}

func sameNode(a, b *yaml.Node) bool {
	return a.Kind == b.Kind && a.Value == b.Value && slices.EqualFunc(a.Content, b.Content, sameNode)
}
