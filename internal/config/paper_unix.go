//go:build !windows

package config

// regionUsesLetter is always false here, because only the locale variables say which paper is used.
func regionUsesLetter() bool { return false }
