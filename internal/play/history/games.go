package history

// GameFolder records that the referee ran a game in a folder of the user's choice, so that its rounds can be found.
type GameFolder struct {
	Version int `json:"version"`
	// Dir is an absolute path.
	Dir string `json:"dir"`
}

func (g GameFolder) version() int { return g.Version }

func (g GameFolder) isComplete() bool { return g.Dir != "" }

// GameFolders returns the file in the data folder that lists those folders.
func GameFolders() (Log[GameFolder], error) { return logInDataDir[GameFolder]("games.jsonl") }
