package photo

import (
	"image"
	"strings"
	"unicode"
	"unicode/utf8"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
)

// This file reads a board whose tiles are all upright, as they are on a screen or a page.

// flatBoard reads the tiles of a grid whose rows run in the direction of the writing.
type flatBoard struct {
	*model
	grid
	picture   *image.RGBA
	lang      *language.Language
	lowerCase bool
}

func (f flatBoard) read(o Options) (Reading, error) {
	if o.Size == (board.Size{}) {
		f.grid = f.withTrueEdges()
	}
	reading, err := chooseTiles(f.lang, f.Size, parallelMap(cellsOf(f.area()), f.readTile))
	if err == nil {
		reading.chooseMarks(f.readMarks(f.picture, f.grid), o.Rules)
	}
	return reading, err
}

// readTile returns the possible texts of a tile in lower case, the likeliest first.
func (f flatBoard) readTile(cell image.Point) (texts odds[string]) {
	// Anything but a single letter is rarer in a game than it was in the network's training data.
	const longTextWeight, otherWeight = 0.2, 0.5
	const sameInBothCases = "cosvwxzCOSVWXZ"
	byDiceReader := f.guesses(f.readDie(f.picture, f.grid, cell), style{lowerCase: f.lowerCase}, f.lang)
	var letters odds[string]
	for _, g := range f.readText(f.picture, f.aroundTile(cell), 1, 0.94, 1.06) {
		first, _ := utf8.DecodeRuneInString(strings.TrimPrefix(g.value, "-"))
		if unicode.IsLetter(first) && unicode.IsLower(first) != f.lowerCase &&
			!strings.ContainsRune(sameInBothCases, first) {
			g.probability *= otherCaseWeight
		}
		switch text := strings.ToLower(g.value); {
		case isOneLetter(text):
			letters.add(text, g.probability)
		case text == unknownLetter:
			texts.add(text, g.probability*otherWeight)
		case text == noLetter:
			// The text network often takes a dark cell for an empty tile, and the dice reader can tell them apart.
			blockShare := byDiceReader.of(blockLabel)
			texts.add(blockLabel, g.probability*otherWeight*blockShare)
			texts.add(noLetter, g.probability*otherWeight*(1-blockShare))
		case text == "" || text == blockLabel:
			texts.add(blockLabel, g.probability*otherWeight)
		default:
			texts.add(text, g.probability*longTextWeight*priorWeight(f.lang, text, 1))
		}
	}
	// The dice reader also helps to choose among single letters. It has never seen longer texts.
	const leastShare = 1e-6
	leastTextOdds, leastDiceOdds := 0.02, 0.1
	if f.lowerCase {
		leastTextOdds, leastDiceOdds = 0.002, 2 // it has seen few small letters, and none underlined
	}
	share := max(letters.total(), leastShare)
	var combined odds[string]
	for _, g := range byDiceReader {
		if isOneLetter(g.value) {
			byText := letters.of(g.value)/share*priorWeight(f.lang, g.value, 1) + leastTextOdds*g.probability
			combined.add(g.value, byText*(g.probability+leastDiceOdds))
		}
	}
	for _, g := range combined.ranked() {
		texts.add(g.value, g.probability*share)
	}
	return texts.ranked()
}

func isOneLetter(text string) bool {
	char, size := utf8.DecodeRuneInString(text)
	return size == len(text) && unicode.IsLetter(char)
}

func isBlock(text string) bool { return text == blockLabel }

// withTrueEdges corrects the grid's outer rows and columns. The finder may take a toolbar for a row, and it may leave
// out a row that has many gaps.
func (f flatBoard) withTrueEdges() grid {
	area := f.area()
	for _, side := range []func(r *image.Rectangle, by int){
		func(r *image.Rectangle, by int) { r.Min.Y -= by }, func(r *image.Rectangle, by int) { r.Max.Y += by },
		func(r *image.Rectangle, by int) { r.Min.X -= by }, func(r *image.Rectangle, by int) { r.Max.X += by },
	} {
		moved := func(by int) image.Rectangle {
			r := area
			side(&r, by)
			return r
		}
		for min(moved(-1).Dx(), moved(-1).Dy()) >= smallestSide {
			edge, restIsSquare := cellsBetween(area, moved(-1)), moved(-1).Dx() == moved(-1).Dy()
			if isToolbar := f.isClutter(edge) || (restIsSquare && f.isMostlyDoubtful(edge)); !isToolbar {
				break
			}
			area = moved(-1)
		}
		for max(moved(1).Dx(), moved(1).Dy()) <= largestSide && f.isLineOfTiles(cellsBetween(moved(1), area)) {
			area = moved(1)
		}
	}
	return f.within(area)
}

func cellsBetween(outer, inner image.Rectangle) (cells []image.Point) {
	for _, cell := range cellsOf(outer) {
		if !cell.In(inner) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// isClutter reports whether the cells show things other than tiles and gaps, or no tile at all.
func (f flatBoard) isClutter(cells []image.Point) bool {
	var tiles, others float64
	for _, cell := range cells {
		texts := f.readText(f.picture, f.aroundTile(cell), 1)
		tile := 1 - texts.of(noLetter) - texts.of("")
		if texts[0].probability < minCertainProbability {
			tile *= 1 - f.probabilityOfNoTile(f.readDie(f.picture, f.grid, cell))
		}
		tiles, others = tiles+tile, others+1-tile-texts.of("")
	}
	return tiles < max(others, 0.5)
}

func (f flatBoard) isMostlyDoubtful(cells []image.Point) bool {
	doubts := 0
	for _, cell := range cells {
		if best := f.readTile(cell)[0]; best.probability < minCertainProbability || best.value == unknownLetter {
			doubts++
		}
	}
	return 2*doubts > len(cells)
}

// isLineOfTiles reports whether each cell is clearly either a gap or a letter that the finder saw. It takes two
// letters, because a single one may be a button.
func (f flatBoard) isLineOfTiles(cells []image.Point) bool {
	var seen, gaps []image.Point
	for _, cell := range cells {
		if _, ok := f.centres[cell]; ok {
			seen = append(seen, cell)
		} else {
			gaps = append(gaps, cell)
		}
	}
	allAre := func(cells []image.Point, matches func(string) bool) bool {
		for _, cell := range cells {
			if f.readTile(cell).sum(matches) < minCertainProbability {
				return false
			}
		}
		return true
	}
	return len(seen) >= 2 && allAre(seen, isOneLetter) && allAre(gaps, isBlock)
}
