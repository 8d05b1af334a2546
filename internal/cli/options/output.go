// Package options holds the options that several commands share: where the output goes, and how boards and words
// are read.
package options

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gobble/internal/cli/app"
	"gobble/internal/cli/flags"
	"gobble/internal/output/report"
	"gobble/internal/system/console"
	"gobble/internal/system/storage"
)

// Output is --format and --output.
type Output struct {
	// Pipe is the default format anywhere but on a terminal.
	Pipe report.Format
	Path string
	// Inputs are the files that the command reads, besides those that the settings name. "-" is standard input.
	Inputs []string
	// OverwritableInputs are the inputs that the output may replace if it is in the Pipe format, because they hold
	// the same kind of data.
	OverwritableInputs []string

	formats []report.Format
	format  string
}

// Add adds both flags. The first format is the default on a terminal, and the second is the default elsewhere.
func (o *Output) Add(cmd *cobra.Command, formats ...report.Format) {
	o.AddFormat(cmd, formats...).Add(&o.Path, "output,o", "write to `FILE`; its extension chooses the format")
}

// AddFormat is Add for a command that writes only to standard output.
func (o *Output) AddFormat(cmd *cobra.Command, formats ...report.Format) *flags.Group {
	o.Pipe = formats[1]
	o.formats = slices.Compact(formats)
	help := fmt.Sprintf("`FORMAT`: %s (default %s", flags.List(o.formats), formats[0])
	if o.Pipe != formats[0] {
		help += fmt.Sprintf("; in a pipe, %s", o.Pipe)
	}
	group := flags.Under(cmd, "Output")
	flags.Offer(cmd, group.Add(&o.format, "format,f", help+")"), o.formats)
	return group
}

// ToFile reports whether the output is a file, and not standard output.
func (o *Output) ToFile() bool { return o.Path != "" && o.Path != "-" }

// Choose returns the format that --format gives, or else the one that the file's extension implies, or else the
// default for the stream.
func (o *Output) Choose(a *app.App) (report.Format, error) {
	extension := report.Format(strings.TrimPrefix(strings.ToLower(filepath.Ext(o.Path)), "."))
	switch {
	case o.format != "":
		if format := report.Format(strings.ToLower(o.format)); slices.Contains(o.formats, format) {
			return format, nil
		}
		return "", console.Usagef("--format: this command has no format %q; choose from %s",
			o.format, flags.List(o.formats))
	case !o.ToFile() && console.IsTerminal(a.Out):
		return o.formats[0], nil
	case extension == "jsonl" || extension == "ndjson":
		extension = report.JSON
	case extension == "htm" && slices.Contains(o.formats, report.HTML):
		return report.HTML, nil
	case extension == report.TSV && slices.Contains(o.formats, report.Summary):
		return report.Summary, nil
	}
	if !slices.Contains([]report.Format{report.JSON, report.CSV, report.TSV}, extension) && !IsDocument(o.Path) {
		return o.Pipe, nil
	}
	if !slices.Contains(o.formats, extension) {
		return "", console.Usagef("--output %s: this command cannot write %s; it has the formats %s",
			o.Path, extension, flags.List(o.formats))
	}
	return extension, nil
}

// Write runs a command's work on its output. A file is put in place only if the work succeeds.
func (o *Output) Write(a *app.App, work func(report.Output) error) error {
	format, err := o.Choose(a)
	if err != nil {
		return err
	}
	if !o.ToFile() {
		return work(report.Output{Writer: a.Out, Format: format, Style: a.Style(a.Out)})
	}
	if err := o.Check(a); err != nil {
		return err
	}
	draft, err := storage.Create(o.Path)
	if err != nil {
		return err
	}
	defer draft.Discard()
	a.OnInterrupt(draft.Discard)
	if err := work(report.Output{Writer: draft, Format: format, Style: a.Style(draft)}); err != nil {
		return err
	}
	return draft.Commit()
}

// Show writes a finished result.
func (o *Output) Show(a *app.App, result report.Forms) error {
	return o.Write(a, func(out report.Output) error { return out.Show(result) })
}
