package results

import (
	"gobble/internal/club/folder"
	"gobble/internal/game/tournament"
	"gobble/internal/output/report"
)

// Report returns the standings. It calls note about missing lists, and about files that changed during a program's
// turn.
func Report(t *folder.Tournament, note func(string)) (report.Standings, error) {
	rounds, err := Score(t)
	if err != nil {
		return report.Standings{}, err
	}
	standings := report.Standings{
		Title: t.Title, Ruleset: t.Ruleset, Event: t.Event, Rounds: rounds, Players: t.Standings(rounds),
	}
	for _, sentence := range append(standings.Missing(), standings.ChangedFiles()...) {
		note(sentence)
	}
	return standings, nil
}

// ReportForSeason is Report without the word list. A season holds all its events at once, and a list can be large.
func ReportForSeason(t *folder.Tournament, note func(string)) (report.Standings, error) {
	standings, err := Report(t, note)
	if err == nil {
		standings.Ruleset.List = standings.Ruleset.List.WithoutWords()
	}
	return standings, err
}

// RoundReport returns the verdict on every word of a round.
func RoundReport(t *folder.Tournament, round tournament.Round) (scores report.RoundScores, err error) {
	scores = report.RoundScores{Number: round.Number, Ruleset: t.Ruleset, HeadToHead: t.Pairing.HeadToHead()}
	_, scores.Byes = t.Seating(round)
	scores.Tables, err = Tables(t, round)
	return scores, err
}
