// Package clitest runs the transcripts that test a program from the outside.
package clitest

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// Environment returns the variables that give a program an empty home under dir.
func Environment(dir string) map[string]string {
	return map[string]string{
		"HOME":            dir,
		"XDG_CONFIG_HOME": filepath.Join(dir, "config"),
		"XDG_CACHE_HOME":  filepath.Join(dir, "cache"),
		"XDG_DATA_HOME":   filepath.Join(dir, "data"),
		// The race detector otherwise sleeps for a second as each process ends.
		"GORACE":     "atexit_sleep_ms=0",
		"GOCOVERDIR": os.Getenv("GOCOVERDIR"),
	}
}

// RunScripts runs the transcripts in a folder of testdata. In addition to testscript's own commands, a transcript can
// use "exits STATUS PROGRAM ARG..." and the variable $TESTDATA. If $UPDATE_SCRIPTS is set, the files that the cmp
// commands expect are rewritten.
func RunScripts(t *testing.T, folder string) {
	t.Helper()
	testdata, err := filepath.Abs(filepath.Join("..", "..", "testdata"))
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:                 filepath.Join(testdata, folder),
		RequireExplicitExec: true,
		UpdateScripts:       os.Getenv("UPDATE_SCRIPTS") != "",
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
		Setup: func(env *testscript.Env) error {
			for name, value := range Environment(env.WorkDir) {
				env.Setenv(name, value)
			}
			env.Setenv("TESTDATA", testdata)
			return nil
		},
	})
}

func exits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits STATUS PROGRAM ARG...")
	}
	status := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}
