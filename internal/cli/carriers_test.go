package cli

// These tests send every field of a game through every carrier, so that a new field cannot be forgotten in one of them.

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"gobble/internal/cli/app"
	"gobble/internal/cli/flags"
	"gobble/internal/club/bot"
	"gobble/internal/club/folder"
	"gobble/internal/config"
	"gobble/internal/game/board"
	"gobble/internal/game/rules"
	"gobble/internal/game/spec"
	"gobble/internal/game/tournament"
	"gobble/internal/system/console"
	"gobble/internal/testutil/clitest"
	"gobble/internal/testutil/languagetest"
)

const allCarriers = ^spec.Carrier(0)

// samples has a value for each field that differs from its default. The files are written by newHome.
var samples = map[string][]string{
	spec.Language: {"fi"}, spec.Size: {"3x5"}, spec.Dice: {"big"}, spec.Seed: {"007"}, spec.Daily: {"2026-01-31"},
	spec.Skip: {"4"}, spec.Difficulty: {"easy..hard"}, spec.Include: {"snow", "null"}, spec.IncludeAny: {"1"},
	spec.SimplePaths: {"on"}, spec.MinWords: {"7"}, spec.MaxWords: {"0"}, spec.Longest: {"6"},
	spec.NoDeadTiles: {"on"}, spec.CountCommon: {"on"}, spec.Duration: {"1m30s"}, spec.Untimed: {"on"},
	spec.Rules: {"classic"}, spec.Points: {"2=1,5=3"}, spec.MinLength: {"5"}, spec.KeepShared: {"on"},
	spec.Penalty: {"2"}, spec.Dict: {"none"}, spec.Allow: {"mine.txt"}, spec.Deny: {"mine.txt"}, spec.Family: {"on"},
	spec.Vocabulary: {"kids"}, spec.Block: {"mine.txt"}, spec.Values: {"a=3,z=0"}, spec.Region: {"uk"},
	spec.BonusTiles: {"6"},
}

// carrier is one way to hand a game on.
type carrier struct {
	name string
	bits spec.Carrier
	// send hands a game on, and returns the game that arrives.
	send func(t *testing.T, game spec.Game) spec.Game
	// staysBehind gives the reasons for the fields that do not travel this way.
	staysBehind map[string][]string
}

func carriers() []carrier {
	dealing := []string{
		spec.Dice, spec.Seed, spec.Daily, spec.Skip, spec.Difficulty, spec.Include, spec.IncludeAny, spec.SimplePaths,
		spec.MinWords, spec.MaxWords, spec.Longest, spec.NoDeadTiles, spec.CountCommon, spec.BonusTiles,
	}
	dealingAndSize, betweenPlayers := append([]string{spec.Size}, dealing...), []string{spec.KeepShared, spec.Penalty}
	notStored := map[string][]string{
		"it is chosen for one run, and would surprise the user in the next": slices.Concat(
			dealing, betweenPlayers, []string{spec.Untimed}),
	}
	return []carrier{
		{"flags", allCarriers, throughFlags, nil},
		{"config file", spec.Settings, throughConfigFile, notStored},
		{"variables", spec.Settings, throughVariables, notStored},
		{"bot", spec.Bots, throughBot, map[string][]string{
			"a bot is given its board":                dealingAndSize,
			"it does not change which words count":    betweenPlayers,
			"a round of a tournament is always timed": {spec.Untimed},
		}},
		{"tournament", spec.Tournament | spec.RefereeDealing, throughTournament, map[string][]string{
			"a round of a tournament is always timed": {spec.Untimed},
		}},
		{"challenge", spec.Challenge, throughChallenge, map[string][]string{
			"the code holds the board":                    dealingAndSize,
			"play does not have it":                       betweenPlayers,
			"the friend's computer lacks the file":        {spec.Allow, spec.Deny, spec.Block},
			"each player keeps their own family settings": {spec.Family, spec.Vocabulary},
			"it does not change which words score":        {spec.Region},
		}},
		{"same board", spec.Command, throughSameBoard, map[string][]string{
			"the command holds the board": dealingAndSize,
			"play does not have it":       betweenPlayers,
		}},
	}
}

