package options

import (
	"gobble/internal/base/phrase"
	"gobble/internal/cli/advice"
	"gobble/internal/cli/app"
	"gobble/internal/config"
	"gobble/internal/game/board"
	"gobble/internal/input/boards"
	"gobble/internal/input/imagefile"
	"gobble/internal/input/photo"
	"gobble/internal/input/textfile"
	"gobble/internal/output/report"
	"gobble/internal/system/console"
)

// readPicture reads the board in a picture and says what it read.
// At a terminal, it asks about each doubtful tile.
func readPicture(a *app.App, reader *boards.Reader, source textfile.Source, quiet bool) (board.Board, error) {
	pixels, err := imagefile.Read(source.Reader, photo.Side)
	if err != nil {
		return board.Board{}, err
	}
	scoring := *reader.Rules
	reading, err := photo.Read(pixels, photo.Options{Language: reader.Language, Size: reader.Size, Rules: scoring})
	if err != nil {
		return board.Board{}, advice.Explain(err)
	}
	b := reading.Board
	if reading.MoreBoards {
		source.Notef(0, "the picture has more than one board, and only one is read; crop it to the one that you want")
	}
	if reading.HasBadges && !scoring.ByValue() {
		source.Notef(0, "the tiles have bonuses, which the %s rules ignore; to count them, %s",
			scoring.Name, config.ValueRulesAdvice)
	}
	if b.Rows != b.Cols && reader.Size != b.Size {
		source.Notef(0, "this is read as a board of %d rows by %d; if a part is cut off, take the picture again",
			b.Rows, b.Cols)
	}
	if len(reading.Doubts) == 0 {
		source.Notef(0, "read as %s", b)
		return b, nil
	}
	if !quiet {
		a.Say(report.DrawUnsure(a.Style(a.Err), b))
	}
	if !quiet && console.IsTerminal(a.In) && console.IsTerminal(a.Out) && console.IsTerminal(a.Err) {
		b = askAboutDoubts(a, reading)
		source.Notef(0, "read as %s", b)
		return b, nil
	}
	var doubts []string
	for _, doubt := range reading.Doubts {
		doubts = append(doubts, describe(a, b, doubt))
	}
	source.Notef(0, "unsure of %s. To correct a tile, edit this code and give it in place of the picture: %s",
		phrase.JoinAnd(doubts), b)
	return b, nil
}
