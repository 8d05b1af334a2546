package pages

import (
	"gobble/internal/output/canvas"
	"gobble/internal/output/canvas/pdf"
	"gobble/internal/words/puzzle"
)

// bookmark adds a bookmark for the latest page, unless it would repeat the one before it. At depth 1 it goes under the
// latest bookmark of depth 0, if there is one.
func (d *Document) bookmark(depth int, title string) {
	list := &d.bookmarks
	if depth > 0 && len(*list) > 0 {
		list = &(*list)[len(*list)-1].Children
	}
	if title = canvas.CleanText(title); len(*list) == 0 || (*list)[len(*list)-1].Title != title {
		*list = append(*list, pdf.Bookmark{Title: title, Page: d.Pages()})
	}
}

// bookmarkPuzzle marks the page on which a topic or a day starts, and under a topic each pupil's sheet.
func (d *Document) bookmarkPuzzle(p puzzle.Puzzle) {
	switch {
	case p.Topic > 0 && p.Title != "":
		if d.bookmark(0, p.FullTitle()); p.Player != "" {
			d.bookmark(1, p.Player)
		}
	case p.Player != "":
		d.bookmark(0, p.Player)
	case p.Topic > 0 || p.Date != "":
		d.bookmark(0, nameOf(p))
	}
}
