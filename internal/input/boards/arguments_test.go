package boards_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"gobble/internal/input/boards"
)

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
		"bord.txt": true, "a.jsonl": true, "./abc": true, "../abc": true, "/abc/def": true, "boards": true,
		"boards/monday": true, "~/x": true,
		"abc/def/ghi": false, "en:abc/def/g.hi": false, "ab.d": false, "/": false, ".bc/def/ghi": false,
		"snrtoieleqttrsat":    false,
		"snrt oiel eqtt r.at": false, "snrt/oiel/eqtt/r.at": false, "list/of/bord.txt": true, "abcdefghijkl.txt": true,
	} {
		if got := boards.IsFile(arg); got != want {
			t.Errorf("IsFile(%q) = %v", arg, got)
		}
	}
	for args, want := range map[string]bool{
		"s.ra cats nide olem": false, "s.ra n.de o.em cats": false, "qu.it cats nide olem": false,
		"boards cubics": false, ". a b c": false,
		"a.in b.in": true, "b.txt abcde": true, "s.ra en:ab/cd": true, "boards abc": true,
	} {
		if all := strings.Fields(args); boards.IsFile(all[0], all...) != want {
			t.Errorf("in %q, that the first is a file is not %v", args, want)
		}
	}
}
