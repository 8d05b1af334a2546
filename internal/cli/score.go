package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gobble/internal/config"
	"gobble/internal/game/board"
	"gobble/internal/game/scoring"
	"gobble/internal/game/solver"
	"gobble/internal/input"
	"gobble/internal/output/report"
	"gobble/internal/term/console"
)

type scoreOptions struct {
	boards boardFlags
	output outputFlags
	lists  listFlags
	board  string
}

func newScore(a *app) *cobra.Command {
	var opts scoreOptions
	cmd := &cobra.Command{
		Use:   "score [FILE ...]",
		Short: "Judge word lists, of one player or many",
		Long: `Judge word lists: one from standard input, a file for each player, or a spreadsheet
saved as CSV with a column for each player or a "player,word" row for each word.
A word that two or more players have scores for nobody.`,
		Example: `  echo "tears plaster sing" | gobble score --board en:pers/latg/sine/ters
  gobble score -b "pers latg sine ters" ann.txt bob.txt
  gobble score -b board.txt club.csv --rules classic
  gobble score -b board.txt --dict none --keep-shared lists/*.txt`,
		RunE: func(_ *cobra.Command, args []string) error { return opts.run(a, args) },
	}
	cmd.Flags().StringVarP(&opts.board, "board", "b", "", "the `BOARD`: a code, letters, a file, or - for standard input")
	opts.lists.addKeepShared(cmd)
	opts.lists.addLayout(cmd)
	addRuleFlags(cmd)
	opts.boards.add(cmd)
	opts.output.add(cmd, formats{report.Text, report.TSV, []report.Format{report.CSV, report.JSON}})
	return cmd
}

func (opts *scoreOptions) run(a *app, files []string) error {
	if len(files) == 0 {
		files = []string{"-"}
	}
	if opts.board == "-" && slices.Contains(files, "-") {
		return console.Usagef("standard input cannot hold both the board and the words; name the players' files")
	}
	settings, err := a.settings()
	if err != nil {
		return err
	}
	return opts.output.write(a, func(out output) error {
		scores, err := opts.judge(a, settings, files)
		if err != nil {
			return err
		}
		return scores.Write(out, out.format, out.style)
	})
}

func (opts *scoreOptions) judge(a *app, settings *config.Settings, files []string) (scores report.Scores, err error) {
	pack, err := a.language(settings)
	if err != nil {
		return scores, err
	}
	lang, on := pack.Language, (*board.Board)(nil)
	if a.flags.Changed("board") {
		b, err := opts.boards.oneBoard(a, settings, []string{opts.board})
		if err != nil && files[0] != "-" && !input.IsFile(files[0]) {
			return scores, fmt.Errorf("--board: %q is not a whole board, and %q is not a file; put quotes round a board with spaces in it", opts.board, files[0])
		}
		if err != nil {
			return scores, fmt.Errorf("--board: %w", withoutArgumentPlace(err))
		}
		lang, on = b.Language, &b
	}
	if scores.Terms, err = a.terms(settings, lang.Code, forJudging); err != nil {
		return scores, err
	}
	judge := scores.Terms.List.Judge(on, scores.Terms.Rules)
	lists, err := opts.readLists(a, judge, files)
	if err != nil {
		return scores, err
	}
	if scores.Results, err = judge.Table(lists, opts.lists.sharing()); err != nil {
		return scores, err
	}
	if on == nil {
		a.Note("no word was checked against a board, only for length and spelling; give one with --board")
		return scores, nil
	}
	solution, err := solver.New(scores.Terms.List.Words, scores.Terms.Rules).Solve(*on)
	scores.Solution = &solution
	return scores, err
}

// withoutArgumentPlace drops "argument 1" from the fault of a board that was a flag's value.
func withoutArgumentPlace(err error) error {
	if fault, ok := errors.AsType[*input.Error](err); ok && fault.File == input.Arguments {
		return fault.Err
	}
	return err
}

func (opts *scoreOptions) readLists(a *app, judge scoring.Judge, files []string) ([]scoring.List, error) {
	reader := input.PlayerReader{Layout: opts.lists.layout, Judge: judge}
	var all []scoring.List
	fileOf := map[string]string{}
	for _, path := range files {
		name := input.PlayerName(path)
		if path == "-" {
			name = "player"
			if console.IsTerminal(a.In) {
				a.Say("Type the words, then Ctrl-D on a line of its own.\n")
			}
		}
		err := a.read(path, func(source input.Source) error {
			lists, err := reader.Read(source, name)
			for _, list := range lists {
				key := strings.ToLower(list.Name)
				if other, twice := fileOf[key]; twice {
					return fmt.Errorf("%s and %s both have a player called %q; rename one", other, source.Name, list.Name)
				}
				fileOf[key] = source.Name
			}
			all = append(all, lists...)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return all, nil
}

// listFlags say how players' lists are read and compared.
type listFlags struct {
	layout     input.Layout
	keepShared bool
}

func (f *listFlags) addLayout(cmd *cobra.Command) {
	cmd.Flags().Var(&f.layout, "players-in", "where a file has its players, if that is unclear: columns, rows, or none for one player's list")
}

func (f *listFlags) addKeepShared(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.keepShared, "keep-shared", false, "let a word score for every player who has it")
}

func (f *listFlags) sharing() scoring.Sharing {
	if f.keepShared {
		return scoring.KeepShared
	}
	return scoring.CancelShared
}
