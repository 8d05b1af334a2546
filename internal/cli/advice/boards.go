package advice

import (
	"fmt"
	"strconv"

	"gobble/internal/config"
	"gobble/internal/game/board"
	"gobble/internal/input/boards"
	"gobble/internal/input/photo"
)

func boardRules() []rule {
	return []rule{forType(unclearSize), forType(otherLanguage), forType(ignoredMarks), forType(pictureSize)}
}

func pictureSize(e *photo.SizeError) string {
	if e.Given == (board.Size{}) {
		return e.Error() + ", or give its --size"
	}
	return fmt.Sprintf("%v, but --size is %s; leave the flag out", e, e.Given)
}

func unclearSize(e *boards.SizeError) string {
	size := e.Size.String()
	if e.Doubt == boards.MaybeOneBoard && e.Size.Rows == e.Size.Cols {
		size = strconv.Itoa(e.Size.Rows)
	}
	return e.Text + map[boards.Doubt]string{
		boards.GuessedSize:     "; pass --size " + size + " to confirm it, or another --size if it is several boards",
		boards.MaybeOneBoard:   "; if they are one, pass --size " + size,
		boards.MaybeManyBoards: "; if these lines are many boards, give their size with --size",
		boards.NotSquare:       "; check it, or give its shape with --size, such as --size 3x4",
		boards.SkippedTitle:    "; if it is a row, check it and give the size with --size",
		boards.SkippedComment:  "; if it is a row, give the size with --size",
		boards.OtherSize:       ", but --size says " + size,
	}[e.Doubt]
}

func otherLanguage(e *boards.OtherLanguageError) string {
	return fmt.Sprintf("%v; try --lang %s, or a code that starts with %q", e, e.Code, e.Code+":")
}

func ignoredMarks(e *boards.IgnoredMarksError) string {
	return e.Error() + "; to count them, " + config.ValueRulesAdvice
}
