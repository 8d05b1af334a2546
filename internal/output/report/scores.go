package report

import (
	"io"
	"strconv"
	"strings"

	"gobble/internal/game/scoring"
	"gobble/internal/game/solver"
)

// bestMissed is how many of the words that nobody found are shown.
const bestMissed = 10

// Scores is a table of players, judged.
type Scores struct {
	Terms Terms
	// Solution is nil if there was no board.
	Solution *solver.Solution
	Results  []scoring.Result
}

// Write writes the scores as text, tsv, csv or json.
func (s Scores) Write(w io.Writer, format Format, style Style) error {
	switch format {
	case TSV:
		var records [][]string
		for _, result := range s.Results {
			records = append(records, []string{result.Name, strconv.Itoa(result.Points)})
		}
		return WriteTSV(w, records)
	case CSV:
		return WriteCSV(w, s.records())
	case JSON:
		return WriteJSON(w, s.object())
	default:
		_, err := io.WriteString(w, s.text(style))
		return err
	}
}

// records has a row for each word, and one for a player who has none.
func (s Scores) records() [][]string {
	records := [][]string{{"name", "rank", "word", "status", "points"}}
	for _, result := range s.Results {
		rank := strconv.Itoa(result.Rank)
		for _, v := range result.Words {
			records = append(records, []string{result.Name, rank, v.Word, string(v.Status), strconv.Itoa(v.Points)})
		}
		if len(result.Words) == 0 {
			records = append(records, []string{result.Name, rank, "", "", "0"})
		}
	}
	return records
}

func (s Scores) missed() []solver.Word {
	lists := make([][]scoring.Verdict, len(s.Results))
	for i, result := range s.Results {
		lists[i] = result.Words
	}
	return scoring.Best(scoring.Missed(*s.Solution, lists...), bestMissed)
}

// JSONMissed is a word that was not found, in a JSON object.
type JSONMissed struct {
	Word   string `json:"word"`
	Points int    `json:"points"`
	Common bool   `json:"common"`
}

// MissedForJSON returns missed words for JSON. It is never nil.
func MissedForJSON(words []solver.Word) []JSONMissed {
	missed := make([]JSONMissed, len(words))
	for i, word := range words {
		missed[i] = JSONMissed{word.Text, word.Points, word.Common}
	}
	return missed
}

func (s Scores) object() any {
	type player struct {
		Name   string     `json:"name"`
		Rank   int        `json:"rank"`
		Points int        `json:"points"`
		Words  []JSONWord `json:"words"`
	}
	object := struct {
		Board *string `json:"board"`
		JSONTerms
		BoardPoints *int         `json:"board_points"`
		Players     []player     `json:"players"`
		BestMissed  []JSONMissed `json:"best_missed"`
	}{JSONTerms: s.Terms.JSON(), BestMissed: []JSONMissed{}}
	if s.Solution != nil {
		object.Board, object.BoardPoints = new(s.Solution.Board.Code()), &s.Solution.Points
		object.BestMissed = MissedForJSON(s.missed())
	}
	for _, result := range s.Results {
		object.Players = append(object.Players, player{result.Name, result.Rank, result.Points, JSONWords(result.Words)})
	}
	return object
}

func (s Scores) text(style Style) string {
	var text strings.Builder
	if s.Solution != nil {
		text.WriteString(style.Grid(s.Solution.Board, "", nil))
	}
	text.WriteString(style.Dim(s.Terms.Judging()) + "\n")
	for _, result := range s.Results {
		text.WriteString("\n" + style.Bold(Clean(result.Name)+": "+Count(result.Points, "point")) + "\n" + verdictTable(style, result))
	}
	text.WriteString("\n" + s.ranking(style))
	if s.Solution == nil {
		return text.String()
	}
	text.WriteString("\nThe board holds " + Count(s.Solution.Words, "word") + " worth " + Count(s.Solution.Points, "point"))
	if s.Terms.List.PlayersDecide {
		text.WriteString(" by " + Clean(s.Terms.List.Description))
	}
	text.WriteString(".\n")
	if missed := s.missed(); len(missed) > 0 {
		text.WriteString("The best that nobody found:\n" + style.WordsWithPoints(missed))
	}
	return text.String()
}

// WordsWithPoints lists words in running text: "tears (2), sea (1)".
func (s Style) WordsWithPoints(words []solver.Word) string {
	items := make([]string, len(words))
	for i, word := range words {
		items[i] = word.Text + s.Dim(" ("+strconv.Itoa(word.Points)+")")
		if i < len(words)-1 {
			items[i] += ","
		}
	}
	return s.Wrap("  ", items)
}

func verdictTable(style Style, result scoring.Result) string {
	if len(result.Words) == 0 {
		return "  no words\n"
	}
	rows := make([][]string, len(result.Words))
	for i, v := range result.Words {
		rows[i] = []string{Clean(v.Word), strconv.Itoa(v.Points), Reason(v, result.Name)}
		if v.Status == scoring.OK {
			rows[i][1] = style.Good(rows[i][1])
		} else {
			rows[i][2] = style.Bad(rows[i][2])
		}
	}
	return Table("  ", "lrl", rows)
}

func (s Scores) ranking(style Style) string {
	rows := [][]string{style.Header("Rank", "Player", "Points", "Words")}
	if s.Solution != nil {
		rows[0] = append(rows[0], style.Accent("Share of the board"))
	}
	for _, result := range s.Results {
		counted := 0
		for _, v := range result.Words {
			if v.Status == scoring.OK {
				counted++
			}
		}
		row := []string{strconv.Itoa(result.Rank), Clean(result.Name), strconv.Itoa(result.Points), strconv.Itoa(counted)}
		if s.Solution != nil {
			row = append(row, Percent(result.Points, s.Solution.Points))
		}
		rows = append(rows, row)
	}
	return Table("", "rlrrr", rows)
}
