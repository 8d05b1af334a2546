// Package cli is the gobble command. Each subcommand is a package below it, which turns flags into typed options,
// calls the code that does the work, and writes a report.
package cli

import (
	"errors"
	"io"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gobble/internal/cli/advice"
	"gobble/internal/cli/app"
	configcmd "gobble/internal/cli/config"
	"gobble/internal/cli/dealing"
	"gobble/internal/cli/define"
	"gobble/internal/cli/flags"
	"gobble/internal/cli/generate"
	"gobble/internal/cli/lang"
	"gobble/internal/cli/play"
	"gobble/internal/cli/print"
	"gobble/internal/cli/program"
	"gobble/internal/cli/referee"
	"gobble/internal/cli/score"
	"gobble/internal/cli/show"
	"gobble/internal/cli/solve"
	"gobble/internal/cli/stats"
	"gobble/internal/cli/study"
	"gobble/internal/cli/tournament"
	"gobble/internal/cli/version"
	"gobble/internal/input/lists"
	"gobble/internal/system/console"
	"gobble/internal/system/storage"
	"gobble/internal/words/catalog"
)

// Main runs gobble on the process's own streams and returns its exit status.
func Main(args []string) int {
	postponeFirstCollection()
	a := &app.App{Console: console.System("gobble")}
	a.Languages = catalog.WithAdded(storage.DataDir, a.Note)
	return a.Run(func() error { return execute(a, args) })
}

// postponeFirstCollection lets a short run end before the garbage collector starts. The libraries fill half of the
// initial heap before main begins, and a collection would add a fifth to the time for one board.
func postponeFirstCollection() {
	const factor = 4
	usual := debug.SetGCPercent(-1)
	debug.SetGCPercent(usual * factor)
	// Nothing refers to this object, so the first collection frees it and thereby restores the usual pace.
	runtime.AddCleanup(new([32]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}

// Commands returns the tree of commands, for generating documentation.
func Commands() *cobra.Command { return newRoot(&app.App{Console: console.System("gobble")}, "") }

func execute(a *app.App, args []string) error {
	first := ""
	if len(args) > 0 {
		first = args[0]
	}
	root, started := newRoot(a, first), false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		if err := errors.Join(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups()); err != nil {
			return err
		}
		a.Flags, started = flags.Values(cmd.Flags()), true
		return nil
	}
	if strings.HasPrefix(first, cobra.ShellCompRequestCmd) {
		addCompletions(a, root)
	}
	return advice.Explain(program.Execute(a.Console, root, args, func() bool { return started }))
}

// newRoot returns the tree of commands, or only the part that the first argument names.
func newRoot(a *app.App, first string) *cobra.Command {
	root := &cobra.Command{
		Use:   "gobble",
		Short: "Deal, solve, score and play Boggle boards",
		Long: `Gobble deals, solves, scores and plays Boggle boards, in English, Finnish, French,
German, Spanish and Dutch.

A board travels as a code, such as en:pers/latg/sine/ters: its language, then its
rows. Every command also takes a board the way you would type it.`,
		Example: `  gobble play
  gobble solve snrt oiel eqtt rsat
  gobble generate -n 30 --family -o class.pdf
  gobble referee mum dad amy
  gobble score --board en:pers/latg/sine/ters ann.txt bob.txt`,
	}
	addCommands(a, root, first)
	root.SetHelpFunc(help)
	root.SetUsageFunc(func(cmd *cobra.Command) error {
		width := 0 // unwrapped lines are easier to search with grep
		if console.IsTerminal(a.Out) {
			width = a.Style(a.Out).Width
		}
		_, err := io.WriteString(cmd.OutOrStderr(), usage(cmd, width))
		return err
	})
	program.SetUpRoot(a.Console, root, &a.ConfigPath)
	return root
}

func addCommands(a *app.App, root *cobra.Command, first string) {
	const making, solving, playing, scoring, settingUp = "Make boards", "Solve boards", "Play", "Keep score", "Set up"
	type command struct {
		job, name string
		make      func(*app.App) *cobra.Command
	}
	commands := []command{
		{making, "generate", generate.Command}, {making, "print", print.Command},
		{solving, "solve", solve.Command}, {solving, "define", define.Command},
		{playing, "play", play.Command}, {playing, "referee", referee.Command}, {playing, "show", show.Command},
		{playing, "stats", stats.Command}, {playing, "study", study.Command},
		{scoring, "score", score.Command}, {scoring, "tournament", tournament.Command},
		{settingUp, "lang", lang.Command}, {settingUp, "config", configcmd.Command},
		{settingUp, "version", version.Command},
		{settingUp, dealing.TopicName, dealing.Topic},
	}
	// Creating the several hundred flags of all the commands would take a tenth of a short run's time.
	if at := slices.IndexFunc(commands, func(c command) bool { return c.name == first }); at >= 0 {
		commands = commands[at : at+1]
	}
	cobra.EnableCommandSorting = false
	for _, job := range []string{making, solving, playing, scoring, settingUp} {
		root.AddGroup(&cobra.Group{ID: job, Title: job})
	}
	root.SetHelpCommandGroupID(settingUp)
	root.SetCompletionCommandGroupID(settingUp)
	for _, c := range commands {
		cmd := c.make(a)
		cmd.GroupID = c.job
		root.AddCommand(cmd)
	}
}

// addCompletions offers values for the flags that many commands share. It
// visits every flag, so it runs only when the shell asks.
func addCompletions(a *app.App, root *cobra.Command) {
	shared := map[string][]string{
		"color":      {string(console.AutoColour), string(console.AlwaysColour), string(console.NeverColour)},
		"players-in": {string(lists.InColumns), string(lists.InRows), string(lists.OnePlayer)},
	}
	shared["lang"], shared["dice"] = a.Languages.Codes(), diceNames(a.Languages)
	offerBelow(root, shared)
}

func offerBelow(cmd *cobra.Command, shared map[string][]string) {
	cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		choices, isShared := shared[flag.Name]
		if !isShared {
			choices = flags.Choices(flag)
		}
		if choices != nil {
			flags.Offer(cmd, flag, choices)
		}
	})
	for _, child := range cmd.Commands() {
		offerBelow(child, shared)
	}
}

func diceNames(languages *catalog.Catalog) []string {
	var names []string
	for _, code := range languages.Codes() {
		if lang, err := languages.Language(code); err == nil {
			for _, set := range lang.DiceSets() {
				names = append(names, set.Name)
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}
