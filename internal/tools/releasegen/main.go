// Releasegen writes what a release ships beside the programs: man pages, shell
// completions, and the licences of the Go code that is linked in.
//
//	go run ./internal/tools/releasegen FOLDER
package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"

	"gobble/internal/arcade"
	"gobble/internal/cli"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: releasegen FOLDER")
	}
	if err := run(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func run(dir string) error {
	for _, root := range []*cobra.Command{cli.Commands(), arcade.Commands()} {
		if err := errors.Join(writeManPages(dir, root), writeCompletions(dir, root)); err != nil {
			return err
		}
	}
	licences, err := linkedLicences()
	if err != nil {
		return err
	}
	return write(filepath.Join(dir, "THIRD-PARTY-LICENSES"), licences)
}

func write(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}

func writeManPages(dir string, cmd *cobra.Command) error {
	cmd.DisableAutoGenTag = true
	var page bytes.Buffer
	compressor := gzip.NewWriter(&page)
	header := &doc.GenManHeader{Source: "Gobble", Manual: "Gobble"}
	if err := errors.Join(doc.GenMan(cmd, header, compressor), compressor.Close()); err != nil {
		return err
	}
	for _, child := range cmd.Commands() {
		if child.IsAvailableCommand() {
			if err := writeManPages(dir, child); err != nil {
				return err
			}
		}
	}
	return write(filepath.Join(dir, "man", strings.ReplaceAll(cmd.CommandPath(), " ", "-")+".1.gz"), page.Bytes())
}

// writeCompletions writes a completion script for each shell, under the file name that the shell looks for.
func writeCompletions(dir string, root *cobra.Command) error {
	var bash, zsh, fish, powershell bytes.Buffer
	err := errors.Join(root.GenBashCompletionV2(&bash, true), root.GenZshCompletion(&zsh),
		root.GenFishCompletion(&fish, true), root.GenPowerShellCompletionWithDesc(&powershell))
	for pattern, script := range map[string]*bytes.Buffer{"bash/%s": &bash, "zsh/_%s": &zsh,
		"fish/%s.fish": &fish, "powershell/%s.ps1": &powershell} {
		path := filepath.Join(dir, "completions", fmt.Sprintf(pattern, root.Name()))
		err = errors.Join(err, write(path, script.Bytes()))
	}
	return err
}

// linkedLicences returns the licences of Go, of the fonts, and of each module that the programs link on any
// system. It returns an error if a module has no licence file.
func linkedLicences() ([]byte, error) {
	goroot, err := goOutput("", "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	fonts, err := goOutput("", "list", "-f", "{{.Dir}}", "gobble/internal/output/canvas")
	if err != nil {
		return nil, err
	}
	folders := map[string]string{"Go": strings.TrimSpace(goroot)}
	folders["Noto Sans"] = filepath.Join(strings.TrimSpace(fonts), "fonts")
	for _, system := range []string{"linux", "darwin", "windows"} {
		const moduleAndDir = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}"
		modules, err := goOutput(system, "list", "-deps", "-f", moduleAndDir, "gobble/cmd/...")
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(modules) {
			if name, dir, ok := strings.Cut(strings.TrimSpace(line), " "); ok {
				folders[name] = dir
			}
		}
	}
	var text []byte
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		files, err := licenceFiles(name, folders[name])
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			licence, err := os.ReadFile(file)
			if err != nil {
				return nil, err
			}
			relativePath := filepath.ToSlash(strings.TrimPrefix(file, folders[name])[1:])
			text = fmt.Appendf(text, "==== %s (%s)\n\n%s\n", name, relativePath, licence)
		}
	}
	return text, nil
}

func licenceFiles(module, dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var files []string
	for _, entry := range entries {
		name, _, _ := strings.Cut(strings.ToUpper(entry.Name()), ".")
		if slices.Contains([]string{"LICENSE", "LICENCE", "COPYING", "NOTICE"}, name) {
			files = append(files, filepath.Join(dir, entry.Name()))
		}
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("%s has no licence file in %s", module, dir)
	}
	if module == "golang.org/x/image" {
		files = append(files, filepath.Join(dir, "font", "gofont", "ttfs", "README"))
	}
	return files, nil
}

func goOutput(system string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS="+system, "CGO_ENABLED=0"), os.Stderr
	output, err := cmd.Output()
	return string(output), err
}
