package main

import (
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"gobble/internal/testutil/clitest"
)

// TestMain puts gobble on the PATH of every test in this package.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"gobble": main}) }

func TestTranscripts(t *testing.T) { clitest.RunScripts(t, "script") }
