package deal

import "gobble/internal/game/language"

// box tells whether a set of dice can show some tiles. That is a bipartite matching of tiles to dice.
type box struct {
	// diceWith lists, for each tile, the dice that have it on a face.
	diceWith map[language.Tile][]int
	// shows has the tile that each die has been given, if inUse says that it has one.
	shows        []language.Tile
	inUse, tried []bool
}

func newBox(dice language.Dice) *box {
	count := len(dice.Cubes)
	b := &box{map[language.Tile][]int{}, make([]language.Tile, count), make([]bool, count), make([]bool, count)}
	for die, cube := range dice.Cubes {
		for _, face := range cube {
			b.diceWith[face] = append(b.diceWith[face], die)
		}
	}
	return b
}

// canShow reports whether each tile can have a die of its own.
func (b *box) canShow(tiles []language.Tile) bool {
	clear(b.inUse)
	for _, tile := range tiles {
		if clear(b.tried); !b.findDie(tile) {
			return false
		}
	}
	return true
}

// findDie gives the tile a free die, or else a die whose tile can move to another die.
func (b *box) findDie(tile language.Tile) bool {
	dice := b.diceWith[tile]
	for _, die := range dice {
		if !b.inUse[die] {
			b.shows[die], b.inUse[die] = tile, true
			return true
		}
	}
	for _, die := range dice {
		if !b.tried[die] {
			if b.tried[die] = true; b.findDie(b.shows[die]) {
				b.shows[die] = tile
				return true
			}
		}
	}
	return false
}