func TestEveryFieldTravelsOrHasAReasonToStay(t *testing.T) {
	for _, c := range carriers() {
		for _, field := range spec.Fields() {
			t.Run(c.name+"/"+field.Name, func(t *testing.T) {
				hasReason := false
				for _, names := range c.staysBehind {
					hasReason = hasReason || slices.Contains(names, field.Name)
				}
				if travels := field.Carriers&c.bits != 0; travels == hasReason {
					t.Fatalf("the field travels: %v; it has a reason to stay behind: %v", travels, hasReason)
				} else if !travels {
					return
				}
				newHome(t)
				sent := sampleGame(t, field.Name)
				if got, want := describe(t, c.send(t, sent)), describe(t, sent); got != want {
					t.Errorf("sent    %s\narrived %s", want, got)
				}
			})
		}
	}
}

// The vocabulary is a keyword or a file, and samples has only the keyword.
func TestAVocabularyFileTravels(t *testing.T) {
	field, _ := spec.Find(spec.Vocabulary)
	for _, c := range carriers() {
		if field.Carriers&c.bits == 0 {
			continue
		}
		t.Run(c.name, func(t *testing.T) {
			newHome(t)
			sent, err := spec.Default().With(spec.Text(spec.Vocabulary, "mine.txt"))
			check(t, err)
			if got, want := describe(t, c.send(t, sent)), describe(t, sent); got != want {
				t.Errorf("sent    %s\narrived %s", want, got)
			}
		})
	}
}

func TestEveryPartOfAGameIsInTheTable(t *testing.T) {
	// The dealer fills these in from the word list.
	changed := map[string]bool{
		".Dealing.Constraints.Blocked":     true,
		".Dealing.Constraints.Unfit":       true,
		".Dealing.Constraints.ForChildren": true,
	}
	changed[".Words.VocabularyFile"] = true // see TestAVocabularyFileTravels
	defaults := leaves(reflect.ValueOf(spec.Default()), "")
	for _, field := range spec.Fields() {
		if field.Default != "" {
			check(t, field.Check([]string{field.Default}))
		}
		for path, value := range leaves(reflect.ValueOf(sampleGame(t, field.Name)), "") {
			changed[path] = changed[path] || value != defaults[path]
		}
	}
	for path := range defaults {
		if !changed[path] {
			t.Errorf("no field in the table sets Game%s", path)
		}
	}
}

