package boards

import (
	"slices"

	"gobble/internal/game/board"
	"gobble/internal/input/textfile"
)

// This file finds the lines of a block that are not rows: titles, comments, and lines that are unrelated to each other.

func (p *parser) noteTitle(l line) {
	p.noteSize(l.number, SkippedTitle, board.Size{}, "%s is read as a title", textfile.Excerpt(l.text))
}

// withoutComments removes the lines that start with #, except lines that the board needs as rows. In those, the # is a
// blocked cell.
func (p *parser) withoutComments(lines []line) []line {
	plain := slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return l.startsWithHash })
	if _, complete := p.sizeOf(lines); complete || len(plain) == len(lines) {
		return lines
	}
	size, complete := p.sizeOf(plain)
	return slices.DeleteFunc(lines, func(l line) bool {
		if l.startsWithHash && l.tiles.fits(size.Cols) && complete {
			p.noteSize(l.number, SkippedComment, board.Size{}, "%s is read as a comment", textfile.Excerpt(l.text))
		}
		return l.startsWithHash && (complete || len(plain) == 0 || !l.tiles.fits(size.Cols))
	})
}

// firstLineDiffers reports whether the first line is written in another style than the last line, or is set apart by an
// empty line.
func firstLineDiffers(lines []line) bool {
	last := lines[len(lines)-1]
	return lines[0].style != last.style || (lines[1].emptyLinesAbove > 0 && last.emptyLinesAbove == 0)
}

// countTitles returns how many lines at the top of a block are titles. A line is a title if the lines below it make a
// complete board, or if it differs from a row by more than a typing error would.
func (p *parser) countTitles(lines []line) (count int) {
	if _, complete := p.sizeOf(lines); complete || !p.allowsTitles() {
		return 0
	}
	for ; count < maxTitles && count < len(lines)-2; count++ {
		title, rest := lines[count], lines[count+1:]
		size, complete := p.sizeOf(rest)
		difference, differs := title.distanceFrom(size.Cols), firstLineDiffers(lines[count:])
		if complete && (p.hasSize() || size.Rows >= smallestSide) && (differs || difference > 0) {
			return count + 1
		}
		isTypo := !title.style.prose && (difference == 1 || (!differs && !p.hasSize()))
		isRowWithRemark := title.remark() != "" && !title.style.capitalised
		endsInProse := rest[len(rest)-1].style.prose && !p.hasSize()
		if difference == 0 || isTypo || isRowWithRemark || endsInProse || isTopRowWithHoles(lines[count:]) {
			break
		}
	}
	return count
}

// areUnrelated reports whether each line is a separate board, title or mistake, and not a row of one board.
func (p *parser) areUnrelated(lines []line) bool {
	rows := slices.DeleteFunc(slices.Clone(lines), func(l line) bool {
		// Directly below a one-line board, a long line is probably another such board with a typing error.
		isLong := p.streak.boards > 0 && l.tiles.width() > min(2*len(lines)+1, nine-2)
		return l.role != rowOrTitle || l.style.prose || l.hasSlashes || isLong
	})
	_, complete := p.sizeOf(lines)
	return len(lines) == 1 || (!complete && 2*len(rows) <= len(lines))
}
