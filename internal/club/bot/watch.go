package bot

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"gobble/internal/club/folder"
	"gobble/internal/club/handin"
	"gobble/internal/club/turns"
	"gobble/internal/game/tournament"
)

// Bots are not sandboxed, so a bot can add a ruling or empty another player's list. A Watch notices this. It remembers
// the size and the time of every file that the tournament reads, and compares them again whenever a turn ends.
//
// The file system does not say who changed a file, so a change is recorded for every turn that was running. If ann
// appends to allow.txt while bob is thinking, the turns of both list allow.txt. If ann runs alone, only her turn does.

// maxChangedFiles limits the files that are recorded for one turn, so that its line in turns.jsonl stays readable.
const maxChangedFiles = 100

// Watch saves the turns of bots, and records which files changed during each turn. It is safe for concurrent use.
type Watch struct {
	club *folder.Tournament

	mutex sync.Mutex
	// files is the folder as it was last seen, by path inside the folder.
	files   map[string]watchedFile
	running map[*WatchedTurn]bool
}

type watchedFile struct {
	info fs.FileInfo
	// affectsResults is false for a file that the tournament does not read, such as a bot's own log.
	affectsResults bool
}

// WatchedTurn is a bot's turn that has begun. It must be ended with Save or with Abandon.
type WatchedTurn struct {
	watch   *Watch
	round   tournament.Round
	player  string
	changed []string
}

// NewWatch starts watching the folder. Any later write that does not go through the Watch counts as a change.
func NewWatch(club *folder.Tournament) *Watch {
	w := &Watch{club: club, running: map[*WatchedTurn]bool{}}
	w.scan()
	return w
}

// BeginTurn must be called just before a bot starts.
func (w *Watch) BeginTurn(round tournament.Round, player string) *WatchedTurn {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	turn := &WatchedTurn{watch: w, round: round, player: player}
	w.running[turn] = true
	return turn
}

// Save stores the bot's words and its turn. The remark says what went wrong, such as "failed", or is "".
func (turn *WatchedTurn) Save(record tournament.Turn, remark string, words []string) error {
	w := turn.watch
	w.mutex.Lock()
	defer w.mutex.Unlock()
	record.Changed = turn.end()
	err := w.club.SaveTurn(turn.round, turn.player, record, remark, words)
	if err != nil {
		_ = turn.storeChangesOnly(record) // the first error is the one to report
		return err
	}
	w.acceptOwnWrite(filepath.Join(handin.RoundName(turn.round), folder.ListName(turn.player)))
	w.acceptOwnWrite(turns.FileName)
	return nil
}

// Abandon ends a turn that leaves no list, such as an interrupted one. It is stored only if files changed during it.
func (turn *WatchedTurn) Abandon() error {
	turn.watch.mutex.Lock()
	defer turn.watch.mutex.Unlock()
	return turn.storeChangesOnly(tournament.Turn{Changed: turn.end()})
}

// end checks the folder, and returns the files that have changed since the turn began.
func (turn *WatchedTurn) end() []string {
	w := turn.watch
	changed := w.scan()
	for other := range w.running {
		other.changed = append(other.changed, changed...)
	}
	delete(w.running, turn)
	changed = slices.Compact(slices.Sorted(slices.Values(turn.changed)))
	return changed[:min(len(changed), maxChangedFiles)]
}

// storeChangesOnly stores a failed turn with no list, so that a bot cannot hide a change by spoiling its own turn.
func (turn *WatchedTurn) storeChangesOnly(record tournament.Turn) error {
	if len(record.Changed) == 0 {
		return nil
	}
	w := turn.watch
	defer w.acceptOwnWrite(turns.FileName)
	record.Ended = tournament.Failed
	return w.club.LogTurn(turn.round, turn.player, record)
}

// acceptOwnWrite remembers a file as it is, so that Gobble's own write is not taken for a change.
func (w *Watch) acceptOwnWrite(name string) {
	if info, err := os.Lstat(filepath.Join(w.club.Dir, name)); err == nil {
		w.files[name] = watchedFile{info, true}
	}
}

// scan looks at the folder again, and returns the files that affect the results and were added, changed or removed.
func (w *Watch) scan() (changed []string) {
	before := w.files
	w.files = make(map[string]watchedFile, len(before))
	w.eachFileIn("", func(name string, info fs.FileInfo) {
		old, existed := before[name]
		delete(before, name)
		if existed && isUnchanged(old.info, info) {
			w.files[name] = old
			return
		}
		isInRound := filepath.Base(name) != name
		w.files[name] = watchedFile{info, isInRound || folder.ReadsFile(w.club.Dir, name)}
		if old.affectsResults || w.files[name].affectsResults {
			changed = append(changed, filepath.ToSlash(name))
		}
	})
	for removed, file := range before {
		if file.affectsResults {
			changed = append(changed, filepath.ToSlash(removed))
		}
	}
	return changed
}

// eachFileIn visits the files in a subfolder or, for "", those at the top of the folder and in each round's folder.
func (w *Watch) eachFileIn(subfolder string, visit func(name string, info fs.FileInfo)) {
	entries, _ := os.ReadDir(filepath.Join(w.club.Dir, subfolder)) // files that cannot be listed count as removed
	for _, entry := range entries {
		name := filepath.Join(subfolder, entry.Name())
		switch {
		case handin.IsLitter(entry.Name()):
		case entry.IsDir() && subfolder == "" && handin.IsRoundName(name):
			w.eachFileIn(name, visit)
		default:
			// On Windows, the entry's own information can be out of date.
			if info, err := os.Lstat(filepath.Join(w.club.Dir, name)); err == nil {
				visit(name, info)
			}
		}
	}
}

func isUnchanged(old, current fs.FileInfo) bool {
	return old.Size() == current.Size() && old.ModTime().Equal(current.ModTime()) && old.Mode() == current.Mode()
}
