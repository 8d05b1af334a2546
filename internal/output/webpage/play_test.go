package webpage_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// richBoard has these tiles, in cells 0 to 15:
//
//	P E R S
//	L A T G
//	S I N E
//	T E R S
const richBoard = "en:pers/latg/sine/ters"

func TestWordsByTouchMouseAndKeyboard(t *testing.T) {
	b := newTab(t)
	b.open("print", richBoard)

	b.touch(b.tiles(0, 1, 5, 2)...)
	b.expect("#message strong", "pear +1")
	b.expectPart("#message span", "fruit")
	b.drag(b.tiles(4, 5, 6, 11)...)
	b.expect("#message strong", "late +1")

	// A swipe with no events on the way still takes the tiles that it crosses.
	b.touch(b.tiles(8, 10)...)
	b.expect("#message strong", "sin +1")

	// A diagonal from P to A that strays into the tile E does not take it.
	pat := b.tiles(0, 5, 6)
	cell := pat[1].X - pat[0].X
	b.touch(pat[0], point{pat[0].X + 0.62*cell, pat[0].Y + 0.3*cell}, pat[1], pat[2])
	b.expect("#message strong", "pat +1")

	// Dragging back takes the last tile off.
	b.touch(b.tiles(2, 5, 6, 7, 6)...)
	b.expect("#message strong", "rat +1")

	for _, tile := range b.tiles(6, 1, 5, 5) {
		b.touch(tile)
	}
	b.expect("#message strong", "tea +1")

	b.enter("PLÄNTS")
	b.expect("#message strong", "plants +3")
	for word, answer := range map[string]string{
		"pear": "pear: already found", "at": "at: too short", "zebra": "zebra: not on the board",
		"rtg": "rtg: not in the word list", "constructor": "constructor: not on the board",
	} {
		b.enter(word)
		b.expect("#message strong", answer)
	}
	b.expect("#score", "9 points")
	b.reload()
	b.expect("#score", "9 points")
}

func TestAWholeGameByKeyboardAlone(t *testing.T) {
	b := newTab(t)
	b.open("print", richBoard, "--timer", "1h")
	tabTo := func(selector string) {
		for range 30 {
			if evaluate[bool](b, "document.activeElement.matches(%q)", selector) {
				return
			}
			b.press("Tab")
		}
		t.Fatalf("the Tab key never reaches %s", selector)
	}
	tabTo("#start")
	b.press("Enter")
	tabTo(".tile")
	b.press(" ", "ArrowRight", " ", "ArrowDown", " ", "ArrowRight", " ", "Backspace", "Enter")
	b.expect("#message strong", "pea +1")

	tree, err := json.Marshal(b.call("Accessibility.getFullAXTree", params{}))
	b.check(err)
	names := []string{"E, row 1, column 2", "Enter the word", "Time left", "Drag or type a word", "status"}
	for _, name := range names {
		if !strings.Contains(string(tree), `"`+name+`"`) {
			t.Errorf("a screen reader is not given %q", name)
		}
	}

	tabTo("#hint")
	b.press("Enter", "Enter")
	b.expectPart("#message", "A word of 4 letters starts with ")
	if tiles := b.text(".on-path"); len(tiles) != len("A B") {
		t.Errorf("two hints show the tiles %q", tiles)
	}
	tabTo("#finish")
	b.press("Enter")
	tabTo("#yes")
	b.press("Enter")
	tabTo(".missed button")
	b.press("Enter")
	word, tiles := strings.Split(b.text(":focus"), ""), strings.Fields(strings.ToLower(b.text(".on-path")))
	if len(word) < 8 || !slices.Equal(slices.Sorted(slices.Values(word)), slices.Sorted(slices.Values(tiles))) {
		t.Errorf("the first missed word is %q, and its path is over %q", word, tiles)
	}
}

// The page is given every word that the board holds without --family, so blocked and unfit words are among them.
func TestThePageScoresAsTheCommandDoes(t *testing.T) {
	b := newTab(t)
	for _, game := range [][]string{
		{"en:rape/wino/shit/esla"},
		{"fr:elev/tres/aino/cusq", "--rules", "classic", "--min-length", "4"},
		{"en:d+e+-ai/u=mti+n+g/r@-+e+r:2l=2:3w=5:12p=1", "--rules", "wordament"},
	} {
		b.open(append([]string{"print"}, game...)...)
		words := strings.Fields(gobble(t, b.dir, append([]string{"solve", "-f", "words"}, game...)...))
		list, err := json.Marshal(words)
		b.check(err)
		evaluate[bool](b, `for (const word of %s) {
			const field = document.getElementById("word");
			field.value = word;
			field.dispatchEvent(new Event("input"));
			document.getElementById("enter").click();
		}; true`, list)
		points := strings.Fields(b.text("#score"))[0]

		writeFile(t, filepath.Join(b.dir, "all.txt"), strings.Join(words, "\n"))
		want := gobble(t, b.dir, append([]string{"score", "all.txt", "--family", "--board"}, game...)...)
		if want != "all\t"+points+"\n" || len(words) < 40 {
			t.Errorf("%s: the page gives %s for %d words, and the command gives %q", game, points, len(words), want)
		}
	}
}

