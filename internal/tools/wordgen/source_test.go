package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestSourceRead(t *testing.T) {
	var packed bytes.Buffer
	zipped := gzip.NewWriter(&packed)
	archive := tar.NewWriter(zipped)
	for _, name := range []string{"package/words.txt", "package/test/words.txt"} {
		if err := archive.WriteHeader(&tar.Header{Name: name, Size: int64(len(name))}); err != nil {
			t.Fatal(err)
		}
		if _, err := archive.Write([]byte(name)); err != nil {
			t.Fatal(err)
		}
	}
	if err := errors.Join(archive.Close(), zipped.Close()); err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "sample-1.0.0.tgz"), packed.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", "") // so that nothing can be downloaded

	sample := source{fromNPM, "sample", "1.0.0", fmt.Sprintf("%x", sha256.Sum256(packed.Bytes()))}
	got, err := sample.read(t.Context(), dir, "package")
	if want := map[string]string{"words.txt": "package/words.txt"}; err != nil || !maps.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}

	for _, tt := range []struct {
		source       source
		folder, want string
	}{
		{sample, "lib", "no files in lib"},
		{source{fromNPM, "sample", "1.0.0", "00"}, "package", "SHA-256"},
		{source{fromNPM, "sample", "2.0.0", "00"}, "package", "npm is missing: install"},
	} {
		_, err := tt.source.read(t.Context(), dir, tt.folder)
		if err == nil || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("got error %v, want one with %q", err, tt.want)
		}
	}
}
