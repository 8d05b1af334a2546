package hunspell

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func expand(t *testing.T, affixes, stems string, use func(string) error) (notes string, err error) {
	t.Helper()
	base := filepath.Join(t.TempDir(), "x")
	err = errors.Join(
		os.WriteFile(base+".aff", []byte(affixes), 0o644),
		os.WriteFile(base+".dic", []byte(stems), 0o644))
	if err != nil {
		t.Fatal(err)
	}
	d, found := Find(base + ".aff")
	if !found {
		t.Fatal("the two files are not found")
	}
	err = d.Each(func(note string) { notes += note }, use)
	return notes, err
}

// In these cases, a semicolon means a line break.
func TestRules(t *testing.T) {
	for _, test := range []struct{ name, affixes, stems, want, note string }{
		{"conditions", "SFX S Y 2;SFX S y ies [^aeiou]y;SFX S 0 s [aeiou]y", "2;fly/S;day/S", "day days flies fly", ""},
		{
			"crossing", "PFX U Y 1;PFX U 0 un .;PFX R N 1;PFX R 0 re .;SFX D Y 1;SFX D 0 d e", "1;tie/URD",
			"retie tie tied untie untied", "",
		},
		{"two suffixes", "SFX A Y 1;SFX A 0 er/S .;SFX S Y 1;SFX S 0 s/A .", "1;work/A", "work worker workers", ""},
		{
			"a suffix allows a prefix", "PFX U Y 1;PFX U 0 un .;SFX A Y 1;SFX A 0 able/U .", "1;read/A",
			"read readable unreadable", "",
		},
		{
			"a prefix allows a suffix", "PFX U Y 1;PFX U 0 out/S .;SFX S Y 1;SFX S 0 s .",
			"1;put/U", "output outputs put", "",
		},
		{"long flags", "FLAG long;SFX Aa Y 1;SFX Aa 0 s .;SFX aB Y 1;SFX aB 0 x .", "1;cat/AaBb", "cat cats", ""},
		{"numbers", "SFX 12 Y 1;SFX 12 0 s .;SFX 1 Y 1;SFX 1 0 x .;FLAG num", "1;cat/3,12", "cat cats", ""},
		{"wide flags", "SET UTF-8;FLAG UTF-8;SFX é Y 1;SFX é 0 s .;SFX è Y 1;SFX è 0 x .", "1;cat/é", "cat cats", ""},
		{
			"aliases", "AF 2;AF X;AF SD # 2;SFX S Y 1;SFX S 0 s .;SFX D Y 1;SFX D 0 d .",
			"1;bake/2", "bake baked bakes", "",
		},
		{"Latin 1 by default", "SFX S Y 1;SFX S 0 \xe4 .", "1;\xe5l/S", "ål ålä", ""},
		{"a stated encoding", "SET KOI8-R", "1;\xcb\xcf\xd4", "кот", ""},
		{"Microsoft's name", "SET microsoft-cp1251", "1;\xea\xee\xf2", "кот", ""},
		{"forbidden", "FORBIDDENWORD !;SFX S Y 1;SFX S 0 s .", "3;sheep/S;sheeps/!;dog/S!", "sheep", ""},
		{
			"compounds", "SFX E Y 1;SFX E 0 e/O .;ONLYINCOMPOUND O;COMPOUNDFLAG C",
			"2;barn/EC;fugen/O", "barn", "joined freely",
		},
		{"needs an affix", "NEEDAFFIX N;SFX A Y 1;SFX A 0 t/NS .;SFX S Y 1;SFX S 0 e .", "1;sag/NA", "sagte", ""},
		{"circumfix", "CIRCUMFIX X;PFX G Y 1;PFX G 0 ge/X .;SFX T Y 1;SFX T 0 t/GX .", "1;sag/T", "gesagt sag", ""},
		{"whole strip", "FULLSTRIP;SFX W Y 1;SFX W go went go", "1;go/W", "go went", ""},
		{
			"grammar and Windows", "\ufeffSET UTF-8\r;SFX S Y 1\r;SFX S 0 s . is:plural\r",
			"\ufeff2\r;cat/S po:noun\r;dog\tpo:noun\r", "cat cats dog", "",
		},
		{"ligatures", "SET UTF-8;OCONV 1;OCONV ĳ ij", "1;ĳs", "ijs", ""},
	} {
		var words []string
		notes, err := expand(t, strings.ReplaceAll(test.affixes, ";", "\n"), strings.ReplaceAll(test.stems, ";", "\n"),
			func(word string) error { words = append(words, word); return nil })
		slices.Sort(words)
		if got := strings.Join(words, " "); err != nil || got != test.want || !strings.Contains(notes, test.note) {
			t.Errorf("%s: got %q, the notes %q and %v; want %q", test.name, got, notes, err, test.want)
		}
	}
}

func TestFilesThatAreCutShortGetANote(t *testing.T) {
	for _, test := range []struct{ affixes, stems, want string }{
		{"", "5000\ncat\nrat\n", "x.dic may be cut short: its first line says 5000 stems, but it has 2"},
		{"", "\ufeff3\r\ncat\r\n\r\nra", "says 3 stems, but it has 2"},
		{"SFX S Y 3\nSFX S 0 s .\n", "1\ncat/S\n", "x.aff may be cut short: it lacks 2 rules"},
		{"SFX S Y 1\nSFX S 0 s .\n", "2\ncat/S\nrat", ""},
		{"", "1\ncat\nrat\n", ""},
		{"", "1005\n" + strings.Repeat("cat\n", 1000), ""},
	} {
		notes, err := expand(t, test.affixes, test.stems, func(string) error { return nil })
		if err != nil || (notes == "") != (test.want == "") || !strings.Contains(notes, test.want) {
			t.Errorf("%q and %.20q: got the notes %q and %v, want %q", test.affixes, test.stems, notes, err, test.want)
		}
	}
}

func TestErrorsNameTheirLine(t *testing.T) {
	for affixes, want := range map[string]string{
		"\nSET EBCDIC": `x.aff, line 2: the encoding "EBCDIC"`,
		"SFX A Y":      "x.aff, line 1: this SFX line", "FLAG odd": "no FLAG",
	} {
		if _, err := expand(t, affixes, "", nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", affixes, err)
		}
	}
}

func TestAnErrorFromTheCallbackEndsTheWork(t *testing.T) {
	enough, calls := errors.New("enough"), 0
	_, err := expand(t, "SFX S Y 1\nSFX S 0 s .", "2\ncat/S\ndog/S", func(string) error { calls++; return enough })
	if !errors.Is(err, enough) || calls != 1 {
		t.Errorf("got %v after %d words", err, calls)
	}
}
