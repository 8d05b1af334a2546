package boards_test

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"gobble/internal/game/board"
	"gobble/internal/input/boards"
	"gobble/internal/input/textfile"
	"gobble/internal/testutil/languagetest"
	"gobble/internal/testutil/savedtest"
)

const sample = "en:snrt/oiel/eqtt/rsat"

// reading collects what a reader makes of its input: a code or a message for each entry.
type reading struct {
	*boards.Reader
	got, notes []string
}

// newReading takes flags such as "size=3x4 plain-q".
func newReading(t testing.TB, flags string) *reading {
	r := &reading{Reader: &boards.Reader{Languages: languagetest.Catalog, Language: languagetest.Language(t, "en")}}
	for flag := range strings.FieldsSeq(flags) {
		switch name, value, _ := strings.Cut(flag, "="); name {
		case "size":
			r.Size, _ = board.ParseSize(value)
		case "lang":
			r.Language, r.LanguageReason = languagetest.Language(t, value), "--lang asks for "+languagetest.Language(t, value).Name
		case "plain-q":
			r.PlainQ = true
		case "json":
			r.Converse = true
		}
	}
	r.Emit = func(entry boards.Entry) bool {
		if entry.Err != nil {
			r.got = append(r.got, entry.Fault().Error())
		} else {
			r.got = append(r.got, entry.Board.Code())
		}
		return true
	}
	return r
}

func (r *reading) note(text string) { r.notes = append(r.notes, text) }

func (r *reading) from(reader io.Reader) *reading {
	r.Read(textfile.Source{Name: "b", Reader: reader, Note: r.note})
	return r
}

// check wants codes exactly, and messages and the note by their start and a part.
func (r *reading) check(t *testing.T, text string, want []string, note string) {
	t.Helper()
	matches := func(got, want string) bool {
		return got == want || (strings.Contains(want, " ") && strings.HasPrefix(got, want))
	}
	if !slices.EqualFunc(r.got, want, matches) {
		t.Errorf("%.200q\n got %.200q\nwant %.200q", text, r.got, want)
	}
	if notes := strings.Join(r.notes, "\n"); (note == "") != (notes == "") || !strings.Contains(notes, note) {
		t.Errorf("%.200q\n has notes %q, want %q", text, notes, note)
	}
}

