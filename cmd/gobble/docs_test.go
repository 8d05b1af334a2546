package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gobble/internal/testutil/clitest"
)

// TestDocs runs the "console" blocks of the README and the docs. A command starts with "$ ", and continues on lines
// that start with "> ". The commands of one page run in order, in one empty folder. The lines after a command are its
// expected output, in which a line of "..." matches any number of lines.
func TestDocs(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the examples need a POSIX shell")
	}
	pages, err := filepath.Glob("../../docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range append(pages, "../../README.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		if examples := findExamples(string(text)); len(examples) > 0 {
			t.Run(filepath.Base(page), func(t *testing.T) {
				t.Parallel()
				runExamples(t, examples)
			})
		}
	}
}

type example struct {
	command string
	output  []string
}

func findExamples(page string) []example {
	var examples []example
	for _, block := range regexp.MustCompile("(?ms)^```console\n(.*?)\n```$").FindAllStringSubmatch(page, -1) {
		for line := range strings.SplitSeq(block[1], "\n") {
			last := len(examples) - 1
			switch {
			case strings.HasPrefix(line, "$ "):
				examples = append(examples, example{command: line[2:]})
			case strings.HasPrefix(line, "> ") && examples[last].output == nil:
				examples[last].command += "\n" + line[2:]
			default:
				examples[last].output = append(examples[last].output, line)
			}
		}
	}
	return examples
}

func runExamples(t *testing.T, examples []example) {
	dir := t.TempDir()
	env := []string{"PATH=" + os.Getenv("PATH")}
	for name, value := range clitest.Environment(t.TempDir()) {
		env = append(env, name+"="+value)
	}
	for _, e := range examples {
		cmd := exec.CommandContext(t.Context(), "sh", "-c", e.command)
		cmd.Dir, cmd.Env = dir, env
		got, err := cmd.CombinedOutput()
		var pattern strings.Builder
		for _, line := range e.output {
			if line == "..." {
				pattern.WriteString(`(?:.*\n)*`)
			} else {
				// Times in seconds differ from run to run.
				seconds := regexp.MustCompile(`\b\d\\\.\d{3}\b`)
				pattern.WriteString(seconds.ReplaceAllLiteralString(regexp.QuoteMeta(line), `\d\.\d{3}`) + `\n`)
			}
		}
		if !regexp.MustCompile(`\A` + pattern.String() + `\z`).Match(got) {
			t.Fatalf("$ %s\n%s\nbut the page shows:\n%s", e.command, got, strings.Join(e.output, "\n"))
		}
		// A command may fail only if the page shows its error message.
		if err != nil && (len(e.output) == 0 || e.output[len(e.output)-1] == "...") {
			t.Fatalf("$ %s\n%s\n%v", e.command, got, err)
		}
	}
}
