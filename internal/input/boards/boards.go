// Package boards reads boards as people type and save them.
//
// What is ambiguous gets a note or a refusal; nothing is guessed in silence.
package boards

import (
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/input/imagefile"
	"gobble/internal/input/textfile"
)

// Languages finds the languages that boards name.
type Languages interface {
	Language(code string) (*language.Language, error)
	// WithLetter returns the code of a language that has a letter, or "".
	WithLetter(r rune) string
}

// Entry is one board of a source, or the fault that stands in its place.
type Entry struct {
	Board board.Board
	File  string
	// Line is where the board starts, or where its fault is.
	Line int
	Err  error
}

// Fault returns the entry's error with its place, or nil.
func (e Entry) Fault() error {
	if e.Err == nil {
		return nil
	}
	return &textfile.Error{File: e.File, Line: e.Line, Err: e.Err}
}

// Reader reads boards in any notation. One serves all the sources of a run.
type Reader struct {
	Languages Languages
	// Language is that of boards that name none. With LanguageReason, it is that of all boards.
	Language *language.Language
	// LanguageReason is "", or ends the sentence that refuses a board in another language: "the tournament is in English".
	LanguageReason string
	// Size, unless it is zero, is the size of every board that is not a code.
	Size   board.Size
	PlainQ bool
	// Converse is for a program that waits for an answer to each line: when a
	// pipe falls silent after a lone line, that line is answered by itself.
	Converse bool

	// Files opens what ReadAll names. AskPerson, if set, takes over standard input, as that is a terminal.
	Files     textfile.Opener
	AskPerson func(textfile.Source)
	// Picture, if set, reads a source that is one.
	Picture func(textfile.Source) (board.Board, error)
	// Emit is given each board in order. It returns false to stop the reading.
	Emit func(Entry) bool
	// Pause, if set, is called before waiting for input.
	Pause func()

	notes map[string]int
	tiles []language.Tile
}

// Read reads a source to its end. Every fault goes to Emit.
func (r *Reader) Read(source textfile.Source) {
	p := r.newParser(source)
	r.pause()
	head, whole, err := textfile.Peek(source.Reader)
	switch p.source.Reader = whole; {
	case err != nil:
		p.refuse(0, err)
	case r.Picture != nil && imagefile.Starts(head):
		b, err := r.Picture(p.source)
		r.Emit(Entry{Board: b, File: source.Name, Err: err})
	default:
		p.read(func() {})
	}
}

func (p *parser) read(beforeLine func()) {
	lines := textfile.NewLines(p.source)
	lines.AroundRead = p.await
	for !p.stopped {
		beforeLine()
		text, err := lines.Next()
		if err == nil {
			p.feed(text, lines.Number())
			continue
		}
		p.finish()
		var fault *textfile.Error
		if !errors.As(err, &fault) {
			return
		}
		p.refuse(fault.Line, fault.Err)
	}
}

// How long a conversing program is given to send what follows a line. Nine
// plain tiles are nearly always a board; anything else may be a title or a first row.
const (
	waitAfterNine = 10 * time.Millisecond
	waitAfterRow  = 250 * time.Millisecond
)

// await runs a read that may block, first handing over all that can be answered.
func (p *parser) await(read func(), midLine bool) {
	p.pause()
	held := len(p.block)
	owesAnswer := held == 1 || (held == 0 && (p.next.line > 0 || p.json.text.Len() > 0))
	if !p.Converse || !owesAnswer || p.typing || midLine || p.fromFile {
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

func (r *Reader) pause() {
	if r.Pause != nil {
		r.Pause()
	}
}

// room returns empty memory for a board's tiles. Boards are cut from a large
// block, because an allocation for each would cost a good part of solving it.
func (r *Reader) room(tiles int) []language.Tile {
	const blockTiles = 8192
	if tiles > len(r.tiles) {
		r.tiles = make([]language.Tile, max(tiles, blockTiles))
	}
	room := r.tiles[:0:tiles]
	r.tiles = r.tiles[tiles:]
	return room
}

// cutCode splits what has the form of a board code, whether or not it is a good one.
func cutCode(text string) (code, rows string, ok bool) {
	code, rows, ok = strings.Cut(text, ":")
	base, region, _ := strings.Cut(code, "-")
	notSmall := func(r rune) bool { return (r|0x20 < 'a' || r|0x20 > 'z') && (r < '0' || r > '9') }
	if !ok || len(base) < 2 || len(base) > 3 || strings.ContainsFunc(base, notSmall) || strings.ContainsFunc(region, notSmall) ||
		strings.ContainsAny(base, "0123456789") || rows == "" || rows[0] == ' ' || rows[0] == '\t' {
		return "", "", false
	}
	return code, rows, true
}

// parseCode reads a board code.
func (r *Reader) parseCode(code, rows string) (board.Board, error) {
	lang, err := r.named(code)
	if err != nil {
		return board.Board{}, err
	}
	return board.ParseRows(lang, rows, r.room(min(utf8.RuneCountInString(rows), board.MaxTiles)))
}

// named returns the language that a board says it is in.
func (r *Reader) named(code string) (*language.Language, error) {
	if code == r.Language.Code {
		return r.Language, nil
	}
	lang, err := r.Languages.Language(strings.ToLower(code))
	if err == nil && r.LanguageReason != "" && lang != r.Language {
		err = fmt.Errorf("the board is in %s, but %s", lang.Name, r.LanguageReason)
	}
	return lang, err
}
