package report

import (
	"cmp"
	"strconv"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/game/board"
	"gobble/internal/game/scoring"
	"gobble/internal/game/solver"
	"gobble/internal/system/styling"
	"gobble/internal/words/wordlist"
)

// bestMissed is how many of the words that nobody found are shown.
const bestMissed = 10

// Scores is the result of scoring the lists of the players at one table.
type Scores struct {
	Ruleset wordlist.Ruleset
	// Solution is nil if there was no board.
	Solution *solver.Solution
	Results  []scoring.Result
}

// Forms returns the scores as text, tsv, csv and json.
func (s Scores) Forms() Forms {
	return Forms{Text: s.text, JSON: s.object, CSV: s.records, TSV: s.totals}
}

func (s Scores) totals() [][]string {
	return each(s.Results, func(r scoring.Result) []string { return []string{r.Name, strconv.Itoa(r.Points)} })
}

// records returns a row for each word. A player with no words still gets one row.
func (s Scores) records() [][]string {
	records := [][]string{{"name", "rank", "word", "status", "points"}}
	for _, result := range s.Results {
		rank := strconv.Itoa(result.Rank)
		for _, v := range result.Words {
			records = append(records, []string{result.Name, rank, v.Key, string(v.Status), strconv.Itoa(v.Points)})
		}
		if len(result.Words) == 0 {
			records = append(records, []string{result.Name, rank, "", "", strconv.Itoa(result.Points)})
		}
	}
	return records
}

func (s Scores) missed() []board.Word {
	lists := each(s.Results, func(r scoring.Result) []scoring.Verdict { return r.Words })
	return scoring.Best(scoring.Missed(s.Ruleset.Expected(*s.Solution), lists...), bestMissed)
}

// JSONMissed is a word that was not found, in a JSON object.
type JSONMissed struct {
	Word      string   `json:"word"`
	Spellings []string `json:"spellings,omitempty"`
	Points    int      `json:"points"`
	Common    bool     `json:"common"`
}

// MissedForJSON returns missed words for JSON. It is never nil.
func MissedForJSON(words []board.Word) []JSONMissed {
	return each(words, func(w board.Word) JSONMissed { return JSONMissed{w.Key, w.Spellings(), w.Points, w.Common} })
}

// JSONPlayer is a judged list in a JSON object.
type JSONPlayer struct {
	Name   string     `json:"name"`
	Rank   int        `json:"rank"`
	Points int        `json:"points"`
	Words  []JSONWord `json:"words"`
	*jsonHandicap
}

func playerObject(r scoring.Result) JSONPlayer {
	return JSONPlayer{r.Name, r.Rank, r.Points, JSONWords(r.Words), handicapObject(r.Handicap, r.HandicapPoints)}
}

func (s Scores) object() []any {
	object := struct {
		Board *string `json:"board"`
		JSONUnsure
		wordlist.JSONRuleset
		BoardPoints *int         `json:"board_points"`
		Players     []JSONPlayer `json:"players"`
		BestMissed  []JSONMissed `json:"best_missed"`
	}{JSONRuleset: s.Ruleset.JSON(), BestMissed: []JSONMissed{}}
	if s.Solution != nil {
		object.Board, object.BoardPoints = new(s.Solution.Board.Code()), &s.Solution.Points
		object.JSONUnsure, object.BestMissed = UnsureOf(s.Solution.Board), MissedForJSON(s.missed())
	}
	for _, result := range s.Results {
		object.Players = append(object.Players, playerObject(result))
	}
	return []any{object}
}

func (s Scores) text(style styling.Style) string {
	var text strings.Builder
	if s.Solution != nil {
		text.WriteString(DrawGrid(style, s.Solution.Board, s.Ruleset.Rules, "", nil))
	}
	text.WriteString(style.DimLines(s.Ruleset.DescribeJudging()))
	for _, result := range s.Results {
		text.WriteString(verdictTable(style, result))
	}
	text.WriteString("\n" + s.ranking(style))
	if s.Solution == nil {
		return text.String()
	}
	text.WriteString("\nThe board holds " + phrase.Count(s.Solution.Words, "word"))
	text.WriteString(" worth " + phrase.Count(s.Solution.Points, "point"))
	if s.Ruleset.List.PlayersDecide {
		text.WriteString(" by " + phrase.Clean(s.Ruleset.List.Description))
	}
	return text.String() + "." + cmp.Or(s.nobodyFound(style), "\n")
}

// nobodyFound lists the best missed words, starting with a line break. It returns "" if there are none to show.
func (s Scores) nobodyFound(style styling.Style) string {
	if s.Solution == nil {
		return ""
	}
	missed := s.missed()
	if len(missed) == 0 {
		return ""
	}
	return "\nThe best that nobody found:\n" + WordsWithPoints(style, missed)
}

// WordsWithPoints lists words in running text: "tears (2), sea (1)".
func WordsWithPoints(s styling.Style, words []board.Word) string {
	items := make([]string, len(words))
	for i, word := range words {
		items[i] = withPoints(s, word.Spelling, word.Points)
		if i < len(words)-1 {
			items[i] += ","
		}
	}
	return s.Wrap("  ", items)
}

// withPoints adds the points to a word: "tears (2)".
func withPoints(style styling.Style, word string, points int) string {
	return word + style.Dim(" ("+strconv.Itoa(points)+")")
}

func verdictTable(style styling.Style, result scoring.Result) string {
	heading := "\n" + style.Bold(phrase.Clean(result.Name)+": "+phrase.Count(result.Points, "point")) + "\n" +
		handicapLine(style, result)
	if result.Words == nil {
		return heading + "  counted at the table\n"
	}
	if len(result.Words) == 0 {
		return heading + "  no words\n"
	}
	rows := make([][]string, len(result.Words))
	for i, v := range result.Words {
		rows[i] = []string{phrase.Clean(v.Spelling), strconv.Itoa(v.Points), Reason(v, result.Name)}
		if v.Status == scoring.OK {
			rows[i][1] = style.Good(rows[i][1])
		} else {
			rows[i][2] = style.Bad(rows[i][2])
		}
	}
	return heading + styling.Table("  ", "lrl", rows)
}

func (s Scores) ranking(style styling.Style) string {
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
		row := []string{
			strconv.Itoa(result.Rank), phrase.Clean(result.Name), strconv.Itoa(result.Points), strconv.Itoa(counted),
		}
		if s.Solution != nil {
			row = append(row, phrase.Percent(result.Points-result.HandicapPoints, s.Solution.Points))
		}
		rows = append(rows, row)
	}
	return styling.Table("", "rlrrr", rows)
}
