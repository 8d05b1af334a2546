package pages

import (
	"slices"
	"strings"

	"gobble/internal/output/canvas"
)

// Table is rows of text under a title. The caller provides all the text in the right language.
type Table struct {
	Title  string
	Header []string
	// Align has one letter for each column: 'l' for left, 'c' for centre or 'r' for right.
	Align string
	// Rows may have empty or missing cells, to be filled in by hand.
	Rows [][]string
}

const (
	tableRowHeight = 21
	tableTextSize  = 10.5
	cellPadding    = 7
)

// AddTables adds tables one below another, on as many pages as they need. A table repeats its title and its header on
// each page. If the document has a title, the heading becomes the subtitle of the pages.
func (d *Document) AddTables(heading string, tables ...Table) {
	if len(tables) == 0 {
		return
	}
	title, subtitle := heading, ""
	if d.design.Title != "" {
		title, subtitle = d.design.Title, heading
	}
	f := d.newFlow(title, subtitle)
	for _, table := range tables {
		f.table(table)
	}
}

func (f *flow) table(table Table) {
	const titleHeight, minRowsOfSplitTable = 24, 3
	widths, textSize := columnWidths(f.Fonts, table, f.rest.W)
	drawHeader := func() {
		if table.Title != "" {
			title := canvas.CleanText(table.Title)
			f.FitText(f.rest.X, f.take(titleHeight).Y+14, f.rest.W, canvas.Left, canvas.Bold.At(14), title)
		}
		strip := f.take(tableRowHeight)
		f.Box(strip, 4, canvas.LightGrey, canvas.Pen{})
		f.tableRow(strip, widths, table.Align, canvas.Bold.At(textSize), table.Header)
	}
	// A table is kept on one page unless it would fill more than half of it.
	height := titleHeight + tableRowHeight*float64(1+len(table.Rows))
	if height > f.full.H/2 {
		height = titleHeight + tableRowHeight*(1+minRowsOfSplitTable)
	}
	f.makeRoom(height)
	drawHeader()
	for _, row := range table.Rows {
		if f.makeRoom(tableRowHeight) {
			drawHeader()
		}
		strip := f.take(tableRowHeight)
		f.tableRow(strip, widths, table.Align, canvas.Regular.At(textSize), row)
		f.Line(strip.X, strip.Bottom(), strip.Right(), strip.Bottom(), canvas.Grey.Pen(0.5))
	}
	f.take(sectionGap)
}

// columnWidths divides a width among the columns. A table that is too wide first gets smaller text. If it is still too
// wide, its widest columns are narrowed.
func columnWidths(fonts *canvas.Fonts, table Table, width float64) (widths []float64, textSize float64) {
	const minTextSize = 7
	widths = make([]float64, len(table.Align))
	rows, total := slices.Concat([][]string{table.Header}, table.Rows), 0.0
	for i := range widths {
		for _, row := range rows {
			if i < len(row) {
				widths[i] = max(widths[i], fonts.Width(canvas.Bold.At(tableTextSize), canvas.CleanText(row[i])))
			}
		}
		widths[i] += 2 * cellPadding
		total += widths[i]
	}
	scale := min(max(width/total, minTextSize/tableTextSize), 1)

	// Left-aligned columns hold names, so each gets four shares of any spare width while the others get one.
	const sharesForNames = 4
	spare := max(width-total, 0) / float64(len(widths)+(sharesForNames-1)*strings.Count(table.Align, "l"))
	for i := range widths {
		widths[i] = widths[i]*scale + spare
		if table.Align[i] == 'l' {
			widths[i] += (sharesForNames - 1) * spare
		}
	}

	// Starting from the narrowest, each column keeps its width until one needs more than an equal share of what is
	// left. That column and all wider ones get the equal share.
	for i, needed := range slices.Sorted(slices.Values(widths)) {
		if share := width / float64(len(widths)-i); needed > share {
			for k := range widths {
				widths[k] = min(widths[k], share)
			}
			break
		}
		width -= needed
	}
	return widths, tableTextSize * scale
}

func (p *page) tableRow(strip canvas.Rect, widths []float64, aligns string, style canvas.Style, cells []string) {
	x, baseline := strip.X, style.BaselineFor(strip.MidY())
	for i, cell := range cells[:min(len(cells), len(widths))] {
		align := canvas.Left
		switch aligns[i] {
		case 'c':
			align = canvas.Centre
		case 'r':
			align = canvas.Right
		}
		padding := min(cellPadding*style.Size/tableTextSize, widths[i]/5)
		room := widths[i] - 2*padding
		p.FitText(x+padding+room*float64(align), baseline, room, align, style, canvas.CleanText(cell))
		x += widths[i]
	}
}
