// Package boards reads boards in the many forms in which people type and save them. Ambiguous input gets a note or an
// error, so that nothing is guessed silently.
//
// Each line of input goes through these steps:
//
//	parser.go    tells codes, JSON, comments, sizes and borders from lines of tiles
//	split.go     removes decoration from a line of tiles and splits it into tokens
//	special.go   does the same for a line with marks or special tiles
//	row.go       turns tokens into tiles, leaving open whether "qu" is one tile or two
//	block.go     decides which lines belong to the same board
//	assemble.go  builds the board from those lines, or explains why it cannot
package boards

import (
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/rules"
	"gobble/internal/input/imagefile"
	"gobble/internal/input/textfile"
)

// Languages finds the languages that boards name.
type Languages interface {
	Language(code string) (*language.Language, error)
	// WithLetter returns the code of a language that has a letter, or "".
	WithLetter(r rune) string
}

// Entry is one board from a source, or the error that was found in its place.
type Entry struct {
	Board board.Board
	File  string
	// Line is the line on which the board starts, or the line of the error.
	Line int
	Err  error
}

// LocatedError returns the entry's error with its file and line, or nil.
func (e Entry) LocatedError() error {
	if e.Err == nil {
		return nil
	}
	return &textfile.Error{File: e.File, Line: e.Line, Err: e.Err}
}

// Reader reads boards in any notation. Use one Reader for all the sources of a command.
type Reader struct {
	Languages Languages
	// Language is used for boards that do not name a language.
	Language *language.Language
	// LanguageReason, if set, makes a board in any other language an error. It is the end of that error's message, such
	// as "the tournament is in English".
	LanguageReason string
	// Size, if not zero, is the size of every board that is not written as a code.
	Size board.Size
	// PlainQ makes a typed Q a Q alone, and not the Qu tile.
	PlainQ bool
	// Converse is for input from a program that waits for an answer to each line. If a pipe goes quiet after a single
	// line, that line is answered without waiting for more rows.
	Converse bool

	// Rules may be nil. If they score by length, a board with marks gives a note, unless KeepsMarks is set.
	Rules      *rules.Rules
	KeepsMarks bool
	// Explain, if set, adds advice to each error and note.
	Explain func(error) error

	// Files opens the files that are passed to ReadAll.
	Files textfile.Opener
	// AskPerson is set if standard input is a terminal. It is then called to read standard input.
	AskPerson func(textfile.Source)
	// Picture, if set, is called to read a source that is a picture.
	Picture func(textfile.Source) (board.Board, error)
	// Emit is called with each board in order. It returns false to stop the reading.
	Emit func(Entry) bool
	// Pause, if set, is called before waiting for input.
	Pause func()

	noteCounts map[string]int
	tileBuffer []language.Tile
}

// Read reads a source to its end. Errors are passed to Emit, like boards.
func (r *Reader) Read(source textfile.Source) {
	p := r.newParser(source)
	r.pause()
	head, reader, err := textfile.Peek(source.Reader)
	switch p.source.Reader = reader; {
	case err != nil:
		p.emitError(0, err)
	case r.Picture != nil && imagefile.Starts(head):
		b, err := r.Picture(p.source)
		r.Emit(Entry{Board: b, File: source.Name, Err: err})
	default:
		p.read(func() {})
	}
}

func (p *parser) read(beforeLine func()) {
	lines := textfile.NewLines(p.source)
	lines.AroundRead = p.waitForInput
	for !p.stopped {
		beforeLine()
		text, err := lines.Next()
		if err == nil {
			p.readLine(text, lines.Number())
			continue
		}
		p.finish()
		var textErr *textfile.Error
		if !errors.As(err, &textErr) {
			return
		}
		p.emitError(textErr.Line, textErr.Err)
	}
}

// With Converse, these say how long to wait for the next line. A line of nine plain tiles is nearly always a board, so
// the wait is short. Any other line may be a title or a first row.
const (
	waitAfterNine = 10 * time.Millisecond
	waitAfterRow  = 250 * time.Millisecond
)

// waitForInput calls read, which may block. It first lets the caller answer the boards so far. With Converse, it also
// ends the current board if no input arrives in time.
func (p *parser) waitForInput(read func(), midLine bool) {
	p.pause()
	held := len(p.block)
	hasUnansweredLine := held == 1 || (held == 0 && (p.preamble.line > 0 || p.json.text.Len() > 0))
	if !p.Converse || !hasUnansweredLine || p.interactive || midLine || p.fromFile {
		read()
		return
	}
	wait := waitAfterRow
	if held == 1 && p.block[0].role == boardOrTitle && !p.block[0].style.capitalised {
		wait = waitAfterNine
	}
	done := make(chan struct{})
	timer := time.AfterFunc(wait, func() {
		p.finish()
		p.pause()
		close(done)
	})
	read()
	if !timer.Stop() {
		<-done
	}
}

func (r *Reader) explain(err error) error {
	if r.Explain == nil {
		return err
	}
	return r.Explain(err)
}

func (r *Reader) pause() {
	if r.Pause != nil {
		r.Pause()
	}
}

// allocateTiles returns an empty slice with room for a board's tiles. The slices are cut from one large buffer, because
// a separate allocation would take a good part of the time that it takes to solve the board.
func (r *Reader) allocateTiles(tiles int) []language.Tile {
	const blockTiles = 8192
	if tiles > len(r.tileBuffer) {
		r.tileBuffer = make([]language.Tile, max(tiles, blockTiles))
	}
	allocated := r.tileBuffer[:0:tiles]
	r.tileBuffer = r.tileBuffer[tiles:]
	return allocated
}

// cutCode splits text that looks like a board code into its language code and its rows. It does not validate them.
func cutCode(text string) (code, rows string, ok bool) {
	code, rows, ok = strings.Cut(text, ":")
	base, region, _ := strings.Cut(code, "-")
	notAlphanumeric := func(r rune) bool { return (r|0x20 < 'a' || r|0x20 > 'z') && (r < '0' || r > '9') }
	isLanguageCode := len(base) >= 2 && len(base) <= 3 && !strings.ContainsAny(base, "0123456789") &&
		!strings.ContainsFunc(base, notAlphanumeric) && !strings.ContainsFunc(region, notAlphanumeric)
	if !ok || !isLanguageCode || rows == "" || rows[0] == ' ' || rows[0] == '\t' {
		return "", "", false
	}
	return code, rows, true
}

// parseCode reads a board code.
func (r *Reader) parseCode(code, rows string) (board.Board, error) {
	lang, err := r.languageFor(code)
	if err != nil {
		return board.Board{}, err
	}
	return board.ParseRows(lang, rows, r.allocateTiles(min(utf8.RuneCountInString(rows), board.MaxTiles)))
}

// languageFor returns the language that a board names, and fails if LanguageReason rules it out.
func (r *Reader) languageFor(code string) (*language.Language, error) {
	if code == r.Language.Code {
		return r.Language, nil
	}
	lang, err := r.Languages.Language(strings.ToLower(code))
	if err == nil && r.LanguageReason != "" && lang != r.Language {
		err = fmt.Errorf("the board is in %s, but %s", lang.Name, r.LanguageReason)
	}
	return lang, err
}
