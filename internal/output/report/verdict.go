package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/game/board"
	"gobble/internal/game/rules"
	"gobble/internal/game/scoring"
	"gobble/internal/game/solver"
	"gobble/internal/words/wordlist"
)

// Reason says why a player's word does not score, or who else has it. It returns "" if there is nothing to say.
func Reason(v scoring.Verdict, player string) string {
	switch v.Status {
	case scoring.Duplicate:
		return "already found"
	case scoring.TooShort:
		return "too short"
	case scoring.NotOnBoard:
		return "not on the board"
	case scoring.NotAWord:
		return "not in the word list"
	case scoring.Late:
		return "too late"
	case scoring.Shared, scoring.OK:
	}
	const mostNames = 3
	switch others := len(v.SharedBy) - 1; {
	case others < 1:
		return ""
	case others > mostNames:
		return fmt.Sprintf("%d others have it too", others)
	}
	others := slices.DeleteFunc(slices.Clone(v.SharedBy), func(name string) bool { return name == player })
	if len(others) == 1 {
		return phrase.Clean(others[0]) + " has it too"
	}
	return phrase.Clean(phrase.JoinAnd(others)) + " have it too"
}

// JSONWord is a judged word in a JSON object.
type JSONWord struct {
	Word      string         `json:"word"`
	Spellings []string       `json:"spellings,omitempty"`
	Status    scoring.Status `json:"status"`
	Points    int            `json:"points"`
}

// NewJSONWord returns a judged word for JSON.
func NewJSONWord(v scoring.Verdict) JSONWord {
	return JSONWord{v.Key, v.Spellings(), v.Status, v.Points}
}

// JSONWords returns judged words for JSON. It is never nil.
func JSONWords(verdicts []scoring.Verdict) []JSONWord {
	return each(verdicts, NewJSONWord)
}

// RulingHeader is the first line of rulings in CSV.
const RulingHeader = "board,word,status,points,path\n"

// Rulings writes the verdicts on some words of a board.
func (out Output) Rulings(ruleset wordlist.Ruleset, b board.Board, verdicts []scoring.Verdict) error {
	var text []byte
	if out.Format == CSV {
		text = []byte(RulingHeader)
	}
	return out.Print(string(NewSolutions(out.Format, out.Style, ruleset).AppendRulings(text, b, verdicts)))
}

// AppendRulings appends the verdicts on some words of a board.
func (w *Solutions) AppendRulings(dst []byte, b board.Board, verdicts []scoring.Verdict) []byte {
	counted := solver.Solution{Board: b}
	for i, v := range verdicts {
		if w.format == Text && i > 0 {
			dst = append(dst, '\n')
		}
		isSameWord := func(word board.Word) bool { return word.Key == v.Key }
		if w.format != Words && w.format != Summary {
			dst = w.appendRuling(dst, b, v)
		} else if v.Status == scoring.OK && !slices.ContainsFunc(counted.List, isSameWord) {
			counted.Words++
			counted.Points += v.Points
			counted.List = append(counted.List, v.Word)
		}
	}
	if w.format == Words || w.format == Summary {
		// These formats list only the words that count.
		return w.Append(dst, &counted)
	}
	return dst
}

func (w *Solutions) appendRuling(dst []byte, b board.Board, v scoring.Verdict) []byte {
	path := cellTextsFor(b.Size).appendPath(nil, v.Path)
	switch w.format {
	default:
		return append(dst, w.rulingText(b, v)...)
	case JSON:
		return append(append(dst, jsonText(struct {
			Board string `json:"board"`
			JSONUnsure
			wordlist.JSONRuleset
			JSONWord
			Path json.RawMessage `json:"path"`
		}{b.Code(), UnsureOf(b), w.ruleset.JSON(), NewJSONWord(v), path})...), '\n')
	case CSV:
		buffer := bytes.NewBuffer(dst)
		record := []string{b.Code(), v.Key, string(v.Status), strconv.Itoa(v.Points), string(path)}
		_ = writeCSV(buffer, [][]string{record}) // writing to a buffer cannot fail
		return buffer.Bytes()
	}
}

func (w *Solutions) rulingText(b board.Board, v scoring.Verdict) string {
	text := DrawGrid(w.style, b, w.ruleset.Rules, "", v.Path) + w.style.DimLines(w.ruleset.DescribeJudging()) + "\n"
	ruling := Ruling(v, w.ruleset.Rules)
	meaning := Senses(w.style, w.ruleset.List.Define(v.Key))
	if meaning != "" {
		meaning = "\n" + meaning
	}
	if v.Status == scoring.OK {
		return text + w.style.Good(ruling) + "\n  " + strings.Join(Steps(b, v.Path), "\n  ") + "\n" + meaning
	}
	return text + w.style.Bad(ruling) + "\n" + meaning
}

// Ruling says whether a word counts, and if not, why.
func Ruling(v scoring.Verdict, table rules.Rules) string {
	reason := Reason(v, "")
	switch v.Status {
	case scoring.OK:
		return phrase.Clean(v.Spelling) + " counts: " + phrase.Count(v.Points, "point")
	case scoring.TooShort:
		reason += fmt.Sprintf("; a word needs %d letters", table.MinLength)
	case scoring.NotAWord:
		reason += ", though it is on the board"
	}
	return phrase.Clean(v.Spelling) + " does not count: " + reason
}

// Steps spells out a path, a tile at a time.
func Steps(b board.Board, path board.Path) []string {
	steps := make([]string, len(path))
	for i, cell := range path {
		row, col := b.Position(cell)
		steps[i] = fmt.Sprintf("%d %s (row %d, column %d)", i+1, b.Language.TileFace(b.Tiles[cell]), row+1, col+1)
	}
	return steps
}