func TestUnfitWordsCountButAreNeverOffered(t *testing.T) {
	b := newTab(t)
	b.open("print", "en:rape/wino/shit/esla")
	b.finish()
	offered := strings.Fields(evaluate[string](b,
		`[...document.querySelectorAll("#lists button")].map(button => button.textContent).join(" ")`))
	if slices.Contains(offered, "wino") || slices.Contains(offered, "shit") || !slices.Contains(offered, "win") {
		t.Errorf("the page offers %q", offered)
	}
	b.click("#again")
	b.click("#yes")
	b.enter("wino")
	b.expect("#message", "wino +1 · Bonus word!")
	b.enter("shit")
	b.expectPart("#message", "not in the word list")
}

func TestDraggingOverSpecialTiles(t *testing.T) {
	b := newTab(t)
	b.open("print", "en:d+e+-ai/u=mti+n+g/r@-+e+r:3w=5", "--rules", "wordament")
	b.expect(".bonus", "3W")
	b.touch(b.tiles(3, 1, 4)...)
	b.expectPart("#message strong", "mat +")
	b.enter("tade")
	b.expectPart("#message", "not on the board")
}

func TestCopiedWordsAreReadAsThatPlayersList(t *testing.T) {
	const name = `#1 Ann, "A" O'Neil`
	b := newTab(t)
	b.open("print", richBoard)
	b.enter("pear", "plants", "zebra")
	b.click("#copy-words")
	b.press(strings.Split(name, "")...)
	copied := evaluate[string](b, `document.getElementById("copy-text").value`)
	writeFile(t, filepath.Join(b.dir, "pasted.txt"), copied)
	if got := gobble(t, b.dir, "score", "pasted.txt", "-f", "json"); !strings.Contains(got, richBoard) ||
		!strings.Contains(got, fmt.Sprintf(`{"name":%q,"rank":1,"points":4,`, name)) {
		t.Errorf("%q is scored as %s", copied, got)
	}

	b.click("#close")
	b.click("#share")
	b.waitFor(`document.getElementById("copying").open`)
	b.expect("#copy-text", "Word Hunt ☆☆☆ 2 words, 4 points")

	// In a tournament, two lists may be pasted into one file, and a third saved under the player's name.
	writeFile(t, filepath.Join(b.dir, "boards.txt"), richBoard)
	gobble(t, b.dir, "tournament", "new", "club", "--players", "Ann,Bob,Cy", "--boards", "boards.txt")
	as := func(player, words string) string {
		return strings.NewReplacer(strings.ReplaceAll(name, `"`, `""`), player, "pear plants", words).Replace(copied)
	}
	writeFile(t, filepath.Join(b.dir, "club", "round-01", "mail.txt"), as("Ann", "plants")+as("Bob", "pear late"))
	writeFile(t, filepath.Join(b.dir, "club", "round-01", "cy.txt"), as("Cy", "tea"))
	if got := gobble(t, b.dir, "tournament", "standings", "club"); got != "Ann\t3\nBob\t2\nCy\t1\n" {
		t.Errorf("the standings are %q", got)
	}
}

func TestTheClockSurvivesAReload(t *testing.T) {
	b := newTab(t)
	b.setClock("2027-01-01T12:00:00")
	b.open("print", richBoard, "--timer", "3m")
	b.expect("#board", "")
	b.enter("pear")
	b.expect("#score, #clock", "0 points 3:00")
	b.click("#start")
	b.enter("pear")
	b.setClock("2027-01-01T12:01:05")
	b.reload()
	b.expect("#score, #clock", "1 point 1:55")
	b.setClock("2027-01-01T12:03:00")
	b.waitFor(`document.querySelector(".missed") !== null`)
	b.expect("#message strong", "Time is up! 1 word, 1 point")
	b.enter("late")
	b.expect("#score", "1 point")
}

