package boards_test

import (
	"strings"
	"testing"
)

var sampleForms = []string{
	sample, "EN:SNRT/OIEL/EQTT/RSAT", `"` + sample + `"`, "  " + sample + " ",
	sample + "\t117\t200", sample + " # nice",
	"snrtoieleqttrsat", "SNRTOIELEQTTRSAT", "Snrtoieleqttrsat", "SnrtOielEqttRsat", "sNrToIeLeQtTrSaT",
	"snrtoielequttrsat", "SNRTOIELEQuTTRSAT", "SNRTOIELEQUTTRSAT", "SNRTOIELE(Qu)TTRSAT", "snrtoieleq+uttrsat",
	"snrt oiel eqtt rsat", "snrt/oiel/equtt/rsat", "snrt, oiel, eqtt, rsat", "snrt;oiel;eqtt;rsat",
	"snrt-oiel-eqtt-rsat", "snrt|oiel|eqtt|rsat", "| snrt | oiel | eqtt | rsat |", "snrt / oiel / eqtt / rsat",
	"Snrt Oiel Equtt Rsat", "snrt – oiel – eqtt – rsat", "snrt:oiel:eqtt:rsat", "snrt\toiel\teqtt\trsat",
	`snrt\oiel\eqtt\rsat`,
	"S,N,R,T,O,I,E,L,E,Qu,T,T,R,S,A,T", "S N R T O I E L E Qu T T R S A T", "s n r t o i e l e qu t t r s a t",
	"S N R T / O I E L / E Qu T T / R S A T", "S,N,R,T;O,I,E,L;E,QU,T,T;R,S,A,T", "S N R T, O I E L, E Q T T, R S A T",
	"S-N-R-T O-I-E-L E-Qu-T-T R-S-A-T", "S N R T  O I E L  E Qu T T  R S A T",
	"SNRT\nOIEL\nEQTT\nRSAT", "SNRT\nOIEL\nEQuTT\nRSAT\n",
	"snrt\noiel\nequtt\nrsat\n\n\n", "\n\nSnrt\noiel\neqtt\nrsat",
	"S  N  R  T\nO  I  E  L\nE  Qu T  T\nR  S  A  T", "S\tN\tR\tT\nO\tI\tE\tL\nE\tQu\tT\tT\nR\tS\tA\tT",
	"S;N;R;T;;\nO;I;E;L;;\nE;Qu;T;T;;\nR;S;A;T;;\n;;;;;", ",,,,\n,S,N,R,T\n,O,I,E,L\n,E,Qu,T,T\n,R,S,A,T",
	"sep=;\nS;N;R;T\nO;I;E;L\nE;Qu;T;T\nR;S;A;T",
	`"S","N","R","T"` + "\n" + `"O","I","E","L"` + "\n" + `"E","Qu","T","T"` + "\n" + `"R","S","A","T"`,
	"    SNRT\n    OIEL\n    EQTT\n    RSAT", "> SNRT\n> OIEL\n> EQTT\n> RSAT", "```text\nSNRT\nOIEL\nEQTT\nRSAT\n```",
	"SNRT\n\nOIEL\n\nEQTT\n\nRSAT\n", "S N R T\n\n\nO I E L\n\n\nE Q T T\n\n\nR S A T",
	"1. SNRT\n2. OIEL\n3. EQTT\n4. RSAT", "Row 1: SNRT\nRow 2: OIEL\nRow 3: EQTT\nRow 4: RSAT",
	"  1 2 3 4\n1 S N R T\n2 O I E L\n3 E Q T T\n4 R S A T", "- snrt\n- oiel\n- eqtt\n- rsat",
	"1.SNRT\n2.OIEL\n3.EQTT\n4.RSAT", "1-SNRT\n2-OIEL\n3-EQTT\n4-RSAT",
	"Row 1 SNRT\nRow 2 OIEL\nRow 3 EQTT\nRow 4 RSAT",
	"S. N. R. T.\nO. I. E. L.\nE. Qu. T. T.\nR. S. A. T", "SNRT\nOIEL\nEQ(u)TT\nRSAT", "SN RT\nOI EL\nEQ TT\nRS AT",
	"snrt oiel\neqtt rsat",
	"4x4 snrtoieleqttrsat", "4 4 snrt oiel eqtt rsat", "Board: " + sample,
	"S,,N,,R,,T\nO,,I,,E,,L\nE,,Q,,T,,T\nR,,S,,A,,T",
	"4 4\nS N R T\nO I E L\nE Qu T T\nR S A T", "4x4\nSNRT\nOIEL\nEQTT\nRSAT", "4\nSNRT\nOIEL\nEQTT\nRSAT",
	"4 x 4\n\nsnrtoieleqttrsat", "4,4,,\nS,N,R,T\nO,I,E,L\nE,Qu,T,T\nR,S,A,T", "4\nsnrtoiel\neqttrsat",
	"Friday's board:\nSNRT\nOIEL\nEQTT\nRSAT", "Friday's board:\n\nsnrtoieleqttrsat", "Board 1: snrt oiel eqtt rsat",
	"# Friday\nSNRT\nOIEL\nEQTT\nRSAT", "#Friday\nSNRT\n# more\nOIEL\nEQTT\nRSAT", "# en:abc/def/ghi\nsnrtoieleqttrsat",
	"#old\n" + "snrtoieleqttrsat # from the table",
	"+---+---+---+---+\n| S | N | R | T |\n+---+---+---+---+\n| O | I | E | L |\n" +
		"+---+---+---+---+\n| E | Qu| T | T |\n+---+---+---+---+\n| R | S | A | T |\n+---+---+---+---+",
	"╔═══╦═══╦═══╦═══╗\n║ S ║ N ║ R ║ T ║\n║ O ║ I ║ E ║ L ║\n║ E ║Qu ║ T ║ T ║\n║ R ║ S ║ A ║ T ║\n╚═══╩═══╩═══╩═══╝",
	"┌─────────┐\n│ S N R T │\n│ O I E L │\n│ E Q T T │\n│ R S A T │\n└─────────┘",
	"| S | N | R | T |\n|---|:-:|---|---|\n| O | I | E | L |\n| E | Qu | T | T |\n| R | S | A | T |",
	"|   |   |   |   |\n|---|---|---|---|\n| **S** | N | R | T |\n" +
		"| O | I | E | L |\n| E | Qu | T | T |\n| R | S | A | T |",
	"[S][N][R][T]\n[O][I][E][L]\n[E][Qu][T][T]\n[R][S][A][T]",
	`[["S","N","R","T"],["O","I","E","L"],["E","Qu","T","T"],["R","S","A","T"]]`, `["snrt","oiel","eqtt","rsat"]`,
	"[\n  [\"s\",\"n\",\"r\",\"t\"],\n  [\"o\",\"i\",\"e\",\"l\"],\n\n" +
		"  [\"e\",\"q\",\"t\",\"t\"],\n  [\"r\",\"s\",\"a\",\"t\"]\n]",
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
