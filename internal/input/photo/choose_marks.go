package photo

import (
	"cmp"
	"math"
	"slices"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/rules"
)

// This file turns what the marks network saw into the bonuses and values of a board.

// chooseMarks gives the tiles their bonuses, and the printed values that differ from the rules' values.
func (r *Reading) chooseMarks(seen []tileMarks, scoring rules.Rules) {
	r.HasBadges = slices.ContainsFunc(seen, func(t tileMarks) bool {
		return t.badge.sum(mark.isBonus) > minCertainProbability
	})
	if !scoring.ByValue() {
		return
	}
	b := &r.Board
	var tiles []markedTile
	for cell, tile := range b.Tiles {
		if tile != language.Blocked {
			qu, _ := b.Language.Qu()
			isSpecial := tile.IsSpecial() || (tile.IsPair() && tile != qu)
			tiles = append(tiles, markedTile{seen[cell], cell, tile, isSpecial, scoring.TileValue(*b, cell)})
		}
	}
	printed := likeliestPrinting(tiles, scoring.Name == rules.WordBlitz)
	for _, t := range tiles {
		byPrint := printed.marks(t).ranked()
		marks := t.favourUsualColour(scoring.Name, byPrint)
		probability := min(byPrint[0].probability, marks.of(byPrint[0].value))
		if probability < minCertainProbability || t.hasStrayBadge || !printed.agrees(t, marks[0].value) {
			r.addDoubt(Doubt{Cell: t.cell, RunnerUpMark: &marks[1].value})
		}
		b.SetMark(t.cell, marks[0].value)
	}
}

type markedTile struct {
	tileMarks
	cell       int
	tile       language.Tile
	isSpecial  bool
	usualValue int
}

// printing is the way in which a game prints the values of its tiles.
type printing struct {
	// hasValues is false if the tiles have no numbers, or if the numbers mean something else.
	hasValues bool
	// isMultiplied is set if a value is printed already multiplied by the tile's letter factor.
	isMultiplied bool
	// ownShare is the share of the ordinary tiles that do not have their usual value.
	ownShare float64
}

// likeliestPrinting returns the printing that best explains the tiles.
func likeliestPrinting(tiles []markedTile, mayBeMultiplied bool) printing {
	if !areValues(tiles) {
		return printing{}
	}
	var all []printing
	for _, ownShare := range []float64{0.04, 0.2, 0.5} {
		all = append(all, printing{hasValues: true, ownShare: ownShare})
		if mayBeMultiplied {
			all = append(all, printing{hasValues: true, isMultiplied: true, ownShare: ownShare})
		}
	}
	likelihood := func(p printing) (sum float64) {
		for _, t := range tiles {
			sum += math.Log(p.marks(t).total())
		}
		return sum
	}
	return slices.MaxFunc(all, func(a, b printing) int { return cmp.Compare(likelihood(a), likelihood(b)) })
}

// areValues reports whether most tiles have a number, and equal tiles mostly have equal numbers. Some games print
// other numbers, such as how many words start on a tile.
func areValues(tiles []markedTile) bool {
	var numbers, equal, unequal int
	before := map[language.Tile]mark{}
	for _, t := range tiles {
		if number := t.value[0].value; number.isValue() {
			numbers++
			if t.badge[0].value.kind == letterBadge {
				continue
			}
			if other, ok := before[t.tile]; ok && (other == number || number.number == t.usualValue) {
				equal++
			} else if ok {
				unequal++
			}
			before[t.tile] = number
		}
	}
	return 2*numbers > len(tiles) && unequal <= equal+2
}

// factor returns what the printed value of a tile with a mark has been multiplied by.
func (p printing) factor(m board.Mark) int {
	if p.isMultiplied {
		return max(m.Letter, 1)
	}
	return 1
}

// agrees reports whether the value that was chosen for a tile is the one that seems to be printed on it.
func (p printing) agrees(t markedTile, chosen board.Mark) bool {
	if !p.hasValues {
		return !t.isSpecial // a special tile nearly always has a value, so the picture may be too small to show it
	}
	value := t.usualValue
	if chosen.HasValue {
		value = chosen.Value
	}
	return t.value[0].value == mark{valueMark, value * p.factor(chosen)}
}

// marks returns the possible marks of a tile. It weighs the badge, the printed value and the usual value together.
func (p printing) marks(t markedTile) (marks odds[board.Mark]) {
	const highestValue = 99
	for _, bonus := range bonuses(t.badge) {
		if !p.hasValues {
			marks.add(bonus.value, bonus.probability)
			continue
		}
		factor := p.factor(bonus.value)
		var printed [highestValue + 1]float64
		for _, g := range t.value {
			if g.value.isValue() {
				printed[g.value.number] = g.probability
			}
		}
		// A value that is hidden or cannot be read could be anything.
		anyValue := (1-t.value.sum(mark.isValue))/20 + 1e-6
		for value := 0; value*factor <= highestValue; value++ {
			m := bonus.value
			if value != t.usualValue {
				m.Value, m.HasValue = value, true
			}
			weight := bonus.probability * (printed[value*factor] + anyValue) * p.prior(t, value)
			marks = append(marks, guess[board.Mark]{m, weight})
		}
	}
	return marks
}

// prior returns how likely a tile is to have a value, before the picture is looked at.
func (p printing) prior(t markedTile, value int) float64 {
	ownShare, usualMost := p.ownShare, 10
	if t.isSpecial || t.tile.IsPair() {
		ownShare, usualMost = 0.8, 25
	}
	switch {
	case value == t.usualValue:
		return 1 - ownShare
	case value > usualMost || value == 0:
		return ownShare / float64(usualMost) / 10
	}
	return ownShare / float64(usualMost)
}

// bonuses returns the possible bonuses of a tile, including none.
func bonuses(badge odds[mark]) odds[board.Mark] {
	// Phone games have no factor above 3. A badge that cannot be read could be any bonus, so it is always a doubt.
	const rare, least = 0.1, 1e-6
	all := odds[board.Mark]{{probability: 1 - badge.sum(mark.isBadge) + least}}
	unread := badge.of(mark{kind: otherBadge})/4 + least
	for factor := board.MinFactor; factor <= board.MaxFactor; factor++ {
		weight := 1.0
		if factor > 3 {
			weight = rare
		}
		all.add(board.Mark{Letter: factor}, weight*(badge.of(mark{letterBadge, factor})+unread))
		all.add(board.Mark{Word: factor}, weight*(badge.of(mark{wordBadge, factor})+unread))
	}
	return all
}