var sampleForms = []string{
	sample, "EN:SNRT/OIEL/EQTT/RSAT", `"` + sample + `"`, "  " + sample + " ", sample + "\t117\t200", sample + " # nice",
	"snrtoieleqttrsat", "SNRTOIELEQTTRSAT", "Snrtoieleqttrsat", "SnrtOielEqttRsat", "sNrToIeLeQtTrSaT",
	"snrtoielequttrsat", "SNRTOIELEQuTTRSAT", "SNRTOIELEQUTTRSAT", "SNRTOIELE(Qu)TTRSAT", "snrtoieleq+uttrsat",
	"snrt oiel eqtt rsat", "snrt/oiel/equtt/rsat", "snrt, oiel, eqtt, rsat", "snrt;oiel;eqtt;rsat",
	"snrt-oiel-eqtt-rsat", "snrt|oiel|eqtt|rsat", "| snrt | oiel | eqtt | rsat |", "snrt / oiel / eqtt / rsat",
	"Snrt Oiel Equtt Rsat", "snrt – oiel – eqtt – rsat", "snrt:oiel:eqtt:rsat", "snrt\toiel\teqtt\trsat", `snrt\oiel\eqtt\rsat`,
	"S,N,R,T,O,I,E,L,E,Qu,T,T,R,S,A,T", "S N R T O I E L E Qu T T R S A T", "s n r t o i e l e qu t t r s a t",
	"S N R T / O I E L / E Qu T T / R S A T", "S,N,R,T;O,I,E,L;E,QU,T,T;R,S,A,T", "S N R T, O I E L, E Q T T, R S A T",
	"S-N-R-T O-I-E-L E-Qu-T-T R-S-A-T", "S N R T  O I E L  E Qu T T  R S A T",
	"SNRT\nOIEL\nEQTT\nRSAT", "SNRT\nOIEL\nEQuTT\nRSAT\n", "snrt\noiel\nequtt\nrsat\n\n\n", "\n\nSnrt\noiel\neqtt\nrsat",
	"S  N  R  T\nO  I  E  L\nE  Qu T  T\nR  S  A  T", "S\tN\tR\tT\nO\tI\tE\tL\nE\tQu\tT\tT\nR\tS\tA\tT",
	"S;N;R;T;;\nO;I;E;L;;\nE;Qu;T;T;;\nR;S;A;T;;\n;;;;;", ",,,,\n,S,N,R,T\n,O,I,E,L\n,E,Qu,T,T\n,R,S,A,T",
	"sep=;\nS;N;R;T\nO;I;E;L\nE;Qu;T;T\nR;S;A;T",
	`"S","N","R","T"` + "\n" + `"O","I","E","L"` + "\n" + `"E","Qu","T","T"` + "\n" + `"R","S","A","T"`,
	"    SNRT\n    OIEL\n    EQTT\n    RSAT", "> SNRT\n> OIEL\n> EQTT\n> RSAT", "```text\nSNRT\nOIEL\nEQTT\nRSAT\n```",
	"SNRT\n\nOIEL\n\nEQTT\n\nRSAT\n", "S N R T\n\n\nO I E L\n\n\nE Q T T\n\n\nR S A T",
	"1. SNRT\n2. OIEL\n3. EQTT\n4. RSAT", "Row 1: SNRT\nRow 2: OIEL\nRow 3: EQTT\nRow 4: RSAT",
	"  1 2 3 4\n1 S N R T\n2 O I E L\n3 E Q T T\n4 R S A T", "- snrt\n- oiel\n- eqtt\n- rsat",
	"1.SNRT\n2.OIEL\n3.EQTT\n4.RSAT", "1-SNRT\n2-OIEL\n3-EQTT\n4-RSAT", "Row 1 SNRT\nRow 2 OIEL\nRow 3 EQTT\nRow 4 RSAT",
	"S. N. R. T.\nO. I. E. L.\nE. Qu. T. T.\nR. S. A. T", "SNRT\nOIEL\nEQ(u)TT\nRSAT", "SN RT\nOI EL\nEQ TT\nRS AT", "snrt oiel\neqtt rsat",
	"4x4 snrtoieleqttrsat", "4 4 snrt oiel eqtt rsat", "Board: " + sample, "S,,N,,R,,T\nO,,I,,E,,L\nE,,Q,,T,,T\nR,,S,,A,,T",
	"4 4\nS N R T\nO I E L\nE Qu T T\nR S A T", "4x4\nSNRT\nOIEL\nEQTT\nRSAT", "4\nSNRT\nOIEL\nEQTT\nRSAT",
	"4 x 4\n\nsnrtoieleqttrsat", "4,4,,\nS,N,R,T\nO,I,E,L\nE,Qu,T,T\nR,S,A,T", "4\nsnrtoiel\neqttrsat",
	"Friday's board:\nSNRT\nOIEL\nEQTT\nRSAT", "Friday's board:\n\nsnrtoieleqttrsat", "Board 1: snrt oiel eqtt rsat",
	"# Friday\nSNRT\nOIEL\nEQTT\nRSAT", "#Friday\nSNRT\n# more\nOIEL\nEQTT\nRSAT", "# en:abc/def/ghi\nsnrtoieleqttrsat",
	"#old\n" + "snrtoieleqttrsat # from the table",
	"+---+---+---+---+\n| S | N | R | T |\n+---+---+---+---+\n| O | I | E | L |\n+---+---+---+---+\n| E | Qu| T | T |\n+---+---+---+---+\n| R | S | A | T |\n+---+---+---+---+",
	"╔═══╦═══╦═══╦═══╗\n║ S ║ N ║ R ║ T ║\n║ O ║ I ║ E ║ L ║\n║ E ║Qu ║ T ║ T ║\n║ R ║ S ║ A ║ T ║\n╚═══╩═══╩═══╩═══╝",
	"┌─────────┐\n│ S N R T │\n│ O I E L │\n│ E Q T T │\n│ R S A T │\n└─────────┘",
	"| S | N | R | T |\n|---|:-:|---|---|\n| O | I | E | L |\n| E | Qu | T | T |\n| R | S | A | T |",
	"|   |   |   |   |\n|---|---|---|---|\n| **S** | N | R | T |\n| O | I | E | L |\n| E | Qu | T | T |\n| R | S | A | T |",
	"[S][N][R][T]\n[O][I][E][L]\n[E][Qu][T][T]\n[R][S][A][T]",
	`[["S","N","R","T"],["O","I","E","L"],["E","Qu","T","T"],["R","S","A","T"]]`, `["snrt","oiel","eqtt","rsat"]`,
	"[\n  [\"s\",\"n\",\"r\",\"t\"],\n  [\"o\",\"i\",\"e\",\"l\"],\n\n  [\"e\",\"q\",\"t\",\"t\"],\n  [\"r\",\"s\",\"a\",\"t\"]\n]",
	`[['S','N','R','T'],['O','I','E','L'],['E','Qu','T','T'],['R','S','A','T']]`,
	`["s","n","r","t","o","i","e","l","e","qu","t","t","r","s","a","t"]`,
	`["s","n","r","t"]` + "\n" + `["o","i","e","l"]` + "\n" + `["e","qu","t","t"]` + "\n" + `["r","s","a","t"]`,
	`{"board":"` + sample + `","seed":"x"}`, "{\n \"board\": \"" + sample + "\"\n}", `[{"board":"` + sample + `"}]`,
	`{"rows":["snrt","oiel","eqtt","rsat"]}`, `{"board":"snrtoieleqttrsat"}`, `["` + sample + `"]`,
	"S\u00a0N\u00a0R\u00a0T\nO I E L\u200b\nE Qu T T\nＲ S A T", "\x1b[1mSNRT\x1b[0m\nOIEL\nEQTT\nRSAT\n\x1a",
}

