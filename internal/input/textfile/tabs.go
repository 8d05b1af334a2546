package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"gobble/internal/input/workbook"
)

// Tab is a whole text file, or one tab of a workbook as CSV.
type Tab struct {
	Source
	// Title is the tab's name, and "" for a text file.
	Title string
}

// Tabs returns the tabs of a workbook that are not empty. Any other source is returned as a single tab.
func Tabs(source Source) ([]Tab, error) {
	head, whole, err := Peek(source.Reader)
	if source.Reader = whole; err == nil && !workbook.Starts(head) {
		return []Tab{{Source: source}}, nil
	}
	var found []workbook.Tab
	if err == nil {
		found, err = workbook.Read(whole, func(text string) { source.Notef(0, "%s", text) })
	}
	if err != nil {
		return nil, &Error{File: source.Name, Err: err}
	}
	if len(found) == 0 {
		found = []workbook.Tab{{}}
	}
	tabs := make([]Tab, len(found))
	for i, tab := range found {
		tabs[i] = Tab{source, tab.Name}
		if tabs[i].Reader = bytes.NewReader(tab.CSV); len(found) > 1 {
			tabs[i].Name = fmt.Sprintf("%s, tab %s", source.Name, Excerpt(tab.Name))
		}
	}
	return tabs, nil
}

// firstTab returns the text of a file, or of the first tab of a workbook. It notes if there are more tabs.
func firstTab(source Source) (io.Reader, error) {
	tabs, err := Tabs(source)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	if len(tabs) > 1 {
		source.Notef(0, "only its first tab, %s, is read", Excerpt(tabs[0].Title))
	}
	return decode(tabs[0].Reader)
}
