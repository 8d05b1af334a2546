package boards_test

import (
	"strings"
	"testing"
)

func TestMarksAndSpecialTiles(t *testing.T) {
	const (
		rest   = "\nA E I S\nR T L V\nN O D E"
		code   = "/aeis/rtlv/node"
		marked = "en:rech" + code + ":2l=2:3l=1:3w=4"
	)
	for text, want := range map[string]string{
		"R(3L) E(2L) C H(3W)" + rest:                                         marked,
		"R3L E2L C H3W" + rest:                                               marked,
		"r(tl) e(dl) c h(tw)" + rest:                                         marked,
		"R (3L), E (2L), C, H (3W)\nA,E,I,S\nR,T,L,V\nN,O,D,E":               marked,
		"Friday\n1. R(TL) E(DL) C H(TW)\n2. A E I S\n3. R T L V\n4. N O D E": marked + "|title",
		"R3L E2L C H3W / A E I S / R T L V / N O D E":                        marked,
		"R3L E2L C H3W A E I S R T L V N O D E":                              marked,
		"rech" + code + ":2l=2:3l=1:3w=4":                                    marked,
		"Board: " + marked:                                                   marked,
		marked + "\t117\t200":                                                marked,
		marked + "   117   200 # good":                                       marked,
		`"` + marked + `",117,200`:                                           marked,
		`[["R(3L)","E2L","C","H3W"],["A","E","I","S"],["R","T","L","V"],["N","O","D","E"]]`: marked,
		`{"rows":["rech","aeis","rtlv","node"],"marks":[{"cell":[0,0],"letter":3,"word":1},` +
			`{"cell":[0,1],"letter":2},{"cell":[0,3],"word":3}]}`: marked,

		"DE-(12) -ER U/M @" + rest:            "en:d+e+--+e+ru=m@" + code + ":12p=1",
		"-ED A T S" + rest:                    "en:-+e+dats" + code,
		"-Y A T S" + rest:                     "en:-+yats" + code,
		"C A T RE–" + rest:                    "en:catr+e+-" + code,
		"ING A TION S" + rest:                 "en:i+n+gat+i+o+ns" + code,
		"i+n+g a u=m d+e+-" + rest:            "en:i+n+gau=md+e+-" + code,
		"Q(2L) Q(u) (Th)(6, DW) Q_(0)" + rest: "en:qqt+hq_" + code + ":2l=1:2w=3:0p=4:6p=3",
		"R(1,3L) E(1) C H" + rest:             "en:rech" + code + ":3l=1:1p=1.2",
		"CA@S\nAEIS\nRTLV\nNODE":              "en:ca@s" + code,
		"ca@saeisrtlvnode":                    "en:ca@s" + code,
		"O U/M L\nA B C\nD E F":               "en:ou=ml/abc/def",
		"A B C\nD E F\nO U/M L":               "en:abc/def/ou=ml",
		"C A T S S ING R A N I D E O L E M":   "en:cats/si+n+gra/nide/olem",
		"fi:\nÄ(2L) B C\nD E F\nG H I":        "fi:äbc/def/ghi:2l=1",

		// These have always been read without special tiles.
		"C A T/S E R/N I D":                                   "en:cat/ser/nid",
		"C/A/T\nS/E/R\nN/I/D":                                 "en:cat/ser/nid",
		"C * A * T\nS * E * R\nN * I * D":                     "en:cat/ser/nid",
		"A B/C D":                                             "en:ab/cd",
		"A B/C D\nE F/G H\nI J/K L":                           "en:ab/cd|en:ef/gh|en:ij/kl|",
		"-R E C H\n-A E I S\n-R T L V\n-N O D E":              "en:rech" + code,
		"-Qu C E U\n-A E I S\n-R T L V\n-N O D E":             "en:qceu" + code,
		"R E (DL) H" + rest:                                   "en:red+lh" + code,
		"A B CDE\nF G H I J\nK L M N O\nP R S T U\nV W X Y Z": "en:abcde/fghij/klmno/prstu/vwxyz",
		"I AM A CAT\nR E C H" + rest:                          "en:rech" + code + "|title",

		"R(2X) E C H" + rest:                   `b, line 1: the mark "R(2X)": write U(2L)`,
		"R(2L E C H" + rest:                    `b, line 1: the mark "R(2L": write U(2L)`,
		"R(1L) E C H" + rest:                   `b, line 1: the mark "R(1L)": a bonus multiplies by 2 to 9`,
		"R(1000) E C H" + rest:                 `b, line 1: the mark "R(1000)": a tile's value is from 0 to 999`,
		"R(2L, 3L) E C H" + rest:               `b, line 1: the mark "R(2L 3L)": the tile already has the mark 2l`,
		"R .(2L) C H" + rest:                   `b, line 1: the mark ".(2L)": a blocked cell`,
		"R Ä(2L) C H" + rest:                   `b, line 1: row 1, tile 2: 'Ä' is not a letter in English`,
		"R ÄNG C H" + rest:                     `b, line 1: row 1, tile 2: 'Ä' is not a letter in English`,
		"R ? C H" + rest:                       `b, line 1: row 1, tile 2: '?' is not a letter; for a wild tile`,
		"R * C H" + rest:                       `b, line 1: the * in "R * C H" is no tile; write . for a blocked cell`,
		"en:ab/cd:2l=1,2":                      `b, line 1: the mark "2l=1,2": there is no tile "1,2"`,
		"en:ab/cd:2l=1,2,3:2w=4":               `b, line 1: the mark "2l=1,2,3": there is no tile`,
		"en:ab/cd:2l=1 2":                      `b, line 1: the mark "2l=1 2": there is no tile`,
		`{"board":"en:ab/cd:2l=1","marks":[]}`: `b, line 1: "board" and "marks" disagree`,
		`{"rows":["ab","cd"],"marks":[{"cell":[2,0],"word":2}]}`:  `b, line 1: mark 1: "cell" is not`,
		`{"rows":["ab","cd"],"marks":[{"cell":[1,0],"word":10}]}`: `b, line 1: mark 1: a bonus multiplies`,
	} {
		// The parts of want are the boards, and then the note if there is more than one part.
		boards, note := strings.Split(want, "|"), ""
		if last := len(boards) - 1; last > 0 {
			boards, note = boards[:last], boards[last]
		}
		for _, flags := range []string{"", "json"} {
			newReading(t, flags).from(strings.NewReader(text)).check(t, flags+" "+text, boards, note)
		}
		if strings.HasSuffix(text, rest) && note == "" {
			newReading(t, "size=4").from(strings.NewReader(text)).check(t, "size=4 "+text, boards, note)
		}
	}
}

func TestSpecialTilesAsArguments(t *testing.T) {
	for _, args := range [][]string{
		{"R(3L)", "ING", "U/M", "A", "B", "DE-", "D", "E", "@"}, {"R(3L) ING U/M", "A B DE-", "D E @"},
	} {
		r := newReading(t, "")
		r.ReadArguments(args, 1, r.note)
		r.check(t, strings.Join(args, "|"), []string{"en:ri+n+gu=m/abd+e+-/de@:3l=1"}, "")
	}
}
