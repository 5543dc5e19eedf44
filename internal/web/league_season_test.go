package web

import (
	"encoding/json"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/view/secretary"
	"github.com/pinfall/pinfall/internal/wire"
)

// addSpring adds the manual's finished season, which the site's league follows.
func (s leagueSite) addSpring(edit func(file map[string]any)) leagueSite {
	data, err := os.ReadFile("../../docs/tuesday-mixed-spring.json")
	var file map[string]any
	if err != nil || json.Unmarshal(data, &file) != nil {
		s.Fatal("the sample cannot be read: ", err)
	}
	edit(file)
	data, _ = json.Marshal(file)
	var l wire.League
	if err := json.Unmarshal([]byte(s.expect(http.StatusCreated, "", "POST /api/v1/leagues", string(data)).body), &l); err != nil {
		s.Fatal(err)
	}
	return leagueSite{s.site, "/leagues/" + l.ID, strings.TrimPrefix(l.SheetURL, s.url)}
}

func beforeTheRollOff(file map[string]any) { file["weeks"] = file["weeks"].([]any)[:10] }

func TestTheFirstPageLeadsThroughARollOff(t *testing.T) {
	s := newLeagueSite(t, Config{}).addSpring(beforeTheRollOff)
	const call = "A roll-off decides the title between Alley Cats and The Gutter Poets"
	s.sheetHas("", call)
	s.expect(http.StatusOK, "Collect the 18.50 that is owed", "GET "+s.path, "")
	s.expect(http.StatusOK, "Week 11, a roll-off", "GET "+s.submit(s.path+"/roll-off", filled(s.page(""))), "")
	s.expect(http.StatusUnprocessableEntity, "in the schedule already", "POST /api/v1"+s.path+"/roll-off", "{}")
	before := s.file()
	if s.save("/weeks/11/plan"); s.file() != before || !strings.Contains(before, `"date":"2026-03-24","roll_off":true`) {
		t.Errorf("the league was %s, and is %s", before, s.file())
	}

	s.submit(s.path+"/champion", "champion=Pin+Pals")
	s.sheetHas("", "Champion: Pin Pals")
	s.expect(http.StatusOK, `"champion":null,"roll_off":["Alley Cats","The Gutter Poets"]`, "POST /api/v1"+s.path+"/champion", "{}")
}

func TestSeasonsLeadToEachOtherWhicheverCameFirst(t *testing.T) {
	autumn := newLeagueSite(t, Config{})
	spring := autumn.addSpring(func(map[string]any) {})
	spring.sheetHas("", "Champion: The Gutter Poets")
	spring.sheetHas("/awards", "Perfect game")
	spring.sheetHas("", autumn.sheet)
	autumn.sheetHas("", spring.sheet)
	spring.expect(http.StatusOK, "Next season is made", "GET "+spring.path, "")
	spring.expect(http.StatusOK, `{"bowler":"Abe Winslow","games":30,"pins":6329,"average":210}`, "GET /api/v1"+spring.path+"/averages", "")
	spring.expect(http.StatusCreated, `"weeks":10`, "POST /api/v1"+spring.path+"/next", `{"name": "Summer", "start": "2026-05-05"}`)
}

func TestNextSeasonIsMadeFromItsPage(t *testing.T) {
	s := newLeagueSite(t, Config{})
	before := s.file()
	refused := s.expect(http.StatusUnprocessableEntity, `id="name-problem"`, "POST "+s.path+"/next",
		filled(s.page("/next"), "name", "tuesday mixed", "games", "12", "team2", "", "bowler2", ""))
	teams := s.expect(http.StatusOK, "", "GET "+s.submit(s.path+"/next", filled(refused.body, "name", "Again")), "").body
	if !strings.Contains(teams, "Priya Raman") || strings.Contains(teams, "Split Decisions") || strings.Contains(teams, "Theo Marsh") || s.file() != before {
		t.Errorf("the teams are %s", teams)
	}
	s.expect(http.StatusOK, `{"week":1,"date":"2027-09-07"`, "GET /api/v1/leagues/Again", "")
}

func TestPrizeListsAreSetOnThePages(t *testing.T) {
	s := newLeagueSite(t, Config{})
	s.save("/settings", "prize_lists.by_division", "on", "awards.series", "500")
	s.save("/teams/1", "b1_division", "Women", "b2_team", secretary.HasLeft)
	s.sheetHas("", "Season highs: Women")
	s.sheetHas("", "500 series")
	s.sheetHas("?week=5", "Have left")
}
