package boards

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/input/textfile"
)

// preamble holds what the lines above a board have said about the board.
type preamble struct {
	// line is the last line that gave the size or the language.
	line     int
	size     board.Size
	language *language.Language
	// caption is the board code that Gobble writes in a comment above a grid. It is used only if a grid follows.
	caption *board.Board
	// inGrid is set once the top border of that grid has been read.
	inGrid bool
	// marksLine is the line of that grid that has the marks of the next row.
	marksLine string
	// sizeIsLoneNumber is set if the size was a single number, which may instead count the boards or label one.
	sizeIsLoneNumber bool
}

// readSize records the size if the line gives one, and returns the rest of the line.
func (p *parser) readSize(text string, number int) (rest string) {
	match := sizeLine().FindStringSubmatch(text)
	if match == nil {
		return text
	}
	size, err := board.ParseSize(strings.TrimSuffix(match[1]+"x"+match[2], "x"))
	if match[3] != "" && !p.spelling().split(match[3], number).tiles.fits(size.Cells()) {
		return text
	}
	p.endBlock(true)
	switch isLoneNumber := match[2] == "" && !p.interactive; {
	case err != nil:
		p.emitError(number, err)
	case p.Size != (board.Size{}) && size != p.Size && !isLoneNumber:
		p.emitError(number, &SizeError{OtherSize, "this line gives the size " + size.String(), p.Size})
	default:
		if p.preamble.size != (board.Size{}) && !p.preamble.sizeIsLoneNumber {
			p.reportUnusedPreamble()
		}
		p.preamble.size, p.preamble.line, p.preamble.sizeIsLoneNumber = size, number, isLoneNumber
	}
	return match[3]
}

// checkLoneNumber keeps a single number as the size only if the first line of tiles agrees with it.
func (p *parser) checkLoneNumber(l line) {
	if !p.preamble.sizeIsLoneNumber || l.startsWithHash {
		return
	}
	size, rows := p.preamble.size, l.rowsIn(p.preamble.size.Cols)
	p.preamble.size, p.preamble.sizeIsLoneNumber = board.Size{}, false
	fits := rows == 1 || rows == size.Rows || (rows > 1 && size.Rows%rows == 0 && p.roleOf(l) != wholeBoard)
	if fits && size.Rows >= smallestSide && (!p.hasSize() || size == p.Size) {
		p.preamble.size = size
	} else {
		p.note(p.preamble.line, "%d is read as a number, not as a size; write %s for that", size.Rows, size)
	}
}

// readComment keeps a board code in a comment as a possible caption, and notes a comment that looks like a board.
func (p *parser) readComment(text string, number int) {
	first, _, _ := strings.Cut(strings.TrimLeft(text, "# "), " ")
	if code, rows, ok := cutCode(first); ok && len(p.block) == 0 && p.findLanguage(code) != nil {
		if b, err := board.ParseRows(p.findLanguage(code), rows, nil); err == nil {
			p.preamble.caption = &b
		}
	} else if l := p.spelling().split(text, number); !ok && !l.style.prose && isStandardCount(l.tiles.width()) {
		p.note(number, "%s starts with #, so it is a comment; write . for a blocked first cell", textfile.Excerpt(text))
	}
}

// readBorder starts a new board if the line is the top border of a drawn grid.
func (p *parser) readBorder(text string) {
	if strings.ContainsAny(text, "┌┏╔╭") {
		p.endBlock(true)
		if caption := p.preamble.caption; caption != nil {
			p.preamble = preamble{size: caption.Size, language: caption.Language, caption: caption, inGrid: true}
		}
	}
}

// readLabel sets the board's language if the line's label is a language code, as in "fi: talo…".
func (p *parser) readLabel(text string, number int) {
	code, _, found := strings.Cut(text, ":")
	code = strings.TrimFunc(code, func(r rune) bool { return !unicode.IsLetter(r) })
	if found && len(p.block) == 0 && p.findLanguage(code) != nil {
		p.preamble.language, p.preamble.line = p.findLanguage(code), number
	}
}

// reportUnusedPreamble emits an error if a size or a language was given and no board followed it.
func (p *parser) reportUnusedPreamble() {
	if p.preamble.size != (board.Size{}) && p.preamble.line > 0 {
		p.emitError(p.preamble.line, fmt.Errorf("this line gives the size %s, but no rows follow it", p.preamble.size))
	} else if p.preamble.language != nil && p.preamble.line > 0 {
		p.emitError(p.preamble.line, errors.New("this line gives a language, but no rows follow it"))
	}
}
