// Package challenge packs a round that was played into a code to send to a friend.
//
// A code is its version followed by one number in base 62, so it has no character that a shell or a chat program would
// change. The number holds the board, the game's time and rules, and the players' words, and it ends in a checksum.
// A word is stored as its path on the board, so reading a code needs no word list.
//
// Version 2 is only for a board with marks or special tiles, or for a game with house values. It adds those values, and
// the letter that a word takes from each wild or either-or tile.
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
	"gobble/internal/game/language"
	"gobble/internal/game/round"
	"gobble/internal/game/rules"
	"gobble/internal/game/scoring"
	"gobble/internal/game/spec"
)

// Challenge is a round with the challenger's words. Once it is answered, it has the friend's words too.
type Challenge struct {
	Board board.Board
	// Game is the game that was played. A code keeps only the fields that spec.Challenge carries. Of the
	// dictionary it keeps only whether the players decide, so Dict is otherwise empty after Parse.
	Game spec.Game
	// Lists holds each player's words. Only the Key, Spelling, Length and Path of a word are kept.
	Lists [][]board.Word
}

// The names of the two players.
const (
	Challenger = "Challenger"
	Friend     = "Friend"
)

const (
	plainVersion, valuesVersion = "1", "2"
	// maxCode limits the work of reading a code. A code of this length has room for a few thousand words.
	maxCode = 20_000
	// The limits of the numbers in a code.
	maxWords, maxLength, maxLists = 1 << 13, 1 << 14, 2
	maxMilliseconds               = int(round.MaxDuration / time.Millisecond)
)

// IsAnswered reports whether both players have played.
func (c Challenge) IsAnswered() bool { return len(c.Lists) == maxLists }

// With returns the challenge with one more list.
func (c Challenge) With(found []scoring.Verdict) Challenge {
	words := make([]board.Word, len(found))
	for i, v := range found {
		words[i] = board.NewWord(v.Key)
		words[i].Path = v.Path
	}
	c.Lists = append(slices.Clip(c.Lists), words)
	return c
}

// Results scores the lists against each other, the challenger's first. Each word was accepted when it was played, so
// no dictionary is consulted again. That way both players see the same result.
func (c Challenge) Results() ([]scoring.Result, error) {
	lists := make([]scoring.List, len(c.Lists))
	for i, words := range c.Lists {
		lists[i].Name = [maxLists]string{Challenger, Friend}[i]
		for _, word := range words {
			lists[i].Words = append(lists[i].Words, word.Key)
		}
	}
	judge := scoring.Judge{Language: c.Board.Language, Rules: c.Game.Rules, Board: &c.Board}
	results, err := judge.Table(lists, scoring.CancelShared)
	if len(results) > 1 && results[0].Name != Challenger { // Table sorts the results by rank
		slices.Reverse(results)
	}
	return results, err
}

// Code returns the code, or "" for a round that is too big for one.
func (c Challenge) Code() string {
	tooMany := func(words []board.Word) bool { return len(words) >= maxWords }
	if c.Board.Cells() > maxCode/2 || slices.ContainsFunc(c.Lists, tooMany) {
		return ""
	}
	var w writer
	w.text(c.Board.Code())
	w.game(c.Game)
	version := plainVersion
	if values := c.Game.Rules.HouseValuesText(); values != "" || !c.Board.IsPlain() {
		version = valuesVersion
		w.text(values)
	}
	w.flag(c.IsAnswered())
	for _, words := range c.Lists {
		w.put(len(words), maxWords)
		for _, word := range words {
			w.path(c.Board.Size, word.Path)
			w.chosenLetters(c.Board, word)
		}
	}
	if code := version + w.encode(version); len(code) <= maxCode {
		return code
	}
	return ""
}

func (w *writer) path(size board.Size, path board.Path) {
	w.put(path[0], size.Cells())
	for i := range path {
		// Each step is its index among the free cells. One more than the last index ends the word.
		free := freeCells(size, path[:i+1])
		if i+1 < len(path) {
			w.put(slices.Index(free, path[i+1]), len(free)+1)
		} else {
			w.put(len(free), len(free)+1)
		}
	}
}