func TestEveryFormIsTheSameBoard(t *testing.T) {
	for _, text := range sampleForms {
		for _, flags := range []string{"", "size=4", "json"} {
			newReading(t, flags).from(strings.NewReader(text)).check(t, flags+" "+text, []string{sample}, "")
		}
	}
}

func TestBoardsNotesAndRefusals(t *testing.T) {
	const (
		grid   = "SNRT\nOIEL\nEQTT\nRSAT\n"
		run    = "perslatgsineters\n"
		record = "en:pers/latg/sine/ters"
		small  = "en:abc/def/ghi"
	)
	one := func(want ...string) []string { return want }
	for _, c := range []struct {
		flags, text string
		want        []string
		note        string
	}{
		// Qu, two-letter tiles and blanks.
		{"", "snrtoielequtrsat", one("en:snrt/oiel/equt/rsat"), "a letter is missing"},
		{"", "snrtoielequutrsat", one("en:snrt/oiel/equt/rsat"), ""},
		{"", "SNRT\nOIEL\nEQUT\nRSAT", one("en:snrt/oiel/equt/rsat"), "line 3"},
		{"", "qurtoielequtrsatx", one("b, line 1: it is unclear which qu"), ""},
		{"plain-q", "snrtoieleqttrsat", one("en:snrt/oiel/eq_tt/rsat"), ""},
		{"plain-q", "S N R\nQu Q U\nA B C", one("en:snr/qq_u/abc"), ""},
		{"plain-q", sample, one(sample), ""},
		{"", "en:qu/ab", one("en:qu/ab"), ""},
		{"lang=fi", "qua/bcd/efg", one("fi:qua/bcd/efg"), ""},
		{"lang=fi", "Qu A B\nC D E\nF G H", one("fi:q+uab/cde/fgh"), ""},
		{"", "LRGThD\nABCDE", one("en:lrgt+hd/abcde"), "--size 2x5"},
		{"", "Th . A\nB # C\nt+h D In", one("en:t+h.a/b.c/t+hdi+n"), ""},
		{"", "#BC\nDEF\nGHI", one("en:.bc/def/ghi"), ""},
		{"", "# B C\nD E F\n# # #", one("en:.bc/def/..."), ""},
		{"", "#bc def ghi", one("en:.bc/def/ghi"), ""},
		{"", "#abc\n" + grid, one(sample), "read as a comment"},
		{"", "#erslatgsineters", nil, "it is a comment"},
		{"", "a b c\nd th f\ng h i", one("en:abc/dt+hf/ghi"), `"th" is read as one tile`},
		{"", `[["a",""],["th","q"]]`, one("en:a./t+hq"), ""},
		{"", `{"language":"en","rows":[["a","qu"],["b","q"]]}`, one("en:aq/bq_"), ""},

		{"", `[["ab","cd"],["efg","hij"]]`, one("b, line 1: "), ""},
		{"", `[["abc","def"],["ghi","jkl"]]`, one("en:abc/def", "en:ghi/jkl"), ""},

		// Titles.
		{"", "Wednesday\n" + grid, one(sample), `"Wednesday" is read as a title`},
		{"", "Wednesday\n\n" + grid, one(sample), "title"},
		{"size=4", "Wednesday\n" + grid, one(sample), "title"},
		{"", "Fun for all\n" + grid, one(sample), "title"},
		{"", "Boggle for Mondays\nClass 3B, 25 May\n\n" + grid, one(sample), "title"},
		{"size=4", "Boggle for Mondays\n" + grid, one(sample), "title"},
		{"", "FRIDAY\n" + grid, one(sample), "title"},
		{"", "Friday\nSNRT\n\nOIEL\n\nEQTT\n\nRSAT", one(sample), "title"},
		{"", "Quiz\nS N R T\nO I E L\nE Q T T\nR S A T", one(sample), "--size"},
		{"", "Game\n" + grid, one(sample), "--size"},
		{"size=4", "Game\n" + grid, one(sample), "title"},
		{"", "GAME\n" + grid, one("en:game/snrt/oiel/eqtt/rsat"), "--size 5x4"},
		{"", "Club boards\n" + run, one(record), "title"},
		{"", "Club night\n4x4\n" + grid, one(sample), "title"},
		{"", "1\n" + grid + "\n2\n" + grid, one(sample, sample), "not as a size"},
		{"", "2026-12-25\n" + grid, one(sample), "title"},
		{"", "Round one\nabcd\nefgh\nijkl", one("en:abcd/efgh/ijkl"), "title"},
		{"", "Board 1\n" + grid + "\nBoard 2\n" + grid, one(sample, sample), "title"},
		{"", "Our big fun day\n" + grid, one(sample), "title"},
		{"", strings.Repeat("Abcd efgh ijkl\n", 3), slices.Repeat(one("en:abcd/efgh/ijkl"), 3), "--size 3x4"},
		{"", "Wednesday\n" + run, one(record), "title"},
		{"", "Wednesday\n" + record, one(record), "title"},
		{"", "  A B C D\n1 S N R T\n2 O I E L\n3 E Q T T\n4 R S A T", one(sample), `"A B C D" is read as a title`},
		{"", "1. fi:qua/bcd/efg", one("fi:qua/bcd/efg"), ""},
		{"", "1,fi:qua/bcd/efg,12,30\n2. fi:qua/bcd/efg # good\n3. fi: qua bcd efg", slices.Repeat(one("fi:qua/bcd/efg"), 3), ""},
		{"", "2x8: abcdefghijklmnop", one("en:abcdefgh/ijklmnop"), ""},
		{"", "en:abcdefghi", one("en:abcdefghi"), "one row of 9 tiles"},
		{"", ",N,R,T\nO,I,E,\nE,Q,T,", one("b, line 2: row 2 has its tiles in other columns"), ""},
		{"", "S\tN\t\tT\nO\t\tE\tL\nE\tQ\t\tT", one("b, line 2: row 2 has its tiles in other columns"), ""},
		{"", "fi:\nTÄÖ\nABC\nDEF", one("fi:täö/abc/def"), ""},
		{"", "fi: täö abc def", one("fi:täö/abc/def"), ""},

		// Shapes.
		{"", "Wednesday", one("en:wed/nes/day"), ""},
		{"", "abcdefghi\nabcdefghi\n\nabcdefghi", one(small, small, small), ""},
		{"", strings.Repeat("abcdefghi\n", 9), slices.Repeat(one(small), 9), "--size 9"},
		{"size=9", strings.Repeat("abcdefghi\n", 9), one("en:" + strings.Repeat("abcdefghi/", 8) + "abcdefghi"), ""},
		{"", strings.Repeat(run, 16), slices.Repeat(one(record), 16), "--size 16"},
		{"", strings.Repeat(run, 17), slices.Repeat(one(record), 17), ""},
		{"", strings.Repeat("a b c d e f g h i\n", 12), slices.Repeat(one(small), 12), "line 1: 12 lines of 9 tiles"},
		{"", strings.Repeat("abcdefghi\n", 4), slices.Repeat(one(small), 4), "--size 4x9"},
		{"", strings.Repeat("ABCDEFGHI\n\n", 30), slices.Repeat(one(small), 30), "--size 30x9"},
		{"", strings.Repeat("abcdefghi\n", 3) + sample, one(small, small, small, sample), "--size 3x9"},
		{"", strings.Repeat("abcdefghi\n", 3) + "Next:\n", one(small, small, small), "--size 3x9"},
		{"", strings.Repeat("abcdefghi\n", 101), slices.Repeat(one(small), 101), ""},
		{"size=3", strings.Repeat("abcdefghi\n", 12), slices.Repeat(one(small), 12), ""},
		{"size=4x9", strings.Repeat("a b c d e f g h i\n", 4), one("en:abcdefghi/abcdefghi/abcdefghi/abcdefghi"), ""},
		{"", strings.Repeat(strings.ToUpper(run), 12), slices.Repeat(one(record), 12), "--size 12x16"},
		{"", strings.Repeat(strings.ToUpper(run), 5), slices.Repeat(one(record), 5), ""},
		{"", run + strings.Repeat(record+"\n", 15), slices.Repeat(one(record), 16), ""},
		{"", "2 16\n" + run + run, one("en:perslatgsineters/perslatgsineters"), ""},
		{"", grid + grid, one(sample + "/snrt/oiel/eqtt/rsat"), "--size"},
		{"size=4", grid + grid, one(sample, sample), ""},
		{"", grid + "\n" + grid + run + sample, one(sample, sample, record, sample), ""},
		{"", "ab\n\ncd\n\n\nef\n\ngh", one("en:ab/cd", "en:ef/gh"), ""},
		{"", "abcdefghijkl", one(`b, line 1: "abcdefghijkl" has 12 tiles`), ""},
		{"size=3x4", "abcdefghijkl", one("en:abcd/efgh/ijkl"), ""},
		{"", "abc/def/ghi/jkl", one("en:abc/def/ghi/jkl"), ""},
		{"", "abc def ghi jkl", one("en:abc/def/ghi/jkl"), "--size 4x3"},
		{"size=3x4", "abc def ghi jkl", one("b, line 1: row 1 has 3 tiles, not 4"), ""},
		{"", "ab cd", one("en:ab/cd"), ""},
		{"", "1 5\nabcde", one("en:abcde"), ""},
		{"size=3x1", "a\nb\nc", one("en:a/b/c"), ""},
		{"", strings.Repeat("abcdefg", 7), one("en:" + strings.Repeat("abcdefg/", 6) + "abcdefg"), ""},
		{"size=5", sample, one(sample), ""},
		{"", "# " + sample + "\n┌──┐\n│ Th │ Q │\n│ A │ B │\n└──┘", one("b, line 3: row 1 has 2 tiles"), ""},
		{"", "# fi:ab/cd\n┌──┐\n│ Ä │ B │\n│ C │ D │\n└──┘", one("fi:äb/cd"), "differs from the code"},

		// Refusals name the line and the cause, and the other boards are still read.
		{"", "SNRT\nOIE\nEQTT\nRSAT", one("b, line 2: row 2 has 3 tiles, not 4"), ""},
		{"", "SNR\nOIEL\nEQTT\nRSAT", one("b, line 1: row 1 has 3 tiles, not 4"), ""},
		{"", "Snrtx\noiel\neqtt\nrsat", one("b, line 1: row 1 has 5 tiles, not 4"), ""},
		{"", "SN RT X\nOIEL\nEQTT\nRSAT", one("b, line 1: row 1 has 3 tiles"), ""},
		{"size=4", "SNRT\nOIE\nEQTT\nRSAT\n" + grid, one("b, line 2: row 2 has 3 tiles, not 4", sample), ""},
		{"", "snrt oie eqtt rsat\nsnrt oiel eqtt rsa\n" + run, one("b, line 1: row 2 has 3", "b, line 2: row 4 has 3", record), ""},
		{"", "SNRT\nOIÄL\nEQTT\nRSAT", one(`b, line 2: row 2, tile 3: 'Ä' is not a letter in English; try --lang fi`), ""},
		{"", "SN1T\nOIEL\nEQTT\nRSAT", one(`b, line 1: row 1, tile 3: '1' is not a letter`), ""},
		{"", "snrtoieleqttrsaä", one(`b, line 1: row 4, tile 4: 'ä'`), ""},
		{"", "S,N,,T\nO,,E,L\n,Q,T,T", one("b, line 1: row 1 has an empty cell"), ""},
		{"", run + "perslatgsineter\nperslatgsineter\n" + run, one(record, "b, line 2: ", "b, line 3: ", record), ""},
		{"", "perslatgsineter\n" + run, one("b, line 1: ", record), ""},
		{"", "Perslatgsineter\n" + run, one("b, line 1: ", record), ""},
		{"size=4", run + "perslatgsineter\n" + run, one(record, "b, line 2: ", record), ""},
		{"", run + "Oops\n" + run, one(record, "b, line 2: ", record), ""},
		{"", "not a board\n" + sample, one("b, line 1: ", sample), ""},
		{"", sample + "\nbad\nworse!\n" + sample, one(sample, "b, line 2: ", "b, line 3: ", sample), ""},
		{"json", "Club boards\n" + sample, one(sample), "title"},
		{"", "abcdefghi\nabcdefgh\nabcdefghi", one(small, "b, line 2: ", small), ""},
		{"", "en:abc/de\n" + sample, one("b, line 1: row 2 has 2 tiles, not 3", sample), ""},
		{"", "en:a b/c d", one("b, line 1: row 1, tile 2: ' ' is not a letter"), ""},
		{"", "en:", one("b, line 1: "), ""},
		{"", "sv:abc/def", one(`b, line 1: the language "sv" is not installed`), ""},
		{"lang=fi", sample, one("b, line 1: the board is in English, but --lang asks for Finnish"), ""},
		{"", "4 4\nSNRT\nOIEL\nEQTT\n\n" + grid, one("b, line 2: the board has 3 rows", sample), ""},
		{"size=5", "4 4\n", one("b, line 1: this line gives the size 4x4, but --size says 5x5"), ""},
		{"", "4 4\n", one("b, line 1: this line gives the size 4x4, but no rows"), ""},
		{"", `{"board":` + "\n" + `{"board":"` + sample + `"}`, one("b, line 1: this is not valid JSON", sample), ""},
		{"", `{"error":"x"}`, one("b, line 1: this JSON holds no board"), ""},
		{"", `[["a","b"],["c"]]`, one("b, line 1: row 2 has 1 tile, not 2"), ""},
		{"", `[["a","b"],["c",4]]`, one("b, line 1: row 2, tile 2: "), ""},
		{"", `{"board":"en:ab/cd","rows":[["a","b"],["c","x"]]}`, one(`b, line 1: "board" and "rows" disagree`), ""},
		{"", "PK\x03\x04\x14\x00", one("b: this is a workbook"), ""},
		{"", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", one("b: this is not a text file"), ""},

		// Nothing is dropped to make a board fit.
		{"", "C A T *\nS E R *\nN I D *\nO L E *", one(`b, line 1: the * in "C A T *" is no tile`), ""},
		{"", "C A T S *\nS E R A *\nN I D E *\nO L E M *", one("b, line 1: the * in"), ""},
		{"", "* A T S\n* E R A\n* I D E\n* L E M", one("b, line 1: the * in"), ""},
		{"", "* A T S\nS E R A\nN I D E\nO L E M", one("b, line 1: the * in"), ""},
		{"", "* A T *\nS E R A\nN I D E\n* L E *", one("b, line 1: the * in"), ""},
		{"", "C A T S\n- S E R A\nN I D E\nO L E M", one("b, line 2: the - in"), ""},
		{"", "C A * T S\nS E * R A\nN I * D E\nO L * E M", one("b, line 1: the * in"), ""},
		{"", "C A T S\n* * * *\nN I D E\nO L E M", one("b, line 2: the * in"), ""},
		{"", "C*TS\nS*RA\nN*DE\nO*EM", one("b, line 1: the * in"), ""},
		{"", "CA-TS\nSE-RA\nNI-DE\nOL-EM", one("b, line 1: the - in"), ""},
		{"", "CATS\nSE-A\nNIDE\nOLEM", one("b, line 2: the - in"), ""},
		{"", "C A T S\nS RE- R A\nN I D E\nO L E M", one(`b, line 2: the - in "S RE- R A"`), ""},
		{"", "C,A,T,S\nS,E,R,-ED\nN,I,D,E\nO,L,E,M", one("b, line 2: the - in"), ""},
		{"", "UN- A T S\nS E R A\nN I D E\nO L E M", one("b, line 1: the - in"), ""},
		{"", "-ED A T S\nS E R A\nN I D E\nO L E M", one("b, line 1: the - in"), ""},
		{"", "C A T S S RE- R A N I D E O L E M", one("b, line 1: the - in"), ""},
		{"", "cats se*a nide olem", one("b, line 1: the * in"), ""},
		{"", "catsse*ranideolem", one("b, line 1: the * in"), ""},
		{"", "CAT_\nSERA\nNIDE\nOLEM", one("b, line 1: the _ in"), ""},
		{"", "C_ATS\nSERA\nNIDE\nOLEM", one("b, line 1: the _ in"), ""},
		{"", "q_at\nser\nnid", one("en:q_at/ser/nid"), ""},
		{"", "* S N R T\n* O I E L\n* E Q T T\n* R S A T", one(sample), ""},
		{"", "***********\n* S N R T *\n* O I E L *\n* E Q T T *\n* R S A T *\n***********", one(sample), ""},
		{"", "*** Friday ***\n" + grid + "* * * *\n", one(sample), "title"},

		// A space where a tile belongs may be a hole.
		{"", " ATE \nSRNID\nOL EM\nPASTE\n RIN \n", one("b, line 1: row 1 has a space where other rows have"), ""},
		{"size=5", " ATE\nSRNID\nOL EM\nPASTE\n RIN\n", one("b, line 1: row 1 has a space"), ""},
		{"", "CATS\nS RA\nNIDE\nOLEM\n\n" + grid, one("b, line 2: row 2 has a space", sample), ""},
		{"", "CA TS\nSERAN\nNIDEL\nOLEMP\nRSATI", one("b, line 1: row 1 has a space"), ""},
		{"", "CATSE\nSE AN\nNI EL\nOL MP\nRSATI", one("b, line 2: row 2 has a space"), ""},
		{"", "  A T\nS E R A\nN I D E\n  L E", one("b, line 1: row 1 has a space"), ""},
		{"", "C  A  T  S\nS  Qu    A\nN  I  D  E\nO  L  E  M", one("b, line 2: row 2 has a space"), ""},
		{"", "C\tA\tT\nS\t\tR\nN\tI\tD", one("b, line 2: row 2 has a space"), ""},
		{"", "Friday's board:\n AT\nSERA\nNIDE\n LE", one("b, line 2: row 1 has a space"), ""},
		{"", " SNRT\nO IEL\nEQ TT\nRSA T", one(sample), "if they are blocked cells"},
		{"", "SNRT\nOI EL\nEQTT\nRSAT", one(sample), ""},
		{"", "SNRT\n OIEL\nEQTT \nRSAT", one(sample), ""},
		{"", "S N R T\nO IEL\nE Q T T\nR S A T", one(sample), ""},
		{"", "qu a b\nc d e\nf g h", one("en:qab/cde/fgh"), ""},

		// Remarks.
		{"", "S,N,R,T,hard corner\nO,I,E,L,\nE,Q,T,T,\nR,S,A,T,", one(`b, line 1: "hard" is no part of the board`), ""},
		{"", "S;N;R;T;\nO;I;E;L;check this\nE;Q;T;T;\nR;S;A;T;", one(`b, line 2: "check" is no part of the board`), ""},
		{"", "SNRT,\nOIEL,blurred\nEQTT,\nRSAT,", one(`b, line 2: "blurred" is no part of the board`), ""},
		{"", "perslatgsineters,Monday\nTuesday,perslatgsineters", one(`b, line 1: "Monday" is no`, `b, line 2: "Tuesday" is no`), ""},
		{"", "pers latg sine ters\tfor Monday", one(`b, line 1: "for" is no`), ""},
		{"", record + ",a good one", one(`b, line 1: "a good one" is no`), ""},

		// An empty line ends a board, and a number may count the boards.
		{"", "3\n" + grid + "\n" + grid + "\n" + grid, one(sample, sample, sample), "3 is read as a number"},
		{"", "5\n" + run + run, one(record, record), "5 is read as a number"},
		{"", "8\n" + strings.Repeat(run, 8), slices.Repeat(one(record), 8), "8 is read as a number"},
		{"size=4", "3\n" + grid, one(sample), "3 is read as a number"},
		{"", "GAME\n\n" + grid, one(sample), "title"},
		{"size=4", "GAME\n\n" + grid, one(sample), "title"},
		{"", "SNRT\n\nOIEL\nEQTT\nRSAT", one("b, line 4: an empty line stands between"), ""},
		{"", "3x3\n" + grid + "\n" + grid, one("b, line 2: row 1 has 4 tiles, not 3", sample), `"RSAT" is read as a title`},

		// Limits.
		{"", strings.Repeat("ab ", 20_000), one("b, line 1: the board is over the limit"), ""},
		{"", strings.Repeat("a", 10_000), one("en:" + strings.Repeat(strings.Repeat("a", 100)+"/", 99) + strings.Repeat("a", 100)), ""},
		{"", "en:" + strings.Repeat("a", 10_001), one("b, line 1: the board is over the limit of 10000 tiles"), ""},
		{"", strings.Repeat("a", 101*101), one("b, line 1: the board is over the limit"), ""},
		{"", strings.Repeat("abcd\n", 5000) + "\n" + sample, one("b, line 1: the board is over the limit", sample), ""},
		{"", "101x100\n", one("b, line 1: 101x100: the board is over the limit"), ""},
		{"", strings.Repeat("a", 3<<20) + "\n" + sample, one("b, line 1: the line is over the limit of 1 MiB", sample), ""},
	} {
		for _, flags := range []string{c.flags, c.flags + " json"} {
			newReading(t, flags).from(strings.NewReader(c.text)).check(t, flags+" "+c.text, c.want, c.note)
		}
	}
}

func TestBoardsInEveryEncoding(t *testing.T) {
	for name, text := range savedtest.Forms(t, "Ä I T\nÖ Š Y\nA Å O\n\nfi:äit/ösy/aåo\n") {
		note := ""
		if name == "Windows-1252" {
			note = "Windows-1252"
		}
		for _, reader := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
			newReading(t, "lang=fi").from(reader).check(t, name, []string{"fi:äit/ösy/aåo", "fi:äit/ösy/aåo"}, note)
		}
	}
}