func TestARunOfDays(t *testing.T) {
	b := newTab(t)
	play := func(date string) {
		b.setClock(date + "T23:30:00")
		b.open("generate", "--daily=2027-01-01..2027-01-31")
		code := strings.TrimSpace(gobble(t, b.dir, "generate", "--daily="+date))
		b.enter(strings.Fields(gobble(t, b.dir, "solve", code, "--family", "-f", "words"))[0])
		b.expectPart("#message strong", " +")
	}
	play("2027-01-02")
	b.expect("#puzzles", "Today January 1, 2027")
	play("2027-01-03")
	b.expect("#subtitle", "🔥 2 days in a row")
	b.choose("#puzzles", "January 2, 2027 ✔")
	b.expectPart("#lists h2", "My words")
	if b.text("#lists button") == "" {
		t.Error("the word of the day before is lost")
	}
	play("2027-01-05")
	b.expect("#subtitle", "🔥 1 day")
}

func TestAClassWithCluesInFrench(t *testing.T) {
	const title, clue, pupil = `</title><script>alert(1)</script> {{data}}`, `<img src=x> $& %s`, `<b>Nguyễn</b>`
	b := newTab(t)
	writeFile(t, filepath.Join(b.dir, "term.csv"), "Week,Word,Clue\n"+title+",l'élève,"+clue+"\nDeux,le chat,cat\n")
	b.open("generate", "--lang", "fr", "--seed", "1", "--puzzles", "term.csv", "--players", "Ann,"+pupil,
		"--word-bank", "clues")
	b.expect("title, h1", title+" "+title)
	b.choose("#players", pupil)
	b.expectPart(".bank", clue)
	b.enter("ÉLÈVE")
	b.expect(".bank .found button", "l'élève")
	b.choose("#puzzles", "Deux")
	b.reload()
	b.expect("h1, #score, #hint", "Deux 0 points Indice")
	b.click("#copy-words")
	b.expectPart("#copy-text", pupil)
}

func TestEveryLanguageFitsASmallPhoneAndAWall(t *testing.T) {
	b := newTab(t)
	for _, code := range []string{"en", "fi", "de", "es", "fr", "nl"} {
		b.open("generate", "--lang", code, "--seed", "1", "--size", "5", "-n", "2", "--title", strings.Repeat("W", 60))
		for _, size := range [][2]int{{320, 568}, {1920, 1080}} {
			b.resize(size[0], size[1])
			if width := evaluate[int](b, "document.documentElement.scrollWidth"); width > size[0] {
				t.Errorf("%s: the page is %d wide on a screen of %d", code, width, size[0])
			}
		}
		b.finish()
		page := evaluate[string](b, `document.getElementById("page").innerHTML`)
		if strings.Contains(page, "undefined") || strings.Contains(page, "%") {
			t.Errorf("%s: a text is missing or is not filled in:\n%s", code, page)
		}
	}
}

func TestStorageThatIsRefusedDamagedOrFromARelease(t *testing.T) {
	b := newTab(t)
	b.open("print", richBoard)
	sample, err := os.ReadFile(filepath.Join("..", "..", "..", "testdata", "stored", "web-page-v1.json"))
	b.check(err)
	store := `for (const [name, record] of Object.entries(%s)) localStorage.setItem(name, %s); true`
	evaluate[bool](b, store, sample, "JSON.stringify(record)")
	b.reload()
	b.expect("#score", "4 points")

	for _, damaged := range []string{`"{"`, `"null"`, `'{"found": 7}'`} {
		evaluate[bool](b, store, sample, damaged)
		b.reload()
		b.enter("pear")
		b.expect("#score", "1 point")
	}

	b.inject(`Object.defineProperty(window, "localStorage", {get() { throw new DOMException("", "SecurityError") }})`)
	b.reload()
	b.enter("late", "rat")
	b.expect("#score", "2 points")
	b.expectPart("#side", "does not store your words")
}

func TestThePageWorksFromAHostInsideAFrame(t *testing.T) {
	b := newTab(t)
	gobble(t, b.dir, "print", richBoard, "-o", "page.html")
	writeFile(t, filepath.Join(b.dir, "blog.html"), `<link rel="icon" href="data:,"><body style="margin: 0">
		<iframe src="page.html" sandbox="allow-scripts allow-same-origin" style="border: 0" width="980" height="700">`)
	server := httptest.NewServer(http.FileServer(http.Dir(b.dir)))
	defer server.Close()
	b.check(chromedp.Do(b.ctx, chromedp.Navigate(server.URL+"/blog.html")))
	b.waitFor(`frames[0].document.getElementById("page")?.hidden === false`)
	b.touch(evaluate[[]point](b, `[0, 1, 5].map(cell => {
		const box = frames[0].document.querySelectorAll(".tile")[cell].getBoundingClientRect();
		return {X: box.x + box.width / 2, Y: box.y + box.height / 2}})`)...)
	if got := evaluate[string](b, `frames[0].document.getElementById("score").innerText`); got != "1 point" {
		t.Errorf("the score is %q", got)
	}
}
