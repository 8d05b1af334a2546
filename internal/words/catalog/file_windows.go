package catalog

import (
	"fmt"
	"os"
	"unsafe"

	"golang.org/x/sys/windows"

	"gobble/internal/system/storage"
)

// fileStamp returns a line of text that changes whenever the file does. No program can set a file's index number, so a
// copy never has the same stamp.
func fileStamp(path string) string {
	file, err := storage.Open(path)
	if err != nil {
		return noFile
	}
	defer file.Close()
	var info windows.ByHandleFileInformation
	if err := windows.GetFileInformationByHandle(windows.Handle(file.Fd()), &info); err != nil {
		return noFile
	}
	return fmt.Sprintln(info.FileSizeHigh, info.FileSizeLow, info.LastWriteTime.Nanoseconds(),
		info.CreationTime.Nanoseconds(), info.FileIndexHigh, info.FileIndexLow)
}

func mapOpenFile(file *os.File, size int64) (data []byte, unmap func(), err error) {
	mapping, err := windows.CreateFileMapping(windows.Handle(file.Fd()), nil, windows.PAGE_READONLY, 0, 0, nil)
	if err != nil {
		return nil, nil, err
	}
	defer func() { _ = windows.CloseHandle(mapping) }() // the view outlives it
	address, err := windows.MapViewOfFile(mapping, windows.FILE_MAP_READ, 0, 0, uintptr(size))
	if err != nil {
		return nil, nil, err
	}
	// The view is outside Go's heap, so its address is safe to keep as a pointer.
	start := *(**byte)(unsafe.Pointer(&address))
	return unsafe.Slice(start, size), func() { _ = windows.UnmapViewOfFile(address) }, nil
}
