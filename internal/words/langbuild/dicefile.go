package langbuild

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gobble/internal/game/board"
	"gobble/internal/game/deal"
	"gobble/internal/game/language"
	"gobble/internal/input/textfile"
	"gobble/internal/words/langpack"
)

// addDice reads a physical set of dice, and names the set after its file.
func (r *Result) addDice(source textfile.Source) error {
	var (
		size  board.Size
		cubes []string
	)
	err := textfile.EachLine(source, func(line string, _ int) (err error) {
		line, _, _ = strings.Cut(line, "#")
		fields := splitItems([]string{line})
		if len(fields) == 1 && unicode.IsDigit(rune(fields[0][0])) {
			size, err = deal.ParseSize(fields[0])
			return err
		}
		more, err := readCubes(r.Language, fields)
		cubes = append(cubes, more...)
		if len(cubes) > board.MaxTiles {
			return board.ErrTooLarge
		}
		return err
	})
	if err != nil {
		return err
	}
	name := strings.ToLower(strings.TrimSuffix(filepath.Base(source.Name), filepath.Ext(source.Name)))
	square, isSquare := board.Square(len(cubes))
	switch {
	case slices.ContainsFunc(r.Manifest.Dice, func(set langpack.Dice) bool { return set.Name == name }):
		err = errors.New("a set is named after its file, and another has this name; rename one")
	case size.Cells() == 0 && isSquare && square.Rows >= deal.MinSide:
		size = square
	case size.Cells() == 0:
		err = fmt.Errorf("%d cubes make no square board; give 16 for 4x4, or start the file with a size such as 4x5",
			len(cubes))
	case size.Cells() != len(cubes):
		err = fmt.Errorf("a %s board takes %d cubes, not %d", size, size.Cells(), len(cubes))
	}
	if err != nil {
		return &textfile.Error{File: source.Name, Err: err}
	}
	r.Manifest.Dice = append(r.Manifest.Dice, langpack.Dice{
		Name: name, Size: size.String(), Cubes: strings.Join(cubes, " "),
	})
	r.Language, err = r.Manifest.Language(r.Language.Code)
	return err
}

// readCubes reads the fields of a line, which are either whole cubes or the six faces of one cube. It returns each cube
// in the notation of a manifest.
func readCubes(lang *language.Language, fields []string) ([]string, error) {
	isLong := func(field string) bool { return utf8.RuneCountInString(field) > 2 }
	if len(fields) > 0 && !slices.ContainsFunc(fields, isLong) {
		var cube strings.Builder
		for _, face := range fields {
			first, size := utf8.DecodeRuneInString(face)
			cube.WriteString(lang.Capitals(string(first)) + strings.Map(lang.Lower, face[size:]))
		}
		if len(fields) != language.Faces {
			return nil, fmt.Errorf("the cube %q has %d faces, not %d",
				strings.Join(fields, " "), len(fields), language.Faces)
		}
		fields = []string{cube.String()}
	}
	cubes := make([]string, len(fields))
	for i, field := range fields {
		if utf8.RuneCountInString(field) == language.Faces && !strings.Contains(field, "Qu") {
			field = lang.Capitals(field)
		}
		dice, err := lang.ParseCubes(field)
		if err != nil {
			return nil, err
		}
		cubes[i] = CubeText(lang, replaceQWithQu(lang, dice[0]))
	}
	return cubes, nil
}

// replaceQWithQu turns each Q on a die into the Qu tile, if the language has one. A typed board is read the same way.
func replaceQWithQu(lang *language.Language, die language.Die) language.Die {
	for i, face := range die {
		if qu, ok := lang.Qu(); ok && face == language.Single(qu.First()) {
			die[i] = qu
		}
	}
	return die
}

// CubeText returns a die in the notation of a manifest, such as "HIMNQuU".
func CubeText(lang *language.Language, die language.Die) string {
	var text strings.Builder
	for _, face := range die {
		if face == language.Blocked {
			text.WriteByte('.')
		}
		text.WriteString(lang.TileFace(face))
	}
	return text.String()
}
