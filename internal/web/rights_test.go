package web

import (
	"cmp"
	"context"
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/web/route"
)

// A centre has two leagues of four teams of one, which have bowled week 1. In week 2 the
// first league's pairs and one of the second's are live, and friends have a match of their own.
//
// All that is outside the first league has Zq in its name, and all that is only for its secretary has 4242.
type centre struct {
	*site
	office       leagues.Office
	own, other   *leagues.League
	owls, rivals *match.Match // in the first league
	far, friends *match.Match

	secretary, captain string // the keys of the first league, and of its Owls
}

const ownersKey = "sesame"

func centreLeague(mark string) *league.League {
	pair := func(lane int, a, b string) string {
		return fmt.Sprintf(`{"lane":%d,"sides":[{"team":"#%s"},{"team":"#%s"}]}`, lane, a, b)
	}
	l := must(league.Read(strings.NewReader(strings.ReplaceAll(`{"pinfall_league":1,"name":"#Monday","team_size":1,"games":2,
		"teams":[{"name":"#Owls"},{"name":"#Larks"},{"name":"#Wrens"},{"name":"#Rooks"}],
		"bowlers":[{"name":"#Ann","team":"#Owls","member":"#M-4242"},{"name":"#Bo","team":"#Larks"},{"name":"#Cy","team":"#Wrens"},{"name":"#Di","team":"#Rooks"}],
		"money":{"fee":424200,"show_owed":true},"payments":[{"bowler":"#Ann","amount":100,"note":"cheque-4242"}],
		"weeks":[{"week":1,"matches":[`+pair(1, "Owls", "Larks")+`,`+pair(3, "Wrens", "Rooks")+`]},
			{"week":2,"matches":[`+pair(1, "Owls", "Wrens")+`,`+pair(3, "Larks", "Rooks")+`]},
			{"week":3,"matches":[`+pair(1, "Owls", "Rooks")+`,`+pair(3, "Larks", "Wrens")+`]}]}`, "#", mark))))
	for at := range l.Weeks[0].Sides() {
		bowler := l.Season().Roster(at.Side.Team, 1)[0].Name
		at.Side.Lineup = []league.Entry{{Position: 1, Bowler: bowler, Games: []league.Score{league.Pins(150), league.Pins(160)}}}
	}
	return l
}

func newCentre(t testing.TB) *centre {
	s, ctx := newSite(t, Config{NeedsKey: true, Key: ownersKey}), t.Context()
	c := &centre{site: s, office: leagues.Of(s.app)}
	c.own, c.other = must(c.office.Add(ctx, centreLeague(""))), must(c.office.Add(ctx, centreLeague("Zq")))
	c.owls, c.rivals = must(c.office.ScoreLive(ctx, c.own.ID, 2, 1)), must(c.office.ScoreLive(ctx, c.own.ID, 2, 3))
	c.far = must(c.office.ScoreLive(ctx, c.other.ID, 2, 1))
	c.friends = must(s.app.Match(ctx, s.start(`{"bowlers":["Ann","ZqEd"],"event":"ZqParty","pattern":"ZqOil"}`, bearer(ownersKey)...).ID))
	c.secretary, c.captain = c.key(c.own, ""), c.key(c.own, "Owls")
	return c
}

func (c *centre) key(l *leagues.League, team string) string {
	return must(c.office.Key(c.Context(), l.ID, team, false)).Text
}

func bearer(key string) []string { return []string{"Authorization", "Bearer " + key} }

// Those who may use a route, each of whom may use all that those before may.
var ranks = []string{"public", "captain", "secretary", "owner"}

// rightsOfRoutes returns the least rank for each route.
func rightsOfRoutes(s *site) map[string]int {
	rights, rank := map[string]int{}, -1
	for line := range strings.Lines(string(must(os.ReadFile("testdata/rights.txt")))) {
		if line = strings.TrimSpace(line); strings.HasPrefix(line, "[") {
			rank = slices.Index(ranks, strings.Trim(line, "[]"))
		} else if line != "" && line[0] != '#' {
			rights[line] = rank
		}
	}
	for _, rt := range s.Routes() {
		if _, said := rights[rt.Pattern]; !said {
			s.Errorf("testdata/rights.txt does not say who may use %s", rt.Pattern)
		}
	}
	return rights
}

