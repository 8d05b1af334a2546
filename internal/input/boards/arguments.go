package boards

import (
	"cmp"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gobble/internal/game/board"
	"gobble/internal/input/textfile"
)

var extension = textfile.LazyPattern(`.\.[A-Za-z][A-Za-z0-9]{1,4}$`)

// IsFile reports whether an argument is meant as a file name and not as a board. The file need not exist, because a
// mistyped file name must never be solved as a board.
//
// A dot may start a file extension or be a blocked cell. It is read as a blocked cell if its row is as long as the
// other rows, which may be in the same argument or in the other arguments.
func IsFile(arg string, others ...string) bool {
	if _, _, isCode := cutCode(arg); (isCode && filepath.VolumeName(arg) == "") || arg == "/" {
		return false
	}
	info, err := textfile.StatArgument(arg)
	if err == nil && (!info.IsDir() || !looksLikeRow(arg, others)) {
		return true
	}
	if filepath.IsAbs(arg) || (extension().MatchString(arg) && !looksLikeRow(arg, others)) {
		return true
	}
	first, _, hasFolder := strings.Cut(filepath.ToSlash(arg), "/")
	info, err = textfile.StatArgument(first)
	return hasFolder && (first == "" || first == "~" || (err == nil && info.IsDir()))
}

func looksLikeRow(arg string, others []string) bool {
	rows, _ := tokenize(arg, isSeparator)
	if len(rows) == 0 || slices.Contains([]string{".txt", ".csv", ".tsv", ".json", ".gz"}, filepath.Ext(arg)) {
		return false
	}
	width := likelyTileCount(rows[0])
	hasOtherWidth := func(row string) bool { return likelyTileCount(row) != width }
	if len(rows) > 1 {
		return len(rows) == width && width >= smallestSide && !slices.ContainsFunc(rows, hasOtherWidth)
	}
	return slices.ContainsFunc(others, func(other string) bool { return !hasOtherWidth(other) && !IsFile(other) })
}

// likelyTileCount estimates the number of tiles in a token, without knowing the language.
func likelyTileCount(token string) int {
	return utf8.RuneCountInString(token) - strings.Count(strings.ToLower(token), "qu")
}

// ReadArguments reads boards that were typed on the command line, treating each argument as a line. from is the number
// of the first argument, for use in messages.
func (r *Reader) ReadArguments(args []string, from int, note func(string)) {
	joined := strings.Join(args, " ")
	tokens, gaps := tokenize(joined, isSeparator)
	startsWithSize := len(args) > 2 && !strings.ContainsFunc(args[1], unicode.IsLetter) &&
		sizeLine().MatchString(args[0]+" "+args[1])
	isOneTileEach := len(tokens) == len(args) && areSeparateTiles(joined, tokens, gaps)
	if isSquare(len(args)) || len(args) == r.Size.Cells() {
		special, ok := spelling{language: r.Language}.splitSpecial(line{}, joined)
		isOneTileEach = isOneTileEach || (ok && len(special.tiles) == len(args))
	}
	if isOneTileEach || slices.ContainsFunc(args, isBorder) || startsWithSize {
		args = []string{joined}
	}
	p := r.newParser(textfile.Source{Name: textfile.Arguments, Note: note})
	p.noTitles = true
	for i, arg := range args {
		// An argument may hold the text of a whole file, as with "$(cat board.txt)".
		lines := textfile.NewLines(textfile.Source{Name: textfile.Arguments, Reader: strings.NewReader(arg)})
		p.noTitles = !strings.ContainsAny(arg, "\r\n")
		for text, err := lines.Next(); !errors.Is(err, io.EOF); text, err = lines.Next() {
			if err != nil {
				p.emitError(from+i, errors.Unwrap(err))
				continue
			}
			p.readLine(text, from+i)
		}
	}
	p.finish()
}

// ErrNoBoard reports that the input was empty.
var ErrNoBoard = errors.New("no board was given; pass one such as en:pers/latg/sine/ters, or a file that holds one")

// ReadAll reads the boards in arguments, files and standard input, in order. A file that cannot be read is passed to
// Emit as an error, like a bad board.
func (r *Reader) ReadAll(args []string) {
	if len(args) == 0 {
		args = []string{"-"}
	}
	// Standard input can be read only once, so if there are several dashes, they are separators between rows.
	dashIsStdin := !slices.Contains(args[slices.Index(args, "-")+1:], "-")
	// This limit avoids comparing each of thousands of file names with all the others.
	const maxRows = 100
	isFile := func(arg string) bool {
		return (arg == "-" && dashIsStdin) || IsFile(arg, args[:min(len(args), maxRows)]...)
	}
	for i := 0; i < len(args); {
		if !isFile(args[i]) {
			count := slices.IndexFunc(args[i:], isFile)
			if count < 0 {
				count = len(args) - i
			}
			r.ReadArguments(args[i:i+count], i+1, r.Files.Note)
			i += count
			continue
		}
		err := r.Files.Read(args[i], func(source textfile.Source) error {
			if args[i] == "-" && r.AskPerson != nil {
				r.AskPerson(source)
			} else {
				r.Read(source)
			}
			return nil
		})
		if textErr, ok := errors.AsType[*textfile.Error](err); ok {
			r.Emit(Entry{File: textErr.File, Err: textErr.Err})
		}
		i++
	}
}

// Asks reports whether ReadAll starts by prompting a person, who then sees each mistake and can try again.
func (r *Reader) Asks(args []string) bool {
	return r.AskPerson != nil && (len(args) == 0 || args[0] == "-")
}

// ReadUpTo reads at most limit boards, and stops at the first error.
func (r *Reader) ReadUpTo(limit int, args []string) ([]Entry, error) {
	return r.collect(limit, func() { r.ReadAll(args) })
}

func (r *Reader) collect(limit int, read func()) (entries []Entry, err error) {
	r.Emit = func(entry Entry) bool {
		entries, err = append(entries, entry), cmp.Or(err, entry.LocatedError())
		return err == nil && len(entries) < limit
	}
	read()
	if len(entries) == 0 {
		err = ErrNoBoard
	}
	return entries, err
}

// ReadOne reads arguments that must hold exactly one board.
func (r *Reader) ReadOne(args []string) (board.Board, error) {
	limit := 2
	if r.Asks(args) && len(args) == 1 {
		limit = 1
	}
	return exactlyOne(r.ReadUpTo(limit, args))
}

// ReadText reads lines that must hold exactly one board. No line is treated as a file name. An error does not say where
// it occurred, because only the caller knows where the lines came from.
func (r *Reader) ReadText(lines ...string) (board.Board, error) {
	b, err := exactlyOne(r.collect(2, func() { r.ReadArguments(lines, 1, nil) }))
	return b, Unplaced(err)
}

// Unplaced removes a position such as "argument 1" from an error, for a board that was not really an argument.
func Unplaced(err error) error {
	if textErr, ok := errors.AsType[*textfile.Error](err); ok && textErr.File == textfile.Arguments {
		return textErr.Err
	}
	return err
}

func exactlyOne(entries []Entry, err error) (board.Board, error) {
	if err != nil {
		return board.Board{}, err
	}
	if len(entries) > 1 {
		entries[1].Err = errors.New("a second board starts here, but only one is wanted")
	}
	return entries[0].Board, entries[len(entries)-1].LocatedError()
}
