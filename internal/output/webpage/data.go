package webpage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/game/language"
	"gobble/internal/game/solver"
	"gobble/internal/words/puzzle"
)

// The fields of these types are explained in script/data.js.

type pageData struct {
	Puzzles   []puzzleData             `json:"puzzles"`
	Languages map[string]*languageData `json:"languages"`
	Seconds   float64                  `json:"seconds"`
	Lowercase bool                     `json:"lowercase"`
}

type puzzleData struct {
	ID                string       `json:"id"`
	Code              string       `json:"code"`
	Language          string       `json:"language"`
	Title             string       `json:"title"`
	Name              string       `json:"name"`
	Player            string       `json:"player,omitempty"`
	Date              string       `json:"date,omitempty"`
	Columns           int          `json:"columns"`
	Tiles             []tileData   `json:"tiles"`
	MinLength         int          `json:"minLength"`
	Words             []wordData   `json:"words"`
	Targets           []targetData `json:"targets"`
	TargetsCountBonus bool         `json:"targetsCountBonus"`
	OffersRare        bool         `json:"offersRare"`
	Bank              []bankEntry  `json:"bank"`
	Help              []string     `json:"help"`
}

type tileData struct {
	Face   string   `json:"face"`
	Reads  []string `json:"reads"`
	Only   string   `json:"only,omitempty"`
	Value  string   `json:"value,omitempty"`
	Bonus  string   `json:"bonus,omitempty"`
	OnWord bool     `json:"onWord,omitempty"`
}

type wordData struct {
	Key      string `json:"key"`
	Spelling string `json:"spelling,omitempty"`
	Points   int    `json:"points"`
	Kind     string `json:"kind"`
	Path     []int  `json:"path"`
}

// The kinds of word.
const (
	expectedWord = "expected"
	rareWord     = "rare"
	unfitWord    = "unfit"
)

type targetData struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

type bankEntry struct {
	Key    string `json:"key"`
	Prompt string `json:"prompt"`
}

func newPageData(puzzles []puzzle.Puzzle, options Options) (pageData, error) {
	data := pageData{
		Languages: map[string]*languageData{},
		Seconds:   options.Timer.Seconds(),
		Lowercase: options.Lowercase,
	}
	// These solvers also find the unfit words, which a puzzle's answers leave out.
	solvers := map[string]*solver.Solver{}
	for _, p := range puzzles {
		if err := CheckShape(p.Board.Size); err != nil {
			return data, fmt.Errorf("board %d: %w", p.Number, err)
		}
		list, code := p.Ruleset.List, p.Board.Language.Code
		if data.Languages[code] == nil {
			data.Languages[code], solvers[code] = newLanguageData(list), solver.New(list.Words, p.Ruleset.Rules)
		}
		words, err := wordsOf(p, solvers[code])
		if err != nil {
			return data, fmt.Errorf("board %d: %w", p.Number, err)
		}
		data.Languages[code].addMeanings(list, p.Answers)
		data.Puzzles = append(data.Puzzles, newPuzzleData(p, words, options))
	}
	numberEqualNames(data.Puzzles)
	return data, nil
}

func newPuzzleData(p puzzle.Puzzle, words []wordData, options Options) puzzleData {
	data := puzzleData{
		Code: p.Board.Code(), Language: p.Board.Language.Code, Player: p.Player, Date: p.Date,
		Title:   phrase.Clean(cmp.Or(p.FullTitle(), p.Wording().Title)),
		Columns: p.Board.Cols, MinLength: p.Ruleset.Rules.MinLength, Words: words,
		OffersRare: !p.Ruleset.List.ExpectsOnlyCommon(), Help: p.Instructions(options.Lowercase),
		Targets: []targetData{}, Bank: []bankEntry{},
	}
	if forms := p.Ruleset.List.Forms(); forms != "" {
		data.Help = append(data.Help, forms)
	}
	data.Name = data.Title
	data.ID = strings.Join([]string{data.Code, data.Title, p.Player, p.Date, options.Timer.String()}, "|")
	for cell := range p.Board.Tiles {
		data.Tiles = append(data.Tiles, newTileData(p, cell, options.Lowercase))
	}
	targets, _ := p.Targets(puzzle.NoLineLimit)
	for _, target := range targets {
		data.Targets = append(data.Targets, targetData{target.Name, target.Count})
		data.TargetsCountBonus = target.Count > len(p.ExpectedAnswers())
	}
	if options.Bank != puzzle.NoBank {
		for _, word := range p.ThemeWords() {
			data.Bank = append(data.Bank, bankEntry{word.Key, promptFor(word, options)})
		}
	}
	return data
}

// numberEqualNames adds a number to the names of the puzzles that one player could not otherwise tell apart.
func numberEqualNames(puzzles []puzzleData) {
	groups := map[[3]string][]*puzzleData{}
	for i, p := range puzzles {
		key := [3]string{p.Name, p.Player, p.Date}
		groups[key] = append(groups[key], &puzzles[i])
	}
	for _, group := range groups {
		for i := 0; i < len(group) && len(group) > 1; i++ {
			group[i].Name += fmt.Sprintf(" · %d", i+1)
		}
	}
}

// wordsOf returns every word that scores on a puzzle's board.
func wordsOf(p puzzle.Puzzle, withUnfit *solver.Solver) ([]wordData, error) {
	words, kinds := []wordData{}, map[string]string{}
	for _, answer := range p.ExpectedAnswers() {
		kinds[answer.Key] = expectedWord
	}
	for _, answer := range p.Answers {
		kinds[answer.Key] = cmp.Or(kinds[answer.Key], rareWord)
		word := wordData{Key: answer.Key, Points: answer.Points, Kind: kinds[answer.Key], Path: answer.Path}
		if answer.Spelling != answer.Key {
			word.Spelling = answer.Spelling
		}
		words = append(words, word)
	}
	solution, err := withUnfit.Solve(p.Board)
	for _, word := range solution.List {
		if kinds[word.Key] == "" {
			spelling := p.Ruleset.List.Spelling(word.Key)
			words = append(words, wordData{word.Key, spelling, word.Points, unfitWord, slices.Clone(word.Path)})
		}
	}
	return words, err
}

func newTileData(p puzzle.Puzzle, cell int, lowercase bool) tileData {
	lang, tile, face := p.Board.Language, p.Board.Tiles[cell], p.Ruleset.Rules.Face(p.Board, cell)
	data := tileData{Face: face.Text, Value: face.Value, Bonus: face.Bonus, OnWord: face.OnWord, Reads: []string{}}
	if lowercase {
		data.Face = lang.TileText(tile)
	}
	data.Only = map[language.Kind]string{language.Prefix: "start", language.Suffix: "end"}[tile.Kind()]
	switch {
	case tile.IsChoice():
		for letter, char := range lang.Alphabet() {
			if tile.FirstLetters()>>letter&1 == 1 {
				data.Reads = append(data.Reads, string(char))
			}
		}
	case tile != language.Blocked:
		data.Reads = []string{lang.Text(tile.AppendLetters(nil))}
	}
	return data
}

// promptFor returns what the word bank shows of a theme word until it is found.
func promptFor(word puzzle.Answer, options Options) string {
	switch options.Bank {
	case puzzle.InitialsBank:
		return word.Blanks(options.Lowercase)
	case puzzle.CluesBank:
		return fmt.Sprintf("%s (%d)", word.ClueOrInitial(options.Lowercase), word.Length)
	default:
		return word.Spelling
	}
}
