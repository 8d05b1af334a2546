package boards_test

import (
	"slices"
	"strings"
	"testing"
)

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
		{
			"", "1,fi:qua/bcd/efg,12,30\n2. fi:qua/bcd/efg # good\n3. fi: qua bcd efg",
			slices.Repeat(one("fi:qua/bcd/efg"), 3), "",
		},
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
		{
			"", "snrt oie eqtt rsat\nsnrt oiel eqtt rsa\n" + run,
			one("b, line 1: row 2 has 3", "b, line 2: row 4 has 3", record), "",
		},
		{
			"", "SNRT\nOIÄL\nEQTT\nRSAT",
			one(`b, line 2: row 2, tile 3: 'Ä' is not a letter in English; try --lang fi`), "",
		},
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

		// No sign is dropped to make a board fit.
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
		{
			"", "perslatgsineters,Monday\nTuesday,perslatgsineters",
			one(`b, line 1: "Monday" is no`, `b, line 2: "Tuesday" is no`), "",
		},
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
		{
			"", "3x3\n" + grid + "\n" + grid,
			one("b, line 2: row 1 has 4 tiles, not 3", sample), `"RSAT" is read as a title`,
		},

		// Limits.
		{"", strings.Repeat("ab ", 20_000), one("b, line 1: the board is over the limit"), ""},
		{
			"", strings.Repeat("a", 10_000), one("en:" + strings.Repeat(strings.Repeat("a", 100)+"/", 99) +
				strings.Repeat("a", 100)), "",
		},
		{"", "en:" + strings.Repeat("a", 10_001), one("b, line 1: the board is over the limit of 10000 tiles"), ""},
		{"", strings.Repeat("a", 101*101), one("b, line 1: the board is over the limit"), ""},
		{"", strings.Repeat("abcd\n", 5000) + "\n" + sample, one("b, line 1: the board is over the limit", sample), ""},
		{"", "101x100\n", one("b, line 1: 101x100: the board is over the limit"), ""},
		{
			"", strings.Repeat("a", 3<<20) + "\n" + sample,
			one("b, line 1: the line is over the limit of 1 MiB", sample), "",
		},
	} {
		for _, flags := range []string{c.flags, c.flags + " json"} {
			newReading(t, flags).from(strings.NewReader(c.text)).check(t, flags+" "+c.text, c.want, c.note)
		}
	}
}
