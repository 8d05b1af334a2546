package records

import (
	"os"
	"slices"
	"time"

	"gobble/internal/club/folder"
	"gobble/internal/club/results"
	"gobble/internal/game/round"
	"gobble/internal/game/scoring"
	"gobble/internal/game/tournament"
	"gobble/internal/play/history"
	"gobble/internal/play/referee"
	"gobble/internal/words/catalog"
)

// refereedRounds returns a player's rounds in the referee's games, and the names of everybody in those games. The
// rounds are read from the games' folders each time, so that corrected lists and later rulings count.
func refereedRounds(name string, languages *catalog.Catalog, note func(string)) (rounds []history.Round, all []string) {
	for _, dir := range referee.GameDirs(note) {
		// The notes about a game were shown when it was played.
		game, err := folder.Open(dir, languages, func(error) {})
		if err == nil {
			all = append(all, game.Players...)
			if player, found := game.Roster().Find(name); found {
				rounds, err = appendRounds(rounds, game, player)
			}
		}
		if err != nil {
			note("skipped a refereed game: " + err.Error())
		}
	}
	return rounds, all
}

func appendRounds(rounds []history.Round, game *folder.Tournament, player string) ([]history.Round, error) {
	judged, err := results.JudgeAll(game)
	if err != nil {
		return rounds, err
	}
	search := game.Solver()
	for i, tables := range judged {
		for _, table := range tables {
			// A result has no words if only its total was entered.
			at := slices.IndexFunc(table.Results, func(result scoring.Result) bool { return result.Name == player })
			if at >= 0 && table.Results[at].Words != nil {
				record := asRound(game, table, table.Results[at])
				record.Time = modifiedTime(game.ListPath(game.Rounds[i], player), game.ManifestPath())
				// If the board is too much work to solve, only its total is missing.
				tally, _ := search.Tally(table.Board)
				record.BoardPoints = tally.Points
				rounds = append(rounds, record)
			}
		}
	}
	return rounds, nil
}

// asRound scores a player's list as if they had played alone, with no cancelled words, penalties or extra points. It
// can then be compared with their other rounds.
func asRound(game *folder.Tournament, table tournament.Table, result scoring.Result) history.Round {
	record := history.Round{
		Version: history.Version, Board: table.Board.Code(), Player: result.Name, Refereed: true,
		Settings: history.SettingsOf(game.Ruleset, game.Game.Words, table.Board.Size, game.Game.Duration),
		Reason:   round.TimeUp, Elapsed: round.Seconds(game.Game.Duration), Words: []string{},
	}
	record.MinLength = result.Handicap.Rules(game.Rules).MinLength
	for _, v := range result.Words {
		if v.Status == scoring.OK || v.Status == scoring.Shared {
			record.Words = append(record.Words, v.Key)
			record.Points += game.Rules.Points(&table.Board, v.Word)
		}
	}
	return record
}

// modifiedTime returns when the first of some files that exists was last written. A game stores no other times.
func modifiedTime(paths ...string) time.Time {
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil {
			return info.ModTime().Round(time.Millisecond)
		}
	}
	return time.Time{}
}
