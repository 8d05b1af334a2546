package handin_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"gobble/internal/club/handin"
	"gobble/internal/game/board"
	"gobble/internal/game/rules"
	"gobble/internal/game/scoring"
	"gobble/internal/game/tournament"
	"gobble/internal/input/boards"
	"gobble/internal/testutil/languagetest"
	"gobble/internal/words/catalog"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// newFolder returns a tournament of two rounds with one file in it. The names pat and sat are words on its board.
func newFolder(t *testing.T, file, text string) handin.Folder {
	t.Helper()
	b := languagetest.Board(t, "en:pers/latg/sine/ters")
	event := &tournament.Event{Pairing: tournament.OneTable, Players: []string{"pat", "sat", "sue", "Äijä"}}
	must(t, event.Start([]board.Board{b, b}))
	dir, words := t.TempDir(), languagetest.Builtin(t, "en")
	must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, file)), 0o755))
	must(t, os.WriteFile(filepath.Join(dir, file), []byte(text), 0o644))
	return handin.Folder{
		Dir: dir, Event: event, Manifest: "tournament.yaml", OwnFiles: []string{"deny.txt"},
		Rulings:  []string{"deny.txt"},
		ListName: func(player string) string { return player + ".txt" }, Labels: catalog.HeaderLabels("en"),
		Judge: func(on *board.Board) scoring.Judge {
			return scoring.Judge{Language: b.Language, Rules: rules.Sets()[0], Words: words, Board: on}
		},
		ReadBoard: func(text string) (board.Board, error) {
			reader := boards.Reader{Languages: languagetest.Catalog, Language: b.Language}
			return reader.ReadText(text)
		},
	}
}

// read returns what counts in a folder, such as "pat:sit net;sue=12 | sue:gnat" for two rounds, and the notes.
func read(t *testing.T, folder handin.Folder) (counted, notes string) {
	t.Helper()
	note := func(problem error) { notes += problem.Error() + "\n" }
	files, err := folder.Scan(note)
	must(t, err)
	var rounds []string
	for _, round := range folder.Rounds {
		found, err := files.Find(round, note)
		must(t, err)
		lists, err := found.Lists()
		must(t, err)
		var parts []string
		for _, player := range folder.Players {
			if words, ok := lists[player]; ok {
				parts = append(parts, player+":"+strings.Join(words, " "))
			} else if points, ok := found.Totals[player]; ok {
				parts = append(parts, fmt.Sprint(player, "=", points))
			}
		}
		rounds = append(rounds, strings.Join(parts, ";"))
	}
	for _, problem := range files.Unused() {
		note(problem)
	}
	return strings.TrimSuffix(strings.Join(rounds, " | "), " | "), notes
}

// check expects a note that contains wantNote or, if wantNote is "", no note at all.
func check(t *testing.T, file, text, want, wantNote string) {
	t.Helper()
	got, notes := read(t, newFolder(t, file, text))
	if got != want || !strings.Contains(notes, wantNote) || (wantNote == "") != (notes == "") {
		t.Errorf("%s with %.200q:\n got %.200q and the notes %q\nwant %q and %q",
			file, text, got, notes, want, wantNote)
	}
}

