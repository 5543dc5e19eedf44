package web

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/view/secretary"
)

// enter sends a row of week 3, in which the Owls meet the Rooks, and the Larks the Wrens.
func (c *centre) enter(status int, text, key, row string) {
	c.Helper()
	c.expect(status, text, "POST /api/v1/leagues/Monday/scores", "Week,Team,Bowler,Game 1,Game 2\n3,"+row, bearer(key)...)
}

func (c *centre) review() league.Review {
	return must(c.office.Find(c.Context(), c.own.ID)).Weeks[2].Matches[0].Review
}

func TestACaptainsScoresCountAtOnceAndAreClosedOnceConfirmed(t *testing.T) {
	c := newCentre(t)
	const week = "/leagues/Monday/weeks/3"
	c.enter(200, "", c.captain, "Owls,Ann,201,202")
	c.enter(200, "", c.captain, "Rooks,Zed,101,102") // their opponents' too, with a substitute
	c.enter(403, "not for lanes 3 and 4", c.captain, "Larks,Bo,1,2")
	c.expect(200, "Lanes 1–2 are unconfirmed", "GET /standings/"+c.own.Secret, "")
	c.expect(200, "Check and confirm week 3", "GET /leagues/Monday", "", bearer(c.secretary)...)

	c.expect(204, "", "POST /api/v1"+week+"/confirm", "", bearer(c.secretary)...)
	c.enter(403, "the secretary has closed lanes 1 and 2", c.captain, "Owls,Ann,300,300")
	c.expect(303, "", "POST "+week+"/reopen/1", "", bearer(c.secretary)...)
	c.enter(200, "", c.captain, "Owls,Ann,210,202")
	if c.review() != league.Unconfirmed {
		t.Errorf("a captain's correction is %q", c.review())
	}
	c.enter(200, "", c.secretary, "Owls,Ann,211,202")
	c.enter(403, "closed", c.captain, "Owls,Ann,300,300")

	log := c.expect(200, "", "GET /api/v1/leagues/Monday/log?week=3", "", bearer(c.secretary)...).body
	for _, want := range []string{`"who":"Captain of Owls"`, `"was":"201 202","now":"210 202"`, `"who":"Secretary"`, `"was":"210 202","now":"211 202"`} {
		if !strings.Contains(log, want) {
			t.Errorf("the log lacks %s: %s", want, log)
		}
	}
}

func TestAWeekIsConfirmedOnlyAsItWasSeen(t *testing.T) {
	c := newCentre(t)
	c.enter(200, "", c.captain, "Owls,Ann,201,202")
	l := must(c.office.Find(t.Context(), c.own.ID))
	seen := secretary.SheetForm(l.Before(&l.Weeks[2]).ScoreSheets(&l.Weeks[2])[0]).Encode() + "&lane=1"
	c.enter(200, "", c.captain, "Owls,Ann,300,300")
	c.expect(409, "have changed since you opened the page", "POST /leagues/Monday/weeks/3/confirm", seen, bearer(c.secretary)...)
	if c.review() != league.Unconfirmed {
		t.Errorf("scores that the secretary never saw are %q", c.review())
	}
}

func TestReplacingAKeySignsOutItsBrowsersAndEndsTheirStreams(t *testing.T) {
	c := newCentre(t)
	cookie := c.signIn(c.captain)
	next := c.listen("/matches/"+c.owls.ID+"/events", "Cookie", cookie)
	next()
	c.expect(303, "", fmt.Sprint("POST /leagues/Monday/keys/", c.own.Team("Owls").ID), "key=replaced", bearer(c.secretary)...)
	if event := next(); strings.Contains(event, "Ann") {
		t.Errorf("the stream goes on: %s", event)
	}
	c.expect(401, "", "GET /matches/"+c.owls.ID, "", "Cookie", cookie)
	c.expect(200, "", "GET /matches/"+c.owls.ID, "", bearer(c.key(c.own, "Owls"))...)
}

func TestABrowserHoldsSeveralKeys(t *testing.T) {
	c := newCentre(t)
	both, _, _ := strings.Cut(c.expect(303, "", "POST /signin", "key="+c.key(c.other, ""), "Cookie", c.signIn(c.captain)).header.Get("Set-Cookie"), ";")
	c.expect(200, "Captain of Owls", "GET /", "", "Cookie", both)
	c.expect(200, "", "GET /leagues/ZqMonday/settings", "", "Cookie", both)
	c.expect(403, "", "GET /leagues/Monday/settings", "", "Cookie", both)
}

func TestASecretaryRespellsOnlyABowlerWhoHasNoOtherGames(t *testing.T) {
	c := newCentre(t)
	c.expect(201, "", "POST /api/v1/games", `{"bowler":"Ann","total":100}`, bearer(ownersKey)...)
	for name, status := range map[string]int{"Ann": 403, "Bo": 303} {
		c.expect(status, "", fmt.Sprint("POST /leagues/Monday/bowlers/", c.own.Bowler(name).ID), "name="+name+"e", bearer(c.secretary)...)
	}
}

func TestASecretaryRunsTheNextSeasonAndFindsTheWayBack(t *testing.T) {
	c := newCentre(t)
	c.expect(201, "", "POST /api/v1/leagues/Monday/next", `{"name":"Monday again","start":"2027-09-06"}`, bearer(c.secretary)...)
	c.expect(200, `href="/leagues/`+c.own.ID+`"`, "GET /leagues/Monday%20again", "", bearer(c.secretary)...)
	c.expect(403, "", "GET /leagues/Monday%20again/weeks/1", "", bearer(c.captain)...)
	successor := must(c.office.Key(t.Context(), "Monday again", "", false)).Text
	if page := c.expect(200, "", "GET /leagues/Monday%20again", "", bearer(successor)...).body; strings.Contains(page, c.own.ID) {
		t.Error("the new season's secretary is led to the old one")
	}
}

// BenchmarkTapWithAKey taps and undoes in one league match, by turns with no key needed and with each kind.
func BenchmarkTapWithAKey(b *testing.B) {
	c := newCentre(b)
	open := httptest.NewServer(must(New(c.app, Config{Address: "http://localhost"})))
	defer open.Close()
	scorers := []struct {
		name, url, cookie string
		took              time.Duration
	}{{url: open.URL}, {"owner", c.url, c.signIn(ownersKey), 0}, {"secretary", c.url, c.signIn(c.secretary), 0}, {"captain", c.url, c.signIn(c.captain), 0}}
	version := c.owls.Version
	for b.Loop() {
		for i := range scorers {
			scorer, began := &scorers[i], time.Now()
			c.url = scorer.url
			for _, tap := range [][2]string{{"balls", `,"mark":"7"`}, {"undo", ""}} {
				answer := c.open("POST /api/v1/matches/"+c.owls.ID+"/"+tap[0], fmt.Sprintf(`{"version":%d%s}`, version, tap[1]), "Cookie", scorer.cookie)
				if _, err := io.Copy(io.Discard, answer.Body); err != nil || answer.Body.Close() != nil || answer.StatusCode != http.StatusOK {
					b.Fatal(answer.Status, err)
				}
				version++
			}
			scorer.took += time.Since(began)
		}
	}
	b.ReportMetric(scorers[0].took.Seconds()*500/float64(b.N), "ms/tap")
	for _, scorer := range scorers[1:] {
		b.ReportMetric(float64(scorer.took)/float64(scorers[0].took), "x-for-"+scorer.name)
	}
}
