package photo

import (
	"image"
	"slices"
)

// This file reads an upright tile as a short string, such as "A", "Qu", "DE-" or "U/M".

// The text network also gives blockLabel, and an empty string where there is no tile.
const (
	unknownLetter = "?"
	// noLetter is an icon, a digit, a line of text or an empty tile.
	noLetter = "*"
)

// readText returns the possible texts of the tile at the origin of aroundTile. It looks at the tile once for each zoom.
func (m *model) readText(picture *image.RGBA, aroundTile homography, zooms ...float64) (texts odds[string]) {
	const width, height, tilesAcross, tilesDown = 64, 32, 1.1, 0.96
	crop := homography{{tilesAcross / width, 0, -tilesAcross / 2}, {0, tilesDown / height, -tilesDown / 2}, {0, 0, 1}}
	for _, zoom := range zooms {
		input := sample(picture, aroundTile.compose(scaling(zoom, point{})).compose(crop), width, height)
		for _, g := range m.spell(m.text.Run(normalised(input)).Values) {
			texts.add(g.value, g.probability)
		}
	}
	return texts.ranked()
}

// spell decodes the output of the text network, which scores every symbol at each step from left to right. A symbol
// that is repeated with no separator in between counts once. This is a beam search for connectionist temporal
// classification (CTC).
func (m *model) spell(logits []float32) (texts odds[string]) {
	const beamWidth, negligible = 12, 1e-4
	type prefix struct {
		text       string
		lastSymbol int
	}
	beam := odds[prefix]{{probability: 1}}
	for step := range slices.Chunk(logits, len(m.symbols)) {
		var next odds[prefix]
		for symbol, probability := range softmax(step) {
			for _, g := range beam {
				if probability*g.probability < negligible {
					break
				}
				if symbol != 0 && symbol != g.value.lastSymbol {
					g.value.text += m.symbols[symbol]
				}
				next.add(prefix{g.value.text, symbol}, probability*g.probability)
			}
		}
		beam = next.ranked()[:min(len(next), beamWidth)]
	}
	for _, g := range beam {
		texts.add(g.value.text, g.probability)
	}
	return texts
}
