package report

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"gobble/internal/words/puzzle"
)

// jsonHeading has the keys that a board gains in JSON if it has a title, a pupil or a date of its own.
type jsonHeading struct {
	Date   string          `json:"date,omitempty"`
	Title  string          `json:"title"`
	Player string          `json:"player"`
	Level  string          `json:"level,omitempty"`
	Theme  []jsonThemeWord `json:"theme"`
}

type jsonThemeWord struct {
	Word     string `json:"word"`
	Spelling string `json:"spelling"`
	Clue     string `json:"clue"`
}

// WritePuzzles writes the boards of puzzles as Boards does. JSON and grids also say what each board is for.
func WritePuzzles(out Output, seed string, puzzles []puzzle.Puzzle) error {
	buffer := bufio.NewWriter(out)
	for i, p := range puzzles {
		index := p.Number
		if p.Date != "" { // A daily board is the first board of its date's series.
			seed, index = p.Date, 1
		}
		text, err := NewBoards(out.Format, out.Style, seed).Append(nil, p.Board, index)
		if err != nil {
			return err
		}
		switch out.Format {
		case JSON:
			text = slices.Concat(bytes.TrimSuffix(text, []byte("}\n")), []byte(","), headingJSON(p)[1:])
		case Grid:
			caption := []string{p.FullTitle(), p.Player, cmp.Or(p.Date, fmt.Sprintf("seed %s, board %d", seed, index))}
			caption = slices.DeleteFunc(caption, func(part string) bool { return part == "" })
			grid := DrawGrid(out.Style, p.Board, p.Ruleset.Rules, strings.Join(caption, ", "), nil)
			text = []byte(strings.Repeat("\n", min(i, 1)) + grid)
		}
		_, _ = buffer.Write(text) // Flush returns the error.
	}
	return buffer.Flush()
}

// headingJSON returns an object and its line end.
func headingJSON(p puzzle.Puzzle) []byte {
	heading := jsonHeading{p.Date, p.Title, p.Player, string(p.Level), []jsonThemeWord{}}
	for _, word := range p.ThemeWords() {
		heading.Theme = append(heading.Theme, jsonThemeWord{word.Key, word.Spelling, word.Entry.Clue})
	}
	text, _ := json.Marshal(heading) // Texts can always be encoded.
	return append(text, '\n')
}
