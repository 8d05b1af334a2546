package options

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gobble/internal/cli/app"
	"gobble/internal/club/folder"
	"gobble/internal/config"
	"gobble/internal/system/console"
	"gobble/internal/system/storage"
)

// IsDocument reports whether a file's name promises something other than plain text.
func IsDocument(path string) bool {
	const extensions = ".doc .docx .odt .rtf .pages .xls .xlsx .ods .numbers .ppt .pptx .odp .pdf .epub .htm .html " +
		".svg .png .jpg .jpeg .gif .webp .bmp .tif .tiff .heic .zip"
	return slices.Contains(strings.Fields(extensions), strings.ToLower(filepath.Ext(path)))
}

// Check refuses a file whose writing would lose something of the user's.
func (o *Output) Check(a *app.App) error {
	if !o.ToFile() {
		return nil
	}
	tidies := o.Tidies
	if format, _ := o.Choose(a); format != o.Pipe {
		tidies = nil
	}
	if err := CheckTarget(a, o.Path, o.Inputs, tidies); err != nil {
		return console.Usagef("--output: %w", err)
	}
	return nil
}

// CheckTarget refuses to write through a link in a folder that may be received, over a file of a
// tournament or a language, or over an input of this run that is not among those that it tidies.
func CheckTarget(a *app.App, path string, inputs, tidies []string) error {
	if err := folder.CheckNoLink(path); err != nil {
		return err
	}
	if target, err := os.Stat(path); err != nil || !storage.IsOrdinary(target) {
		return nil //nolint:nilerr // there is nothing to lose
	}
	switch owner := folder.Owner(path); {
	case owner != "":
		return fmt.Errorf("%s is one of the files that make up %s, and would be lost; choose another name, or remove it first", path, owner)
	case !isAmong(a, path, tidies) && isAmong(a, path, append(settingFiles(a), inputs...)):
		return fmt.Errorf("%s is also read by this command, and would be lost; choose another name", path)
	}
	return nil
}

// ReplacesInput reports whether the output takes the place of a file that it tidies.
func (o *Output) ReplacesInput(a *app.App) bool { return o.ToFile() && isAmong(a, o.Path, o.Tidies) }

// isAmong reports whether a file is one of some inputs, where "-" is whatever standard input comes from.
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

// settingFiles returns the config file, and the files that the settings and the flags of dealing name.
func settingFiles(a *app.App) []string {
	path, _ := config.ToRead(a.ConfigPath)        // the command itself reports bad settings
	files, _ := a.Flags.GetStringArray("include") // not every command has it
	if settings, err := a.OwnSettings(); err == nil {
		files = append(files, settings.Files()...)
	}
	return append(files, path)
}
