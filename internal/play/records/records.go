// Package records collects one person's rounds, from the history and from the games that the referee ran, and has the
// coach review them.
package records

import (
	"fmt"
	"maps"
	"slices"

	"gobble/internal/base/phrase"
	"gobble/internal/game/coach"
	"gobble/internal/game/lexicon"
	"gobble/internal/game/round"
	"gobble/internal/game/scoring"
	"gobble/internal/game/solver"
	"gobble/internal/play/history"
	"gobble/internal/words/catalog"
	"gobble/internal/words/wordlist"
)

// UnknownPlayerError is a name that is in no round and in no refereed game.
type UnknownPlayerError struct {
	Name  string
	Known []string
}

func (e *UnknownPlayerError) Error() string {
	if len(e.Known) == 0 {
		return fmt.Sprintf("there is no player %q, and no round has a name yet", e.Name)
	}
	return fmt.Sprintf("there is no player %q; the known names are %s", e.Name, phrase.Clean(phrase.JoinAnd(e.Known)))
}

// Read returns a player's rounds, the oldest first. If name is "", it returns every round in the history, and no
// refereed rounds. Damaged lines and folders are skipped with a note.
func Read(name string, languages *catalog.Catalog, note func(string)) ([]history.Round, error) {
	file, err := history.Default()
	if err != nil {
		return nil, err
	}
	all, err := file.ReadWithNote(note)
	if err != nil || name == "" {
		return all, err
	}
	refereed, names := refereedRounds(name, languages, note)
	for _, r := range all {
		names = append(names, r.Player)
	}
	known := map[string]string{}
	for _, player := range names {
		known[scoring.NameKey(player)] = player
	}
	if delete(known, ""); known[scoring.NameKey(name)] == "" {
		return nil, &UnknownPlayerError{name, slices.Sorted(maps.Values(known))}
	}
	return merge(history.OfPlayer(all, name), refereed), nil
}

// merge puts the refereed rounds among the played rounds. A round that was played on the computer and handed in to a
// refereed game is in both lists. It is recognised by its board and its points, and kept once.
func merge(played, refereed []history.Round) []history.Round {
	type result struct {
		board  string
		points int
	}
	isPlayed, rounds := map[result]bool{}, slices.Clone(played)
	for _, r := range played {
		isPlayed[result{r.Board, r.Points}] = true
	}
	for _, r := range refereed {
		if !isPlayed[result{r.Board, r.Points}] {
			rounds = append(rounds, r)
		}
	}
	slices.SortStableFunc(rounds, func(a, b history.Round) int { return a.Time.Compare(b.Time) })
	return rounds
}

// Review compares the rounds in a ruleset's language with the words that may be offered for study, and also returns
// those words. It leaves out replays, where the player had seen the answers, and rounds that were given up at once.
func Review(rounds []history.Round, ruleset wordlist.Ruleset, languages *catalog.Catalog) (
	*coach.Experience, *lexicon.Lexicon, error) {
	words, err := ruleset.List.ForStudy()
	if err != nil {
		return nil, nil, err
	}
	var reviewed []coach.Round
	for _, r := range rounds {
		if r.Language != ruleset.List.Language.Code || r.Replay || r.Reason == round.Stopped && len(r.Words) == 0 {
			continue
		}
		// A board can be unreadable if its line was edited, or if its language was added again with other letters.
		if b, err := languages.ParseCode(r.Board); err == nil && b.Language.Code == r.Language {
			reviewed = append(reviewed, coach.Round{Board: b, MinLength: r.MinLength, Found: r.Words})
		}
	}
	return coach.Review(reviewed, solver.New(words, ruleset.Rules)), words, nil
}
