package folder

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/spec"
	"gobble/internal/game/tournament"
	"gobble/internal/input/textfile"
	"gobble/internal/words/catalog"
)

// version is the newest version of the folder's format. A folder is written with the oldest version that can hold it.
// Version 2 added a round's boards and totals, and versionOfKey has the other additions.
const version = 3

const maxManifest = 32 << 20

// manifest is the content of manifestFile.
type manifest struct {
	Version int    `yaml:"version"`
	Title   string `yaml:"title"`
	// Fields has the keys that describe the game, and Dealing has the keys that say how a referee deals its boards.
	Fields  map[string]yaml.Node `yaml:",inline"`
	Dealing map[string]yaml.Node `yaml:"dealing"`
	// Fingerprint identifies the dictionary as it was when the tournament began, before any ruling.
	Fingerprint string `yaml:"fingerprint"`
	// Seed breaks ties in pairing if the boards are rolled. Otherwise it only records how the boards were dealt.
	Seed string `yaml:"seed"`
	// Rolled lets a round have no board yet. The game's size is then the size of the empty grids.
	Rolled    bool            `yaml:"rolled"`
	Pairing   string          `yaml:"pairing"`
	TableSize int             `yaml:"table-size"`
	Players   []string        `yaml:"players"`
	Rounds    []manifestRound `yaml:"rounds"`

	// game is made from Fields and Dealing.
	game spec.Game
}

type manifestRound struct {
	Board  string     `yaml:"board"`
	Absent []string   `yaml:"absent,omitempty"`
	Tables [][]string `yaml:"tables,omitempty"`
	// Boards is keyed by table number, and Totals by player.
	Boards map[int]string `yaml:"boards,omitempty"`
	Totals map[string]int `yaml:"totals,omitempty"`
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
		return m, nil, fmt.Errorf(
			"%s is not a tournament, as there is no %s; start one with gobble tournament new", t.Dir, path)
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
	// The version is checked first, because a newer version may have keys that this program does not know.
	var head struct{ Version int }
	switch err := document.Decode(&head); {
	case err != nil, head.Version < 1:
		return m, nil, errors.New(
			"it does not give its version; a tournament's manifest has a line such as \"version: 1\"")
	case head.Version > version:
		return m, nil, fmt.Errorf(
			"the tournament is from a newer gobble: it has version %d, and this one reads up to version %d",
			head.Version, version)
	}
	decoder := yaml.NewDecoder(strings.NewReader(text))
	decoder.KnownFields(true)
	err = decoder.Decode(&m)
	if typeErr, ok := errors.AsType[*yaml.TypeError](err); ok {
		// The library's messages name Go types, which mean nothing to an organiser.
		message := typeErr.Errors[0]
		message = regexp.MustCompile(`field (.*) not found in type.*`).ReplaceAllString(message, `there is no key "$1"`)
		err = errors.New(regexp.MustCompile(`cannot unmarshal.*`).ReplaceAllString(message, wrongKindOfValue))
	}
	if err == nil {
		m.game, err = m.parseGame()
	}
	return m, document, err
}

const wrongKindOfValue = "this is the wrong kind of value for its key"

// adopt validates a manifest and copies everything but its word list into the tournament. It returns the language.
func (t *Tournament) adopt(m manifest) (pack *catalog.Pack, err error) {
	if pack, err = t.openLanguage(m); err != nil {
		return nil, err
	}
	event, err := m.event(pack.Language)
	if err == nil {
		err = event.Check()
	}
	if err != nil {
		return nil, &textfile.Error{File: t.ManifestPath(), Err: err}
	}
	dir, _ := filepath.Abs(t.Dir) // it is only needed for the default title
	t.Event, t.Title = event, cmp.Or(m.Title, filepath.Base(dir))
	// loadWords has put the paths of the folder's files in Words.
	m.game.Words = t.Game.Words
	t.Game, t.Rules = m.game, m.game.Rules
	return pack, nil
}

func (m manifest) event(lang *language.Language) (event *tournament.Event, err error) {
	event = &tournament.Event{
		Players: m.Players, TableSize: m.TableSize, Rolled: m.Rolled, Seed: m.Seed, Sharing: m.game.Sharing,
	}
	if event.Pairing, err = tournament.ParsePairing(m.Pairing); err != nil {
		return nil, fmt.Errorf("pairing: %w", err)
	}
	if err := tournament.CheckTableSize(cmp.Or(m.TableSize, tournament.Pairs), event.Pairing); err != nil {
		return nil, fmt.Errorf("table-size: %w", err)
	}
	blank := board.Board{Language: lang, Size: m.game.Size}
	for i, stored := range m.Rounds {
		round := tournament.Round{
			Number: i + 1, Board: blank, Absent: stored.Absent, Tables: stored.Tables, Totals: stored.Totals,
		}
		if stored.Board != "" || !m.Rolled {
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
		event.Rounds = append(event.Rounds, round)
	}
	return event, nil
}

func parseCode(lang *language.Language, code string) (board.Board, error) {
	rows, ok := strings.CutPrefix(code, lang.Code+":")
	if !ok {
		return board.Board{}, fmt.Errorf("%.40q is not a board code that starts with %q", code, lang.Code+":")
	}
	return board.ParseRows(lang, rows, nil)
}
