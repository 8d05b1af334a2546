package canvas

import (
	"math"
	"strconv"
	"strings"
	"testing"
)

func TestTheFontsHaveWhatTheLayoutsAssume(t *testing.T) {
	fonts := NewFonts()
	for face := range fallbackRegular {
		if !fonts.Has(face, "□…–·äö\u00a0") || fonts.Font(face).UnitsPerEm() != unitsPerEm {
			t.Errorf("%s lacks a character, or has another scale", face.Name())
		}
		name, _ := fonts.Font(face).GlyphName(nil, fonts.Glyph(face, '0').Index)
		if face != Mono && name != "zero.empty" {
			t.Errorf("%s prints 0 as %q", face.Name(), name)
		}
	}
}

func TestWrap(t *testing.T) {
	fonts, style := NewFonts(), Mono.At(10)
	for text, want := range map[string]string{
		"one two three":   "one two|three",
		"en:abc/def/ghi":  "en:abc/|def/ghi",
		"abcdefghijklmno": "abcdefg|hijklmn|o",
	} {
		if got := strings.Join(fonts.Wrap(style, fonts.Width(style, "1234567"), text).Lines, "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAppendNumberAgreesWithStrconv(t *testing.T) {
	for thousandths := -20_000; thousandths < 2_000_000; thousandths += 7 {
		value := float64(thousandths) / 1000
		want := strconv.FormatFloat(math.Round(value*100)/100, 'f', -1, 64)
		if got := string(AppendNumber(nil, value)); got != want {
			t.Fatalf("%v is written as %s, want %s", value, got, want)
		}
	}
}

func TestANameInLatinGreekOrCyrillicLettersHasNoPlaceholder(t *testing.T) {
	c := New(NewFonts())
	for _, name := range []string{"Nguyễn Thị Hương", "Adébáyọ̀", "Məmməd Ɓello", "Ἀλέξανδρος", "Ғалымжан Әбенов"} {
		for _, face := range []Face{Regular, Bold, Italic, School} {
			end := c.Text(0, 0, Left, face.At(10), CleanText(name))
			drawn := c.Marks[len(c.Marks)-1].(Text)
			if drawn.Text != CleanText(name) || end != c.Width(drawn.Style, drawn.Text) {
				t.Errorf("%q is drawn as %+v, and ends at %g", name, drawn, end)
			}
		}
	}
	if c.Text(0, 0, Left, Bold.At(10), "Nguyễn 雪"); string(c.Missing()) != "雪" {
		t.Errorf("missing: %q", string(c.Missing()))
	}
}

func TestALooseAccentIsRaisedOverACapital(t *testing.T) {
	c := New(NewFonts())
	c.Text(0, 100, Left, Bold.At(10), "Ẹ\u0300bùn")
	if len(c.Marks) != 3 || c.Marks[1].(Text).Y >= 100 || c.Marks[2].(Text).Text != "bùn" {
		t.Errorf("got %+v", c.Marks)
	}
}
