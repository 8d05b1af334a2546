// Package manifest reads and writes the text of tournament.yaml, which holds a tournament's rules, players and rounds.
package manifest

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/scoring"
	"gobble/internal/game/spec"
	"gobble/internal/game/tournament"
)

// version is the newest version of the folder's format. A folder is written with the oldest version that can hold it.
// Version 2 added a round's boards and totals. Version 3 added handicaps, rules that score by value, and boards with
// marks or special tiles. versionOfKey has the other additions.
const version = 3

// FileName is the name of the manifest in a tournament's folder.
const FileName = "tournament.yaml"

// VocabularyFile is the folder's copy of a learner's own words. It is the only file that the key vocabulary can name.
const VocabularyFile = "common-words.txt"

// MaxBytes limits the size of a manifest.
const MaxBytes = 32 << 20

// Manifest is a manifest that has been parsed.
type Manifest struct {
	// Title may be "".
	Title string
	// Game has the manifest's own text in Words.Dict, and not a path. It names no other word list.
	Game spec.Game
	// Fingerprint identifies the dictionary as it was when the tournament began, before any ruling.
	Fingerprint string

	stored   storedManifest
	document *yaml.Node
}

// storedManifest has the keys of the file.
type storedManifest struct {
	Version int    `yaml:"version"`
	Title   string `yaml:"title"`
	// Fields has the keys that describe the game, and Dealing has the keys that say how a referee deals its boards.
	Fields      map[string]yaml.Node `yaml:",inline"`
	Dealing     map[string]yaml.Node `yaml:"dealing"`
	Fingerprint string               `yaml:"fingerprint"`
	// Seed breaks ties in pairing if the boards are rolled. Otherwise it only records how the boards were dealt.
	Seed string `yaml:"seed"`
	// Rolled lets a round have no board yet. The game's size is then the size of the empty grids.
	Rolled    bool          `yaml:"rolled"`
	Pairing   string        `yaml:"pairing"`
	TableSize int           `yaml:"table-size"`
	Players   []string      `yaml:"players"`
	Rounds    []storedRound `yaml:"rounds"`
}

type storedRound struct {
	Board  string     `yaml:"board"`
	Absent []string   `yaml:"absent,omitempty"`
	Tables [][]string `yaml:"tables,omitempty"`
	// Boards is keyed by table number, and Totals by player.
	Boards map[int]string `yaml:"boards,omitempty"`
	Totals map[string]int `yaml:"totals,omitempty"`
	// Handicaps has texts such as "x2,keep", by player.
	Handicaps map[string]string `yaml:"handicaps,omitempty"`
}

// Parse reads the text of a manifest.
func Parse(text string) (*Manifest, error) {
	document := new(yaml.Node)
	if err := yaml.Unmarshal([]byte(text), document); err != nil {
		return nil, fmt.Errorf("this is not valid YAML: %s", strings.TrimPrefix(err.Error(), "yaml: "))
	}
	// The version is checked first, because a newer version may have keys that this program does not know.
	var head struct{ Version int }
	switch err := document.Decode(&head); {
	case err != nil, head.Version < 1:
		return nil, errors.New(
			"it does not give its version; a tournament's manifest has a line such as \"version: 1\"")
	case head.Version > version:
		return nil, fmt.Errorf(
			"the tournament is from a newer gobble: it has version %d, and this one reads up to version %d",
			head.Version, version)
	}
	decoder := yaml.NewDecoder(strings.NewReader(text))
	decoder.KnownFields(true)
	var stored storedManifest
	err := decoder.Decode(&stored)
	if typeErr, ok := errors.AsType[*yaml.TypeError](err); ok {
		// The library's messages name Go types, which mean nothing to an organiser.
		message := typeErr.Errors[0]
		message = regexp.MustCompile(`field (.*) not found in type.*`).ReplaceAllString(message, `there is no key "$1"`)
		err = errors.New(regexp.MustCompile(`cannot unmarshal.*`).ReplaceAllString(message, wrongKindOfValue))
	}
	if err != nil {
		return nil, err
	}
	game, err := stored.parseGame()
	if err != nil {
		return nil, err
	}
	return &Manifest{stored.Title, game, stored.Fingerprint, stored, document}, nil
}

const wrongKindOfValue = "this is the wrong kind of value for its key"

// Event returns the players and the rounds, after checking them. The boards are read in the given language.
func (m Manifest) Event(lang *language.Language) (event *tournament.Event, err error) {
	event = &tournament.Event{
		Players: m.stored.Players, TableSize: m.stored.TableSize, Rolled: m.stored.Rolled, Seed: m.stored.Seed,
		Sharing: m.Game.Sharing,
	}
	if event.Pairing, err = tournament.ParsePairing(m.stored.Pairing); err != nil {
		return nil, fmt.Errorf("pairing: %w", err)
	}
	if err := tournament.CheckTableSize(cmp.Or(m.stored.TableSize, tournament.Pairs), event.Pairing); err != nil {
		return nil, fmt.Errorf("table-size: %w", err)
	}
	blank := board.Board{Language: lang, Size: m.Game.Size}
	for i, stored := range m.stored.Rounds {
		round := tournament.Round{
			Number: i + 1, Board: blank, Absent: stored.Absent, Tables: stored.Tables, Totals: stored.Totals,
		}
		if stored.Board != "" || !m.stored.Rolled {
			if round.Board, err = parseCode(lang, stored.Board); err != nil {
				return nil, fmt.Errorf("round %d: %w", round.Number, err)
			}
		}
		for _, table := range slices.Sorted(maps.Keys(stored.Boards)) {
			own, err := parseCode(lang, stored.Boards[table])
			if err := cmp.Or(err, event.CheckTable(round, table)); err != nil {
				return nil, fmt.Errorf("round %d, the board of table %d: %w", round.Number, table, err)
			}
			round.SetBoard(table, own)
		}
		if round.Handicaps, err = stored.parseHandicaps(); err != nil {
			return nil, fmt.Errorf("round %d: %w", round.Number, err)
		}
		event.Rounds = append(event.Rounds, round)
	}
	return event, event.Check()
}

func (r storedRound) parseHandicaps() (scoring.Handicaps, error) {
	handicaps := scoring.Handicaps{}
	for _, name := range slices.Sorted(maps.Keys(r.Handicaps)) {
		handicap, err := scoring.ParseHandicap(r.Handicaps[name])
		if err != nil {
			return nil, fmt.Errorf("the handicap of %q: %w", name, err)
		}
		if !handicap.IsZero() {
			handicaps[name] = handicap
		}
	}
	return handicaps, nil
}

func parseCode(lang *language.Language, code string) (board.Board, error) {
	rows, ok := strings.CutPrefix(code, lang.Code+":")
	if !ok {
		return board.Board{}, fmt.Errorf("%.40q is not a board code that starts with %q", code, lang.Code+":")
	}
	return board.ParseRows(lang, rows, nil)
}
