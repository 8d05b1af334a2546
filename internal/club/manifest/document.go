package manifest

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
	"gobble/internal/game/spec"
	"gobble/internal/game/tournament"
)

// This file writes the manifest.

// Create returns the text of a new manifest for an event. If dealsLater is set, it also stores how boards are dealt.
func (m Manifest) Create(event *tournament.Event, dealsLater bool) ([]byte, error) {
	game := m.Game
	game.Size = board.Size{}
	if event.Rolled {
		game.Size = event.Rounds[0].Board.Size
	}
	top := &yaml.Node{Kind: yaml.MappingNode}
	addIf := func(condition bool, key string, value *yaml.Node) {
		if condition {
			top.Content = append(top.Content, textNode(key), value)
		}
	}
	addIf(true, "version", numberNode(1))
	addIf(m.Title != "", "title", textNode(m.Title))
	top.Content = append(top.Content, gameNodes(game, spec.Tournament)...)
	addIf(m.Fingerprint != "", "fingerprint", textNode(m.Fingerprint))
	dealing := &yaml.Node{Kind: yaml.MappingNode, Content: gameNodes(game, spec.RefereeDealing)}
	addIf(dealsLater && len(dealing.Content) > 0, dealingKey, dealing)
	addIf(event.Seed != "", "seed", textNode(event.Seed))
	addIf(event.Rolled, "rolled", &yaml.Node{Kind: yaml.ScalarNode, Value: "true"})
	addIf(true, "pairing", textNode(string(event.Pairing)))
	addIf(event.Seats() > tournament.Pairs, "table-size", numberNode(event.Seats()))
	addIf(true, "players", &yaml.Node{Kind: yaml.SequenceNode})
	addIf(true, "rounds", &yaml.Node{Kind: yaml.SequenceNode})
	for i := 0; i < len(top.Content); i += 2 {
		raiseVersion(top, versionOfKey(top.Content[i].Value))
	}
	if m.Game.Words.VocabularyFile != "" {
		raiseVersion(top, versionOfKey(spec.Region)) // the two came in the same version
	}
	m.document = &yaml.Node{Kind: yaml.DocumentNode, Content: []*yaml.Node{top}}
	return m.Update(event)
}

// raiseVersion makes sure that a manifest states at least some version.
func raiseVersion(top *yaml.Node, least int) {
	var stated struct{ Version int }
	if err := top.Decode(&stated); err != nil || stated.Version < least {
		setScalar(top, "version", numberNode(least))
	}
}

// Update returns the text of a manifest with an event's players and rounds. It edits the existing document, so that
// the organiser's comments are kept.
func (m Manifest) Update(event *tournament.Event) ([]byte, error) {
	top := m.document.Content[0]
	setItems(top, "players", &yaml.Node{Kind: yaml.SequenceNode, Content: textNodes(event.Players)})
	if at := valueAt(top, "rounds"); at >= 0 && top.Content[at].Kind == yaml.SequenceNode {
		rounds := top.Content[at]
		for i, round := range event.Rounds {
			if i == len(rounds.Content) {
				rounds.Style, rounds.Content = 0, append(rounds.Content, &yaml.Node{Kind: yaml.MappingNode})
			}
			setRound(rounds.Content[i], round)
		}
	}
	if slices.ContainsFunc(event.Rounds, func(r tournament.Round) bool { return len(r.Boards)+len(r.Totals) > 0 }) {
		raiseVersion(top, 2)
	}
	needsVersion3 := func(r tournament.Round) bool { return len(r.Handicaps) > 0 || hasSpecialBoard(r) }
	if m.Game.Rules.ByValue() || slices.ContainsFunc(event.Rounds, needsVersion3) {
		raiseVersion(top, 3)
	}
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if err := errors.Join(encoder.Encode(m.document), encoder.Close()); err != nil {
		return nil, err
	}
	if text.Len() > MaxBytes {
		return nil, fmt.Errorf("%s would be over the limit of %d MiB; use fewer rounds or players, or smaller boards",
			FileName, MaxBytes>>20)
	}
	// If the organiser has used YAML aliases, an edit in one place can change another. So read the result back and
	// compare it with the event.
	if !bytes.Contains(text.Bytes(), []byte("*")) {
		return text.Bytes(), nil
	}
	written, err := Parse(text.String())
	if err != nil || !slices.Equal(written.stored.Players, event.Players) ||
		!slices.EqualFunc(written.stored.Rounds, event.Rounds, sameRound) {
		return nil, fmt.Errorf("cannot update %s as it is written; spell out its YAML aliases", FileName)
	}
	return text.Bytes(), nil
}

