package e2e

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// skipUnlessCI skips a test that lacks a tool, but fails it in CI.
func skipUnlessCI(t testing.TB, why string) {
	if os.Getenv("CI") != "" {
		t.Fatal(why)
	}
	t.Skip(why)
}

type browser struct {
	testing.TB
	ctx context.Context
}

func newBrowser(t testing.TB, more ...chromedp.ExecAllocatorOption) browser {
	// The last that is found is used. The headless shell is the same engine with no windows, at a fraction of the cost.
	path := ""
	for _, name := range []string{"google-chrome", "chromium-browser", "chromium", "chromium-headless-shell", os.Getenv("PINFALL_BROWSER")} {
		if found, err := exec.LookPath(name); err == nil {
			path = found
		}
	}
	if path == "" {
		skipUnlessCI(t, "no browser: install chromium, or name one in PINFALL_BROWSER")
	}
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]), chromedp.ExecPath(path),
		chromedp.Flag("disable-gpu", true), chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, append(options, more...)...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	check(t, chromedp.Do(ctx))
	t.Cleanup(func() { _ = chromedp.Cancel(ctx) }) // killing it would end only the script that started it
	return browser{t, ctx}
}

// A page is a tab the size of a small phone.
type page browser

func (b browser) open(url string) page {
	ctx, cancel := chromedp.NewContext(b.ctx)
	b.Cleanup(cancel)
	p := page{b.TB, ctx}
	p.do(chromedp.EmulateViewport(360, 640), chromedp.Navigate(url))
	return p
}

func (p page) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	check(p, chromedp.Do(p.ctx, steps...))
}

func (p page) eval(script string) string {
	p.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[string](script, chromedp.EvalAwaitPromise))
	check(p, err)
	return value
}

func eventually(t testing.TB, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !happened(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// until waits for a condition, through any navigation.
func (p page) until(condition string) {
	p.Helper()
	met := false
	defer func() {
		if !met {
			text, _ := chromedp.Run(p.ctx, chromedp.Evaluate[string](`document.body.innerText.replace(/\s+/g, " ")`))
			p.Log("the page says:", text)
		}
	}()
	eventually(p, condition, func() bool {
		met, _ = chromedp.Run(p.ctx, chromedp.Evaluate[bool](`document.readyState === "complete" && !!(`+condition+`)`))
		return met
	})
}

func (p page) see(selector, text string) {
	p.Helper()
	p.until(fmt.Sprintf(`[...document.querySelectorAll(%q)].some(e => e.checkVisibility() && e.textContent.includes(%q))`, selector, text))
}

// click presses the mouse on the middle of the first visible match.
func (p page) click(selector string) {
	p.Helper()
	find := fmt.Sprintf(`[...document.querySelectorAll(%q)].find(e => e.checkVisibility() && !e.disabled)`, selector)
	var middle []float64
	for len(middle) == 0 { // the page may change between the two looks
		p.until(find)
		middle, _ = chromedp.Run(p.ctx, chromedp.Evaluate[[]float64](`{ const e = `+find+`; e.scrollIntoView({block: "nearest"});
			const r = e.getBoundingClientRect(); [r.x + r.width / 2, r.y + r.height / 2] }`))
	}
	p.do(chromedp.MouseClickXY(middle[0], middle[1]))
}

// follow clicks something that loads a page, and waits for that page.
func (p page) follow(selector string) {
	p.Helper()
	p.until(`window.left = true`)
	p.click(selector)
	p.until(`!window.left`)
}

func (p page) press(keys string) {
	p.Helper()
	last := ""
	for key := range strings.FieldsSeq(keys) {
		if key == last {
			time.Sleep(bounce)
		}
		last = key
		p.click(fmt.Sprintf(`[data-key=%q]`, key))
	}
}

func (p page) fill(selector, text string) {
	p.Helper()
	p.click(selector)
	p.do(chromedp.KeyEvent(text))
}

// seeCards waits until the cards show these marks, with bowlers separated by bars.
func (p page) seeCards(want string) {
	p.Helper()
	p.until(fmt.Sprintf(`[...document.querySelectorAll(".card")].map(card =>
		[...card.querySelectorAll(".boxes")].map(b => b.textContent).join(" ").trim()).join("|") === %q`, want))
}
