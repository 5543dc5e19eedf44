package web

import (
	"encoding/json"
	"html"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/wire"
)

// A leagueSite has the manual's league, in which weeks 1 to 4 are bowled.
type leagueSite struct {
	*site
	path, sheet string
}

func newLeagueSite(t *testing.T, config Config, replacements ...string) leagueSite {
	file, err := os.ReadFile("../../docs/tuesday-mixed.json")
	if err != nil {
		t.Fatal(err)
	}
	s := newSite(t, config)
	made := s.expect(http.StatusCreated, `"week":4`, "POST /api/v1/leagues", strings.NewReplacer(replacements...).Replace(string(file)), "Authorization", "Bearer "+config.Key)
	var l wire.League
	if err := json.Unmarshal([]byte(made.body), &l); err != nil {
		t.Fatal(err)
	}
	return leagueSite{s, "/leagues/" + l.ID, strings.TrimPrefix(l.SheetURL, s.url)}
}

var (
	leagueControl   = regexp.MustCompile(`(?s)<input [^>]*>|<select .*?</select>`)
	leagueAttribute = regexp.MustCompile(` (name|value)="([^"]*)"`)
	leagueChoice    = regexp.MustCompile(`<option value="([^"]*)" selected`)
)

// filled returns what a browser would send from a page's fields, after some pairs of name and value are typed.
func filled(page string, typed ...string) string {
	form := url.Values{}
	for _, control := range leagueControl.FindAllString(page, -1) {
		attributes := map[string]string{}
		for _, found := range leagueAttribute.FindAllStringSubmatch(control, 2) {
			attributes[found[1]] = html.UnescapeString(found[2])
		}
		if chosen := leagueChoice.FindStringSubmatch(control); chosen != nil {
			attributes["value"] = html.UnescapeString(chosen[1])
		}
		switch {
		case strings.Contains(control, " checked"):
			form.Add(attributes["name"], "on")
		case !strings.Contains(control, `type="checkbox"`):
			form.Add(attributes["name"], attributes["value"])
		}
	}
	for i := 0; i < len(typed); i += 2 {
		form.Set(typed[i], typed[i+1])
	}
	return form.Encode()
}

func (s leagueSite) page(path string) string {
	s.Helper()
	return s.expect(http.StatusOK, "", "GET "+s.path+path, "").body
}

// save fills in a page's form, and returns the page that follows.
func (s leagueSite) save(path string, typed ...string) string {
	s.Helper()
	return s.expect(http.StatusOK, "Saved.", "GET "+s.submit(s.path+path, filled(s.page(path), typed...)), "").body
}

func (s leagueSite) file() string { return s.do("GET /api/v1"+s.path, "").body }

func (s leagueSite) sheetHas(query, text string) {
	s.Helper()
	s.expect(http.StatusOK, text, "GET "+s.sheet+query, "")
}

func TestALeaguesFormsSavedUntouchedChangeNothing(t *testing.T) {
	s := newLeagueSite(t, Config{}, `"base": 220`, `"base": 220, "by": "team", "max": 0, "negative": true`)
	before := s.file()
	for _, path := range []string{"/settings", "/teams/0", "/teams/6", "/weeks/4", "/weeks/5", "/weeks/6", "/weeks/4/plan", "/weeks/6/plan", "/weeks/7/plan"} {
		if s.save(path); s.file() != before {
			t.Fatalf("%s changed the league to %s", path, s.file())
		}
	}
}

func TestANameIsCorrectedBeforeItsBowlerHasBowled(t *testing.T) {
	s := newLeagueSite(t, Config{})
	s.save("/teams/1", "b0_name", "Jon Smth", "b0_entering", "165")
	s.save("/teams/1", "b0_name", "Cy")
	s.expect(http.StatusUnprocessableEntity, "Rename or merge", "POST "+s.path+"/teams/1", filled(s.page("/teams/1"), "b27_name", "CY"))
	for _, c := range []struct{ typed, want string }{
		{"Jon Smith", "Walt Okafor (197), Jon Smith (165), Cy<"},
		{"", "Walt Okafor (197), Cy<"},
	} {
		field := regexp.MustCompile(`name="(\w+)"[^>]* value="Jon Sm`).FindStringSubmatch(s.page("/teams/1"))[1]
		if page := s.save("/teams/1", field, c.typed); !strings.Contains(page, c.want) {
			t.Errorf("after %q the teams are %s", c.typed, page)
		}
	}
}

