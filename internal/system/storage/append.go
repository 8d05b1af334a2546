package storage

import (
	"cmp"
	"os"
	"slices"
)

// AppendLine adds a line to a text file, which need not exist. If the write fails, as on a full disk, the part that was
// written is removed again. If a crash has left the last line unfinished, the new line is not joined to it.
//
// The caller must hold the file's lock (see Locked), or a failure could remove another process's line.
func AppendLine(path string, line []byte) error {
	file, err := openFile(path, os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return writeError(path, err)
	}
	before, err := file.Stat()
	if err == nil {
		text := slices.Concat(line, []byte{'\n'})
		if endsMidLine(file, before.Size()) {
			text = slices.Insert(text, 0, '\n')
		}
		_, err = file.Write(text)
	}
	if err = cmp.Or(err, file.Close()); err != nil && before != nil {
		// This goes by the path, because Windows cannot shorten a file that was opened for appending.
		_ = os.Truncate(path, before.Size()) // the first error is the one to report
	}
	return writeError(path, err)
}

func endsMidLine(file *os.File, size int64) bool {
	var last [1]byte
	_, err := file.ReadAt(last[:], size-1) // fails if the file is empty or unreadable; it can still take a line
	return err == nil && last[0] != '\n'
}
