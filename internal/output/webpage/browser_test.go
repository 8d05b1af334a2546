package webpage_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/rogpeppe/go-internal/testscript"

	"gobble/internal/cli"
	"gobble/internal/testutil/clitest"
)

// This file has the helpers that make a page with the real command, and drive it in Chromium.

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"gobble": func() { os.Exit(cli.Main(os.Args[1:])) }})
}

// gobble runs the command in a folder, and returns its standard output.
func gobble(t *testing.T, dir string, args ...string) string {
	t.Helper()
	cmd := exec.Command("gobble", args...)
	cmd.Dir, cmd.Env = dir, os.Environ()
	for name, value := range clitest.Environment(dir) {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	var messages strings.Builder
	cmd.Stderr = &messages
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("gobble %q: %v\n%s", args, err, &messages)
	}
	return string(output)
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

type params = map[string]any

// tab is a browser with one tab, and a folder for the pages that it opens.
type tab struct {
	t   *testing.T
	ctx context.Context
	dir string
}

// newTab starts a browser with the screen of a phone. The test fails if a page reports an error or makes a request.
func newTab(t *testing.T) *tab {
	t.Helper()
	path, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") != "" {
		t.Fatalf("the page must be tested in CI: %v", err)
	} else if err != nil {
		t.Skipf("there is no browser: %v", err)
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	dir := t.TempDir()
	ctx, stopWaiting := context.WithTimeout(context.Background(), 5*time.Minute)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	b := &tab{t, ctx, dir}
	var problems sync.Map
	t.Cleanup(func() {
		closeTab()
		stopBrowser()
		stopWaiting()
		for problem := range problems.Range {
			t.Error(problem)
		}
	})
	b.check(chromedp.Listen(ctx, func(event any) {
		switch event := event.(type) {
		case *runtime.EventExceptionThrown:
			problems.Store(event.ExceptionDetails.Text+" "+event.ExceptionDetails.Exception.Description, true)
		case *log.EventEntryAdded:
			if event.Entry.Level == "error" {
				problems.Store(event.Entry.Text, true)
			}
		case *network.EventRequestWillBeSent:
			if url := event.Request.URL; !strings.HasSuffix(url, ".html") && !strings.HasPrefix(url, "data:") {
				problems.Store("a request for "+url, true)
			}
		}
	}))
	b.resize(390, 760)
	return b
}

func (b *tab) check(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

// call sends a command of the DevTools protocol.
func (b *tab) call(method string, values params) params {
	b.t.Helper()
	result, err := chromedp.Call(b.ctx, cdp.Command[params, params]{Method: method}, values)
	b.check(err)
	return result
}

func evaluate[T any](b *tab, format string, args ...any) T {
	b.t.Helper()
	result, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](fmt.Sprintf(format, args...)))
	b.check(err)
	return result
}