func TestListsAreFoundInEveryForm(t *testing.T) {
	for _, test := range []struct{ file, text, want, note string }{
		{"round-01/SUE.TXT", "sit, net\n", "sue:sit net", ""},
		{"round-01/sue", "", "sue:", "no words"},
		{"round-01/A\u0308ija\u0308.txt", "\xff\xfes\x00i\x00t\x00", "Äijä:sit", ""},
		// Pat and sat are words on the board.
		{"round-01/all.csv", "pat,sat\nsit,net\ngnat,\n", "pat:sit gnat;sat:net", ""},
		{"round-01/all.txt", "pat: sit net\nsat: gnat\n", "pat:sit net;sat:gnat", ""},
		{"round-01.csv", "player,word\nSue,sit\nSUE,net\n", "sue:sit net", ""},
		{"round-01/form.csv", "Timestamp,Your name,Words\n1/2/2026 19:00,äijä,\"sit, net\"\n", "Äijä:sit net", ""},
		{"round-01/all.csv", "Sue;Zed\nsit;net\n", "sue:sit", `"Zed" matches no player`},
		{"round-01/all.csv", "Sue,Sue\nsit,net\n", "sue:sit", `two columns are called "Sue"`},
		{"round-01/susan.txt", "pat\nsat\nsit\n", "", "susan.txt: this matches no player"},
		{"round-01/sue.bak", "sit\n", "", "sue.bak: this matches no player"},
		{"round-01/sue.xlsx", "PK\x03\x04....", "", "damaged or cut short"},
		{"round-01/chat.txt", "Sue:\nsit\nnet\n\nPat:\ngnat, sit\n", "pat:gnat sit;sue:sit net", ""},
		{"round-01/chat.txt", "Sue:\nsit\n\nZed:\ngnat\n", "sue:sit", `"Zed" matches no player`},
		{"form.csv", "Round,Name,Words\n1,Sue,sit net\n,Pat,gnat\n", "pat:gnat;sue:sit net", ""},
		{"form.csv", "Round,Name,Words\n1,Sue,sit\n3,Sue,net\n", "sue:sit", "its round 3 is not counted"},
		{"form.csv", "Name,Words\nSue,sit\nPat,net\n", "", "name no round"},
		{"round-01/chat.txt", "Sue:\nsit\npat\n\nSat\nnet\n", "sat:net;sue:sit pat", ""},
		{"chat.txt", "Sue:\nsit\n\nPat:\nnet\n", "", "name no round"},
		{"wide.csv", "Name,Round 1,Round 2\nSue,sit net,\nPat,gnat,\n", "pat:gnat;sue:sit net", ""},
		{"form.csv", "Name,Round,Words\nSue,1,sit\nPat,Round 1,net\n", "pat:net;sue:sit", ""},
		{"players.txt", "Sue\nPat\nSat\n", "", ""},
		{"players.csv", "Name\nSue\nPat\n", "", ""},
		{"results.csv", "name,rank,word,status,points,table\nsue,1,sit,ok,1,1\n", "", ""},
		{"round-01/totals.csv", "Name,Points\nSue,12.0\nPat,3\n", "pat=3;sue=12", ""},
		{"round-01/totals.csv", "Name,Points,Club\nSue,12,North\nPat,3,South\n", "pat=3;sue=12", `"Club" is not read`},
		{"form.csv", "Round,Name,Words\n1.0,Sue,sit\n1.0,Pat,gnat\n", "pat:gnat;sue:sit", ""},
		{"round-01/totals.csv", "Name,Points\nSue,12\nPat,3\nSue,13\n", "pat=3;sue=12", "has another"},
		{"round-01/words.csv", "Name,Word,Points\nSue,sit,1\nSue,net,1\nPat,gnat,1\n", "pat:gnat;sue:sit net", ""},
		{"round-01/sue.txt~", "sit\n", "", ""},
		{"round-01/.DS_Store", "\x00\x00\x00\x01", "", ""},
		{"sue.txt", "sit\n", "", "a list goes in the folder of its round"},
		{"round-1.csv", "sue,pat\nsit,net\n", "", "round-1.csv is not counted"},
		{"round-01/all.csv", "Name,Round,Words\nSue,7,sit\n", "sue:sit", "say round 7, but are counted for round 1"},
		{"round-01/all.csv", "Name,Round,Words\nSue,final,sit\n", "sue:sit", ""},
		{"round-01/all.csv", "Name,Game,Words\nSue,1,sit\nPat,2,net\n", "pat:net;sue:sit", ""},
		{"round-01/all.csv", "Name,Found,Points\nSue,sit net,2\nPat,gnat,1\n", "pat:gnat;sue:sit net", "read as words"},
		{"round-01/all.csv", "Name,Points\nSue,12\n", "sue=12", ""},
		{"round-01/all.csv", "Name,Sue,Pat\nPoints,12,3\n", "pat=3;sue=12", ""},
		{"round-01/all.csv", "Sue,Pat\nsit,net\n\nSat,Äijä\ngnat,tin\n", "pat:net;sat:gnat;sue:sit;Äijä:tin", ""},
		{"round-01/sue.txt", "round 2\nsit 1\n", "sue:round sit", ""},
		{"round-01/sue.txt", "# No words.\n", "sue:", ""},
		{"round-01/sue.txt", "Round 1\nsit\nRound 2\nnet\n", "sue:sit", "only the rows of round 1"},
		{"round-01/sue.csv", "Round,Word\n1,sit\n2,net\n", "sue:sit", "only the rows of round 1"},
		{"round-01/sue.csv", "Name,Word\nSue,sit\nPat,net\n", "sue:sit net", `names both "Sue" and "Pat"`},
	} {
		check(t, test.file, test.text, test.want, test.note)
	}
}