// An aim is what a request is about, with the least rank among the first league's keys that it is open to.
type aim struct {
	league, match string
	rank          int
}

func (c *centre) aims(pattern string) []aim {
	own := aim{c.own.ID, c.owls.ID, 1}
	switch {
	case strings.Contains(pattern, "{league}"):
		return []aim{own, {league: c.other.ID, rank: 3}, {league: "zqmonday", rank: 3}, {league: "none", rank: 3}}
	case strings.Contains(pattern, "/matches/{id}"):
		return []aim{own, {match: c.rivals.ID, rank: 2}, {match: c.far.ID, rank: 3}, {match: c.friends.ID, rank: 3}}
	}
	return []aim{own}
}

var wildcard = regexp.MustCompile(`\{.*?\}`)

// request returns one for a route, which has a body that is well formed and does little.
func (c *centre) request(rt route.Route, at aim) (request, body string) {
	values := map[string]string{"{$}": "", "{league}": at.league, "{week}": "3", "{secret}": c.own.Secret, "{watch}": c.owls.Watch}
	if strings.Contains(rt.Pattern, "/matches/") {
		values["{id}"] = at.match
	}
	request = wildcard.ReplaceAllStringFunc(rt.Pattern, func(name string) string {
		if value, found := values[name]; found {
			return value
		}
		return "1"
	})
	switch {
	case request == "/":
		request = "GET /nothing"
	case rt.Traits.Has(route.Stream):
		request = strings.Replace(request, "GET", "HEAD", 1)
	case strings.Contains(request, "/api/") || strings.HasSuffix(request, "/taps"):
		body = "{}"
	}
	return request, body
}

// withDeletion adds what a request needs to delete a league.
func withDeletion(request, body string) (_, _ string) {
	return request + "?games=keep", cmp.Or(body, "history=keep")
}

// secrets returns what no answer to a rank may hold.
func (c *centre) secrets(rank int) []string {
	outside := []string{"Zq", c.other.ID, c.other.Secret, c.far.ID, c.far.Watch, c.friends.ID, c.friends.Watch, ownersKey, c.secretary}
	ofSecretary := []string{"4242.00", "424200", "-4242", c.rivals.ID, c.captain}
	return [][]string{slices.Concat(outside, ofSecretary, []string{c.owls.ID}), slices.Concat(outside, ofSecretary), outside, nil}[rank]
}

// checkReveals passes over what the request itself held, which a page may repeat.
func (c *centre) checkReveals(rank int, request string, a answer) {
	c.Helper()
	for _, secret := range c.secrets(rank) {
		if !strings.Contains(request, secret) && strings.Contains(a.body+fmt.Sprint(a.header), secret) {
			c.Errorf("%s tells the %s %q", request, ranks[rank], secret)
		}
	}
}

func (c *centre) state() string {
	var state []any
	for _, l := range must(c.office.List(c.Context())) {
		state = append(state, must(c.office.Find(c.Context(), l.ID)).Revision, len(must(c.office.Log(c.Context(), l.ID, 0, 0, 1000))))
	}
	for _, list := range []string{"matches", "games", "bowlers"} {
		state = append(state, c.do("GET /api/v1/"+list, "", bearer(ownersKey)...).body)
	}
	return record.IDFrom(fmt.Sprint(state...))
}

// unscreened serves a route to a key as if the server had let it by, which leaves it all to the application.
func (c *centre) unscreened(rt route.Route, key, request, body string) answer {
	method, path, _ := strings.Cut(request, " ")
	ctx := c.door.Acting(c.Context(), must(c.door.ByKey(c.Context(), key)))
	r, w, mux := httptest.NewRequestWithContext(ctx, method, path, strings.NewReader(body)), httptest.NewRecorder(), http.NewServeMux()
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	mux.HandleFunc(rt.Pattern, func(w http.ResponseWriter, r *http.Request) {
		if err := rt.Serve(w, r); err != nil {
			c.fail(w, r, rt.Traits, err)
		}
	})
	mux.ServeHTTP(w, r)
	return answer{w.Code, w.Header(), w.Body.String()}
}

