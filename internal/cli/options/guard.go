package options

// This file keeps an output file from replacing a file that the user would not want to lose.

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gobble/internal/cli/app"
	"gobble/internal/club/folder"
	"gobble/internal/config"
	"gobble/internal/game/spec"
	"gobble/internal/system/console"
	"gobble/internal/system/storage"
)

// IsDocument reports whether a file's extension stands for something other than plain text.
func IsDocument(path string) bool {
	const extensions = ".apkg .doc .docx .odt .rtf .pages .xls .xlsx .ods .numbers .ppt .pptx .odp .pdf .epub .htm " +
		".html .svg .png .jpg .jpeg .gif .webp .bmp .tif .tiff .heic .zip"
	return slices.Contains(strings.Fields(extensions), strings.ToLower(filepath.Ext(path)))
}

// Check returns an error if writing the output file would destroy a file of the user's.
func (o *Output) Check(a *app.App) error {
	if !o.ToFile() {
		return nil
	}
	overwritable := o.OverwritableInputs
	if format, _ := o.Choose(a); format != o.Pipe {
		overwritable = nil
	}
	if err := CheckTarget(a, o.Path, o.Inputs, overwritable); err != nil {
		return console.Usagef("--output: %w", err)
	}
	return nil
}

// CheckTarget refuses three kinds of path to write to: a link inside a folder that may have come from somebody else,
// a file of a tournament or a language, and an input of this run that is not among the overwritable ones.
func CheckTarget(a *app.App, path string, inputs, overwritable []string) error {
	if err := folder.CheckNoLink(path); err != nil {
		return err
	}
	if target, err := os.Stat(path); err != nil || !storage.IsOrdinary(target) {
		return nil //nolint:nilerr // there is nothing to lose
	}
	switch owner := folder.Owner(path); {
	case owner != "":
		return fmt.Errorf("%s is one of the files that make up %s, and would be lost; "+
			"choose another name, or remove it first",
			path, owner)
	case !isAmong(a, path, overwritable) && isAmong(a, path, append(settingFiles(a), inputs...)):
		return fmt.Errorf("%s is also read by this command, and would be lost; choose another name", path)
	}
	return nil
}

// ReplacesInput reports whether the output file is one of the overwritable inputs.
func (o *Output) ReplacesInput(a *app.App) bool {
	return o.ToFile() && isAmong(a, o.Path, o.OverwritableInputs)
}

// isAmong reports whether a file is one of some inputs, where "-" is the file that standard input is redirected from.
func isAmong(a *app.App, path string, inputs []string) bool {
	target, err := os.Stat(path)
	return err == nil && slices.ContainsFunc(inputs, func(input string) bool {
		info, err := os.Stat(input)
		if in, ok := a.Stdin().(*os.File); ok && input == "-" {
			info, err = in.Stat()
		}
		return err == nil && os.SameFile(info, target)
	})
}

// settingFiles returns the config file, and the files that the settings and --include name.
func settingFiles(a *app.App) []string {
	path, _ := config.PathToRead(a.ConfigPath) // the command itself reports bad settings
	include, _ := a.Flags.Find(spec.Include)
	files := slices.Clone(include.Items)
	if settings, err := a.OwnSettings(); err == nil {
		files = append(files, settings.Files()...)
	}
	return append(files, path)
}
