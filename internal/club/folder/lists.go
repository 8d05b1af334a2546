package folder

import (
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/club/handin"
	"gobble/internal/game/board"
	"gobble/internal/game/tournament"
	"gobble/internal/system/storage"
)

// Seat is a player's place in a round.
type Seat struct {
	// Tournament has the rules as the player's handicap changes them.
	*Tournament
	Round  tournament.Round
	Player string
	// Board is the board of the player's table.
	Board board.Board
}

// UnknownPlayerError says that nobody of some name plays in the tournament in Dir.
type UnknownPlayerError struct {
	Dir string
	Err error
}

func (e *UnknownPlayerError) Error() string { return e.Err.Error() }

// PlayerName returns a player's name as the manifest spells it.
func (t *Tournament) PlayerName(name string) (string, error) {
	player, ok := t.Roster().Find(name)
	if !ok {
		return "", &UnknownPlayerError{t.Dir, t.NoSuchPlayer(name)}
	}
	return player, nil
}

// NextSeat returns a player's place in the first round that is still waiting for their list.
func (t *Tournament) NextSeat(name string) (*Seat, error) {
	player, err := t.PlayerName(name)
	if err != nil {
		return nil, err
	}
	for _, round := range t.Rounds {
		// A player need not wait for the pairing of a round that they are absent from.
		if err := t.CheckPaired(round); err != nil && !slices.Contains(round.Absent, player) {
			return nil, err
		}
		awaited, err := t.Awaited(round)
		if err != nil {
			return nil, err
		}
		if b, ok := awaited[player]; ok && b.IsBlank() {
			return nil, t.noBoard(round, t.TableNumbers(round)[player])
		} else if ok {
			// The words are judged by Rules, while Game describes the round to the player. Both need the handicap.
			handicapped := *t
			handicapped.Rules = round.Handicaps[player].Rules(t.Rules)
			handicapped.Game.Rules = handicapped.Rules
			return &Seat{&handicapped, round, player, b}, nil
		}
	}
	return nil, fmt.Errorf("%s has no round left to play; see gobble tournament standings %s", player, t.Dir)
}

// Title names the round, the player and any handicap.
func (s *Seat) Title() string {
	title := fmt.Sprintf("Round %d, %s", s.Round.Number, s.Player)
	if handicap := s.Round.Handicaps[s.Player]; !handicap.IsZero() {
		title += ", handicap " + handicap.String()
	}
	return title
}

// HandIn saves the player's words, and gives the file's path in a note. If that fails, the error lists the words.
func (s *Seat) HandIn(words []string) error {
	err := s.SaveList(s.Round, s.Player, words)
	if err == nil {
		s.Warnf("filed %s as %s", phrase.Count(len(words), "word"), s.ListPath(s.Round, s.Player))
		if handicap := s.Round.Handicaps[s.Player]; !handicap.IsZero() {
			s.Warnf("the standings will score them with the handicap %s", handicap)
		}
		return nil
	}
	whereKept := ""
	if path, err := saveUnfiled(words); err == nil {
		whereKept = ", but kept in " + path
	}
	return fmt.Errorf("%w\nThe words were not handed in%s: %s", err, whereKept, strings.Join(words, " "))
}

// saveUnfiled writes words that could not be handed in to a new file in the data folder.
func saveUnfiled(words []string) (path string, err error) {
	dir, err := storage.DataDir()
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", err
	}
	path = filepath.Join(dir, "unfiled-"+strings.ToLower(rand.Text()[:7])+".txt")
	return path, storage.WriteFile(path, []byte(strings.Join(words, "\n")+"\n"))
}

// Awaited returns the board of each player who has handed in nothing for a round. A board may be blank.
func (t *Tournament) Awaited(round tournament.Round) (map[string]board.Board, error) {
	return t.boardsOf(round, func(handIns *handin.Round, player string) bool { return !handIns.HasHandedIn(player) })
}

// Unplayed is like Awaited, but includes the bots that failed without giving a word.
func (t *Tournament) Unplayed(round tournament.Round) (map[string]board.Board, error) {
	return t.boardsOf(round, func(handIns *handin.Round, player string) bool {
		return !handIns.HasHandedIn(player) || t.failedWithNoWords(round, player)
	})
}

func (t *Tournament) boardsOf(
	round tournament.Round, wanted func(handIns *handin.Round, player string) bool,
) (map[string]board.Board, error) {
	handIns, err := t.readHandIns(round, IgnoreWarning)
	if err != nil {
		return nil, err
	}
	boards := map[string]board.Board{}
	for player, table := range handIns.TableOf {
		if wanted(handIns, player) {
			boards[player] = handIns.BoardAt(table)
		}
	}
	return boards, nil
}

// SaveList stores a player's words for a round. It returns an error if the player has a list already.
func (t *Tournament) SaveList(round tournament.Round, player string, words []string) error {
	return t.withLock(func() error {
		if err := t.checkAwaited(round, player); err != nil {
			return err
		}
		return t.writeList(round, player, words)
	})
}

func (t *Tournament) checkAwaited(round tournament.Round, player string) error {
	awaited, err := t.Awaited(round)
	if err != nil {
		return err
	}
	_, isAwaited := awaited[player]
	if _, err := os.Lstat(t.ListPath(round, player)); err == nil || !isAwaited {
		return fmt.Errorf("%s has a list for round %d already", player, round.Number)
	}
	return nil
}

func (t *Tournament) writeList(round tournament.Round, player string, lines []string) error {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(line + "\n")
	}
	if err := t.makeRoundDir(round); err != nil {
		return err
	}
	return storage.WriteFile(t.ListPath(round, player), []byte(text.String()))
}