func TestGzipCutShortIsRefused(t *testing.T) {
	packed := savedtest.Zipped(t, sample+"\n")
	newReading(t, "").from(strings.NewReader(packed[:len(packed)-4])).check(t, "", []string{"b: the file is cut short"}, "")
}

func TestArguments(t *testing.T) {
	for _, c := range []struct {
		args, want []string
	}{
		{strings.Fields("snrt oiel eqtt rsat"), []string{sample}},
		{strings.Fields("snrt, oiel, equtt, rsat"), []string{sample}},
		{strings.Fields("snrt / oiel / eqtt / rsat"), []string{sample}},
		{strings.Fields("4 4 snrt oiel eqtt rsat"), []string{sample}},
		{strings.Fields("S N R T O I E L E Qu T T R S A T"), []string{sample}},
		{[]string{"S N R T", "O I E L", "E Qu T T", "R S A T"}, []string{sample}},
		{[]string{"Friday's:\nSNRT\nOIEL\nEQTT\nRSAT"}, []string{sample}},
		{[]string{sample, "abcdefghi", "snrt", "oiel", "eqtt", "rsat"}, []string{sample, "en:abc/def/ghi", sample}},
		{strings.Fields("snrt oie eqtt rsat"), []string{"argument 2: row 2 has 3 tiles, not 4"}},
		{strings.Fields("Friday abc def ghi"), []string{"argument 1: row 1 has 6 tiles, not 3"}},
		{[]string{"1234", sample}, []string{"argument 1: ", sample}},
	} {
		r := newReading(t, "")
		r.ReadArguments(c.args, 1, r.note)
		r.check(t, fmt.Sprint(c.args), c.want, "")
	}
}

