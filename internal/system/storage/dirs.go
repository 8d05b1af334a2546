// Package storage knows where Gobble keeps its files, writes files atomically (whole or not at all), and hides the ways
// in which files on Windows differ.
package storage

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

const folderName = "gobble"

// ConfigDir returns the folder of the settings file. XDG_CONFIG_HOME is honoured on every system.
func ConfigDir() (string, error) { return dirFrom("XDG_CONFIG_HOME", os.UserConfigDir) }

// DataDir returns the folder for the user's data, such as the history and added languages. XDG_DATA_HOME is honoured on
// every system.
func DataDir() (string, error) { return dirFrom("XDG_DATA_HOME", systemDataDir) }

func dirFrom(variable string, system func() (string, error)) (string, error) {
	base := os.Getenv(variable)
	if base == "" {
		var err error
		if base, err = system(); err != nil {
			return "", fmt.Errorf("%w; set %s", err, variable)
		}
	}
	return filepath.Join(base, folderName), nil
}

func systemDataDir() (string, error) {
	switch runtime.GOOS {
	case "windows":
		return os.UserCacheDir() // %LocalAppData%
	case "darwin":
		return os.UserConfigDir() // ~/Library/Application Support
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

// CacheDir returns the folder for files that can be made again. XDG_CACHE_HOME is honoured on every system. On Windows
// this is the same folder as DataDir, so nothing in it may have the same name as something in DataDir.
func CacheDir() (string, error) {
	if dir := os.Getenv("XDG_CACHE_HOME"); filepath.IsAbs(dir) {
		return filepath.Join(dir, folderName), nil
	}
	dir, err := os.UserCacheDir()
	return filepath.Join(dir, folderName), err
}
