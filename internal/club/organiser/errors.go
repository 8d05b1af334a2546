package organiser

import "fmt"

// NoNextRoundError says that the last round has begun. Manifest is the path of the file in which to add a round.
type NoNextRoundError struct{ Manifest string }

func (*NoNextRoundError) Error() string { return "the last round has begun, so there is no next one" }

// TablesFixedError says that the seating cannot change in a round that has begun, or in an earlier one.
type TablesFixedError struct {
	// Begun is the latest round that has begun, and IsLast says that no round follows it.
	Begun    int
	IsLast   bool
	Manifest string
}

func (e *TablesFixedError) Error() string {
	return fmt.Sprintf("round %d has lists or totals already, so the tables up to it cannot change", e.Begun)
}

// AlreadyPairedWarning says that a Swiss round was paired by standings that may now be out of date.
type AlreadyPairedWarning struct {
	Dir   string
	Round int
}

func (w *AlreadyPairedWarning) Error() string {
	return fmt.Sprintf("round %d keeps its tables", w.Round)
}

// AllTablesWarning says that one shaken board was entered for several tables.
type AllTablesWarning struct{ Tables int }

func (w *AllTablesWarning) Error() string {
	return fmt.Sprintf("this is the board of all %d tables", w.Tables)
}