func TestIsFile(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.MkdirAll("boards/snrtoieleqttrsat", 0o755); err != nil {
		t.Fatal(err)
	}
	for arg, want := range map[string]bool{
		"bord.txt": true, "a.jsonl": true, "./abc": true, "../abc": true, "/abc/def": true, "boards": true, "boards/monday": true, "~/x": true,
		"abc/def/ghi": false, "en:abc/def/g.hi": false, "ab.d": false, "/": false, ".bc/def/ghi": false, "snrtoieleqttrsat": false,
		"snrt oiel eqtt r.at": false, "snrt/oiel/eqtt/r.at": false, "list/of/bord.txt": true, "abcdefghijkl.txt": true,
	} {
		if got := boards.IsFile(arg); got != want {
			t.Errorf("IsFile(%q) = %v", arg, got)
		}
	}
	for args, want := range map[string]bool{
		"s.ra cats nide olem": false, "s.ra n.de o.em cats": false, "qu.it cats nide olem": false, "boards cubics": false, ". a b c": false,
		"a.in b.in": true, "b.txt abcde": true, "s.ra en:ab/cd": true, "boards abc": true,
	} {
		if all := strings.Fields(args); boards.IsFile(all[0], all...) != want {
			t.Errorf("in %q, that the first is a file is not %v", args, want)
		}
	}
}