// transposed returns a CSV text without quotes, with its rows and columns swapped.
func transposed(text string) string {
	var columns [][]string
	for line := range strings.Lines(text) {
		for i, cell := range strings.Split(strings.TrimSuffix(line, "\n"), ",") {
			if i == len(columns) {
				columns = append(columns, nil)
			}
			columns[i] = append(columns[i], cell)
		}
	}
	var result strings.Builder
	for _, cells := range columns {
		result.WriteString(strings.Join(cells, ",") + "\n")
	}
	return result.String()
}

// workbookOf returns a workbook with a tab for each name and CSV text.
func workbookOf(t *testing.T, namesAndTexts ...string) string {
	t.Helper()
	book := excelize.NewFile()
	must(t, book.SetSheetName("Sheet1", namesAndTexts[0]))
	for tab := range slices.Chunk(namesAndTexts, 2) {
		_, err := book.NewSheet(tab[0])
		for i, line := range strings.Split(tab[1], "\n") {
			err = errors.Join(err, book.SetSheetRow(tab[0], fmt.Sprint("A", i+1), new(strings.Split(line, ","))))
		}
		must(t, err)
	}
	buffer, err := book.WriteToBuffer()
	must(t, err)
	return buffer.String()
}

// checkInEveryFolder checks a file of two rounds at the top, where both count, and in the folder of each round.
func checkInEveryFolder(t *testing.T, file, text, first, second string) {
	t.Helper()
	check(t, file, text, first+" | "+second, "")
	check(t, "round-01/"+file, text, first, "only the rows of round 1")
	check(t, "round-02/"+file, text, " | "+second, "only the rows of round 2")
}

func TestASheetMeansTheSameInAnyFolderAndEitherWayRound(t *testing.T) {
	const totals1, totals2, words1, words2 = "pat=9;sue=12", "pat=5;sue=0", "pat:gnat;sue:sit net", "pat:tin;sue:late"
	for _, test := range []struct{ text, first, second string }{
		{"Name,Round 1,Round 2,Total\nSue,12,0,12\nPat,9,5,14\n", totals1, totals2},
		{"Name,R1,R2\nSue,12,0\nPat,9,5\nTotal,21,5\n", totals1, totals2},
		{",Round 1,Round 2\nSue,12 pts,0.00\nPat,9,5\n", totals1, totals2},
		{"Round,Sue,Pat\n1,12,9\n2,0,5\nTotal,12,14\n", totals1, totals2},
		{"Name,Round,Points\nSue,1,12\nPat,1,9\nSue,2,0\nPat,2,5\n", totals1, totals2},
		{"Name,Round 1 points,Round 2 points\nSue,12,0\nPat,9,5\n", totals1, totals2},
		{"First name,Round 1 words,Round 2 points\nSue,sit net,0\nPat,gnat,5\n", words1, totals2},
		{"Name,Game 1,Game 2\nSue,12,0\nPat,9,5\n", totals1, totals2},
		{"Name,Round 1,Round 2\nSue,sit net,late\nPat,gnat,tin\n", words1, words2},
		{"Name,Round 1 words,Round 2 words\nSue,sit net,late\nPat,gnat,tin\n", words1, words2},
		{"Name,Round,Words\nSue,1,sit net\nPat,1,gnat\nSue,2,late\nPat,2,tin\n", words1, words2},
		{"Round,Sue,Pat\n1,sit net,gnat\n2,late,tin\n", words1, words2},
		{"Name,Round 1,Round 2\nSue,sit net,0\nPat,gnat,5\n", words1, totals2},
	} {
		for _, text := range []string{test.text, transposed(test.text)} {
			checkInEveryFolder(t, "s.csv", text, test.first, test.second)
			checkInEveryFolder(t, "s.xlsx", workbookOf(t, "Sheet1", text), test.first, test.second)
		}
	}
}

