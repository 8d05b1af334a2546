package pages

import "gobble/internal/output/canvas"

// flow places content from the top of a page downwards, and continues on new pages under the same heading.
type flow struct {
	*page
	document *Document
	// rest is the free area of the current page, and full is what was free when the page was started.
	rest, full      canvas.Rect
	title, subtitle string
}

func (d *Document) newFlow(title, subtitle string) *flow {
	f := &flow{document: d, title: title, subtitle: subtitle}
	f.startPage()
	return f
}

func (f *flow) startPage() {
	f.page = f.document.newPage()
	f.rest = f.heading(f.document.body(), canvas.CleanText(f.title), f.subtitle, "")
	f.take(14)
	f.full = f.rest
}

func (f *flow) pageIsEmpty() bool { return f.rest == f.full }

// take uses up some height, and returns the strip of the page that it covers.
func (f *flow) take(height float64) canvas.Rect {
	strip := canvas.NewRect(f.rest.X, f.rest.Y, f.rest.W, height)
	f.rest = f.rest.Below(strip.Bottom())
	return strip
}

// makeRoom starts a new page if height does not fit on the current one, unless the current page is still empty.
func (f *flow) makeRoom(height float64) (startedPage bool) {
	if height <= f.rest.H || f.pageIsEmpty() {
		return false
	}
	f.startPage()
	return true
}
