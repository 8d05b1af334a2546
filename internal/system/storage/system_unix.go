//go:build !windows

package storage

import "io/fs"

// These conditions arise only on Windows; system_windows.go describes them.

func isJunction(fs.FileInfo) bool { return false }

func isInvalidName(error) bool { return false }

func isInUse(error) bool { return false }

func mayBeInUse(error) bool { return false }