// walk visits every route with every aim, giving the least rank that may make that request.
func (c *centre) walk(visit func(rt route.Route, least int, request, body string)) {
	rights := rightsOfRoutes(c.site)
	for _, rt := range c.Routes() {
		least, said := rights[rt.Pattern]
		for _, at := range c.aims(rt.Pattern) {
			if request, body := c.request(rt, at); least == 0 && said {
				visit(rt, 0, request, body)
			} else if said {
				visit(rt, max(least, at.rank), request, body)
			}
		}
	}
}

func TestEveryRouteRefusesEachKeyThatItIsNotFor(t *testing.T) {
	c := newCentre(t)
	ended := c.key(c.own, "Larks")
	must(c.office.Key(t.Context(), c.own.ID, "Larks", true))
	before := c.state()
	c.walk(func(rt route.Route, least int, request, body string) {
		request, body = withDeletion(request, body)
		for rank, key := range []string{ended, c.captain, c.secretary}[:least] {
			a, want := c.do(request, body, bearer(key)...), http.StatusForbidden
			if rank == 0 {
				want = http.StatusUnauthorized
			}
			if a.status != want {
				t.Errorf("%s answers the %s %d", request, ranks[rank], a.status)
			}
			c.checkReveals(rank, request, a)
			c.checkReveals(rank, request, c.unscreened(rt, key, request, body))
		}
		if after := c.state(); after != before {
			t.Errorf("%s let a key that may not change something", request)
			before = after
		}
	})
}

func TestEveryRouteServesEachKeyThatItIsForAndShowsNoMore(t *testing.T) {
	for rank := range ranks {
		c := newCentre(t)
		key := []string{"wrong", c.captain, c.secretary, ownersKey}[rank]
		for _, deleting := range []bool{false, true} {
			c.walk(func(rt route.Route, least int, request, body string) {
				if least > rank || deleting != strings.Contains(strings.ToLower(request), "delete") {
					return
				}
				a := c.do(request, body, bearer(key)...)
				asksForKey := rt.Pattern == "POST /signin" || rt.Pattern == "/" && rank == 0
				if a.status == http.StatusUnauthorized && !asksForKey || a.status == http.StatusForbidden || a.status >= 500 {
					t.Errorf("%s answers the %s %d", request, ranks[rank], a.status)
				}
				c.checkReveals(rank, request, a)
			})
		}
	}
}

func TestNoPageLeadsAKeyWhereItMayNotGo(t *testing.T) {
	c := newCentre(t)
	rights := rightsOfRoutes(c.site)
	for rank, key := range map[int]string{1: c.captain, 2: c.secretary} {
		cookie := c.signIn(key)
		seen, waiting := map[string]bool{}, []string{"/"}
		for ; len(waiting) > 0; waiting = waiting[1:] {
			page := c.do("GET "+waiting[0], "", "Cookie", cookie)
			if page.status >= 400 {
				t.Errorf("the %s is led to %s, which answers %d", ranks[rank], waiting[0], page.status)
			}
			c.checkReveals(rank, waiting[0], page)
			for _, found := range addresses.FindAllStringSubmatch(page.body+` href="`+page.header.Get("Location")+`"`, -1) {
				address, _, _ := strings.Cut(html.UnescapeString(found[1]), "#")
				switch {
				case !strings.HasPrefix(address, "/") || seen[found[0]] || strings.HasPrefix(address, "/static") || strings.HasPrefix(address, "/pocket"):
				case strings.HasPrefix(found[0], "href"):
					waiting = append(waiting, address)
				case strings.Contains(found[0], "action="):
					if _, pattern := c.mux.Handler(httptest.NewRequestWithContext(context.Background(), "POST", address, nil)); rights[pattern] > rank && address != "/matches" {
						t.Errorf("%s offers the %s %s", waiting[0], ranks[rank], pattern)
					}
				}
				seen[found[0]] = true
			}
		}
		if len(seen) < 20*rank {
			t.Errorf("the %s reached only %d addresses", ranks[rank], len(seen))
		}
	}
}
