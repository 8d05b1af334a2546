package main

import (
	"bytes"
	"image/jpeg"
	"math/rand/v2"
	"testing"

	"gobble/internal/testutil/phototest"
	tt "gobble/internal/testutil/terminaltest"
)

func TestADoubtfulTileIsCorrected(t *testing.T) {
	if testing.Short() {
		t.Skip("the networks are slow under the race detector")
	}
	h := newPlayHome(t)
	var file bytes.Buffer
	if err := jpeg.Encode(&file, phototest.Scene{Rows: "P E R S/L Ä T G/S I N E/T E R S"}.Draw(t), nil); err != nil {
		t.Fatal(err)
	}
	h.write("board.jpg", file.String())
	h.expect("solve board.jpg -f json --top 1", `"unsure":[[1,1]]`, "row 2, column 2", "--lang fi", "edit this code")
	h.expect("solve board.jpg -f json --top 1 --lang fi", `"board":"fi:pers/lätg/sine/ters","unsure":[]`)

	s := tt.Start(t, h.command("print board.jpg -f code"), 120, 24)
	s.WaitFor("row 2, column 2")
	press(s, "7\r", "That is no English tile")
	h.quit(s, "o\r", 0)
	s.WaitFor("en:pers/lotg/sine/ters")
}

func TestAScreenshotGivesItsBonuses(t *testing.T) {
	if testing.Short() {
		t.Skip("the networks are slow under the race detector")
	}
	h, screen := newPlayHome(t), phototest.Screen{Cols: 4}
	for _, letter := range "RECHULATAEISRTLV" {
		screen.Tiles = append(screen.Tiles, phototest.Tile{Text: string(letter)})
	}
	screen.Tiles[0].Badge, screen.Tiles[6].Badge = "TL", "x2"
	var file bytes.Buffer
	if err := jpeg.Encode(&file, screen.Draw(t, rand.New(rand.NewPCG(1, 1))), nil); err != nil {
		t.Fatal(err)
	}
	h.write("board.jpg", file.String())
	h.expect("solve board.jpg -f json --top 1", `"board":"en:rech/ulat/aeis/rtlv","unsure":[]`, "--rules ruzzle")

	s := tt.Start(t, h.command("print board.jpg -f code --rules ruzzle"), 120, 24)
	s.WaitFor("row 2, column 3 (A with the mark")
	press(s, "z\r", "That is no mark")
	h.quit(s, "dw 5p\r", 0)
	s.WaitFor("en:rech/ulat/aeis/rtlv:3l=1:2w=7:5p=7")
}

func TestOwnSheetsAreRead(t *testing.T) {
	if testing.Short() {
		t.Skip("the networks are slow under the race detector")
	}
	h := newPlayHome(t)
	const marked = "en:mwbh/ulnd/aei+n+gs/rpqd+e+-:2l=5:3l=1.6:2w=10.13:3w=12:12p=16"
	for _, c := range []struct{ code, rules, style string }{
		{"en:mwnz/qabc/de.g/hijl", "gobble", ""},
		{"en:bdpq_/nual/mweg/rstf", "gobble", " --lowercase"},
		{marked, "ruzzle", ""},
		{marked, "ruzzle", " --lowercase"},
	} {
		h.expect("print " + c.code + " -o sheet.png --rules " + c.rules + c.style)
		h.expect("solve sheet.png -f json --top 1 --rules "+c.rules, `"board":"`+c.code+`"`)
	}
}
