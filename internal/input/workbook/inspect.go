package workbook

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// This file makes one pass over a workbook's XML before excelize opens it. The row iterator of excelize silently
// ends a tab at broken XML, and it does not tell which columns are hidden or which formulas have no saved value.
// The calls that do tell load a whole tab into memory.

// maxLoadedElements limits the XML elements outside the tabs' rows, such as shared strings and styles, which
// excelize holds in memory. It leaves room for a million different strings.
const maxLoadedElements = 2_500_000

// tabDetails is what the row iterator does not report about a tab.
type tabDetails struct {
	// hiddenColumns is indexed from 0.
	hiddenColumns map[int]bool
	// unsavedFormula is the first cell, such as "B2", whose formula has no value. Scripts write such cells.
	unsavedFormula string
}

// inspection gathers facts from all the XML files, or parts, in a workbook.
type inspection struct {
	// A tab's name leads to an ID, the ID to the name of a part, and that name to the details.
	ids, parts map[string]string
	details    map[string]tabDetails
	elements   int
	// longestString is the size of the longest shared string, and mostUses is the most cells in one row that use a
	// shared string. excelize copies the string for each cell, so one row can take the product of the two in memory.
	longestString, mostUses int
}

// inspect checks that a workbook is well formed and within the limits, and returns the details of each tab by name.
func inspect(data []byte) (map[string]tabDetails, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errors.New("this is a workbook or an archive that is damaged or cut short; save it again")
	}
	parts := slices.DeleteFunc(slices.Clone(archive.File), func(part *zip.File) bool {
		return !strings.HasSuffix(part.Name, ".xml") && !strings.HasSuffix(part.Name, ".rels")
	})
	if !slices.ContainsFunc(parts, func(part *zip.File) bool { return part.Name == "xl/workbook.xml" }) {
		return nil, ErrNotWorkbook
	}
	if !fitIn(parts, MaxBytes) || !fitIn(archive.File, maxBytesWithPictures) {
		return nil, errTooLarge
	}
	found := inspection{ids: map[string]string{}, parts: map[string]string{}, details: map[string]tabDetails{}}
	for _, part := range parts {
		if !strings.HasPrefix(part.Name, "xl/") {
			continue
		}
		if err := found.readPart(part); err != nil {
			return nil, damaged(err)
		}
		if found.elements > maxLoadedElements || found.longestString > MaxBytes/max(found.mostUses, 1) {
			return nil, errTooLarge
		}
	}
	byName := map[string]tabDetails{}
	for name, id := range found.ids {
		byName[name] = found.details[found.parts[id]]
	}
	return byName, nil
}

// fitIn reports whether some parts unpack to at most room bytes together.
func fitIn(parts []*zip.File, room uint64) bool {
	for _, part := range parts {
		// The stated size can be trusted, because the zip reader stops a part that runs past it.
		if part.UncompressedSize64 > room {
			return false
		}
		room -= part.UncompressedSize64
	}
	return true
}

func (in *inspection) readPart(part *zip.File) error {
	file, err := part.Open()
	if err != nil {
		return err
	}
	defer file.Close()
	var (
		details tabDetails
		formula formulaWatcher
		// These count the bytes of the current shared string, and the uses of shared strings in the current row.
		stringSize, uses int
	)
	isTab := strings.HasPrefix(part.Name, "xl/worksheets/")
	for decoder := xml.NewDecoder(file); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			in.details[path.Base(part.Name)] = details
			return nil
		} else if err != nil {
			return err
		}
		if formula.endsWithoutValue(token) {
			details.unsavedFormula = cmp.Or(details.unsavedFormula, formula.cell)
		}
		if text, ok := token.(xml.CharData); ok && !isTab {
			stringSize += len(text)
		}
		if end, ok := token.(xml.EndElement); ok && end.Name.Local == "si" {
			in.longestString, stringSize = max(in.longestString, stringSize), 0
		}
		element, ok := token.(xml.StartElement)
		if ok && !isTab {
			in.elements++
		}
		switch name := element.Name.Local; {
		case name == "sheet" && part.Name == "xl/workbook.xml":
			in.ids[attribute(element, "name")] = attribute(element, "id")
		case name == "Relationship" && part.Name == "xl/_rels/workbook.xml.rels":
			in.parts[attribute(element, "Id")] = path.Base(attribute(element, "Target"))
		case name == "row":
			uses = 0
		case name == "c" && attribute(element, "t") == "s":
			if uses++; uses > excelize.MaxColumns {
				return errors.New("a row has more cells than a sheet can have")
			}
			in.mostUses = max(in.mostUses, uses)
		case name == "col":
			in.elements += details.addColumns(element)
		}
	}
}

// addColumns records a range of columns if it is hidden, and returns how many columns it recorded.
func (d *tabDetails) addColumns(element xml.StartElement) (count int) {
	if hidden, _ := strconv.ParseBool(attribute(element, "hidden")); !hidden {
		return 0
	}
	if d.hiddenColumns == nil {
		d.hiddenColumns = map[int]bool{}
	}
	first, _ := strconv.Atoi(attribute(element, "min"))
	last, _ := strconv.Atoi(attribute(element, "max"))
	// Ranges do not overlap, so a column that is recorded already ends the loop.
	for column := max(first, 1) - 1; column < min(last, excelize.MaxColumns) && !d.hiddenColumns[column]; column++ {
		d.hiddenColumns[column] = true
		count++
	}
	return count
}

// formulaWatcher follows the tokens of a tab to find a cell <c> that has a formula <f> but no value <v>.
type formulaWatcher struct {
	cell, element string
	awaitsValue   bool
}

func (w *formulaWatcher) endsWithoutValue(token xml.Token) bool {
	switch token := token.(type) {
	case xml.StartElement:
		if w.element = token.Name.Local; w.element == "c" {
			w.cell, w.awaitsValue = attribute(token, "r"), false
			if attribute(token, "t") == "str" { // the value of a text formula may rightly be empty
				w.cell = ""
			}
		}
		w.awaitsValue = w.awaitsValue || w.element == "f"
	case xml.CharData:
		w.awaitsValue = w.awaitsValue && w.element != "v"
	case xml.EndElement:
		return token.Name.Local == "c" && w.awaitsValue && w.cell != ""
	}
	return false
}

func attribute(element xml.StartElement, name string) string {
	for _, attr := range element.Attr {
		if attr.Name.Local == name {
			return attr.Value
		}
	}
	return ""
}