func TestRoundsAreKeptApartInEveryFormat(t *testing.T) {
	for _, test := range []struct{ file, text string }{
		{"m.txt", "Round 1\nSue: sit net\nPat: gnat\n\nRound 2\nSue: late\nPat: tin\n"},
		{"m.txt", "*Round 1:*\nSue:\nsit\nnet\nPat:\ngnat\n*Round 2:*\nSue:\nlate\nPat:\ntin\n"},
		{"m.txt", "# round 1\nSue\nsit net\n\nPat\ngnat\n# round 2\nSue\nlate\n\nPat\ntin\n"},
		{"m.txt", "Sue:\nRound 1\nsit net\nRound 2\nlate\nPat:\nRound 1\ngnat\nRound 2\ntin\n"},
		{"s.csv", "Round 1,\nSue,Pat\nsit,gnat\nnet,\nRound 2,\nPat,Sue\ntin,late\n"},
		{"s.csv", "Sue,Pat\nRound 1,\nsit,gnat\nnet,\nRound 2,\nlate,tin\n"},
		{"s.csv", "Round,Sue,Pat\n1,sit,gnat\n,net,\n2,late,tin\n"},
		{"s.csv", "Name,Words\nRound 1,\nSue,sit net\nPat,gnat\nRound 2,\nSue,late\nPat,tin\n"},
		{"s.csv", "Name,Game,Words\nSue,1,sit net\nPat,1,gnat\nSue,2,late\nPat,2,tin\n"},
		{"s.json", `{"Round 1": {"Sue": "sit net", "Pat": ["gnat"]}, "Round 2": {"Sue": ["late"], "Pat": ["tin"]}}`},
		{"s.xlsx", workbookOf(t, "R1", "Sue,Pat\nsit,gnat\nnet", "Round 2", "Name,Words\nSue,late\nPat,tin")},
		{"s.xlsx", workbookOf(t, "Sue", "Round 1: sit net\nRound 2: late", "Pat", "Round 1\ngnat\nRound 2\ntin")},
	} {
		checkInEveryFolder(t, test.file, test.text, "pat:gnat;sue:sit net", "pat:tin;sue:late")
	}
	chat := "[19:30] Sue: Round 1\n[19:32] Sue: sit\n[19:40] Sue: Round 2\n[19:42] Pat: tin\n"
	check(t, "chat.txt", chat, "sue:sit | pat:tin", "as a chat")
}

func TestOneOddCellCostsOnlyThatCell(t *testing.T) {
	for _, test := range []struct{ text, want, note string }{
		{"Name,Round 1,Round 2\nSue,12,7\nPat,absent,6\n", "sue=12 | pat=6;sue=7", `"absent" is not a whole number`},
		{"Name,Round 1,Round 2\nSue,12,7\nPat,#REF!,6\n", "sue=12 | pat=6;sue=7", `"#REF!" is not a whole number`},
		{"Name,Round 1,Round 2\nSue,12,7\nPat,2.5,-\n", "sue=12 | sue=7", `"2.5" is not a whole number`},
		{"Name,Round 1,Round 2\nSue,12,7\nZed,1,2\nPat,3,\n", "pat=3;sue=12 | sue=7", `"Zed" matches no player`},
		{"Name,Round 1,Round 2\nSue,1.2E+03,7\nPat,1.3E+03,6\n", " | pat=6;sue=7", "in plain digits"},
		{"Name,Round 1,Round 2\nSue,1.200,7\nPat,900,6\n", "pat=900 | pat=6;sue=7", "in plain digits"},
		{"Name,Round 1,Bonus\nSue,12,7\nPat,3,1\n", "pat=3;sue=12", `"Bonus" is not a label`},
		{"Name,Round,Words\nSue,1,sit\n,1,net\nPat,1,gnat\n", "pat:gnat;sue:sit", "no player's name|no name above"},
		{"Name,Round,Words\nSue,1,sit\nSat,one,net\nPat,1,gnat\n", "pat:gnat;sue:sit", `round "one" is not counted`},
		{"Name,Round,Points,Total\nSue,1,12,12\nPat,1,9,14\n", "pat=9;sue=12", `"Points" and "Total" could be`},
	} {
		notes := strings.Split(test.note, "|")
		check(t, "s.csv", test.text, test.want, notes[0])
		check(t, "s.csv", transposed(test.text), test.want, notes[len(notes)-1])
	}
}

