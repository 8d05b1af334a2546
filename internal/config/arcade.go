package config

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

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
	return []Key{
		{
			Name: BricksLevel, Default: "1", Help: "`LEVEL` to start at, from 1 to 15",
			check: checkWith(BricksLevel, numberBetween(1, 15)),
		},
		{
			Name: FourSize, Default: "6x7", Help: "`SIZE` as rows by columns, each from 4 to 10",
			Choices: []string{"6x7", "6x6", "7x8", "7x9"}, check: checkWith(FourSize, parseFourSize),
		},
		{
			Name: FourComputer, Default: "off", Help: "`SKILL` of the computer: easy, hard, or off for two people",
			Choices: computerSkills(), check: checkWith(FourComputer, parseComputerSkill),
		},
		{
			Name: JigsawPieces, Default: "12", Help: "`NUMBER` of pieces, from 2 to 100",
			check: checkWith(JigsawPieces, numberBetween(2, 100)),
		},
	}
}

func numberBetween(least, most int) func(string) (int, error) {
	return func(text string) (int, error) {
		n, err := strconv.Atoi(text)
		if err != nil || n < least || n > most {
			return 0, fmt.Errorf("%q is not a whole number from %d to %d", text, least, most)
		}
		return n, nil
	}
}

func parseFourSize(text string) (board.Size, error) {
	// A winning line needs four cells, and the columns are chosen with the ten number keys.
	size, err := board.ParseSize(text)
	if err != nil || min(size.Rows, size.Cols) < 4 || max(size.Rows, size.Cols) > 10 {
		return board.Size{}, fmt.Errorf(
			"%q is not a size for Four in a Row; write rows by columns, each from 4 to 10, such as 6x7", text)
	}
	return size, nil
}

func computerSkills() []string { return []string{"off", "easy", "hard"} }

func parseComputerSkill(text string) (string, error) {
	if skill := strings.ToLower(text); slices.Contains(computerSkills(), skill) {
		return skill, nil
	}
	return "", fmt.Errorf("%q is not one of %s", text, strings.Join(computerSkills(), ", "))
}

// Arcade is the validated settings of the side games.
type Arcade struct {
	BricksLevel int
	FourSize    board.Size
	// FourComputer is off, easy or hard.
	FourComputer string
	JigsawPieces int
	Bell         bool
}

// LoadArcade resolves the settings of the side games. configPath is "" for the usual config file.
func LoadArcade(configPath string, flags Flags) (Arcade, error) {
	path, err := PathToRead(configPath)
	if err != nil {
		return Arcade{}, err
	}
	s, err := Load(&File{Path: path}, flags)
	if err != nil {
		return Arcade{}, err
	}
	// Load has validated the values, so parsing them cannot fail.
	arcade := Arcade{Bell: s.Bell()}
	arcade.BricksLevel, _ = strconv.Atoi(s.Get(BricksLevel).Text())
	arcade.FourSize, _ = parseFourSize(s.Get(FourSize).Text())
	arcade.FourComputer, _ = parseComputerSkill(s.Get(FourComputer).Text())
	arcade.JigsawPieces, _ = strconv.Atoi(s.Get(JigsawPieces).Text())
	return arcade, nil
}
