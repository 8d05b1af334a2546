package language

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Faces is the number of faces on a die.
const Faces = 6

// Die is one cube.
type Die [Faces]Tile

// Dice is a set of cubes, one for each cell of a board.
type Dice struct {
	Name string
	// Rows and Cols are the size of the set's tray.
	Rows, Cols int
	Cubes      []Die
}

// DiceDefinition describes a physical set of dice as text.
type DiceDefinition struct {
	Name       string
	Rows, Cols int
	// Cubes lists the cubes, separated by spaces. Each face starts with a capital, and "." is a blank face. An example
	// is "HIMNQuU EIO...".
	Cubes string
}

// DiceSets returns the language's physical sets. The caller must not change them.
func (l *Language) DiceSets() []Dice { return l.dice }

// DiceFor returns the first physical set of this size. If there is none, it derives dice from the letter weights.
func (l *Language) DiceFor(rows, cols int) Dice {
	for _, set := range l.dice {
		if set.Rows == rows && set.Cols == cols {
			return set
		}
	}
	return Dice{Name: DerivedDice, Rows: rows, Cols: cols, Cubes: deriveCubes(l.vowels, l.consonants, rows*cols)}
}

func (l *Language) setDice(def Definition) (err error) {
	if l.vowels, err = l.parseWeights(def.Vowels); err != nil {
		return fmt.Errorf("vowels: %w", err)
	}
	if l.consonants, err = l.parseWeights(def.Consonants); err != nil {
		return fmt.Errorf("consonants: %w", err)
	}
	if len(l.vowels)+len(l.consonants) == 0 {
		return errors.New("no letter has a weight to derive dice from")
	}
	for _, set := range def.Dice {
		cubes, err := l.ParseCubes(set.Cubes)
		if err != nil {
			return fmt.Errorf("dice %q: %w", set.Name, err)
		}
		if set.Rows < 1 || set.Cols < 1 || len(cubes) != set.Rows*set.Cols {
			return fmt.Errorf("dice %q: %d cubes do not fill a %dx%d tray", set.Name, len(cubes), set.Rows, set.Cols)
		}
		l.dice = append(l.dice, Dice{Name: set.Name, Rows: set.Rows, Cols: set.Cols, Cubes: cubes})
	}
	return nil
}

// maxWeight keeps the arithmetic of deriveCubes inside 64 bits.
const maxWeight = 1_000_000

func (l *Language) parseWeights(text string) ([]weightedFace, error) {
	var faces []weightedFace
	for entry := range strings.FieldsSeq(text) {
		name, number, _ := strings.Cut(entry, "=")
		tile, ok := l.ParseTile(name)
		weight, err := strconv.ParseInt(number, 10, 64)
		if !ok || tile == Blocked || err != nil || weight < 1 || weight > maxWeight {
			return nil, fmt.Errorf("%q is not a tile and a weight from 1 to %d, such as a=12", entry, maxWeight)
		}
		faces = append(faces, weightedFace{tile, weight})
	}
	return faces, nil
}

// ParseCubes reads cubes written as in a DiceDefinition.
func (l *Language) ParseCubes(text string) ([]Die, error) {
	var cubes []Die
	for cube := range strings.FieldsSeq(text) {
		faces, err := l.parseFaces(cube)
		if err != nil {
			return nil, err
		}
		if len(faces) != Faces {
			return nil, fmt.Errorf("the cube %q has %d faces, not %d; start each face with a capital",
				cube, len(faces), Faces)
		}
		cubes = append(cubes, Die(faces))
	}
	return cubes, nil
}

func (l *Language) parseFaces(cube string) ([]Tile, error) {
	var faces []Tile
	for _, r := range cube {
		letter, ok := l.Letter(l.Lower(r))
		last := len(faces) - 1
		switch {
		case r == '.':
			faces = append(faces, Blocked)
		case !ok:
			return nil, fmt.Errorf("the cube %q has %q, which is not in the alphabet", cube, r)
		case l.Upper(r) != r && last >= 0 && faces[last].Len() == 1:
			faces[last] = Pair(faces[last].First(), letter)
		default:
			faces = append(faces, Single(letter))
		}
	}
	return faces, nil
}