func (b *tab) resize(width, height int) {
	b.call("Emulation.setDeviceMetricsOverride",
		params{"width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < height})
	b.call("Emulation.setTouchEmulationEnabled", params{"enabled": true})
}

// open makes a page with the given command, and opens it from the disk.
func (b *tab) open(args ...string) {
	b.t.Helper()
	gobble(b.t, b.dir, append(args, "-o", "page.html")...)
	b.reload()
}

func (b *tab) reload() {
	b.t.Helper()
	b.check(chromedp.Do(b.ctx, chromedp.Navigate("file://"+filepath.ToSlash(filepath.Join(b.dir, "page.html")))))
	b.waitFor(`!document.getElementById("page").hidden`)
}

func (b *tab) waitFor(condition string) {
	b.t.Helper()
	for !evaluate[bool](b, "%s", condition) {
		time.Sleep(20 * time.Millisecond)
	}
}

// inject runs a script now, and before every page that is opened later.
func (b *tab) inject(script string) {
	b.t.Helper()
	b.call("Page.addScriptToEvaluateOnNewDocument", params{"source": script, "runImmediately": true})
}

// setClock stops the browser's clock at a local time such as 2027-01-31T12:00:00.
func (b *tab) setClock(localTime string) {
	b.inject(fmt.Sprintf(`{
		const Real = globalThis.RealDate ??= Date, now = new Real(%q).getTime();
		globalThis.Date = class extends Real {
			constructor(...args) { super(...(args.length ? args : [now])) }
			static now() { return now }
		}}`, localTime))
}

// text returns what the elements with a selector show, or hold if they are fields, with single spaces.
func (b *tab) text(selector string) string {
	b.t.Helper()
	return strings.Join(strings.Fields(evaluate[string](b, `[...document.querySelectorAll(%q)]
		.map(e => e.matches("input, textarea") ? e.value : e.innerText).join(" ")`, selector)), " ")
}

func (b *tab) expect(selector, want string) {
	b.t.Helper()
	if got := b.text(selector); got != want {
		b.t.Errorf("%s shows %q, but should show %q", selector, got, want)
	}
}

func (b *tab) expectPart(selector, want string) {
	b.t.Helper()
	if got := b.text(selector); !strings.Contains(got, want) {
		b.t.Errorf("%s shows %q, which lacks %q", selector, got, want)
	}
}

type point struct{ X, Y float64 }

func (b *tab) centreOf(selector string) point {
	b.t.Helper()
	return evaluate[point](b, `{
		const element = document.querySelector(%q);
		element.scrollIntoView({block: "nearest"});
		const box = element.getBoundingClientRect();
		({X: box.x + box.width / 2, Y: box.y + box.height / 2})}`, selector)
}

// tiles returns the centres of some cells.
func (b *tab) tiles(cells ...int) (points []point) {
	for _, cell := range cells {
		points = append(points, b.centreOf(fmt.Sprintf(".tile:nth-child(%d)", cell+1)))
	}
	return points
}

// touch puts a finger on the first point, moves it through the others, and lifts it.
func (b *tab) touch(points ...point) {
	b.t.Helper()
	kind := "touchStart"
	for _, p := range points {
		b.call("Input.dispatchTouchEvent", params{"type": kind, "touchPoints": []params{{"x": p.X, "y": p.Y}}})
		kind = "touchMove"
	}
	b.call("Input.dispatchTouchEvent", params{"type": "touchEnd", "touchPoints": []params{}})
}

// drag is like touch, but with the mouse.
func (b *tab) drag(points ...point) {
	b.t.Helper()
	send := func(kind string, p point) {
		b.call("Input.dispatchMouseEvent", params{"type": kind, "x": p.X, "y": p.Y, "button": "left", "clickCount": 1})
	}
	send("mousePressed", points[0])
	for _, p := range points[1:] {
		send("mouseMoved", p)
	}
	send("mouseReleased", points[len(points)-1])
}

func (b *tab) click(selector string) {
	b.t.Helper()
	b.drag(b.centreOf(selector))
}

// press presses keys. Each is a character, or a name such as Tab.
func (b *tab) press(keys ...string) {
	b.t.Helper()
	for _, key := range keys {
		event := params{"type": "keyDown", "key": key}
		if code, isNamed := map[string]int{"Backspace": 8, "Tab": 9, "Enter": 13, "Escape": 27, " ": 32}[key]; isNamed {
			event["windowsVirtualKeyCode"] = code
		}
		if key == "Enter" {
			event["text"] = "\r"
		} else if len([]rune(key)) == 1 {
			event["text"] = key
		}
		b.call("Input.dispatchKeyEvent", event)
		event["type"] = "keyUp"
		b.call("Input.dispatchKeyEvent", event)
	}
}

// enter types words, each followed by Enter.
func (b *tab) enter(words ...string) {
	b.t.Helper()
	for _, word := range words {
		b.press(append(strings.Split(word, ""), "Enter")...)
	}
}

// choose selects the option with a text.
func (b *tab) choose(selector, text string) {
	b.t.Helper()
	evaluate[bool](b, `{
		const select = document.querySelector(%q);
		select.value = [...select.options].find(option => option.text === %q).value;
		select.dispatchEvent(new Event("change"))}`, selector, text)
}

func (b *tab) finish() {
	b.click("#finish")
	b.click("#yes")
}
