// Gobble-arcade plays three side games: Bricks, Four in a Row and Jigsaw.
package main

import (
	"cmp"
	"os"

	"gobble/internal/arcade"
)

// version is set by the linker in a release.
var version string

func main() { os.Exit(arcade.Main(cmp.Or(version, "devel"), os.Args[1:])) }
