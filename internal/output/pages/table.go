package pages

import (
	"slices"
	"strings"
)

// Table is rows of text under a title, which the caller words in its own language.
type Table struct {
	Title  string
	Header []string
	// Align has an 'l', a 'c' or an 'r' for each column, and so gives their number.
	Align string
	// Rows may have empty or missing cells, to be filled in by hand.
	Rows [][]string
}

const (
	tableRowHeight = 21
	cellSize       = 10.5
	cellPadding    = 7
)

// AddTables adds tables, one under another, on as many pages as they need. A
// table repeats its title and header on each page. The pages are headed by the
// document's title, or without one, by heading.
func (d *Document) AddTables(heading string, tables ...Table) {
	if len(tables) == 0 {
		return
	}
	if d.design.Title == "" {
		d.newFlow(heading, "").tables(tables)
	} else {
		d.newFlow(d.design.Title, heading).tables(tables)
	}
}

func (f *flow) tables(tables []Table) {
	const titleHeight, fewRows = 24, 3
	for _, table := range tables {
		widths, size := f.columnWidths(table, f.rest.w)
		open := func() {
			if table.Title != "" {
				f.fitted(f.rest.x, f.take(titleHeight).y+14, f.rest.w, left, style{bold, 14, ink}, clip(table.Title))
			}
			strip := f.take(tableRowHeight)
			f.box(strip, 4, tint, pen{})
			f.tableRow(strip, widths, table.Align, style{bold, size, ink}, table.Header)
		}
		// A short table is kept whole.
		height := titleHeight + tableRowHeight*float64(1+len(table.Rows))
		if height > f.full.h/2 {
			height = titleHeight + tableRowHeight*(1+fewRows)
		}
		f.need(height)
		open()
		for _, row := range table.Rows {
			if f.need(tableRowHeight) {
				open()
			}
			strip := f.take(tableRowHeight)
			f.tableRow(strip, widths, table.Align, style{regular, size, ink}, row)
			f.line(strip.x, strip.bottom(), strip.right(), strip.bottom(), pen{0.5, ruling})
		}
		f.take(sectionGap)
	}
}

// columnWidths shares a width out among the columns. A crowded table is set
// smaller, and then its widest columns give way.
func (m *metrics) columnWidths(table Table, width float64) (widths []float64, size float64) {
	const leastSize = 7
	widths = make([]float64, len(table.Align))
	total := 0.0
	for i := range widths {
		for _, row := range slices.Concat([][]string{table.Header}, table.Rows) {
			if i < len(row) {
				widths[i] = max(widths[i], m.width(style{face: bold, size: cellSize}, clip(row[i])))
			}
		}
		widths[i] += 2 * cellPadding
		total += widths[i]
	}
	scale := min(max(width/total, leastSize/cellSize), 1)
	// Spare room goes mostly to columns of names, which are set to the left.
	const nameShare = 4
	spare := max(width-total, 0) / float64(len(widths)+(nameShare-1)*strings.Count(table.Align, "l"))
	for i := range widths {
		widths[i] = widths[i]*scale + spare
		if table.Align[i] == 'l' {
			widths[i] += (nameShare - 1) * spare
		}
	}
	for i, natural := range slices.Sorted(slices.Values(widths)) {
		if share := width / float64(len(widths)-i); natural > share {
			for k := range widths {
				widths[k] = min(widths[k], share)
			}
			break
		}
		width -= natural
	}
	return widths, cellSize * scale
}

func (c *canvas) tableRow(strip rect, widths []float64, aligns string, s style, cells []string) {
	for i, cell := range cells[:min(len(cells), len(widths))] {
		anchor, padding := left, min(cellPadding*s.size/cellSize, widths[i]/5)
		switch aligns[i] {
		case 'c':
			anchor = centre
		case 'r':
			anchor = right
		}
		room := widths[i] - 2*padding
		c.fitted(strip.x+padding+room*float64(anchor), s.centredOn(strip.midY()), room, anchor, s, clip(cell))
		strip.x += widths[i]
	}
}
