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

// readTile returns the scores of one tile. While the result is uncertain, it reads the crop again in another rotation
// and adds up the scores.
func (m *model) readTile(picture *image.RGBA, g grid, cell image.Point) tileScores {
	const certain = 0.99
	centre := toPoint(cell)
	if seen, ok := g.centres[cell]; ok {
		centre = g.toPicture.inverse().apply(seen.point)
	}
	sum, rotation := make(tileScores, len(m.labels)), scaling(1, point{})
	for turn := range quarterTurns {
		aroundTile := g.toPicture.compose(scaling(cropTiles/cropPixels, centre))
		crop := aroundTile.compose(rotation).compose(scaling(1, point{-cropPixels / 2, -cropPixels / 2}))
		bestScore := 0.0
		for i, p := range m.classify(picture, crop) {
			label := &sum[i/quarterTurns]
			label[(i+turn)%quarterTurns] += p
			bestScore = max(bestScore, label[0]+label[1]+label[2]+label[3])
		}
		if bestScore > certain*float64(turn+1) {
			break
		}
		rotation = rotation.compose(homography{{0, -1, 0}, {1, 0, 0}, {0, 0, 1}})
	}
	return sum
}

// classify normalises the brightness and contrast of a crop, runs the reader on it, and returns probabilities.
func (m *model) classify(picture *image.RGBA, crop homography) []float64 {
	input := sample(picture, crop, cropPixels, cropPixels)
	var means [3]float32
	for i, value := range input.Values {
		means[i%3] += value / (cropPixels * cropPixels)
	}
	var squares float64
	for i := range input.Values {
		input.Values[i] -= means[i%3]
		squares += float64(input.Values[i] * input.Values[i])
	}
	for i := range input.Values {
		input.Values[i] /= float32(math.Sqrt(squares/float64(len(input.Values))) + 0.01)
	}
	logits := m.reader.Run(input).Values
	probabilities, top, total := make([]float64, len(logits)), slices.Max(logits), 0.0
	for i, value := range logits {
		probabilities[i] = math.Exp(float64(value - top))
		total += probabilities[i]
	}
	for i := range probabilities {
		probabilities[i] /= total
	}
	return probabilities
}

// style is what all the tiles of a board have in common. On a screen or a page they all have the same rotation, which
// distinguishes M from W and n from u.
type style struct {
	lowerCase bool
	// turn is the number of clockwise quarter turns, or anyTurn for dice.
	turn int
}

const anyTurn = -1

// fit returns the part of a label's scores that agrees with the style.
func (s style) fit(label string, p [quarterTurns]float64) float64 {
	// These weights are not zero, because some boards mix upper and lower case, and a rotation may be misjudged.
	const otherCaseWeight, otherTurnWeight = 0.02, 0.002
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

// guess is one possible reading of a tile, in lower case.
type guess struct {
	text        string
	probability float64
}

// guesses returns the possible readings of a tile in a style, the likeliest first.
func (m *model) guesses(tile tileScores, s style, lang *language.Language) (all []guess) {
	total := 0.0
	for i, label := range m.labels {
		text, weight := strings.ToLower(label), s.fit(label, tile[i])
		weight *= priorWeight(lang, text)
		if at := slices.IndexFunc(all, func(g guess) bool { return g.text == text }); at >= 0 {
			all[at].probability += weight
		} else {
			all = append(all, guess{text, weight})
		}
		total += weight
	}
	for i := range all {
		all[i].probability /= total
	}
	slices.SortStableFunc(all, func(a, b guess) int { return cmp.Compare(b.probability, a.probability) })
	return all
}

// priorWeight lowers the weight of faces that are rare or foreign in the language. The network cannot know that,
// because all faces were about equally frequent in its training data.
func priorWeight(lang *language.Language, text string) float64 {
	const foreign, rare = 0.03, 0.15
	switch tile, ok := tileOf(lang, text); {
	case text == nothingLabel:
		return rare
	case !ok:
		return foreign
	case tile.Len() != 1 && !lang.IsUsualPair(tile):
		return rare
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
