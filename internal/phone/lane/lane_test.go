package lane

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/phone/bridge"
	"github.com/pinfall/pinfall/internal/queue"
	"github.com/pinfall/pinfall/internal/store/memory"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A browser holds one row.
type browser struct {
	row        Row
	worker     bool
	full       bool
	beforeSwap func()
}

func (b *browser) Setting() (Setting, error)     { return Setting{Root: "/bowling", Worker: b.worker}, nil }
func (b *browser) Load(_, _ string) (Row, error) { return b.row, nil }

func (b *browser) Swap(revision string, row Row) (bool, error) {
	if interrupt := b.beforeSwap; interrupt != nil {
		b.beforeSwap = nil
		interrupt()
	}
	if b.full {
		return false, &bridge.Error{Name: "QuotaExceededError"}
	}
	unchanged := revision == b.row.Revision
	if unchanged {
		b.row = row
	}
	return unchanged, nil
}

type tab struct {
	testing.TB
	*Lane
	server *app.App
	id     string
	screen screen
}

func openMatch(t testing.TB, b *browser, bowlers ...string) *tab {
	server := app.New(memory.New())
	m, err := server.StartMatch(t.Context(), match.Setup{Teams: []match.Roster{{Bowlers: match.Lineup(bowlers...)}}})
	check(t, err)
	first := &tab{TB: t, Lane: New(b), server: server, id: m.ID}
	first.exchange()
	return first
}

func (t *tab) another() *tab {
	other := &tab{TB: t.TB, Lane: New(t.browser), server: t.server, id: t.id}
	other.ask("screen", "", &other.screen)
	return other
}

func (t *tab) fetch(path, body string) *httptest.ResponseRecorder {
	w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, path, strings.NewReader(body))
	if body != "" {
		r.Method = http.MethodPost
	}
	if !strings.HasPrefix(body, "{") {
		r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	t.ServeHTTP(w, r)
	return w
}

func (t *tab) ask(action, body string, answer any) {
	t.Helper()
	check(t, json.Unmarshal(t.fetch("/queues/"+t.id+"/"+action, body).Body.Bytes(), answer))
}

func (t *tab) exchange() {
	for more := true; more; {
		var push queue.Push
		t.ask("push", "", &push)
		answer, err := t.server.TakeTaps(t.Context(), t.id, push)
		check(t, err)
		text, err := json.Marshal(answer)
		check(t, err)
		t.ask("answers", string(text), &more)
	}
	t.ask("screen", "", &t.screen)
}

var hidden = regexp.MustCompile(`form="keypad" name="(\w+)" value="([^"]*)">`)

// press sends keys as the page does, such as "mark=7".
func (t *tab) press(keys ...string) {
	for _, key := range keys {
		for _, field := range hidden.FindAllStringSubmatch(t.screen.Board, -1) {
			key += "&" + field[1] + "=" + url.QueryEscape(field[2])
		}
		t.ask("keys", key, &t.screen)
	}
}

func (t *tab) expect(want string) {
	t.Helper()
	t.exchange()
	m, err := t.server.Match(t.Context(), t.id)
	check(t, err)
	var games []string
	for _, g := range m.Games {
		games = append(games, g.Bowler().Name+" "+g.Balls.String())
	}
	if got := strings.Join(games, "|"); got != want || t.screen.Waiting > 0 {
		t.Errorf("the server has %q, not %q, and %d taps wait", got, want, t.screen.Waiting)
	}
}

func TestOfTwoTabsAtOnceOneIsRefused(t *testing.T) {
	b := &browser{}
	first := openMatch(t, b, "Ann")
	second := first.another()
	b.beforeSwap = func() { second.press("mark=7") }
	if first.press("mark=X"); !strings.Contains(first.screen.Refused, "has changed") {
		t.Errorf("the later tap got %q", first.screen.Refused)
	}
	first.press("mark=2")
	second.expect("Ann 72")
}

func TestTapsOutlastFullStorageWhileThePageIsOpen(t *testing.T) {
	b := &browser{}
	page := openMatch(t, b, "Ann")
	b.full = true
	if page.press("mark=7", "mark=2"); !strings.Contains(page.screen.Unsaved, "full") {
		t.Errorf("the page says %q", page.screen.Unsaved)
	}
	b.full = false
	if page.press("mark=X"); page.screen.Unsaved != "" {
		t.Errorf("the page still says %q", page.screen.Unsaved)
	}
	page.another().expect("Ann 72 X")
}

func TestAFormIsQueuedOnceAndOnlyIfItIsStored(t *testing.T) {
	b := &browser{worker: true}
	worker := openMatch(t, b, "Ann")
	options := "/matches/" + worker.id + "/options"
	b.full = true
	if w := worker.fetch(options, "once=a&do=join&bowler=Bo"); w.Code != http.StatusInsufficientStorage || !strings.Contains(w.Body.String(), "storage is full") {
		t.Errorf("with storage full: %d %s", w.Code, w.Body)
	}
	b.full = false
	for _, name := range []string{"Cy", "Cy", "Di"} {
		if w := worker.another().fetch(options, "once=a&do=join&bowler="+name); w.Header().Get("Location") != "/bowling/matches/"+worker.id {
			t.Errorf("adding %s: %d %s", name, w.Code, w.Body)
		}
	}
	worker.expect("Ann |Cy |Di ")
}

func TestARowOfALaterFormatIsLeftAlone(t *testing.T) {
	b := &browser{row: Row{Format: Format + 1, Revision: "later"}}
	page := openMatch(t, b, "Ann")
	if page.press("mark=X"); !strings.Contains(page.screen.Unsaved, "newer version") || b.row.Revision != "later" {
		t.Errorf("the page says %q, and the row is %q", page.screen.Unsaved, b.row.Revision)
	}
	page.expect("Ann X")
}

// The row is as a phone stored it, and must never be edited.
func TestFormat1StillOpens(t *testing.T) {
	text, err := os.ReadFile("testdata/format-1.json")
	check(t, err)
	var row Row
	check(t, json.Unmarshal(text, &row))
	k, err := read(row)
	check(t, err)
	games := k.Replay().Match.Games
	if len(k.Push().Commands) != row.Waiting || len(games) != 4 || games[0].Balls.String() != "7/" || games[2].Balls.String() != "X" {
		t.Errorf("%d of %d taps give %v", len(k.Push().Commands), row.Waiting, games)
	}
}

func TestADoubtShowsForAsLongAsTheServerSpeaksOfIt(t *testing.T) {
	tab := openMatch(t, &browser{}, "Ann")
	tab.press(slices.Repeat([]string{"mark=X"}, 12)...)
	tab.exchange()
	tab.ask("answers", `{"doubt":"counted twice"}`, new(bool))
	if tab.ask("screen", "", &tab.screen); !strings.Contains(tab.screen.Board, "counted twice") {
		t.Error(tab.screen.Board)
	}
	if tab.exchange(); strings.Contains(tab.screen.Board, "counted twice") {
		t.Error("the doubt outlasts its settling")
	}
}
