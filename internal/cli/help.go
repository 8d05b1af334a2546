package cli

// This file lays out the help: the commands by job, and the flags under the headings that each command gives them.

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gobble/internal/cli/flags"
)

// usage replaces cobra's usage text. It is code and not a template, because a template would keep the linker from
// dropping unused methods. A width of 0 wraps nothing.
func usage(cmd *cobra.Command, width int) string {
	var text strings.Builder
	section := func(title, body string) {
		if body != "" {
			fmt.Fprintf(&text, "%s:\n%s\n\n", title, strings.TrimRight(body, "\n"))
		}
	}
	if cmd.HasAvailableSubCommands() {
		section("Usage", "  "+cmd.CommandPath()+" COMMAND")
	} else if cmd.Runnable() {
		section("Usage", "  "+cmd.UseLine())
	}
	for _, group := range append(cmd.Groups(), &cobra.Group{Title: "Commands"}) {
		section(group.Title, listCommands(cmd, func(child *cobra.Command) bool {
			return child.GroupID == group.ID && (child.IsAvailableCommand() || child.Name() == "help")
		}))
	}
	section("Help topics", listCommands(cmd, (*cobra.Command).IsAdditionalHelpTopicCommand))
	section("Examples", cmd.Example)

	general := pflag.NewFlagSet("general", pflag.ContinueOnError)
	general.AddFlagSet(cmd.InheritedFlags())
	for _, s := range flags.Sections(cmd.LocalFlags()) {
		switch {
		case s.Heading == "":
			general.AddFlagSet(s.Flags)
		case s.Summary != "":
			section(s.Heading, "  "+s.Summary)
		default:
			section(s.Heading, s.Flags.FlagUsagesWrapped(width))
		}
	}
	if !cmd.IsAdditionalHelpTopicCommand() {
		section("General", general.FlagUsagesWrapped(width))
	}
	if cmd.HasAvailableSubCommands() {
		fmt.Fprintf(&text, "Run \"%s COMMAND --help\" for more about a command.\n\n", cmd.CommandPath())
	}
	return strings.TrimSuffix(text.String(), "\n")
}

// help writes a command's description and its usage. Unlike cobra's help, it shows the flags of a help topic too.
func help(cmd *cobra.Command, _ []string) {
	_, _ = fmt.Fprintf(cmd.OutOrStdout(), "%s\n\n%s", cmp.Or(cmd.Long, cmd.Short), cmd.UsageString())
}

func listCommands(parent *cobra.Command, wanted func(*cobra.Command) bool) string {
	var children []*cobra.Command
	width := 0
	for _, child := range parent.Commands() {
		if wanted(child) {
			children = append(children, child)
		}
		if child.IsAvailableCommand() {
			width = max(width, len(child.Name()))
		}
	}
	var list strings.Builder
	for _, child := range children {
		fmt.Fprintf(&list, "  %-*s  %s\n", width, child.Name(), child.Short)
	}
	return list.String()
}
