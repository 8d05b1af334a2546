package options

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"gobble/internal/cli/advice"
	"gobble/internal/cli/app"
	"gobble/internal/cli/dealing"
	"gobble/internal/cli/flags"
	"gobble/internal/config"
	"gobble/internal/game/board"
	"gobble/internal/game/language"
	"gobble/internal/game/spec"
	"gobble/internal/input/boards"
	"gobble/internal/input/textfile"
	"gobble/internal/system/console"
)

// Boards says how to read typed boards.
type Boards struct {
	// Quiet is for a command that reads the keyboard itself. A doubtful tile in a picture then gets a note instead of
	// a question.
	Quiet  bool
	plainQ bool
	size   flags.Optional[string]
}

// Add adds the flags for a command that only reads boards. Its --size is not the setting, which is for dealing.
func (o *Boards) Add(group *flags.Group) {
	o.size.AddTo(group, "size", "`SIZE` of the boards, where their shape is unclear: 5, or 3x4 for rows by columns")
	o.AddPlainQ(group)
}

// AddPlainQ is Add for a command that also deals boards, and so already has --size.
func (o *Boards) AddPlainQ(group *flags.Group) {
	group.Add(&o.plainQ, "plain-q", "read a typed Q as a lone Q, not as the Qu tile")
}

// Reader returns the reader of boards, and the settings that chose its language.
func (o *Boards) Reader(a *app.App) (*boards.Reader, *config.Settings, error) {
	settings, lang, err := a.SettingsAndLanguage()
	if err != nil {
		return nil, nil, err
	}
	reader, err := o.ReaderOf(a, lang)
	if err != nil {
		return nil, nil, err
	}
	reader.Rules = new(settings.Game(lang.Code).Rules)
	if a.Flags.Has(spec.Language) {
		reader.LanguageReason = "--lang asks for " + lang.Name + "; leave the flag out"
	}
	return reader, settings, nil
}

// ReaderOf returns the reader of boards in a language, whatever the settings are.
func (o *Boards) ReaderOf(a *app.App, lang *language.Language) (reader *boards.Reader, err error) {
	reader = &boards.Reader{Languages: a.Languages, Language: lang, PlainQ: o.plainQ, Files: a.Files()}
	reader.Explain = advice.Explain
	reader.Picture = func(source textfile.Source) (board.Board, error) {
		return readPicture(a, reader, source, o.Quiet)
	}
	if console.IsTerminal(a.In) {
		reader.AskPerson = func(source textfile.Source) { askForBoards(a, reader, source) }
	}
	if dealtSize, isGiven := a.Flags.Find(spec.Size); isGiven || o.size.Given() {
		if reader.Size, err = board.ParseSize(cmp.Or(o.size.Value, dealtSize.Text())); err != nil {
			return nil, console.Usagef("--size: %w", err)
		}
	}
	return reader, nil
}

func askForBoards(a *app.App, reader *boards.Reader, source textfile.Source) {
	style := a.Style(a.Err)
	a.Say("Type a board a row at a time, or all on one line. It is ready when the rows make a square.\n" +
		"For another shape, end with an empty line, or start with its size, such as 3x4.\n" +
		"A lone - takes a row back. " + console.EndOfInputKey + " quits.\n")
	source.Note = func(text string) { a.Say("  " + text + "\n") }
	reader.Ask(source, func(row int) {
		if row == 1 {
			a.Say("\n")
		}
		a.Say(style.Accent(fmt.Sprintf("row %d> ", row)))
	})
	a.Say("\n")
}

// Paths returns the arguments of a command that reads files, with patterns expanded, or else "-".
func Paths(args []string) []string {
	if len(args) == 0 {
		return []string{"-"}
	}
	return textfile.Expand(args)
}

// FilePaths is Paths for a command whose arguments are never rows of a board, so that a lone * is a pattern too.
func FilePaths(args []string) []string { return Paths(textfile.ExpandFiles(args)) }

// ToPlay reads the one board that a game is given in place of a dealt one.
func (o *Boards) ToPlay(a *app.App, args []string) (b board.Board, settings *config.Settings, err error) {
	if _, err := time.Parse(time.DateOnly, args[0]); err == nil && a.Flags.Has(spec.Daily) {
		return b, nil, console.Usagef("a date is joined to its flag: --daily=%s", args[0])
	}
	if flag := a.Flags.FirstOf(dealing.Fields()...); flag != "" {
		return b, nil, console.Usagef("%s is for dealing a board, but one is given; leave one out", flag)
	}
	if slices.Contains(args, "-") && !console.IsTerminal(a.In) {
		return b, nil, console.Usagef(
			`standard input is for the words; give the board as an argument: gobble play "$(gobble generate)"`)
	}
	reader, settings, err := o.Reader(a)
	if err == nil {
		b, err = reader.ReadOne(args)
	}
	return b, settings, err
}
