package langpack

import (
	"bytes"
	"fmt"
	"io/fs"

	"go.yaml.in/yaml/v3"
)

// Wording is the content of WordingFile: everything that a page says in one language.
type Wording struct {
	Title, Board, Name, Date                                   string
	HowToPlay, Touching, Once, Shortest, TwoLetters, DarkCells string
	Example, Scoring, LettersRow, PointsRow, PerLetter         string
	Targets                                                    [3]string
	NoWords, MyWords, WordsSum, PointsSum                      string
	Answers, Continued, PlantedKey, RarerKey, InAll            string
	Codes, CodeIsAtEnd                                         string
	Words, CommonWords, Letters, Points, Planted               Plural

	// Super takes the place of the last of Targets where that is not all the words.
	Super, ShortPlanted, FindThese string
	Book                           struct {
		// Levels are easy, medium and hard.
		Levels                                                                         [3]string
		Puzzle, Range, Contents, Solutions, SolutionOn, Page, TargetsHelp, ListsCommon string
		Puzzles                                                                        Plural
	}

	// Terms words the rules and the word list in a footer. With none, they are as a terminal shows them.
	Terms     *struct{ Line, House, MinLength, Penalty, Builtin, Kids, Family string }
	Event     struct{ Round, Time, StandingsAfter, Tables, Table, Opponent, Opponents, SharedRule, PenaltyRule string }
	Standings StandingsWording
	// Wiktionary ends the address of a word, to lead to the language's part of the page.
	Wiktionary string
}

// StandingsWording is the text in a table of standings.
type StandingsWording struct {
	Rank, Player, Wins, Points, Words, BestWord string
	// Round goes before a round's number. Win, Draw and Loss go after a game's points.
	Round, Win, Draw, Loss string
	Missing, Bye, Waiting  string
	// Season takes the number of events, and BestOf how many of them count.
	Season, BestOf string
	// These head the table of programs.
	Program, Wrong, Missed, Seconds string
}

// Plural is the formats of a count: for one, and for any other number.
type Plural [2]string

// Of words a count.
func (p Plural) Of(count int) string {
	if count == 1 {
		return fmt.Sprintf(p[0], count)
	}
	return fmt.Sprintf(p[1], count)
}

// Decode reads one of a folder's YAML files, such as WordingFile. It refuses a key that T lacks.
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
