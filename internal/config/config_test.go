package config_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"gobble/internal/config"
	"gobble/internal/game/round"
	"gobble/internal/testutil/languagetest"
)

func fileAt(path string) *config.File {
	return &config.File{Path: path, Languages: languagetest.Catalog}
}

func fileWith(t testing.TB, text string) *config.File {
	path := filepath.Join(t.TempDir(), "config.yaml")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return fileAt(path)
}

// load reads the settings, with flags that are given as names and values in turn.
func load(file *config.File, args ...string) (*config.Settings, error) {
	var flags config.Flags
	for pair := range slices.Chunk(args, 2) {
		name := strings.TrimPrefix(pair[0], "--")
		flags = append(flags, config.Value{Key: name, Items: pair[1:], Source: config.FromFlag, Origin: pair[0]})
	}
	return config.Load(file, flags)
}

func TestMain(m *testing.M) {
	for _, key := range config.Keys() {
		os.Unsetenv(key.Variable())
	}
	m.Run()
}

func TestOpensVersion1(t *testing.T) {
	dir := filepath.Join("..", "..", "testdata", "stored", "config-v1")
	settings, err := load(fileAt(filepath.Join(dir, "config.yaml")))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, value := range settings.All("fi") {
		if value.Source == config.FromFile {
			text := strings.ReplaceAll(value.Text(), dir+string(filepath.Separator), "DIR/")
			got = append(got, value.Key+"="+text)
		}
	}
	want := "language=fi duration=1:30 size=5 rules=classic min-length=4 points=3=1,5=4 " +
		"dict.fi=builtin,DIR/murre.txt deny.fi=none family=on paper=letter bell=off allow.en=DIR/house.txt"
	if strings.Join(got, " ") != want {
		t.Errorf("got %s", got)
	}
}

