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
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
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

const maxManifest = 32 << 20

// manifest is the content of manifestFile. Version 1 lacks rolled, size, table-size, penalty, vocabulary, and a round's boards and totals.
type manifest struct {
	Version  int    `yaml:"version"`
	Title    string `yaml:"title,omitempty"`
	Language string `yaml:"language"`
	// Seed fixes the lots if the boards are rolled, and is else only a record: the boards themselves are in Rounds.
	Seed string `yaml:"seed,omitempty"`
	// Rolled lets a round lack its board, and Size is then that of the empty grids.
	Rolled     bool   `yaml:"rolled,omitempty"`
	Size       string `yaml:"size,omitempty"`
	Pairing    string `yaml:"pairing"`
	TableSize  int    `yaml:"table-size,omitempty"`
	Duration   string `yaml:"duration"`
	Rules      string `yaml:"rules"`
	Points     string `yaml:"points,omitempty"`
	MinLength  int    `yaml:"min-length,omitempty"`
	Penalty    int    `yaml:"penalty,omitempty"`
	KeepShared bool   `yaml:"keep-shared,omitempty"`
	// Dict is builtin, none or wordsFile, and Fingerprint that list's, before any ruling.
	Dict        string `yaml:"dict"`
	Fingerprint string `yaml:"fingerprint,omitempty"`
	Family      bool   `yaml:"family,omitempty"`
	// Vocabulary is "kids" or, which is the same as "common", left out.
	Vocabulary string          `yaml:"vocabulary,omitempty"`
	Players    []string        `yaml:"players"`
	Rounds     []manifestRound `yaml:"rounds"`
}

type manifestRound struct {
	Board  string     `yaml:"board"`
	Absent []string   `yaml:"absent,omitempty"`
	Tables [][]string `yaml:"tables,omitempty"`
	// Boards are by the number of the table, and Totals by player.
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
	if pack, err = t.openLanguage(m); err != nil {
		return nil, err
	}
	if !slices.Contains([]string{wordlist.Builtin, wordlist.None, wordsFile}, m.Dict) {
		return nil, fault("dict", fmt.Errorf("%q is not one of %s, %s, %s", m.Dict, wordlist.Builtin, wordlist.None, wordsFile))
	}
	if !slices.Contains([]string{"", wordlist.CommonVocabulary, wordlist.KidsVocabulary}, m.Vocabulary) {
		return nil, fault("vocabulary", fmt.Errorf("%q is not one of %s, %s", m.Vocabulary, wordlist.CommonVocabulary, wordlist.KidsVocabulary))
	}
	if t.Duration, err = round.ParseDuration(m.Duration); err != nil {
		return nil, fault("duration", err)
	}
	if t.Rules, err = m.rules(fault); err != nil {
		return nil, err
	}
	event, err := m.event(pack.Language, fault)
	if err != nil {
		return nil, err
	}
	if err := event.Check(); err != nil {
		return nil, &textfile.Error{File: t.ManifestPath(), Err: err}
	}
	whole, _ := filepath.Abs(t.Dir) // it is only wanted for a name
	t.Event, t.Title = event, cmp.Or(m.Title, filepath.Base(whole))
	return pack, nil
}

func (m manifest) event(lang *language.Language, fault func(key string, err error) error) (event *tournament.Event, err error) {
	event = &tournament.Event{Players: m.Players, TableSize: m.TableSize, Rolled: m.Rolled, Seed: m.Seed}
	if event.Pairing, err = tournament.ParsePairing(m.Pairing); err != nil {
		return nil, fault("pairing", err)
	}
	if err := tournament.CheckTableSize(cmp.Or(m.TableSize, tournament.Pairs), event.Pairing); err != nil {
		return nil, fault("table-size", err)
	}
	if m.KeepShared {
		event.Sharing = scoring.KeepShared
	}
	blank := board.Board{Language: lang}
	if blank.Size, err = board.ParseSize(cmp.Or(m.Size, "4")); err != nil {
		return nil, fault("size", err)
	}
	for i, stored := range m.Rounds {
		round := tournament.Round{Number: i + 1, Board: blank, Absent: stored.Absent, Tables: stored.Tables, Totals: stored.Totals}
		if stored.Board != "" || !m.Rolled {
			if round.Board, err = parseCode(lang, stored.Board); err != nil {
				return nil, fault(fmt.Sprintf("round %d", round.Number), err)
			}
		}
		for _, table := range slices.Sorted(maps.Keys(stored.Boards)) {
			own, err := parseCode(lang, stored.Boards[table])
			if err := cmp.Or(err, event.CheckTable(round, table)); err != nil {
				return nil, fault(fmt.Sprintf("round %d, the board of table %d", round.Number, table), err)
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
	if err := rules.CheckPenalty(m.Penalty); err != nil {
		return table, fault("penalty", err)
	}
	table.Penalty = m.Penalty
	return table, nil
}