func hasSpecialBoard(round tournament.Round) bool {
	boards := slices.AppendSeq([]board.Board{round.Board}, maps.Values(round.Boards))
	return slices.ContainsFunc(boards, func(b board.Board) bool { return !b.IsPlain() })
}

func setRound(node *yaml.Node, round tournament.Round) {
	var tables, boards, totals, handicaps []*yaml.Node
	for _, table := range round.Tables {
		tables = append(tables, inlineList(table))
	}
	for _, table := range slices.Sorted(maps.Keys(round.Boards)) {
		boards = append(boards, numberNode(table), textNode(codeOf(round.Boards[table])))
	}
	for _, name := range slices.Sorted(maps.Keys(round.Totals)) {
		totals = append(totals, textNode(name), numberNode(round.Totals[name]))
	}
	for _, name := range slices.Sorted(maps.Keys(round.Handicaps)) {
		handicaps = append(handicaps, textNode(name), textNode(round.Handicaps[name].String()))
	}
	setScalar(node, "board", textNode(codeOf(round.Board)))
	setItems(node, "absent", inlineList(round.Absent))
	setItems(node, "tables", &yaml.Node{Kind: yaml.SequenceNode, Content: tables})
	setItems(node, "boards", &yaml.Node{Kind: yaml.MappingNode, Content: boards})
	setItems(node, "totals", &yaml.Node{Kind: yaml.MappingNode, Content: totals})
	setItems(node, "handicaps", &yaml.Node{Kind: yaml.MappingNode, Content: handicaps})
}

func codeOf(b board.Board) string {
	if b.IsBlank() {
		return ""
	}
	return b.Code()
}

func sameRound(stored storedRound, round tournament.Round) bool {
	handicaps, err := stored.parseHandicaps()
	return err == nil && maps.Equal(handicaps, round.Handicaps) &&
		slices.Equal(stored.Absent, round.Absent) && slices.EqualFunc(stored.Tables, round.Tables, slices.Equal) &&
		maps.Equal(stored.Totals, round.Totals) && (stored.Board == "") == round.Board.IsBlank() &&
		len(stored.Boards) == len(round.Boards)
}

func textNode(text string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text}
}
func numberNode(n int) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: strconv.Itoa(n)} }

func textNodes(texts []string) []*yaml.Node {
	nodes := make([]*yaml.Node, len(texts))
	for i, text := range texts {
		nodes[i] = textNode(text)
	}
	return nodes
}

// inlineList returns a list that is written on one line, as [ann, bob].
func inlineList(texts []string) *yaml.Node {
	return &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle, Content: textNodes(texts)}
}

// valueAt returns the index of a key's value in a mapping's Content, or -1 if the mapping lacks the key.
func valueAt(mapping *yaml.Node, key string) int {
	for i := 0; i+1 < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == key {
			return i + 1
		}
	}
	return -1
}

// setScalar gives a key a value, and keeps the comment on its line.
func setScalar(mapping *yaml.Node, key string, value *yaml.Node) {
	if at := valueAt(mapping, key); at < 0 {
		mapping.Content = append(mapping.Content, textNode(key), value)
	} else if old := mapping.Content[at]; cmp.Or(old.Alias, old).Value != value.Value {
		value.LineComment, mapping.Content[at] = old.LineComment, value
	}
}

// setItems gives a key a list or a mapping, or removes the key if the list is empty. Items that do not change keep
// their comments.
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