// leaves returns the text of every field of a struct and of the structs in it, by path.
func leaves(value reflect.Value, path string) map[string]string {
	if value.Kind() != reflect.Struct {
		return map[string]string{path: fmt.Sprint(value)}
	}
	all := map[string]string{}
	for i := range value.NumField() {
		maps.Copy(all, leaves(value.Field(i), path+"."+value.Type().Field(i).Name))
	}
	return all
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sampleGame(t *testing.T, name string) spec.Game {
	t.Helper()
	values := []spec.Value{{Name: name, Items: samples[name]}}
	if name == spec.Values {
		values = append(values, spec.Text(spec.Rules, rules.Ruzzle))
	}
	game, err := spec.Default().With(values...)
	check(t, err)
	if reflect.DeepEqual(game, spec.Default()) {
		t.Fatalf("the sample for %s does not change the game", name)
	}
	return game
}

// describe returns all of a game as text. A file may have been copied, so it is described by its last word.
func describe(t *testing.T, game spec.Game) string {
	t.Helper()
	for _, paths := range []*[]string{&game.Words.Allow, &game.Words.Deny, &game.Words.Block} {
		if len(*paths) > 0 {
			text, err := os.ReadFile((*paths)[0])
			check(t, err)
			words := strings.Fields(string(text))
			*paths = words[len(words)-1:]
		}
	}
	if path := &game.Words.VocabularyFile; *path != "" {
		text, err := os.ReadFile(*path)
		check(t, err)
		*path = strings.TrimSpace(string(text))
	}
	return fmt.Sprint(game.Values(allCarriers))
}

// newHome gives the test an empty home and working folder, with one list of words.
func newHome(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	for name, value := range clitest.Environment(dir) {
		t.Setenv(name, value)
	}
	for _, key := range config.Keys() {
		t.Setenv(key.Variable(), "")
	}
	check(t, os.WriteFile("mine.txt", []byte("tears\n"), 0o600))
}

func loadGame(t *testing.T, configPath string, given config.Flags) spec.Game {
	t.Helper()
	settings, err := config.Load(&config.File{Path: configPath, Languages: languagetest.Catalog}, given)
	check(t, err)
	return settings.Game(settings.Get(spec.Language).Text())
}

func parseFlags(t *testing.T, args []string) spec.Game {
	t.Helper()
	cmd := new(cobra.Command)
	for _, field := range spec.Fields() {
		flags.Of(cmd).AddGame(field.Name)
	}
	check(t, cmd.ParseFlags(args))
	return loadGame(t, "", flags.Values(cmd.Flags()))
}

func throughFlags(t *testing.T, game spec.Game) spec.Game {
	return parseFlags(t, flags.CommandLine(game.Values(allCarriers)))
}

func throughConfigFile(t *testing.T, game spec.Game) spec.Game {
	file := &config.File{Path: "config.yaml", Languages: languagetest.Catalog}
	for _, value := range game.Values(spec.Settings) {
		check(t, file.Set(value.Name, game.Language, value.Items))
	}
	return loadGame(t, file.Path, nil)
}

func throughVariables(t *testing.T, game spec.Game) spec.Game {
	for _, value := range game.Values(spec.Settings) {
		t.Setenv(config.Variable(value.Name), value.Items[0])
	}
	return loadGame(t, "", nil)
}

func throughTournament(t *testing.T, game spec.Game) spec.Game {
	pack, err := languagetest.Catalog.Open(game.Language)
	check(t, err)
	event := &tournament.Event{Pairing: tournament.OneTable, Rolled: true, Players: []string{"ann"}}
	check(t, event.Start([]board.Board{{Language: pack.Language, Size: game.Size}}))
	note := func(text string) { t.Errorf("note: %s", text) }
	check(t, folder.Create("club", folder.Plan{Event: event, Pack: pack, Game: game, DealsLater: true}, note))
	club, err := folder.Open("club", languagetest.Catalog, folder.IgnoreWarning)
	check(t, err)
	return club.Game
}

func throughBot(t *testing.T, game spec.Game) spec.Game {
	env, err := bot.Environment(throughTournament(t, game), game.Duration)
	check(t, err)
	for _, variable := range env {
		if name, value, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "GOBBLE_") {
			t.Setenv(name, value)
		}
	}
	return loadGame(t, "", nil)
}

// playRound plays a round with no words, and returns the challenge code and the game that "Same board" describes.
func playRound(t *testing.T, args ...string) (code string, sameBoard spec.Game) {
	t.Helper()
	var out bytes.Buffer
	streams := &console.Console{In: strings.NewReader(""), Out: &out, Err: io.Discard}
	check(t, execute(&app.App{Console: streams, Languages: languagetest.Catalog}, append([]string{"play"}, args...)))
	commands := regexp.MustCompile(`--challenge (\w+)\nSame board: gobble play (\w+):\S+(.*)`)
	found := commands.FindStringSubmatch(out.String())
	if found == nil {
		t.Fatalf("the round ended with no commands:\n%s", &out)
	}
	return found[1], parseFlags(t, append(strings.Fields(found[3]), "--lang", found[2]))
}

func playGame(t *testing.T, game spec.Game) (code string, sameBoard spec.Game) {
	return playRound(t, append(flags.CommandLine(game.Values(spec.Command)), game.Language+":pers/lati/sine/ters")...)
}

func throughSameBoard(t *testing.T, game spec.Game) spec.Game {
	_, sameBoard := playGame(t, game)
	return sameBoard
}

func throughChallenge(t *testing.T, game spec.Game) spec.Game {
	code, _ := playGame(t, game)
	_, friendsGame := playRound(t, "--challenge", code)
	return friendsGame
}
