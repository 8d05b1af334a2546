// Package webpage writes puzzles as one playable HTML file, which needs no server and makes no request.
//
// The boards are solved here, and the answers are embedded with their points and paths. The script only draws and
// looks words up, so the rules stay in one place. data.go and script/data.js describe the same data.
package webpage

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html"
	"io"
	"regexp"
	"strings"
	"time"

	"gobble/internal/game/board"
	"gobble/internal/words/puzzle"
)

// The limits of one page. A phone has to unpack all of the page before it can show a puzzle, and a finger has to be
// able to hit a tile.
const (
	maxBoards = 2000
	maxTiles  = 60_000
	maxSide   = 12
)

// Options are the choices for a whole page.
type Options struct {
	// Timer is the length of a game, or 0 for untimed play.
	Timer     time.Duration
	Lowercase bool
	Bank      puzzle.Bank
}

// CheckSize returns an error if a page cannot hold this many boards, or this many tiles in all.
func CheckSize(boards, tiles int64) error {
	if boards > maxBoards || tiles > maxTiles {
		return fmt.Errorf("one web page holds at most %d boards, of %d tiles in all; make several pages",
			maxBoards, maxTiles)
	}
	return nil
}

// CheckShape returns an error if a board is too large to play on a phone.
func CheckShape(size board.Size) error {
	if max(size.Rows, size.Cols) > maxSide {
		return fmt.Errorf("a board on a web page has at most %d rows and %[1]d columns, not %s", maxSide, size)
	}
	return nil
}

// Write writes the page. The puzzles must have been made with a family word list.
func Write(w io.Writer, puzzles []puzzle.Puzzle, options Options) error {
	data, err := newPageData(puzzles, options)
	if err != nil {
		return err
	}
	packed, err := pack(data)
	if err != nil {
		return err
	}
	first, script := puzzles[0], joinScripts()
	// The browser runs only this script and this style, and refuses every request.
	policy := fmt.Sprintf("default-src 'none'; script-src %s; style-src %s; img-src data:",
		hashOf(script), hashOf(style))
	// Package html/template is not used, because linking it would make every command start more slowly.
	_, err = strings.NewReplacer(
		"{{language}}", html.EscapeString(first.Board.Language.Code),
		"{{title}}", html.EscapeString(cmp.Or(first.Title, first.Wording().Title)),
		"{{unsupported}}", html.EscapeString(first.Wording().Web.Unsupported),
		"{{policy}}", policy, "{{style}}", style, "{{data}}", packed, "{{script}}", script,
	).WriteString(w, layout)
	return err
}

var (
	//go:embed page.html
	layout string
	//go:embed page.css
	style string
	//go:embed script/*.js
	scripts embed.FS
)

// joinScripts returns the script's modules as one module. Their top-level names must all differ. Only main.js runs
// anything as it loads, so it comes last and the order of the others does not matter.
func joinScripts() string {
	files, _ := scripts.ReadDir("script") // embedded files cannot fail to be read
	var modules, main []byte
	for _, file := range files {
		text, _ := scripts.ReadFile("script/" + file.Name())
		if file.Name() == "main.js" {
			main = text
		} else {
			modules = append(modules, text...)
		}
	}
	importsAndComments := regexp.MustCompile(`(?m)^import .*\n|^ *//.*\n|^ */\*\*(?s:.*?)\*/\n`)
	return string(importsAndComments.ReplaceAll(append(modules, main...), nil))
}

// hashOf returns the hash by which a content security policy allows a script or a style.
func hashOf(text string) string {
	hash := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(hash[:]) + "'"
}

// pack returns the data as gzipped JSON in base 64. That makes it small, keeps the answers from being read in the
// page's source, and leaves no character that means anything in HTML.
func pack(data pageData) (string, error) {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	err := cmp.Or(json.NewEncoder(writer).Encode(data), writer.Close())
	return base64.StdEncoding.EncodeToString(packed.Bytes()), err
}
