package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"gobble/internal/config"
	"gobble/internal/game/board"
	"gobble/internal/input"
	"gobble/internal/term/console"
)

// boardFlags say how to read typed boards.
type boardFlags struct{ plainQ bool }

// add is for commands that only read boards. Their --size is no setting: a stored size is for dealing.
func (f *boardFlags) add(cmd *cobra.Command) {
	cmd.Flags().String("size", "", "`SIZE` of the boards, where their shape is unclear: 5, or 3x4 for rows by columns")
	f.addPlainQ(cmd)
}

func (f *boardFlags) addPlainQ(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.plainQ, "plain-q", false, "read a typed Q as a lone Q, not as the Qu tile")
}

// reader returns the one reader of boards, still without its Emit.
func (f *boardFlags) reader(a *app, settings *config.Settings) (*input.BoardReader, error) {
	pack, err := a.language(settings)
	if err != nil {
		return nil, err
	}
	reader := &input.BoardReader{
		Languages: a.languages, Language: pack.Language, PlainQ: f.plainQ,
		Insist: settings.Get(config.Language).Source == config.FromFlag,
	}
	if a.flags.Changed("size") {
		if reader.Size, err = board.ParseSize(a.flags.Lookup("size").Value.String()); err != nil {
			return nil, console.Usagef("--size: %w", err)
		}
	}
	return reader, nil
}

// readBoards reads the boards in arguments, files and standard input, in order.
// A file that cannot be read is a fault like a bad board.
func (a *app) readBoards(reader *input.BoardReader, args []string) {
	if len(args) == 0 {
		args = []string{"-"}
	}
	// Standard input is read once, so several dashes stand between rows.
	dashIsStdin := !slices.Contains(args[slices.Index(args, "-")+1:], "-")
	isFile := func(arg string) bool { return (arg == "-" && dashIsStdin) || input.IsFile(arg) }
	for i := 0; i < len(args); {
		if !isFile(args[i]) {
			count := slices.IndexFunc(args[i:], isFile)
			if count < 0 {
				count = len(args) - i
			}
			reader.ReadArguments(args[i:i+count], i+1, a.Note)
			i += count
			continue
		}
		err := a.read(args[i], func(source input.Source) error {
			if console.IsTerminal(source.Reader) {
				a.askForBoards(reader, source)
			} else {
				reader.Read(source)
			}
			return nil
		})
		if fault, ok := errors.AsType[*input.Error](err); ok {
			reader.Emit(input.Entry{File: fault.File, Err: fault.Err})
		}
		i++
	}
}

// asksForBoards reports whether readBoards starts by prompting a person.
func (a *app) asksForBoards(args []string) bool {
	return console.IsTerminal(a.In) && (len(args) == 0 || args[0] == "-")
}

func (a *app) askForBoards(reader *input.BoardReader, source input.Source) {
	style := a.Style(a.Err)
	a.Say("Type a board a row at a time, or all on one line. It is ready when the rows make a square.\n" +
		"For another shape, end with an empty line, or start with its size, such as 3x4.\n" +
		"A lone - takes a row back. Ctrl-D quits.\n")
	source.Note = func(text string) { a.Say("  " + text + "\n") }
	reader.Ask(source, func(row int) {
		if row == 1 {
			a.Say("\n")
		}
		a.Say(style.Accent(fmt.Sprintf("row %d> ", row)))
	})
	a.Say("\n")
}

// oneBoard reads arguments that must hold exactly one board.
func (f *boardFlags) oneBoard(a *app, settings *config.Settings, args []string) (board.Board, error) {
	reader, err := f.reader(a, settings)
	if err != nil {
		return board.Board{}, err
	}
	typed := slices.Equal(args, []string{"-"}) && console.IsTerminal(a.In)
	var entries []input.Entry
	reader.Emit = func(entry input.Entry) bool {
		entries = append(entries, entry)
		return entry.Err == nil && len(entries) < 2 && !typed
	}
	a.readBoards(reader, args)
	for _, entry := range entries {
		if entry.Err != nil {
			return board.Board{}, entry.Fault()
		}
	}
	switch len(entries) {
	case 0:
		return board.Board{}, errNoBoard
	case 1:
		return entries[0].Board, nil
	}
	return board.Board{}, &input.Error{File: entries[1].File, Line: entries[1].Line, Err: errors.New("a second board starts here, but only one is wanted")}
}

var errNoBoard = errors.New("no board was given; pass one such as en:pers/latg/sine/ters, or a file that holds one")
