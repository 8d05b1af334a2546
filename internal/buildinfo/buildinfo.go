// Package buildinfo says which build of the programs this is.
package buildinfo

import "runtime/debug"

// release is set by the linker.
var release string

// Version returns the release, or else what the Go tool recorded of the checkout.
func Version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
