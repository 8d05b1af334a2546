package photo

import (
	"fmt"
	"slices"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
)

// This file turns what the networks saw of the tiles' texts into a board, and says which tiles are in doubt.

// chooseTiles picks for each tile the likeliest text that the language has. It returns ErrNoBoard if fewer than about
// half of the tiles are letters.
func chooseTiles(lang *language.Language, size board.Size, texts []odds[string]) (Reading, error) {
	r := Reading{Board: board.Board{Language: lang, Size: size, Unsure: []int{}}}
	var letters, unknown float64
	for cell, all := range texts {
		var tiles odds[language.Tile]
		for _, g := range all {
			if tile, ok := tileOf(lang, g.value); ok {
				tiles.add(tile, g.probability)
			}
		}
		if len(tiles) < 2 {
			return Reading{}, fmt.Errorf(
				"only Latin letters are read from a picture, and %s has none; type the board in", lang.Name)
		}
		r.Board.Tiles = append(r.Board.Tiles, tiles[0].value)
		likeliest := all[0].value
		if tiles[0].probability < minCertainProbability {
			doubt := Doubt{Cell: cell, RunnerUp: tiles[1].value, IsUnknown: likeliest == unknownLetter}
			if _, ok := tileOf(lang, likeliest); !ok && isOneLetter(likeliest) {
				doubt.Foreign = likeliest
			}
			r.addDoubt(doubt)
		}
		if likeliest == unknownLetter {
			letters += all[0].probability + tiles[0].probability
		} else if likeliest != noLetter && likeliest != blockLabel {
			letters += all[0].probability
		}
		if all.of(unknownLetter) > minCertainProbability {
			unknown++
		}
	}
	switch cells := float64(size.Cells()); {
	case 2*letters < cells:
		return Reading{}, ErrNoBoard
	case 4*unknown > cells:
		// In another script even the letters that look Latin are not, so asking about the others would not help.
		return Reading{}, ErrUnknownScript
	}
	return r, nil
}

func tileOf(lang *language.Language, text string) (language.Tile, bool) {
	if text == blockLabel {
		return language.Blocked, true
	}
	return lang.ParseAnyTile(text)
}

// addDoubt adds a doubt, and keeps the doubts in the order of the cells.
func (r *Reading) addDoubt(d Doubt) {
	r.Doubts = append(r.Doubts, d)
	slices.SortStableFunc(r.Doubts, func(a, b Doubt) int { return a.Cell - b.Cell })
	if i, found := slices.BinarySearch(r.Board.Unsure, d.Cell); !found {
		r.Board.Unsure = slices.Insert(r.Board.Unsure, i, d.Cell)
	}
}
