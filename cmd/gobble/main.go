// Gobble deals, solves, scores and plays Boggle boards.
package main

import (
	"os"

	"gobble/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:])) }
