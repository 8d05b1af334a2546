package play

import (
	"slices"
	"strings"

	"gobble/internal/cli/flags"
	"gobble/internal/game/board"
	"gobble/internal/game/spec"
)

// commands writes the commands that the summary of a round offers.
type commands struct{}

func (commands) Challenge(code string) string { return "gobble play --challenge " + code }

func (commands) SameBoard(b board.Board, dailyDate string, game []spec.Value) string {
	which := b.Code()
	if dailyDate != "" {
		which = "--daily=" + dailyDate
	}
	return strings.Join(slices.Concat([]string{"gobble play", which}, flags.CommandLine(game)), " ")
}
