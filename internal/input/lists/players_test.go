package lists_test

import (
	"strings"
	"testing"

	"gobble/internal/game/rules"
	"gobble/internal/game/scoring"
	"gobble/internal/input/lists"
	"gobble/internal/input/textfile"
	"gobble/internal/testutil/languagetest"
	"gobble/internal/testutil/savedtest"
	"gobble/internal/words/catalog"
)

// readPlayers returns "ann: tea sea | bob: tin", or the message.
func readPlayers(t testing.TB, file, text, code string, layout lists.Layout) (got, notes string) {
	judge := scoring.Judge{
		Language: languagetest.Language(t, "en"), Rules: rules.Sets()[0], Words: languagetest.Builtin(t, "en"),
	}
	if code != "" {
		judge.Board = new(languagetest.Board(t, code))
	}
	source := textfile.Source{Name: file, Reader: strings.NewReader(text), Note: func(note string) { notes += note }}
	sheets, err := lists.ReadSheets(source, catalog.HeaderLabels("en"))
	if err != nil {
		return err.Error(), notes
	}
	sheets[0].Player = "me"
	found, err := sheets.Lists(layout, "--players-in", judge)
	if err != nil {
		return err.Error(), notes
	}
	var parts []string
	for _, list := range found {
		parts = append(parts, strings.TrimSpace(list.Name+": "+strings.Join(list.Words, " ")))
	}
	return strings.Join(parts, " | "), notes
}

const recordBoard = "en:pers/latg/sine/ters"

func TestOnePlayersList(t *testing.T) {
	for _, text := range []string{
		"tears\nsing\nlate\n", "tears sing late", "tears, sing, late", "tears;sing;late;", "tears\tsing\tlate",
		"tears,\nsing,\nlate", "tears\n\n\nsing late\n", `"tears","sing","late"`,
		"1. tears\n2. sing\n3. late", "1) tears\n2)sing\n3.late", "- tears\n- sing\n* late", "• tears\n•sing\n– late",
		"1,tears\n2,sing\n3,late", "tears 2\nsing 1\nlate 1\n4", "tears,2\nsing,1\nlate,1",
		"tears (2)\nsing: 1\nlate - 1 pt",
		"tears 2p, sing 1 point, late +1", "# mine\ntears # good one\nsing\nlate.", "Words: tears, sing, late",
		"5 letters: tears\n4 letters: sing, late",
		"My words:\ntears\nsing\nlate", `["tears", "sing", "late"]`,
	} {
		for _, file := range []string{"a.txt", "a.csv"} {
			got, notes := readPlayers(t, file, text, recordBoard, lists.InferLayout)
			if got != "me: tears sing late" || notes != "" {
				t.Errorf("%s %q: got %q, notes %q", file, text, got, notes)
			}
		}
	}
}

var sheetForms = []string{
	"Ann,Bob\ntears,late\nsing,\n", "Ann;Bob\ntears;late\nsing\n", "Ann\tBob\ntears\tlate\nsing\t\n",
	"Ann, Bob\ntears, late\nsing",
	`"Ann","Bob"` + "\n" + `"tears","late"` + "\n" + `"sing",""`, "sep=;\nAnn;Bob\ntears;late\nsing;",
	"Club night\nAnn,Bob\ntears,late\nsing,", "Club night,,\n,,\nAnn,Bob,\n,,\ntears,late,\nsing,,\n,,",
	",Ann,Bob\n,tears,late\n,sing,",
	"Club night, 3 May\n\nAnn,Bob\ntears,late\nsing,", "Club night, Friday\nAnn;Bob\ntears;late\nsing;",
	"# round 1\nAnn,Bob\ntears,late\nsing,",
	"#,Ann,Bob\n1,tears,late\n2,sing,", "Ann,points,Bob,points\ntears,2,late,1\nsing,1,,",
	"Ann,Bob\ntears 2,late 1\nsing 1,\n3,1",
	"| Ann | Bob |\n|---|---|\n| tears | late |\n| sing | |",
	"player,word\nAnn,tears\nBob,late\nAnn,sing", "Word;Name\ntears;Ann\nlate;Bob\nsing;ann",
	"Ann,tears\nBob,late\nAnn,sing",
	"Results\n\nplayer,word\nAnn,tears\n\nBob,late\nAnn,sing", "player,word\nAnn,tears,sing\nBob,late",
	"Timestamp,Email,Your name,Your words\n2026-12-25 10:00:00,a@b.c,Ann,\"tears\nsing\"\n" +
		"2026-12-25 10:01:00,d@e.f,Bob,late",
	",Ann,Bob\n1,tears,late\n2,sing,\nTotal,3,1", "No.,Ann,Bob\n1,tears,late\n2,sing,\nTotal,3,1",
	"Name,Ann,Bob\nWord 1,tears,late\nWord 2,sing,",
	"Ann,Bob\ntears,\n#NAME?,late\nsing,", "Student,Word\nAnn,tears\nBob,late\nAnn,sing",
	"Team,Player,Words\nRed,Ann,tears sing\nRed,Bob,late",
	"Player,Word1,Word2\nAnn,tears,sing\nBob,late,", "Player,Words,,\nAnn,tears,sing,\nBob,late,,",
	"Player,Word\nAnn,tears\nAnn,sing\nPlayer,Word\nBob,late\nTotal,3",
	"5/3/2026 9:00 AM,Ann,tears\n5/3/2026 9:01 AM,Bob,late\n5/3/2026 9:02 AM,Ann,sing",
	"pelaaja;sana\nAnn;tears\nBob;late\nAnn;sing",
}

