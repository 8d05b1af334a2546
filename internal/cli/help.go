package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// This file lays out the help: the commands by job, and the flags of a long command under headings.

// flagHeadings can go by name, since a flag means one thing in every command. Any other flag is the command's own.
var flagHeadings = []struct{ title, names string }{
	{"Which boards", "count seed daily skip lang size dice plain-q"},
	{"Boards to order", "difficulty include include-any simple-paths min-words max-words longest no-dead-tiles count-common"},
	{"Record boards", "maximize time steps"},
	{"Rules", "duration untimed rules points min-length keep-shared penalty"},
	{"Which words count", "dict allow deny family vocabulary block"},
	{"Pages and pictures", "layout paper per-page title answers targets word-bank lowercase"},
	{"Output", "format output"},
}

// fewFlags can be read without headings.
const fewFlags = 12

// usage is cobra's usage, with headings. A template would keep the linker from dropping unused methods.
func usage(cmd *cobra.Command, width int) string {
	var text strings.Builder
	section := func(title, body string) {
		if body != "" {
			fmt.Fprintf(&text, "%s:\n%s\n\n", title, strings.TrimRight(body, "\n"))
		}
	}
	if cmd.HasAvailableSubCommands() {
		section("Usage", "  "+cmd.CommandPath()+" COMMAND")
	} else {
		section("Usage", "  "+cmd.UseLine())
	}
	for _, group := range append(cmd.Groups(), &cobra.Group{Title: "Commands"}) {
		var list strings.Builder
		for _, child := range cmd.Commands() {
			if child.GroupID == group.ID && (child.IsAvailableCommand() || child.Name() == "help") {
				fmt.Fprintf(&list, "  %-*s %s\n", child.NamePadding(), child.Name(), child.Short)
			}
		}
		section(group.Title, list.String())
	}
	section("Examples", cmd.Example)
	own, headed := splitFlags(cmd.LocalFlags())
	section("Flags", own.FlagUsagesWrapped(width))
	for i, flags := range headed {
		section(flagHeadings[i].title, flags.FlagUsagesWrapped(width))
	}
	section("Global Flags", cmd.InheritedFlags().FlagUsagesWrapped(width))
	if cmd.HasAvailableSubCommands() {
		fmt.Fprintf(&text, "Run \"%s COMMAND --help\" for more about a command.\n\n", cmd.CommandPath())
	}
	return strings.TrimSuffix(text.String(), "\n")
}

// splitFlags returns a set for each of flagHeadings if there are many flags, and the rest.
func splitFlags(all *pflag.FlagSet) (own *pflag.FlagSet, headed []*pflag.FlagSet) {
	count, taken := 0, map[*pflag.Flag]bool{}
	all.VisitAll(func(*pflag.Flag) { count++ })
	if count <= fewFlags {
		return all, nil
	}
	for _, heading := range flagHeadings {
		flags := pflag.NewFlagSet(heading.title, pflag.ContinueOnError)
		flags.SortFlags = false
		for name := range strings.FieldsSeq(heading.names) {
			if flag := all.Lookup(name); flag != nil {
				flags.AddFlag(flag)
				taken[flag] = true
			}
		}
		headed = append(headed, flags)
	}
	own = pflag.NewFlagSet("own", pflag.ContinueOnError)
	all.VisitAll(func(flag *pflag.Flag) {
		if !taken[flag] {
			own.AddFlag(flag)
		}
	})
	return own, headed
}
