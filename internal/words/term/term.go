// Package term deals the boards of a school term or a themed book: one for each topic of a table and each pupil.
package term

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gobble/internal/game/deal"
	"gobble/internal/input/lists"
	"gobble/internal/input/textfile"
	"gobble/internal/input/topics"
	"gobble/internal/words/puzzle"
	"gobble/internal/words/wordlist"
)

// Term says which boards are wanted.
type Term struct {
	// Table has no topics if every board is to have the dealer's own words.
	Table topics.Table
	// Pupils each get a board of their own for every topic. A person with no name stands for an unnamed copy.
	Pupils []lists.Person
	// Dealer must have its word lists. Its size, level and other constraints hold wherever the table says nothing.
	Dealer *deal.Dealer
	List   wordlist.List
	// SizeIsFixed keeps boards from growing.
	SizeIsFixed bool
}

// Result is a term's boards, and what the user may not expect about them.
type Result struct {
	// Drafts come topic by topic, and are numbered from 1.
	Drafts []puzzle.Draft
	// Problems are in the order of the table. If there are any, some drafts are missing.
	Problems []topics.Problem
	// Notes are about single rows or topics.
	Notes []topics.Problem
	// Misses are the boards that are kept although they miss their level. MissedIn has the titles of their topics.
	Misses   []deal.LevelMiss
	MissedIn []string
	// TooShort and Unlisted are as in deal.Remarks, but have the words as they were typed.
	TooShort, Unlisted []string
}

// Deal deals every topic that it can, so that all the problems can be reported together. checkSize is asked before
// each topic whether that many boards and tiles are allowed, and its error stops the work.
func (t Term) Deal(checkSize func(boards, tiles int64) error) (Result, error) {
	r, all := Result{Problems: t.Table.Problems}, t.Table.Topics
	if len(all) == 0 {
		all = []*topics.Topic{{}}
	}
	tiles := 0
	for i, topic := range all {
		theme := puzzle.PlainTheme(t.Dealer.Include)
		if len(t.Table.Topics) > 0 {
			theme = t.readTheme(topic, &r)
		}
		request := t.requestFor(topic, theme, i)
		boardsLeft, cells := (len(all)-i)*len(t.Pupils), cmp.Or(topic.Size, t.Dealer.Series.Size()).Cells()
		if err := checkSize(int64(len(r.Drafts)+boardsLeft), int64(tiles+len(t.Pupils)*cells)); err != nil {
			return Result{}, err
		}
		parts, err := t.Dealer.DealTopic(request)
		if err != nil {
			r.Problems = append(r.Problems, topics.Problem{Place: topic.Place, Err: titled(topic, err)})
		}
		for k, part := range parts {
			heading := puzzle.Heading{Title: topic.Title, Topic: i + 1}
			if len(parts) > 1 {
				heading.Part = fmt.Sprintf("%d/%d", k+1, len(parts))
			}
			t.addDrafts(&r, part, heading, theme)
			tiles += len(part.Boards) * part.Boards[0].Board.Cells()
		}
		r.noteParts(topic, parts)
	}
	slices.SortStableFunc(r.Problems, func(a, b topics.Problem) int { return cmp.Or(a.Tab-b.Tab, a.Line-b.Line) })
	return r, checkSize(int64(len(r.Drafts)), int64(tiles))
}

