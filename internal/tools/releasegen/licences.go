package main

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// linkedLicences returns the licence of Go, of its fonts, and of each module
// that the programs link on any system. A module with none is an error.
func linkedLicences() ([]byte, error) {
	goroot, err := goOutput("", "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	folders := map[string]string{"Go": strings.TrimSpace(goroot)}
	for _, system := range []string{"linux", "darwin", "windows"} {
		modules, err := goOutput(system, "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", "gobble/cmd/...")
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
			text = fmt.Appendf(text, "==== %s (%s)\n\n%s\n", name, filepath.ToSlash(strings.TrimPrefix(file, folders[name])[1:]), licence)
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