func TestDurations(t *testing.T) {
	for text, seconds := range map[string]time.Duration{
		"90": 90, "90s": 90, "1m30s": 90, "1:30": 90, "1m30": 90, "1.5m": 90,
		"3 min": 180, "3 Minutes": 180, "2 min 5 sec": 125, "15": 15, "6:00": 360,
		"3": 0, "14s": 0, "6m1s": 0, "1:75": 0, "1:5": 0, "-90": 0, "soon": 0, "": 0,
	} {
		got, err := round.ParseDuration(text)
		if (err != nil) != (seconds == 0) || (err == nil && got != seconds*time.Second) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestStrongerSourcesWin(t *testing.T) {
	for _, c := range []struct{ file, variable, flags, want string }{
		{"", "", "", "gobble rules"},
		{"rules: big\narcade:\n  # bricks.level: 3", "", "", "big rules"},
		{"rules: big", "GOBBLE_RULES=classic", "", "classic rules"},
		{"rules: big", "GOBBLE_RULES=classic", "--rules gobble", "gobble rules"},
		{"rules: big\npoints: 2=1\nmin-length: 5", "", "", "house rules (2=1), words of 5+ letters"},
		{"points: 2=1\nmin-length: 5", "", "--rules classic", "classic rules"},
		{"min-length: 5", "GOBBLE_POINTS=2=7", "", "house rules (2=7)"},
		{"rules: big", "GOBBLE_MIN_LENGTH=2", "", "big rules, words of 2+ letters"},
	} {
		t.Run(c.want, func(t *testing.T) {
			if name, value, ok := strings.Cut(c.variable, "="); ok {
				t.Setenv(name, value)
			}
			settings, err := load(fileWith(t, c.file), strings.Fields(c.flags)...)
			if err != nil || settings.Game("en").Rules.String() != c.want {
				t.Errorf("%+v: got %v, %v", c, settings.Game("en").Rules, err)
			}
		})
	}
}

var badFiles = map[string]string{
	"duration: 3":               `line 1: duration: "3" is 3 seconds, but`,
	"size: five":                `line 1: size: "five" is not a size`,
	"size: 2":                   "too small",
	"size: [4, 5]":              "takes one value",
	"# x\nlangauge: fi":         `line 2: there is no setting "langauge"; the nearest is "language"`,
	"min_length: 4":             `the nearest is "min-length"`,
	"dictionary:\n  fi: a":      `the nearest is "dict.fi"`,
	"size: 4\nsize: 5":          "line 2: size is set twice",
	"dict: [none, builtin]":     "none cannot be combined",
	"size = 5":                  `"key: value"`,
	"size: [":                   "not valid YAML",
	"version: 2\nnew-thing: 1":  "from a newer gobble",
	"size: 4\n---\nrules: big":  "second YAML document",
	"size: 4\n---\nrules: [big": "not valid YAML",
}

func TestBadFilesAreNamed(t *testing.T) {
	for text, want := range badFiles {
		_, err := load(fileWith(t, text))
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "config.yaml") {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestFileSavedInOtherWays(t *testing.T) {
	const text = "# Äidin\r\nduration: 180\r\nallow.fi: sanoja ä.txt"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	old, _ := charmap.Windows1252.NewEncoder().String(text)
	for _, saved := range []string{
		text, "\ufeff" + text, wide, old, strings.ReplaceAll(text, "\n", ""), strings.ReplaceAll(text, ": ", ":\u00a0"),
		strings.Replace(text, "180", "“3:00”", 1), "---\n" + text, strings.Replace(text, "duration", "Duration", 1),
	} {
		settings, err := load(fileWith(t, saved))
		if err != nil || settings.Game("fi").Duration != 3*time.Minute ||
			filepath.Base(settings.Game("fi").Words.Allow[0]) != "sanoja ä.txt" {
			t.Errorf("%q: got %v", saved, err)
		}
	}
}

func TestEditsKeepComments(t *testing.T) {
	for _, c := range []struct{ before, edit, after string }{
		{"", "set size 5", "version: 1\nsize: 5\n"},
		{"# only a comment\n", "set language suomi", "# only a comment\nversion: 1\nlanguage: fi\n"},
		{
			"# top\nsize: 4 # small\n# about rules\nrules: big\n", "set size 5",
			"# top\nsize: 5 # small\n# about rules\nrules: big\n",
		},
		{"size: five\n", "set size 5", "size: 5\n"},
		{"size: 4\nsize: 6\n", "set size 5", "size: 5\n"},
		{"dict:\n  fi: none # ours\n", "set dict.FI builtin", "dict:\n  fi: builtin # ours\n"},
		{"language: fi\n", "set dict none", "language: fi\ndict.fi: none\n"},
		{"dict: none\n", "set language fi", "dict.en: none\nlanguage: fi\n"},
		{"# top\nsize: 4\nrules: big\n", "unset size", "# top\nrules: big\n"},
		{"size: 4\n", "unset size", "version: 1\n"},
		{"sise: 4\nrules: big\n", "unset sise", "rules: big\n"},
		{"dict:\n  fi: none\nsize: 5\n", "unset dict.fi", "dict: {}\nsize: 5\n"},
		{"# top\nsize: [4\nrules: big\n", "unset size", "# top\nrules: big\n"},
	} {
		file, words := fileWith(t, c.before), strings.Fields(c.edit)
		var err error
		if words[0] == "set" {
			err = file.Set(words[1], "", words[2:])
		} else {
			_, err = file.Unset(words[1], "")
		}
		after, _ := os.ReadFile(file.Path)
		if _, loadErr := load(file); err != nil || loadErr != nil || string(after) != c.after {
			t.Errorf("%q, %s: got %q, %v, %v", c.before, c.edit, after, err, loadErr)
		}
	}
}

func TestEditsAtOnceAreAllKept(t *testing.T) {
	file := fileWith(t, "")
	edits := [][]string{{"size", "5"}, {"rules", "big"}, {"bell", "off"}, {"duration", "60"}}
	var group sync.WaitGroup
	for _, edit := range edits {
		group.Go(func() {
			if err := file.Set(edit[0], "", slices.Clone(edit[1:])); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	settings, err := load(file)
	for _, edit := range edits {
		if err != nil || settings.Get(edit[0]).Text() != edit[1] {
			t.Errorf("%v is lost: %v", edit, err)
		}
	}
}

func FuzzFile(f *testing.F) {
	for text := range badFiles {
		f.Add(text)
	}
	f.Add("# a\nsize: &s 5 # b\nmin-length: *s\ndict:\n  fi:\n    - a # c\n    - b\n")
	f.Add("dict: [&a]")
	file := fileWith(f, "")
	f.Fuzz(func(t *testing.T, text string) {
		if err := os.WriteFile(file.Path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		_, bad := load(file)
		setErr := file.Set("size", "", []string{"7"})
		settings, err := load(file)
		if bad == nil && setErr == nil && (err != nil || settings.Game("en").Size.Rows != 7) {
			t.Errorf("a good file went bad: %v", err)
		}
		_, unsetErr := file.Unset("dict.fi", "")
		if _, err := load(file); bad == nil && unsetErr == nil && err != nil {
			t.Errorf("a good file went bad: %v", err)
		}
	})
}
