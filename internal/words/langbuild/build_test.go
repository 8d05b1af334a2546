package langbuild

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gobble/internal/input/textfile"
	"gobble/internal/testutil/languagetest"
	"gobble/internal/words/langpack"
)

func build(list string, opts Options) (*Result, error) {
	return Build(textfile.Source{Name: "list", Reader: strings.NewReader(list)}, opts)
}

func mustBuild(t testing.TB, list string, opts Options) *Result {
	t.Helper()
	result, err := build(list, opts)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func folds(t *testing.T, rules string) Folds {
	t.Helper()
	parsed, err := ParseFolds([]string{rules})
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func listOf(t testing.TB, c langpack.Contents) string {
	t.Helper()
	var text strings.Builder
	if err := langpack.WriteList(&text, c.Language, c.Words); err != nil {
		t.Fatal(err)
	}
	return strings.Join(strings.Fields(text.String()), " ")
}

func TestWords(t *testing.T) {
	filler := strings.Repeat("aa ", 60)
	for name, c := range map[string]struct {
		list string
		opts Options
		want string
	}{
		"skips":         {"sol Lund USA e-post b2b i sol båt ny", Options{}, "båt ny sol"},
		"Swedish order": {"öl ära zon åka idé ide", Options{Code: "sv"}, "ide idé zon åka ära öl"},
		"general order": {
			"öl ära zon oma ast łza las żal źle maße masse", Options{}, "ast ära las łza masse maße oma öl zon źle żal",
		},
		"Cyrillic order": {
			"ґава їжак дім гай іти йти яр єдність ера", Options{}, "гай ґава дім ера єдність іти їжак йти яр",
		},
		"Windows-1252":    {"b\xe5t\n\xf6l\n", Options{Code: "sv"}, "båt öl"},
		"decomposed":      {"ba\u030at båt", Options{}, "båt"},
		"nouns":           {filler + "Haus ADAC", Options{KeepCapitals: true}, "aa haus"},
		"all in capitals": {"HAUS STRAẞE rot", Options{}, "haus rot straße"},
		"named folds":     {"straße été père", Options{Folds: folds(t, "ß=ss, É")}, "ete père strasse"},
		"accents but one": {
			"año canción pingüino", Options{Folds: folds(t, "accents,ñ=ñ")}, "año cancion pinguino",
		},
		"accent on a fold":       {"ǿl æg", Options{Folds: folds(t, "accents,ø=o")}, "æg ol"},
		"a given alphabet":       {"cab bad åb áb", Options{Alphabet: "åcba", Folds: folds(t, "accents")}, "åb cab ab"},
		"Turkish by its words":   {"KIZ İKİ IRMAK", Options{}, "ırmak iki kız"},
		"Turkish by its code":    {"KIZ IRMAK", Options{Code: "tr"}, "ırmak kız"},
		"one borrowed dotless i": {filler + "rakı Igel", Options{KeepCapitals: true}, "aa igel"},
		"a Turkish name":         {"İstanbul Igel ist im", Options{KeepCapitals: true}, "igel im ist istanbul"},
		"Greek":                  {"σοφός ΣΟΦΟΣ ήλιος", Options{Folds: folds(t, "accents")}, "ηλιος σοφος"},
		"no vowels or capitals":  {"שלום בית", Options{}, "בית שלום"},
		"an apostrophe":          {"мʼята мак", Options{}, "мак"},
	} {
		t.Run(name, func(t *testing.T) {
			result := mustBuild(t, c.list, c.opts)
			if got := listOf(t, result.Contents); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
			accounted := result.Words.Len()
			for _, skipped := range result.Skipped {
				accounted += skipped.Count
			}
			if accounted != result.Entries {
				t.Errorf("%d words and %v do not make %d entries", result.Words.Len(), result.Skipped, result.Entries)
			}
			if survey := TakeSurvey(result.Contents); len(survey.Dice.Cubes) != 16 || survey.Low > survey.High {
				t.Errorf("the survey is %+v", survey)
			}

			dir := t.TempDir()
			if err := result.Write(dir); err != nil {
				t.Fatal(err)
			}
			read, err := langpack.Read("xx", os.DirFS(dir))
			if err != nil || !bytes.Equal(read.Words.Marshal(), result.Words.Marshal()) {
				t.Errorf("the folder compiles to another list (%v)", err)
			}
		})
	}
}

func TestTheMethodGivesTheFinnishWeights(t *testing.T) {
	pack, err := languagetest.Catalog.Open("fi")
	if err != nil {
		t.Fatal(err)
	}
	list := listOf(t, langpack.Contents{Language: pack.Language, Words: languagetest.Builtin(t, "fi")})
	result := mustBuild(t, strings.ReplaceAll(list, " ", "\n"), Options{Code: "fi-copy"})
	got, want := result.Manifest, pack.Manifest
	// The stored weights are fixed while the list grows, so one may be off by one in a thousand.
	near := func(a, b string) bool {
		return slices.EqualFunc(slices.Sorted(strings.FieldsSeq(a)), slices.Sorted(strings.FieldsSeq(b)),
			func(x, y string) bool {
				letter, weight, _ := strings.Cut(x, "=")
				n, _ := strconv.Atoi(weight)
				hasWeight := func(n int) bool { return y == letter+"="+strconv.Itoa(n) }
				return slices.ContainsFunc([]int{n - 1, n, n + 1}, hasWeight)
			})
	}
	// Finnish lists its vowels in another order, and leaves off three more letters.
	if got.Alphabet != want.Alphabet || !near(got.Vowels, want.Vowels) ||
		!near(got.Consonants, want.Consonants+" b=4 g=4 f=3") {
		t.Errorf("got %+v, want %+v", got, want)
	}
	builtIn := TakeSurvey(langpack.Contents{Language: pack.Language, Words: languagetest.Builtin(t, "fi")})
	survey := TakeSurvey(result.Contents)
	if survey.Median*10 < builtIn.Median*9 || string(survey.OffDice) != string(builtIn.OffDice) {
		t.Errorf("the boards are %+v, and the built-in ones %+v", survey, builtIn)
	}
}

func TestTilesAndVowels(t *testing.T) {
	for _, c := range []struct {
		list  string
		tiles []string
		want  string
	}{
		{"qua que", nil, "[qu] a=250 e=250 | qu=500"},
		{"qua que", []string{}, "[] u=333 a=167 e=167 | q=333"},
		{"qua qat", nil, "[] a=333 u=167 | q=333 t=167"},
		{"bij qua", []string{"ij"}, "[ij qu] a=250 ij=250 | b=250 qu=250"},
		{"bab", []string{"ch"}, "[ch] a=333 | b=667 ch=12"},
		{"syn", nil, "[] y=333 | n=333 s=333"},
		{"yay yat", nil, "[] a=333 | y=500 t=167"},
		{"май", nil, "[] а=333 | й=333 м=333"},
		{"ab", nil, "[] a=500 | b=500"},
	} {
		m := mustBuild(t, c.list, Options{Tiles: c.tiles}).Manifest
		if got := fmt.Sprint(m.Tiles, " ", m.Vowels, " | ", m.Consonants); got != c.want {
			t.Errorf("%q gives %q, want %q", c.list, got, c.want)
		}
	}
}

func TestTooManyLetters(t *testing.T) {
	var list strings.Builder
	for r := range rune(70) {
		list.WriteString(strings.Repeat(string('一'+r), 2) + "\n")
	}
	if _, err := build(list.String(), Options{}); err == nil || !strings.Contains(err.Error(), "70 different letters") {
		t.Errorf("got %v", err)
	}
	// When the same letters are rare in a long list, only the words that have them are dropped.
	result := mustBuild(t, strings.Repeat("abba\n", 5000)+list.String(), Options{})
	if len(result.Language.Alphabet()) != 64 || result.Words.Len() != 63 {
		t.Errorf("%d words in %s", result.Words.Len(), result.Manifest.Alphabet)
	}
}

func TestDiceFiles(t *testing.T) {
	eight := strings.Repeat("ABCDEF ", 8)
	for text, want := range map[string]string{
		eight + "HIMNQuU":                       "3x3 HIMNQuU",
		eight + "himnqu # the last":             "3x3 HIMNQuU",
		eight + "\nh, i, TH, qu, ß, .":          "3x3 HIThQuẞ.",
		eight + "AEIOUß":                        "3x3 AEIOUẞ",
		"3x4\n" + eight + eight[:21] + "Z.....": "3x4 Z.....",
		eight:                                   "8 cubes make no square board",
		"4\n" + eight:                           "takes 16 cubes, not 8",
		eight + "\nABCDE":                       `line 2: the cube "ABCDE" has 5 faces`,
		eight + "HIMNQu":                        "has 5 faces",
		eight + "\nA B C":                       "has 3 faces",
		eight + "ABCDEЖ":                        "not in the alphabet",
	} {
		path := filepath.Join(t.TempDir(), "Box.txt")
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		result, err := build("quer maß", Options{Dice: []string{path}})
		got := fmt.Sprint(err)
		if err == nil {
			set := result.Language.DiceSets()[0]
			got = fmt.Sprintf("%s %dx%d %s", set.Name, set.Rows, set.Cols,
				CubeText(result.Language, set.Cubes[len(set.Cubes)-1]))
			want = "box " + want
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestBadFolds(t *testing.T) {
	for rules, want := range map[string]string{
		"é=": "not a fold", "щ=sch": "one or two", "=e": "not a fold", "é=3": "not a fold", "ß": "no accent to drop",
		"é=e,é=a": "cannot become both", "é=è,è=e": "folded too", "s=ss": "folded too",
	} {
		if _, err := ParseFolds([]string{rules}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want an error with %q", rules, err, want)
		}
	}
}

func BenchmarkBuild(b *testing.B) {
	list, err := os.ReadFile("../../../dict/fi/words.txt")
	if err != nil {
		b.Fatal(err)
	}
	b.ReportAllocs()
	for b.Loop() {
		mustBuild(b, string(list), Options{})
	}
}
