package lists

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gobble/internal/input/table"
	"gobble/internal/input/textfile"
)

// This file reads the two formats that are exported by programs and are not tables: chats and JSON.

// exportedList is a message in a chat, or a list in JSON.
type exportedList struct {
	name, words string
	round       Round
	// line is 0 in JSON.
	line int
}

func (s Sheet) readExported() (Contents, error) {
	c := s.newCollector()
	for _, list := range s.exported {
		if c.err == nil {
			c.addWords(c.entry(TidyName(list.name), cmp.Or(list.round, s.tabRound()), list.line), list.words)
		}
	}
	return c.result()
}

// jsonStart matches the opening of JSON that may hold several players, below any comments or a code fence.
var jsonStart = textfile.LazyPattern(`^(?:\s*(?:#|//|` + "```" + `).*\n)*\s*(\{\s*"|\[\s*[\[{])`)

// readExport returns the lists in a chat or in JSON with several players, or nil for any other file.
func (s Sheet) readExport() (lists []exportedList) {
	if at := jsonStart().FindStringSubmatchIndex(s.Text); at != nil {
		decoder := json.NewDecoder(strings.NewReader(strings.TrimRight(s.Text[at[2]:], "` \n")))
		for decoder.More() {
			var value any
			if err := decoder.Decode(&value); err != nil {
				s.Notef(0, "this is not valid JSON (%v), so it is read as plain text; "+
					"mend it if it holds several players", err)
				return nil
			}
			lists = s.appendJSON(lists, exportedList{}, value)
		}
	}
	if len(lists) > 1 {
		return lists
	}
	return s.readChat()
}

// timestamp matches a time of day, with or without a date.
const timestamp = `\[?(?:\d+[-./]\d+[-./]\d+\.?,? (?:klo )?)?\d+[:.]\d\d(?:[:.]\d\d)?(?: ?[AaPp]\.?[Mm]\.?)?\]?`

// message matches the first line of a message: "[19:32] Ann: tears", "25.12.2026 19.32 - Ann: tears",
// "19:32 <Ann> tears", or a notice that has no sender.
var message = textfile.LazyPattern(`^` + timestamp + `(?: -)? (?:<([^>]+)>|([^:,;\t]+):|[^,;\t]*$)(.*)`)

// readChat returns each line of each message. A message that says only "Round 2" is a heading for those after it.
func (s Sheet) readChat() (lists []exportedList) {
	var (
		sender string
		number int
		round  Round
	)
	for line := range strings.SplitSeq(s.Text, "\n") {
		number++
		if line = strings.TrimSpace(textfile.Tidy(line)); strings.IndexAny(line, "["+digits) == 0 {
			if match := message().FindStringSubmatch(line); match != nil {
				sender, line = strings.TrimLeft(match[1]+match[2], "~ "), match[3]
			}
		}
		switch text := strings.Trim(line, " *:!."); {
		case s.isRoundHeading(number), text != strings.ToLower(text) && s.namesRound(text):
			round = parseRound(text)
		case sender != "":
			lists = append(lists, exportedList{sender, line, round, number})
		case lists == nil && number > 2*maxTitles:
			return nil
		}
	}
	if lists != nil {
		s.Notef(0, "this is read as a chat, in which all that a sender wrote is their list")
	}
	return lists
}

// appendJSON appends a list for each player in a value. A player is an object with a name and words, or an array of
// words that is named by its key or by its position. outer has the name and the round from the enclosing values.
func (s Sheet) appendJSON(lists []exportedList, outer exportedList, value any) []exportedList {
	if object, ok := value.(map[string]any); ok {
		return s.appendObject(lists, outer, object)
	}
	items, _ := value.([]any)
	if len(items) == 0 || s.wordOf(items[0]) != "" {
		return s.appendWordsOf(lists, outer, value)
	}
	for _, item := range items {
		lists = s.appendJSON(lists, exportedList{round: outer.round}, item)
	}
	return lists
}

// appendObject reads the keys of an object as the labels of a header, or else as the names of players or rounds.
func (s Sheet) appendObject(lists []exportedList, outer exportedList, object map[string]any) []exportedList {
	keys := slices.Sorted(maps.Keys(object))
	h := s.labelledHeader(table.Record{Cells: keys})
	for _, column := range h.columnsOf(roundField) {
		switch round := object[keys[column]].(type) {
		case string, float64:
			outer.round = parseRound(fmt.Sprint(round))
		}
	}
	if words := h.columnsOf(wordsField); len(words) > 0 {
		if len(h.names) > 0 {
			outer.name = fmt.Sprint(object[keys[h.names[0]]])
		}
		return s.appendWordsOf(lists, outer, object[keys[words[0]]])
	}
	for _, key := range keys {
		if s.namesRound(key) {
			lists = s.appendJSON(lists, exportedList{name: outer.name, round: parseRound(key)}, object[key])
		} else if !s.labels.Contains(key, table.Round, table.Board, table.Total, table.Other) {
			lists = s.appendJSON(lists, exportedList{name: key, round: outer.round}, object[key])
		}
	}
	return lists
}

// appendWordsOf appends a list with the words in a value, which is a string or an array.
func (s Sheet) appendWordsOf(lists []exportedList, list exportedList, value any) []exportedList {
	items, isArray := value.([]any)
	words := []string{s.wordOf(value)}
	for _, item := range items {
		words = append(words, s.wordOf(item))
	}
	if !isArray && words[0] == "" {
		return lists
	}
	list.name = cmp.Or(TidyName(list.name), fmt.Sprint("player ", len(lists)+1))
	list.words = strings.Join(words, " ")
	return append(lists, list)
}

// wordOf returns a value that is a string, or the "word" of an object that names no player, or else "".
func (s Sheet) wordOf(value any) string {
	if object, ok := value.(map[string]any); ok && s.nameColumns(slices.Collect(maps.Keys(object))) == nil {
		value = object["word"]
	}
	text, _ := value.(string)
	return text
}
