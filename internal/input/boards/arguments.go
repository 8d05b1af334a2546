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

// IsFile reports whether an argument that could be a board means a file, be it
// one that does not exist: a mistyped name must never be solved as a board.
// A dot is a blocked cell in a row that is as long as others, in the argument or beside it.
func IsFile(arg string, beside ...string) bool {
	if _, _, isCode := cutCode(arg); (isCode && filepath.VolumeName(arg) == "") || arg == "/" {
		return false
	}
	info, err := textfile.StatArgument(arg)
	if err == nil && (!info.IsDir() || !isAmongRows(arg, beside)) {
		return true
	}
	if filepath.IsAbs(arg) || (extension().MatchString(arg) && !isAmongRows(arg, beside)) {
		return true
	}
	first, _, hasFolder := strings.Cut(filepath.ToSlash(arg), "/")
	info, err = textfile.StatArgument(first)
	return hasFolder && (first == "" || first == "~" || (err == nil && info.IsDir()))
}

func isAmongRows(arg string, beside []string) bool {
	rows, _ := tokenize(arg, isSeparator)
	if len(rows) == 0 || slices.Contains([]string{".txt", ".csv", ".tsv", ".json", ".gz"}, filepath.Ext(arg)) {
		return false
	}
	width := runLength(rows[0])
	isOdd := func(row string) bool { return runLength(row) != width }
	if len(rows) > 1 {
		return len(rows) == width && width >= smallestSide && !slices.ContainsFunc(rows, isOdd)
	}
	return slices.ContainsFunc(beside, func(other string) bool { return !isOdd(other) && !IsFile(other) })
}

// runLength returns the likely count of tiles in a run, in any language.
func runLength(run string) int {
	return utf8.RuneCountInString(run) - strings.Count(strings.ToLower(run), "qu")
}

// ReadArguments reads boards typed on the command line, each argument as a
// line. The first is argument number from.
func (r *Reader) ReadArguments(args []string, from int, note func(string)) {
	joined := strings.Join(args, " ")
	runs, gaps := tokenize(joined, isSeparator)
	startsWithSize := len(args) > 2 && !strings.ContainsFunc(args[1], unicode.IsLetter) && sizeLine().MatchString(args[0]+" "+args[1])
	if len(runs) == len(args) && tilesAreApart(joined, runs, gaps) || slices.ContainsFunc(args, isRule) || startsWithSize {
		args = []string{joined}
	}
	p := r.newParser(textfile.Source{Name: textfile.Arguments, Note: note})
	p.noTitles = true
	for i, arg := range args {
		// An argument may be a whole file's text: "$(cat board.txt)".
		lines := textfile.NewLines(textfile.Source{Name: textfile.Arguments, Reader: strings.NewReader(arg)})
		p.noTitles = !strings.ContainsAny(arg, "\r\n")
		for text, err := lines.Next(); !errors.Is(err, io.EOF); text, err = lines.Next() {
			if err != nil {
				p.refuse(from+i, errors.Unwrap(err))
				continue
			}
			p.feed(text, from+i)
		}
	}
	p.finish()
}

// ErrNoBoard is input that has nothing in it.
var ErrNoBoard = errors.New("no board was given; pass one such as en:pers/latg/sine/ters, or a file that holds one")

// ReadAll reads the boards in arguments, files and standard input, in order.
// A file that cannot be read is a fault like a bad board.
func (r *Reader) ReadAll(args []string) {
	if len(args) == 0 {
		args = []string{"-"}
	}
	// Standard input is read once, so several dashes stand between rows.
	dashIsStdin := !slices.Contains(args[slices.Index(args, "-")+1:], "-")
	const mostRows = 100 // so that thousands of files are not each compared with all the others
	isFile := func(arg string) bool {
		return (arg == "-" && dashIsStdin) || IsFile(arg, args[:min(len(args), mostRows)]...)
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
		if fault, ok := errors.AsType[*textfile.Error](err); ok {
			r.Emit(Entry{File: fault.File, Err: fault.Err})
		}
		i++
	}
}

// Asks reports whether ReadAll starts by prompting a person, who then sees each mistake and has another go.
func (r *Reader) Asks(args []string) bool {
	return r.AskPerson != nil && (len(args) == 0 || args[0] == "-")
}

// ReadUpTo reads at most so many boards, and stops at a bad one.
func (r *Reader) ReadUpTo(most int, args []string) ([]Entry, error) {
	return r.collect(most, func() { r.ReadAll(args) })
}

func (r *Reader) collect(most int, read func()) (entries []Entry, err error) {
	r.Emit = func(entry Entry) bool {
		entries, err = append(entries, entry), cmp.Or(err, entry.Fault())
		return err == nil && len(entries) < most
	}
	read()
	if len(entries) == 0 {
		err = ErrNoBoard
	}
	return entries, err
}

// ReadOne reads arguments that must hold exactly one board.
func (r *Reader) ReadOne(args []string) (board.Board, error) {
	most := 2
	if r.Asks(args) && len(args) == 1 {
		most = 1
	}
	return only(r.ReadUpTo(most, args))
}

// ReadText reads lines that must hold exactly one board. None is ever taken for a file's name.
// Only the caller knows where they came from, so an error names no place.
func (r *Reader) ReadText(lines ...string) (board.Board, error) {
	b, err := only(r.collect(2, func() { r.ReadArguments(lines, 1, nil) }))
	return b, Unplaced(err)
}

// Unplaced takes "argument 1" off an error about a board that was no argument of its own.
func Unplaced(err error) error {
	if fault, ok := errors.AsType[*textfile.Error](err); ok && fault.File == textfile.Arguments {
		return fault.Err
	}
	return err
}

func only(entries []Entry, err error) (board.Board, error) {
	if err != nil {
		return board.Board{}, err
	}
	if len(entries) > 1 {
		entries[1].Err = errors.New("a second board starts here, but only one is wanted")
	}
	return entries[0].Board, entries[len(entries)-1].Fault()
}
