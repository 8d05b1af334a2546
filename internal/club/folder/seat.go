package folder

import (
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/game/tournament"
	"gobble/internal/storage"
)

// Seat is a player's place in a round.
type Seat struct {
	*Tournament
	Round  tournament.Round
	Player string
}

// Find returns a player's name as the tournament has it.
func (t *Tournament) Find(name string) (string, error) {
	player, ok := t.Roster().Find(name)
	if !ok {
		return "", fmt.Errorf("%w; to enter a player, run gobble tournament pair %s --add NAME", t.Unknown(name), t.Dir)
	}
	return player, nil
}

// NextSeat returns a player's place in the first round that awaits their list.
func (t *Tournament) NextSeat(name string) (*Seat, error) {
	player, err := t.Find(name)
	if err != nil {
		return nil, err
	}
	for _, round := range t.Rounds {
		if err := t.CheckPaired(round); err != nil && !slices.Contains(round.Absent, player) {
			return nil, err
		}
		if awaited, err := t.Awaited(round); err != nil || slices.Contains(awaited, player) {
			return &Seat{t, round, player}, err
		}
	}
	return nil, fmt.Errorf("%s has no round left to play; see gobble tournament standings %s", player, t.Dir)
}

// HandIn files the player's words and notes where they went. If it cannot, its error has the words.
func (s *Seat) HandIn(words []string) error {
	err := s.File(s.Round, s.Player, "", words)
	if err == nil {
		s.notef("filed %s as %s", phrase.Count(len(words), "word"), s.ListPath(s.Round, s.Player))
		return nil
	}
	dir, noHome := storage.DataDir()
	path, kept := filepath.Join(dir, "unfiled-"+strings.ToLower(rand.Text()[:7])+".txt"), ""
	if noHome == nil && os.MkdirAll(dir, 0o755) == nil && storage.WriteFile(path, []byte(strings.Join(words, "\n")+"\n")) == nil {
		kept = ", but kept in " + path
	}
	return fmt.Errorf("%w\nThe words were not handed in%s: %s", err, kept, strings.Join(words, " "))
}

// Awaited returns the players of a round who have no list yet.
func (t *Tournament) Awaited(round tournament.Round) ([]string, error) {
	entries, err := t.findLists(round, t.roster(), func(string) {})
	return slices.DeleteFunc(t.Playing(round), func(player string) bool {
		found, ok := entries[player]
		return ok && !found.isBlank()
	}), err
}

// File stores a player's words for a round, under a remark unless that is "".
// It never replaces a list, nor adds a second.
func (t *Tournament) File(round tournament.Round, player, remark string, words []string) error {
	var text strings.Builder
	if remark != "" {
		text.WriteString("# " + remark + "\n")
	}
	for _, word := range words {
		text.WriteString(word + "\n")
	}
	return t.locked(func() error {
		awaited, err := t.Awaited(round)
		if err != nil {
			return err
		}
		path := t.ListPath(round, player)
		if _, err := os.Lstat(path); err == nil || !slices.Contains(awaited, player) {
			return fmt.Errorf("%s has a list for round %d already", player, round.Number)
		}
		if err := t.makeRoundDir(round); err != nil {
			return err
		}
		return storage.WriteFile(path, []byte(text.String()))
	})
}
