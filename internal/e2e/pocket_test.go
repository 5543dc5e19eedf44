package e2e

import (
	"bytes"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
)

// A staticHost serves what pinfall pocket wrote, under a path, as a repository's Pages would.
type staticHost struct {
	*httptest.Server
	dir, app string        // the app's folder and its address
	stalled  *sync.RWMutex // while it is locked, the module is not sent
}

func newStaticHost(t testing.TB) staticHost {
	useFreshModule(t)
	top := t.TempDir()
	dir := filepath.Join(top, "club", "app")
	check(t, pinfall(t, "pocket", dir).Run())
	missing, err := os.ReadFile(filepath.Join(dir, "404.html"))
	check(t, err)
	var stalled sync.RWMutex
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".bin") {
			stalled.RLock()
			defer stalled.RUnlock()
		}
		if _, err := fs.Stat(os.DirFS(top), path.Clean("."+r.URL.Path)); err != nil {
			w.WriteHeader(http.StatusNotFound)
			_, _ = w.Write(missing) // the browser may have gone
			return
		}
		http.FileServer(http.Dir(top)).ServeHTTP(w, r)
	}))
	t.Cleanup(host.Close)
	return staticHost{host, dir, host.URL + "/club/app/", &stalled}
}

func (b browser) installPocket(url string) page {
	p := b.open(url)
	p.see("h1, h2", "New match")
	return p
}

func (p page) startPocketMatch(names ...string) (url string) {
	p.Helper()
	for i, name := range names {
		p.until(fmt.Sprintf(`document.querySelectorAll("[name=bowler]")[%d].value = %q`, i, name))
	}
	p.follow("form[action$='/matches'] button.wide")
	return p.eval(`location.href`)
}

func (p page) number(script string) float64 {
	n, err := strconv.ParseFloat(p.eval(`Promise.resolve(`+script+`).then(String)`), 64)
	check(p, err)
	return n
}

// tryUpdate has the browser look for a new version, and returns what became of it.
func (p page) tryUpdate() string {
	return p.eval(`navigator.serviceWorker.ready.then(r => r.update()).then(r => new Promise(resolve => {
		const worker = r.installing ?? r.waiting ?? r.active;
		worker.onstatechange = () => ["activated", "redundant"].includes(worker.state) && resolve(worker.state);
		worker.onstatechange();
	}))`)
}

