package report

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/game/board"
	"gobble/internal/game/scoring"
	"gobble/internal/game/solver"
	"gobble/internal/system/styling"
	"gobble/internal/words/wordlist"
)

// Solutions writes solved boards of one language. It keeps no state, so workers
// can share one. The machine formats are written by hand for speed: codes and
// words hold nothing that needs escaping.
type Solutions struct {
	format  Format
	style   styling.Style
	ruleset wordlist.Ruleset
	// Paths makes the text format draw the path of each word that is listed.
	Paths bool
	// BestFirst says that the words are ranked by points, so the text format does not group them by length.
	BestFirst bool
	// rulesetJSON is the ruleset's keys without the braces.
	rulesetJSON []byte
}

// NewSolutions returns a writer for the formats text, words, summary, csv and json.
func NewSolutions(format Format, style styling.Style, ruleset wordlist.Ruleset) *Solutions {
	w := &Solutions{format: format, style: style, ruleset: ruleset}
	if format == JSON {
		object := jsonText(ruleset.JSON())
		w.rulesetJSON = object[1 : len(object)-1]
	}
	return w
}

// SolutionsHeader is the first line of solutions in CSV.
const SolutionsHeader = "board,word,points,common,path\n"

// Append appends one board's answer to dst. The summary format needs no list of words.
func (w *Solutions) Append(dst []byte, s *solver.Solution) []byte {
	switch w.format {
	case Summary:
		dst = append(s.Board.AppendCode(dst), '\t')
		dst = append(strconv.AppendInt(dst, int64(s.Words), 10), '\t')
		return append(strconv.AppendInt(dst, int64(s.Points), 10), '\n')
	case Words:
		for i := range s.List {
			dst = append(append(dst, s.List[i].Key...), '\n')
		}
		return dst
	case CSV:
		return appendSolutionCSV(dst, s)
	case JSON:
		return w.appendJSON(dst, s)
	default:
		return append(dst, w.text(s)...)
	}
}

func appendSolutionCSV(dst []byte, s *solver.Solution) []byte {
	code, cells := s.Board.Code(), cellTextsFor(s.Board.Size)
	for _, word := range s.List {
		dst = append(append(append(dst, code...), ','), word.Key...)
		dst = strconv.AppendInt(append(dst, ','), int64(word.Points), 10)
		dst = strconv.AppendBool(append(dst, ','), word.Common)
		dst = append(cells.appendPath(append(dst, ',', '"'), word.Path), '"', '\n')
	}
	return dst
}

func (w *Solutions) appendJSON(dst []byte, s *solver.Solution) []byte {
	dst = s.Board.AppendCode(append(dst, `{"board":"`...))
	dst = append(append(appendUnsure(append(dst, '"'), s.Board), ','), w.rulesetJSON...)
	dst = strconv.AppendInt(append(dst, `,"word_count":`...), int64(s.Words), 10)
	dst = strconv.AppendInt(append(dst, `,"points":`...), int64(s.Points), 10)
	dst = append(dst, `,"words":[`...)
	cells := cellTextsFor(s.Board.Size)
	for i := range s.List {
		word := &s.List[i]
		dst = append(append(append(dst, `{"word":"`...), word.Key...), '"')
		if word.Spelling != word.Key {
			dst = appendSpellings(dst, word.Spelling)
		}
		if dst = append(dst, `,"points":`...); word.Points < 10 {
			dst = append(dst, '0'+byte(word.Points))
		} else {
			dst = strconv.AppendInt(dst, int64(word.Points), 10)
		}
		dst = strconv.AppendBool(append(dst, `,"common":`...), word.Common)
		dst = append(cells.appendPath(append(dst, `,"path":`...), word.Path), "},"...)
	}
	return append(bytes.TrimSuffix(dst, []byte(",")), "]}\n"...)
}

// appendSpellings appends the key "spellings". A spelling has only letters, apostrophes, hyphens and spaces, so it
// needs no escaping.
func appendSpellings(dst []byte, spelling string) []byte {
	dst = append(dst, `,"spellings":[`...)
	for one := range strings.SplitSeq(spelling, board.SpellingSeparator) {
		dst = append(append(append(dst, '"'), one...), '"', ',')
	}
	dst[len(dst)-1] = ']'
	return dst
}

func (w *Solutions) text(s *solver.Solution) string {
	text := DrawGrid(w.style, s.Board, w.ruleset.Rules, "", nil) + w.style.DimLines(w.ruleset.DescribeSolving()) + "\n"
	if s.Words == 0 {
		return text + "No words.\n"
	}
	total := w.style.Bold(phrase.Count(s.Words, "word") + ", " + phrase.Count(s.Points, "point"))
	if s.CommonWords > 0 && s.CommonWords < s.Words {
		total += fmt.Sprintf(" (%d common)", s.CommonWords)
	}
	if len(s.List) < s.Words {
		total += fmt.Sprintf("; the best %d shown", len(s.List))
	}
	if w.Paths {
		return text + drawPaths(w.style, s.Board, s.List) + total + "\n"
	}
	if w.BestFirst {
		rows := each(s.List, func(word board.Word) []string {
			return []string{strconv.Itoa(word.Points), w.style.Bold(word.Spelling)}
		})
		return text + styling.Table("  ", "rl", rows) + "\n" + total + "\n"
	}
	return text + WordsByLength(w.style, s.List, s.List) + "\n" + total + "\n"
}

// WordsByLength lists words under a heading for each length, the common words first. all holds every word of the
// board, and decides which words count as common.
func WordsByLength(s styling.Style, words, all []board.Word) string {
	isCommon := scoring.CommonAmong(all)
	var text strings.Builder
	for _, group := range scoring.ByLength(words) {
		count, total := phrase.Count(len(group), "word"), scoring.TotalPoints(group)
		samePoints := scoring.SamePoints(group)
		sum := count + ", " + phrase.Count(total, "point")
		if samePoints {
			sum = fmt.Sprintf("%s at %s = %d", count, phrase.Count(group[0].Points, "point"), total)
		}
		fmt.Fprintf(&text, "%s %s\n", s.Accent(phrase.Count(group[0].Length, "letter")+":"), s.Dim(sum))
		var common, rare []string
		for _, word := range group {
			list, shown := &rare, word.Spelling
			if isCommon(word) {
				list, shown = &common, s.Bold(shown)
			}
			if !samePoints {
				shown = withPoints(s, shown, word.Points)
			}
			*list = append(*list, shown)
		}
		if len(common) > 0 {
			text.WriteString(s.Wrap("  ", common))
		}
		if len(rare) > 0 {
			text.WriteString(s.WrapAfter(s.Dim("  rarer: "), rare))
		}
	}
	return text.String()
}

// AppendError appends the JSON line that is written instead of the solution of a bad board.
func AppendError(dst []byte, file string, line int, err error) []byte {
	return append(append(dst, jsonText(struct {
		Error string `json:"error"`
		File  string `json:"file"`
		Line  int    `json:"line"`
	}{err.Error(), file, line})...), '\n')
}
