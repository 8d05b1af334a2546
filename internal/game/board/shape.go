package board

// Shape counts the features that make a path hard for a beginner to follow.
type Shape struct {
	// Backward counts the steps that go left or up.
	Diagonals, Turns, Backward int
}

// ShapeOf returns the shape of a path.
func (s Size) ShapeOf(path Path) (shape Shape) {
	var last [2]int
	for i := 1; i < len(path); i++ {
		fromRow, fromCol := s.Position(path[i-1])
		row, col := s.Position(path[i])
		step := [2]int{row - fromRow, col - fromCol}
		if step[0] != 0 && step[1] != 0 {
			shape.Diagonals++
		} else if step[0]+step[1] < 0 {
			shape.Backward++
		}
		if i > 1 && step != last {
			shape.Turns++
		}
		last = step
	}
	return shape
}

// Effort returns a number by which shapes can be sorted. An easier shape has a lower number.
func (s Shape) Effort() int { return 4*s.Diagonals + 2*s.Turns + s.Backward }
