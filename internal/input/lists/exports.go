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

// This file turns what other programs export into rows of a name and words.

// jsonStart matches the opening of JSON that may hold several players, below any comments or a code fence.
var jsonStart = textfile.LazyPattern(`^(?:\s*(?:#|//|` + "```" + `).*\n)*\s*(\{\s*"|\[\s*[\[{])`)

// convert returns the rows of a chat or of JSON with several players, or nil for any other file.
func (s Sheet) convert() (records []table.Record) {
	if at := jsonStart().FindStringSubmatchIndex(s.Text); at != nil {
		decoder := json.NewDecoder(strings.NewReader(strings.TrimRight(s.Text[at[2]:], "` \n")))
		for decoder.More() {
			var value any
			if err := decoder.Decode(&value); err != nil {
				s.Notef(0, "this is not valid JSON (%v), so it is read as plain text; mend it if it holds several players", err)
				return nil
			}
			records = s.appendJSON(records, "", value)
		}
	}
	if len(records) > 1 {
		return records
	}
	return s.chat()
}

const stamp = `\[?(?:\d+[-./]\d+[-./]\d+\.?,? (?:klo )?)?\d+[:.]\d\d(?:[:.]\d\d)?(?: ?[AaPp]\.?[Mm]\.?)?\]?`

// message matches the start of one: "[19:32] Ann: tears", "25.12.2026 19.32 - Ann: tears", "19:32 <Ann> tears", or a notice with no sender.
var message = textfile.LazyPattern(`^` + stamp + `(?: -)? (?:<([^>]+)>|([^:,;\t]+):|[^,;\t]*$)(.*)`)

// chat returns a row for each line of a message.
func (s Sheet) chat() (records []table.Record) {
	sender, number := "", 0
	for line := range strings.SplitSeq(s.Text, "\n") {
		number++
		if line = strings.TrimSpace(textfile.Tidy(line)); strings.IndexAny(line, "["+digits) == 0 {
			if match := message().FindStringSubmatch(line); match != nil {
				sender, line = strings.TrimLeft(match[1]+match[2], "~ "), match[3]
			}
		}
		if sender != "" {
			records = append(records, table.Record{Line: number, Cells: []string{sender, line}})
		} else if records == nil && number > 2*maxTitles {
			return nil
		}
	}
	if records != nil {
		s.Notef(0, "this is read as a chat, in which all that a sender wrote is their list")
	}
	return records
}

// appendJSON appends a row for each player in a value: a list of words, named by its key or its place, or an object with a name and words.
func (s Sheet) appendJSON(records []table.Record, name string, value any) []table.Record {
	items, _ := value.([]any)
	if object, ok := value.(map[string]any); ok {
		keys := slices.Sorted(maps.Keys(object))
		if f := s.labelled(table.Record{Cells: keys}); len(f.words) > 0 {
			if len(f.names) > 0 {
				name = fmt.Sprint(object[keys[f.names[0]]])
			}
			return s.appendWordsOf(records, name, object[keys[f.words[0]]])
		}
		for _, key := range keys {
			if !s.labels.In(key, table.Round, table.Board, table.Total, table.Other) {
				records = s.appendJSON(records, key, object[key])
			}
		}
		return records
	}
	if len(items) == 0 || s.wordOf(items[0]) != "" {
		return s.appendWordsOf(records, name, value)
	}
	for _, item := range items {
		records = s.appendJSON(records, "", item)
	}
	return records
}

func (s Sheet) appendWordsOf(records []table.Record, name string, value any) []table.Record {
	items, isList := value.([]any)
	words := []string{s.wordOf(value)}
	for _, item := range items {
		words = append(words, s.wordOf(item))
	}
	if !isList && words[0] == "" {
		return records
	}
	name = cmp.Or(TidyName(name), fmt.Sprint("player ", len(records)+1))
	return append(records, table.Record{Cells: []string{name, strings.Join(words, " ")}})
}

// wordOf returns a text, or the "word" of an object that names no player.
func (s Sheet) wordOf(value any) string {
	if object, ok := value.(map[string]any); ok && s.labelled(table.Record{Cells: slices.Collect(maps.Keys(object))}).names == nil {
		value = object["word"]
	}
	text, _ := value.(string)
	return text
}
