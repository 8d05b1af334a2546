package main

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// checker is a Hunspell dictionary: the package that contains it, and its name there.
type checker struct {
	source source
	name   string
}

func (c checker) files(ctx context.Context, downloads string) (aff, dic string, err error) {
	files, err := c.source.read(ctx, downloads, "usr/share/hunspell")
	return files[c.name+".aff"], files[c.name+".dic"], err
}

// accepted returns the words that Hunspell accepts. Hunspell is slow, so its answer is kept with the downloads.
func (c checker) accepted(ctx context.Context, downloads string, words wordSet) (wordSet, error) {
	input := strings.Join(words.sorted(), "\n")
	answer := filepath.Join(downloads, fmt.Sprintf("%s-%x.txt", c.name, sha256.Sum256([]byte(c.source.sha256+input))))
	if out, err := os.ReadFile(answer); err == nil {
		return parseList(string(out)), nil
	}
	aff, dic, err := c.files(ctx, downloads)
	if err != nil {
		return nil, err
	}
	path := filepath.Join(downloads, c.name)
	err = errors.Join(os.WriteFile(path+".aff", []byte(aff), 0o644), os.WriteFile(path+".dic", []byte(dic), 0o644))
	if err != nil {
		return nil, err
	}
	out, err := hunspell.run(ctx, downloads, input, "-i", "utf-8", "-d", "./"+c.name, "-G")
	if err != nil {
		return nil, err
	}
	return parseList(string(out)), os.WriteFile(answer, out, 0o644)
}