func TestAsk(t *testing.T) {
	for _, c := range []struct {
		typed, prompts string
		want           []string
		note           string
	}{
		{"snrt\noiel\nequtt\nrsat\nabcdefghi\n", "123411", []string{sample, "en:abc/def/ghi"}, ""},
		{"snrt\noie\noiel\neqtt\nrsat\n", "122341", []string{sample}, "row 2 has 3 tiles, not 4. Type it again"},
		{"snrt\noiäl\noiel\neqtt\nrsat\n", "122341", []string{sample}, "--lang fi"},
		{"snr\n-\nsnrt\noiex\n-\noiel\neqtt\nrsat\n", "121232341", []string{sample}, ""},
		{"abcd\nefgh\n\n", "1231", []string{"en:abcd/efgh"}, ""},
		{"3x2\nab\ncd\nefg\nef\n", "112331", []string{"en:ab/cd/ef"}, "row 3 has 3 tiles, not 2"},
		{"snrt oie eqtt rsat\nsnrt oiel eqtt rsat\n", "111", []string{"b, line 1: row 2 has 3", sample}, ""},
	} {
		r, prompts := newReading(t, ""), ""
		r.Ask(textfile.Source{Name: "b", Reader: strings.NewReader(c.typed), Note: r.note}, func(row int) { prompts += fmt.Sprint(row) })
		r.check(t, c.typed, c.want, c.note)
		if prompts != c.prompts {
			t.Errorf("%q: asked for rows %s, want %s", c.typed, prompts, c.prompts)
		}
	}
}

