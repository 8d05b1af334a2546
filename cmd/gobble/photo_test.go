package main

import (
	"bytes"
	"image/jpeg"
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
