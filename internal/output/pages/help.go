package pages

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"gobble/internal/game/language"
	"gobble/internal/game/rules"
	"gobble/internal/words/langpack"
)

// sideHeading draws the heading of a part of the help, and returns the area under it.
func (c *canvas) sideHeading(area rect, text string) rect {
	c.text(area.x, area.y+10, left, style{bold, 12, ink}, text)
	return area.below(area.y + 17)
}

// instructions returns the rules that bear on a worksheet's board.
func (c *canvas) instructions(w Worksheet) []string {
	say := w.wording()
	length := fmt.Sprintf(say.Shortest, w.Terms.Rules.MinLength)
	if slices.ContainsFunc(w.answers, func(a answer) bool { return a.Length < w.Terms.Rules.MinLength }) {
		length = fmt.Sprintf(say.ShortPlanted, w.Terms.Rules.MinLength)
	}
	if at := slices.IndexFunc(w.Board.Tiles, func(t language.Tile) bool { return t.Len() == 2 }); at >= 0 {
		length += " " + fmt.Sprintf(say.TwoLetters, c.faceOf(w.Board.Language, w.Board.Tiles[at]))
	}
	once := say.Once
	if slices.Contains(w.Board.Tiles, language.Blocked) {
		once += " " + say.DarkCells
	}
	return slices.DeleteFunc([]string{say.Touching, once, length, clip(w.Rule)}, func(text string) bool { return text == "" })
}

// howToPlay draws the numbered rules, with an example if there is room, and returns where they end.
func (c *canvas) howToPlay(area rect, w Worksheet) (bottom float64) {
	const indent, radius = 18, 6
	y := c.sideHeading(area, w.wording().HowToPlay).y
	for i, text := range c.instructions(w) {
		item, number := c.wrap(style{regular, 9.5, ink}, area.w-indent, text), style{bold, 7.5, white}
		c.circle(area.x+radius, y+item.leading()/2, radius, ink, pen{})
		c.text(area.x+radius, number.centredOn(y+item.leading()/2), centre, number, strconv.Itoa(i+1))
		y = c.paragraph(area.x+indent, y, left, item) + 5
	}
	if rest := area.below(y + 2); rest.h >= exampleHeight && w.Terms.Rules.MinLength <= exampleLength {
		return c.example(rest, w.wording())
	}
	return y
}

const (
	exampleLength = 5
	exampleHeight = 58
)

// example draws arrows through a word on six small tiles, and returns where it ends.
func (c *canvas) example(area rect, say *langpack.Wording) (bottom float64) {
	const indent, side, pitch, head = 18, 21, 33, 4
	letters, face := []rune(say.Example), bold
	if c.design.Lowercase {
		letters, face = []rune(strings.ToLower(say.Example)), school
	}
	places := []struct{ col, row float64 }{{0, 0}, {1, 0}, {0, 1}, {1, 1}, {2, 0}, {2, 1}}
	for i, place := range places {
		die := rect{area.x + indent + place.col*pitch, area.y + place.row*pitch, side, side}
		s, fill := style{face, 12, ink}, tint
		if i == exampleLength {
			s.shade, fill = ruling, white
		}
		c.box(die, 4, fill, pen{0.7, s.shade})
		c.text(die.midX(), s.centredOn(die.midY()), centre, s, string(letters[i]))
		if i+1 >= exampleLength {
			continue
		}
		dx, dy := places[i+1].col-place.col, places[i+1].row-place.row
		from, to, arrow := side/2.0+1.5, pitch-side/2.0-1.5, pen{1, ink}
		x, y := die.midX()+dx*to, die.midY()+dy*to
		c.line(die.midX()+dx*from, die.midY()+dy*from, x, y, arrow)
		for _, turn := range []float64{-0.6, 0.6} {
			sin, cos := math.Sincos(math.Atan2(dy, dx) + turn)
			c.line(x-head*cos, y-head*sin, x, y, arrow)
		}
	}
	word := style{face, 10, ink}
	c.text(area.x+indent+2*pitch+side+8, word.centredOn(area.y+(pitch+side)/2.0), left, word, "= "+string(letters[:exampleLength]))
	return area.y + exampleHeight
}

// pointsRow is a run of lengths that are worth the same.
type pointsRow struct{ letters, points string }

func pointsRows(table rules.Rules, say *langpack.Wording) []pointsRow {
	steps := []rules.Step{{Length: table.MinLength, Points: 1}}
	for _, step := range table.Table {
		last := &steps[len(steps)-1]
		if step.Length <= table.MinLength {
			last.Points, last.Further = table.PointsForLength(table.MinLength), step.Further
		} else if step.Points != last.Points || step.Further != last.Further {
			steps = append(steps, step)
		}
	}
	rows := make([]pointsRow, len(steps))
	for i, step := range steps {
		rows[i] = pointsRow{strconv.Itoa(step.Length), strconv.Itoa(step.Points)}
		if i == len(steps)-1 {
			rows[i].letters += "+"
		} else if longest := steps[i+1].Length - 1; longest > step.Length {
			rows[i].letters += "–" + strconv.Itoa(longest)
		}
		if step.Further > 0 && step.Points == step.Further*step.Length {
			rows[i].points = fmt.Sprintf(say.PerLetter, step.Further)
		} else if step.Further > 0 {
			rows[i].letters = strconv.Itoa(step.Length)
			rows = append(rows, pointsRow{strconv.Itoa(step.Length+1) + "+", "+" + fmt.Sprintf(say.PerLetter, step.Further)})
		}
	}
	return rows
}

// scoringHeight is the least room in which the table of points looks well.
func scoringHeight(p Puzzle) float64 {
	const heading, row = 25, 13
	return heading + row*float64(1+len(pointsRows(p.Terms.Rules, p.wording())))
}

// scoring draws the table of points, and returns where it ends. A long table is set smaller to stay in area.
func (c *canvas) scoring(area rect, p Puzzle) (bottom float64) {
	const tallestRow, leastHeight, longestList = 21, 90, 12
	say := p.wording()
	area = c.sideHeading(area, say.Scoring)
	area.h = max(area.h, leastHeight)
	rows := pointsRows(p.Terms.Rules, say)
	if len(rows) > longestList {
		return c.paragraph(area.x, area.y, left, c.shrunk(style{regular, 9, ink}, 4, 12, area.w, pointsLine(p)))
	}
	rows = slices.Insert(rows, 0, pointsRow{say.LettersRow, say.PointsRow})
	height := min(area.h/float64(len(rows)), tallestRow)
	for i, row := range rows {
		strip := rect{area.x, area.y + float64(i)*height, area.w, height}
		s := style{regular, min(9.5, height*0.75), ink}
		if i == 0 {
			s.face = bold
			c.box(strip, min(4, height/2), tint, pen{})
		} else {
			c.line(strip.x, strip.bottom(), strip.right(), strip.bottom(), pen{0.5, ruling})
		}
		for k, text := range []string{row.letters, row.points} {
			c.fitted(strip.column(k, 2, 0).midX(), s.centredOn(strip.midY()), strip.w/2, centre, s, text)
		}
		bottom = strip.bottom()
	}
	return bottom
}

// pointsLine returns the table of points as running text.
func pointsLine(p Puzzle) string {
	say := p.wording()
	var entries []string
	for _, row := range pointsRows(p.Terms.Rules, say) {
		entries = append(entries, row.letters+"\u00a0=\u00a0"+row.points)
	}
	return say.LettersRow + " = " + say.PointsRow + ": " + strings.Join(entries, ", ")
}
