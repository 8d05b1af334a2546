package history

import "time"

// Answer is the result of one practice card, and one line of the practice file. The schedule is not stored, because it
// follows from the answers.
type Answer struct {
	Version int       `json:"version"`
	Time    time.Time `json:"time"`
	// Player is "" for practice without a name.
	Player   string `json:"player,omitempty"`
	Language string `json:"language"`
	// Words are the anagrams that the card asked for.
	Words []string `json:"words"`
	// Known is true if the player found all the words without a hint.
	Known bool `json:"known"`
}

func (a Answer) version() int { return a.Version }

func (a Answer) isComplete() bool { return !a.Time.IsZero() && a.Language != "" && len(a.Words) > 0 }

// Practice returns the practice file in the data folder.
func Practice() (Log[Answer], error) { return logInDataDir[Answer]("study.jsonl") }
