// Gobble-arcade plays three side games: Bricks, Four in a Row and Jigsaw.
package main

import (
	"os"

	"gobble/internal/arcade"
)

func main() { os.Exit(arcade.Main(os.Args[1:])) }
