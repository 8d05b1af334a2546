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
	"os"
	"path/filepath"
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
	packer := gzip.NewWriter(&page)
	if err := errors.Join(doc.GenMan(cmd, &doc.GenManHeader{Source: "Gobble", Manual: "Gobble"}, packer), packer.Close()); err != nil {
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

// writeCompletions names each script as its shell looks for it.
func writeCompletions(dir string, root *cobra.Command) error {
	var bash, zsh, fish, powershell bytes.Buffer
	err := errors.Join(root.GenBashCompletionV2(&bash, true), root.GenZshCompletion(&zsh),
		root.GenFishCompletion(&fish, true), root.GenPowerShellCompletionWithDesc(&powershell))
	for pattern, script := range map[string]*bytes.Buffer{"bash/%s": &bash, "zsh/_%s": &zsh, "fish/%s.fish": &fish, "powershell/%s.ps1": &powershell} {
		err = errors.Join(err, write(filepath.Join(dir, "completions", fmt.Sprintf(pattern, root.Name())), script.Bytes()))
	}
	return err
}
