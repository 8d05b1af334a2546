package pdf

import "fmt"

// Bookmark is an entry in the outline that a viewer shows beside the pages.
type Bookmark struct {
	Title string
	// Page counts from 1.
	Page     int
	Children []Bookmark
}

// writeOutline writes the bookmarks, and returns the entries that add them to the catalog.
func (w *Writer) writeOutline(bookmarks []Bookmark) string {
	if len(bookmarks) == 0 {
		return ""
	}
	root := w.file.reserve()
	w.file.put(root, "/Type/Outlines/Count %d%s", len(bookmarks), w.writeBookmarks(root, bookmarks))
	return fmt.Sprintf("/Outlines %s/PageMode/UseOutlines", root)
}

// writeBookmarks writes some bookmarks as a linked list, and returns the entries that link their parent to them.
func (w *Writer) writeBookmarks(parent object, bookmarks []Bookmark) string {
	objects := make([]object, len(bookmarks))
	for i := range objects {
		objects[i] = w.file.reserve()
	}
	for i, bookmark := range bookmarks {
		links := ""
		if i > 0 {
			links += "/Prev " + objects[i-1].String()
		}
		if i+1 < len(objects) {
			links += "/Next " + objects[i+1].String()
		}
		if children := bookmark.Children; len(children) > 0 {
			// A negative count means that the children are hidden until the bookmark is opened.
			links += fmt.Sprintf("/Count -%d%s", len(children), w.writeBookmarks(objects[i], children))
		}
		w.file.put(objects[i], "/Title<FEFF%s>/Parent %s/Dest[%s/Fit]%s",
			utf16Hex(bookmark.Title), parent, w.pages[bookmark.Page-1], links)
	}
	return fmt.Sprintf("/First %s/Last %s", objects[0], objects[len(objects)-1])
}