func TestEveryFileAtTheTopIsCountedOrNamed(t *testing.T) {
	for file, text := range map[string]string{
		"evening.ods": "PK\x03\x04....", "evening.xls": "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00\x00",
		"photo.jpg": "\xff\xd8\xff\xe0\x00\x10JFIF\x00", "memo.txt": "Bring pencils.\n",
		"numbers.csv": "Sue,12\nPat,3\n", "strangers.csv": "Name,Round 1\nZed,3\n", "deny.csv": "sit\n",
	} {
		check(t, file, text, "", file)
	}
	check(t, "round-01/late/sue.txt", "sit\n", "", "late: this is a folder")
	check(t, "mine.csv", "rank,name,points,wins,round\n1,Sue,12,1,1\n", "sue=12", "is not a label")
	check(t, "late/sue.txt", "sit\n", "", "late is not counted")
	check(t, "e.xlsx", workbookOf(t, "1", "Sue,Pat\nsit,net", "Memo", "Bring pencils"), "pat:net;sue:sit", `"Memo"`)
	for file, text := range map[string]string{
		"sheets.pdf": "%PDF-1.4", "index.html": "<h1>Round 1</h1>", "blank.csv": "Name,Round 1,Round 2\nSue,,\nPat,,\n",
		"form.csv":     "Round,Name,Words\n1,Sue,\n1,Pat,\n",
		"results.csv":  "rank,name,points,wins,words,best_word,round_1\n1,sue,3,,1,sit,3\n",
		"results.json": `{"round":1,"players":[{"name":"sue","rank":1,"words":["sit"]},{"name":"pat","words":[]}]}`,
		"results.txt":  "Round 1\n\nsue: 1 point\n  sit  1\n\nRank  Player  Points\n   1  sue          1\n",
	} {
		check(t, file, text, "", "")
	}
}

func TestBoardsComeFromSheets(t *testing.T) {
	for _, text := range []string{
		"Round,Board\n1,cats erni dole mats\n", "Round,Table,Board\n1,1,cats erni dole mats\n",
		"Round,Name,Board\n1,Sue,cats erni dole mats\n", "Round,Board,Sue,Pat\n1,cats erni dole mats,cat,mats\n",
		"Name,Sue,Pat\nRound,1,1\nBoard,cats erni dole mats,\nWords,cat,mats\n",
	} {
		folder := newFolder(t, "s.csv", text)
		if _, notes := read(t, folder); !strings.Contains(notes, "gives way to the en:pers") {
			t.Errorf("%q: a board that differs from the stored one gives the notes %q", text, notes)
		}
		folder.Rolled, folder.Rounds[0].Board.Tiles = true, nil
		files, err := folder.Scan(func(problem error) { t.Error(problem) })
		must(t, err)
		found, err := files.Find(folder.Rounds[0], func(problem error) { t.Error(problem) })
		must(t, err)
		if got := found.BoardAt(1); got.IsBlank() || got.Code() != "en:cats/erni/dole/mats" {
			t.Errorf("%q: got the board %v", text, got)
		}
	}
}

func TestNamesDoNotCountTowardsTheLimitOnWords(t *testing.T) {
	const rows, name = 60_000, "Ann Mary Lee de la Cruz y de la Vega of the Old Town and the New Town"
	folder := newFolder(t, "s.csv", "Name,Round,Word\n"+strings.Repeat(name+",1,sit\n", rows))
	folder.Players[0] = name
	if got, notes := read(t, folder); strings.Count(got, "sit") != rows || notes != "" {
		t.Errorf("got %.100q and the notes %q", got, notes)
	}
}

// A final space keeps a list from the shortcut for plain lists, and changes none of its words.
func TestAPlainListReadsAsAnyOtherDoes(t *testing.T) {
	pieces := []string{
		"sit", "Words", "points", "äijä", "ﬁn", "\n", "\n", "\n", "\n", "\r", " ", "#", "1.", "\xe4",
		strings.Repeat("net\n", 9000),
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		var text strings.Builder
		for range random.IntN(7) {
			text.WriteString(pieces[random.IntN(len(pieces))])
		}
		file := []string{"round-01/sue.txt", "round-01/sue.csv"}[random.IntN(2)]
		got, _ := read(t, newFolder(t, file, text.String()))
		if want, _ := read(t, newFolder(t, file, text.String()+"\n\n ")); got != want {
			t.Fatalf("%s with %.60q: got %.60q, want %.60q", file, text.String(), got, want)
		}
	}
}
