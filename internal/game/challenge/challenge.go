// Package challenge packs a round that was played into a code to send to a friend.
//
// A code is its version, and then one number in base 62, so that no shell or chat program finds anything to change in it.
// The number holds the board, the time, the rules and the lists, and ends in a checksum. A word is kept as its path on the
// board, so a code owes nothing to any word list.
package challenge

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"gobble/internal/game/board"
	"gobble/internal/game/round"
	"gobble/internal/game/rules"
	"gobble/internal/game/scoring"
)

// Challenge is a round with the challenger's list, and the friend's too once it is answered.
type Challenge struct {
	Board board.Board
	// Duration is round.Untimed or whole milliseconds.
	Duration      time.Duration
	Rules         rules.Rules
	PlayersDecide bool
	Lists         [][]board.Path
}

// The names of the two players.
const (
	Challenger = "Challenger"
	Friend     = "Friend"
)

const (
	version = "1"
	// maxCode bounds the work that a code can ask for. It has room for a few thousand words.
	maxCode = 20_000
	// The bounds of the numbers in a code.
	maxWords, maxLength, maxLists = 1 << 13, 1 << 14, 2
	maxMilliseconds               = int(round.MaxDuration / time.Millisecond)
)

// IsAnswered reports whether both have played.
func (c Challenge) IsAnswered() bool { return len(c.Lists) == maxLists }

// With returns the challenge with one more list.
func (c Challenge) With(found []scoring.Verdict) Challenge {
	paths := make([]board.Path, len(found))
	for i, v := range found {
		paths[i] = v.Path
	}
	c.Lists = append(slices.Clip(c.Lists), paths)
	return c
}

// Results holds the lists against each other, the challenger's first. Each word counted when it was played, so no list of
// words is asked again, and both players see the same.
func (c Challenge) Results() ([]scoring.Result, error) {
	lists := make([]scoring.List, len(c.Lists))
	for i, paths := range c.Lists {
		lists[i].Name = [maxLists]string{Challenger, Friend}[i]
		for _, path := range paths {
			lists[i].Words = append(lists[i].Words, string(c.Board.AppendSpelling(nil, path)))
		}
	}
	results, err := scoring.Judge{Language: c.Board.Language, Rules: c.Rules, Board: &c.Board}.Table(lists, scoring.CancelShared)
	if len(results) > 1 && results[0].Name != Challenger { // they come ranked
		slices.Reverse(results)
	}
	return results, err
}

// Code returns the code, or "" for a round that is too big for one.
func (c Challenge) Code() string {
	if c.Board.Cells() > maxCode/2 || slices.ContainsFunc(c.Lists, func(paths []board.Path) bool { return len(paths) >= maxWords }) {
		return ""
	}
	var w writer
	w.text(c.Board.Code())
	w.text(cmp.Or(c.Rules.HouseTable(), c.Rules.Name))
	w.put(c.Rules.MinLength, maxLength)
	w.put(int(c.Duration.Milliseconds()), maxMilliseconds+1)
	w.flag(c.PlayersDecide)
	w.flag(c.IsAnswered())
	for _, paths := range c.Lists {
		w.put(len(paths), maxWords)
		for _, path := range paths {
			w.put(path[0], c.Board.Cells())
			for i := range path {
				// The digit after the last of the free cells ends the word.
				free := freeCells(c.Board.Size, path[:i+1])
				if i+1 < len(path) {
					w.put(slices.Index(free, path[i+1]), len(free)+1)
				} else {
					w.put(len(free), len(free)+1)
				}
			}
		}
	}
	if code := version + w.sealed(); len(code) <= maxCode {
		return code
	}
	return ""
}

func freeCells(size board.Size, path board.Path) []int {
	return slices.DeleteFunc(slices.Collect(size.Neighbours(path[len(path)-1])), func(cell int) bool { return slices.Contains(path, cell) })
}

// ErrDamaged refuses a code that is not as it was made.
var ErrDamaged = errors.New("this code is cut short or changed; copy all of it again, keeping its capital letters")

// Parse reads a code. The spaces and the punctuation that a message may put round it or into it are dropped.
func Parse(code string, parseBoard func(code string) (board.Board, error)) (c Challenge, err error) {
	code = strings.Trim(strings.Join(strings.Fields(code), ""), "\"'`.,!?()<>*“”")
	if code == "" || len(code) > maxCode {
		return c, ErrDamaged
	}
	r, ok := unseal(code[:1], code[1:])
	switch {
	case !ok:
		return c, ErrDamaged
	case code[:1] != version:
		return c, errors.New("this code is from a newer gobble; update yours to play it")
	}
	if c.Board, err = parseBoard(r.text()); err != nil {
		return c, fmt.Errorf("its board cannot be played here: %w", err)
	}
	if c.Rules, err = parseRules(r.text(), r.take(maxLength)); err != nil {
		return c, fmt.Errorf("its rules cannot be played here: %w", err)
	}
	c.Duration, c.PlayersDecide = time.Duration(r.take(maxMilliseconds+1))*time.Millisecond, r.take(2) == 1
	c.Lists = make([][]board.Path, 1+r.take(maxLists))
	for i := range c.Lists {
		for count := r.take(maxWords); count > 0 && !r.ranOut(); count-- {
			c.Lists[i] = append(c.Lists[i], r.path(c.Board.Size))
		}
	}
	if !r.isDone() || (c.Duration != round.Untimed && c.Duration < round.MinDuration) {
		return Challenge{}, ErrDamaged
	}
	return c, nil
}

func parseRules(text string, minLength int) (table rules.Rules, err error) {
	if strings.Contains(text, "=") {
		table, err = rules.ParseTable(text)
	} else {
		table, err = rules.Named(text)
	}
	if err == nil {
		table.MinLength, err = rules.ParseMinLength(strconv.Itoa(minLength))
	}
	return table, err
}

func (r reader) path(size board.Size) board.Path {
	path := board.Path{r.take(size.Cells())}
	for !r.ranOut() {
		free := freeCells(size, path)
		step := r.take(len(free) + 1)
		if step == len(free) {
			break
		}
		path = append(path, free[step])
	}
	return path
}
