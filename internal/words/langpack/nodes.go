package langpack

// A nodes file says which nodes of a built-in language's lexicon are the words of one of its short lists. Reading it is
// many times faster than looking each word up. The file has a line that identifies the lexicon and the list, and then
// the set as lexicon.AppendSet writes it.

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"io/fs"
	"strings"

	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
)

// ShortLists returns the names of the optional lists that pick out some of a language's words.
func ShortLists() []string { return []string{BlockedFile, UnfitFile, KidsFile, USOnlyFile, UKOnlyFile} }

// NodesFile returns the name of the nodes file for one of the ShortLists.
func NodesFile(list string) string { return strings.TrimSuffix(list, ".txt") + ".nodes" }

// MarshalNodes returns the content of a list's nodes file, or nil if the folder lacks the list.
func MarshalNodes(lang *language.Language, folder fs.FS, list string, words *lexicon.Lexicon) ([]byte, error) {
	listed, err := ReadOptional(lang, folder, list)
	if listed == nil {
		return nil, err
	}
	return lexicon.AppendSet(nodesHeading(folder, list, words), words.Find(listed)), nil
}

// ReadNodes returns the nodes of a list's words. It returns nil if the folder has no nodes file that was made from this
// list and this lexicon.
func ReadNodes(folder fs.FS, list string, words *lexicon.Lexicon) (lexicon.NodeSet, error) {
	data, _ := fs.ReadFile(folder, NodesFile(list)) // a missing file has no heading
	set, matches := bytes.CutPrefix(data, nodesHeading(folder, list, words))
	if !matches {
		return nil, nil
	}
	return words.ParseSet(set)
}

func nodesHeading(folder fs.FS, list string, words *lexicon.Lexicon) []byte {
	text, _ := fs.ReadFile(folder, list) // a missing list is like an empty one
	return fmt.Appendf(nil, "gobble nodes 1 %s %08x\n", words.Fingerprint(), crc32.ChecksumIEEE(text))
}