// readTheme returns the entries of a topic that can be planted, and records what is wrong with the others.
func (t Term) readTheme(topic *topics.Topic, r *Result) (theme []puzzle.ThemeWord) {
	for _, entry := range topic.Entries {
		note := func(format string, args ...any) {
			r.Notes = append(r.Notes, topics.Problem{Place: entry.Place, Err: fmt.Errorf(format, args...)})
		}
		word, typed := puzzle.ParseEntry(t.List, entry.Text, entry.Clue), textfile.Excerpt(entry.Text)
		remarks, err := t.check(word)
		earlier := slices.IndexFunc(theme, func(other puzzle.ThemeWord) bool { return other.Key == word.Key })
		switch {
		case err != nil:
			r.Problems = append(r.Problems, topics.Problem{Place: entry.Place, Err: err})
			continue
		case earlier >= 0:
			note("%s has the same letters as an earlier word of this puzzle, and is left out", typed)
			continue
		case strings.ContainsAny(strings.TrimPrefix(entry.Text, word.Article), ",;/"):
			note("%s is one entry, and only %s is planted", typed, word.Key)
		case len(strings.Fields(strings.TrimPrefix(entry.Text, word.Article))) > 2 && len(topic.Entries) == 1:
			note("%s is planted as one word; if it is a list, head its column Words and put commas in it", typed)
		}
		theme = append(theme, word)
		if len(remarks.TooShort) > 0 {
			r.TooShort = append(r.TooShort, word.Word)
		}
		if len(remarks.Unlisted) > 0 {
			r.Unlisted = append(r.Unlisted, word.Word)
		}
	}
	return theme
}

func (t Term) check(word puzzle.ThemeWord) (deal.Remarks, error) {
	if word.Key == "" {
		return deal.Remarks{}, errors.New(textfile.Excerpt(word.Typed) + " has no letters to plant")
	}
	for _, r := range word.Key {
		if _, ok := t.List.Language.Letter(r); !ok {
			return deal.Remarks{}, &deal.UnspellableError{Word: word.Typed, Letter: r, Language: t.List.Language.Name}
		}
	}
	return t.Dealer.CheckIncluded([]string{word.Key})
}

// requestFor returns what to ask the dealer for the topic with an index.
func (t Term) requestFor(topic *topics.Topic, theme []puzzle.ThemeWord, index int) deal.Topic {
	request := deal.Topic{Size: topic.Size, MayGrow: !t.SizeIsFixed && topic.Size.Cells() == 0}
	if topic.Title != "" {
		request.Name = "/" + topics.Key(topic.Title)
	} else if len(t.Table.Topics) > 0 {
		request.Name = fmt.Sprint("/", index)
	}
	for _, word := range theme {
		request.Words = append(request.Words, word.Key)
	}
	for i, pupil := range t.Pupils {
		// A run of levels is spread over the topics, or over the boards if there is only one topic.
		usual := t.Dealer.LevelOf(i, len(t.Pupils))
		if len(t.Table.Topics) > 1 {
			usual = t.Dealer.LevelOf(index, len(t.Table.Topics))
		}
		request.Levels = append(request.Levels, cmp.Or(pupil.Level, topic.Level, usual))
	}
	return request
}

func (t Term) addDrafts(r *Result, part deal.Part, heading puzzle.Heading, theme []puzzle.ThemeWord) {
	isInOtherPart := func(word puzzle.ThemeWord) bool { return !slices.Contains(part.Words, word.Key) }
	if heading.Part != "" {
		theme = slices.DeleteFunc(slices.Clone(theme), isInOtherPart)
	}
	for i, dealt := range part.Boards {
		heading.Player, dealt.Index = t.Pupils[i].Name, uint64(len(r.Drafts)+1)
		r.Drafts = append(r.Drafts, puzzle.Draft{Dealt: dealt, Heading: heading, Theme: theme})
	}
}

// noteParts records if a topic was spread over several boards, and if any of its boards missed their level.
func (r *Result) noteParts(topic *topics.Topic, parts []deal.Part) {
	if len(parts) > 1 {
		note := titled(topic, fmt.Errorf("the words are spread over %d boards", len(parts)))
		r.Notes = append(r.Notes, topics.Problem{Place: topic.Place, Err: note})
	}
	before := len(r.Misses)
	for _, part := range parts {
		r.Misses = append(r.Misses, part.Misses...)
	}
	if len(r.Misses) > before && topic.Title != "" {
		r.MissedIn = append(r.MissedIn, textfile.Excerpt(topic.Title))
	}
}

// titled puts a topic's title before an error about it.
func titled(topic *topics.Topic, err error) error {
	if topic.Title == "" {
		return err
	}
	return fmt.Errorf("%s: %w", textfile.Excerpt(topic.Title), err)
}
