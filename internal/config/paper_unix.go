//go:build !windows

package config

// regionUsesLetter has only the locale's variables to go by.
func regionUsesLetter() bool { return false }
