package storage

import (
	"io/fs"
	"os"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"
	"time"

	"golang.org/x/sys/windows"
)

// openExclusively opens a file as a virus scanner might, so that nobody else can open it.
func openExclusively(t *testing.T, path string) *os.File {
	t.Helper()
	handle, err := windows.CreateFile(
		windows.StringToUTF16Ptr(path), windows.GENERIC_READ, 0, nil, windows.OPEN_EXISTING, 0, 0)
	must(t, err)
	return os.NewFile(uintptr(handle), path)
}

func TestAFileThatIsOpenForAMomentIsRetried(t *testing.T) {
	for name, use := range map[string]func() error{
		"read":    func() error { _, err := ReadFile("a"); return err },
		"replace": func() error { return WriteFile("a", []byte("new")) },
		"append":  func() error { return AppendLine("a", []byte("new")) },
		"rename":  func() error { return Rename("a", "b") },
		"remove":  func() error { return Remove("a") },
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			must(t, WriteFile("a", []byte("old")))
			other := openExclusively(t, "a")
			if _, err := os.ReadFile("a"); !isInUse(err) {
				t.Fatalf("got %v, want a sharing violation", err)
			}
			// The other program closes the file during the first pause.
			sleep = func(time.Duration) { other.Close() }
			defer func() { sleep = time.Sleep }()
			must(t, use())
		})
	}
}

func TestAFileThatStaysOpenIsNotReplaced(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, WriteFile("a", []byte("old")))
	reader, err := os.Open("a")
	must(t, err)
	defer reader.Close()
	if err := WriteFile("a", []byte("new")); err == nil || !strings.Contains(err.Error(), "another program") {
		t.Errorf("got %v, want advice to close the other program", err)
	}
	checkFolder(t, 1, "a", "old")
}

func TestAJunctionIsNotOrdinary(t *testing.T) {
	attributes := &syscall.Win32FileAttributeData{
		FileAttributes: windows.FILE_ATTRIBUTE_DIRECTORY | windows.FILE_ATTRIBUTE_REPARSE_POINT,
	}
	info, err := fstest.MapFS{"a": {Mode: fs.ModeIrregular, Sys: attributes}}.Lstat("a")
	must(t, err)
	if IsOrdinary(info) {
		t.Error("a link to a folder counts as an ordinary file")
	}
}

func TestDeviceNames(t *testing.T) {
	for path, want := range map[string]bool{
		"nul": true, "AUX": true, "cat/dog/con": true, "null": false, "..": false, `C:\`: false, "en:cat": false,
	} {
		if IsDeviceName(path) != want {
			t.Errorf("IsDeviceName(%q) is not %t", path, want)
		}
	}
}
