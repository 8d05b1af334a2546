package main

import (
	"os"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"gobble/internal/cli"
	"gobble/internal/testutil/clitest"
)

// TestMain puts both programs on the PATH, since they share the config file.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"gobble-arcade": main, "gobble": func() { os.Exit(cli.Main(os.Args[1:])) }})
}

func TestTranscripts(t *testing.T) { clitest.RunScripts(t, "arcade") }
