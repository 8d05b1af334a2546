// Package flags binds a command's flags to typed options, and groups them under headings for its help.
package flags

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gobble/internal/system/console"
)

// The annotations of a flag that the help reads.
const (
	headingKey = "heading"
	summaryKey = "summary"
)

// Group is some flags of one command that share a heading in its help.
type Group struct {
	cmd     *cobra.Command
	set     *pflag.FlagSet
	heading string
	flags   []*pflag.Flag
}

// Under starts a group. The help shows the groups in the order in which they get their first flags.
func Under(cmd *cobra.Command, heading string) *Group {
	cmd.Flags().SortFlags = false
	return &Group{cmd: cmd, set: cmd.Flags(), heading: heading}
}

// Of starts the only group of a command that has too few flags to need more headings.
func Of(cmd *cobra.Command) *Group { return Under(cmd, "Flags") }

// Inherited starts a group of flags that all subcommands have too.
func Inherited(cmd *cobra.Command) *Group { return &Group{cmd: cmd, set: cmd.PersistentFlags()} }

// Add binds a flag to a variable, whose current value is the default. The variable is a *bool, *int, *int64, *string,
// *[]string or pflag.Value. A name such as "count,n" also gives the one-letter form.
func (g *Group) Add(variable any, name, help string) *pflag.Flag {
	name, short, _ := strings.Cut(name, ",")
	switch v := variable.(type) {
	case *bool:
		g.set.BoolVarP(v, name, short, *v, help)
	case *int:
		g.set.IntVarP(v, name, short, *v, help)
	case *int64:
		g.set.Int64VarP(v, name, short, *v, help)
	case *string:
		g.set.StringVarP(v, name, short, *v, help)
	case *[]string:
		g.set.StringArrayVarP(v, name, short, *v, help)
	case pflag.Value:
		g.set.VarP(v, name, short, help)
	default:
		panic(fmt.Sprintf("--%s: a flag cannot be stored in a %T", name, variable))
	}
	flag := g.set.Lookup(name)
	flag.Annotations = map[string][]string{headingKey: {g.heading}}
	g.flags = append(g.flags, flag)
	return flag
}

// Exclusive refuses a command line that has more than one of some flags.
func (g *Group) Exclusive(names ...string) { g.cmd.MarkFlagsMutuallyExclusive(names...) }

// Summarize has the help show one line in place of the group's flags.
func (g *Group) Summarize(line string) {
	for _, flag := range g.flags {
		flag.Annotations[summaryKey] = []string{line}
	}
}

// FirstGiven returns the first of the group's flags that is on the command line, such as "--title", or else "".
func (g *Group) FirstGiven() string {
	if at := slices.IndexFunc(g.flags, func(flag *pflag.Flag) bool { return flag.Changed }); at >= 0 {
		return "--" + g.flags[at].Name
	}
	return ""
}

// Optional is the value of a flag for which it matters whether the user gave it.
type Optional[T any] struct {
	Value T
	flag  *pflag.Flag
}

// AddTo binds the flag, as Group.Add does.
func (o *Optional[T]) AddTo(g *Group, name, help string) *pflag.Flag {
	o.flag = g.Add(&o.Value, name, help)
	return o.flag
}

// Given reports whether the flag is on the command line. It is false in a command that does not have the flag.
func (o *Optional[T]) Given() bool { return o.flag != nil && o.flag.Changed }

// Offer has the shell complete a flag's value.
func Offer[T any](cmd *cobra.Command, flag *pflag.Flag, choices []T) {
	complete := cobra.FixedCompletions(texts(choices), cobra.ShellCompDirectiveNoFileComp)
	_ = cmd.RegisterFlagCompletionFunc(flag.Name, complete) // it fails only if the flag already has a completion
}

// OneOf returns the choice that a flag's value names, in any case. noun says what a choice is, for the error.
func OneOf[T ~string](flag, noun, value string, choices []T) (T, error) {
	if choice := T(strings.ToLower(value)); slices.Contains(choices, choice) {
		return choice, nil
	}
	return "", console.Usagef("%s: there is no %s %q; choose from %s", flag, noun, value, List(choices))
}

// List returns choices with commas between them.
func List[T any](choices []T) string { return strings.Join(texts(choices), ", ") }

func texts[T any](choices []T) (names []string) {
	for _, choice := range choices {
		names = append(names, fmt.Sprint(choice))
	}
	return names
}

// Section is one heading of a command's help, with its flags or a summary of them.
type Section struct {
	Heading, Summary string
	Flags            *pflag.FlagSet
}

// Sections sorts flags by heading. Flags that are in no group have the heading "".
func Sections(all *pflag.FlagSet) []Section {
	var sections []Section
	all.VisitAll(func(flag *pflag.Flag) {
		heading := strings.Join(flag.Annotations[headingKey], "")
		at := slices.IndexFunc(sections, func(s Section) bool { return s.Heading == heading })
		if at < 0 {
			set := pflag.NewFlagSet(heading, pflag.ContinueOnError)
			set.SortFlags = false
			at = len(sections)
			sections = append(sections, Section{heading, strings.Join(flag.Annotations[summaryKey], ""), set})
		}
		sections[at].Flags.AddFlag(flag)
	})
	return sections
}