func TestSheets(t *testing.T) {
	for _, text := range sheetForms {
		for _, file := range []string{"a.csv", textfile.Stdin} {
			for _, code := range []string{recordBoard, ""} {
				got, notes := readPlayers(t, file, text, code, lists.InferLayout)
				if got != "Ann: tears sing | Bob: late" || notes != "" {
					t.Errorf("%s %s %q: got %q, notes %q", file, code, text, got, notes)
				}
			}
		}
	}
}

func TestSheetsInEveryEncoding(t *testing.T) {
	for name, text := range savedtest.Forms(t, "Äijä Ö;Bob\ncafé;late\nsing;\n") {
		if got, _ := readPlayers(t, "a.csv", text, "", lists.InferLayout); got != "Äijä Ö: café sing | Bob: late" {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestDoubtfulSheets(t *testing.T) {
	for _, c := range []struct {
		file, text string
		layout     lists.Layout
		want, note string
	}{
		{"a.csv", "ann,bob,cy\ntears,,\nsing,,late", "", "ann: tears sing | bob: | cy: late", ""},
		{"a.csv", "ann,bob\ntears,\nsing,", "", "ann: tears sing | bob:", ""},
		{"a.txt", "ann,bob\ntears,late", "", "ann: tears | bob: late", "--players-in none"},
		{"a.csv", "Club night,Friday\nAnn,Bob\ntears,late", "", "Ann: tears | Bob: late", "as a title"},
		{"a.csv", "Date:,Friday\nPlace:,club\n,\nAnn,Bob\ntears,late", "", "Ann: tears | Bob: late", ""},
		{"a.csv", "Ann Lee,Bob Poe\nTears,Late\nsing,", "", "Ann Lee: Tears sing | Bob Poe: Late", ""},
		{"a.csv", "Ann Lee,Player 2\nZoo,Cat\nsing,", "", "Ann Lee: Zoo sing | Player 2: Cat", ""},
		{"a.csv", "Team A words,Team B words\ntears,late", "", "Team A words: tears | Team B words: late", ""},
		{"a.csv", "Ann,,Bob,\nword,points,word,points\ntears,2,late,1", "", "Ann: tears | Bob: late", "as a header"},
		{"a.csv", "Ann,Bob,Notes\ntears,late,Bob was late", "", "Ann: tears | Bob: late", `"Notes" is not read`},
		{"a.csv", "Guest,Word\nAnn,tears\nBob,late", "", "Ann: tears | Bob: late",
			`"Guest" is read as the players' names`},
		{"a.csv", "Name,Entry\nAnn,tears\nBob,late", "", "Ann: tears | Bob: late", "--players-in"},
		{"a.csv", "First name,Last name,Words\nAnn,Lee,tears\nAnn,Poe,late", "", "Ann Lee: tears | Ann Poe: late", ""},
		{"a.csv", "Ann,xyzzy\nBob,late\nCy,sing", "", "Ann: xyzzy | Bob: late | Cy: sing", "--players-in"},
		{"a.csv", "word,points,notes\ntears,2,good\nlate,1,", "", "me: tears late", "header"},
		{"a.txt", "Ann:\ntears\n\nBob:\nlate", "", "me: tears late", "give each a file"},
		{"a.txt", "Ann    Bob\ntears  late", "", "me: Ann Bob tears late", "--players-in columns"},
		{"a.txt", "team, tears, sing\nlate, sat", lists.OnePlayer, "me: team tears sing late sat", ""},
		{"a.csv", "time\ntears", lists.OnePlayer, "me: time tears", ""},
		{"a.txt", "Name: Ann\ntears", "", "me: tears", "header"},
		{"a.csv", "ann,pat\ntears,late", "", "ann: tears | pat: late", "--players-in"},
		{"a.csv", "Pat,Nat\ntears,late", "", "Pat: tears | Nat: late", ""},
		{"a.csv", "Player 1,Player 2\ntears,late", "", "Player 1: tears | Player 2: late", ""},
		{"a.csv", "=SUM(A1),../x\ntears,late", "", "=SUM(A1): tears | ../x: late", ""},
		{"a.txt", "ann,tears\nbob,late", "", "ann: tears | bob: late", "--players-in"},
		{"a.csv", "Ann,tears,sing\nBob,late", "", "Ann: tears sing | Bob: late", "--players-in"},
		{"a.txt", "Ann: tears, sing\nBob: late, sat", "", "Ann: tears sing | Bob: late sat", "--players-in"},
		{"a.txt", "tears, sing\nlate, sat", "", "me: tears sing late sat", "--players-in columns"},
		{"a.txt", "Tears, sing, xyz\nlate, sat, tin\nset", "",
			`a.txt, line 1: "Tears, sing, xyz" could be players' names or words`, ""},
		{"a.csv", "pat,lar\ntears,late", "",
			`a.csv, line 1: "pat, lar" could be players' names or words; settle it with --players-in`, ""},
		{"a.csv", "pat,nat\ntears,late", lists.InColumns, "pat: tears | nat: late", ""},
		{"a.csv", "pat,nat\ntears,late", lists.InRows, "pat: nat | tears: late", ""},
		{"a.csv", "pat,nat\ntears,late", lists.OnePlayer, "me: pat nat tears late", ""},
		{"a.csv", "Ann\ntears", lists.InColumns, "Ann: tears", ""},
		{"a.txt", "ann tears\nbob late\nann sing", lists.InRows, "ann: tears sing | bob: late", ""},
		{"a.txt", "ann bob\ntears late", lists.InColumns, "ann: tears | bob: late", ""},
		{"a.csv", "word,points\ntears,2\nlate,1", "", "me: tears late", "header"},
		{"a.csv", "Ann,ann\ntears,late", "", `a.csv, line 1: two columns are called "ann"`, ""},
		{"a.csv", "Ann,Bob\ntears,late\nsing,sat,tin", "", "Ann: tears sing | Bob: late sat",
			"line 3: column 3 has words but no name"},
		{"a.csv", "player,word\n,tears", "", "a.csv: the sheet has no players",
			"line 2: this row has no player's name"},
		{"a.csv", "player,word\n,tears\nAnn,late", "", "Ann: late", "line 2: this row has no player's name"},
		{"a.csv", "player,word\n", "", "a.csv: the sheet has no players", ""},
		{"a.csv", "Ann,Bob\n\"tears,late\nsing,sat\n", "", "a.csv, line 2: a quotation mark", ""},
		{"a.xlsx", "PK\x03\x04", "", "a.xlsx: this is a workbook or an archive that is damaged or cut short; " +
			"save it again", ""},
		{"a.txt", "don't t3a", "", "me: don't t3a", ""},
		{"a.txt", "", "", "me:", "no words"},
		{"a.csv", "Round,Player,Word\n1,Ann,tears\n2,Ann,sing", "", "Ann: tears sing", "line 3: another round"},
		{"a.csv", "Round,Player,Word\n1,Ann,tears\n1,Ann,sing", "", "Ann: tears sing", ""},
		{"a.csv", "Ann,Bob\ntears,late\n\nAnn,Bob\nsing,sat", "", "a.csv, line 4: the players' names come again", ""},
		{"a.csv", "Name;Words\nAnn;\"tears, sing\nlate, sat\nset, tin\"\nBob;\"rest, tine\"", "",
			"Ann: tears sing late sat set tin | Bob: rest tine", ""},
		{"a.tsv", "Ann\tBob\n\"a: tears,\nsing; x,\nsat, y\"\tlate", "", "Ann: a tears sing x sat y | Bob: late", ""},
		{"a.csv", "player,word\n#1 Fan,tears\nAnn,late", "", "#1 Fan: tears | Ann: late", ""},
		{"a.csv", "#1 Fan,Ann\ntears,late", "", "#1 Fan: tears | Ann: late", ""},
		{"a.csv", "Ann,#1 Fan\ntears,late", "", "Ann: tears | #1 Fan: late", ""},
		{"a.txt", "#1 Fan: tears, sing\nAnn: late, sat", "", "#1 Fan: tears sing | Ann: late sat", "--players-in"},
		{"a.csv", "player,word\n\"#winning\",tears\nAnn,late", "", "#winning: tears | Ann: late", ""},
		{"a.csv", "player,word\n#winning,tears\nAnn,late", "", "Ann: late", `"#winning,tears" is read as a comment`},
		{"a.csv", "Timestamp,Name,Words\n19:32,Ann,tears\n19:50,ann,sing late", "", "Ann: tears sing late",
			`line 3: "ann" sent words at another time`},
		{"a.csv", "Timestamp,Name,Words\n19:32,Ann,tears\n19:32,ann,sing", "", "Ann: tears sing", ""},
		{"a.csv", "Name,Round 1 words,Round 2 words\nAnn,tears,sing", "", "Ann: tears sing", "different rounds"},
		{"a.csv", "Round,Ann,Bob\n1,tears,late\n2,sing,", "", "Ann: tears sing | Bob: late", "line 3: another round"},
		{"a.json", `[["tears","sing"],["late"]]`, "", "player 1: tears sing | player 2: late", ""},
		{"a.json", "{\n \"Ann\": [\"tears\", \"sing\"],\n \"Bob\": \"late\"\n}", "", "Ann: tears sing | Bob: late", ""},
		{"a.json", `{"board":"en:ab/cd","players":[{"name":"Ann","words":["tears"]},{"name":"Bob","words":[]}]}`, "",
			"Ann: tears | Bob:", ""},
		{"a.json", `{"player":"Ann","word":"tears"}` + "\n" + `{"player":"Bob","words":[{"word":"late"}]}`, "",
			"Ann: tears | Bob: late", ""},
		{"a.json", `{"words":["tears","sing"]}`, "", "me: tears sing", ""},
		{"a.txt", "[25/12/2026, 19:32:01] Ann: tears, sing\nsat\n[25/12/2026, 19:33:10] Bob Poe: late", "",
			"Ann: tears sing sat | Bob Poe: late", "as a chat"},
		{"a.txt", "12/25/26, 7:32\u202fPM - Cy joined\n12/25/26, 7:32 PM - Ann: tears\n12/25/26, 7:33 PM - Bob: late",
			"", "Ann: tears | Bob: late", "as a chat"},
		{"a.txt", "25.12.2026 klo 19.32 - Ann: tears\n25.12.2026 klo 19.33 - Bob: late", "", "Ann: tears | Bob: late",
			"as a chat"},
		{"a.txt", "19:32 <Ann> tears\n19:33 <Bob> late", "", "Ann: tears | Bob: late", "as a chat"},
		{"a.txt", "Ann, [25.12.2026 19:32]\ntears\n\nBob, [25.12.2026 19:33]\nlate", "", "me: Ann tears Bob late",
			"give each a file"},
		{"a.txt", strings.Repeat("a ", 500_000) + "\n" + strings.Repeat("a ", 500_001), "",
			"a.txt: it is over the limit of 1000000 words", ""},
		{"a.txt", strings.Repeat("1\n", 1_000_001), "", "a.txt: it is over the limit of 1000000 rows", ""},
		{"a.csv", strings.Repeat("1"+strings.Repeat(",", 999)+"\n", 4001), "",
			"a.csv: it is over the limit of 4000000 cells", ""},
		{"a.csv", "Ann\ntears", "", "me: Ann tears", "--players-in columns"},
		{"a.csv", "player,word\nAnn Lee,tears\nann  lee.,sing", "", "Ann Lee: tears sing", ""},
	} {
		got, notes := readPlayers(t, c.file, c.text, recordBoard, c.layout)
		isMessage := strings.HasPrefix(c.want, c.file)
		if (got != c.want && (!isMessage || !strings.HasPrefix(got, c.want))) || (notes == "") != (c.note == "") ||
			!strings.Contains(notes, c.note) {
			t.Errorf("%.200q:\n got %.200q, notes %q\nwant %q, note %q", c.text, got, notes, c.want, c.note)
		}
	}
}

func FuzzPlayers(f *testing.F) {
	for _, text := range sheetForms {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, layout := range []lists.Layout{lists.InferLayout, lists.InColumns, lists.InRows, lists.OnePlayer} {
			if got, _ := readPlayers(t, "a.csv", text, recordBoard, layout); got == "" {
				t.Errorf("layout %q gave neither a player nor a message", layout)
			}
		}
	})
}
