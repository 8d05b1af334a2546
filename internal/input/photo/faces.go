package photo

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strings"

	"gobble/internal/game/language"
)

// This file reads the tiles of a board whose position is known. The reader network gives the probability of each label
// in each rotation. Those are then weighted by the style of the whole board and by the language.

const (
	// A crop is the square that the reader sees. Its side is cropPixels pixels, and covers cropTiles tiles.
	cropPixels, cropTiles = 32, 1.1
	quarterTurns          = 4
)

// tileScores holds a score for each label in each clockwise quarter turn. Scores are proportional to probability.
type tileScores [][quarterTurns]float64

// readDie returns the scores of one tile. While the result is uncertain, it reads the crop again in another rotation
// and adds up the scores.
func (m *model) readDie(picture *image.RGBA, g grid, cell image.Point) tileScores {
	const certain = 0.99
	sum := make(tileScores, len(m.labels))
	for turn := range quarterTurns {
		crop := g.aroundSeenTile(cell).compose(quarterTurn(turn)).compose(centredSquare(cropPixels, cropTiles))
		bestScore := 0.0
		for i, p := range softmax(m.reader.Run(normalised(sample(picture, crop, cropPixels, cropPixels))).Values) {
			label := &sum[i/quarterTurns]
			label[(i+turn)%quarterTurns] += p
			bestScore = max(bestScore, label[0]+label[1]+label[2]+label[3])
		}
		if bestScore > certain*float64(turn+1) {
			break
		}
	}
	return sum
}

// style is what all the tiles of a board have in common. On a screen or a page they all have the same rotation, which
// distinguishes M from W and n from u.
type style struct {
	lowerCase bool
	// turn is the number of clockwise quarter turns, or anyTurn for dice.
	turn int
}

const anyTurn = -1

// These weights are not zero, because some boards mix upper and lower case, and a rotation may be misjudged.
const otherCaseWeight, otherTurnWeight = 0.02, 0.002

// fit returns the part of a label's scores that agrees with the style.
func (s style) fit(label string, p [quarterTurns]float64) float64 {
	weight := (p[0] + p[1] + p[2] + p[3]) / quarterTurns
	if s.turn != anyTurn {
		weight = p[s.turn] + otherTurnWeight*weight
	}
	isLetter := label != blockLabel && label != nothingLabel
	if isLetter && s.lowerCase != (label == strings.ToLower(label)) {
		weight *= otherCaseWeight
	}
	return weight
}

// likeliestStyle returns the style that best explains the tiles.
func (m *model) likeliestStyle(tiles []tileScores) style {
	styles := []style{{turn: anyTurn}}
	for turn := range quarterTurns {
		styles = append(styles, style{false, turn}, style{true, turn})
	}
	likelihood := func(s style) (sum float64) {
		for _, tile := range tiles {
			total := 0.0
			for i, label := range m.labels {
				total += s.fit(label, tile[i])
			}
			sum += math.Log(total)
		}
		return sum
	}
	return slices.MaxFunc(styles, func(a, b style) int { return cmp.Compare(likelihood(a), likelihood(b)) })
}

// guesses returns the possible texts of a tile in a style, in lower case, the likeliest first.
func (m *model) guesses(tile tileScores, s style, lang *language.Language) (all odds[string]) {
	const rare = 0.15
	for i, label := range m.labels {
		if text := strings.ToLower(label); label == nothingLabel {
			all.add(noLetter, s.fit(label, tile[i])*rare)
		} else {
			all.add(text, s.fit(label, tile[i])*priorWeight(lang, text, rare))
		}
	}
	return all.ranked()
}

// priorWeight lowers the weight of a text that is foreign to the language, or that is an unusual pair. The networks
// cannot know that, because all letters were about equally frequent in their training data.
func priorWeight(lang *language.Language, text string, unusualPair float64) float64 {
	const foreign = 0.03
	switch tile, ok := tileOf(lang, text); {
	case !ok:
		return foreign
	case tile.Len() != 1 && !lang.IsUsualPair(tile):
		return unusualPair
	}
	return 1
}

// probabilityOfNoTile returns the probability that the crop shows no tile at all.
func (m *model) probabilityOfNoTile(tile tileScores) float64 {
	var nothing, total float64
	for i := range len(tile) * quarterTurns {
		if total += tile[i/quarterTurns][i%quarterTurns]; m.labels[i/quarterTurns] == nothingLabel {
			nothing += tile[i/quarterTurns][i%quarterTurns]
		}
	}
	return nothing / total
}
