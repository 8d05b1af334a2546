package catalog

// Summary is the facts about a language. A broken language has little but its Error.
type Summary struct {
	Code        string `json:"code"`
	Name        string `json:"name"`
	Words       int    `json:"words"`
	CommonWords int    `json:"common_words"`
	Fingerprint string `json:"fingerprint"`
	Source      string `json:"source"`
	Licence     string `json:"licence"`
	Alphabet    string `json:"alphabet"`
	BuiltIn     bool   `json:"built_in"`
	Folder      string `json:"folder,omitempty"`
	Error       string `json:"error,omitempty"`
}

// Summary reads a language through, and sums it up.
func (c *Catalog) Summary(code string) Summary {
	entry := Summary{Code: code, BuiltIn: IsBuiltIn(code)}
	pack, err := c.Open(code)
	if err != nil {
		entry.Error = err.Error()
		return entry
	}
	entry.Name, entry.Alphabet, entry.Folder = pack.Language.Name, pack.Manifest.Alphabet, pack.Dir
	entry.Source, entry.Licence = pack.Manifest.Source, pack.Manifest.Licence
	words, err := pack.CheckedLexicon()
	if err != nil {
		entry.Error = err.Error()
		return entry
	}
	entry.Words, entry.CommonWords, entry.Fingerprint = words.Len(), words.CommonLen(), words.Fingerprint()
	return entry
}
