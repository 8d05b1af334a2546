package referee

import (
	"gobble/internal/base/phrase"
	"gobble/internal/club/organiser"
	"gobble/internal/game/board"
	"gobble/internal/game/scoring"
	"gobble/internal/output/report"
)

// SetHandicaps changes some players' handicaps from the first round that has no words yet.
func (g *Game) SetHandicaps(handicaps scoring.Handicaps) error {
	blank := board.Board{Language: g.Board().Language, Size: g.Board().Size}
	from, err := organiser.SetHandicaps(g.Club, handicaps, blank)
	if err != nil {
		return err
	}
	for _, player := range g.Club.Players {
		if handicap, changed := handicaps[player]; changed && handicap.IsZero() {
			g.say(Plain, "From round %d on, %s has no handicap.", from, player)
		} else if changed {
			g.say(Plain, "From round %d on, %s has a handicap: %s.", from, player, report.HandicapInEnglish(handicap))
		}
	}
	return g.refresh()
}

// Handicap returns a player's handicap in the current round. A round that is not stored yet will get the handicaps
// of the last round.
func (g *Game) Handicap(player string) scoring.Handicap {
	return g.Club.Rounds[min(g.Number, len(g.Club.Rounds))-1].Handicaps[player]
}

// handicap handles "/handicap NAME=WHAT". Without an argument it lists the handicaps.
func (g *Game) handicap(text string) error {
	if text == "" {
		if !g.sayHandicaps() {
			g.say(Plain, "Nobody has a handicap in this round. Give one with /handicap NAME=x2, +5, -5, min4 or keep.")
		}
		return nil
	}
	handicaps, err := scoring.ParseHandicaps([]string{text}, g.Club.Players)
	if err != nil {
		return err
	}
	return g.SetHandicaps(handicaps)
}

// sayHandicaps lists the handicaps of the current round, and reports whether there are any.
func (g *Game) sayHandicaps() (found bool) {
	var items []string
	for _, player := range g.Players() {
		if handicap := g.Handicap(player); !handicap.IsZero() {
			items = append(items, player+" ("+report.HandicapInEnglish(handicap)+")")
		}
	}
	if len(items) > 0 {
		g.say(Plain, "Handicaps in this round: %s.", phrase.JoinAnd(items))
	}
	return len(items) > 0
}