func TestConversingProgramGetsAnAnswerToEachLine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		reader, writer := io.Pipe()
		r, answers := newReading(t, "json"), make(chan bool, 10)
		r.Emit = func(entry boards.Entry) bool {
			answers <- entry.Err == nil
			return true
		}
		go r.from(reader)
		for _, c := range []struct {
			line string
			good bool
		}{
			{"abc", false}, {sample, true}, {"abcdefghi", true}, {"perslatgsineter", false}, {`{"board":`, false},
			{"snrt oiel eqtt rsat", true}, {"???", false}, {"12345", false}, {"42", false}, {"abcdefghi", true},
		} {
			if _, err := io.WriteString(writer, c.line+"\n"); err != nil {
				t.Fatal(err)
			}
			select {
			case good := <-answers:
				if good != c.good {
					t.Errorf("%q: good is %v", c.line, good)
				}
			case <-time.After(time.Second):
				t.Errorf("%q got no answer", c.line)
			}
		}
		writer.Close()
		synctest.Wait()
		if len(answers) > 0 {
			t.Errorf("%d answers too many", len(answers))
		}
	})
}

func FuzzBoards(f *testing.F) {
	for i, text := range sampleForms {
		f.Add(text, uint8(i))
	}
	modes := []string{"", "size=4", "size=1x3", "plain-q lang=fi", "json"}
	f.Fuzz(func(t *testing.T, text string, mode uint8) {
		r := newReading(t, modes[int(mode)%len(modes)])
		r.Emit = func(entry boards.Entry) bool {
			if entry.Err == nil && !languagetest.Board(t, entry.Board.Code()).Equal(entry.Board) {
				t.Errorf("%v does not read back", entry.Board)
			}
			return true
		}
		r.from(strings.NewReader(text))
		r.Ask(textfile.Source{Reader: strings.NewReader(text)}, func(int) {})
		r.ReadArguments(strings.Split(text, " "), 1, nil)
	})
}
