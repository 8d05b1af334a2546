package canvas

// Rect is an area of a page. X and Y are its top left corner, and W and H are its width and height.
type Rect struct{ X, Y, W, H float64 }

// NewRect returns the area with the given top left corner and size.
func NewRect(x, y, width, height float64) Rect { return Rect{x, y, width, height} }

// Right returns the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// MidX returns the x of the centre.
func (r Rect) MidX() float64 { return r.X + r.W/2 }

// MidY returns the y of the centre.
func (r Rect) MidY() float64 { return r.Y + r.H/2 }

// Inset moves all four edges inwards. A negative distance moves them outwards.
func (r Rect) Inset(by float64) Rect { return Rect{r.X + by, r.Y + by, r.W - 2*by, r.H - 2*by} }

// Below returns the part of the area that is below y.
func (r Rect) Below(y float64) Rect { return Rect{r.X, y, r.W, r.Bottom() - y} }

// Above returns the part of the area that is above y.
func (r Rect) Above(y float64) Rect { return Rect{r.X, r.Y, r.W, y - r.Y} }

// RightOf returns the part of the area that is to the right of x.
func (r Rect) RightOf(x float64) Rect { return Rect{x, r.Y, r.Right() - x, r.H} }

// Column divides the area into count equal columns with gaps between them, and returns one of them.
func (r Rect) Column(index, count int, gap float64) Rect {
	width := (r.W - gap*float64(count-1)) / float64(count)
	return Rect{r.X + float64(index)*(width+gap), r.Y, width, r.H}
}

// Row divides the area into count equal rows with gaps between them, and returns one of them.
func (r Rect) Row(index, count int, gap float64) Rect {
	height := (r.H - gap*float64(count-1)) / float64(count)
	return Rect{r.X, r.Y + float64(index)*(height+gap), r.W, height}
}
