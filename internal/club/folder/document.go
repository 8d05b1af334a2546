package folder

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"go.yaml.in/yaml/v3"

	"gobble/internal/game/board"
	"gobble/internal/game/scoring"
	"gobble/internal/game/tournament"
	"gobble/internal/words/wordlist"
)

// This file writes the manifest.

// newDocument returns a new tournament's manifest, still without players and rounds.
func newDocument(plan Plan, dict, fingerprint string) (*yaml.Node, error) {
	m := manifest{
		Version: 1, Title: plan.Title, Language: plan.Pack.Language.Code, Seed: plan.Event.Seed,
		Pairing: string(plan.Event.Pairing), Duration: plan.Duration.String(),
		Rules: plan.Rules.Name, Points: plan.Rules.HouseTable(), KeepShared: plan.Event.Sharing == scoring.KeepShared,
		Dict: dict, Fingerprint: fingerprint, Family: plan.Words.Family,
	}
	if plan.Words.Kids {
		m.Vocabulary = wordlist.KidsVocabulary
	}
	if plan.Event.Rolled {
		m.Rolled, m.Size = true, plan.Event.Rounds[0].Board.Size.String()
	}
	if plan.Event.Seats() > tournament.Pairs {
		m.TableSize = plan.Event.Seats()
	}
	if m.Penalty = plan.Rules.Penalty; m.Penalty > 0 || m.Rolled || m.TableSize > 0 || plan.Words.Kids {
		m.Version = 2
	}
	if plan.Rules.HasOwnMinLength() {
		m.MinLength = plan.Rules.MinLength
	}
	top := new(yaml.Node)
	err := top.Encode(m)
	return &yaml.Node{Kind: yaml.DocumentNode, Content: []*yaml.Node{top}}, err
}

// updated returns the text of a manifest with an event's players and rounds.
// It edits the document, so that an organiser's comments elsewhere stay.
func updated(document *yaml.Node, event *tournament.Event) ([]byte, error) {
	top := document.Content[0]
	setItems(top, "players", &yaml.Node{Kind: yaml.SequenceNode, Content: names(event.Players)})
	if at := valueAt(top, "rounds"); at >= 0 && top.Content[at].Kind == yaml.SequenceNode {
		rounds := top.Content[at]
		for i, round := range event.Rounds {
			if i == len(rounds.Content) {
				rounds.Style, rounds.Content = 0, append(rounds.Content, &yaml.Node{Kind: yaml.MappingNode})
			}
			setRound(rounds.Content[i], round)
			if len(round.Boards)+len(round.Totals) > 0 {
				setScalar(top, "version", numberNode(2))
			}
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
	if err != nil || !slices.Equal(stored.Players, event.Players) || !slices.EqualFunc(stored.Rounds, event.Rounds, sameRound) {
		return nil, fmt.Errorf("cannot update %s as it is written; spell out its YAML aliases", manifestFile)
	}
	return text.Bytes(), nil
}

func setRound(node *yaml.Node, round tournament.Round) {
	var tables, boards, totals []*yaml.Node
	for _, table := range round.Tables {
		tables = append(tables, &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle, Content: names(table)})
	}
	for _, table := range slices.Sorted(maps.Keys(round.Boards)) {
		boards = append(boards, numberNode(table), textNode(codeOf(round.Boards[table])))
	}
	for _, name := range slices.Sorted(maps.Keys(round.Totals)) {
		totals = append(totals, textNode(name), numberNode(round.Totals[name]))
	}
	setScalar(node, "board", textNode(codeOf(round.Board)))
	setItems(node, "absent", &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle, Content: names(round.Absent)})
	setItems(node, "tables", &yaml.Node{Kind: yaml.SequenceNode, Content: tables})
	setItems(node, "boards", &yaml.Node{Kind: yaml.MappingNode, Content: boards})
	setItems(node, "totals", &yaml.Node{Kind: yaml.MappingNode, Content: totals})
}

func codeOf(b board.Board) string {
	if b.IsBlank() {
		return ""
	}
	return b.Code()
}

func sameRound(stored manifestRound, round tournament.Round) bool {
	return slices.Equal(stored.Absent, round.Absent) && slices.EqualFunc(stored.Tables, round.Tables, slices.Equal) &&
		maps.Equal(stored.Totals, round.Totals) && (stored.Board == "") == round.Board.IsBlank() && len(stored.Boards) == len(round.Boards)
}

func textNode(text string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text}
}
func numberNode(n int) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: strconv.Itoa(n)} }

func names(players []string) []*yaml.Node {
	nodes := make([]*yaml.Node, len(players))
	for i, name := range players {
		nodes[i] = textNode(name)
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

// setScalar gives a key a value. The comment on its line stays.
func setScalar(mapping *yaml.Node, key string, value *yaml.Node) {
	if at := valueAt(mapping, key); at < 0 {
		mapping.Content = append(mapping.Content, textNode(key), value)
	} else if old := mapping.Content[at]; cmp.Or(old.Alias, old).Value != value.Value {
		value.LineComment, mapping.Content[at] = old.LineComment, value
	}
}

// setItems gives a key a list or a mapping, or removes the key if that is empty. Items that stay the same keep their comments.
func setItems(mapping *yaml.Node, key string, list *yaml.Node) {
	items := list.Content
	switch at := valueAt(mapping, key); {
	case at < 0 && len(items) > 0:
		mapping.Content = append(mapping.Content, textNode(key), list)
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
