package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
)

// tool is an external program, with instructions for installing it.
type tool struct {
	name, install string
}

var (
	aptGet      = tool{"apt-get", "run this on Debian 12, or in a debian:12 container"}
	dpkgDeb     = tool{"dpkg-deb", "install the Debian package dpkg"}
	npm         = tool{"npm", "install the Debian package npm"}
	micromamba  = tool{"micromamba", "install it from conda-forge"}
	hunspell    = tool{"hunspell", "install the Debian package hunspell"}
	tarTool     = tool{"tar", "install the Debian packages tar and bzip2"}
	zstd        = tool{"zstd", "install the Debian package zstd"}
	voikkospell = tool{"voikkospell", "install the Debian packages libvoikko-dev and voikko-fi"}
)

// run feeds input to the tool in dir and returns its standard output.
func (t tool) run(ctx context.Context, dir, input string, args ...string) ([]byte, error) {
	path, err := exec.LookPath(t.name)
	if err != nil {
		return nil, fmt.Errorf("%s is missing: %s", t.name, t.install)
	}
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, path, args...)
	cmd.Dir = dir
	// voikkospell reads and writes in the locale's encoding.
	cmd.Env = append(os.Environ(), "LC_ALL=C.UTF-8")
	cmd.Stdin = strings.NewReader(input)
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s %s: %w: %s", t.name, strings.Join(args, " "), err, bytes.TrimSpace(stderr.Bytes()))
	}
	return out, nil
}
