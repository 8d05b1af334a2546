package pages

import (
	"gobble/internal/game/board"
	"gobble/internal/output/canvas"
	"gobble/internal/words/puzzle"
)

// wrapCode lays out a board's code. It shrinks the code to fit on one line, and wraps it only at the smallest size.
func wrapCode(fonts *canvas.Fonts, b board.Board, size, width float64) canvas.Paragraph {
	// A smaller code would be too hard to read and type in.
	const minSize = 5.5
	return fonts.WrapToFit(canvas.Mono.At(size), minSize, 1, width, b.Code())
}

// longCodes lists the codes that are printed on pages of their own at the end of the document.
type longCodes struct {
	// title is the heading of those pages, in the language of the first board.
	title string
	codes []namedCode
	seen  map[namedCode]bool
}

type namedCode struct{ name, code string }

func (l *longCodes) add(p puzzle.Puzzle) {
	if l.seen == nil {
		l.title, l.seen = p.Wording().Codes, map[namedCode]bool{}
	}
	if code := (namedCode{nameOf(p), p.Board.Code()}); !l.seen[code] {
		l.codes, l.seen[code] = append(l.codes, code), true
	}
}

// codeCaption lays out the code to print under a board. If the code takes more than maxLines, the caption says that the
// code is at the end of the document. Books and blank boards have no caption.
func (d *Document) codeCaption(p puzzle.Puzzle, size, width float64, maxLines int) canvas.Paragraph {
	if p.Board.IsBlank() || d.design.Layout == Book {
		return canvas.Paragraph{}
	}
	fonts := d.context.Fonts()
	if code := wrapCode(fonts, p.Board, size, width); len(code.Lines) <= maxLines {
		return code
	}
	d.longCodes.add(p)
	return fonts.Wrap(canvas.Regular.At(size).In(canvas.DarkGrey), width, p.Wording().CodeIsAtEnd)
}

// addLongCodes adds the pages for the codes that did not fit beside their boards.
func (d *Document) addLongCodes() {
	if len(d.longCodes.codes) == 0 {
		return
	}
	f := d.newFlow(d.longCodes.title, d.design.Title)
	for _, long := range d.longCodes.codes {
		f.makeRoom(50)
		f.FitText(f.rest.X, f.take(18).Y+11, f.rest.W, canvas.Left, canvas.Bold.At(12), long.name)
		code := f.Wrap(canvas.Mono.At(7), f.rest.W, long.code)
		for _, line := range code.Lines {
			f.makeRoom(code.LineHeight())
			f.Text(f.rest.X, code.BaselineFor(f.take(code.LineHeight()).MidY()), canvas.Left, code.Style, line)
		}
		f.take(14)
	}
	d.longCodes = longCodes{}
}
