package config

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"gobble/internal/game/board"
)

// The names of gobble-arcade's settings.
const (
	BricksLevel  = arcadeSection + "bricks.level"
	FourSize     = arcadeSection + "four.size"
	FourComputer = arcadeSection + "four.computer"
	JigsawPieces = arcadeSection + "jigsaw.pieces"
)

const arcadeSection = "arcade."

func arcadeKeys() []Key {
	computers := []string{"off", "easy", "hard"}
	return []Key{
		{Name: BricksLevel, fallback: "1", check: checkBetween(1, 15), Help: "`LEVEL` to start at, from 1 to 15"},
		{
			Name: FourSize, fallback: "6x7", check: checkWith(parseFourSize), Choices: []string{"6x7", "6x6", "7x8", "7x9"},
			Help: "`SIZE` as rows by columns, each from 4 to 10",
		},
		{
			Name: FourComputer, fallback: "off", check: checkOneOf(computers), Choices: computers,
			Help: "`SKILL` of the computer: easy, hard, or off for two people",
		},
		{Name: JigsawPieces, fallback: "12", check: checkBetween(2, 100), Help: "`NUMBER` of pieces, from 2 to 100"},
	}
}

func checkBetween(least, most int) func(string) error {
	return func(text string) error {
		if n, err := strconv.Atoi(text); err != nil || n < least || n > most {
			return fmt.Errorf("%q is not a whole number from %d to %d", text, least, most)
		}
		return nil
	}
}

func parseFourSize(text string) (board.Size, error) {
	// A line needs four places, and there are ten number keys.
	size, err := board.ParseSize(text)
	if err != nil || min(size.Rows, size.Cols) < 4 || max(size.Rows, size.Cols) > 10 {
		return board.Size{}, fmt.Errorf("%q is not a size for Four in a Row; write rows by columns, each from 4 to 10, such as 6x7", text)
	}
	return size, nil
}

// gameFlag returns the flag of a game's setting, which is the last part of its
// name. It is not the key's Flag, since the toolkit has a --size of its own.
func (k Key) gameFlag() string { return k.Name[strings.LastIndex(k.Name, ".")+1:] }

// AddGameFlags gives a game the flags of its settings.
func AddGameFlags(flags *pflag.FlagSet, names ...string) {
	for _, key := range arcadeKeys() {
		if slices.Contains(names, key.Name) {
			flags.String(key.gameFlag(), key.fallback, key.Help)
		}
	}
}

// Arcade is the checked settings of the side games.
type Arcade struct {
	BricksLevel int
	FourSize    board.Size
	// FourComputer is off, easy or hard.
	FourComputer string
	JigsawPieces int
	Bell         bool
}

// LoadArcade settles the settings of the side games from the config file,
// which a flag may have named, the environment and the flags of the running game.
func LoadArcade(named string, flags *pflag.FlagSet) (Arcade, error) {
	path, err := ToRead(named)
	if err != nil {
		return Arcade{}, err
	}
	s, err := Load(&File{Path: path}, flags)
	if err != nil {
		return Arcade{}, err
	}
	for _, key := range arcadeKeys() {
		if flag := flags.Lookup(key.gameFlag()); flag != nil && flag.Changed {
			value := Value{Key: key.Name, Items: []string{flag.Value.String()}, Source: FromFlag, Origin: "--" + flag.Name}
			if err := key.validate(value); err != nil {
				return Arcade{}, err
			}
			s.values[key.Name] = value
		}
	}
	arcade := Arcade{FourComputer: strings.ToLower(s.Get(FourComputer).Text()), Bell: s.Switch(Bell)}
	arcade.BricksLevel, _ = strconv.Atoi(s.Get(BricksLevel).Text())
	arcade.FourSize, _ = parseFourSize(s.Get(FourSize).Text())
	arcade.JigsawPieces, _ = strconv.Atoi(s.Get(JigsawPieces).Text())
	return arcade, nil
}
