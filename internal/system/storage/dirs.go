// Package storage says where files are kept, and writes them whole or not at all.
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

// DataDir returns the folder for what the program keeps. XDG_DATA_HOME is honoured on every system.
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

// CacheDir returns the folder for what can be made again. XDG_CACHE_HOME is honoured on every system.
func CacheDir() (string, error) {
	if dir := os.Getenv("XDG_CACHE_HOME"); filepath.IsAbs(dir) {
		return filepath.Join(dir, "gobble"), nil
	}
	dir, err := os.UserCacheDir()
	return filepath.Join(dir, "gobble"), err
}
