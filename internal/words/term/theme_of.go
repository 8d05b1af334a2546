package term

import (
	"gobble/internal/game/board"
	"gobble/internal/game/solver"
	"gobble/internal/input/topics"
	"gobble/internal/words/puzzle"
	"gobble/internal/words/wordlist"
)

// ThemeOf returns the words of the topic that a board was most likely dealt for, which is the topic with the most
// letters in the words that the board holds. It returns only those words, or nil if there are none.
func ThemeOf(b board.Board, table topics.Table, list wordlist.List) (best []puzzle.ThemeWord) {
	mostLetters := 0
	for _, topic := range table.Topics {
		var found []puzzle.ThemeWord
		total := 0
		for _, entry := range topic.Entries {
			word := puzzle.ParseEntry(list, entry.Text, entry.Clue)
			letters, ok := list.Language.Spell(nil, word.Key)
			if ok && len(letters) > 0 && solver.SimplestPath(b, letters) != nil {
				found, total = append(found, word), total+len(letters)
			}
		}
		if total > mostLetters {
			best, mostLetters = found, total
		}
	}
	return best
}