// chosenLetters writes the letters that a word's path leaves open. There are none on a board without special tiles.
func (w *writer) chosenLetters(b board.Board, word board.Word) {
	letters, _ := b.Language.Spell(nil, word.Key)
	for i, cell := range word.Path {
		if b.Tiles[cell].IsChoice() {
			w.put(int(letters[b.CountLetters(word.Path[:i])]), len(b.Language.Alphabet()))
		}
	}
}

// word reads a path and its chosen letters.
func (r reader) word(b board.Board) board.Word {
	path := r.path(b.Size)
	var letters []language.Letter
	for _, cell := range path {
		if tile := b.Tiles[cell]; tile.IsChoice() {
			letters = append(letters, language.Letter(r.take(len(b.Language.Alphabet()))))
		} else {
			letters = tile.AppendLetters(letters)
		}
	}
	word := board.NewWord(b.Language.Text(letters))
	word.Path = path
	return word
}

// game writes the fields that spec.Challenge carries, in the layout of version 1.
func (w *writer) game(game spec.Game) {
	w.text(cmp.Or(game.Rules.HouseTable(), game.Rules.Name))
	w.put(game.Rules.MinLength, maxLength)
	w.put(int(game.Duration.Milliseconds()), maxMilliseconds+1)
	w.flag(game.Words.PlayersDecide())
}

// game reads what writer.game wrote.
func (r reader) game(code string) (spec.Game, error) {
	scoring := spec.Text(spec.Rules, r.text())
	if strings.Contains(scoring.Items[0], "=") {
		scoring.Name = spec.Points
	}
	minLength := spec.Text(spec.MinLength, strconv.Itoa(r.take(maxLength)))
	game, err := spec.Game{Language: code}.With(scoring, minLength)
	game.Duration = time.Duration(r.take(maxMilliseconds+1)) * time.Millisecond
	if playersDecide := r.take(2) == 1; playersDecide {
		game.Words.Dict = []string{spec.None}
	}
	return game, errors.Unwrap(err)
}

// freeCells returns the neighbours of a path's last cell that the path has not used.
func freeCells(size board.Size, path board.Path) []int {
	neighbours := slices.Collect(size.Neighbours(path[len(path)-1]))
	return slices.DeleteFunc(neighbours, func(cell int) bool { return slices.Contains(path, cell) })
}

// ErrDamaged is the error for a code that has been cut or changed.
var ErrDamaged = errors.New("this code is cut short or changed; copy all of it again, keeping its capital letters")

// Parse reads a code. It ignores spaces in the code and punctuation around it, which a message may have added.
func Parse(code string, parseBoard func(code string) (board.Board, error)) (c Challenge, err error) {
	code = strings.Trim(strings.Join(strings.Fields(code), ""), "\"'`.,!?()<>*“”")
	if code == "" || len(code) > maxCode {
		return c, ErrDamaged
	}
	version := code[:1]
	r, ok := newReader(version, code[1:])
	switch {
	case !ok:
		return c, ErrDamaged
	case version != plainVersion && version != valuesVersion:
		return c, errors.New("this code is from a newer gobble; update yours to play it")
	}
	if c.Board, err = parseBoard(r.text()); err != nil {
		return c, fmt.Errorf("its board cannot be played here: %w", err)
	}
	if c.Game, err = r.game(c.Board.Language.Code); err == nil && version == valuesVersion {
		if values := r.text(); values != "" {
			c.Game.Rules.HouseValues, err = rules.ParseValues(values)
		}
	}
	if err != nil {
		return c, fmt.Errorf("its rules cannot be played here: %w", err)
	}
	c.Lists = make([][]board.Word, 1+r.take(maxLists))
	for i := range c.Lists {
		for count := r.take(maxWords); count > 0 && !r.isExhausted(); count-- {
			c.Lists[i] = append(c.Lists[i], r.word(c.Board))
		}
	}
	if !r.isDone() || (c.Game.Duration != round.Untimed && c.Game.Duration < round.MinDuration) {
		return Challenge{}, ErrDamaged
	}
	return c, nil
}

func (r reader) path(size board.Size) board.Path {
	path := board.Path{r.take(size.Cells())}
	for !r.isExhausted() {
		free := freeCells(size, path)
		step := r.take(len(free) + 1)
		if step == len(free) {
			break
		}
		path = append(path, free[step])
	}
	return path
}