func TestLikelySlipsInTheGridArePointedOut(t *testing.T) {
	s := newLeagueSite(t, Config{})
	page := s.save("/weeks/4", "l9s0r0g1", "41", "l9s0r1g1", "v", "l9s0r1g2", "v", "l9s0r1g3", "v")
	const want = "Hana Sato’s 41 in game 1, against an average of 158|Leo Fontaine, who is marked vacant all night"
	if got := found(`<p>Check (.*?)\.</p>`, page); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAFormLeftOpenKeepsWhatOthersSaved(t *testing.T) {
	for _, c := range []struct {
		path         string
		theirs, mine []string
	}{
		{"/teams/1", []string{"team_won", "9", "b1_entering", "199", "b2_team", "Pin Pals"}, []string{"team_pins", "500"}},
		{"/weeks/7/plan", []string{"status", "cancelled", "split", ""}, []string{"lane3", "15"}},
		{"/schedule", []string{"splits", "6", "to", "12"}, []string{"lane", "5"}},
		{"/weeks/4", []string{"l9s0r0g1", "141", "l9s1r0name", "Newcomer"}, []string{"l9s0r0g2", "142"}},
		{"/weeks/5", []string{"l9s0r0g1", "141"}, []string{"l9s0r1g1", "142", "l9s1r0name", "Newcomer"}},
		{"/settings", []string{"vacancy", "110", "handicap.negative", "on"}, []string{"location", "Elm Lanes"}},
	} {
		inTurn, atOnce := newLeagueSite(t, Config{}), newLeagueSite(t, Config{})
		inTurn.save(c.path, c.theirs...)
		inTurn.save(c.path, c.mine...)
		leftOpen := atOnce.page(c.path)
		atOnce.save(c.path, c.theirs...)
		atOnce.submit(atOnce.path+c.path, filled(leftOpen, c.mine...))
		if atOnce.file() != inTurn.file() {
			t.Errorf("%s leaves %s, want %s", c.path, atOnce.file(), inTurn.file())
		}
	}
}

func TestTeamsThatJoinDropOutAndComeBack(t *testing.T) {
	s := newLeagueSite(t, Config{})
	s.expect(http.StatusUnprocessableEntity, "under Substitutes", "POST "+s.path+"/teams", "teams=Eagles:+Max,+Kit+Farrow")
	s.expect(http.StatusOK, "No matches yet", "GET "+s.submit(s.path+"/teams", "teams=Eagles:+Max"), "")
	s.expect(http.StatusOK, "dropped out", "GET "+s.submit(s.path+"/teams/1/remove", "was=Alley+Cats"), "")
	if page := s.save("/teams/1", "team_back", "on"); strings.Contains(page, "dropped out") {
		t.Error("the team is still out")
	}
}

func TestASettingShowsWhatItChangesBeforeItIsSaved(t *testing.T) {
	s := newLeagueSite(t, Config{})
	before, form := s.file(), filled(s.page("/settings"), "handicap.percent", "")
	s.expect(http.StatusOK, "Results that change", "POST "+s.path+"/settings/preview", form)
	if s.file() != before {
		t.Error("the preview was saved")
	}
	s.submit(s.path+"/settings", form)
	s.sheetHas("", "There is no handicap.")
	s.expect(http.StatusUnprocessableEntity, "has scores for teams of 4", "POST "+s.path+"/settings/preview", filled(s.page("/settings"), "team_size", "5"))
}

func TestABadGridIsNamedAndKeepsWhatWasTyped(t *testing.T) {
	s := newLeagueSite(t, Config{})
	for want, typed := range map[string][]string{
		"Week 5: Spare Change: Bea Novak, game 2: &#34;1800&#34; is not a score": {"l9s0r0g2", "1800"},
		"Week 5: Pin Pals: Bea Novak is also in the lineup of Spare Change":      {"l9s1r0name", "bea novak"},
		"Week 5: Spare Change: say which position Zed takes over":                {"l9s0r4name", "Zed"},
		"Bea Novak and Zed both hold position 1 in game 1":                       {"l9s0r4name", "Zed", "l9s0r4position", "1", "l9s0r4g1", "99"},
	} {
		refused := s.expect(http.StatusUnprocessableEntity, want, "POST "+s.path+"/weeks/5", filled(s.page("/weeks/5"), append(typed, "l9s0r0g1", "177")...))
		if !strings.Contains(refused.body, `name="l9s0r0g1" value="177"`) {
			t.Errorf("%s: the scores are lost", want)
		}
	}
}

func TestASeasonsChanges(t *testing.T) {
	s := newLeagueSite(t, Config{})
	if page := s.save("/weeks/4", "l9s0points", "0", "l9s0note", "late"); !strings.Contains(page, "2 → 0") {
		t.Error("a changed result is not shown")
	}
	s.sheetHas("", "The Gutter Poets: points set by hand · late.")

	s.save("/weeks/5/plan", "status", "postponed", "date", "")
	s.sheetHas("", "Week 5 is postponed.")
	s.sheetHas("", "A position round")

	s.save("/teams/1", "team_name", "Top Cats", "b1_team", "Turkey Trot", "b0_name", "Newt", "b0_entering", "140")
	s.sheetHas("/teams/1?week=4", "Nora Quill")
	s.sheetHas("/teams/6?week=6", "Nora Quill")
	if grid := s.page("/weeks/7"); !strings.Contains(grid, `value="Newt"`) || !strings.Contains(grid, "Top Cats") {
		t.Error("the next lineups do not follow the roster")
	}

	s.save("/schedule", "to", "20")
	s.sheetHas("", "Week 4 of 20")
	s.expect(http.StatusUnprocessableEntity, "Week 4 has scores", "POST "+s.path+"/schedule", filled(s.page("/schedule"), "from", "4"))
	s.expect(http.StatusUnprocessableEntity, "has scores", "POST "+s.path+"/weeks/4/plan", filled(s.page("/weeks/4/plan"), "team1-1", ""))

	s.expect(http.StatusUnprocessableEntity, "what becomes of", "POST "+s.path+"/delete", "")
	s.submit(s.path+"/delete", "history=keep")
	s.expect(http.StatusOK, "Nora Quill", "GET /api/v1/stats?event=Tuesday+Mixed", "")
	s.expect(http.StatusNotFound, "", "GET "+s.sheet, "")
}

func TestTheStandingsLinkShowsItsLeagueAndNothingElse(t *testing.T) {
	const key = "a-long-enough-key-for-a-test"
	s := newLeagueSite(t, Config{NeedsKey: true, Key: key}, "Alley Cats", "<b>Cats", "Nora Quill", "<b>Nora")
	s.expect(http.StatusCreated, "", "POST /api/v1/matches", `{"bowlers":["Outsider"]}`, "Authorization", "Bearer "+key)
	links := regexp.MustCompile(`<(?:a|form) [^>]*(?:href|action)="(/[^"]*)"`)
	for _, path := range []string{"", "?week=2", "/teams/1", "/bowlers/1", "/weeks/4/9"} {
		page := s.expect(http.StatusOK, "&lt;b&gt;", "GET "+s.sheet+path, "").body
		if strings.Contains(page, "<b>Cats") || strings.Contains(page, "<b>Nora") || strings.Contains(page, strings.TrimPrefix(s.path, "/leagues/")) {
			t.Errorf("%s shows a name as markup, or the league's id", path)
		}
		for _, link := range links.FindAllStringSubmatch(page, -1) {
			if !strings.HasPrefix(link[1], s.sheet) {
				t.Errorf("%s leads to %s", path, link[1])
			}
		}
	}
	s.sheetHas("/bowlers/1", "1837 pins in 11 games make an average of 167. 90% of (220 − 167) is a handicap of 47.")
	s.sheetHas("/workbook", "PK")
	for _, path := range []string{"/bowlers/26", "/teams/7", "?week=13", "/weeks/4/1", "x"} {
		s.expect(http.StatusNotFound, "leads nowhere", "GET "+s.sheet+path, "")
	}
	s.expect(http.StatusUnauthorized, "", "GET /api/v1"+s.path, "")
	s.expect(http.StatusSeeOther, "", "POST "+s.path+"/link", "", "Authorization", "Bearer "+key)
	s.expect(http.StatusNotFound, "", "GET "+s.sheet, "")
}

func TestLeaguesOverTheAPI(t *testing.T) {
	s := newLeagueSite(t, Config{})
	const named = "/api/v1/leagues/tuesday%20mixed"
	s.expect(http.StatusOK, `"name":"Tuesday Mixed","teams":6`, "GET /api/v1/leagues", "")
	s.expect(http.StatusOK, `{"weeks":[[[1,2],[3,4]]]}`, "GET /api/v1/leagues/schedule?teams=4&weeks=1", "")
	s.expect(http.StatusOK, `"place":1,"team":"The Gutter Poets","won":13,"lost":3`, "GET "+named+"/standings", "")
	s.expect(http.StatusOK, "place,team", "GET "+named+"/standings?week=1&format=csv", "")
	s.expect(http.StatusUnprocessableEntity, "no week 13", "GET "+named+"/standings?week=13", "")
	s.expect(http.StatusUnprocessableEntity, "already", "POST /api/v1/leagues", s.file())

	const ahead = "Week,Team,Bowler,Game 1,Game 2,Game 3\n5,6,Zoe Kessler,1,2,3\n5,6,Abe Winslow,4,5,6\n5,6,Lena Voss,a,a,a\n5,6,Zed,7,8,9\n"
	s.expect(http.StatusOK, `{"lineups":1,"new_bowlers":["Zed"],"changed":[]`, "POST "+named+"/scores", ahead, "Content-Type", "text/csv")
	s.expect(http.StatusOK, `"week":4`, "GET "+named+"/standings", "")

	s.expect(http.StatusBadRequest, "games=keep", "DELETE "+named, "")
	s.expect(http.StatusNoContent, "", "DELETE "+named+"?games=delete", "")
	s.expect(http.StatusOK, `"games":[]`, "GET /api/v1/games", "")
}

func TestTwoPeopleSaveOnePairWithASubstituteInTheNight(t *testing.T) {
	substitute := []string{"l9s0r0g1", "150", "l9s0r0g2", "151", "l9s0r4name", "Zed", "l9s0r4position", "1", "l9s0r4g3", "170"}
	other := []string{"l9s0r0g1", "105", "l9s0r1g1", "142"}
	for _, turns := range [][2][]string{{substitute, other}, {other, substitute}} {
		s := newLeagueSite(t, Config{})
		leftOpen := s.page("/weeks/5")
		s.save("/weeks/5", turns[0]...)
		refused := s.expect(http.StatusConflict, "Bea Novak, game 1: they have "+turns[0][1], "POST "+s.path+"/weeks/5", filled(leftOpen, turns[1]...))
		s.submit(s.path+"/weeks/5", filled(refused.body))
		got := found(`name="l9s0r[012](?:name|g\d)" value="(.*?)"`, s.page("/weeks/5"))
		if want := "Bea Novak|" + turns[1][1] + "|151|-|Zed|-|-|170|"; !strings.HasPrefix(got, want) || !strings.Contains(got, "|142|") {
			t.Errorf("got %s, want %s and 142", got, want)
		}
	}
}

func TestADraftIsSavedOverALineupThatHasGrown(t *testing.T) {
	s := newLeagueSite(t, Config{})
	draft := must(url.ParseQuery(filled(s.page("/weeks/5"), "l9s0r3g1", "142")))
	s.save("/weeks/5", "l9s0r4name", "Zed", "l9s0r4position", "1", "l9s0r4g3", "170")
	restored := must(url.ParseQuery(filled(s.page("/weeks/5"))))
	for name := range restored {
		if draft.Has(name) {
			restored[name] = draft[name]
		}
	}
	s.submit(s.path+"/weeks/5", restored.Encode())
	if got := found(`name="l9s0r\dg\d" value="(\d+)"`, s.page("/weeks/5")); got != "170|142" {
		t.Errorf("got %s, want their 170 and my 142", got)
	}
}

func TestWhatASaveSays(t *testing.T) {
	s := newLeagueSite(t, Config{})
	for _, c := range []struct {
		path          string
		typed         []string
		says, saysNot string
	}{
		{"/weeks/4", []string{"l9s0r0g1", "100"}, "Averages and handicaps that change", "still to come"},
		{"/weeks/5", []string{"l9s0r0name", "Zedd"}, "Print score sheets", "still to come"},
		{"/weeks/5", []string{"l9s0r0g1", "150"}, "still to come", "that change"},
		{"/weeks/5", []string{"l9s0r0name", "Zed"}, "No longer on its roster: Zedd.", `value="Zedd"`},
		{"/weeks/5", []string{"l9s0points", "4", "l11s0points", "2", "l13s1points", "0"}, "Week 5 is complete", "still to come"},
		{"/teams/1", []string{"b0_name", "Newt"}, "New to the league: Newt.", "that change"},
		{"/teams/1", []string{"b28_entering", "140"}, "none → 140", "0 → "},
		{"/teams/1", []string{"team_pins", "19,800", "b0_name", "Vacant"}, "Standings that change", "Vacant"},
	} {
		if page := s.save(c.path, c.typed...); !strings.Contains(page, c.says) || strings.Contains(page, c.saysNot) {
			t.Errorf("%v: want %q and not %q in %s", c.typed, c.says, c.saysNot, page)
		}
	}
	if sheet := s.do("GET "+s.sheet, "").body; strings.Contains(sheet, "Zedd") || strings.Contains(sheet, "still to come") {
		t.Error(sheet)
	}
}

func TestNonsenseInALeaguesFormsIsRefused(t *testing.T) {
	s := newLeagueSite(t, Config{})
	for want, typed := range map[string][]string{
		"24 opening games and no pins": {"/teams/1", "b1_games", "24"},
		"a later date than its own":    {"/weeks/5/plan", "status", "postponed"},
		"cannot be called":             {"/settings", "name", "Schedule"},
		"a name that can be seen":      {"/settings", "name", "\u2800"},
	} {
		s.expect(http.StatusUnprocessableEntity, want, "POST "+s.path+typed[0], filled(s.page(typed[0]), typed[1:]...))
	}
}

func TestARosterIsShownBeforeAnythingIsMadeOfIt(t *testing.T) {
	s := newSite(t, Config{})
	const roster = "Owls: Ann 165 24 3890, Bo 150.5\nLarks: Cy, Vacant"
	form := filled(s.do("GET /leagues/new?preset=3", "").body, "name", "Doubles", "from", "9", "teams", roster)
	shown := s.expect(http.StatusOK, "Check 2 teams and 3 bowlers", "POST /leagues", form).body
	shown = s.expect(http.StatusOK, "Check 2 teams and 4 bowlers", "POST /leagues", filled(shown, "teams", roster+", Di")).body
	s.expect(http.StatusOK, `"leagues":[]`, "GET /api/v1/leagues", "")
	path := s.submit("/leagues", filled(shown, "teams", roster+", Di"))
	s.expect(http.StatusOK, "starts with week 9 of 30", "GET /leagues", "")

	shown = s.expect(http.StatusOK, "Check 1 team and 1 bowler", "POST "+path+"/teams", filled(s.do("GET "+path+"/teams", "").body, "teams", "Wrens: Ed")).body
	s.expect(http.StatusOK, "No matches yet", "GET "+s.submit(path+"/teams", filled(shown, "teams", "Wrens: Ed")), "")
}

func TestARosterOffersAnAverageOrSomeoneElse(t *testing.T) {
	s := newLeagueSite(t, Config{})
	form := filled(s.do("GET /leagues/new", "").body, "name", "Juniors", "teams", "Owls: Nora Quill\nLarks: Theo Marsh")
	made := s.submit("/leagues", filled(s.do("POST /leagues", form).body, "teams", "Owls: Nora Quill\nLarks: Theo Marsh"))
	page := s.expect(http.StatusOK, "who has 11 games, average 167", "GET "+made, "").body
	offers := strings.Split(html.UnescapeString(found(`name="else" value="(.*?)"`, page)), "|")
	path, _, _ := strings.Cut(made, "?")
	s.expect(http.StatusOK, "Nora Quill (167)", "GET "+s.submit(path+"/names", url.Values{"average": offers[:1], "else": offers[1:]}.Encode()), "")
	s.expect(http.StatusOK, `href="/bowlers/26"`, "GET "+path+"/teams/2", "")
	s.expect(http.StatusOK, "Theo Marsh (2)", "GET /bowlers/26", "")
}
