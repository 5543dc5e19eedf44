package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/wire"
)

const withMoney = `"money": {"fee": 1850, "lineage": 1125, "show_owed": true}, "splits"`

func (s leagueSite) money() (m wire.Money) {
	s.Helper()
	if err := json.Unmarshal([]byte(s.expect(http.StatusOK, "", "GET /api/v1"+s.path+"/money", "").body), &m); err != nil {
		s.Fatal(err)
	}
	return m
}

func (s leagueSite) expectPaid(want string) {
	s.Helper()
	var got []string
	for _, a := range s.money().Bowlers {
		if a.Paid != 0 {
			got = append(got, fmt.Sprint(a.Bowler, " ", a.Paid))
		}
	}
	if strings.Join(got, ", ") != want {
		s.Errorf("got %s, want %s", strings.Join(got, ", "), want)
	}
}

func TestALeagueThatKeepsNoMoneySeesNone(t *testing.T) {
	s := newLeagueSite(t, Config{})
	for _, path := range []string{"", "/end", "/teams", "/weeks/5/paper"} {
		if page := s.page(path); strings.Contains(page, "/money") || strings.Contains(page, "owes") {
			t.Errorf("%s has money", path)
		}
	}
}

func TestTheTreasurersNight(t *testing.T) {
	s := newLeagueSite(t, Config{}, `"splits"`, withMoney)
	const night = "/money/weeks/5"
	otherTab := s.page(night)
	refused := s.expect(http.StatusUnprocessableEntity, `id="bowler2-problem"`, "POST "+s.path+night, filled(s.page(night), "team1", "on", "bowler1", "0", "bowler2", "1o"))
	s.expectPaid("")
	form := filled(refused.body, "bowler2", "10")
	s.submit(s.path+night, form)
	s.expect(http.StatusOK, "47.00 of 425.50. Still to pay: Nora Quill, Theo Marsh, Split Decisions,", "GET "+s.submit(s.path+night, form), "")
	s.submit(s.path+night, filled(otherTab, "team6", "on"))
	const cats = "Ines Calder 18.50, %sTheo Marsh 10.00, Walt Okafor 18.50"
	s.expectPaid("Abe Winslow 18.50, " + fmt.Sprintf(cats, "Lena Voss 18.50, ") + ", Zoe Kessler 18.50")

	before := s.file()
	if s.save(night); s.file() != before {
		t.Error("saving the night untouched changed the book")
	}
	s.save(night, "team6", "")
	s.expectPaid(fmt.Sprintf(cats, ""))
	s.expect(http.StatusOK, "changed from 18.50 to 0.00", "GET "+s.path+"/money/bowlers/22", "")
}

func TestATickMeansWhatItsPageShowed(t *testing.T) {
	s := newLeagueSite(t, Config{}, `"splits"`, withMoney)
	const night = "/money/weeks/5"
	form := filled(s.page(night), "team1", "on")
	s.save("/money/bowlers/1", "amount", "185", "note", "the whole season")
	refused := s.expect(http.StatusConflict, "Nora Quill, 111.00 ahead", "POST "+s.path+night, form)
	s.submit(s.path+night, filled(refused.body))
	s.expectPaid("Ines Calder 18.50, Nora Quill 185.00, Theo Marsh 18.50, Walt Okafor 18.50")
	s.expect(http.StatusOK, "owes 74.00", "GET "+s.path+"/weeks/5/paper", "")
}

func TestMoneySettings(t *testing.T) {
	s := newLeagueSite(t, Config{})
	const path = "/money/settings"
	typed := []string{"money.fee", "$18,5", "money.lineage", "11.25", "money.places", "60% 40%", "money.prizes.1.name", "High game", "money.prizes.1.amount", "25"}
	for field, slip := range map[string]string{"money.fee": "18.505", "money.lineage": "19", "money.places": "60, NaN", "money.prizes.1.name": "", "money.prizes.1.amount": "-1"} {
		refused := s.expect(http.StatusUnprocessableEntity, `id="`+field+`-problem"`, "POST "+s.path+path, filled(s.page(path), append(typed, field, slip)...))
		if field != "money.places" && !strings.Contains(refused.body, "60% 40%") {
			t.Errorf("a wrong %s lost the places", field)
		}
	}
	s.submit(s.path+path, filled(s.page(path), typed...))
	const want = `"money":{"fee":1850,"lineage":1125,"places":[60,40],"prizes":[{"name":"High game","amount":2500}]}`
	if s.submit(s.path+path, filled(s.page(path))); !strings.Contains(s.file(), want) {
		t.Errorf("got %s", s.file())
	}
	asked := s.expect(http.StatusUnprocessableEntity, "from 1702.00 to 1840.00", "POST "+s.path+path, filled(s.page(path), "money.fee", "20"))
	if s.submit(s.path+path, filled(asked.body)); s.money().Due != 184000 {
		t.Errorf("%v is due", s.money().Due)
	}
}

func TestAPayoutIsKeptAsItWasPaid(t *testing.T) {
	s := newLeagueSite(t, Config{}, `"splits"`, withMoney)
	const path = "/money/payout"
	stale := filled(s.page(path))
	s.save("/teams/1", "team_won", "3")
	s.expect(http.StatusConflict, "nothing was marked", "POST "+s.path+path, stale)
	s.save(path)
	paid := fmt.Sprint(s.money().PaidOut.Teams)
	s.save("/teams/1", "team_won", "9")
	s.expect(http.StatusOK, "would have changed them", "GET "+s.path+path, "")
	if now := s.money().PaidOut; !now.Changed || fmt.Sprint(now.Teams) != paid {
		t.Errorf("got %+v, want %s", now.Payout, paid)
	}
	if s.save(path); s.money().PaidOut != nil {
		t.Error("the prizes stay paid")
	}
}

func TestAnAccountFollowsItsBowler(t *testing.T) {
	s := newLeagueSite(t, Config{}, `"splits"`, withMoney)
	s.save("/teams/0", "b0_name", "N. Quill")
	for range 2 {
		s.expect(http.StatusOK, `"paid":500,`, "POST /api/v1"+s.path+"/payments", `{"bowler": "n. quill", "amount": 500, "id": "a"}`)
	}
	s.save("/money/bowlers/1", "amount", "20")
	if _, err := s.app.MergeBowlers(t.Context(), 26, 1); err != nil {
		t.Fatal(err)
	}
	if err := s.app.RenameBowler(t.Context(), 1, "Nora Reed"); err != nil {
		t.Fatal(err)
	}
	s.expectPaid("Nora Reed 25.00")
}

func TestNoMoneyOrMemberNumberIsOnThePublicLink(t *testing.T) {
	s := newLeagueSite(t, Config{}, `"splits"`, `"payments": [{"bowler": "Nora Quill", "amount": 7777, "note": "cheque"}], `+withMoney, `"entering": 168`, `"member": "0098-7654"`)
	s.expect(http.StatusOK, "Nora Quill,0098-7654,11,1837,167", "GET "+s.path+"/averages?format=csv", "")
	for _, path := range []string{"", "/awards", "/teams/1", "/bowlers/1", "/weeks/1/9"} {
		page := s.expect(http.StatusOK, "", "GET "+s.sheet+path, "").body
		for _, private := range []string{"18.50", "74.00", "77.77", "cheque", "0098-7654", s.path} {
			if strings.Contains(page, private) {
				t.Errorf("%s has %s", path, private)
			}
		}
	}
}
