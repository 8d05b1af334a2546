package storage

import (
	"io/fs"
	"os"
	"time"
)

// Windows does not let a file be opened, renamed or removed while certain other programs have it open. Virus
// scanners, search indexers and OneDrive open every new file for a moment, so the functions here try again for a
// while. On other systems they try once.

// retryTime is how long to wait for another program to close a file.
const retryTime = 2 * time.Second

// sleep is a variable so that tests need not depend on the clock.
var sleep = time.Sleep

// retry calls attempt until it returns an error that is not temporary, or until retryTime is over.
func retry(isTemporary func(error) bool, attempt func() error) error {
	const longestPause = 200 * time.Millisecond
	var waited time.Duration
	for pause := time.Millisecond; ; pause = min(2*pause, longestPause) {
		err := attempt()
		if err == nil || !isTemporary(err) || waited >= retryTime {
			return err
		}
		sleep(pause)
		waited += pause
	}
}

// Rename is os.Rename, but waits for another program that has either file open for a moment.
func Rename(from, to string) error {
	return retry(mayBeInUse, func() error { return os.Rename(from, to) })
}

// Remove is os.Remove, but waits for another program that has the file open for a moment.
func Remove(path string) error { return retry(mayBeInUse, func() error { return os.Remove(path) }) }

// RemoveAll is os.RemoveAll, but waits for another program that has one of the files open for a moment.
func RemoveAll(path string) error {
	return retry(mayBeInUse, func() error { return os.RemoveAll(path) })
}

// Open is os.Open, but waits for another program that has the file to itself for a moment.
func Open(path string) (*os.File, error) { return openFile(path, os.O_RDONLY, 0) }

// ReadFile is os.ReadFile, but waits for another program that has the file to itself for a moment.
func ReadFile(path string) (data []byte, err error) {
	err = retry(isInUse, func() (err error) {
		data, err = os.ReadFile(path)
		return err
	})
	return data, err
}

func openFile(path string, flag int, permissions fs.FileMode) (file *os.File, err error) {
	err = retry(isInUse, func() (err error) {
		file, err = os.OpenFile(path, flag, permissions)
		return err
	})
	return file, err
}
