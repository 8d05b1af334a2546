package cli

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gobble/internal/output/report"
	"gobble/internal/storage"
	"gobble/internal/term/console"
)

// formats are those that a command can write.
type formats struct {
	terminal, pipe report.Format
	others         []report.Format
}

func (f formats) names() []string {
	var names []string
	for _, format := range slices.Compact(append([]report.Format{f.terminal, f.pipe}, f.others...)) {
		names = append(names, string(format))
	}
	return names
}

// outputFlags are --format and --output.
type outputFlags struct {
	formats      formats
	format, path string
}

func (o *outputFlags) add(cmd *cobra.Command, choices formats) {
	o.addFormat(cmd, choices)
	cmd.Flags().StringVarP(&o.path, "output", "o", "", "write to `FILE`, whole or not at all; its extension implies the format")
}

func (o *outputFlags) addFormat(cmd *cobra.Command, choices formats) {
	o.formats = choices
	help := fmt.Sprintf("`FORMAT`: %s (default %s", strings.Join(choices.names(), ", "), choices.terminal)
	if choices.pipe != choices.terminal {
		help += fmt.Sprintf("; in a pipe, %s", choices.pipe)
	}
	cmd.Flags().StringVarP(&o.format, "format", "f", "", help+")")
	offer(cmd, "format", choices.names)
}

func (o *outputFlags) toFile() bool { return o.path != "" && o.path != "-" }

// choose returns the format: the flag's, the file name's, or the default for the stream.
func (o *outputFlags) choose(a *app) (report.Format, error) {
	names := o.formats.names()
	extension := strings.TrimPrefix(strings.ToLower(filepath.Ext(o.path)), ".")
	switch {
	case o.format != "":
		if name := strings.ToLower(o.format); slices.Contains(names, name) {
			return report.Format(name), nil
		}
		return "", console.Usagef("--format: this command has no format %q; choose from %s", o.format, strings.Join(names, ", "))
	case !o.toFile() && console.IsTerminal(a.Out):
		return o.formats.terminal, nil
	case extension == "jsonl" || extension == "ndjson":
		extension = string(report.JSON)
	case extension == string(report.TSV) && slices.Contains(names, string(report.Summary)):
		return report.Summary, nil
	}
	if !slices.Contains([]report.Format{report.JSON, report.CSV, report.TSV, report.PDF, report.SVG}, report.Format(extension)) {
		return o.formats.pipe, nil
	}
	if !slices.Contains(names, extension) {
		return "", console.Usagef("--output %s: this command cannot write %s; it has the formats %s", o.path, extension, strings.Join(names, ", "))
	}
	return report.Format(extension), nil
}

// output is where a command's result goes.
type output struct {
	io.Writer
	format report.Format
	style  report.Style
}

// write runs a command's work on its output. A file is put in place only if the work succeeds.
func (o *outputFlags) write(a *app, work func(output) error) error {
	format, err := o.choose(a)
	if err != nil {
		return err
	}
	if !o.toFile() {
		return work(output{a.Out, format, a.Style(a.Out)})
	}
	draft, err := storage.Create(o.path)
	if err != nil {
		return err
	}
	defer draft.Discard()
	a.OnInterrupt(draft.Discard)
	if err := work(output{draft, format, a.Style(draft)}); err != nil {
		return err
	}
	return draft.Commit()
}
