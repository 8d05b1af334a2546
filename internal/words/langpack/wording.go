package langpack

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"reflect"
	"regexp"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

// Wording is the content of WordingFile: all the text of the printed pages, in one language.
type Wording struct {
	Title, Board, Name, Date                                   string
	HowToPlay, Touching, Once, Shortest, TwoLetters, DarkCells string
	Example, Scoring, LettersRow, PointsRow, PerLetter         string
	Targets                                                    [3]string
	NoWords, MyWords, WordsSum, PointsSum                      string
	Answers, Continued, PlantedKey, RarerKey, InAll            string
	Codes, CodeIsAtEnd                                         string
	Words, CommonWords, Letters, Points, Planted               Plural

	// Forms says which inflected forms the language's own word list has.
	Forms string
	// Super replaces the last of Targets when that target is less than all the words.
	Super, ShortPlanted, FindThese string
	Book                           struct {
		// Levels are easy, medium and hard.
		Levels                                                                         [3]string
		Puzzle, Range, Contents, Solutions, SolutionOn, Page, TargetsHelp, ListsCommon string
		Copyright, Rights, WordList                                                    string
		Puzzles                                                                        Plural
	}

	// Articles lists the words that are shown before a theme word but not planted, with ", " between. It may be empty.
	Articles string
	// Clues heads the clues on a sheet, and StartsKey explains where a class's answers say that a word starts.
	Clues, StartsKey string

	// Tiles explains special tiles and letter values. Sum stands for the sum of a word's values in the points table.
	Tiles struct{ Special, Values, PairBonus, Sum string }

	// Terms describes the rules and the word list in a footer. If Line is empty, the footer uses the same text as the
	// terminal.
	Terms     struct{ Line, House, MinLength, Penalty, Builtin, Kids, Family string }
	Event     struct{ Round, Time, StandingsAfter, Tables, Table, Opponent, Opponents, SharedRule, PenaltyRule string }
	Standings StandingsWording
	Web       WebWording
	// Wiktionary is added to the URL of a word, to link to this language's section of the page.
	Wiktionary string
}

// StandingsWording is the text in a table of standings.
type StandingsWording struct {
	Rank, Player, Wins, Points, Words, BestWord string
	// Round goes before a round's number. Win, Draw and Loss go after a game's points.
	Round, Win, Draw, Loss string
	Missing, Bye, Waiting  string
	// Season is a format for the number of events, and BestOf is a format for how many of them count.
	Season, BestOf string
	// These are the column headings of the table of programs.
	Program, Wrong, Missed, Seconds string
	// HandicapLength and HandicapKeep describe the handicaps min4 and keep.
	Handicap, HandicapLength, HandicapKeep string
}

// Plural holds two formats for a count: the singular and the plural.
type Plural [2]string

// Of formats a count.
func (p Plural) Of(count int) string {
	if count == 1 {
		return fmt.Sprintf(p[0], count)
	}
	return fmt.Sprintf(p[1], count)
}

// Decode reads one of a folder's YAML files, such as WordingFile. A key that T does not have is an error.
func Decode[T any](folder fs.FS, name string) (content T, err error) {
	data, err := fs.ReadFile(folder, name)
	if err != nil {
		return content, err
	}
	err = decodeStrictly(data, &content)
	return content, err
}

func decodeStrictly(data []byte, into any) error {
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	return decoder.Decode(into)
}

// Under returns a folder's own wording, and takes any text that the folder leaves out from w. It returns nil if the
// folder has no WordingFile.
func (w Wording) Under(folder fs.FS) (*Wording, error) {
	data, err := fs.ReadFile(folder, WordingFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	own := w
	if err == nil {
		err = decodeStrictly(data, &own)
	}
	if err == nil || errors.Is(err, io.EOF) {
		err = own.CheckAgainst(w)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", WordingFile, err)
	}
	return &own, nil
}

// exampleLength is the number of letters in Wording.Example.
const exampleLength = 6

// CheckAgainst returns an error if w lacks a text that model has, or if a text has different format verbs, such as %d
// and %s, from the model's.
func (w Wording) CheckAgainst(model Wording) error {
	if utf8.RuneCountInString(w.Example) != exampleLength {
		return fmt.Errorf("example: %q is not a word of five letters and one letter more", w.Example)
	}
	model.Articles = ""
	if model.Terms.Line = ""; w.Terms.Line != "" {
		model.Terms.Line = "rules: %s; word list: %s"
	}
	return compareTexts("", reflect.ValueOf(w), reflect.ValueOf(model))
}

func compareTexts(key string, got, model reflect.Value) (err error) {
	formatVerbs := func(text string) string {
		return strings.Join(regexp.MustCompile(`%.?`).FindAllString(text, -1), " ")
	}
	switch got.Kind() {
	case reflect.Struct:
		for i := 0; i < got.NumField() && err == nil; i++ {
			err = compareTexts(strings.ToLower(got.Type().Field(i).Name), got.Field(i), model.Field(i))
		}
	case reflect.Array:
		for i := 0; i < got.Len() && err == nil; i++ {
			err = compareTexts(key, got.Index(i), model.Index(i))
		}
	default:
		if formatVerbs(got.String()) != formatVerbs(model.String()) || (got.Len() == 0 && model.Len() > 0) {
			return fmt.Errorf("%s: %q must have a text, with the same %%d and %%s as %q", key, got, model)
		}
	}
	return err
}
