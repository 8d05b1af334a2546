package photo

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strings"

	"gobble/internal/game/language"
)

// This file reads the tiles of a board that has been found.

const (
	// A crop is so many pixels and so many tiles on a side.
	cropPixels, cropTiles = 32, 1.1
	turns                 = 4
)

// odds holds a weight, in proportion to its probability, for each label in each quarter turn clockwise.
type odds [][turns]float64

// look returns the odds of one tile. While there is doubt, it looks again in another turn.
func (m *model) look(picture *image.RGBA, g grid, cell image.Point) odds {
	const certain = 0.99
	middle := exact(cell)
	if seen, ok := g.middles[cell]; ok {
		middle = g.view.inverse().of(seen.point)
	}
	sum, turning := make(odds, len(m.labels)), scaling(1, point{})
	for turn := range turns {
		crop := g.view.after(scaling(cropTiles/cropPixels, middle)).after(turning).after(scaling(1, point{-cropPixels / 2, -cropPixels / 2}))
		most := 0.0
		for i, p := range m.score(picture, crop) {
			label := &sum[i/turns]
			label[(i+turn)%turns] += p
			most = max(most, label[0]+label[1]+label[2]+label[3])
		}
		if most > certain*float64(turn+1) {
			break
		}
		turning = turning.after(view{{0, -1, 0}, {1, 0, 0}, {0, 0, 1}})
	}
	return sum
}

// score runs the reader on a crop, evened out for light and contrast.
func (m *model) score(picture *image.RGBA, crop view) []float64 {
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
	logs := m.reader.Run(input).Values
	all, top, total := make([]float64, len(logs)), slices.Max(logs), 0.0
	for i, value := range logs {
		all[i] = math.Exp(float64(value - top))
		total += all[i]
	}
	for i := range all {
		all[i] /= total
	}
	return all
}

// style is what all of a board's tiles share. On a screen or a page they have one turn, which tells M from W and n from u.
type style struct {
	small bool
	// turn is anyTurn for dice.
	turn int
}

const anyTurn = -1

// share returns how much of a label's odds fits the style.
func (s style) share(label string, p [turns]float64) float64 {
	// Tiles of one case are now and then mixed with the other, and a turn may be misjudged.
	const otherCase, otherTurn = 0.02, 0.002
	share := (p[0] + p[1] + p[2] + p[3]) / turns
	if s.turn != anyTurn {
		share = p[s.turn] + otherTurn*share
	}
	if isLetter := label != blockLabel && label != nothingLabel; isLetter && s.small != (label == strings.ToLower(label)) {
		share *= otherCase
	}
	return share
}

// styleOf returns the style under which the tiles are likeliest.
func (m *model) styleOf(tiles []odds) style {
	styles := []style{{turn: anyTurn}}
	for turn := range turns {
		styles = append(styles, style{false, turn}, style{true, turn})
	}
	likelihood := func(s style) (sum float64) {
		for _, tile := range tiles {
			total := 0.0
			for i, label := range m.labels {
				total += s.share(label, tile[i])
			}
			sum += math.Log(total)
		}
		return sum
	}
	return slices.MaxFunc(styles, func(a, b style) int { return cmp.Compare(likelihood(a), likelihood(b)) })
}

// guess is what a tile may show, in small letters.
type guess struct {
	text string
	odds float64
}

// guesses returns what a tile may show in a style, the likeliest first.
func (m *model) guesses(tile odds, s style, lang *language.Language) (all []guess) {
	total := 0.0
	for i, label := range m.labels {
		text, share := strings.ToLower(label), s.share(label, tile[i])
		share *= usualness(lang, text)
		if at := slices.IndexFunc(all, func(g guess) bool { return g.text == text }); at >= 0 {
			all[at].odds += share
		} else {
			all = append(all, guess{text, share})
		}
		total += share
	}
	for i := range all {
		all[i].odds /= total
	}
	slices.SortStableFunc(all, func(a, b guess) int { return cmp.Compare(b.odds, a.odds) })
	return all
}

// usualness corrects for the training, in which all faces came up about as often.
func usualness(lang *language.Language, text string) float64 {
	const foreign, seldom = 0.03, 0.15
	switch tile, ok := tileOf(lang, text); {
	case text == nothingLabel:
		return seldom
	case !ok:
		return foreign
	case tile.Len() != 1 && !lang.IsUsualPair(tile):
		return seldom
	}
	return 1
}

// emptiness returns the odds that there is no tile at all.
func (m *model) emptiness(tile odds) float64 {
	var nothing, total float64
	for i := range len(tile) * turns {
		if total += tile[i/turns][i%turns]; m.labels[i/turns] == nothingLabel {
			nothing += tile[i/turns][i%turns]
		}
	}
	return nothing / total
}