// onEachPage runs a script before those of every later page.
func (p page) onEachPage(script string) {
	_, err := chromedp.Call(p.ctx, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	check(p, err)
}

// chooseFile fills in the upload form.
const chooseFile = `(chosen => {
	chosen.items.add(new File(["bowler,date,score\nEve,2026-03-14,187\n"], "old.csv"));
	return document.querySelector("#file").files = chosen.files;
})(new DataTransfer())`

func TestPocket(t *testing.T) {
	t.Parallel()
	host, b := newStaticHost(t), newBrowser(t)
	p := b.installPocket(host.app)
	setQuota := func(size *float64) {
		_, err := chromedp.Call(p.ctx, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: host.URL, QuotaSize: size})
		check(t, err)
	}
	p.onEachPage(`navigator.wakeLock.request = async kind => window.awake = kind`)
	setQuota(new(p.number(`navigator.storage.estimate().then(e => e.usage)`) + 1e6))
	lane := p.startPocketMatch("Ann", "Bo")
	p.until(`window.awake === "screen"`)
	p.press("X")
	p.seeCards("X|")

	t.Log("a tap that cannot be stored is not shown as done")
	setQuota(new(1.0))
	// Chromium looks at its quota again only for a write that is larger than the room it last saw.
	p.eval(`new Promise(done => indexedDB.open("filler").onupgradeneeded = ({target}) => {
		target.result.createObjectStore("a").put(new Uint8Array(2e6).map(() => Math.random() * 256), 1);
		target.transaction.onabort = () => done("");
	})`)
	p.press("8")
	p.see("main", "no room left")
	p.seeCards("X|")
	setQuota(nil)
	p.press("7")
	p.seeCards("X|7")

	t.Log("a new version waits for the end of the match, even with its page closed")
	script := filepath.Join(host.dir, "worker.js")
	old, err := os.ReadFile(script)
	check(t, err)
	check(t, os.WriteFile(script, bytes.Replace(old, []byte(`"version":"`), []byte(`"version":"next`), 1), 0o600))
	check(t, os.Chtimes(script, time.Time{}, time.Now().Add(time.Minute))) // the host compares whole seconds
	p.do(chromedp.Navigate(host.app + "bowlers"))
	if state := p.tryUpdate(); state != "redundant" {
		t.Fatalf("in mid-match the new version is %s", state)
	}
	p.do(chromedp.Navigate(lane))
	p.press("/" + strings.Repeat(" X 9 /", 8) + " X X X 9 -")
	p.see("#board", "Next game")
	p.do(chromedp.Navigate(host.app))
	p.until(`(caches.keys().then(names => window.names = names), window.names?.length === 1 && names[0].includes("next"))`)

	t.Log("with the host gone and the worker stopped, two tabs score one match")
	host.Close()
	p.stopWorkers()
	p.do(chromedp.Navigate(host.app))
	lane = p.startPocketMatch("Cy", "Di")
	p.press("9")
	p.seeCards("9|")
	other := b.open(lane)
	other.stopWorkers()
	other.press("/")
	other.seeCards("9/|")
	check(t, chromedp.Cancel(other.ctx))
	p.seeCards("9/|")

	t.Log("a tab that is killed in mid-tap leaves the tap stored, or not at all")
	other = b.open(lane)
	other.press("8")
	check(t, chromedp.Cancel(other.ctx))
	p.stopWorkers()
	p.do(chromedp.Reload())
	if marks := p.eval(`[...document.querySelectorAll(".boxes")].map(box => box.textContent).join("")`); marks == "9/" {
		p.press("8")
	}
	p.seeCards("9/|8")

	t.Log("statistics are drawn, and a backup holds every game")
	p.do(chromedp.Navigate(host.app + "bowlers/1"))
	p.see("main", "300")
	p.until(`[...document.images].every(image => (image.loading = "eager", image.naturalWidth > 0))`)
	p.see("#pocket-note", "No backup yet")
	p.follow(".pocket-note")
	downloads := t.TempDir()
	_, err = chromedp.CallBrowser(p.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads})
	check(t, err)
	p.click("#download")
	p.see("#arrived", "among your downloads")
	p.see("#backup", "No backup has been made")
	p.follow("#arrived button")
	p.see("#backup", "No game has changed since")
	p.see("#pocket-note", "Last backup")
	var backups []string
	eventually(t, "the backup", func() bool {
		backups, _ = filepath.Glob(filepath.Join(downloads, "pinfall-*.csv"))
		return len(backups) == 1
	})
	if out, err := pinfall(t, "import", "--db", filepath.Join(downloads, "a.db"), backups[0]).CombinedOutput(); !bytes.Contains(out, []byte("4 games added")) {
		t.Errorf("importing the backup: %s %v", out, err)
	}

	t.Log("a share sheet is given the same file")
	p.onEachPage(`navigator.canShare = () => true; navigator.share = async ({files}) => sessionStorage.shared = await files[0].text()`)
	p.do(chromedp.Reload())
	p.follow("#share")
	if backup, err := os.ReadFile(backups[0]); !strings.HasSuffix(string(backup), p.eval(`sessionStorage.shared`)) {
		t.Errorf("it differs from %s %v", backup, err)
	}

	t.Log("an upload outlasts the worker that took it")
	p.do(chromedp.Navigate(host.app + "files"))
	p.until(chooseFile)
	p.follow("form[enctype] button")
	p.stopWorkers()
	p.follow("#confirm button")
	p.see("main", "1 game added")
	p.see("#pocket-note", "now out of date")

	t.Log("storage that is refused is said to be, and the calculator still works")
	p.do(chromedp.Navigate(lane))
	p.eval(`new Promise(done => indexedDB.open("pinfall /club/app/", 2).onsuccess = () => done(""))`)
	p.stopWorkers()
	p.press("1")
	p.see("main", "refused its storage")
	p.do(chromedp.Navigate(host.app + "calculator?game=X+7/+9-"))
	p.see("main", "48")
}
